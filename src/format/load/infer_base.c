#include "format/load/infer_base.h"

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

	for (const struct raw_record *raw = table->records; raw <= table_last(table); raw++) {
		found.zero |= raw->least == 0;
		found.full |= raw->kind == RAW_LIST && raw_size(raw) > 0 &&
		              raw->greatest >= raw_size(raw);
		found.greatest = max64(found.greatest, raw->greatest);
		if (raw->usual_base == NO_BASE)
			continue;
		found.agreed &= found.usual == NO_BASE || found.usual == raw->usual_base;
		found.usual = raw->usual_base;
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
		ambiguity_raise(&source->ambiguities, AMBIGUITY_BASE_OF_PADDED,
		                table->records[0].line);
	if (found.zero || found.full || table->label_count == 0 ||
	    (found.agreed && found.usual != NO_BASE))
		return true;
	report_error(table->report, table->records[0].line,
	             "no label shows whether the points start at 0 or at 1; say which with -i 0 or "
	             "-i 1");
	return ambiguities_advise(&source->ambiguities, table->report);
}

/* Rounding makes distinct labels equal, so a record that is a permutation was not rounded. */
static bool
check_rounding(const struct table *table, const struct raw_record *raw)
{
	bool whole = raw->rounded_line == 0 || raw->kind == RAW_CYCLES;

	if (!whole && !table_is_permutation(table, raw, 0, &whole))
		return false;
	return whole || fail_at(table->report, raw->rounded_line,
	                        "%" PRIu32 " is written with too few digits, so it may have been "
	                        "rounded; save the map as integers, as with '%%d'",
	                        raw->rounded);
}

/*
 * Successors may lie among the points that -n adds, once the base is known: from -i, or from the
 * points of pairs. An error silences the note on skipped lines, which may hold a missing number.
 */
static bool
check_range(const struct source *source, const struct raw_record *raw)
{
	const struct read_options *const options = source->options;
	const struct table *const table = source->table;
	const bool told = options->base != NO_BASE;
	const uint64_t base = table->base, stored = table_points(table, raw);
	const uint64_t reach =
		options->padded && (raw->kind == RAW_PAIRS || (told && raw->kind == RAW_LIST))
			? options->size
			: 0;
	const uint64_t n = min64(max64(stored, reach), MAP_MOST);

	if (raw->least < base)
		return fail_at(table->report, raw->least_line,
		               "0 is not a point, since -i 1 starts them at 1");
	if (stored > MAP_MOST && raw->kind != RAW_CYCLES)
		return fail_at(table->report, raw->line, "the record has more than 2^32 points");
	if (raw_size(raw) == 0 || raw->greatest < n + base)
		return true;
	const bool skipped = raw->kind == RAW_LIST &&
	                     raw->greatest < raw_size(raw) + base + source->headings.count;

	report_error(table->report, raw->greatest_line,
	             "%" PRIu64 " is not one of the record's %" PRIu64 " point%s, %" PRIu64
	             " to %" PRIu64 "%s%s",
	             raw->greatest, n, plural(n), base, n - 1 + base,
	             !told && base == 0 ? " (counted from 0)" : "",
	             skipped ? "; was a number in the words above, which were skipped as a heading?"
	                     : "");
	return ambiguities_advise(&source->ambiguities, table->report);
}

bool
infer_base(struct source *source)
{
	const struct read_options *const options = source->options;
	struct table *const table = source->table;
	const bool told = options->base != NO_BASE;

	if (table->record_count == 0)
		return fail(table->report, "the input is empty");
	for (const struct raw_record *raw = table->records; raw <= table_last(table); raw++)
		if (!check_rounding(table, raw))
			return false;
	if (told)
		table->base = (unsigned)options->base;
	else if (!find_base(source))
		return false;
	for (const struct raw_record *raw = table->records; raw <= table_last(table); raw++)
		if (!check_range(source, raw))
			return false;
	ambiguities_note(&source->ambiguities,
	                 (struct certainty){ .everything = told && options->format,
	                                     .base = told || table->base == 0,
	                                     .labels = !options->needs.positional },
	                 table->report);
	return true;
}
