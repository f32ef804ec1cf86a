/* 32-bit little-endian entries, and nothing else. */
#include <inttypes.h>

#include "base/machine.h"
#include "format/reader.h"
#include "record/writer.h"

enum { WIDTH = 4, BLOCK = 512 };

static bool
load(struct reader *reader)
{
	struct input *const in = &reader->in;
	uint64_t labels[BLOCK];
	size_t at_hand;

	if (input_need(in, 1) > 0 && !table_open(&reader->table, DRAFT_LIST, 0, 0))
		return false;
	while ((at_hand = input_need(in, WIDTH)) >= WIDTH) {
		const size_t count = min_size(at_hand / WIDTH, BLOCK);

		for (size_t i = 0; i < count; i++, in->at += WIDTH)
			labels[i] = load_le(in->at, WIDTH);
		if (!table_add(&reader->table, labels, count, 0))
			return false;
	}
	return at_hand == 0 ||
	       fail_at_byte(in, in->fetched, "the input is cut short inside an entry of %d bytes",
	                    WIDTH);
}

const struct format raw_format = {
	.name = "raw",
	.traits = IS_BINARY | ONE_RECORD | ONLY_BASE_0,
	.load = load,
	.write = writer_pack_words,
};
