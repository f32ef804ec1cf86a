#include "cli/records.h"
#include "cli/tables.h"

static const struct tool tool = {
	.name = "table2succ",
	.usage = "[option...] [file...]",
	.about = "Turn each table of names and successors, such as child,parent, into a map.",
	.shared = table_options,
	.traits = WRITES_STREAM,
};

static void
convert(const char *path, const struct link_choice *choice, struct writer *writer)
{
	struct input in;
	struct table table;
	struct names names;

	cli_open_table(&in, path);
	cli_check(table_read(&table, &in, choice));
	cli_print_notes();
	table_take_names(&table, &names);
	cli_check(writer_put_map(writer, &(struct record){ .n = names.count, .names = &names },
	                         &table.map));
	names_free(&names);
	table_free(&table);
	input_close(&in);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_files(cli_start(&tool, argc, argv));
	const struct link_choice choice = cli_link_choice();
	struct writer writer = cli_stream_writer();

	for (size_t i = 0; i < files.count; i++)
		convert(files.at[i], &choice, &writer);
	return cli_finish();
}
