/*
 * One cycle of each length tells k modulo that length, by how far the target turns it. The deepest
 * point, which has the longest tail, tells k itself if the target leaves it short of its cycle.
 *
 * As for a power, a map with many leaves is first shrunk to its core, round by round, and the rest
 * is cut into pieces. The deepest point is found there, and traced back through the rounds.
 */
#include "map/congruences.h"

#include "base/memory.h"
#include "map/short_cycles.h"
#include "map/stride.h"
#include "map/subset.h"

/* Leaves that are followed side by side. */
enum { BLOCK = 1024 };

/* The map of one round. Points outside this struct are always those of the whole map. */
struct round {
	struct map map;
	/* Which point of the whole map each is, rising; NULL in the first round. */
	uint32_t *labels;
};

struct congruence_search {
	struct congruences *congruences;
	const struct map *target;
	struct round round;     /* a copy of the last */
	uint64_t *lengths;      /* a set: the lengths of cycle that have a congruence */
	uint64_t tail;          /* the longest so far */
	uint32_t deepest, last; /* its first point, and its last before the cycle */
	uint64_t inner_tail;    /* the longest in the last round */
	struct report *report;
};

static uint32_t
label_of(const struct round *round, uint32_t x)
{
	return round->labels ? round->labels[x] : x;
}

/* From a point of the whole map to one of the round; to any, if it is not in the round. */
static uint32_t
point_of(const struct round *round, uint32_t label)
{
	uint64_t x = 0;

	if (!round->labels)
		return label;
	for (uint64_t span = round->map.n; span > 1; span -= span / 2)
		x += round->labels[x + span / 2] <= label ? span / 2 : 0;
	return (uint32_t)x;
}

static uint32_t
target_of(const struct congruence_search *search, uint32_t x)
{
	return point_of(&search->round, search->target->next[label_of(&search->round, x)]);
}

/* Whether this length is new. Threads that race may each be told so once, which does no harm. */
static bool
claim_length(const struct congruence_search *search, uint64_t length)
{
	if (shared_load(&search->lengths[length / 64]) & bit_of(length))
		return false;
	bits_add_shared(search->lengths, length);
	return true;
}

static void
add_congruence(const struct congruence_search *search, uint64_t length, uint64_t steps)
{
	search->congruences->each[shared_add(&search->congruences->count, 1)] =
		(struct congruence){ length, steps < length ? steps : 0 };
}

static uint64_t
index_of(const uint32_t *points, uint64_t count, uint32_t wanted)
{
	uint64_t i = 0;

	while (i < count && points[i] != wanted)
		i++;
	return i;
}

static void
visit_cycle(void *context, const uint32_t *points, uint64_t length)
{
	if (claim_length(context, length))
		add_congruence(context, length,
		               index_of(points, length, target_of(context, points[0])));
}

/*
 * Counts the steps from the first point of a piece to where the target sends that point. It gives
 * up after `most` points, which must make up whole pieces; it then returns `most`, and *last is the
 * last of those points.
 */
static uint64_t
steps_to_target(const struct congruence_search *search, const struct pieces *pieces, uint32_t piece,
                uint64_t most, uint32_t *last)
{
	const uint32_t wanted = target_of(search, pieces->points[pieces->starts[piece]]);
	uint64_t steps = 0;

	for (; steps < most; piece = pieces->next[piece]) {
		const uint32_t *const points = pieces->points + pieces->starts[piece];
		const uint64_t index = index_of(points, pieces->lengths[piece], wanted);

		steps += index;
		if (index < pieces->lengths[piece])
			break;
		*last = label_of(&search->round, points[index - 1]);
	}
	return steps;
}

static void
search_chains(struct congruence_search *search, const struct pieces *pieces)
{
	const struct layout *const layout = &pieces->layout;
	uint32_t deepest = 0, unused;

	for (uint64_t c = 0; c < layout->chain_count; c++) {
		const uint32_t piece = layout->nodes[layout->chains[c].first_slot];
		const uint64_t length = chain_length(&layout->chains[c]);
		const uint64_t tail = layout_tail(layout, layout->spots[piece]);

		if (tail == 0 && claim_length(search, length))
			add_congruence(search, length,
			               steps_to_target(search, pieces, piece, length, &unused));
		if (tail > search->tail) {
			search->tail = search->inner_tail = tail;
			deepest = piece;
		}
	}
	if (search->tail == 0)
		return;
	search->deepest = label_of(&search->round, pieces->points[pieces->starts[deepest]]);
	search->congruences->least =
		steps_to_target(search, pieces, deepest, search->tail, &search->last);
}

/* The most lengths that cycles on n points can have. */
static uint64_t
most_lengths(uint64_t n)
{
	uint64_t count = 0;

	while (count < n)
		n -= ++count;
	return count;
}

