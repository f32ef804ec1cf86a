/*
 * Seeded tables, and what the tools must make of them. Shares no code with src/.
 *
 * usage: tables names SEED     prints a text stream whose names look like a table's punctuation
 *        tables forest SEED    writes a random forest to `table` in a random dialect, and its map
 * to `map`; and prints `clean` unless a refusal would be right too tables keys SEED      writes
 * a wide `table` and prints some keys; `answer` is the table with those, each found from its
 * definition, and `walk` is its rows in order
 */
#include "../common/support.h"

enum { ROWS_MOST = 24, CELL_SIZE = 2048, CELLS_MOST = 64, NONE = -1 };

#define PICK(array) ((array)[random_below(&seed, LENGTH(array))])

static uint64_t seed;

static bool
one_in(uint64_t count)
{
	return random_below(&seed, count) == 0;
}

static void
print_names(void)
{
	static const char *const pieces[] = {
		"a",    "b",      "1",        "0",    "1.0",  "-1",       "NULL",  "NA",
		"id",   "parent", "to",       "\"",   "\"\"", "#",        "# x",   ";",
		",",    "|",      "│",        "─",    "(",    ")",        "[",     "]",
		"{",    "-",      "--",       "==",   "->",   ":",        "\\",    "```",
		"sep=", "3 rows", "#succ n=", "\xff", "\xfe", "\x89SUCC", "child", "a b",
	};
	char names[ROWS_MOST][CELL_SIZE];
	const size_t wanted = 1 + random_below(&seed, one_in(2) ? 3 : ROWS_MOST);
	const char *const before = one_in(3) ? PICK(pieces) : "";
	const char *const after = one_in(3) ? PICK(pieces) : "";
	size_t count = 0;

	while (count < wanted) {
		size_t same = 0;
		const char *parts[3] = { "", "", "" };

		for (uint64_t i = random_below(&seed, 3) + 1; i-- > 0;)
			parts[i] = PICK(pieces);
		(void)snprintf(names[count], CELL_SIZE, "%s%s%s%s%s", before, parts[0], parts[1],
		               parts[2], after);
		while (!same_text(names[same], names[count]))
			same++;
		count += same == count;
	}
	printf("#succ version=2 n=%zu\n", count);
	for (size_t i = 0; i < count; i++)
		printf("%s\t%s\n", names[i], names[random_below(&seed, count)]);
}

static struct row {
	char name[32];
	int parent;      /* a row, or NONE */
	bool paid;       /* its pay is not empty */
	int pay, factor; /* in tenths; and 1 to 3 */
	const char *site;
} rows[ROWS_MOST];
static int row_count;

static struct dialect {
	const char *separator, *line_end, *root;
	bool quotes_all, borders, numbered, floats;
} dialect;

struct line {
	char cells[CELLS_MOST][CELL_SIZE];
	size_t count;
};

#define add_cell(line, ...) (void)snprintf((line)->cells[(line)->count++], CELL_SIZE, __VA_ARGS__)

static bool
is_at_or_above(int row, int other)
{
	while (other != NONE && other != row)
		other = rows[other].parent;
	return other == row;
}

static void
make_forest(bool plain_names)
{
	static const char *const words[] = { "Ann", "Lee, Bo", "5\" nail", "\"Al\"",
		                             "a;b", "été",     "x|y" };
	static const char *const sites[] = { "", "", "Oslo", "Rome", "Paris, TX" };
	const uint64_t kind = random_below(&seed, plain_names ? 2 : 3);

	dialect.numbered = kind == 0;
	row_count = 3 + (int)random_below(&seed, ROWS_MOST - 2);
	for (int i = 0; i < row_count; i++) {
		if (kind == 2)
			(void)snprintf(rows[i].name, sizeof rows[i].name, "%s %c", PICK(words),
			               'a' + i);
		else
			(void)snprintf(rows[i].name, sizeof rows[i].name, "%s%d",
			               kind ? "/page/" : "", 7 * i + 1);
		rows[i].parent = NONE;
		rows[i].paid = i == 0 || !one_in(4);
		rows[i].pay = (int)random_below(&seed, 2000) - 500;
		rows[i].factor = 1 + (int)random_below(&seed, 3);
		rows[i].site = PICK(sites);
	}
	for (int i = 0; i < row_count; i++) {
		const int parent = i == 0 ? 1 : (int)random_below(&seed, (uint64_t)row_count);

		if (!is_at_or_above(i, parent) && (i == 0 || !one_in(8)))
			rows[i].parent = parent;
	}
}

