#include "query/queries.h"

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

struct query_file {
	struct layout layout;
	struct wide *sums; /* NULL with no weights */
	struct sum_printer printer;
	const struct record *record;
	enum question question;
	struct output *out;
	bool half;     /* the first number of a query has been read */
	uint32_t x;    /* the point that it labels */
	uint64_t line; /* its line; 0 before the first query */
};

bool
queries_orbit(const struct query_map *subject, uint32_t x, struct output *out)
{
	const struct map *const map = &subject->map;
	uint64_t *const seen = bits_new(map->n, out->report);
	uint32_t block[BLOCK];

	if (!seen)
		return false;
	meter_start("walking", 0);
	while (!bits_has(seen, x) && !out->failed) {
		size_t count = 0;

		for (; count < BLOCK && !bits_has(seen, x); x = map->next[x]) {
			bits_add(seen, x);
			block[count++] = x;
		}
		labels_print(&subject->record, block, count, '\n', out);
		meter_add(count);
	}
	memory_free(seen);
	return !out->failed;
}

/* `printer` is NULL if there are no weights. */
static bool
print_walk(const struct walk_sum *walk, const struct record *record, struct sum_printer *printer,
           struct output *out)
{
	label_print(record, walk->end, out);
	if (printer) {
		output_byte(out, '\t');
		if (!sum_print(printer, walk, out))
			return false;
	}
	output_byte(out, '\n');
	return true;
}

bool
queries_destination(const struct query_map *subject, uint32_t x, const struct numeral *steps,
                    struct output *out)
{
	struct sum_printer printer = { { 0 }, { 0 } };
	struct walk_sum walk;
	bool possible;

	if (!walk_sum_find(&walk, &possible, &subject->map, subject->weights, x, steps,
	                   out->report))
		return false;
	if (!possible)
		return fail(out->report,
		            "point %s is on no cycle, so it cannot be walked backwards",
		            label_quote(&subject->record, x).text);
	const bool printed =
		print_walk(&walk, &subject->record, subject->weights ? &printer : NULL, out);

	sum_printer_free(&printer);
	return printed;
}

static bool
answer(struct query_file *file, uint64_t second)
{
	const struct layout *const layout = &file->layout;
	const uint32_t x = file->x;
	uint64_t steps;

	if (file->question == ASK_DESTINATION) {
		const struct walk_sum walk = walk_sum_look_up(layout, file->sums, x, second);

		return print_walk(&walk, file->record, file->sums ? &file->printer : NULL,
		                  file->out);
	}
	if (layout_distance(layout, layout->spots[x], layout->spots[second], &steps))
		output_number(file->out, steps);
	else
		output_text(file->out, "-1");
	output_byte(file->out, '\n');
	return true;
}

static bool
refuse_line(const struct query_file *file)
{
	return fail_at(file->out->report, file->line, "the line has %s; a query is two, '%s'",
	               file->half ? "one number" : "more than two numbers",
	               file->question == ASK_DESTINATION ? "x k" : "x y");
}

static bool
answer_batch(struct query_file *file, const struct batch *batch)
{
	uint64_t line = batch->line_before;

	for (size_t i = 0; i < batch->count; i++) {
		const uint64_t number = batch->values[i];
		const uint64_t line_ends = batch_gap(batch, i).line_ends;
		const bool is_point = !file->half || file->question == ASK_DISTANCE;
		uint32_t point = 0;

		line += line_ends;
		if (file->line > 0 && file->half == (line_ends > 0))
			return refuse_line(file);
		if (is_point && !label_find(file->record, number, &point, line, file->out->report))
			return false;
		if (file->half && !answer(file, is_point ? point : number))
			return false;
		file->x = point;
		file->line = line;
		file->half = !file->half;
	}
	return true;
}

bool
queries_answer(const struct query_map *subject, enum question question, struct lexer *lexer,
               struct output *out)
{
	const uint64_t n = subject->map.n;
	struct query_file file = { .record = &subject->record, .question = question, .out = out };
	const struct batch *batch;
	bool going =
		layout_new(&file.layout, subject->map.next, NULL, n, out->report) &&
		(!subject->weights ||
	         (file.sums = walk_sum_prefixes(&file.layout, subject->weights, n, out->report))) &&
		headings_skip(lexer);

	input_meter(lexer_input(lexer));
	while (going && (going = (batch = numbers_only(lexer, UINT64_MAX)) != NULL) &&
	       batch->count > 0) {
		going = answer_batch(&file, batch) && !out->failed;
		output_commit(out);
	}
	layout_free(&file.layout);
	memory_free(file.sums);
	sum_printer_free(&file.printer);
	if (going && file.line == 0)
		return fail(out->report, "the input is empty; it must hold queries");
	return going && (!file.half || refuse_line(&file));
}
