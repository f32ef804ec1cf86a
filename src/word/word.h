/* A word in generators: its text, the tree that is made of that, and its value. */
#ifndef WORD_WORD_H
#define WORD_WORD_H

#include "base/numeral.h"
#include "text/decoder.h"
#include "word/generators.h"

enum { WORD_NESTING_MOST = 100 };

enum node_kind {
	NODE_IDENTITY,
	NODE_GENERATOR,
	NODE_PRODUCT,    /* left, then right. A long product is nested to the left */
	NODE_INVERSE,    /* of left */
	NODE_POWER,      /* of left; `right` is an index into the exponents */
	NODE_CONJUGATE,  /* left^right */
	NODE_COMMUTATOR, /* [left,right] */
};

struct node {
	enum node_kind kind;
	size_t left, right; /* indexes of nodes; for a generator, `left` is its index */
};

/* Start it zeroed. It keeps its memory from one word to the next. */
struct word {
	char *text; /* in the forms of plain_copy(), with a NUL after it */
	size_t length;
	uint64_t line; /* of a file, or 0 */
	bool cubers;   /* [a,b] is a b a' b', as cubers write it, and not GAP's a' b' a b */

	struct node *nodes;
	struct numeral *exponents;
	size_t node_count, exponent_count;
	size_t root;
	uint8_t *ways; /* for splitting a run of letters */
};

void word_free(struct word *word);

/* Getting the text: text.c. */

/*
 * Names and words are both kept in plain forms, so that they match however they were typed: those
 * of decoder_plain_form(), with a space for a line end, and an apostrophe for a prime. This copies
 * `length` bytes so, perhaps in place, and adds a NUL. Returns the length, which is never greater.
 */
size_t plain_copy(char *to, const char *text, size_t length);

/* Makes a string the text, in place of any before. */
void word_set(struct word *word, const char *text);

/* Reads the next line that is not just a comment. False at the end, or after an error. */
bool word_read(struct word *word, struct decoder *decoder);

/* Makes the tree: parse.c. */
bool word_parse(struct word *word, const struct generators *generators, struct report *report);

/* Makes a new map, the value of the tree: evaluate.c. */
bool word_evaluate(struct map *value, const struct word *word, const struct generators *generators,
                   struct report *report);

#endif
