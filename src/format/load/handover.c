#include "format/load/handover.h"

#include <inttypes.h>

#include "base/machine.h"

/* A first record that is no map waits for up to so many labels, in case -f flat reads them. */
enum { FLAT_TRIAL_MOST = 1 << 20 };

/* What the records say about the base. */
struct evidence {
	bool zero;   /* a label is 0 */
	bool full;   /* a list of n successors holds n, or more */
	int usual;   /* the usual base of their formats, if any has one */
	bool agreed; /* no two differ in that */
	uint64_t greatest;
};

static bool
is_full(const struct raw_record *raw)
{
	return raw->kind == RAW_LIST && raw_size(raw) > 0 && raw->greatest >= raw_size(raw);
}

static struct evidence
gather(const struct pending *pending)
{
	struct evidence found = { .usual = NO_BASE, .agreed = true };

	for (const struct raw_record *raw = pending->records; raw <= pending_last(pending); raw++) {
		found.zero |= raw->least == 0;
		found.full |= is_full(raw);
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
	struct pending *const pending = source->pending;

	source->base_known = true;
	if (options->base != NO_BASE) {
		pending->base = (unsigned)options->base;
		return true;
	}
	struct evidence found = gather(pending);

	if (source_has(source, BARE_HEX)) {
		found.usual = 0;
		found.agreed = true;
	}
	pending->base = !found.zero && (found.full || found.usual == 1);
	if (found.full && found.usual == 0 && options->padded && found.greatest < options->size)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_BASE_OF_PADDED,
		                pending->records[0].line);
	if (found.zero || found.full || pending->label_count == 0 ||
	    (found.agreed && found.usual != NO_BASE))
		return true;
	report_error(pending->report, pending->records[0].line,
	             "no label shows whether the points start at 0 or at 1; say which with -i 0 or "
	             "-i 1");
	return ambiguities_advise(&source->ambiguities, pending->report);
}

/* Rounding makes distinct labels equal, so a record that is a permutation was not rounded. */
static bool
check_rounding(const struct pending *pending, const struct raw_record *raw)
{
	return raw->rounded_line == 0 || raw->kind == RAW_CYCLES ||
	       pending_is_permutation(pending, raw, 0) ||
	       fail_at(pending->report, raw->rounded_line,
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
	const struct pending *const pending = source->pending;
	const bool told = options->base != NO_BASE;
	const uint64_t base = pending->base, stored = pending_points(pending, raw);
	const uint64_t reach =
		options->padded && (raw->kind == RAW_PAIRS || (told && raw->kind == RAW_LIST))
			? options->size
			: 0;
	const uint64_t n = min64(max64(stored, reach), MAP_MOST);

	if (raw->least < base)
		return fail_at(pending->report, raw->least_line,
		               "0 is not a point, since %s starts them at 1",
		               told ? "-i 1" : "an earlier record");
	if (stored > MAP_MOST && raw->kind != RAW_CYCLES)
		return fail_at(pending->report, raw->line, "the record has more than 2^32 points");
	if (raw_size(raw) == 0 || raw->greatest < n + base)
		return true;
	const bool skipped = raw->kind == RAW_LIST &&
	                     raw->greatest < raw_size(raw) + base + source->headings.count;

	report_error(pending->report, raw->greatest_line,
	             "%" PRIu64 " is not one of the record's %" PRIu64 " point%s, %" PRIu64
	             " to %" PRIu64 "%s%s",
	             raw->greatest, n, plural(n), base, n - 1 + base,
	             !told && base == 0 ? " (counted from 0)" : "",
	             skipped ? "; was a number in the words above, which were skipped as a heading?"
	                     : "");
	return ambiguities_advise(&source->ambiguities, pending->report);
}

/* Whether -f flat would make a map of the pending labels. */
static bool
is_flat_map(const struct source *source)
{
	const struct pending *const pending = source->pending;
	uint64_t count = 0, least = 1, greatest = 0;

	if (!source->may_be_flat || source->handed > 0 || pending->record_count < 2 ||
	    source_has(source, BARE_HEX | NEGATIVE_ROOTS))
		return false;
	for (const struct raw_record *raw = pending->records; raw <= pending_last(pending); raw++) {
		count += raw_size(raw) - (raw->kind == RAW_CYCLES && raw_size(raw) > 0);
		least = min64(least, raw->least);
		greatest = max64(greatest, raw->greatest);
	}
	return greatest < count + least;
}

static bool
check_record(const struct source *source, uint64_t index)
{
	const struct raw_record *const raw = &source->pending->records[index];

	return check_rounding(source->pending, raw) && check_range(source, raw);
}

/* The records are freed as the last is built, so nothing is asked of them after that. */
static bool
hand_over(struct source *source)
{
	const uint64_t count = source->pending->record_count;

	source->last_handed = pending_last(source->pending)->kind;
	for (uint64_t i = 0; i < count; i++, source->handed++)
		if (!check_record(source, i) || !source->take(source, i))
			return false;
	return true;
}

static bool
shows_base(struct source *source)
{
	const struct pending *const pending = source->pending;

	for (; source->examined < pending->record_count; source->examined++) {
		const struct raw_record *const raw = &pending->records[source->examined];

		if (raw->least == 0 || is_full(raw))
			return true;
	}
	return false;
}

static bool
waits_for_flat_trial(const struct source *source)
{
	const struct pending *const pending = source->pending;
	const struct raw_record *const first = pending->records;

	return source->may_be_flat && source->handed == 0 && !source->options->padded &&
	       pending->label_count < FLAT_TRIAL_MOST && first->kind == RAW_LIST &&
	       first->greatest >= raw_size(first) + (first->least > 0);
}

/* A format with a finish() changes its lists once all are read. */
bool
handover_offer(struct source *source)
{
	const struct read_options *const options = source->options;

	if (source->pending->record_count == 0 || (options->format && options->format->finish) ||
	    waits_for_flat_trial(source))
		return true;
	if (!source->base_known && options->base == NO_BASE && !shows_base(source))
		return true;
	return handover_finish(source);
}

bool
handover_finish(struct source *source)
{
	if (source->pending->record_count == 0)
		return source->handed > 0 || fail(source->pending->report, "the input is empty");
	source->ambiguities.flat = is_flat_map(source);
	if (source->base_known)
		return hand_over(source);
	if (!check_rounding(source->pending, source->pending->records) || !find_base(source))
		return false;
	/* A bad record may be what showed the base, and then no answer can be trusted. */
	for (uint64_t i = 0; source->options->base == NO_BASE && i < source->pending->record_count;
	     i++)
		if (!check_record(source, i))
			return false;
	return hand_over(source);
}