/* `extra` more cells follow those that the table has, and are quoted only if they must be. */
static void
put_line(FILE *file, const struct line *line, size_t extra)
{
	fputs(dialect.borders ? "| " : "", file);
	for (size_t i = 0; i < line->count; i++) {
		const char *const cell = line->cells[i];
		const bool quoted = (dialect.quotes_all && i + extra < line->count) ||
		                    (dialect.separator[0] == '\t' ? cell[0] == '"'
		                                                  : strchr(cell, '"') != NULL) ||
		                    strchr(cell, dialect.separator[dialect.borders]);

		fprintf(file, "%s%s", i > 0 ? dialect.separator : "", quoted ? "\"" : "");
		for (const char *c = cell; *c; c++)
			fprintf(file, quoted && *c == '"' ? "%c\"" : "%c", *c);
		fputs(quoted ? "\"" : "", file);
	}
	fprintf(file, "%s%s", dialect.borders ? " |" : "", dialect.line_end);
}

static void
add_parent(struct line *line, const struct row *row)
{
	if (row->parent != NONE)
		add_cell(line, "%s%s", rows[row->parent].name, dialect.floats ? ".0" : "");
	else
		add_cell(line, "%s", dialect.root ? dialect.root : row->name);
}

static void
choose_dialect(size_t separators)
{
	static const char *const all[] = { ",", ";", "\t", "|", " | ", " " };
	static const char *const ends[] = { "\n", "\r\n", "\r" };
	static const char *const roots[] = { "",     "NULL",   "\\N", "-", "nil",
		                             "#N/A", "(none)", "-1",  NULL };

	dialect.separator = all[random_below(&seed, separators)];
	dialect.borders = same_text(dialect.separator, " | ");
	dialect.line_end = PICK(ends);
	dialect.root = PICK(roots);
	dialect.quotes_all = one_in(3);
	make_forest(same_text(dialect.separator, " "));
	dialect.floats = dialect.numbered && one_in(3);
}

static FILE *
create(const char *path)
{
	FILE *const file = fopen(path, "w");

	require(file, "cannot create %s", path);
	return file;
}

