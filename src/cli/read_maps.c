#include <inttypes.h>

#include "cli/records.h"
#include "format/format.h"
#include "io/descriptor.h"

static const char *format_text, *base_text, *size_text;

const struct option map_options[] = {
	{ 'f', "from", "FORMAT",
	  "read this format of permtools-formats(5), in place of the one detected: ",
	  .choices = format_readable, .value = &format_text },
	{ 'i', "from-base", "BASE",
	  "an input that is not a stream numbers its points from this: 0, 1", .value = &base_text },
	{ 'n', "size", "SIZE", "pad each map with fixed points to SIZE", .value = &size_text },
	{ 0 },
};

void
cli_note_repeat(const struct record *record)
{
	static bool noted;

	if (noted || !record->has_repeat || record->repeat == 1)
		return;
	noted = true;
	report_note(&cli.report, 0,
	            "the repeat of %" PRIu64
	            " is not applied; permpow with no exponent applies it, and permpow 1 drops it",
	            record->repeat);
}

static struct read_options
read_options(struct read_needs needs)
{
	struct read_options options = { .base = NO_BASE,
		                        .padded = size_text != NULL,
		                        .needs = needs };

	if (format_text && !(options.format = format_named(format_text, READING)))
		cli_usage("-f is %s; it must be one of %s", cli_quote(format_text).text,
		          cli_names(format_readable));
	if (base_text)
		options.base = (int)cli_base(base_text, "-i");
	if (options.padded)
		options.size = cli_number(size_text, "-n", MAP_MOST);
	return options;
}

static void
read_file(const char *path, const struct read_options *options, record_taker *take)
{
	struct reader reader;

	reader_open(&reader, path, options, &cli.report);
	cli.reads_pipe = descriptor_is_pipe(reader.in.fd);
	cli_check(reader_each(&reader, take));
	cli_print_notes();
	reader_close(&reader);
}

static void (*handle_record)(struct reader *reader);

static bool
take_record(struct reader *reader)
{
	if (!(cli.traits & HANDLES_REPEAT))
		cli_note_repeat(&reader->record);
	handle_record(reader);
	cli_check(!cli.report.failed);
	cli_print_notes();
	return true;
}

void
cli_each_record(struct operands files, struct read_needs needs,
                void (*handle)(struct reader *reader))
{
	const struct read_options options = read_options(needs);

	files = cli_files(files);
	handle_record = handle;
	for (size_t i = 0; i < files.count; i++)
		read_file(files.at[i], &options, take_record);
}

struct map
cli_load(struct reader *reader)
{
	struct map map;

	cli_check(reader_load(reader, &map));
	return map;
}

static struct map only_map;
static struct record only_record;

static bool
take_only_record(struct reader *reader)
{
	if (reader->count > 1)
		cli_fail("there is a second record, but %s takes one map", cli.name);
	if (!(cli.traits & HANDLES_REPEAT))
		cli_note_repeat(&reader->record);
	only_map = cli_load(reader);
	only_record = reader_take_record(reader);
	return true;
}

struct map
cli_load_only(const char *path, struct read_needs needs, struct record *record)
{
	const struct read_options options = read_options(needs);

	read_file(path, &options, take_only_record);
	*record = only_record;
	return only_map;
}

struct sparse_map
cli_load_combined(struct record *whole, struct reader *reader)
{
	cli_check(combine_record(whole, &reader->record, &cli.report));
	struct sparse_map loaded = { cli_load(reader), NULL };

	if (reader->record.names && reader->record.n > 0)
		cli_check(combine_names(whole, &reader->record, &loaded, &cli.report));
	return loaded;
}
