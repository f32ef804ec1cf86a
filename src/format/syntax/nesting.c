#include "format/syntax/values.h"

/* Lists whose labels exceed their count by this factor are not tested for being cycles. */
enum { SPARSEST = 1 << 16 };

/* Whether the items are two labels each, with the first counting up through all the points. */
static bool
are_pairs(const struct pending *pending, uint64_t first)
{
	const uint64_t count = pending->record_count - first;

	for (uint64_t i = 0; i < count; i++) {
		const struct raw_record *const item = &pending->records[first + i];

		if (raw_size(item) != (item->kind == RAW_CYCLES ? 3 : 2))
			return false;
		const uint64_t base = pending->labels[pending->records[first].begin];

		if (base > 1 || pending->labels[item->begin] != base + i || item->least < base ||
		    item->greatest >= base + count)
			return false;
	}
	return count > 2;
}

/*
 * Two items that share a point are not the cycles of one map, nor a column if they are longer than
 * one. They are not pairs either, unless both have two labels and the first labels count up.
 */
bool
nesting_is_records(const struct source *source, const struct nesting *nesting)
{
	const struct pending *const pending = source->pending;

	if (source->handed > nesting->first)
		return true;
	if (source_count(source) - nesting->first < 2 ||
	    (!source->options->format &&
	     pending_may_be_matrix(pending, nesting->first - source->handed)))
		return false;
	const struct raw_record *const last = pending_last(pending), *const before = last - 1;

	if (last->kind != RAW_LIST || before->kind != RAW_LIST || raw_size(last) < 2 ||
	    raw_size(before) < 2 || last->least != before->least)
		return false;
	return raw_size(last) > 2 ||
	       pending->labels[last->begin] != pending->labels[before->begin] + 1;
}

void
nesting_finish(struct source *source, struct nesting nesting, bool guessed, uint64_t tuples)
{
	struct pending *const pending = source->pending;
	const uint64_t count = source_count(source) - nesting.first;
	bool lists = true, singles = true, varied = false, small = true;

	if (count == 0 || source->handed > nesting.first)
		return;
	nesting.first -= source->handed;
	const struct raw_record *const first = &pending->records[nesting.first];

	for (const struct raw_record *item = first; item <= pending_last(pending); item++) {
		lists &= item->kind == RAW_LIST && raw_size(item) > 0;
		small &= item->greatest / SPARSEST < pending->label_count;
		singles &= raw_size(item) == 1;
		varied |= item->greatest != first->greatest;
	}
	if (!source->options->format && pending_is_matrix(pending, nesting.first))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_MATRIX, first->line);
	if (lists && singles && (varied || pending->has_negative))
		pending_join(pending, nesting.first);
	if (guessed && (lists || !nesting.spaced) && are_pairs(pending, nesting.first))
		ambiguity_raise(&source->ambiguities, AMBIGUITY_ITEMS_AS_PAIRS, first->line);
	const bool ambiguous =
		guessed && (lists ? small && !singles &&
	                                    (count > 1 ||
	                                     !pending_is_own_cycle(pending, first, raw_size(first)))
	                          : count > 1 && tuples == count && !nesting.spaced);

	if (ambiguous && pending_is_disjoint(pending, nesting.first))
		ambiguity_raise(&source->ambiguities,
		                lists ? AMBIGUITY_LISTS_AS_CYCLES : AMBIGUITY_TUPLES_AS_CYCLES,
		                first->line);
}
