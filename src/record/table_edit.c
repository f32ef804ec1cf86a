/* What a reader needs in order to choose between readings of labels that it has loaded. */
#include "base/bits.h"
#include "base/memory.h"
#include "record/table.h"

/* The parts share their extremes, which is harmless: they have one base and one size. */
bool
table_split(struct table *table, uint64_t count)
{
	struct draft part = *table_last(table);
	const uint64_t size = draft_size(&part) / count;
	struct draft *const drafts = memory_grow(table->drafts, table->draft_count - 1 + count,
	                                         sizeof *drafts, table->report);

	if (!drafts)
		return false;
	table->drafts = drafts;
	table->draft_count--;
	for (uint64_t i = 0; i < count; i++, part.begin += size) {
		part.end = part.begin + size;
		drafts[table->draft_count++] = part;
	}
	return true;
}

static void
take_extremes(struct draft *draft, const struct draft *later)
{
	if (later->least < draft->least) {
		draft->least = later->least;
		draft->least_line = later->least_line;
	}
	if (later->greatest > draft->greatest) {
		draft->greatest = later->greatest;
		draft->greatest_line = later->greatest_line;
	}
}

void
table_join(struct table *table, uint64_t first)
{
	struct draft *const whole = &table->drafts[first];

	for (const struct draft *part = whole + 1; part <= table_last(table); part++) {
		take_extremes(whole, part);
		whole->kind = part->kind;
		whole->end = part->end;
		if (whole->rounded_line == 0) {
			whole->rounded_line = part->rounded_line;
			whole->rounded = part->rounded;
		}
	}
	table->draft_count = first + 1;
}

void
table_drop_first(struct table *table)
{
	memmove(table->drafts, table->drafts + 1,
	        (size_t)--table->draft_count * sizeof *table->drafts);
}

/*
 * The extremes are found anew from the labels that stay, with two exceptions. A label of 2^32 or
 * more is not held whole, so only the old extremes know of it. And if the greatest is unchanged,
 * its old line is better than one counted in rows, which overlooks blank lines and comments.
 */
void
table_drop_column(struct table *table, uint64_t width)
{
	struct draft *const draft = table_last(table);
	const struct draft old = *draft;
	const uint64_t size = draft_size(draft);

	draft->end = draft->begin;
	draft->least = UINT64_MAX;
	draft->greatest = 0;
	for (uint64_t i = 0; i < size; i++) {
		const uint32_t label = table->labels[draft->begin + i];
		const uint64_t line = draft->line + i / width;

		if (i % width == 0)
			continue;
		table->labels[draft->end++] = label;
		take_extremes(draft, &(struct draft){ .least = label,
		                                      .least_line = line,
		                                      .greatest = label,
		                                      .greatest_line = line });
	}
	table->label_count = draft->end;
	if (old.greatest > UINT32_MAX) {
		*draft = old;
		draft->end = table->label_count;
	} else if (draft->greatest == old.greatest) {
		draft->greatest_line = old.greatest_line;
	}
}

bool
table_counts_up(const struct table *table, const struct draft *draft, uint64_t step)
{
	const uint32_t *const labels = table->labels + draft->begin;

	for (uint64_t i = 0; i * step < draft_size(draft); i++)
		if (labels[0] > 1 || labels[i * step] != (uint32_t)(labels[0] + i))
			return false;
	return true;
}

bool
table_is_permutation(const struct table *table, const struct draft *draft, uint64_t skip,
                     bool *holds)
{
	const uint64_t step = draft->kind == DRAFT_PAIRS ? 2 : 1;
	const uint64_t n = draft_size(draft) / step - skip;
	uint64_t i = draft->begin + step * (skip + 1) - 1;

	*holds = draft->least <= 1 && draft->greatest <= n + skip;
	if (!*holds)
		return true;
	uint64_t *const seen = bits_new(n + skip + 1, table->report);

	if (!seen)
		return false;
	for (; i < draft->end && !bits_has(seen, table->labels[i]); i += step)
		bits_add(seen, table->labels[i]);
	*holds =
		i >= draft->end && bits_next(seen, n + skip + 1, n + !bits_has(seen, 0)) > n + skip;
	memory_free(seen);
	return true;
}

/* Marks a record's points, and stops at one that is marked already. */
static bool
marks_all(const struct table *table, const struct draft *draft, uint64_t *seen)
{
	for (uint64_t i = draft->begin, opening = i; i < draft->end; i++) {
		const uint32_t label = table->labels[i];

		if (draft->kind == DRAFT_CYCLES && i > opening && label == table->labels[opening])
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

	for (uint64_t i = first; i < table->draft_count; i++)
		greatest = max64(greatest, table->drafts[i].greatest);
	uint64_t *const seen =
		memory_get_sparse(bits_words(greatest + 1), sizeof *seen, table->report);

	*holds = seen != NULL;
	for (uint64_t i = first; *holds && i < table->draft_count; i++)
		*holds = marks_all(table, &table->drafts[i], seen);
	memory_free(seen);
	return seen != NULL;
}
