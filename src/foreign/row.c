/* A record a line: written as a bare list, and read as any list or cycles. */
#include "foreign/formats.h"
#include "foreign/notation.h"
#include "record/writer.h"

static bool
load(struct source *source)
{
	return notation_load(source, READ_ROWS);
}

static void
write_block(struct writer *writer, const uint32_t *successors, size_t count)
{
	writer_print(writer, successors, count, ' ');
}

const struct format row_format = {
	.name = "row",
	.alias = "rows",
	.load = load,
	.write = write_block,
	.write_end = writer_end_line,
};
