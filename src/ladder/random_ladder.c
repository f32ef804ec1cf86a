/*
 * The map holds where the token on each line must end, so a ladder is any way of sorting it by
 * swapping neighbours. A rung either puts a pair in order, or is a detour: it puts one out of
 * order, and costs a second rung later. So the rungs beyond the fewest say how many detours there
 * are.
 *
 * Rungs are placed from the top down. While detours are plentiful, any gap may be next, as when a
 * person draws. They grow rarer as they run out, and then only pairs that are out of order are
 * left. One detour is kept for each gap that would otherwise have no rung.
 *
 * Each rung is the better of two that are drawn: the one that would lie higher in the picture, and
 * not straight under another in its gap. A ladder that is small enough to draw is itself the best
 * of many, by its flaws: long bare stretches of a gap, and rungs straight under others.
 */
#include "ladder/random_ladder.h"

#include "base/memory.h"
#include "ladder/rung_writer.h"
#include "ladder/shortest.h"

enum {
	DRAWS = 2,
	DOUBLING_ROWS = 8,  /* a rung straight under another counts as lying so much lower */
	DOUBLING_FLAW = 30, /* and adds this to the flaws; a bare stretch adds its square */
	REHEARSALS = 200,
	REHEARSED_MOST = 2000, /* lines and rungs together */
};

/* Line g, and the gap to its right. Rows are counted modulo 2^32, which can only spoil the look. */
struct line_gap {
	uint32_t depth;     /* the first row that is free on the line */
	uint32_t bare_from; /* the row after the gap's last rung */
	uint32_t place;     /* one more than its index among the open gaps, or 0 */
	bool bare;          /* it has no rung yet, and the permutation calls for none */
	bool fresh;         /* the last rung on both its lines is its own */
};

struct winder {
	uint32_t *ends;
	struct line_gap *gaps;
	uint32_t *open; /* the gaps that are out of order, or bare */
	uint64_t gap_count, open_count, bare_count;
	uint64_t inversions, detours; /* that are left */
	uint64_t flaws;
	struct random random;
};

static bool
is_out_of_order(const struct winder *winder, uint64_t g)
{
	return winder->ends[g] > winder->ends[g + 1];
}

/* Puts a gap among the open ones or takes it out, as it now is. */
static void
review(struct winder *winder, uint64_t g)
{
	struct line_gap *const gap = &winder->gaps[g];
	const bool open = gap->bare || is_out_of_order(winder, g);

	if (open && !gap->place) {
		winder->open[winder->open_count++] = (uint32_t)g;
		gap->place = (uint32_t)winder->open_count;
	} else if (!open && gap->place) {
		const uint32_t last = winder->open[--winder->open_count];

		winder->open[gap->place - 1] = last;
		winder->gaps[last].place = gap->place;
		gap->place = 0;
	}
}

/*
 * A gap is bare if no token need cross it. If the detours are too few for all such gaps, each has
 * the same chance of one.
 */
static void
open_gaps(struct winder *winder)
{
	uint64_t greatest = 0, uncrossed = 0;

	for (uint64_t g = 0; g < winder->gap_count; g++) {
		greatest = max64(greatest, winder->ends[g]);
		winder->gaps[g].bare = greatest == g;
		uncrossed += greatest == g;
	}
	for (uint64_t g = 0; g < winder->gap_count; g++) {
		struct line_gap *const gap = &winder->gaps[g];

		if (gap->bare)
			gap->bare = random_below(&winder->random, uncrossed--) <
			            winder->detours - winder->bare_count;
		winder->bare_count += gap->bare;
		review(winder, g);
	}
}

static uint64_t
draw_gap(struct winder *winder)
{
	const uint64_t spare = winder->detours - winder->bare_count;

	if (spare > 0 && (spare >= winder->inversions / 2 ||
	                  random_next(&winder->random) % winder->inversions < 2 * spare))
		return random_below(&winder->random, winder->gap_count);
	return winder->open[random_below(&winder->random, winder->open_count)];
}

static uint64_t
row_of(const struct winder *winder, uint64_t g)
{
	return max64(winder->gaps[g].depth, winder->gaps[g + 1].depth);
}

