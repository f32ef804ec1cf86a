/*
 * The one tokenizer under every text reader. Spaces, line ends, commas, semicolons, quotes and
 * comments are not tokens: each token describes the gap before it, and readers judge that.
 */
#ifndef TEXT_LEXER_H
#define TEXT_LEXER_H

#include "io/input.h"
#include "text/decoder.h"
#include "text/literal.h"

enum { TOKEN_LIMIT = 1000, REMARK_LIMIT = 24 };

/* How a stream's record begins, as text and as binary. The lexer never skips either. */
struct stream_magic {
	const char *word;  /* it starts with '#', and so would pass for a comment */
	const char *bytes; /* the first is not UTF-8 */
	const char *name;  /* of what they begin, for messages */
};

enum token_kind {
	TOKEN_END,
	TOKEN_NUMBER,
	TOKEN_WORD,
	TOKEN_MARK, /* a bracket, one of = : < >, or a run of dots; := and <- come as = */
	TOKEN_MAGIC_WORD,
	TOKEN_MAGIC_BYTES, /* they are left unread */
};

struct gap {
	uint64_t line_ends;
	uint64_t separators;     /* commas and semicolons */
	uint64_t row_separators; /* those since the last line end */
	bool semicolon;
	bool blank_line; /* a line with no token or comment */
	bool spaced;     /* it ends in white space */
	bool empty;      /* the token touches the one before */
};

struct token {
	enum token_kind kind;
	struct gap gap;
	bool first_on_line;
	bool after_colon; /* it is the `=` of `:=` */
	uint64_t line;
	uint64_t position, column; /* characters before it in the input, and on its line */
	uint64_t value;            /* of a number */
	const char *flaw;          /* why a word is no number */
	/* How each of the first '#' comments in the gap starts, less any spaces after the '#'. */
	char remarks[8 * (REMARK_LIMIT + 1)];
	size_t length;
	char text[TOKEN_LIMIT + 8];
};

static inline bool
token_is_magic(const struct token *token)
{
	return token->kind == TOKEN_MAGIC_WORD || token->kind == TOKEN_MAGIC_BYTES;
}

static inline struct quote
token_quote(const struct token *token)
{
	return quote(token->text, token->length);
}

struct lexer;

/* The input and the magic must outlive it. */
struct lexer *lexer_open(struct input *in, const struct stream_magic *magic);

/* Takes NULL too. */
void lexer_close(struct lexer *lexer);

/* Allows these of `enum spelling` from the next token on, and returns those allowed before. */
unsigned lexer_spell(struct lexer *lexer, unsigned spellings);

/* The token at hand. The pointer stays the same while the lexer lasts. */
const struct token *lexer_token(const struct lexer *lexer);

struct input *lexer_input(const struct lexer *lexer);

/* The characters under it, for a reader that wants no tokens, such as that of a picture. */
struct decoder *lexer_decoder(struct lexer *lexer);

static inline struct report *
lexer_report(const struct lexer *lexer)
{
	return lexer_input(lexer)->report;
}

/* Reads the next token. */
bool lexer_next(struct lexer *lexer);

/* Makes the next lexer_next() yield the same token again. */
void lexer_unread(struct lexer *lexer);

/*
 * A lexer for looking ahead, at the same token. It consumes nothing, its errors are not reported,
 * and for it the input ends after 64 KiB. It lasts until `lexer` is next used, and has no preview.
 */
struct lexer *lexer_preview(struct lexer *lexer);

/* Whether the token is this mark or word. */
bool lexer_at(const struct lexer *lexer, const char *text);

/* The character straight after the token. */
int32_t lexer_peek(struct lexer *lexer);

/* Whether the magic's bytes, perhaps cut short, come straight after the token. */
bool lexer_meets_magic(struct lexer *lexer);

/*
 * Whether `count` line ends come next, with at most blanks and separators before each. It consumes
 * nothing, and waits for no byte past them. So a reader can tell that a line is whole while the
 * next is still unwritten. After a comment the answer is no.
 */
bool lexer_sees_line_ends(struct lexer *lexer, unsigned count);

/* Sets *ends unless another token stands on the line of the last. That token is left unread. */
bool lexer_check_line_end(struct lexer *lexer, bool *ends);

/* Whether the last character that was read is a line end. */
bool lexer_ended_line(const struct lexer *lexer);

/* fail_at() on the token's line. */
#define lexer_fail(lexer, ...) fail_at(lexer_report(lexer), lexer_token(lexer)->line, __VA_ARGS__)

/* Fails, saying that the token stands where `expected` ("a list") should. */
bool lexer_refuse(const struct lexer *lexer, const char *expected);

/* The same where a number is among what is expected, so for a word it says why that is none. */
bool lexer_refuse_number(const struct lexer *lexer, const char *expected);

/* Moves past the token, which must be this mark or word. */
bool lexer_expect(struct lexer *lexer, const char *text);

#endif
