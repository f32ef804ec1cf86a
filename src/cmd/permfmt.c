#include "cli/records.h"
#include "format/foreign/formats.h"
#include "format/format.h"

static const char *format, *base_text;

static const struct option options[] = {
	{ 't', "FORMAT", "lines is the default, or for named points table: ", .value = &format,
	  .choices = format_writable },
	{ 'b', "BASE", "number the points from 0 or 1, in place of their own labels",
	  .value = &base_text },
	{ 0 },
};

static const struct tool tool = {
	.name = "permfmt",
	.usage = "[option...] [file...]",
	.about = "Write each map in another format.",
	.options = options,
	.traits = READS_MAPS | HANDLES_REPEAT,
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
	if (!format)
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

	writer = cli_writer(format ? format : "lines");
	if (base_text)
		base = cli_base(base_text, "-b");
	if (base_text && writer.format->traits & (base == 0 ? ONLY_BASE_1 : ONLY_BASE_0))
		cli_usage("-t %s always counts from %u, so it cannot take -b %u", format, !base,
		          base);
	const bool relabels = base_text || writer.format->traits & (ONLY_BASE_0 | ONLY_BASE_1);

	cli_each_record(files, (struct read_needs){ writer.format->cost, .positional = relabels },
	                copy_record);
	return cli_finish();
}
