
#include "base/machine.h"
#include "format/foreign/formats.h"
#include "record/writer.h"

enum { WIDTH = 4, BLOCK = 512 };

bool
raw_read(struct source *source, uint64_t most, uint64_t points)
{
	struct input *const in = source->in;
	const uint64_t sure = min64(most, input_sure_bytes(in) / WIDTH);
	uint64_t labels[BLOCK];

	if (sure > 0)
		pending_reserve(source->pending, sure, min64(points, sure));
	for (size_t at_hand; most > 0 && (at_hand = input_need(in, WIDTH)) >= WIDTH;) {
		const size_t count = min_size(most, min_size(at_hand / WIDTH, BLOCK));

		for (size_t i = 0; i < count; i++, in->at += WIDTH)
			labels[i] = load_le(in->at, WIDTH);
		if (!pending_add(source->pending, labels, count, 0))
			return false;
		most -= count;
	}
	return true;
}

/* NumPy's tofile() writes its default integers in 64 bits. */
static bool
seems_wide(const struct pending *pending)
{
	const uint64_t count = pending->label_count;

	for (uint64_t i = 1; i < count; i += 2)
		if (pending->labels[i] != 0)
			return false;
	return count > 2 && count % 2 == 0 && pending_last(pending)->greatest <= count / 2;
}

static bool
load(struct source *source)
{
	struct input *const in = source->in;

	if (input_need(in, 1) > 0) {
		pending_open(source->pending, RAW_LIST, 0, 0);
		if (!raw_read(source, UINT64_MAX, UINT64_MAX))
			return false;
	}
	if (seems_wide(source->pending))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_WIDE_ENTRIES, 0);
	return input_need(in, 1) == 0 ||
	       fail_at_byte(in, in->fetched, "the input is cut short inside an entry of %d bytes",
	                    WIDTH);
}

const struct format raw_format = {
	.name = "raw",
	.traits = IS_BINARY | ONE_RECORD | ONLY_BASE_0,
	.load = load,
	.write = writer_pack_words,
};
