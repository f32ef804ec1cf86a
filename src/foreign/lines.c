/* One successor a line, and a blank line between records. */
#include "foreign/bare.h"
#include "format/reader.h"
#include "record/writer.h"

static bool
load(struct reader *reader)
{
	struct lexer *const lexer = &reader->lexer;

	return bare_read_records(lexer, &reader->table, true) &&
	       (lexer->token.kind == TOKEN_END || lexer_refuse(lexer, "a number"));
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
