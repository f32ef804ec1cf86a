#include "cli/tables.h"
#include "hierarchy/walk.h"

enum form { TREE, JSON, NEWICK, ROWS };

static const char *
form_name(size_t index)
{
	return (const char *const[]){ "tree", "json", "newick", NULL }[index];
}

static struct repeated above, above_files, below;
static const char *most_depth, *form_text, *labels, *lengths;

static const struct option options[] = {
	{ 'a', "above", "NAME", "keep this row and all above it; may be repeated", .all = &above },
	{ 'A', "above-file", "FILE", "the same for the name on each line of this file",
	  .all = &above_files },
	{ 'b', "below", "NAME", "keep this row and all below it; may be repeated", .all = &below },
	{ 'l', "max-depth", "DEPTH", "keep only so many steps below each root, or each row of -b",
	  .value = &most_depth },
	{ 't', "to", "FORMAT", "print this form in place of rows: ", .value = &form_text,
	  .choices = form_name },
	{ 'L', "label", "COLUMN", "in tree or newick, label each row by this column",
	  .value = &labels },
	{ 'w', "lengths", "COLUMN", "in newick, take the branches' lengths from this column",
	  .value = &lengths },
	DECIMAL_MARK_OPTION,
	{ 0 },
};

static const struct tool tool = {
	.name = "tablewalk",
	.usage = "[option...] [file]",
	.about = "Print the rows of a child,parent table with parents first, or some branches of "
		 "it, or a tree.",
	.options = options,
	.shared = table_options,
};

static struct hierarchy hierarchy;
static struct walk walk = { .hierarchy = &hierarchy, .most_depth = UINT64_MAX };

static void
choose_points(void)
{
	struct input in;

	for (size_t i = 0; i < above.count; i++)
		cli_check(walk_choose(&walk, span_of(above.at[i]), true, 0));
	for (size_t i = 0; i < below.count; i++)
		cli_check(walk_choose(&walk, span_of(below.at[i]), false, 0));
	for (size_t i = 0; i < above_files.count; i++) {
		cli_open_table(&in, above_files.at[i]);
		cli_check(walk_choose_lines(&walk, &in));
		input_close(&in);
		cli.report.file = hierarchy.own.in.name;
	}
	walk_find(&walk);
}

static struct column
column_named(const char *name)
{
	struct column column = { 0 };

	cli_check(!name || column_find(&column, &hierarchy, span_of(name)));
	return column;
}

int
main(int argc, char **argv)
{
	const char *const path = cli_one_file(cli_start(&tool, argc, argv));
	const enum form form =
		form_text ? (enum form)cli_pick(form_text, strlen(form_text), "-t", form_name)
			  : ROWS;
	struct link_choice choice = cli_link_choice();

	if ((labels && form != TREE && form != NEWICK) || (lengths && form != NEWICK))
		cli_usage("-L goes with -t tree or newick, and -w with -t newick");
	for (size_t i = 0; i < above_files.count; i++)
		cli_distinct(path, above_files.at[i]);
	if (most_depth)
		walk.most_depth = cli_number(most_depth, "-l", UINT64_MAX);
	hierarchy.decimal_mark = cli_decimal_mark();
	choice.keeps_rows = true;
	choice.keeps_index = above.count + above_files.count + below.count > 0;

	cli_open_table(&hierarchy.own.in, path);
	cli_check(hierarchy_read(&hierarchy, &choice));
	const struct column length_column = column_named(lengths);

	if (labels)
		walk.labels = point_cells_read(&hierarchy, column_named(labels));
	choose_points();
	cli_print_notes();
	if (form == ROWS)
		walk_print_rows(&walk, &cli.out);
	else if (form == NEWICK)
		cli_check(walk_print_newick(&walk, lengths ? &length_column : NULL, &cli.out));
	else
		cli_check(form == TREE ? walk_print_tree(&walk, &cli.out)
		                       : walk_print_json(&walk, &cli.out));
	return cli_finish();
}
