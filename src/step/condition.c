#include "step/condition.h"

#include "base/memory.h"

void
condition_open(struct condition *condition, const struct runner *runner)
{
	*condition = (struct condition){ .runner = runner };
	for (size_t i = 0; i < STEP_REGIONS; i++) {
		const struct region saved = runner->at_start.regions[i];
		const bool grows = i == STEP_REGIONS - 1 && heap_region().bytes;

		condition->kept[i].values = memory_get_sparse(grows ? HEAP_SIZE : saved.size, 1);
		memcpy(condition->kept[i].values, saved.bytes, saved.size);
	}
}

void
condition_close(struct condition *condition)
{
	for (size_t i = 0; i < STEP_REGIONS; i++)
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
	(void)runner_run(condition->runner, condition->runner->start, 0);
	for (size_t i = 0; i < STEP_REGIONS; i++)
		condition->widened |=
			widen(&condition->kept[i], stepper_region(condition->runner->stepper, i));
}

static void
copy_kept(const struct condition *condition, bool back)
{
	for (size_t i = 0; i < STEP_REGIONS; i++) {
		const struct kept_bytes *const kept = &condition->kept[i];

		for (size_t s = 0; s < kept->count; s++) {
			const struct region live = stepper_region(condition->runner->stepper, i);
			const size_t begin = kept->spans[s].begin,
				     end = min_size(kept->spans[s].end, live.size);

			if (begin < end)
				memcpy((back ? live.bytes : kept->values) + begin,
				       (back ? kept->values : live.bytes) + begin, end - begin);
		}
	}
}

/*
 * Leaves the listed states as the condition does. To put back a part of what allocating does would
 * spoil the heap, so then all of that is kept.
 */
static bool
holds_here(struct condition *condition)
{
	struct kept_bytes *const heap = &condition->kept[STEP_REGIONS - 1];
	const uint64_t turnover = heap_turnover();

	copy_kept(condition, false);
	const bool held = condition->runner->stepper->words.holds();

	copy_kept(condition, true);
	if (heap_turnover() != turnover && heap->spans[0].end < HEAP_SIZE) {
		*heap = (struct kept_bytes){ { { 0, HEAP_SIZE } }, 1, heap->values };
		condition->widened = true;
	}
	return held;
}

bool
condition_holds(struct condition *condition, uint64_t *state)
{
	(void)runner_run(condition->runner, state, 0);
	const bool held = holds_here(condition);

	(void)runner_run(condition->runner, state, 0);
	return held;
}

/* The condition is run alone before each check, in case the step undoes what it changes. */
uint64_t
condition_run(struct condition *condition, uint64_t *state, uint64_t count, struct lookout *lookout,
              unsigned *stop)
{
	enum { CHECK_GROWTH = 8 };
	const struct word_functions *const words = &condition->runner->stepper->words;
	uint64_t spans = 0, taken = 0;

	if (condition->steps >= condition->next_check) {
		condition->next_check = CHECK_GROWTH * (condition->steps + 1);
		(void)condition_holds(condition, state);
		condition_check(condition);
	}
	for (size_t i = 0; i < STEP_REGIONS; i++)
		spans += condition->kept[i].count;
	(void)runner_run(condition->runner, state, 0);
	lookout->tests = spans == 0;
	do {
		if ((spans > 0 && holds_here(condition)) || condition->widened)
			*stop = WALK_MET;
		else
			taken += words->run(state, spans == 0 ? count : 1, lookout, stop);
	} while (*stop == 0 && taken < count && !lookout->arrived);
	condition->steps += taken;
	return taken;
}
