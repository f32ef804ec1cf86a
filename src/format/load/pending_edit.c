/* What a reader needs in order to choose between readings of labels that it has loaded. */
#include "base/bits.h"
#include "base/machine.h"
#include "base/memory.h"
#include "format/load/pending.h"

/* Each part keeps the least and greatest label of the whole: all have one base and one size. */
void
pending_split(struct pending *pending, uint64_t count)
{
	struct raw_record part = *pending_last(pending);
	const uint64_t size = raw_size(&part) / count;

	memory_extend(&pending->records, pending->record_count - 1 + count);
	pending->record_count--;
	for (uint64_t i = 0; i < count; i++, part.begin += size) {
		part.end = part.begin + size;
		pending->records[pending->record_count++] = part;
	}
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
pending_join(struct pending *pending, uint64_t first)
{
	struct raw_record *const whole = &pending->records[first];

	for (const struct raw_record *part = whole + 1; part <= pending_last(pending); part++) {
		take_extremes(whole, part);
		whole->kind = part->kind;
		whole->end = part->end;
		if (whole->rounded_line == 0) {
			whole->rounded_line = part->rounded_line;
			whole->rounded = part->rounded;
		}
	}
	pending->record_count = first + 1;
}

void
pending_drop_first(struct pending *pending)
{
	memmove(pending->records, pending->records + 1,
	        (size_t)--pending->record_count * sizeof *pending->records);
}

/* Pairs name every point. So if no label is 0, the points start at 1. */
void
pending_take_pairs(struct pending *pending, bool reversed)
{
	for (uint64_t i = pending_last(pending)->begin; reversed && i < pending->label_count;
	     i += 2) {
		const uint32_t successor = pending->labels[i];

		pending->labels[i] = pending->labels[i + 1];
		pending->labels[i + 1] = successor;
	}
	pending_last(pending)->kind = RAW_PAIRS;
	pending_last(pending)->usual_base = 1;
	pending_last(pending)->in_rows = true;
}

/*
 * Finds a record's least and greatest label anew, and sets `at` to their offsets in it. A label of
 * 2^32 or more is not held whole, so a record that has one keeps what it knew: false.
 */
static bool
find_extremes(const struct pending *pending, struct raw_record *raw, uint64_t at[2])
{
	if (raw->greatest > UINT32_MAX)
		return false;
	const uint32_t *const labels = pending->labels + raw->begin;
	uint64_t least = UINT64_MAX, greatest = 0;

	for (uint64_t i = 0, size = raw_size(raw); i < size; i++) {
		if (labels[i] < least)
			least = labels[at[0] = i];
		if (labels[i] > greatest &&
		    !(labels[i] == PENDING_NEGATIVE && pending->has_negative))
			greatest = labels[at[1] = i];
	}
	raw->least = least;
	raw->greatest = greatest;
	return true;
}

void
pending_add_part(struct pending *pending, const struct raw_record *whole, uint64_t begin,
                 uint64_t size)
{
	uint64_t at[2] = { 0 };

	pending_open(pending, whole->kind, whole->usual_base, whole->line);
	struct raw_record *const part = pending_last(pending);

	*part = *whole;
	part->begin = begin;
	part->end = begin + size;
	if (size < raw_size(whole) && find_extremes(pending, part, at) &&
	    part->greatest < whole->greatest)
		part->greatest_line = 0;
}

void
pending_drop_column(struct pending *pending, uint64_t skip, uint64_t width)
{
	struct raw_record *const raw = pending_last(pending);
	uint64_t at[2] = { 0 }, end = raw->begin;

	for (uint64_t row = raw->begin + skip; row < raw->end; row += width)
		for (uint64_t i = row + 1; i < row + width; i++)
			pending->labels[end++] = pending->labels[i];
	pending->label_count = raw->end = end;
	if (!find_extremes(pending, raw, at))
		return;
	raw->least_line = pending_row_line(pending, (skip > 0) + at[0] / (width - 1));
	raw->greatest_line = pending_row_line(pending, (skip > 0) + at[1] / (width - 1));
}

bool
pending_counts_up(const struct pending *pending, const struct raw_record *raw, uint64_t step,
                  uint64_t rise)
{
	const uint32_t *const labels = pending->labels + raw->begin;

	for (uint64_t i = 0; i * step < raw_size(raw); i++)
		if (labels[0] > 1 || labels[i * step] != (uint32_t)(labels[0] + i * rise))
			return false;
	return true;
}

bool
pending_is_own_cycle(const struct pending *pending, const struct raw_record *raw, uint64_t n)
{
	const uint32_t *const labels = pending->labels + raw->begin;

	if (raw->least > 1 || raw->greatest - raw->least + 1 != n)
		return false;
	for (uint64_t i = 0; i < n; i++)
		if (labels[(uint32_t)(labels[i] - raw->least)] != labels[(i + 1) % n])
			return false;
	return true;
}

bool
pending_is_permutation(const struct pending *pending, const struct raw_record *raw, uint64_t skip)
{
	const uint64_t step = raw->kind == RAW_PAIRS ? 2 : 1;
	const uint64_t n = raw_size(raw) / step - skip;
	uint64_t i = raw->begin + step * (skip + 1) - 1;

	if (raw->least > 1 || raw->greatest > n + skip)
		return false;
	uint64_t *const seen = bits_new(n + skip + 1);

	for (; i < raw->end && !bits_has(seen, pending->labels[i]); i += step)
		bits_add(seen, pending->labels[i]);
	const bool holds =
		i >= raw->end && bits_next(seen, n + skip + 1, n + !bits_has(seen, 0)) > n + skip;

	memory_free(seen);
	return holds;
}

/* Marks a record's points, and stops at one that is marked already. */
static bool
marks_all(const struct pending *pending, const struct raw_record *raw, uint64_t *seen)
{
	for (uint64_t i = raw->begin, opening = i; i < raw->end; i++) {
		const uint32_t label = pending->labels[i];

		if (raw->kind == RAW_CYCLES && i > opening && label == pending->labels[opening])
			opening = i + 1;
		else if (bits_has(seen, label))
			return false;
		bits_add(seen, label);
	}
	return true;
}

bool
pending_is_disjoint(const struct pending *pending, uint64_t first)
{
	uint64_t greatest = 0;

	for (uint64_t i = first; i < pending->record_count; i++)
		greatest = max64(greatest, pending->records[i].greatest);
	uint64_t *const seen = memory_get_sparse(bits_words(greatest + 1), sizeof *seen);
	bool holds = true;

	for (uint64_t i = first; holds && i < pending->record_count; i++)
		holds = marks_all(pending, &pending->records[i], seen);
	memory_free(seen);
	return holds;
}

/* The column of the 1 in a list that has 0 in all others, and has 3 or more; or else UINT64_MAX. */
static uint64_t
column_of_one(const struct pending *pending, const struct raw_record *raw)
{
	uint64_t ones = 0, column = 0;

	if (raw->kind != RAW_LIST || raw_size(raw) < 3 || raw->greatest != 1)
		return UINT64_MAX;
	for (uint64_t i = 0; i < raw_size(raw); i++) {
		ones += pending->labels[raw->begin + i] != 0;
		column = pending->labels[raw->begin + i] != 0 ? i : column;
	}
	return ones == 1 ? column : UINT64_MAX;
}

bool
pending_may_be_matrix(const struct pending *pending, uint64_t first)
{
	const struct raw_record *const last = pending_last(pending);

	return pending->record_count - first <= raw_size(last) &&
	       column_of_one(pending, last) != UINT64_MAX &&
	       column_of_one(pending, &pending->records[first]) != UINT64_MAX;
}

bool
pending_is_matrix(const struct pending *pending, uint64_t first)
{
	const uint64_t n = pending->record_count - first;
	uint64_t *const columns = bits_new(n);

	for (const struct raw_record *raw = &pending->records[first]; raw <= pending_last(pending);
	     raw++)
		if (raw_size(raw) == n && column_of_one(pending, raw) != UINT64_MAX)
			bits_add(columns, column_of_one(pending, raw));
	const bool full = bits_count(columns, n) == n;

	memory_free(columns);
	return full;
}
