#include "query/queries.h"

#include <inttypes.h>

#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "map/layout.h"
#include "text/heading.h"
#include "text/numbers.h"
#include "text/weights.h"

enum { BLOCK = 1024 };

struct memory_cost
queries_cost(bool many, bool weighted)
{
	const unsigned held = MAP_BYTES + (weighted ? sizeof(struct wide) : 0);
	const unsigned sums = weighted ? sizeof(struct wide) : 0;

	return many ? (struct memory_cost){ held + LAYOUT_LEAST_BYTES,
		                            held + sums + LAYOUT_MOST_BYTES }
	            : (struct memory_cost){ held, held + 1 };
}

struct asker {
	struct layout layout;
	struct wide *sums; /* NULL with no weights */
	struct summer summer;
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
queries_orbit(const struct query_map *subject, uint64_t label, struct output *out)
{
	const struct map *const map = &subject->map;
	const unsigned base = subject->base;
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

/* `summer` is NULL if there are no weights. */
static bool
print_walk(const struct walk_sum *walk, unsigned base, struct summer *summer, struct output *out)
{
	output_number(out, (uint64_t)walk->end + base);
	if (summer) {
		output_byte(out, '\t');
		if (!summer_print(summer, walk, out))
			return false;
	}
	output_byte(out, '\n');
	return true;
}

bool
queries_destination(const struct query_map *subject, uint64_t label, const struct numeral *steps,
                    struct output *out)
{
	struct summer summer = { { 0 }, { 0 } };
	struct walk_sum walk;
	bool possible;

	if (!check_point(label, subject->map.n, subject->base, 0, out->report) ||
	    !walk_sum_find(&walk, &possible, &subject->map, subject->weights,
	                   (uint32_t)(label - subject->base), steps, out->report))
		return false;
	if (!possible)
		return fail(out->report,
		            "point %" PRIu64 " is on no cycle, so it cannot be walked backwards",
		            label);
	const bool printed =
		print_walk(&walk, subject->base, subject->weights ? &summer : NULL, out);

	summer_free(&summer);
	return printed;
}

static bool
answer(struct asker *asker, uint64_t second)
{
	const struct layout *const layout = &asker->layout;
	const uint32_t x = (uint32_t)(asker->x - asker->base);
	uint64_t steps;

	if (asker->question == ASK_DESTINATION) {
		const struct walk_sum walk = walk_sum_look_up(layout, asker->sums, x, second);

		return print_walk(&walk, asker->base, asker->sums ? &asker->summer : NULL,
		                  asker->out);
	}
	if (layout_distance(layout, layout->spots[x], layout->spots[second - asker->base], &steps))
		output_number(asker->out, steps);
	else
		output_text(asker->out, "-1");
	output_byte(asker->out, '\n');
	return true;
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
		if (asker->half && !answer(asker, number))
			return false;
		asker->x = number;
		asker->line = line;
		asker->half = !asker->half;
	}
	return true;
}

bool
queries_answer(const struct query_map *subject, enum question question, struct lexer *lexer,
               struct output *out)
{
	const uint64_t n = subject->map.n;
	struct asker asker = { .n = n, .base = subject->base, .question = question, .out = out };
	const struct batch *batch;
	bool going =
		layout_new(&asker.layout, subject->map.next, NULL, n, out->report) &&
		(!subject->weights || (asker.sums = walk_sum_prefixes(
					       &asker.layout, subject->weights, n, out->report))) &&
		headings_skip(lexer);

	input_meter(lexer_input(lexer));
	while (going && (going = (batch = numbers_only(lexer, UINT64_MAX)) != NULL) &&
	       batch->count > 0) {
		going = answer_batch(&asker, batch) && !out->failed;
		output_commit(out);
	}
	layout_free(&asker.layout);
	memory_free(asker.sums);
	summer_free(&asker.summer);
	if (going && asker.line == 0)
		return fail(out->report, "the input is empty; it must hold queries");
	return going && (!asker.half || refuse_line(&asker));
}
