/* What a reader needs in order to choose between readings of labels that it has loaded. */
#include "base/bits.h"
#include "base/memory.h"
#include "format/load/table.h"

/* Each part keeps the least and greatest label of the whole: all have one base and one size. */
bool
table_split(struct table *table, uint64_t count)
{
	struct raw_record part = *table_last(table);
	const uint64_t size = raw_size(&part) / count;
	struct raw_record *const records = memory_grow(
		table->records, table->record_count - 1 + count, sizeof *records, table->report);

	if (!records)
		return false;
	table->records = records;
	table->record_count--;
	for (uint64_t i = 0; i < count; i++, part.begin += size) {
		part.end = part.begin + size;
		records[table->record_count++] = part;
	}
	return true;
}

static void
take_extremes(struct raw_record *raw, const struct raw_record *later)
{
	if (later->least < raw->least) {
		raw->least = later->least;
		raw->least_line = later->least_line;
	}
	if (later->greatest > raw->greatest) {
		raw->greatest = later->greatest;
		raw->greatest_line = later->greatest_line;
	}
}

void
table_join(struct table *table, uint64_t first)
{
	struct raw_record *const whole = &table->records[first];

	for (const struct raw_record *part = whole + 1; part <= table_last(table); part++) {
		take_extremes(whole, part);
		whole->kind = part->kind;
		whole->end = part->end;
		if (whole->rounded_line == 0) {
			whole->rounded_line = part->rounded_line;
			whole->rounded = part->rounded;
		}
	}
	table->record_count = first + 1;
}

void
table_drop_first(struct table *table)
{
	memmove(table->records, table->records + 1,
	        (size_t)--table->record_count * sizeof *table->records);
}

/* Pairs name every point. So if no label is 0, the points start at 1. */
void
table_take_pairs(struct table *table)
{
	table_last(table)->kind = RAW_PAIRS;
	table_last(table)->usual_base = 1;
}

/*
 * The extremes are found anew from the labels that stay, with two exceptions. A label of 2^32 or
 * more is not held whole, so only the old extremes know of it. And if the greatest is unchanged,
 * its old line is better than one counted in rows, which overlooks blank lines and comments.
 */
void
table_drop_column(struct table *table, uint64_t width)
{
	struct raw_record *const raw = table_last(table);
	const struct raw_record old = *raw;
	const uint64_t size = raw_size(raw);

	raw->end = raw->begin;
	raw->least = UINT64_MAX;
	raw->greatest = 0;
	for (uint64_t i = 0; i < size; i++) {
		const uint32_t label = table->labels[raw->begin + i];
		const uint64_t line = raw->line + i / width;

		if (i % width == 0)
			continue;
		table->labels[raw->end++] = label;
		if (label == TABLE_NEGATIVE && table->has_negative)
			continue;
		take_extremes(raw, &(struct raw_record){ .least = label,
		                                         .least_line = line,
		                                         .greatest = label,
		                                         .greatest_line = line });
	}
	table->label_count = raw->end;
	if (old.greatest > UINT32_MAX) {
		*raw = old;
		raw->end = table->label_count;
	} else if (raw->greatest == old.greatest) {
		raw->greatest_line = old.greatest_line;
	}
}

bool
table_counts_up(const struct table *table, const struct raw_record *raw, uint64_t step)
{
	const uint32_t *const labels = table->labels + raw->begin;

	for (uint64_t i = 0; i * step < raw_size(raw); i++)
		if (labels[0] > 1 || labels[i * step] != (uint32_t)(labels[0] + i))
			return false;
	return true;
}

bool
table_is_permutation(const struct table *table, const struct raw_record *raw, uint64_t skip,
                     bool *holds)
{
	const uint64_t step = raw->kind == RAW_PAIRS ? 2 : 1;
	const uint64_t n = raw_size(raw) / step - skip;
	uint64_t i = raw->begin + step * (skip + 1) - 1;

	*holds = raw->least <= 1 && raw->greatest <= n + skip;
	if (!*holds)
		return true;
	uint64_t *const seen = bits_new(n + skip + 1, table->report);

	if (!seen)
		return false;
	for (; i < raw->end && !bits_has(seen, table->labels[i]); i += step)
		bits_add(seen, table->labels[i]);
	*holds = i >= raw->end && bits_next(seen, n + skip + 1, n + !bits_has(seen, 0)) > n + skip;
	memory_free(seen);
	return true;
}

/* Marks a record's points, and stops at one that is marked already. */
static bool
marks_all(const struct table *table, const struct raw_record *raw, uint64_t *seen)
{
	for (uint64_t i = raw->begin, opening = i; i < raw->end; i++) {
		const uint32_t label = table->labels[i];

		if (raw->kind == RAW_CYCLES && i > opening && label == table->labels[opening])
			opening = i + 1;
		else if (bits_has(seen, label))
			return false;
		bits_add(seen, label);
	}
	return true;
}

bool
table_is_disjoint(const struct table *table, uint64_t first, bool *holds)
{
	uint64_t greatest = 0;

	for (uint64_t i = first; i < table->record_count; i++)
		greatest = max64(greatest, table->records[i].greatest);
	uint64_t *const seen =
		memory_get_sparse(bits_words(greatest + 1), sizeof *seen, table->report);

	*holds = seen != NULL;
	for (uint64_t i = first; *holds && i < table->record_count; i++)
		*holds = marks_all(table, &table->records[i], seen);
	memory_free(seen);
	return seen != NULL;
}
