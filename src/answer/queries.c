#include "answer/queries.h"

#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "map/layout.h"
#include "text/heading.h"
#include "text/numbers.h"

enum { BLOCK = 1024 };

const struct appetite orbit_appetite = { MAP_BYTES, MAP_BYTES + 1 };
const struct appetite queries_appetite = { MAP_BYTES + LAYOUT_LEAST_BYTES,
	                                   MAP_BYTES + LAYOUT_MOST_BYTES };

struct asker {
	struct layout layout;
	uint64_t n;
	unsigned base;
	enum question question;
	struct output *out;
	bool half;        /* the first number of a query has been read */
	uint64_t x, line; /* that number, and its line; 0 before the first query */
};

static bool
check_point(uint64_t label, uint64_t n, unsigned base, uint64_t line, struct report *report)
{
	if (n == 0)
		return fail_at(report, line, "%" PRIu64 " is not a point, since the map has none",
		               label);
	return label - base < n ||
	       fail_at(report, line, "%" PRIu64 " is not one of the map's points, %u to %" PRIu64,
	               label, base, n - 1 + base);
}

bool
queries_orbit(const struct map *map, unsigned base, uint64_t label, struct output *out)
{
	uint64_t *const seen = check_point(label, map->n, base, 0, out->report)
	                               ? bits_new(map->n, out->report)
	                               : NULL;
	uint32_t block[BLOCK], x = (uint32_t)(label - base);

	if (!seen)
		return false;
	meter_start("walking", 0);
	while (!bits_has(seen, x) && !out->failed) {
		size_t count = 0;

		for (; count < BLOCK && !bits_has(seen, x); x = map->next[x]) {
			bits_add(seen, x);
			block[count++] = x;
		}
		output_numbers(out, block, count, base, '\n');
		meter_add(count);
	}
	memory_free(seen);
	return !out->failed;
}

static uint64_t
destination(const struct layout *layout, struct spot from, uint64_t steps)
{
	return layout->nodes[layout_slot(layout, layout_advance(layout, from, steps))];
}

static void
answer(const struct asker *asker, uint64_t second)
{
	const struct layout *const layout = &asker->layout;
	const struct spot from = layout->spots[asker->x - asker->base];
	uint64_t steps;

	if (asker->question == ASK_DESTINATION)
		output_number(asker->out, destination(layout, from, second) + asker->base);
	else if (layout_distance(layout, from, layout->spots[second - asker->base], &steps))
		output_number(asker->out, steps);
	else
		output_text(asker->out, "-1");
	output_byte(asker->out, '\n');
}

static bool
refuse_line(const struct asker *asker)
{
	return fail_at(asker->out->report, asker->line, "the line has %s; a query is two, '%s'",
	               asker->half ? "one number" : "more than two numbers",
	               asker->question == ASK_DESTINATION ? "x k" : "x y");
}

static bool
answer_batch(struct asker *asker, const struct batch *batch)
{
	uint64_t line = batch->line_before;

	for (size_t i = 0; i < batch->count; i++) {
		const uint64_t number = batch->values[i];
		const uint64_t line_ends = batch_gap(batch, i).line_ends;

		line += line_ends;
		if (asker->line > 0 && asker->half == (line_ends > 0))
			return refuse_line(asker);
		if ((!asker->half || asker->question == ASK_DISTANCE) &&
		    !check_point(number, asker->n, asker->base, line, asker->out->report))
			return false;
		if (asker->half)
			answer(asker, number);
		asker->x = number;
		asker->line = line;
		asker->half = !asker->half;
	}
	return true;
}

bool
queries_answer(const struct map *map, unsigned base, enum question question, struct lexer *lexer,
               struct output *out)
{
	struct asker asker = { .n = map->n, .base = base, .question = question, .out = out };
	const struct batch *batch;
	bool going = layout_new(&asker.layout, map->next, NULL, map->n, out->report) &&
	             headings_skip(lexer);

	input_meter(lexer_input(lexer));
	while (going && (going = (batch = numbers_only(lexer, UINT64_MAX)) != NULL) &&
	       batch->count > 0) {
		going = answer_batch(&asker, batch) && !out->failed;
		output_commit(out);
	}
	layout_free(&asker.layout);
	if (going && asker.line == 0)
		return fail(out->report, "the input is empty; it must hold queries");
	return going && (!asker.half || refuse_line(&asker));
}
