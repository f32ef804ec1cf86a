#include "base/machine.h"
#include "cli/records.h"

/* Successors that a tool moves at a time when it streams. */
enum { BLOCK = 2048 };

struct writer
cli_writer(const struct format *format)
{
	if (format->traits & IS_BINARY && cli.out.terminal)
		cli_usage("-t %s is not for a terminal; send it to a file or a pipe", format->name);
	return (struct writer){ .out = &cli.out, .format = format };
}

struct writer
cli_stream_writer(void)
{
	const bool binary = output_format_name
	                            ? cli_either(output_format_name, "-t", "text", "binary")
	                            : !cli.out.terminal;

	return cli_writer(binary ? &binary_format : &text_format);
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
