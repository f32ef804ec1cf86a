/* A record a line. */
#include "format/writer.h"

static void
write_block(struct writer *writer, const uint32_t *successors, size_t count)
{
	writer_print(writer, successors, count, ' ');
}

static void
write_end(struct writer *writer)
{
	output_byte(writer->out, '\n');
}

const struct format row_format = {
	.name = "row",
	.write = write_block,
	.write_end = write_end,
};