/* A heading's letters say what its columns hold: a name, a parent or a site. */
static void
write_forest(void)
{
	static const struct {
		const char *columns, *cells[3];
	} headings[] = {
		{ "np", { NULL } },
		{ "np", { "id", "parent" } },
		{ "pn", { "Parent", "Child" } },
		{ "np", { "Konto", "Oberkonto" } },
		{ "np", { "from", "to" } },
		{ "nsp", { "id", "site", "parent_id" } },
		{ "psn", { "ParentId", "site", "TaxId" } },
		{ "nsp", { NULL } },
	};
	static struct line line;
	FILE *const table = create("table"), *const map = create("map");

	choose_dialect(6);
	const size_t chosen =
		random_below(&seed, same_text(dialect.separator, " ") ? 2 : LENGTH(headings));
	const char *const columns = headings[chosen].columns;
	const bool totalled = dialect.numbered && one_in(6);

	fputs(one_in(4) ? "\xef\xbb\xbf" : "", table);
	fprintf(table, "%s%s", one_in(4) ? "# a comment" : "", dialect.line_end);
	for (size_t i = 0; columns[i] && headings[chosen].cells[0]; i++)
		add_cell(&line, "%s", headings[chosen].cells[i]);
	if (line.count > 0)
		put_line(table, &line, 0);
	fprintf(map, "#succ version=2 n=%d\n", row_count);
	for (int i = 0; i < row_count + totalled; i++) {
		line.count = 0;
		for (const char *column = columns; *column; column++) {
			if (i == row_count)
				add_cell(&line, "%s", *column == 'n' ? "Total" : "");
			else if (*column == 'p')
				add_parent(&line, &rows[i]);
			else
				add_cell(&line, "%s", *column == 'n' ? rows[i].name : rows[i].site);
		}
		put_line(table, &line, 0);
		fputs(one_in(20) && !dialect.borders ? dialect.line_end : "", table);
		if (i < row_count)
			fprintf(map, "%s\t%s\n", rows[i].name,
			        rows[rows[i].parent == NONE ? i : rows[i].parent].name);
	}
	puts(totalled || (!headings[chosen].cells[0] && (strlen(columns) > 2 || !dialect.numbered))
	             ? "unclear"
	             : "clean");
	require(fclose(table) == 0 && fclose(map) == 0, "cannot write");
}

static int
depth_of(int row)
{
	int depth = 0;

	for (; rows[row].parent != NONE; row = rows[row].parent)
		depth++;
	return depth;
}

static int
ancestor_at(int row, int depth)
{
	while (row != NONE && depth_of(row) > depth)
		row = rows[row].parent;
	return depth_of(row) == depth ? row : NONE;
}

static int
children_of(int row)
{
	int count = 0;

	for (int i = 0; i < row_count; i++)
		count += rows[i].parent == row;
	return count;
}

static int lefts[ROWS_MOST], rights[ROWS_MOST], order[ROWS_MOST], visited, edges;

static void
visit_below(int parent) /* NOLINT(misc-no-recursion): as the order is defined */
{
	for (int i = 0; i < row_count; i++) {
		if (rows[i].parent != parent)
			continue;
		order[visited++] = i;
		lefts[i] = ++edges;
		visit_below(i);
		rights[i] = ++edges;
	}
}

static void
add_tenths(struct line *line, bool given, int tenths)
{
	if (given)
		add_cell(line, "%s%d.%d", tenths < 0 ? "-" : "", abs(tenths) / 10,
		         abs(tenths) % 10);
	else
		add_cell(line, "%s", "");
}

static void
add_subtree_keys(struct line *line, int row)
{
	int size = 0, height = 0, leaves = 0, paid = 0, sum = 0, least = 0, most = 0;

	for (int i = 0; i < row_count; i++) {
		if (!is_at_or_above(row, i))
			continue;
		size++;
		leaves += children_of(i) == 0;
		height =
			depth_of(i) - depth_of(row) > height ? depth_of(i) - depth_of(row) : height;
		if (!rows[i].paid)
			continue;
		sum += rows[i].pay;
		least = paid == 0 || rows[i].pay < least ? rows[i].pay : least;
		most = paid++ == 0 || rows[i].pay > most ? rows[i].pay : most;
	}
	const int counts[] = { depth_of(row), children_of(row), size,       height,
		               leaves,        lefts[row],       rights[row] };

	for (size_t i = 0; i < LENGTH(counts); i++)
		add_cell(line, "%d", counts[i]);
	add_tenths(line, true, sum);
	add_tenths(line, paid > 0, least);
	add_tenths(line, paid > 0, most);
}

