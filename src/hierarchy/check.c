/* The check of a table: its counts, and then its problems in the order of their lines. */
#include "hierarchy/hierarchy.h"

struct checking {
	struct hierarchy *hierarchy;
	uint32_t *first_rows;
	bool other_roots; /* some root is not its own parent */
};

static void
print_counts(struct hierarchy *hierarchy, struct output *out)
{
	const struct table *const table = &hierarchy->table;
	uint32_t *const children = upstream_children(&table->map);
	uint64_t rows = 0, leaves = 0;

	for (uint64_t row = 0; row < table->row_count; row++)
		rows += table_is_data(table, row);
	for (uint64_t x = 0; x < table->map.n; x++)
		leaves += children[x] == 0;
	memory_free(children);
	output_format(
		out, "rows %" PRIu64 "\nroots %" PRIu64 "\nleaves %" PRIu64 "\ndepth %" PRIu64 "\n",
		rows, hierarchy->shape.fixed, leaves, hierarchy->shape.longest_tail);
}

/* Leaves the row's problem, if it has one, as the error of a report. */
static void
check_row(const struct checking *checking, uint64_t row, struct report *problem)
{
	const struct table *const table = &checking->hierarchy->table;
	const uint32_t point = table->name_points[table->links[2 * row]],
		       parent = table->map.next[point];
	const struct span name = table_name(table, point),
			  given = names_at(&table->names, table->links[2 * row + 1]);

	if (table->facts[row].role == ROW_DROPPED && table->choice->conflict == CONFLICT_REFUSE)
		report_error(problem, 0, "%s has a second parent, %s; line %" PRIu64 " gives it %s",
		             span_quote(name).text,
		             table->facts[row].no_parent ? "none" : span_quote(given).text,
		             table_line(table, checking->first_rows[point]),
		             parent == point ? "none" : span_quote(table_name(table, parent)).text);
	if (table->facts[row].role != ROW_DATA)
		return;
	if (parent != point && hierarchy_root(checking->hierarchy, point) == point)
		report_error(problem, 0, "the rows make a loop: %s",
		             hierarchy_list_loop(checking->hierarchy, point).text);
	else if (table->marks_roots && parent >= table->points_with_rows)
		report_error(problem, 0, "the parent %s has no row", span_quote(given).text);
	else if (checking->other_roots && parent == point && !table->facts[row].no_parent)
		report_error(problem, 0, "%s is its own parent, though other roots are not",
		             span_quote(name).text);
}

uint64_t
hierarchy_check(struct hierarchy *hierarchy, struct output *out)
{
	const struct table *const table = &hierarchy->table;
	const struct checking checking = { hierarchy, hierarchy_first_rows(hierarchy),
		                           table->marks_roots ||
		                                   table->map.n > table->points_with_rows };
	struct report problem = { 0 };
	uint64_t count = 0;

	print_counts(hierarchy, out);
	for (uint64_t row = 0; row < table->row_count; row++) {
		problem.failed = false;
		if (table_is_data(table, row))
			check_row(&checking, row, &problem);
		if (!problem.failed)
			continue;
		output_text(out, hierarchy->own.in.name);
		output_format(out, ":%" PRIu64 ": %s\n", table_line(table, row),
		              problem.error.text);
		count++;
	}
	output_commit(out);
	memory_free(checking.first_rows);
	return count;
}
