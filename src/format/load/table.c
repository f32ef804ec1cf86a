#include "format/load/table.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"

void
table_free(struct table *table)
{
	memory_free(table->labels);
	memory_free(table->records);
	memory_free(table->titles);
	memory_free(table->jumps);
	*table =
		(struct table){ .report = table->report, .cost = table->cost, .base = table->base };
}

void
table_open(struct table *table, enum raw_kind kind, int usual_base, uint64_t line)
{
	struct raw_record *const records =
		memory_grow(table->records, table->record_count + 1, sizeof *records);

	table->records = records;
	records[table->record_count++] = (struct raw_record){ .kind = kind,
		                                              .usual_base = usual_base,
		                                              .begin = table->label_count,
		                                              .end = table->label_count,
		                                              .line = line,
		                                              .least = UINT64_MAX };
}

void
table_add_jump(struct table *table, struct row_jump jump)
{
	memory_extend(&table->jumps, table->jump_count + 1);
	table->jumps[table->jump_count++] = jump;
}

uint64_t
table_row_line(const struct table *table, uint64_t row)
{
	struct row_jump last = { 0, table->records[0].line };

	for (uint64_t i = 0; i < table->jump_count && table->jumps[i].row <= row; i++)
		last = table->jumps[i];
	return last.line + row - last.row;
}

void
table_title(struct table *table, const char *title)
{
	const uint64_t start = table->titles_size + (table->record_count - 1 - table->titled);
	const size_t size = strlen(title) + 1;
	char *const titles = memory_grow(table->titles, start + size, 1);

	memcpy(titles + start, title, size);
	table->titles = titles;
	table->titles_size = start + size;
	table->titled = table->record_count;
}

static void
make_room(struct table *table, uint64_t count)
{
	uint32_t *const labels =
		memory_grow(table->labels, table->label_count + count, sizeof *labels);

	table->labels = labels;
}

/* A record's labels may become its map in place, so the job may need only the larger of the two. */
void
table_reserve(struct table *table, uint64_t count, uint64_t points)
{
	const uint64_t labels = count * sizeof *table->labels;

	memory_expect(max64(labels, points * table->cost.least),
	              labels + count / max64(points, 1) * sizeof *table->records +
	                      points * max64(table->cost.most, MAP_BYTES));
	make_room(table, count);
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
add(struct table *table, const struct origin *origin, size_t count)
{
	struct raw_record *const raw = table_last(table);
	uint64_t least = raw->least, greatest = raw->greatest;

	make_room(table, count);
	uint32_t *const labels = table->labels + table->label_count;

	for (size_t i = 0; i < count; i++) {
		const uint64_t label = origin->labels[i];

		labels[i] = (uint32_t)label;
		least = min64(least, label);
		greatest = max64(greatest, label);
	}
	raw->end = table->label_count += count;
	if (least == 0 && raw->least > 0)
		raw->least_line = line_of(origin, least);
	if (greatest > raw->greatest)
		raw->greatest_line = line_of(origin, greatest);
	raw->least = least;
	raw->greatest = greatest;
	return greatest <= MAP_MOST || raw->kind == RAW_HEAD ||
	       fail_at(table->report, raw->greatest_line,
	               "%" PRIu64 " is too large for a point; a map has at most 2^32", greatest);
}

bool
table_add(struct table *table, const uint64_t *labels, size_t count, uint64_t line)
{
	return add(table, &(struct origin){ .labels = labels, .line = line }, count);
}

void
table_add_negative(struct table *table)
{
	make_room(table, 1);
	table->labels[table->label_count++] = TABLE_NEGATIVE;
	table_last(table)->end = table->label_count;
	table->has_negative = true;
}

bool
table_add_batch(struct table *table, const struct batch *batch, size_t from, size_t to)
{
	struct raw_record *const raw = table_last(table);

	if (from == to)
		return true;
	if (batch->token && batch->token->text[0] == '-' && batch->token->value > 0) {
		table_add_negative(table);
		return true;
	}
	if (batch->token && raw->rounded_line == 0 &&
	    literal_may_be_rounded(batch->token->text, batch->token->value)) {
		raw->rounded_line = batch->token->line;
		raw->rounded = (uint32_t)batch->token->value;
	}
	return add(table, &(struct origin){ .labels = batch->values + from, .batch = batch },
	           to - from);
}

bool
table_add_numbers(struct table *table, struct lexer *lexer, enum setting setting)
{
	const struct batch *batch;

	do {
		batch = numbers_next(lexer, UINT64_MAX, setting);
		if (!batch || !table_add_batch(table, batch, 0, batch->count))
			return false;
	} while (batch->count > 0);
	return true;
}