static void
add_path_keys(struct line *line, int row, int levels)
{
	const char *in_rome = "", *site = "";
	char path[CELL_SIZE] = "";
	long long product = 1;
	int sum = 0;

	for (int depth = 0; depth <= depth_of(row); depth++) {
		const struct row *const above = &rows[ancestor_at(row, depth)];

		(void)snprintf(path + strlen(path), CELL_SIZE - strlen(path), "%s%.31s",
		               depth > 0 ? " > " : "", above->name);
		in_rome = same_text(above->site, "Rome") ? above->name : in_rome;
		site = above->site[0] ? above->site : site;
		sum += above->paid ? above->pay : 0;
		product *= above->factor;
	}
	add_cell(line, "%s", rows[ancestor_at(row, 0)].name);
	add_cell(line, "%s", rows[row].parent == NONE ? "" : rows[rows[row].parent].site);
	add_cell(line, "%s", path);
	add_cell(line, "%s", in_rome);
	add_cell(line, "%s", depth_of(row) > 0 ? rows[ancestor_at(row, 1)].site : "");
	add_cell(line, "%s", site);
	add_tenths(line, true, sum);
	add_cell(line, "%lld", product);
	for (int depth = 0; depth < levels; depth++)
		add_cell(line, "%s",
		         depth <= depth_of(row) ? rows[ancestor_at(row, depth)].name : "");
}

/* Row NONE is the heading. */
static void
start_wide_line(struct line *line, int row)
{
	static const char *const headings[] = { "id", "site", "parent", "pay", "factor" };

	line->count = 0;
	for (size_t i = 0; row == NONE && i < LENGTH(headings); i++)
		add_cell(line, "%s", headings[i]);
	if (row == NONE)
		return;
	add_cell(line, "%s", rows[row].name);
	add_cell(line, "%s", rows[row].site);
	add_parent(line, &rows[row]);
	add_tenths(line, rows[row].paid, rows[row].pay);
	add_cell(line, "%d", rows[row].factor);
}

static void
write_keys(void)
{
	static const char *const keys[][2] = {
		{ "depth" },
		{ "children" },
		{ "upstream" },
		{ "height" },
		{ "leaves" },
		{ "left" },
		{ "right" },
		{ "sum:pay", "sum_pay" },
		{ "min:pay", "min_pay" },
		{ "max:4", "max_4" },
		{ "root" },
		{ "parent:site", "parent_site" },
		{ "path" },
		{ "site=Rome", "site_Rome" },
		{ "depth=1:site", "depth_1_site" },
		{ "inherit:site", "inherit_site" },
		{ "path-sum:pay", "path_sum_pay" },
		{ "path-product:factor", "path_product_factor" },
	};
	static struct line line;
	FILE *const table = create("table"), *const answer = create("answer"),
		    *const walk = create("walk");
	int levels = 0;

	choose_dialect(3);
	rows[0].site = "Rome";
	visit_below(NONE);
	for (int i = 0; i < row_count; i++)
		levels = depth_of(i) < levels ? levels : depth_of(i) + 1;
	for (int i = NONE; i < row_count; i++) {
		start_wide_line(&line, i == NONE ? NONE : order[i]);
		put_line(walk, &line, 0);
		start_wide_line(&line, i);
		put_line(table, &line, 0);
		const size_t old = line.count;

		for (size_t k = 0; i == NONE && k < LENGTH(keys); k++) {
			printf("%s,", keys[k][0]);
			add_cell(&line, "%s", keys[k][1] ? keys[k][1] : keys[k][0]);
		}
		for (int depth = 0; i == NONE && depth < levels; depth++)
			add_cell(&line, "level_%d", depth);
		if (i != NONE) {
			add_subtree_keys(&line, i);
			add_path_keys(&line, i, levels);
		}
		put_line(answer, &line, line.count - old);
	}
	puts("levels");
	require(fclose(table) == 0 && fclose(answer) == 0 && fclose(walk) == 0, "cannot write");
}

int
main(int argc, char **argv)
{
	require(argc == 3, "usage: tables names|forest|keys SEED");
	seed = number_of(argv[2]);
	if (same_text(argv[1], "names"))
		print_names();
	else if (same_text(argv[1], "keys"))
		write_keys();
	else
		write_forest();
	return 0;
}
