#include "map/small.h"

#include "base/bits.h"
#include "base/memory.h"

struct outline {
	uint64_t image, cyclic; /* sets of points */
	uint64_t longest_tail;
};

/* The points that can be reached in t steps grow fewer until t is the longest tail. */
static struct outline
outline_of(const struct map *map)
{
	struct outline outline = { .cyclic = map->n == 64 ? UINT64_MAX : bit_of(map->n) - 1 };

	for (uint64_t x = 0; x < map->n; x++)
		outline.image |= bit_of(map->next[x]);
	for (uint64_t reached = outline.image; reached != outline.cyclic; outline.longest_tail++) {
		outline.cyclic = reached;
		reached = 0;
		for (uint64_t left = outline.cyclic; left; left &= left - 1)
			reached |= bit_of(map->next[lowest_one(left)]);
	}
	return outline;
}

/* Takes the cycle of the least point out of a set, and lists it. Returns its length. */
static inline size_t
take_cycle(uint8_t *points, uint64_t *set, const uint32_t *next)
{
	size_t length = 0;

	for (uint32_t x = lowest_one(*set); *set & bit_of(x); x = next[x]) {
		*set ^= bit_of(x);
		points[length++] = (uint8_t)x;
	}
	return length;
}

/* Each point first steps as far as the longest tail, and the rest of the power turns the cycles. */
void
small_power(struct map *map, struct exponent *exponent, uint64_t spent)
{
	const struct outline outline = outline_of(map);
	const bool stops = exponent_at_most(exponent, spent, outline.longest_tail);
	const uint64_t steps = stops ? exponent->numeral.size - spent : outline.longest_tail;
	uint8_t turned[SMALL_POINTS], at[SMALL_POINTS], points[SMALL_POINTS];

	for (uint64_t x = 0; x < map->n; x++)
		at[x] = turned[x] = (uint8_t)x;
	for (uint64_t step = 0; step < steps; step++)
		for (uint64_t x = 0; x < map->n; x++)
			at[x] = (uint8_t)map->next[at[x]];
	for (uint64_t left = stops ? 0 : outline.cyclic; left;) {
		const size_t length = take_cycle(points, &left, map->next);
		uint64_t ahead = exponent_residue(exponent, spent + steps, length);

		for (size_t i = 0; i < length; i++, ahead = ahead + 1 == length ? 0 : ahead + 1)
			turned[points[i]] = points[ahead];
	}
	for (uint64_t x = 0; x < map->n; x++)
		map->next[x] = turned[at[x]];
}

void
small_shape(struct shape *shape, const struct map *map)
{
	const struct outline outline = outline_of(map);
	uint8_t counts[SMALL_POINTS + 1] = { 0 }, points[SMALL_POINTS];
	uint64_t lengths = 0; /* bit i is set if a cycle has length i + 1 */

	for (uint64_t left = outline.cyclic; left; shape->cycle_count++) {
		const size_t length = take_cycle(points, &left, map->next);

		counts[length]++;
		lengths |= bit_of(length - 1);
	}
	shape->type = memory_get(count_ones(lengths), sizeof *shape->type);
	for (; lengths; lengths &= lengths - 1) {
		shape->longest_cycle = lowest_one(lengths) + 1;
		shape->type[shape->length_count++] =
			(struct tally){ shape->longest_cycle, counts[shape->longest_cycle] };
	}
	shape->image = count_ones(outline.image);
	shape->cyclic = count_ones(outline.cyclic);
	shape->fixed = counts[1];
	shape->longest_tail = outline.longest_tail;
}
