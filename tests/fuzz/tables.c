/*
 * The reader of tables. The first byte is -c in its low two bits, -d in the next two, and then -H,
 * -r and -u. The rest is read again with CRLF for LF, or CR, which no fast path takes, a few bytes
 * at a time, and must give the same.
 */
#include "harness.h"

#include "delimited/successors.h"

static struct successor_choice
choice_of(unsigned byte)
{
	static const char *const columns[] = { NULL, "2,1", "1,3", "id,parent" };
	static const char *const separators[] = { NULL, ",", " ", "::" };
	static const char *const marks[] = { "0" };
	struct successor_choice choice = {
		{ "-c", "give -d", separators[byte >> 2 & 3], .counted = byte & 16,
		  .skipped = byte >> 4 & 1 },
		marks,
		byte >> 5 & 1,
		byte & 64 ? CONFLICT_LAST : CONFLICT_REFUSE,
	};

	insist(!columns[byte & 3] || table_choice_pick(&choice.table, columns[byte & 3]),
	       "-c is well formed");
	return choice;
}

static void
read_table(struct bytes bytes, unsigned first, size_t step, struct outcome *outcome)
{
	const struct successor_choice choice = choice_of(first);
	struct input in;
	struct decoder decoder;
	struct names names;
	struct map map;

	feed(bytes, step);
	input_open(&in, "-", &outcome->report);
	decoder_start(&decoder, &in);
	if (successors_read(&map, &names, &decoder, &choice)) {
		const struct record record = { .n = map.n, .names = &names };

		insist(names_index(&names, 0, &outcome->report), "no two points have one name");
		outcome_add(outcome, &record, &map);
		round_trip(&record, &map, outcome->hash);
		names_free(&names);
		map_free(&map);
	} else {
		insist(outcome->report.failed, "a refusal has a message");
	}
	input_close(&in);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static uint8_t doubled[1 << 16];
	struct bytes bytes = { data, size };
	const unsigned first = take_byte(&bytes);
	struct outcome plain = { 0 }, other = { 0 };
	size_t used = 0;

	read_table(bytes, first, SIZE_MAX, &plain);
	if (2 * size > sizeof doubled || memchr(bytes.at, '\r', bytes.size) ||
	    memchr(bytes.at, 0xff, bytes.size))
		return 0;
	for (size_t i = 0; i < bytes.size; i++) {
		doubled[used++] = bytes.at[i] == '\n' ? '\r' : bytes.at[i];
		if (bytes.at[i] == '\n' && size % 2)
			doubled[used++] = '\n';
	}
	read_table((struct bytes){ doubled, used }, first, 1 + size % 7, &other);
	insist_same(&plain, &other, "line ends and the size of a read make no difference");
	return 0;
}
