#include "text/line.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "text/names.h"

/* Sets the top bit of the first byte of a word that is `byte`, and perhaps of later ones. */
static inline uint64_t
first_byte_of(uint64_t word, uint8_t byte)
{
	word ^= EACH_BYTE(byte);
	return (word - EACH_BYTE(1)) & ~word & EACH_BYTE(0x80);
}

/* Copies up to `most` bytes, stopping before an LF or a CR, and returns how many. */
static inline size_t
copy_run(char *to, const uint8_t *from, size_t most)
{
	for (size_t at = 0; at < most; at += 8) {
		const uint64_t word = load_le(from + at, 8);
		const uint64_t ends = first_byte_of(word, '\n') | first_byte_of(word, '\r');

		memcpy(to + at, from + at, 8);
		if (ends)
			return min_size(at + lowest_one(ends) / 8, most);
	}
	return most;
}

bool
line_read(struct line *line, struct decoder *decoder)
{
	enum { STEP = 4096 };
	struct input *const in = decoder->in;

	if (line->size == 0)
		line->number = decoder->line;
	while (line->size <= LINE_MOST) {
		memory_extend(&line->text, line->size + STEP + NAMES_SLACK);
		const size_t most = min_size(input_need(in, 1), STEP);
		const size_t size = copy_run(line->text + line->size, in->at, most);

		in->at += size;
		line->size += size;
		if (size < most || most == 0)
			break;
	}
	return line->size <= LINE_MOST ||
	       fail_at(in->report, line->number, "the row is longer than the limit of 64 MiB%s",
	               line->number < decoder->line ? "; is a quote in it never closed?" : "");
}

bool
line_next(struct line *line, struct decoder *decoder)
{
	line->size = 0;
	return line_read(line, decoder) && (line_take_end(decoder) || line->size > 0);
}