static uint64_t
choose_gap(struct winder *winder)
{
	uint64_t best = 0, best_row = UINT64_MAX;

	for (unsigned i = 0; i < DRAWS; i++) {
		const uint64_t g = draw_gap(winder);
		const uint64_t row =
			row_of(winder, g) + (winder->gaps[g].fresh ? DOUBLING_ROWS : 0);

		if (row < best_row) {
			best = g;
			best_row = row;
		}
	}
	return best;
}

static void
end_stretch(struct winder *winder, struct line_gap *gap, uint64_t row)
{
	winder->flaws += (row - gap->bare_from) * (row - gap->bare_from);
	gap->bare_from = (uint32_t)(row + 1);
}

static void
place_rung(struct winder *winder, uint64_t g)
{
	struct line_gap *const gap = &winder->gaps[g];
	const uint32_t left = winder->ends[g];

	if (is_out_of_order(winder, g)) {
		winder->inversions--;
	} else {
		winder->inversions++;
		winder->detours--;
	}
	winder->ends[g] = winder->ends[g + 1];
	winder->ends[g + 1] = left;
	winder->bare_count -= gap->bare;
	gap->bare = false;
	winder->flaws += gap->fresh ? DOUBLING_FLAW : 0;
	end_stretch(winder, gap, row_of(winder, g));
	gap[0].depth = gap[1].depth = gap->bare_from;
	for (uint64_t near = g - (g > 0); near <= g + 1 && near < winder->gap_count; near++) {
		winder->gaps[near].fresh = near == g;
		review(winder, near);
	}
}

/*
 * Makes the ladder of a seed, from a winder that has not begun, and returns its flaws. With no
 * writer it only rehearses.
 */
static uint64_t
wind(struct winder winder, uint64_t seed, struct rung_writer *writer)
{
	uint64_t height = 0;

	memset(winder.gaps, 0, (size_t)(winder.gap_count + 1) * sizeof *winder.gaps);
	random_seed(&winder.random, seed);
	open_gaps(&winder);
	while ((winder.inversions > 0 || winder.detours > 0) && !(writer && writer->out->failed)) {
		const uint64_t g = choose_gap(&winder);

		place_rung(&winder, g);
		height = max64(height, winder.gaps[g].depth);
		if (writer)
			rungs_put(writer, (uint32_t)(g + 1));
	}
	for (uint64_t g = 0; g < winder.gap_count; g++)
		end_stretch(&winder, &winder.gaps[g], height);
	return winder.flaws;
}

static uint64_t
best_seed(struct winder winder, struct random *random)
{
	const uint32_t *const ends = winder.ends;
	uint32_t copy[REHEARSED_MOST];
	uint64_t best = 0, fewest = UINT64_MAX;

	winder.ends = copy;
	for (unsigned i = 0; i < REHEARSALS; i++) {
		const uint64_t seed = random_next(random);

		memcpy(copy, ends, (size_t)(winder.gap_count + 1) * sizeof *copy);
		const uint64_t flaws = wind(winder, seed, NULL);

		if (flaws < fewest) {
			best = seed;
			fewest = flaws;
		}
	}
	return best;
}

bool
ladder_write_random(struct map *map, uint64_t rungs, uint64_t copies, struct random *random,
                    struct output *out)
{
	struct winder winder = { .ends = map->next, .gap_count = map->n - 1 };
	struct rung_writer writer;
	const bool ready = ladder_fewest_rungs(map, &winder.inversions, out->report) &&
	                   (winder.gaps = memory_get(map->n, sizeof *winder.gaps, out->report)) &&
	                   (winder.open = memory_get(map->n, sizeof *winder.open, out->report));

	if (ready) {
		winder.detours = (rungs - min64(rungs, winder.inversions) + 1) / 2;
		rungs = winder.inversions + 2 * winder.detours;
		const bool small = rungs < REHEARSED_MOST && map->n + rungs <= REHEARSED_MOST;

		rungs_begin(&writer, map->n, rungs, copies, out);
		(void)wind(winder, small ? best_seed(winder, random) : random_next(random),
		           &writer);
	}
	memory_free(winder.gaps);
	memory_free(winder.open);
	return ready && rungs_end(&writer);
}
