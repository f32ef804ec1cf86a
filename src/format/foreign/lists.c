/* The formats that are the successors in order, and differ only in what stands between them. */
#include "format/foreign/formats.h"
#include "format/syntax/grid.h"
#include "format/syntax/notation.h"
#include "record/writer.h"

/* Bare, or in brackets. */
const struct format list_format = {
	.name = "list",
	.load = notation_load_lists,
};

static bool
load_flat(struct source *source)
{
	struct grid grid;

	return notation_starts(source->lexer) ? notation_load(source, READ_FLAT)
	                                      : grid_read_list(&grid, source);
}

static bool
finish_flat(struct source *source)
{
	if (source->table->record_count > 0)
		table_join(source->table, 0);
	source->ambiguities.flat = false;
	return true;
}

/* All the numbers as one record, whatever the brackets. */
const struct format flat_format = {
	.name = "flat",
	.load = load_flat,
	.finish = finish_flat,
};

static bool
load_hex(struct source *source)
{
	if (!notation_load_lists(source))
		return false;
	for (uint64_t i = 0; i < source->table->record_count; i++)
		source->table->records[i].usual_base = 0;
	return true;
}

/* In hex with no 0x, as standards print S-boxes. */
const struct format hex_format = {
	.name = "hex",
	.traits = BARE_HEX,
	.load = load_hex,
};

static void
begin_json(struct writer *writer)
{
	output_byte(writer->out, '[');
}

static void
write_json(struct writer *writer, const uint32_t *successors, size_t count)
{
	writer_print(writer, successors, count, ',');
}

static void
end_json(struct writer *writer)
{
	output_text(writer->out, "]\n");
}

/* On one line: [4,2,5,3,1]. */
const struct format json_format = {
	.name = "json",
	.load = notation_load_lists,
	.write_begin = begin_json,
	.write = write_json,
	.write_end = end_json,
};

static bool
load_lines(struct source *source)
{
	source_expect(source, true);
	return grid_read_records(source, true) && source_check_end(source->lexer);
}

static void
begin_lines(struct writer *writer)
{
	if (writer->finished > 0)
		output_byte(writer->out, '\n');
}

/* One successor a line, and a blank line between records. */
const struct format lines_format = {
	.name = "lines",
	.load = load_lines,
	.write_begin = begin_lines,
	.write = writer_print_lines,
};

static bool
load_rows(struct source *source)
{
	return notation_load(source, READ_ROWS);
}

static void
write_row(struct writer *writer, const uint32_t *successors, size_t count)
{
	writer_print(writer, successors, count, ' ');
}

/* A record a line: written as a bare list, and read as any list or cycles. */
const struct format row_format = {
	.name = "row",
	.alias = "rows",
	.load = load_rows,
	.write = write_row,
	.write_end = writer_end_line,
};
