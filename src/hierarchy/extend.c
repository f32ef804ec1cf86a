#include "hierarchy/extend.h"

#include "base/bits.h"
#include "text/decoder.h"

struct extending {
	const struct keys *keys;
	const struct columns *columns;
	bool retabbed;  /* only the rows are printed, and with tabs between their cells */
	char separator; /* in the output */
	size_t width;   /* the cells of a row before the new ones */
	struct heading_list headings;
	size_t old_headings;

	/* To flatten: each point's ancestor whose parent is a root, or NO_POINT; and its row. */
	uint32_t *tops, *first_rows;
};

static struct extending
start(const struct keys *keys, const struct columns *columns, size_t width, struct output *out)
{
	const struct dialect *const dialect = &columns->top.dialect;
	const bool retabbed =
		keys->count > 0 && (dialect_is_punctuated(dialect) || dialect->separator[1] ||
	                            !is_among(*dialect->separator, ",;\t"));

	if (columns->marked)
		output_text(out, UTF8_MARK);
	return (struct extending){
		keys, columns, retabbed, (char)(retabbed ? '\t' : *dialect->separator),
		.width = columns_end_in_free_text(&columns->top) ? columns->top.cells : width
	};
}

static void
find_headings(struct extending *job, const struct rows *rows)
{
	heading_list_add_row(&job->headings, rows, 0);
	job->old_headings = job->headings.count;
	keys_add_headings(job->keys, &job->headings);
}

/* Ends a row that has so many cells: with the new headings, or the new cells of a point. */
static inline void
print_ending(const struct extending *job, size_t cells, bool heading, uint32_t point,
             struct output *out)
{
	for (cells += heading ? job->columns->top.unheaded : 0;
	     job->keys->count > 0 && cells < job->width; cells++)
		output_byte(out, (uint8_t)job->separator);
	if (!heading)
		keys_print(job->keys, point, job->separator, out);
	for (size_t i = job->old_headings; heading && i < job->headings.count; i++) {
		output_byte(out, (uint8_t)job->separator);
		print_cell(job->headings.at[i], true, job->separator, out);
	}
}

/* `parent` is printed in place of the row's own, unless it is empty. */
static void
print_between_tabs(const struct extending *job, const struct rows *rows, struct span parent,
                   struct output *out)
{
	for (size_t i = 0; i < min_size(rows->count, job->width); i++) {
		struct span cell = columns_cell(job->columns, i);

		if (i == job->columns->top.indexes[1] && parent.size > 0)
			cell = parent;
		if (i > 0)
			output_byte(out, '\t');
		print_cell(cell, false, '\t', out);
	}
}

/* A root is spelled as its own children spell it, so it needs no other quotes and reads back. */
static void
print_changed_row(const struct extending *job, uint64_t row, struct output *out)
{
	const struct table *const table = &job->keys->hierarchy->table;
	struct held_rows *const own = &job->keys->hierarchy->own;
	const uint32_t top = job->tops && held_point(own, row) != NO_POINT
	                             ? job->tops[held_point(own, row)]
	                             : NO_POINT;
	const size_t index = job->columns->top.indexes[1];
	const struct span text = held_row(own, row);

	if (job->retabbed) {
		print_between_tabs(job, held_split(own, row),
		                   top == NO_POINT ? span_of("")
		                                   : table_name(table, table->map.next[top]),
		                   out);
	} else if (top == NO_POINT || top == held_point(own, row)) {
		output_bytes(out, text.at, text.size);
	} else {
		const struct span root =
			rows_spelling(held_split(own, job->first_rows[top]), index, index);
		const struct span parent = rows_spelling(held_split(own, row), index, index);
		const struct span rest =
			span_after(text, (size_t)(parent.at - text.at) + parent.size);

		output_bytes(out, text.at, (size_t)(parent.at - text.at));
		output_bytes(out, root.at, root.size);
		output_bytes(out, rest.at, rest.size);
	}
}

/* The bytes between a row and the one before it. */
static inline struct span
gap_before(const struct hierarchy *hierarchy, uint64_t row)
{
	const struct held_rows *const own = &hierarchy->own;
	const char *const begin = row > 0 ? held_row(own, row - 1).at + held_row(own, row - 1).size
	                                  : (const char *)own->in.buffer + hierarchy->table.start;
	const char *const end =
		row < own->count ? held_row(own, row).at : (const char *)own->in.end;

	return (struct span){ begin, (size_t)(end - begin) };
}

static void
prefetch_rows(const struct keys *keys, uint64_t first, size_t count)
{
	uint32_t points[KEYS_AHEAD];

	for (size_t i = 0; i < count; i++)
		points[i] = held_point(&keys->hierarchy->own, first + i);
	keys_prefetch(keys, points, count);
}

static void
print_rows(void *context, uint64_t begin, uint64_t end, struct output *out)
{
	const struct extending *const job = context;
	const struct hierarchy *const hierarchy = job->keys->hierarchy;

	for (uint64_t row = begin; row < end; row++) {
		const struct row_facts facts = hierarchy->table.facts[row];
		const struct span gap = gap_before(hierarchy, row);
		const bool changes = facts.role != ROW_COMMENT && (job->retabbed || job->tops);

		if ((row - begin) % KEYS_AHEAD == 0)
			prefetch_rows(job->keys, row, min_size(end - row, KEYS_AHEAD));
		if (!job->retabbed)
			output_bytes(out, gap.at,
			             gap.size +
			                     (changes ? 0 : held_row(&hierarchy->own, row).size));
		if (facts.role == ROW_COMMENT)
			continue;
		if (changes)
			print_changed_row(job, row, out);
		print_ending(job, facts.cells, facts.role == ROW_HEADING,
		             held_point(&hierarchy->own, row), out);
		if (job->retabbed)
			output_byte(out, '\n');
	}
}

