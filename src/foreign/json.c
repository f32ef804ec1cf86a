/* A list on one line: [4,2,5,3,1]. */
#include "foreign/formats.h"
#include "foreign/notation.h"
#include "record/writer.h"

static void
write_begin(struct writer *writer)
{
	output_byte(writer->out, '[');
}

static void
write_block(struct writer *writer, const uint32_t *successors, size_t count)
{
	writer_print(writer, successors, count, ',');
}

static void
write_end(struct writer *writer)
{
	output_text(writer->out, "]\n");
}

const struct format json_format = {
	.name = "json",
	.load = notation_load_lists,
	.write_begin = write_begin,
	.write = write_block,
	.write_end = write_end,
};
