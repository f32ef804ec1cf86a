/* Reading whole lines as UTF-8, with nothing changed but the encoding. */
#ifndef TEXT_LINE_H
#define TEXT_LINE_H

#include "text/decoder.h"
#include "text/span.h"

enum { LINE_MOST = 64 << 20 };

/* Start it zeroed, and free its text with memory_free(). */
struct line {
	char *text; /* with NAMES_SLACK bytes of room after it */
	size_t size;
	uint64_t number; /* of the input's line on which the text starts */
};

/*
 * Appends the characters before the next line end or the end of the input, and leaves that unread.
 * It is an error if the line grows past LINE_MOST bytes.
 */
bool line_read(struct line *line, struct decoder *decoder);

/* Consumes the line end at which line_read() stopped. False at the end of the input. */
static inline bool
line_take_end(struct decoder *decoder)
{
	const struct input *const in = decoder->in;

	decoder->size = 1;
	if ((in->at == in->end || *in->at != '\n') && decoder_peek_exactly(decoder) == DECODER_END)
		return false;
	decoder_take(decoder, '\n');
	return true;
}

/* Replaces the text by the next line, and consumes its end. False at the end, or after an error. */
bool line_next(struct line *line, struct decoder *decoder);

#endif
