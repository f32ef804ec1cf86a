/*
 * The map holds where the token on each line must end, so a ladder is any way of sorting it by
 * swapping neighbours. A rung either puts a pair in order, or is a detour: it puts one out of
 * order, and costs a second rung later. So half the rungs beyond the fewest are detours.
 *
 * Rungs are placed from the top down. While many detours are left, any gap may be next, as when a
 * person draws. They grow rarer as they run out, and then only pairs that are out of order are
 * left. One detour is kept for each gap that would otherwise have no rung.
 *
 * Each rung is the better of two that are drawn: the one that would lie higher in the picture, and
 * not straight under another in its gap. A ladder that is small enough to draw is itself the best
 * of many, by a penalty for long bare stretches of a gap, and rungs straight under others.
 */

#include "base/memory.h"
#include "ladder/write.h"

enum {
	DRAWS = 2,
	STACKED_ROWS = 8,     /* a rung straight under another counts as lying so much lower */
	STACKED_PENALTY = 30, /* and adds this to the penalty; a bare stretch adds its square */
	TRIALS = 200,
	TRIED_SIZE_MOST = 2000, /* lines and rungs together */
};

/* Line g, and the gap to its right. Rows are counted modulo 2^32, which can only spoil the look. */
struct line_gap {
	uint32_t depth;     /* the first row that is free on the line */
	uint32_t bare_from; /* the row after the gap's last rung */
	uint32_t place;     /* one more than its index among the open gaps, or 0 */
	bool bare;          /* it has no rung yet, and the permutation calls for none */
	bool stacks;        /* another rung here would lie straight under the last */
};

struct builder {
	uint32_t *ends;
	struct line_gap *gaps;
	uint32_t *open; /* the gaps that are out of order, or bare */
	uint64_t gap_count, open_count, bare_count;
	uint64_t inversions, detours; /* that are left */
	uint64_t penalty;
	struct random random;
};

static bool
is_out_of_order(const struct builder *builder, uint64_t g)
{
	return builder->ends[g] > builder->ends[g + 1];
}

/* Puts a gap among the open ones or takes it out, as it now is. */
static void
update_open(struct builder *builder, uint64_t g)
{
	struct line_gap *const gap = &builder->gaps[g];
	const bool open = gap->bare || is_out_of_order(builder, g);

	if (open && !gap->place) {
		builder->open[builder->open_count++] = (uint32_t)g;
		gap->place = (uint32_t)builder->open_count;
	} else if (!open && gap->place) {
		const uint32_t last = builder->open[--builder->open_count];

		builder->open[gap->place - 1] = last;
		builder->gaps[last].place = gap->place;
		gap->place = 0;
	}
}

/*
 * A gap is bare if no token need cross it. If the detours are too few for all such gaps, each has
 * the same chance of one.
 */
static void
open_gaps(struct builder *builder)
{
	uint64_t greatest = 0, uncrossed = 0;

	for (uint64_t g = 0; g < builder->gap_count; g++) {
		greatest = max64(greatest, builder->ends[g]);
		builder->gaps[g].bare = greatest == g;
		uncrossed += greatest == g;
	}
	for (uint64_t g = 0; g < builder->gap_count; g++) {
		struct line_gap *const gap = &builder->gaps[g];

		if (gap->bare)
			gap->bare = random_below(&builder->random, uncrossed--) <
			            builder->detours - builder->bare_count;
		builder->bare_count += gap->bare;
		update_open(builder, g);
	}
}

static uint64_t
draw_gap(struct builder *builder)
{
	const uint64_t spare = builder->detours - builder->bare_count;

	if (spare > 0 && (spare >= builder->inversions / 2 ||
	                  random_next(&builder->random) % builder->inversions < 2 * spare))
		return random_below(&builder->random, builder->gap_count);
	return builder->open[random_below(&builder->random, builder->open_count)];
}

static uint64_t
row_of(const struct builder *builder, uint64_t g)
{
	return max64(builder->gaps[g].depth, builder->gaps[g + 1].depth);
}

