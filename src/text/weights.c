#include "text/weights.h"

#include "base/memory.h"
#include "text/heading.h"
#include "text/numbers.h"

/* Only a batch that is one token can have a sign or a decimal point. */
static bool
take_batch(struct wide *weights, const struct batch *batch, struct lexer *lexer)
{
	const struct token *const token = batch->token;

	for (size_t i = 0; i < batch->count; i++)
		weights[i] = (struct wide){ 0, batch->values[i] };
	if (token && token->text[0] == '-')
		weights[0] = wide_negate(weights[0]);
	return !token || !literal_may_be_rounded(token->text, token->value) ||
	       lexer_fail(lexer, "%s " LITERAL_ROUNDED, token_quote(token).text);
}

static bool
read_into(struct wide *weights, struct lexer *lexer, uint64_t n)
{
	struct report *const report = lexer_report(lexer);
	const struct batch *batch;
	uint64_t count = 0;

	(void)lexer_spell(lexer, SPELL_NEGATIVE | SPELL_POINT);
	if (!headings_skip(lexer) || !lexer_next(lexer))
		return false;
	const bool listed = lexer_at(lexer, "[");

	if (!listed)
		lexer_unread(lexer);
	for (; (batch = numbers_next(lexer, UINT64_MAX, listed ? IN_BRACKETS : IN_ROWS)) &&
	       batch->count > 0;
	     count += batch->count) {
		if (batch->count > n - count)
			return fail_at(report, batch_line(batch, (size_t)(n - count)),
			               "there are more weights than the map's %" PRIu64 " point%s",
			               n, plural(n));
		if (!take_batch(weights + count, batch, lexer))
			return false;
	}
	if (!batch)
		return false;
	const bool closed = listed && lexer_at(lexer, "]");

	if (closed && !lexer_next(lexer))
		return false;
	if (closed != listed || lexer_token(lexer)->kind != TOKEN_END)
		return lexer_refuse_number(lexer, closed   ? "the end"
		                                  : listed ? "a weight or ']'"
		                                           : "a weight");
	return count == n ||
	       fail(report, "the map has %" PRIu64 " point%s, but there are weights for %" PRIu64,
	            n, plural(n), count);
}

struct wide *
weights_read(struct lexer *lexer, uint64_t n)
{
	struct wide *const weights = memory_get(n, sizeof *weights, lexer_report(lexer));

	input_meter(lexer_input(lexer));
	if (weights && read_into(weights, lexer, n))
		return weights;
	memory_free(weights);
	return NULL;
}

void
sum_printer_free(struct sum_printer *printer)
{
	big_free(&printer->laps);
	big_free(&printer->rest);
}

/*
 * The sum is laps * lap + rest. A struct big has no sign, so if the two terms differ in sign, the
 * lesser is taken from the greater.
 */
bool
sum_print(struct sum_printer *printer, const struct walk_sum *walk, struct output *out)
{
	struct big *sum = &printer->rest;
	bool negative = wide_is_negative(walk->rest);

	if (!big_set_wide(sum, walk->rest, out->report) ||
	    !big_set_wide(&printer->laps, walk->lap, out->report))
		return false;
	if (negative == wide_is_negative(walk->lap)) {
		if (!big_add_product(sum, &printer->laps, walk->laps, out->report))
			return false;
	} else {
		if (!big_multiply(&printer->laps, walk->laps, out->report))
			return false;
		if (big_is_less(sum, &printer->laps)) {
			sum = &printer->laps;
			negative = !negative;
		}
		big_subtract(sum, sum == &printer->laps ? &printer->rest : &printer->laps);
	}
	if (negative && sum->count > 0)
		output_byte(out, '-');
	output_big(out, sum);
	return true;
}
