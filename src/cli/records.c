#include "cli/records.h"

#include <inttypes.h>

#include "base/machine.h"
#include "format/format.h"
#include "io/descriptor.h"
#include "record/combine.h"

/* Successors that a tool moves at a time when it streams. */
enum { BLOCK = 2048 };

void
cli_read_text(const char *path, void (*handle)(struct lexer *lexer))
{
	struct input in;

	input_open(&in, path, &cli.report);
	struct lexer *const lexer = lexer_open(&in, &stream_magic);

	handle(lexer);
	lexer_close(lexer);
	cli_check(!cli.report.failed);
	cli_print_notes();
	input_close(&in);
}

void
cli_each_text(struct operands files, void (*handle)(struct lexer *lexer))
{
	files = cli_files(files);
	for (size_t i = 0; i < files.count; i++)
		cli_read_text(files.at[i], handle);
}

static void (*handle_problem)(struct contest *contest);

static void
read_problems(struct lexer *lexer)
{
	struct contest contest = { .lexer = lexer };

	for (bool more = true; more; cli_check(contest_find_next(&contest, &more))) {
		handle_problem(&contest);
		cli_print_notes();
	}
}

void
cli_each_problem(struct operands files, void (*handle)(struct contest *contest))
{
	handle_problem = handle;
	cli_each_text(files, read_problems);
}

void
cli_note_repeat(const struct record *record)
{

	return;

	report_note(&cli.report, 0,
	            "the repeat of %" PRIu64
	            " is not applied; permpow with no exponent applies it, and permpow 1 drops it",
	            record->repeat);
}

static struct read_options
read_options(struct read_needs needs)
{
	struct read_options options = { .base = NO_BASE,
		                        .padded = shared_options.size != NULL,
		                        .needs = needs };

	if (shared_options.from && !(options.format = format_named(shared_options.from, READING)))
		cli_usage("-f is %s; it must be one of %s", cli_quote(shared_options.from).text,
		          cli_names(format_readable));
	if (shared_options.base)
		options.base = (int)cli_base(shared_options.base, "-i");
	if (options.padded)
		options.size = cli_number(shared_options.size, "-n", MAP_MOST);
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

struct map
cli_load_combined(struct record *whole, struct reader *reader)
{
	cli_check(combine_record(whole, &reader->record, &cli.report));
	struct map map = cli_load(reader);

	cli_check(combine_map(whole, &reader->record, &map, &cli.report));
	return map;
}

struct table_choice
cli_columns(const char *text, const char *option)
{
	struct table_choice choice = { .option = option };

	if (text && !table_choice_pick(&choice, text))
		cli_usage("%s is %s; it must be two columns, by heading or by number from 1, as in "
		          "id,parent or 1,3",
		          option, cli_quote(text).text);
	return choice;
}

struct writer
cli_writer(const char *format)
{
	const struct writer writer = {
		.out = &cli.out,
		.format = format             ? format_named(format, WRITING)
		          : cli.out.terminal ? &text_format
		                             : &binary_format,
	};

	if (!writer.format)
		cli_usage("-t is %s; it must be one of %s", cli_quote(format).text,
		          cli_names(format_writable));
	cli.out.stream = writer.format->traits & IS_STREAM;
	if (writer.format->traits & IS_BINARY && cli.out.terminal)
		cli_usage("-t %s is not for a terminal; send it to a file or a pipe",
		          writer.format->name);
	return writer;
}

struct writer
cli_stream_writer(void)
{
	if (shared_options.to)
		(void)cli_either(shared_options.to, "-t", "text", "binary");
	return cli_writer(shared_options.to);
}

void
cli_write_blocks(struct writer *writer, const struct record *record, block_source *source,
                 void *context)
{
	uint32_t block[BLOCK];

	cli_check(writer_begin(writer, record));
	for (uint64_t done = 0; done < record->n; done += BLOCK) {
		const size_t count = min_size(record->n - done, BLOCK);

		cli_check(source(context, done, block, count));
		writer_put(writer, block, count);
	}
	writer_end(writer);
}
