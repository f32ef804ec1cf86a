/*
 * Every map reader. The first byte is -f in its low four bits and -i in the next two. Its top
 * bit makes the rest arrive a few bytes at a time.
 */
#include <setjmp.h>

#include "harness.h"

#include "format/foreign/formats.h"
#include "format/reader.h"

static struct read_options
options_of(unsigned byte)
{
	static const struct format *const formats[16] = {
		NULL,
		&binary_format,
		&text_format,
		&npy_format,
		&meataxe_format,
		&cycles_format,
		&list_format,
		&counted_format,
		&pairs_format,
		&row_format,
		&lines_format,
		&hex_format,
		&raw_format,
		&flat_format,
		&cyclelist_format,
		&parents_format,
	};
	static const int bases[4] = { 0, 1, NO_BASE, NO_BASE };

	return (struct read_options){ .format = formats[byte & 15], .base = bases[byte >> 4 & 3] };
}

static struct outcome *outcome_at_hand;
static bool had_enough;

static bool
take_record(struct reader *reader)
{
	struct outcome *const outcome = outcome_at_hand;
	struct map map;

	had_enough = reader->count > RECORDS_MOST || reader->record.n > POINTS_MOST;
	if (had_enough ||
	    (reader->record.names && !names_index(reader->record.names, 0, &outcome->report)) ||
	    !reader_load(reader, &map))
		return false;
	outcome_add(outcome, &reader->record, &map);
	round_trip(&reader->record, &map, outcome->hash);
	map_free(&map);
	return true;
}

static jmp_buf out_of_memory;

/* The harness denies every large array, and a few bytes of cycles can ask for one. */
static void
give_up(const char *file, const char *text)
{
	(void)file, (void)text;
	longjmp(out_of_memory, 1);
}

static void
read_records(struct bytes bytes, struct outcome *outcome)
{
	const unsigned first = take_byte(&bytes);
	const struct read_options options = options_of(first);
	static struct reader reader;

	outcome_at_hand = outcome;
	had_enough = false;
	feed(bytes, first & 0x80 ? 1 + bytes.size % 7 : SIZE_MAX);
	reader_open(&reader, "-", &options, &outcome->report);
	report_on_fatal(give_up);
	if (setjmp(out_of_memory) == 0)
		insist(reader_each(&reader, take_record) || had_enough || outcome->report.failed,
		       "a refusal has a message");
	reader_close(&reader);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	try_each_way((struct bytes){ data, size }, read_records);
	return 0;
}
