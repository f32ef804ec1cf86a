/* A forest as a list or .npy of parents, in which any value below the base marks a root. */
#include "base/machine.h"
#include "format/foreign/formats.h"
#include "format/syntax/grid.h"
#include "format/syntax/notation.h"

static bool
load(struct source *source)
{
	struct grid grid;

	if (notation_starts(source->lexer))
		return notation_load(source, READ_LISTS);
	if (!grid_read_list(&grid, source))
		return false;
	if (grid.rows > 1 && grid.count > grid.rows)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_ROWS_AS_PARENTS, grid.line);
	return true;
}

static unsigned
base_of(const struct source *source)
{
	const struct pending *const pending = source->pending;
	bool one = !pending->has_negative;

	for (uint64_t i = 0; i < pending->record_count; i++)
		one |= pending->records[i].greatest == max64(raw_size(&pending->records[i]), 1);
	return source->options->base == NO_BASE ? one : (unsigned)source->options->base;
}

/* Makes each root its own successor, and leaves the base for handover.c to find. */
static bool
finish(struct source *source)
{
	struct pending *const pending = source->pending;
	const unsigned base = base_of(source);
	bool zero = false, own_parent = false;

	for (uint64_t i = 0; i < pending->record_count; i++) {
		struct raw_record *const raw = &pending->records[i];

		if (raw->greatest >= PENDING_NEGATIVE)
			return fail_at(pending->report, raw->greatest_line,
			               "a parent must be below 2^32 - 1; mark a root with -1");
		for (uint64_t x = raw->begin; x < raw->end; x++) {
			zero |= pending->labels[x] == 0;
			own_parent |= pending->labels[x] == x - raw->begin;
			if (pending->labels[x] == PENDING_NEGATIVE || pending->labels[x] < base)
				pending->labels[x] = (uint32_t)(x - raw->begin + base);
		}
		raw->least = base;
		raw->usual_base = (int)base;
	}
	if (base == 0 && !zero && own_parent && source->options->base == NO_BASE)
		report_note(pending->report, 0,
		            "the points are read from 0, which makes one its own parent; if they "
		            "start at 1, use -i 1");
	return true;
}

const struct format parents_format = {
	.name = "parents",
	.traits = NEGATIVE_ROOTS,
	.load = load,
	.finish = finish,
};