static uint64_t
choose_gap(struct builder *builder)
{
	uint64_t best = 0, best_row = UINT64_MAX;

	for (unsigned i = 0; i < DRAWS; i++) {
		const uint64_t g = draw_gap(builder);
		const uint64_t row =
			row_of(builder, g) + (builder->gaps[g].stacks ? STACKED_ROWS : 0);

		if (row < best_row) {
			best = g;
			best_row = row;
		}
	}
	return best;
}

static void
end_stretch(struct builder *builder, struct line_gap *gap, uint64_t row)
{
	builder->penalty += (row - gap->bare_from) * (row - gap->bare_from);
	gap->bare_from = (uint32_t)(row + 1);
}

static void
place_rung(struct builder *builder, uint64_t g)
{
	struct line_gap *const gap = &builder->gaps[g];
	const uint32_t left = builder->ends[g];

	if (is_out_of_order(builder, g)) {
		builder->inversions--;
	} else {
		builder->inversions++;
		builder->detours--;
	}
	builder->ends[g] = builder->ends[g + 1];
	builder->ends[g + 1] = left;
	builder->bare_count -= gap->bare;
	gap->bare = false;
	builder->penalty += gap->stacks ? STACKED_PENALTY : 0;
	end_stretch(builder, gap, row_of(builder, g));
	gap[0].depth = gap[1].depth = gap->bare_from;
	for (uint64_t near = g - (g > 0); near <= g + 1 && near < builder->gap_count; near++) {
		builder->gaps[near].stacks = near == g;
		update_open(builder, near);
	}
}

/*
 * Makes the ladder of a seed, from a builder that has not begun, and returns its penalty. With no
 * writer it prints nothing.
 */
static uint64_t
build(struct builder builder, uint64_t seed, struct rung_writer *writer)
{
	uint64_t height = 0;

	memset(builder.gaps, 0, (size_t)(builder.gap_count + 1) * sizeof *builder.gaps);
	random_seed(&builder.random, seed);
	open_gaps(&builder);
	while (builder.inversions > 0 || builder.detours > 0) {
		const uint64_t g = choose_gap(&builder);

		place_rung(&builder, g);
		height = max64(height, builder.gaps[g].depth);
		if (writer)
			rungs_put(writer, (uint32_t)(g + 1));
	}
	for (uint64_t g = 0; g < builder.gap_count; g++)
		end_stretch(&builder, &builder.gaps[g], height);
	return builder.penalty;
}

static uint64_t
best_seed(struct builder builder, struct random *random)
{
	const uint32_t *const ends = builder.ends;
	uint32_t copy[TRIED_SIZE_MOST];
	uint64_t best = 0, least = UINT64_MAX;

	builder.ends = copy;
	for (unsigned i = 0; i < TRIALS; i++) {
		const uint64_t seed = random_next(random);

		memcpy(copy, ends, (size_t)(builder.gap_count + 1) * sizeof *copy);
		const uint64_t penalty = build(builder, seed, NULL);

		if (penalty < least) {
			best = seed;
			least = penalty;
		}
	}
	return best;
}

void
ladder_write_random(struct map *map, uint64_t rungs, uint64_t copies, struct random *random,
                    struct output *out)
{
	struct builder builder = { .ends = map->next, .gap_count = map->n - 1 };
	struct rung_writer writer;
	builder.inversions = ladder_fewest_rungs(map);
	builder.gaps = memory_get(map->n, sizeof *builder.gaps);
	builder.open = memory_get(map->n, sizeof *builder.open);

	builder.detours = (rungs - min64(rungs, builder.inversions) + 1) / 2;
	rungs = builder.inversions + 2 * builder.detours;
	const bool small = rungs < TRIED_SIZE_MOST && map->n + rungs <= TRIED_SIZE_MOST;

	rungs_begin(&writer, map->n, rungs, copies, out);
	(void)build(builder, small ? best_seed(builder, random) : random_next(random), &writer);

	memory_free(builder.gaps);
	memory_free(builder.open);
	rungs_end(&writer);
}
