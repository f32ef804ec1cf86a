/*
 * Text as people save it, a character at a time. This is the slow path, and the one place that
 * knows of byte order marks, line ends, joined lines, odd spaces and full-width characters.
 */
#ifndef TEXT_DECODER_H
#define TEXT_DECODER_H

#include "io/input.h"

enum {
	DECODER_END = -1,
	/* A byte that is not UTF-8 comes as this plus the byte. */
	DECODER_BYTE = 0x110000,
};

#define UTF8_MARK "\xef\xbb\xbf"

struct decoder {
	struct input *in;
	uint64_t line;       /* of the next character */
	uint64_t position;   /* characters consumed */
	uint64_t line_start; /* the position at which this line began */
	bool after_line_end; /* the last character consumed was one, and joined nothing */
	size_t size;         /* in bytes, of the character last peeked */
};

/* Skips any byte order mark. After that of UTF-16, the input converts itself to UTF-8. */
void decoder_start(struct decoder *decoder, struct input *in);

/* ' ' for any space, ASCII for its look-alikes, and any other character as it is. */
int32_t decoder_plain_form(int32_t character);

/* What decoder_peek() calls for all but printable ASCII that is at hand. */
int32_t decoder_peek_slowly(struct decoder *decoder);

/* The next character: '\n' for any line end, ' ' for any space, ASCII for its look-alikes. */
static inline int32_t
decoder_peek(struct decoder *decoder)
{
	const struct input *const in = decoder->in;

	if (in->at == in->end || *in->at < ' ' || *in->at > '~' || *in->at == '\\')
		return decoder_peek_slowly(decoder);
	decoder->size = 1;
	return *in->at;
}

/* The same with nothing changed but line ends, for text that is to be shown again. */
int32_t decoder_peek_exactly(struct decoder *decoder);

/* The character after the one just peeked. */
int32_t decoder_peek_second(struct decoder *decoder);

struct peeked {
	char text[32];
};

/* The characters from the one just peeked on, while they are printable ASCII and fit. */
struct peeked decoder_peek_text(struct decoder *decoder);

/* Consumes `character`, which was just peeked. */
static inline void
decoder_take(struct decoder *decoder, int32_t character)
{
	decoder->in->at += decoder->size;
	decoder->position++;
	decoder->after_line_end = character == '\n';
	if (character == '\n') {
		decoder->line++;
		decoder->line_start = decoder->position;
	}
}

/* Consumes `size` bytes of ASCII that end with a number and hold `line_ends` LFs. */
void decoder_take_clean(struct decoder *decoder, size_t size, size_t line_ends);

#endif
