/* The MeatAxe's text: `permutation degree=N` or the older `12 1 N COUNT`, then successors. */
#include <inttypes.h>

#include "foreign/bare.h"
#include "format/reader.h"
#include "map/image.h"
#include "record/writer.h"

enum { PERMUTATIONS = 12 };

struct header {
	uint64_t degree, count;
};

/* All 0 if there is none. In the fixed-width form, a degree from 10^5 touches the 1 before it. */
static struct header
numeric_header(const struct bare *bare)
{
	const uint64_t *const head = bare->head;
	uint64_t one = 1000000;

	if (head[0] == PERMUTATIONS && bare->first_width == 4 && head[1] == 1)
		return (struct header){ head[2], head[3] };
	while (head[1] / one >= 10)
		one *= 10;
	if (head[0] == PERMUTATIONS && bare->first_width == 3 && head[1] / one == 1 &&
	    head[1] % one >= one / 10)
		return (struct header){ head[1] % one, head[2] };
	return (struct header){ 0 };
}

bool
meataxe_fits(const struct bare *bare)
{
	const struct header header = numeric_header(bare);
	const uint64_t rest = draft_size(table_last(bare->table));

	return header.degree > 0 && rest > 0 && rest % header.degree == 0 &&
	       rest / header.degree == header.count;
}

bool
meataxe_take(const struct bare *bare)
{
	const struct header header = numeric_header(bare);
	struct draft *const rest = table_last(bare->table);

	if (header.degree == 0)
		return fail_at(
			bare->table->report, bare->line,
			"-f meataxe needs a first line 'permutation degree=N' or '12 1 N COUNT'");
	if (!meataxe_fits(bare))
		return fail_at(bare->table->report, bare->line,
		               "the first line promises %" PRIu64 " times %" PRIu64
		               " successors, but the rest hold %" PRIu64,
		               header.count, header.degree, draft_size(rest));
	rest->usual_base = 1;
	return table_split(bare->table, header.count);
}

/* Starts with the degree as the token, and ends with the token after the successors. */
static bool
read_record(struct lexer *lexer, struct table *table)
{
	const uint64_t degree = lexer->token.value, line = lexer->token.line;

	if (lexer->token.kind != TOKEN_NUMBER)
		return lexer_refuse(lexer, "a number");
	if (!table_open(table, DRAFT_LIST, 1, line) || !table_add_numbers(table, lexer, IN_ROWS))
		return false;
	if (lexer->token.kind != TOKEN_END && !lexer_at(lexer, "permutation"))
		return lexer_refuse(lexer, "a number");
	return draft_size(table_last(table)) == degree ||
	       fail_at(lexer->report, line,
	               "the degree is %" PRIu64 ", but %" PRIu64 " successors follow", degree,
	               draft_size(table_last(table)));
}

static bool
pass_over(struct lexer *lexer, const char *text)
{
	return lexer_next(lexer) &&
	       (lexer_at(lexer, text) || lexer_refuse(lexer, "'permutation degree='"));
}

static bool
load(struct reader *reader)
{
	struct lexer *const lexer = &reader->lexer;
	struct bare bare;

	if (!reader->declaration.meataxe)
		return bare_read(&bare, lexer, &reader->table) && meataxe_take(&bare);
	while (lexer_next(lexer) && read_record(lexer, &reader->table)) {
		if (lexer->token.kind == TOKEN_END)
			return true;
		if (!pass_over(lexer, "degree") || !pass_over(lexer, "="))
			break;
	}
	return false;
}

static bool
write_header(struct writer *writer, struct map *map)
{
	if (!image_of_permutation(NULL, map, writer->record.base, "-t meataxe",
	                          writer->out->report))
		return false;
	output_format(writer->out, "permutation degree=%" PRIu64 "\n", map->n);
	writer->record.base = 1;
	return true;
}

const struct format meataxe_format = {
	.name = "meataxe",
	.traits = ONLY_BASE_1,
	.load = load,
	.write_map = write_header,
	.write = writer_print_lines,
};
