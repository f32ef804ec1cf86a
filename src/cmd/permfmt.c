#include "cli/records.h"
#include "format/foreign/formats.h"
#include "format/format.h"

static const char *base_text;

static const struct option options[] = {
	{ 't', "to", "FORMAT", "write this format (by default lines, or table for named points): ",
	  .value = &output_format_name, .choices = format_writable },
	{ 'b', "base", "BASE", "number the points from this, in place of their own labels: 0, 1",
	  .value = &base_text },
	{ 0 },
};

static const struct tool tool = {
	.name = "permfmt",
	.usage = "[option...] [file...]",
	.about = "Write each map in another format.",
	.options = options,
	.shared = map_options,
	.traits = HANDLES_REPEAT,
};

static struct writer writer;
static unsigned base;

static bool
read_block(void *reader, uint64_t first, uint32_t *successors, size_t count)
{
	(void)first;
	return reader_read(reader, successors, count);
}

static void
copy_record(struct reader *reader)
{
	struct record record = reader->record;

	if (base_text) {
		record.base = base;
		record.names = NULL;
	}
	if (!output_format_name)
		writer.format = record.names ? &table_format : &lines_format;
	if (!(writer.format->traits & IS_STREAM))
		cli_note_repeat(&record);
	if (writer.format->write_map) {
		struct map map = cli_load(reader);

		cli_check(writer_put_map(&writer, &record, &map));
	} else {
		cli_write_blocks(&writer, &record, read_block, reader);
	}
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);
	const struct format *const named =
		format_named(output_format_name ? output_format_name : "lines", WRITING);

	if (!named)
		cli_usage("-t is %s; it must be one of %s", cli_quote(output_format_name).text,
		          cli_names(format_writable));
	writer = cli_writer(named);
	if (base_text)
		base = cli_base(base_text, "-b");
	if (base_text && writer.format->traits & (base == 0 ? ONLY_BASE_1 : ONLY_BASE_0))
		cli_usage("-t %s always counts from %u, so it cannot take -b %u", named->name,
		          !base, base);
	const bool relabels = base_text || writer.format->traits & (ONLY_BASE_0 | ONLY_BASE_1);

	cli_each_record(files, (struct read_needs){ writer.format->cost, .positional = relabels },
	                copy_record);
	return cli_finish();
}
