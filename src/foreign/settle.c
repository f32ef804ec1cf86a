#include "foreign/settle.h"

#include <inttypes.h>

#include "base/machine.h"

/* What the records say about the base. */
struct evidence {
	bool zero;   /* a label is 0 */
	bool full;   /* a list of n successors holds n, or more */
	int usual;   /* the usual base of their formats, if any has one */
	bool agreed; /* no two differ in that */
	uint64_t greatest;
};

static struct evidence
gather(const struct table *table)
{
	struct evidence found = { .usual = NO_BASE, .agreed = true };

	for (const struct draft *draft = table->drafts; draft <= table_last(table); draft++) {
		found.zero |= draft->least == 0;
		found.full |= draft->kind == DRAFT_LIST && draft_size(draft) > 0 &&
		              draft->greatest >= draft_size(draft);
		found.greatest = max64(found.greatest, draft->greatest);
		if (draft->usual_base == NO_BASE)
			continue;
		found.agreed &= found.usual == NO_BASE || found.usual == draft->usual_base;
		found.usual = draft->usual_base;
	}
	return found;
}

static bool
find_base(struct source *source)
{
	const struct read_options *const options = source->options;
	struct table *const table = source->table;
	const struct evidence found = gather(table);

	table->base = !found.zero && (found.full || found.usual == 1);
	if (found.full && found.usual == 0 && options->padded && found.greatest < options->size)
		doubt_raise(&source->doubts, DOUBT_BASE_OF_PADDED, table->drafts[0].line);
	return found.zero || found.full || table->label_count == 0 ||
	       (found.agreed && found.usual != NO_BASE) ||
	       fail_at(table->report, table->drafts[0].line,
	               "no label shows whether the points start at 0 or at 1; say which with -i 0 "
	               "or -i 1%s",
	               doubts_hint(&source->doubts));
}

/* Rounding makes points collide, so a record that is still a permutation has lost nothing. */
static bool
check_rounding(const struct table *table, const struct draft *draft)
{
	bool whole = draft->rounded_line == 0 || draft->kind == DRAFT_CYCLES;

	if (!whole && !table_is_permutation(table, draft, 0, &whole))
		return false;
	return whole || fail_at(table->report, draft->rounded_line,
	                        "%" PRIu32 " is written with too few digits, so it may have been "
	                        "rounded; save the map as integers, as with '%%d'",
	                        draft->rounded);
}

/*
 * What an error for a label out of range should end in. An error silences the note about skipped
 * headings, so if those lines could hold the missing successors, the hint says so.
 */
static const char *
range_hint(const struct source *source, const struct draft *draft)
{
	if (!*doubts_hint(&source->doubts) && draft->kind == DRAFT_LIST &&
	    draft->greatest < draft_size(draft) + source->table->base + source->headings)
		return "; was a number in the words above, which were skipped as a heading?";
	return doubts_hint(&source->doubts);
}

/* Once -i has fixed the base, a list's successors may lie among the points that -n adds. */
static bool
check_range(const struct source *source, const struct draft *draft)
{
	const struct read_options *const options = source->options;
	const struct table *const table = source->table;
	const bool told = options->base != NO_BASE;
	const uint64_t base = table->base, stored = table_points(table, draft);
	const uint64_t reach =
		told && options->padded && draft->kind == DRAFT_LIST ? options->size : 0;
	const uint64_t n = min64(max64(stored, reach), MAP_MOST);

	if (draft->least < base)
		return fail_at(table->report, draft->least_line,
		               "0 is not a point, since -i 1 starts them at 1");
	if (stored > MAP_MOST && draft->kind != DRAFT_CYCLES)
		return fail_at(table->report, draft->line, "the record has more than 2^32 points");
	return draft_size(draft) == 0 || draft->greatest < n + base ||
	       fail_at(table->report, draft->greatest_line,
	               "%" PRIu64 " is not one of the record's %" PRIu64 " point%s, %" PRIu64
	               " to %" PRIu64 "%s%s",
	               draft->greatest, n, plural(n), base, n - 1 + base,
	               !told && base == 0 ? " (counted from 0)" : "", range_hint(source, draft));
}

bool
settle(struct source *source)
{
	const struct read_options *const options = source->options;
	struct table *const table = source->table;
	const bool told = options->base != NO_BASE;

	if (table->draft_count == 0)
		return fail(table->report, "the input is empty");
	for (const struct draft *draft = table->drafts; draft <= table_last(table); draft++)
		if (!check_rounding(table, draft))
			return false;
	if (told)
		table->base = (unsigned)options->base;
	else if (!find_base(source))
		return false;
	for (const struct draft *draft = table->drafts; draft <= table_last(table); draft++)
		if (!check_range(source, draft))
			return false;
	doubts_note(&source->doubts,
	            (struct certainty){ .everything = told && options->format,
	                                .base = told || table->base == 0,
	                                .labels = !options->positional },
	            table->report);
	return true;
}
