/*
 * Text as people save it, a character at a time. This is the slow path, and the one place that
 * knows of byte order marks, UTF-16, line ends, joined lines, odd spaces and full-width characters.
 */
#ifndef TEXT_TIDY_H
#define TEXT_TIDY_H

#include "io/input.h"

enum {
	TIDY_END = -1,
	/* A byte that is not UTF-8 comes as this plus the byte. */
	TIDY_BYTE = 0x110000,
};

#define UTF8_MARK "\xef\xbb\xbf"

enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG };

struct tidy {
	struct input *in;
	enum encoding encoding;
	uint64_t line;       /* of the next character */
	uint64_t position;   /* characters consumed */
	uint64_t line_start; /* the position at which this line began */
	bool after_line_end; /* the last character consumed was one, and joined nothing */
	size_t size;         /* in bytes, of the character last peeked */
};

/* Looks for a byte order mark. */
void tidy_start(struct tidy *tidy, struct input *in);

/* ' ' for any space, ASCII for its look-alikes, and any other character as it is. */
int32_t tidy_plain_form(int32_t character);

/* What tidy_peek() calls for all but printable ASCII that is at hand. */
int32_t tidy_peek_slowly(struct tidy *tidy);

/* The next character: '\n' for any line end, ' ' for any space, ASCII for its look-alikes. */
static inline int32_t
tidy_peek(struct tidy *tidy)
{
	const struct input *const in = tidy->in;

	if (in->at == in->end || *in->at < ' ' || *in->at > '~' || *in->at == '\\' ||
	    tidy->encoding != UTF8)
		return tidy_peek_slowly(tidy);
	tidy->size = 1;
	return *in->at;
}

/* The same with nothing changed but line ends, for text that is to be shown again. */
int32_t tidy_peek_exactly(struct tidy *tidy);

/* The character after the one just peeked. */
int32_t tidy_peek_second(struct tidy *tidy);

/* Consumes `character`, which was just peeked. */
static inline void
tidy_take(struct tidy *tidy, int32_t character)
{
	tidy->in->at += tidy->size;
	tidy->position++;
	tidy->after_line_end = character == '\n';
	if (character == '\n') {
		tidy->line++;
		tidy->line_start = tidy->position;
	}
}

/* Consumes `size` bytes of ASCII that end with a number and hold `line_ends` LFs. */
void tidy_take_clean(struct tidy *tidy, size_t size, size_t line_ends);

#endif
