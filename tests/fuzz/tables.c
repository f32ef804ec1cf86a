/*
 * The reader of tables. The first byte is -c in its low two bits, -d in the next two, and then -H,
 * -r and -u. The rest is read again with CRLF for LF, or CR, a few bytes at a time, and must give
 * the same. The last bit keeps the rows in that reading.
 */
#include "harness.h"

#include "delimited/table.h"

static struct link_choice
choice_of(unsigned byte, bool keeps_rows)
{
	static const char *const columns[][2] = {
		{ NULL }, { "2", "1" }, { "1", "3" }, { "id", "parent" }
	};
	static const char *const separators[] = { NULL, ",", " ", "::" };
	static const char *const marks[] = { "0" };
	struct link_choice choice = {
		{ "-c", "give -d", separators[byte >> 2 & 3], .linked = true, .picked = byte & 3,
		  .counted = byte & 16, .skipped = byte >> 4 & 1 },
		marks,
		byte >> 5 & 1,
		byte & 64 ? CONFLICT_LAST : CONFLICT_REFUSE,
		.keeps_rows = keeps_rows,
	};

	for (size_t i = 0; i < 2 && choice.table.picked; i++)
		insist(column_choice_parse(&choice.table.columns[i], span_of(columns[byte & 3][i])),
		       "-c is well formed");
	return choice;
}

static void
read_table(struct bytes bytes, unsigned first, size_t step, struct outcome *outcome)
{
	const struct link_choice choice = choice_of(first, first & 128 && step < SIZE_MAX);
	struct input in;
	struct table table;
	struct names names;

	feed(bytes, step);
	input_open(&in, "-", &outcome->report);
	if (table_read(&table, &in, &choice)) {
		table_take_names(&table, &names);
		const struct record record = { .n = table.map.n, .names = &names };

		insist(names_index(&names, 0, &outcome->report), "no two points have one name");
		outcome_add(outcome, &record, &table.map);
		if (!names.borrowed)
			round_trip(&record, &table.map, outcome->hash);
		names_free(&names);
	} else {
		insist(outcome->report.failed, "a refusal has a message");
	}
	table_free(&table);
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
	/* A reader that keeps the rows has no need of the notes on how points line up with them. */
	if (first & 128)
		memcpy(other.report.notes, plain.report.notes, sizeof other.report.notes);
	insist_same(&plain, &other, "line ends and the size of a read make no difference");
	return 0;
}
