/* A part that follows no algebra, or is too small to need one. Brent's method finds its cycle. */
#include "base/meter.h"
#include "base/modular.h"
#include "linear/part.h"

enum { POSTS_WORDS = 1 << 12 };

struct walked {
	uint64_t cycle;
	uint64_t *posts, gap, posted; /* the values every `gap` rounds, as far as is known */
	/* The last place that was asked for, since the next is often just after. */
	uint64_t at, *values;
};

static void
multiply(struct part *part, uint64_t *product, const uint64_t *a, const uint64_t *b)
{
	*product = modular_add(*a, *b, ((struct walked *)part->own)->cycle);
}

static bool
evaluate(struct part *part, const uint64_t *element, uint64_t *values)
{
	struct walked *const own = part->own;
	const uint64_t post = *element / own->gap;

	for (; own->posted <= post; own->posted++, meter_add(own->gap)) {
		uint64_t *const next = own->posts + own->posted * part->count;

		words_copy(next, own->posted > 0 ? next - part->count : part->first, part->count);
		if (own->posted > 0 && !part_walk(part, next, own->gap))
			return false;
	}
	if (*element < own->at || own->at < post * own->gap) {
		own->at = post * own->gap;
		words_copy(own->values, own->posts + post * part->count, part->count);
	}
	if (!part_walk(part, own->values, *element - own->at))
		return false;
	own->at = *element;
	words_copy(values, own->values, part->count);
	return true;
}

static bool
express(struct part *part, const uint64_t *values, uint64_t *element)
{
	struct walked *const own = part->own;

	meter_start("walking", own->cycle);
	for (uint64_t i = 0; i < own->cycle && !words_equal(own->values, values, part->count);
	     i++) {
		if (!part_walk(part, own->values, 1))
			return false;
		own->at = own->at + 1 < own->cycle ? own->at + 1 : 0;
		meter_tick(i);
	}
	*element = own->at;
	return true;
}

static bool
bound(struct part *part)
{
	factors_include(&part->factors, BIG_OF(((struct walked *)part->own)->cycle));
	return true;
}

/* The mark, part->first, stays for twice as many rounds each time, until the walk meets it. */
bool
part_fit_walked(struct part *part, uint64_t most)
{
	static const struct algebra algebra = { NULL, multiply, evaluate, express, bound, NULL };
	struct walked *const own = part->own = rounds_array(part->rounds, 1, sizeof *own);
	uint64_t *const start = rounds_words(part->rounds, part->count);

	part->algebra = &algebra;
	own->values = rounds_words(part->rounds, part->count);
	part_size_elements(part, 1);
	if (!check_part(part))
		return false;
	words_copy(own->values, part->first, part->count);
	words_copy(start, part->first, part->count);
	meter_start("walking", 0);
	for (uint64_t taken = 1, marked = 0; own->cycle == 0; meter_tick(taken++)) {
		if (taken > most || !part_walk(part, own->values, 1))
			return false;
		if (words_equal(own->values, start, part->count)) {
			own->cycle = taken;
			words_copy(part->first, start, part->count);
		} else if (words_equal(own->values, part->first, part->count)) {
			own->cycle = taken - marked;
			part->lead += marked;
		} else if (taken > 2 * marked) {
			marked = taken;
			words_copy(part->first, own->values, part->count);
		}
	}
	part->cost = 10;
	*part->forward = 1 % own->cycle;
	*part->back = own->cycle - 1;
	own->gap = own->cycle / (POSTS_WORDS / part->count + 1) + 1;
	own->posts = rounds_words(part->rounds, (own->cycle / own->gap + 1) * part->count);
	return true;
}
