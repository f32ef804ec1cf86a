#include "foreign/nesting.h"

/* [1,0] and [2,3,1] are the same map whether they list successors or a cycle. */
static bool
is_own_cycle(const struct table *table, const struct draft *list)
{
	const uint32_t *const labels = table->labels + list->begin;
	const uint64_t n = draft_size(list);

	if (list->least > 1 || list->greatest - list->least + 1 != n)
		return false;
	for (uint64_t i = 0; i < n; i++)
		if (labels[(uint32_t)(labels[i] - list->least)] != labels[(i + 1) % n])
			return false;
	return true;
}

bool
nesting_finish(struct source *source, struct nesting nesting, bool guessed, uint64_t tuples)
{
	struct table *const table = source->table;
	const uint64_t count = table->draft_count - nesting.first;
	bool lists = true, singles = true, varied = false;

	if (count == 0)
		return true;
	const struct draft *const first = &table->drafts[nesting.first];

	for (const struct draft *item = first; item <= table_last(table); item++) {
		lists &= item->kind == DRAFT_LIST && draft_size(item) > 0;
		singles &= draft_size(item) == 1;
		varied |= item->greatest != first->greatest;
	}
	if (lists && singles && varied)
		table_join(table, nesting.first);
	bool doubted = guessed && (lists ? !singles && (count > 1 || !is_own_cycle(table, first))
	                                 : count > 1 && tuples == count && !nesting.spaced);

	if (doubted && !table_is_disjoint(table, nesting.first, &doubted))
		return false;
	if (doubted)
		doubt_raise(&source->doubts, lists ? DOUBT_LISTS_AS_CYCLES : DOUBT_TUPLES_AS_CYCLES,
		            first->line);
	return true;
}
