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
	if (source->pending->record_count > 0)
		pending_join(source->pending, 0);
	return true;
}

/* All the numbers as one record, whatever the brackets. */
const struct format flat_format = {
	.name = "flat",
	.traits = JOINS_ALL,
	.load = load_flat,
	.finish = finish_flat,
};

/* In hex with no 0x, as standards print S-boxes. */
const struct format hex_format = {
	.name = "hex",
	.traits = BARE_HEX,
	.load = notation_load_lists,
};

static void
begin_json(struct writer *writer)
{
	output_byte(writer->out, writer->record.names ? '{' : '[');
}

static void
write_json(struct writer *writer, const uint32_t *successors, size_t count)
{
	if (!writer->record.names) {
		writer_print(writer, successors, count, ',');
		return;
	}
	for (size_t i = 0; i < count; i++) {
		if (writer->written + i > 0)
			output_byte(writer->out, ',');
		label_escape(&writer->record, writer->written + i, IN_JSON, writer->out);
		output_byte(writer->out, ':');
		label_escape(&writer->record, successors[i], IN_JSON, writer->out);
	}
}

static void
end_json(struct writer *writer)
{
	output_text(writer->out, writer->record.names ? "}\n" : "]\n");
}

/* On one line: [4,2,5,3,1], or with names {"a":"b","b":"b"}. */
const struct format json_format = {
	.name = "json",
	.traits = HOLDS_NAMES | NAMES_IN_UTF8,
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

/* One successor a line, and a blank line between records. */
const struct format lines_format = {
	.name = "lines",
	.traits = HOLDS_NAMES | MAP_BY_MAP,
	.load = load_lines,
	.write_begin = writer_part_records,
	.write = writer_print_lines,
};

/*
 * Whether a reader of tables might take a name, or part of it, for something else: a quote, a
 * comment, a border, a bracket, a rule, a row's end, or the first bytes of another kind of file.
 */
static bool
needs_quotes(struct span name)
{
	return is_among(name.at[0], "\"#|([{`\x89\xfe\xff") ||
	       is_among(name.at[name.size - 1], ";|") ||
	       (name.size >= 3 && name.at[0] == '\xe2' && is_among(name.at[1], "\x94\x95")) ||
	       span_count(name, " -=+|:,;") == name.size ||
	       span_starts_any_case(name, span_of("MATLAB 5"));
}

static void
print_cell(const struct record *record, uint64_t point, struct output *out)
{
	if (record->names && needs_quotes(names_at(record->names, point)))
		label_escape(record, point, IN_TABLE, out);
	else
		label_print(record, point, out);
}

static void
write_table(struct writer *writer, const uint32_t *successors, size_t count)
{
	writer_print_table(writer, successors, count, print_cell);
}

/* The same with each point before its successor. table2succ reads it. */
const struct format table_format = {
	.name = "table",
	.traits = HOLDS_NAMES,
	.write_begin = writer_part_records,
	.write = write_table,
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
	.traits = HOLDS_NAMES | MAP_BY_MAP,
	.load = load_rows,
	.write = write_row,
	.write_end = writer_end_line,
};
