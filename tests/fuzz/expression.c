/* permmake's expressions. The first byte gives -w, the second N, and the rest is the text. */
#include "harness.h"

#include <stdlib.h>

#include "base/machine.h"
#include "expr/expr.h"

/* Tabulates `step` points at a time. */
static void
tabulate(struct expr *expr, size_t step, struct outcome *outcome)
{
	const struct record record = { .n = expr->n };
	struct map map;
	map_new(&map, record.n);
	bool going = true;

	for (size_t x = 0; going && x < record.n; x += step)
		going = expr_tabulate(expr, x, map.next + x, min_size(record.n - x, step),
		                      &outcome->report);
	insist(going != outcome->report.failed, "a refusal, and nothing else, has a message");
	if (going) {
		outcome_add(outcome, &record, &map);
		round_trip(&record, &map, outcome->hash);
	}
	map_free(&map);
}

static void
evaluate(struct bytes bytes, struct outcome *outcome)
{
	const unsigned bits = 64 - take_byte(&bytes) % 64, n = 3 * take_byte(&bytes);
	char *const text = string_of(bytes);
	struct outcome piecemeal = { 0 };
	struct expr expr;

	if (expr_compile(&expr, text, n, bits, &outcome->report)) {
		tabulate(&expr, POINTS_MOST, outcome);
		tabulate(&expr, 1 + n / 3, &piecemeal);
		/* An expression gives its note only once. */
		piecemeal.report.notes[0] = outcome->report.notes[0];
		insist_same(outcome, &piecemeal,
		            "a point's successor does not depend on its block");
	} else {
		insist(outcome->report.failed, "a refusal has a message");
	}
	expr_free(&expr);
	free(text);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	try_each_way((struct bytes){ data, size }, evaluate);
	return 0;
}