static bool
search_by_walking(struct congruence_search *search, struct round *round, struct image *image)
{
	const uint64_t n = round->map.n;
	/* Every thread may add a congruence for each length; see claim_length(). */
	const uint64_t room = most_lengths(n) * short_cycles_threads(n);
	struct pieces pieces = { 0 };

	search->round = *round;
	const bool found =
		(search->congruences->each =
	                 memory_get(room, sizeof(struct congruence), search->report)) &&
		(search->lengths = bits_new(n + 1, search->report)) &&
		pieces_cut(&pieces, &round->map, image, true, search->report) &&
		short_cycles_visit(&round->map, &pieces, visit_cycle, search, search->report);

	if (found)
		search_chains(search, &pieces);
	pieces_free(&pieces);
	memory_free(search->lengths);
	return found;
}

/* Finds the longest tail in a round whose core is all cycles, so that its tails are short. */
static void
follow_leaves(struct congruence_search *search, const struct round *round,
              const struct image *image, const struct subset *core)
{
	uint32_t leaves[BLOCK], at[BLOCK];

	for (uint64_t x = 0; x < round->map.n;) {
		size_t count = 0;

		for (; x < round->map.n && count < BLOCK; x++) {
			leaves[count] = at[count] = (uint32_t)x;
			count += !bits_has(image->bits, x);
		}
		for (uint64_t tail = 1; count > 0; tail++) {
			const size_t followed = count;

			if (tail > search->tail) {
				search->tail = tail;
				search->deepest = label_of(round, leaves[0]);
				search->last = label_of(round, at[0]);
			}
			count = 0;
			for (size_t i = 0; i < followed; i++) {
				leaves[count] = leaves[i];
				at[count] = round->map.next[at[i]];
				count += !ranks_has(core->ranks, at[count]);
			}
		}
	}
}

static bool
restrict_to_core(struct round *inner, const struct round *round, const struct subset *core,
                 struct report *report)
{
	if (!map_new(&inner->map, core->count, report) ||
	    !(inner->labels = memory_get(core->count, sizeof *inner->labels, report)))
		return false;
	subset_pick(core, inner->labels, round->labels);
	subset_pick(core, inner->map.next, round->map.next);
	subset_rank(core, inner->map.next, core->count);
	return true;
}

static bool search_round(struct congruence_search *search, struct round *round);

/* NOLINTBEGIN(misc-no-recursion): as deep as the rounds of a power. */

static bool
search_by_shrinking(struct congruence_search *search, const struct round *round,
                    const struct image *image)
{
	const uint64_t stride = stride_for(image, &round->map);
	struct map jump = { 0 };
	struct image reached = { 0 };
	struct subset core = { 0 };
	struct round inner = { { 0 }, NULL };
	const bool found = (stride == 1 ||
	                    stride_jump(&jump, &reached, &round->map, stride, search->report)) &&
	                   subset_new(&core, (stride == 1 ? image : &reached)->bits, round->map.n,
	                              search->report) &&
	                   restrict_to_core(&inner, round, &core, search->report) &&
	                   search_round(search, &inner);

	if (found && search->tail == 0) {
		follow_leaves(search, round, image, &core);
	} else if (found) {
		const uint64_t before = index_of((stride == 1 ? &round->map : &jump)->next,
		                                 round->map.n, point_of(round, search->deepest));

		search->deepest = label_of(round, (uint32_t)before);
		search->tail += stride;
	}
	memory_free(inner.labels);
	map_free(&inner.map);
	subset_free(&core);
	image_free(&reached);
	map_free(&jump);
	return found;
}

static bool
search_round(struct congruence_search *search, struct round *round)
{
	struct image image;

	if (!image_find(&image, &round->map, search->report))
		return false;
	const bool found = image_has_many_leaves(&image, &round->map)
	                           ? search_by_shrinking(search, round, &image)
	                           : search_by_walking(search, round, &image);

	image_free(&image);
	return found;
}

/* NOLINTEND(misc-no-recursion) */

/*
 * If k is at least the last round's longest tail, the target leaves the deepest point no further
 * from its cycle than the few steps that the rounds took, so those are walked. Only the last round
 * spoils its map, so if there was an earlier one then `map` is still whole.
 */
static uint64_t
least_steps(const struct congruence_search *search, const struct map *map)
{
	if (search->congruences->least < search->inner_tail || search->tail == search->inner_tail)
		return search->congruences->least;
	uint32_t x = search->target->next[search->deepest];

	for (uint64_t k = search->tail; k-- > search->inner_tail; x = map->next[x])
		if (x == search->last)
			return k;
	return search->tail;
}

bool
congruences_find(struct congruences *congruences, struct map *map, const struct map *target,
                 struct report *report)
{
	struct congruence_search search = { congruences, target, .report = report };

	*congruences = (struct congruences){ 0 };
	if (!search_round(&search, &(struct round){ *map, NULL }))
		return false;
	congruences->least = least_steps(&search, map);
	return true;
}
