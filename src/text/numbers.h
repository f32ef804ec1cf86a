/* Runs of numbers from a lexer, a batch at a time: by the scanner where the text is clean. */
#ifndef TEXT_NUMBERS_H
#define TEXT_NUMBERS_H

#include "text/lexer.h"

/* The rules for separators. */
enum setting {
	IN_ROWS,     /* those that end a row are ignored */
	IN_BRACKETS, /* one comma at most, on whichever line, and no semicolon */
};

/*
 * Reads up to `most` >= 1 numbers into lexer->batch. If the next token is no number the batch is
 * empty, and that token is lexer->token. An empty cell before a number is an error.
 */
bool numbers_next(struct lexer *lexer, uint64_t most, enum setting setting);

/* The same in rows that hold nothing but numbers: the batch is empty only at the end. */
bool numbers_only(struct lexer *lexer, uint64_t most);

/* The line on which the gap before the batch starts. */
static inline uint64_t
numbers_line_before(const struct lexer *lexer)
{
	return lexer->batch_text ? lexer->tidy.line - lexer->batch.line_ends
	                         : lexer->token.line - lexer->token.gap.line_ends;
}

/* These describe number `index` of the batch, until the lexer is next used. */
uint64_t numbers_line(const struct lexer *lexer, size_t index);

static inline struct gap
numbers_gap(const struct lexer *lexer, size_t index)
{
	struct gap gap = { 0 };

	if (!lexer->batch_text)
		return lexer->token.gap;
	const uint8_t *at =
		index ? lexer->batch_text + lexer->batch.ends[index] : lexer->batch_start;

	gap.separators = *at == ',';
	for (; *at < '0'; at++)
		gap.line_ends += *at == '\n';
	gap.spaced = at[-1] != ',';
	gap.blank_line = gap.line_ends > 1;
	return gap;
}

#endif
