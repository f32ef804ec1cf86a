/* One successor a line, and a blank line between records. */
#include "format/writer.h"

static void
write_begin(struct writer *writer)
{
	if (writer->finished > 0)
		output_byte(writer->out, '\n');
}

const struct format lines_format = {
	.name = "lines",
	.write_begin = write_begin,
	.write = writer_print_lines,
};
