#include "step/condition.h"

#include "base/machine.h"
#include "base/memory.h"

void
condition_prepare(struct condition *condition, const struct stepper *stepper, uint64_t start)
{
	*condition = (struct condition){ .stepper = stepper, .start = start };
	stepper_set(stepper, start);
	for (size_t i = 0; i < VARIABLE_REGIONS; i++) {
		const struct region region = stepper->variables[i];

		condition->kept[i].values = memory_get(region.size, 1);
		if (region.size > 0)
			memcpy(condition->kept[i].values, region.bytes, region.size);
	}
}

void
condition_free(struct condition *condition)
{
	for (size_t i = 0; i < VARIABLE_REGIONS; i++)
		memory_free(condition->kept[i].values);
}

/*
 * Adds bytes to a span that is near, or else starts one, so that a table between two counters is
 * not copied. Says whether any of the bytes are new.
 */
static bool
keep(struct kept_bytes *kept, size_t begin, size_t end)
{
	enum { NEAR = 256 };
	size_t i = 0;

	while (i < kept->count && i + 1 < COUNT_OF(kept->spans) &&
	       (begin > kept->spans[i].end + NEAR || end + NEAR < kept->spans[i].begin))
		i++;
	if (i == kept->count)
		kept->spans[kept->count++] = (struct kept_span){ begin, begin };
	const struct kept_span before = kept->spans[i];

	kept->spans[i] =
		(struct kept_span){ min_size(before.begin, begin), max64(before.end, end) };
	return begin < before.begin || end > before.end;
}

/* Whole words are kept, so that a counter's carry does not void the walk again. */
static bool
widen(struct kept_bytes *kept, struct region region)
{
	enum { WORD = 8 };
	bool widened = false;

	if (region.size == 0 || memcmp(kept->values, region.bytes, region.size) == 0)
		return false;
	for (size_t i = 0; i < region.size; i++)
		if (kept->values[i] != region.bytes[i])
			widened |= keep(kept, i - i % WORD,
			                min_size(i - i % WORD + WORD, region.size));
	return widened;
}

void
condition_check(struct condition *condition)
{
	stepper_set(condition->stepper, condition->start);
	for (size_t i = 0; i < VARIABLE_REGIONS; i++)
		condition->widened |= widen(&condition->kept[i], condition->stepper->variables[i]);
}

static void
copy_kept(const struct condition *condition, bool back)
{
	for (size_t i = 0; i < VARIABLE_REGIONS; i++) {
		const struct kept_bytes *const kept = &condition->kept[i];
		uint8_t *const live = condition->stepper->variables[i].bytes;

		for (const struct kept_span *s = kept->spans; s < kept->spans + kept->count; s++)
			memcpy((back ? live : kept->values) + s->begin,
			       (back ? kept->values : live) + s->begin, s->end - s->begin);
	}
}

static bool
holds(const struct condition *condition, uint64_t point)
{
	copy_kept(condition, false);
	const bool held = condition->stepper->test(point);

	copy_kept(condition, true);
	return held;
}

/* The condition is run alone before each check, in case the step undoes what it changes. */
size_t
condition_walk(struct condition *condition, uint64_t *points, size_t count, uint64_t mark,
               uint64_t other_mark, unsigned *stop)
{
	enum { CHECK_GROWTH = 8 };
	const struct stepper *const stepper = condition->stepper;
	size_t taken = 0;

	if (condition->steps >= condition->next_check) {
		condition->next_check = CHECK_GROWTH * (condition->steps + 1);
		(void)holds(condition, points[0]);
		condition_check(condition);
	}
	if (condition->widened)
		*stop = WALK_MET;
	else if (condition->kept[0].count == 0 && condition->kept[1].count == 0)
		taken = stepper->search(points, count, mark, other_mark, stop);
	else
		do {
			if (holds(condition, points[taken]))
				*stop = WALK_MET;
			else
				taken += stepper->walk(points + taken, 1, mark, other_mark, stop);
		} while (*stop == 0 && taken < count && points[taken] != mark &&
		         points[taken] != other_mark);
	condition->steps += taken;
	return taken;
}
