/*
 * The one tokenizer under every text reader. Spaces, line ends, commas, semicolons, quotes and
 * comments are not tokens: each token describes the gap before it, and readers judge that.
 */
#ifndef TEXT_LEXER_H
#define TEXT_LEXER_H

#include "text/literal.h"
#include "text/scan.h"
#include "text/tidy.h"

enum { TOKEN_LIMIT = 1000 };

#define BINARY_MAGIC "\x89SUCC"
#define TEXT_MAGIC "#succ"

enum token_kind {
	TOKEN_END,
	TOKEN_NUMBER,
	TOKEN_WORD,
	TOKEN_MARK,   /* a bracket, one of = : < >, or a run of dots; := comes as = */
	TOKEN_TEXT,   /* TEXT_MAGIC */
	TOKEN_BINARY, /* the start of BINARY_MAGIC, which is left unread */
};

struct gap {
	uint64_t line_ends;
	uint64_t separators;     /* commas and semicolons */
	uint64_t row_separators; /* those since the last line end */
	bool semicolon;
	bool blank_line; /* a line with no token or comment */
	bool spaced;     /* it ends in white space */
};

struct token {
	enum token_kind kind;
	struct gap gap;
	bool first_on_line;
	uint64_t line;
	uint64_t position, column; /* characters before it in the input, and on its line */
	uint64_t value;            /* of a number */
	const char *flaw;          /* why a word is no number */
	size_t length;
	char text[TOKEN_LIMIT + 8];
};

struct lexer {
	struct tidy tidy;
	struct report *report;
	unsigned spellings; /* enum spelling; a reader may change it between tokens */
	struct token token; /* the last one read, unless `batch` came after it */
	bool started, pending;
	uint64_t headings; /* lines that headings_skip() has skipped */
	bool long_comment; /* one that a backslash carries on has had its note */

	/* See numbers.h. */
	uint64_t comma_line, semicolon_line; /* the last on which each stood between numbers */
	struct scan batch;
	const uint8_t *batch_text;  /* what its ends count from; NULL if the batch is the token */
	const uint8_t *batch_start; /* where the gap before it starts */
};

void lexer_start(struct lexer *lexer, struct input *in, unsigned spellings);

/* Reads the next token into lexer->token. */
bool lexer_next(struct lexer *lexer);

/* Makes the next lexer_next() yield the same token again. */
void lexer_unread(struct lexer *lexer);

/* Whether the token is this mark or word. */
bool lexer_at(const struct lexer *lexer, const char *text);

/* Whether a binary record, perhaps cut short, starts straight after the token. */
bool lexer_meets_binary(struct lexer *lexer);

/* The character straight after the token. */
int32_t lexer_peek(struct lexer *lexer);

/* Fails, saying what is wrong with the token where `expected` ("a number") should stand. */
bool lexer_refuse(const struct lexer *lexer, const char *expected);

#endif