/* The most bytes that print_rows() prints for a row, or UINT64_MAX if only the main thread may call
 * it. */
static uint64_t
longest_row(const struct extending *job)
{
	const struct hierarchy *const hierarchy = job->keys->hierarchy;
	uint64_t headings = 0;

	if (job->retabbed || job->tops || job->keys->path)
		return UINT64_MAX;
	for (size_t i = job->old_headings; i < job->headings.count; i++)
		headings += cell_size_most(job->headings.at[i].size);
	return hierarchy->longest_row + job->width + max64(headings, job->keys->longest);
}

static void
find_tops(struct extending *job)
{
	struct hierarchy *const hierarchy = job->keys->hierarchy;
	const struct map *const map = &hierarchy->table.map;
	uint64_t *const tops = bits_new(map->n);

	for (uint64_t x = 0; x < map->n; x++)
		if (map->next[x] != x && map->next[map->next[x]] == map->next[x])
			bits_add(tops, x);
	job->tops = forest_nearest(&hierarchy->upstream, tops);
	job->first_rows = hierarchy_first_rows(hierarchy);
	memory_free(tops);
}

void
extend_table(const struct keys *keys, bool flattened, struct output *out)
{
	struct hierarchy *const hierarchy = keys->hierarchy;
	struct held_rows *const own = &hierarchy->own;
	struct extending job = start(keys, own->columns, own->columns->widest, out);

	if (own->headed)
		find_headings(&job, held_split(own, 0));
	if (flattened)
		find_tops(&job);
	output_rows(out, own->count, longest_row(&job), print_rows, &job);
	if (!job.retabbed)
		output_bytes(out, gap_before(hierarchy, own->count).at,
		             gap_before(hierarchy, own->count).size);
	heading_list_free(&job.headings);
	memory_free(job.tops);
	memory_free(job.first_rows);
}

/* Prints the row at hand and consumes it, so that only its line end is left to be echoed. */
static void
print_query(struct extending *job, struct rows *rows, bool heading, uint32_t point,
            struct output *out)
{
	if (heading && job->headings.count == 0)
		find_headings(job, rows);
	if (job->retabbed)
		print_between_tabs(job, rows, span_of(""), out);
	else
		output_bytes(out, rows->in->at, rows->size);
	print_ending(job, rows->count, heading, point, out);
	if (job->retabbed)
		output_byte(out, '\n');
	rows->in->at += rows->size;
	rows->size = 0;
}

/* The names of a table of queries that no row has. */
struct unknown_names {
	uint64_t count, first_line;
	struct quote first;
};

/* Answers the row at hand, and sets *headed if it is the heading. */
static bool
answer_query(struct extending *job, struct columns *columns, bool *headed,
             struct unknown_names *unknown, struct output *out)
{
	struct rows *const rows = &columns->rows;
	const struct span name = columns->cells[0];
	const uint32_t point = table_find(&job->keys->hierarchy->table, name);
	const bool heading =
		columns->count == 1 && columns_have_heading(columns, point != NO_POINT, true);

	if (point == NO_POINT && is_plain_comment(rows_line(rows)))
		return true;
	if (*headed && columns->long_line)
		return columns_check_cells(columns, true);
	if (rows->count > job->width && !columns_end_in_free_text(&columns->top))
		return fail_at(rows->in->report, rows->line,
		               "the row has more cells than any near the top, so its new ones "
		               "would be shifted");
	if (heading && columns->top.looks == LOOKS_WORDS)
		report_note(rows->in->report, rows->line,
		            "%s is the name of no row, and is taken for a heading",
		            span_quote(name).text);
	if (!heading && point == NO_POINT && name.size > 0 && unknown->count++ == 0)
		*unknown = (struct unknown_names){ 1, rows->line, span_quote(name) };
	*headed |= heading;
	print_query(job, rows, heading, point, out);
	return true;
}

bool
extend_queries(const struct keys *keys, struct input *in, struct column_choice column,
               struct output *out)
{
	const struct table_choice choice = { "-Q",
		                             "",
		                             .one_column = true,
		                             .known = column.index == 0
		                                              ? &keys->hierarchy->table.names
		                                              : NULL,
		                             .picked = true,
		                             .columns = { column, column } };
	struct columns columns;
	struct unknown_names unknown = { 0 };
	bool headed = false, going = columns_open(&columns, in, &choice);
	struct extending job = { 0 };

	if (going)
		job = start(keys, &columns, columns.top.widest, out);
	columns.rows.echo = job.retabbed ? NULL : out;
	while (going && columns_next(&columns))
		going = answer_query(&job, &columns, &headed, &unknown, out);
	going = !in->report->failed && columns_check_cells(&columns, headed);
	if (going && unknown.count > 0)
		report_note(in->report, unknown.first_line,
		            "%s is the name of no row; %" PRIu64 " such name%s empty cells",
		            unknown.first.text, unknown.count,
		            unknown.count == 1 ? " gets" : "s get");
	heading_list_free(&job.headings);
	columns_close(&columns);
	return going;
}
