/*
 * As for a power, a map with many leaves is first shrunk to its core, round by round, and the rest
 * is cut into pieces. The longest tail is found there, and traced back through the rounds.
 */
#include "map/logarithm.h"

#include "base/memory.h"
#include "map/image.h"
#include "map/short_cycles.h"
#include "map/subset.h"

/* Leaves that are followed side by side. */
enum { BLOCK = 1024 };

/* The map of one round. Points outside this struct are always those of the whole map. */
struct round {
	struct map map;
	/* Which point of the whole map each is, rising; NULL in the first round. */
	uint32_t *labels;
};

struct witness_search {
	struct witnesses *witnesses;
	uint64_t used;       /* of their points */
	struct round round;  /* a copy of the last */
	uint64_t *lengths;   /* a set: the lengths of cycle that have a witness */
	uint64_t tail;       /* the longest so far */
	uint32_t deepest;    /* its first point */
	uint64_t inner_tail; /* the longest in the last round, which is listed after the cycles */
};

static uint32_t
label_of(const struct round *round, uint32_t x)
{
	return round->labels ? round->labels[x] : x;
}

/* The reverse of label_of(). */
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

/* Whether this length is new. Threads that race may each be told so once, which does no harm. */
static bool
claim_length(const struct witness_search *search, uint64_t length)
{
	if (shared_load(&search->lengths[length / 64]) & bit_of(length))
		return false;
	bits_add_shared(search->lengths, length);
	return true;
}

/* Reserves room for the points of a cycle, and returns it. */
static uint32_t *
add_cycle(struct witness_search *search, uint64_t length)
{
	struct witnesses *const witnesses = search->witnesses;
	const uint64_t first = shared_add(&search->used, length);

	witnesses->cycles[shared_add(&witnesses->cycle_count, 1)] =
		(struct witness){ first, length };
	return witnesses->points + first;
}

static void
copy_labels(const struct round *round, uint32_t *to, const uint32_t *points, uint64_t count)
{
	for (uint64_t i = 0; i < count; i++)
		to[i] = label_of(round, points[i]);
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
	struct witness_search *const search = context;

	if (claim_length(search, length))
		copy_labels(&search->round, add_cycle(search, length), points, length);
}

/* Lists `count` points from the start of a piece, which must make up whole pieces. */
static void
copy_pieces(const struct round *round, uint32_t *to, const struct pieces *pieces, uint32_t piece,
            uint64_t count)
{
	for (uint64_t done = 0; done < count; piece = pieces->next[piece]) {
		copy_labels(round, to + done, pieces->points + pieces->starts[piece],
		            pieces->lengths[piece]);
		done += pieces->lengths[piece];
	}
}

static void
search_chains(struct witness_search *search, const struct pieces *pieces)
{
	const struct layout *const layout = &pieces->layout;
	uint32_t deepest = 0;

	for (uint64_t c = 0; c < layout->chain_count; c++) {
		const uint32_t piece = layout->nodes[layout->chains[c].first_slot];
		const uint64_t length = chain_length(&layout->chains[c]);
		const uint64_t tail = layout_tail(layout, layout->spots[piece]);

		if (tail == 0 && claim_length(search, length))
			copy_pieces(&search->round, add_cycle(search, length), pieces, piece,
			            length);
		if (tail > search->tail) {
			search->tail = search->inner_tail = tail;
			deepest = piece;
		}
	}
	if (search->tail == 0)
		return;
	copy_pieces(&search->round, search->witnesses->points + search->used, pieces, deepest,
	            search->tail);
	search->deepest = search->witnesses->points[search->used];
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

static void
search_by_walking(struct witness_search *search, struct round *round, struct image *image)
{
	const uint64_t n = round->map.n;
	/* Every thread may add a cycle for each length; see claim_length(). */
	const uint64_t room = most_lengths(n) * short_cycles_threads(n);
	struct pieces pieces;

	search->round = *round;
	search->witnesses->cycles = memory_get(room, sizeof(struct witness));
	search->lengths = bits_new(n + 1);
	pieces_cut(&pieces, &round->map, image, true);
	short_cycles_visit(&round->map, &pieces, visit_cycle, search);
	search_chains(search, &pieces);
	pieces_free(&pieces);
	memory_free(search->lengths);
}

/* Finds the longest tail in a round whose core is all cycles, so that its tails are short. */
static void
follow_leaves(struct witness_search *search, const struct round *round, const struct image *image,
              const struct subset *core)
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

static void
restrict_to_core(struct round *inner, const struct round *round, const struct subset *core)
{
	map_new(&inner->map, core->count);
	inner->labels = memory_get(core->count, sizeof *inner->labels);
	subset_pick(core, inner->labels, round->labels);
	subset_pick(core, inner->map.next, round->map.next);
	subset_rank(core, inner->map.next, core->count);
}

static void search_round(struct witness_search *search, struct round *round);

/* NOLINTBEGIN(misc-no-recursion): as deep as the rounds of a power. */

static void
search_by_shrinking(struct witness_search *search, const struct round *round,
                    const struct image *image)
{
	const uint64_t stride = stride_for(image, &round->map);
	struct map jump = { 0 };
	struct image reached = { 0 };
	struct subset core;
	struct round inner;

	if (stride > 1)
		stride_jump(&jump, &reached, &round->map, stride);
	subset_new(&core, (stride == 1 ? image : &reached)->bits, round->map.n);
	restrict_to_core(&inner, round, &core);
	search_round(search, &inner);
	if (search->tail == 0) {
		follow_leaves(search, round, image, &core);
	} else {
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
}

static void
search_round(struct witness_search *search, struct round *round)
{
	struct image image;

	image_find(&image, &round->map);
	if (image_has_many_leaves(&image, &round->map))
		search_by_shrinking(search, round, &image);
	else
		search_by_walking(search, round, &image);
	image_free(&image);
}

/* NOLINTEND(misc-no-recursion) */

/* The longest tail takes a few steps in each round before the part that the last round listed. */
void
witnesses_find(struct witnesses *witnesses, const struct map *map, struct map *work)
{
	struct witness_search search = { .witnesses = witnesses };

	*witnesses = (struct witnesses){ .points = memory_get(map->n, sizeof(uint32_t)) };
	search_round(&search, &(struct round){ *work, NULL });
	uint32_t *const tail = witnesses->points + search.used, x = search.deepest;
	const uint64_t outer = search.tail - search.inner_tail;

	memmove(tail + outer, tail, (size_t)search.inner_tail * sizeof *tail);
	for (uint64_t i = 0; i < outer; i++, x = map->next[x])
		tail[i] = x;
	witnesses->tail = (struct witness){ search.used, search.tail };
}

void
witnesses_free(struct witnesses *witnesses)
{
	memory_free(witnesses->points);
	memory_free(witnesses->cycles);
	*witnesses = (struct witnesses){ 0 };
}

uint64_t
witness_steps(const struct witnesses *witnesses, struct witness witness, const struct map *power)
{
	const uint32_t *const points = witnesses->points + witness.first;

	return witness.length > 0 ? index_of(points, witness.length, power->next[*points]) : 0;
}
