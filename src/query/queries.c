#include "query/queries.h"

#include "base/memory.h"
#include "base/modular.h"
#include "text/heading.h"
#include "text/numbers.h"

static const char *const forms[] = {
	[ASK_DESTINATION] = "two, 'x k'",
	[ASK_DISTANCE] = "two, 'x y'",
	[ASK_MEETING] = "two, 'x y'",
	[ASK_ORBIT] = "one point",
};

struct query_file {
	struct query_map *subject;
	enum question question;
	const struct numeral *steps;
	struct output *out;
	struct layout layout;
	struct wide *sums; /* NULL with no weights */
	size_t width;      /* fields in a query */

	/* The query at hand. */
	uint64_t fields[2];
	size_t count;
	uint64_t line; /* 0 before the first */
};

struct memory_cost
queries_cost(bool weighted)
{
	const unsigned sums = weighted ? sizeof(struct wide) : 0;

	return (struct memory_cost){ MAP_BYTES + sums + LAYOUT_LEAST_BYTES,
		                     MAP_BYTES + 2 * sums + LAYOUT_MOST_BYTES };
}

static void
answer_destination(struct query_file *file, uint32_t x, uint64_t steps)
{
	const struct walk_sum walk = walk_sum_look_up(&file->layout, file->sums, x, steps);

	walks_print(file->subject, &walk, file->out);
}

/* A huge or negative number of steps ends on the cycle, so only its residue there matters. */
static bool
answer_orbit(struct query_file *file, uint32_t x)
{
	const struct layout *const layout = &file->layout;
	const struct numeral *const steps = file->steps;
	const uint64_t tail = layout_tail(layout, layout->spots[x]);
	const uint64_t length =
		chain_length(&layout->chains[layout_cycle(layout, layout->spots[x])]);

	if (steps && numeral_is_natural(steps)) {
		answer_destination(file, x, steps->size);
		return true;
	}
	if (steps && steps->negative && tail > 0)
		return walks_refuse_backwards(file->subject, x, file->line, file->out->report);
	if (steps) {
		answer_destination(file, x,
		                   tail + modular_subtract(numeral_modulo(steps, length),
		                                           tail % length, length));
		return true;
	}
	for (uint64_t left = tail + length; left-- > 0; x = file->subject->map.next[x]) {
		label_print(&file->subject->record, x, file->out);
		output_byte(file->out, left > 0 ? '\t' : '\n');
	}
	return true;
}

static bool
answer(struct query_file *file)
{
	const struct layout *const layout = &file->layout;
	struct output *const out = file->out;
	const uint32_t x = (uint32_t)file->fields[0];

	if (file->question == ASK_DESTINATION) {
		answer_destination(file, x, file->fields[1]);
		return true;
	}
	if (file->question == ASK_ORBIT)
		return answer_orbit(file, x);
	const struct spot from[2] = { layout->spots[x], layout->spots[file->fields[1]] };
	struct spot meeting;
	uint64_t steps[2];

	if (file->question == ASK_DISTANCE && layout_distance(layout, from[0], from[1], steps)) {
		output_number(out, steps[0]);
	} else if (file->question == ASK_MEETING && layout_meet(layout, from, &meeting, steps)) {
		label_print(&file->subject->record, layout->nodes[meeting.address], out);
		for (size_t i = 0; i < 2; i++) {
			output_byte(out, '\t');
			output_number(out, steps[i]);
		}
	} else {
		output_text(out, "-1");
	}
	output_byte(out, '\n');
	return true;
}

static bool
is_steps(const struct query_file *file, size_t field)
{
	return field == 1 && file->question == ASK_DESTINATION;
}

static bool
refuse_line(const struct query_file *file)
{
	return fail_at(file->out->report, file->line, "the line has %s; a query is %s",
	               file->count > 0    ? "one number"
	               : file->width == 1 ? "more than one number"
	                                  : "more than two numbers",
	               forms[file->question]);
}

static bool
answer_batch(struct query_file *file, const struct batch *batch)
{
	uint64_t line = batch->line_before;

	for (size_t i = 0; i < batch->count; i++) {
		const uint64_t line_ends = batch_gap(batch, i).line_ends;
		const bool steps = is_steps(file, file->count);
		uint32_t point = 0;

		if (file->line > 0 && (file->count > 0) == (line_ends > 0))
			return refuse_line(file);
		file->line = line += line_ends;
		if (!steps && !label_find(&file->subject->record, batch->values[i], &point, line,
		                          file->out->report))
			return false;
		file->fields[file->count] = steps ? batch->values[i] : point;
		file->count = file->count + 1 < file->width ? file->count + 1 : 0;
		if (file->count == 0 && !answer(file))
			return false;
	}
	return true;
}

static bool
answer_numbers(struct query_file *file, struct lexer *lexer)
{
	const struct batch *batch;

	if (!headings_skip(lexer))
		return false;
	while ((batch = numbers_only(lexer, UINT64_MAX)) && batch->count > 0) {
		const bool answered = answer_batch(file, batch);

		output_commit(file->out);
		if (!answered)
			return false;
	}
	return batch && (file->count == 0 || refuse_line(file));
}

static bool
take_field(struct query_file *file, size_t field, struct span text)
{
	struct report *const report = file->out->report;
	uint32_t point;

	if (!is_steps(file, field)) {
		if (!label_parse(&file->subject->record, text, &point, file->line, report))
			return false;
		file->fields[field] = point;
		return true;
	}
	const char *const flaw = literal_span_value(text, 0, &file->fields[field]);

	return !flaw || fail_at(report, file->line, "%s %s", span_quote(text).text, flaw);
}

/* A name may hold blanks: so a tab parts the fields if there is one, and a lone point is a line. */
static bool
answer_names(struct query_file *file, struct input *in)
{
	const bool has_comments = !names_any(file->subject->record.names, is_plain_comment);
	struct rows rows = { in, .dialect.no_quotes = true };
	bool going = true;

	while (going && rows_next_line(&rows)) {
		if (has_comments && is_plain_comment(rows_line(&rows)))
			continue;
		file->line = rows.line;
		rows.dialect.separator =
			file->width == 1 || span_holds(rows_line(&rows), "\t") ? "\t" : " ";
		going = rows_split(&rows) &&
		        (rows.width == file->width ||
		         fail_at(file->out->report, file->line,
		                 "the line has %zu field%s; a query is %s, with a tab between if a "
		                 "name has a blank",
		                 rows.width, plural(rows.width), forms[file->question]));
		for (size_t i = 0; going && i < file->width; i++)
			going = take_field(file, i, rows_cell(&rows, i));
		going = going && answer(file);
		if (going)
			output_commit(file->out);
	}
	rows_free(&rows);
	return !file->out->report->failed;
}

bool
queries_answer(struct query_map *subject, enum question question, const struct numeral *steps,
               struct lexer *lexer, struct output *out)
{
	struct query_file file = { subject, question, steps, out,
		                   .width = question == ASK_ORBIT ? 1 : 2 };
	struct names *const names = subject->record.names;
	const struct wide *const weights = subject->weights.values.at;
	const uint64_t n = subject->map.n;

	layout_new(&file.layout, subject->map.next, NULL, n);
	if (weights)
		file.sums = walk_sum_prefixes(&file.layout, weights, n);
	input_meter(lexer_input(lexer));
	const bool going =
		names ? answer_names(&file, lexer_input(lexer)) : answer_numbers(&file, lexer);

	layout_free(&file.layout);
	memory_free(file.sums);
	return going &&
	       (file.line > 0 || fail(out->report, "the input is empty; it must hold queries"));
}
