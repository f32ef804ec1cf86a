/* Runs of numbers from a lexer, a batch at a time: by a scanner where the text is clean. */
#ifndef TEXT_NUMBERS_H
#define TEXT_NUMBERS_H

#include "text/lexer.h"
#include "text/scan.h"

/* The rules for separators. */
enum setting {
	IN_ROWS,     /* those that end a row are ignored */
	IN_BRACKETS, /* one comma at most, on whichever line, and no semicolon */
	IN_MATRIX,   /* one comma or semicolon at most */
};

/* Up to SCAN_MOST numbers. It lasts until the lexer is next used. */
struct batch {
	size_t count;
	const uint64_t *values; /* the one past the last may be loaded, though it means nothing */
	uint64_t line_before;   /* the line on which the gap before the first number starts */
	uint64_t line_ends;     /* in the gaps before its numbers */
	bool separated;         /* a comma or semicolon has parted two numbers, here or earlier */

	/* The batch is either one token, or text that the scanner has taken. */
	const struct token *token;
	const uint8_t *start; /* of the gap before the first number */
	const uint8_t *text;  /* number i ends at text + ends[i + 1] */
	const uint16_t *ends;
};

/*
 * Reads up to `most` >= 1 numbers; NULL after an error. If the next token is no number, the batch
 * is empty and that token is the lexer's. An empty cell before a number is an error.
 */
const struct batch *numbers_next(struct lexer *lexer, uint64_t most, enum setting setting);

/* The same in rows that hold nothing but numbers: the batch is empty only at the end. */
const struct batch *numbers_only(struct lexer *lexer, uint64_t most);

/* The line of number `index`. */
uint64_t batch_line(const struct batch *batch, size_t index);

/* Its text, of which only the digits at the start may be read. */
const char *batch_digits(const struct batch *batch, size_t index);

/* The gap before it. */
static inline struct gap
batch_gap(const struct batch *batch, size_t index)
{
	struct gap gap = { 0 };

	if (batch->token)
		return batch->token->gap;
	const uint8_t *at = index ? batch->text + batch->ends[index] : batch->start;

	gap.separators = *at == ',';
	for (; *at < '0' && *at != '"'; at++)
		gap.line_ends += *at == '\n';
	gap.spaced = at[-1] != ',';
	gap.blank_line = gap.line_ends > 1;
	return gap;
}

#endif
