#include "format/load/pending.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"

void
pending_free(struct pending *pending)
{
	memory_free(pending->labels);
	memory_free(pending->records);
	memory_free(pending->titles);
	memory_free(pending->jumps);
	*pending = (struct pending){ .report = pending->report,
		                     .cost = pending->cost,
		                     .base = pending->base };
}

void
pending_open(struct pending *pending, enum raw_kind kind, int usual_base, uint64_t line)
{
	memory_extend(&pending->records, pending->record_count + 1);
	pending->records[pending->record_count++] =
		(struct raw_record){ .kind = kind,
		                     .usual_base = usual_base,
		                     .begin = pending->label_count,
		                     .end = pending->label_count,
		                     .line = line,
		                     .least = UINT64_MAX };
}

void
pending_add_jump(struct pending *pending, struct row_jump jump)
{
	memory_extend(&pending->jumps, pending->jump_count + 1);
	pending->jumps[pending->jump_count++] = jump;
}

uint64_t
pending_row_line(const struct pending *pending, uint64_t row)
{
	struct row_jump last = { 0, pending->records[0].line };

	for (uint64_t i = 0; i < pending->jump_count && pending->jumps[i].row <= row; i++)
		last = pending->jumps[i];
	return last.line + row - last.row;
}

void
pending_title(struct pending *pending, const char *title)
{
	const uint64_t start = pending->titles_size + (pending->record_count - 1 - pending->titled);
	const size_t size = strlen(title) + 1;

	memory_extend(&pending->titles, start + size);
	memcpy(pending->titles + start, title, size);
	pending->titles_size = start + size;
	pending->titled = pending->record_count;
}

/* A record's labels may become its map in place, so the job may need only the larger of the two. */
void
pending_reserve(struct pending *pending, uint64_t count, uint64_t points)
{
	const uint64_t labels = count * sizeof *pending->labels;

	memory_expect(max64(labels, points * pending->cost.least),
	              labels + count / max64(points, 1) * sizeof *pending->records +
	                      points * max64(pending->cost.most, MAP_BYTES));
	memory_extend(&pending->labels, pending->label_count + count);
}

/* Where some labels come from. */
struct origin {
	const uint64_t *labels;
	const struct batch *batch; /* if they are part of one */
	uint64_t line;             /* otherwise */
};

static uint64_t
line_of(const struct origin *origin, uint64_t label)
{
	const uint64_t *at = origin->labels;

	if (!origin->batch)
		return origin->line;
	while (*at != label)
		at++;
	return batch_line(origin->batch, (size_t)(at - origin->batch->values));
}

/* The line of the least label is needed only if that is 0, for the error under -i 1. */
static bool
add(struct pending *pending, const struct origin *origin, size_t count)
{
	struct raw_record *const raw = pending_last(pending);
	uint64_t least = raw->least, greatest = raw->greatest;

	memory_extend(&pending->labels, pending->label_count + count);
	uint32_t *const labels = pending->labels + pending->label_count;

	for (size_t i = 0; i < count; i++) {
		const uint64_t label = origin->labels[i];

		labels[i] = (uint32_t)label;
		least = min64(least, label);
		greatest = max64(greatest, label);
	}
	raw->end = pending->label_count += count;
	if (least == 0 && raw->least > 0)
		raw->least_line = line_of(origin, least);
	if (greatest > raw->greatest)
		raw->greatest_line = line_of(origin, greatest);
	raw->least = least;
	raw->greatest = greatest;
	return greatest <= MAP_MOST || raw->kind == RAW_HEAD ||
	       fail_at(pending->report, raw->greatest_line,
	               "%" PRIu64 " is too large for a point; a map has at most 2^32", greatest);
}

bool
pending_add(struct pending *pending, const uint64_t *labels, size_t count, uint64_t line)
{
	return add(pending, &(struct origin){ .labels = labels, .line = line }, count);
}

void
pending_add_negative(struct pending *pending)
{
	memory_extend(&pending->labels, pending->label_count + 1);
	pending->labels[pending->label_count++] = PENDING_NEGATIVE;
	pending_last(pending)->end = pending->label_count;
	pending->has_negative = true;
}

bool
pending_add_batch(struct pending *pending, const struct batch *batch, size_t from, size_t to)
{
	struct raw_record *const raw = pending_last(pending);

	if (from == to)
		return true;
	if (batch->token && batch->token->text[0] == '-' && batch->token->value > 0) {
		pending_add_negative(pending);
		return true;
	}
	if (batch->token && raw->rounded_line == 0 &&
	    literal_may_be_rounded(batch->token->text, batch->token->value)) {
		raw->rounded_line = batch->token->line;
		raw->rounded = (uint32_t)batch->token->value;
	}
	return add(pending, &(struct origin){ .labels = batch->values + from, .batch = batch },
	           to - from);
}

bool
pending_add_numbers(struct pending *pending, struct lexer *lexer, enum setting setting)
{
	const struct batch *batch;

	do {
		batch = numbers_next(lexer, UINT64_MAX, setting);
		if (!batch || !pending_add_batch(pending, batch, 0, batch->count))
			return false;
	} while (batch->count > 0);
	return true;
}
