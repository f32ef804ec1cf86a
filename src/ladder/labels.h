/* The names above a ladder's lines, or the prizes below them. */
#ifndef LADDER_LABELS_H
#define LADDER_LABELS_H

#include "io/input.h"

enum { LABELS_MOST = 500, LABEL_BYTES_MOST = 1000 };

struct label {
	size_t width;                    /* in character cells */
	char text[LABEL_BYTES_MOST + 8]; /* UTF-8 with no control characters */
};

struct labels {
	struct label *at; /* free it with memory_free() */
	size_t count;
};

/* Adds a character as decoder_peek_exactly() gives it, from that line of the input. */
bool label_add(struct label *label, int32_t character, uint64_t line, struct report *report);

/* Makes the labels 1 to `count`. */
void labels_number(struct labels *labels, size_t count);

/* Replaces each label by a line of the input, perhaps blank. Only blank lines may follow. */
bool labels_read(struct labels *labels, struct input *in);

/* How many labels are this text. *index gets the last of them. */
size_t labels_find(const struct labels *labels, const char *text, size_t length, size_t *index);

#endif
