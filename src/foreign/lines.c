/* One successor a line, and a blank line between records. */
#include "foreign/bare.h"
#include "foreign/formats.h"
#include "record/writer.h"

static bool
load(struct source *source)
{
	source_expect(source, true);
	return bare_read_records(source, true) && source_check_end(source->lexer);
}

static void
write_begin(struct writer *writer)
{
	if (writer->finished > 0)
		output_byte(writer->out, '\n');
}

const struct format lines_format = {
	.name = "lines",
	.load = load,
	.write_begin = write_begin,
	.write = writer_print_lines,
};
