#include "base/bits.h"
#include "base/memory.h"
#include "base/random.h"
#include "step/survey/survey.h"

enum { CALL = 1024, SAMPLE_BITS_MOST = 22, AHEAD_OF_USE = 32 };

static uint64_t
sample_at(const struct stepper *stepper, uint64_t index)
{
	return random_mix(index + 1) % (stepper->last + 1);
}

/* False after a fault, which a survey will find again. */
static bool
step_samples(const struct stepper *stepper, uint64_t first, uint64_t *successors)
{
	uint32_t low[CALL], high[CALL], to_low[CALL], to_high[CALL] = { 0 };

	for (size_t i = 0; i < CALL; i++) {
		low[i] = (uint32_t)sample_at(stepper, first + i);
		high[i] = (uint32_t)(sample_at(stepper, first + i) >> 32);
	}
	if (stepper->block(low, high, to_low, to_high, CALL) != 0)
		return false;
	for (size_t i = 0; i < CALL; i++)
		successors[first + i] = (uint64_t)to_high[i] << 32 | to_low[i];
	return true;
}

/*
 * If each of n points shares its successor with another, m samples hold about m * m / 2n such
 * pairs. It takes m = 16 sqrt(n) or more. A hash table holds 1 plus the index of each.
 */
struct point_pair
collision_sample(const struct stepper *stepper)
{
	const uint64_t count =
		max64(CALL, UINT64_C(1) << min64(highest_one(stepper->last | 1) / 2 + 5,
	                                         SAMPLE_BITS_MOST));
	uint64_t *const successors = memory_get(count, sizeof *successors);
	uint32_t *const slots = memory_get(2 * count, sizeof *slots);
	struct point_pair collision = { false };

	for (uint64_t i = 0; i < count && !collision.found &&
	                     (i % CALL > 0 || step_samples(stepper, i, successors));
	     i++) {
		uint64_t slot = random_mix(successors[i]) & (2 * count - 1);

		while (slots[slot] && successors[slots[slot] - 1] != successors[i])
			slot = (slot + 1) & (2 * count - 1);
		if (slots[slot]) {
			const uint64_t a = sample_at(stepper, slots[slot] - 1),
				       b = sample_at(stepper, i);

			collision = (struct point_pair){ a != b,
				                         { min64(a, b), max64(a, b) },
				                         successors[i] };
		}
		slots[slot] = (uint32_t)i + 1;
	}
	memory_free(successors);
	memory_free(slots);
	return collision;
}

struct marking {
	uint64_t *image;
	uint64_t point;               /* the next to come */
	struct point_pair *collision; /* if set, the first ends the work */
};

static bool
mark(void *context, const uint32_t *successors, size_t count)
{
	struct marking *const job = context;
	uint64_t *const image = job->image;

	for (size_t i = 0; i < count; i++) {
		prefetch(image + successors[min_size(i + AHEAD_OF_USE, count - 1)] / 64);
		if (job->collision && bits_has(image, successors[i])) {
			*job->collision =
				(struct point_pair){ true, { 0, job->point + i }, successors[i] };
			return false;
		}
		bits_add(image, successors[i]);
	}
	job->point += count;
	return true;
}

static bool
find_other_point(void *context, const uint32_t *successors, size_t count)
{
	struct point_pair *const collision = context;

	for (size_t i = 0; i < count; i++, collision->points[0]++)
		if (successors[i] == collision->successor)
			return false;
	return true;
}

bool
collision_find_first(struct point_pair *collision, struct guard *guard)
{
	struct marking job = { bits_new(guard->stepper->last + 1), .collision = collision };
	const bool done = tabulate(guard, mark, &job);

	memory_free(job.image);
	return done && (!collision->found || tabulate(guard, find_other_point, collision));
}

bool
image_count(uint64_t *count, struct guard *guard)
{
	struct marking job = { .image = bits_new(guard->stepper->last + 1) };
	const bool done = tabulate(guard, mark, &job);

	*count = bits_count(job.image, guard->stepper->last + 1);
	memory_free(job.image);
	return done;
}
