#include "format/syntax/values.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/numeral.h"

enum { BRACES_MOST = 8 };

struct c_table {
	struct source *source;
	uint64_t rows, width; /* the innermost braces so far, and the numbers in each */
	uint64_t octal_line;  /* of the first number that C would read otherwise, such as 010 */
	bool not_octal;       /* another, such as 09, shows that the zeros are only padding */
};

/* The lexer takes a directive for a comment, and so would read both branches of an #if. */
static bool
check_directive(const struct c_table *table, const struct token *token)
{
	static const char *const refused[] = { "#if", "#else", "#elif", "#include" };

	for (size_t i = 0; i < COUNT_OF(refused); i++)
		if (strstr(token->remarks, refused[i]))
			return fail_at(
				table->source->in->report, token->line,
				"'%s' stands in the table before this; pass the file through "
				"'cc -E -P -' first",
				refused[i]);
	return true;
}

static void
check_zeros(struct c_table *table, const struct batch *batch)
{
	for (size_t i = 0; i < batch->count; i++) {
		const char *const digits = batch_digits(batch, i);

		if (digits[0] != '0' || !is_digit(digits[1]) || batch->values[i] < 8)
			continue;
		for (uint64_t rest = batch->values[i]; rest > 0; rest /= 10)
			table->not_octal |= rest % 10 > 7;
		if (table->octal_line == 0)
			table->octal_line = batch_line(batch, i);
	}
}

/* Reads up to the next brace. */
static bool
add_numbers(struct c_table *table)
{
	struct lexer *const lexer = table->source->lexer;
	const struct batch *batch;

	do {
		batch = numbers_next(lexer, UINT64_MAX, IN_BRACKETS);
		if (!batch || (batch->token && !check_directive(table, batch->token)) ||
		    !pending_add_batch(table->source->pending, batch, 0, batch->count))
			return false;
		check_zeros(table, batch);
	} while (batch->count > 0);
	return lexer_at(lexer, "{") || lexer_at(lexer, "}") ||
	       source_refuse_point(lexer, "a number");
}

/* C fills a short row or array with zeros, but such a table has more likely lost a number. */
static bool
check_fill(const struct lexer *lexer, uint64_t found, uint64_t wanted, const char *what)
{
	return found == wanted ||
	       lexer_fail(lexer,
	                  "the braces that close here hold %" PRIu64 " number%s, but %s %" PRIu64,
	                  found, plural(found), what, wanted);
}

static bool
add_braces(struct c_table *table)
{
	struct lexer *const lexer = table->source->lexer;
	bool opened = true; /* the last brace was an opening one */

	for (unsigned depth = 1; depth > 0; depth = opened ? depth + 1 : depth - 1) {
		const uint64_t before = table->source->pending->label_count;

		if (depth > BRACES_MOST)
			return lexer_fail(lexer, "braces are nested more than %d deep",
			                  BRACES_MOST);
		if (!add_numbers(table))
			return false;
		const uint64_t found = table->source->pending->label_count - before;

		if (opened && lexer_at(lexer, "}")) {
			table->width = table->rows++ == 0 ? found : table->width;
			if (!check_fill(lexer, found, table->width, "the first row has"))
				return false;
		}
		opened = lexer_at(lexer, "{");
	}
	return true;
}

bool
c_table_read(struct source *source, const struct declaration *declaration, uint64_t line)
{
	const bool sized = declaration->array && !declaration->unsized;
	struct c_table table = { .source = source, .not_octal = source_has(source, BARE_HEX) };

	if (declaration->conditional)
		return fail_at(source->in->report, line,
		               "this table is in one branch of an #if; pass the file through "
		               "'cc -E -P -' first");
	lexer_unread(source->lexer);
	pending_open(source->pending, RAW_LIST, 0, line);
	if (!add_braces(&table))
		return false;
	const struct raw_record *const raw = pending_last(source->pending);

	if (table.octal_line > 0 && !table.not_octal)
		return fail_at(
			source->in->report, table.octal_line,
			"a number with a leading 0 is octal in C, and may be meant so; write "
			"it in decimal with no 0 before it, or in hex");
	if (table.rows > 1 && table.width > 1 && raw->greatest < table.width + (raw->least > 0) &&
	    !source_has(source, JOINS_ALL))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_ROWS_AS_RECORDS, line);
	return (!sized || check_fill(source->lexer, raw_size(raw), declaration->size,
	                             "the array is declared with")) &&
	       lexer_next(source->lexer);
}
