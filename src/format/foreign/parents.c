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
	if (grid.rows > 1 && grid.first_width == 1 && source->pending->labels[0] == grid.count - 1)
		ambiguity_raise(&source->ambiguities, AMBIGUITY_COUNT_AS_PARENT, grid.line);
	else if (grid.rows > 1 && grid.count > grid.rows)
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

/* Whether the parents, read in base 0, lead from some point back to it. */
static bool
has_cycle(const uint32_t *parents, uint64_t n)
{
	uint32_t *const walk_of = memory_get(n, sizeof *walk_of);
	bool found = false;

	for (uint64_t start = 0; start < n && !found; start++) {
		uint64_t x = start;

		for (; x < n && walk_of[x] == 0; x = parents[x])
			walk_of[x] = (uint32_t)start + 1;
		found = x < n && walk_of[x] == start + 1;
	}
	memory_free(walk_of);
	return found;
}

/* Where no label shows the base, base 0 is taken only if it gives a forest. */
static bool
check_base(const struct pending *pending)
{
	bool cycle = false;

	for (uint64_t i = 0; i < pending->label_count; i++)
		if (pending->labels[i] == 0)
			return true;
	for (const struct raw_record *raw = pending->records; raw <= pending_last(pending); raw++) {
		if (raw->greatest >= raw_size(raw))
			return true;
		cycle |= has_cycle(pending->labels + raw->begin, raw_size(raw));
	}
	if (pending->has_negative && !cycle)
		return true;
	return fail(pending->report,
	            "%s, and no label shows whether the points start at 0 or at 1; say which with "
	            "-i 0 or -i 1",
	            pending->has_negative ? "a point may be its own ancestor"
	                                  : "no root is marked");
}

/* Makes each root its own successor, and leaves the base for handover.c to find. */
static bool
finish(struct source *source)
{
	struct pending *const pending = source->pending;
	const unsigned base = base_of(source);

	if (source->options->base == NO_BASE && pending->record_count > 0 && !check_base(pending))
		return false;
	for (uint64_t i = 0; i < pending->record_count; i++) {
		struct raw_record *const raw = &pending->records[i];

		if (raw->greatest >= PENDING_NEGATIVE)
			return fail_at(pending->report, raw->greatest_line,
			               "a parent must be below 2^32 - 1; mark a root with -1");
		for (uint64_t x = raw->begin; x < raw->end; x++)
			if (pending->labels[x] == PENDING_NEGATIVE || pending->labels[x] < base)
				pending->labels[x] = (uint32_t)(x - raw->begin + base);
		raw->least = base;
		raw->usual_base = (int)base;
	}
	return true;
}

const struct format parents_format = {
	.name = "parents",
	.traits = NEGATIVE_ROOTS,
	.load = load,
	.finish = finish,
};
