/* Brent's method, as in orbit.c, but the compiled code compares each state with two marks. */
#include "step/words_orbit.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/modular.h"
#include "step/guard.h"

enum { CHUNK = 1 << 16 };

struct words_walk {
	const struct words *words;
	uint64_t *at, *mark;
	const uint64_t *goal; /* the second mark */
	uint64_t steps;
	bool met;               /* the user's condition holds where it is */
	struct snapshot before; /* taken before a condition with side effects runs */
};

static void
begin(struct words_walk *walker, const struct words *words, const uint64_t *from,
      const uint64_t *goal)
{
	*walker = (struct words_walk){ words, words_new(words, 2), .goal = goal };
	walker->mark = walker->at + words->system.size;
	words_copy(walker->at, from, words->system.size);
	words_copy(walker->mark, from, words->system.size);
}

static void
end(struct words_walk *walker)
{
	memory_free(walker->at);
	snapshot_free(&walker->before);
}

static bool
is_at(const struct words_walk *walker, const uint64_t *state)
{
	return words_equal(walker->at, state, walker->words->system.size);
}

/* Takes up to `most` steps, but stops at either mark, or where the condition holds. */
static bool
take_steps(struct words_walk *walker, uint64_t most)
{
	const struct words *const words = walker->words;
	const struct stepper *const stepper = words->stepper;
	unsigned stop = 0;

	if (stepper->has_effects) {
		snapshot_take(&walker->before, words);
		walker->met = stepper->words.holds();
		snapshot_restore(&walker->before, words);
		most = !walker->met;
	}
	const uint64_t taken = stepper->words.run(walker->at, min64(most, CHUNK), walker->mark,
	                                          walker->goal, &stop);

	walker->steps += taken;
	walker->met |= stop == WALK_MET;
	stepper_count(stepper, walker->steps, taken);
	return stop == 0 || stop == WALK_MET ||
	       words_refuse_fault(words, walker->at, words->report);
}

static bool
take_all(struct words_walk *walker, uint64_t count)
{
	for (const uint64_t last = walker->steps + count; walker->steps != last && !walker->met;)
		if (!take_steps(walker, last - walker->steps))
			return false;
	return true;
}

/*
 * Walks until it has taken `most` steps, meets the condition, reaches the goal or has gone round
 * the cycle. It gives the steps since the mark in the last case, and else 0.
 */
static bool
find_cycle(struct words_walk *walker, uint64_t most, uint64_t *cycle)
{
	*cycle = 0;
	for (uint64_t marked = 0; *cycle == 0 && walker->steps < most;) {
		if (walker->steps > 2 * marked) {
			words_copy(walker->mark, walker->at, walker->words->system.size);
			marked = walker->steps;
		}
		if (!take_steps(walker, min64(most, 2 * marked + 1) - walker->steps))
			return false;
		if (walker->met || is_at(walker, walker->goal))
			break;
		*cycle = is_at(walker, walker->mark) ? walker->steps - marked : 0;
	}
	return true;
}

/*
 * Two walks, a cycle's length apart, first meet where the tail ends. They go a stride at a time; a
 * stride after which they have met is taken back, and halved.
 */
static bool
find_tail(struct words_walk *ahead, uint64_t cycle, uint64_t *tail)
{
	const struct words *const words = ahead->words;
	const size_t size = words->system.size;
	const uint64_t most = ahead->steps;
	uint64_t *const both = words_new(words, 4), *const kept = both + 2 * size;

	meter_start("finding the tail", 0);
	words_copy(ahead->at, words->start, size);
	bool done = take_all(ahead, cycle);

	if (done) {
		words_copy(both, words->start, size);
		words_copy(both + size, ahead->at, size);
	}
	for (uint64_t stride = CHUNK; done && stride > 0;) {
		words_copy(kept, both, 2 * size);
		done = (*tail <= most || guard_refuse_hidden_state(words->report)) &&
		       words->system.run(&words->system, both, stride, words->report) &&
		       words->system.run(&words->system, both + size, stride, words->report);
		meter_add(stride);
		if (words_equal(both, both + size, size)) {
			words_copy(both, kept, 2 * size);
			stride /= 2;
		} else {
			*tail += stride;
		}
	}
	++*tail;
	memory_free(both);
	return done;
}

/* The last word is the most significant. */
static bool
is_less(const uint64_t *a, const uint64_t *b, size_t size)
{
	while (size > 1 && a[size - 1] == b[size - 1])
		size--;
	return a[size - 1] < b[size - 1];
}

/* Goes round once more, a step at a time, and keeps the least point as the mark. */
static bool
find_root(struct words_walk *walker, uint64_t cycle, uint64_t *before_root)
{
	const struct words *const words = walker->words;
	const size_t size = words->system.size;

	meter_start("finding the root", cycle);
	for (uint64_t i = 0; i < cycle; meter_tick(i++)) {
		words_copy(words->spare, walker->at, size);
		if (!words->system.run(&words->system, walker->at, 1, words->report))
			return false;
		if (i == 0 || is_less(walker->at, walker->mark, size)) {
			words_copy(walker->mark, walker->at, size);
			words_copy(before_root, words->spare, size);
		}
	}
	return true;
}

bool
words_find_shape(const struct words *words, uint64_t *tail, uint64_t *cycle, uint64_t *before_root)
{
	struct words_walk walker;

	*tail = 0;
	meter_start("walking", 0);
	begin(&walker, words, words->start, words->start);
	bool done = words_guard_steps(words, UINT64_MAX, true) &&
	            find_cycle(&walker, UINT64_MAX, cycle);
	const bool has_tail = done && *cycle > 0;

	*cycle = has_tail ? *cycle : walker.steps;
	done = done && (!before_root || find_root(&walker, *cycle, before_root)) &&
	       (!has_tail || find_tail(&walker, *cycle, tail));
	end(&walker);
	return done;
}

bool
words_approach(const struct words *words, uint64_t *state, const struct numeral *steps, bool guards)
{
	const uint64_t most = numeral_is_natural(steps) ? steps->size - 1 : UINT64_MAX;
	struct words_walk walker;
	uint64_t cycle;
	begin(&walker, words, state, state);
	bool done = (!guards || words_guard_steps(words, max64(most, most + 1), false)) &&
	            find_cycle(&walker, most, &cycle);
	const bool returned = done && walker.steps > 0 && is_at(&walker, state);

	if (done && steps->negative && !returned)
		done = fail(words->report,
		            "the start, %s, is not on its cycle, so no steps lead back from it",
		            words->system.show(&words->system, state).text);
	if (done && (returned || cycle > 0)) {
		cycle = returned ? walker.steps : cycle;
		done = take_all(&walker, modular_subtract(numeral_modulo(steps, cycle),
		                                          (walker.steps + 1) % cycle, cycle)) &&
		       (!guards || words_guard_steps(words, UINT64_MAX, true));
	}
	if (done)
		words_copy(state, walker.at, words->system.size);
	end(&walker);
	return done;
}

static bool
take_more(void *walker, uint64_t count)
{
	return take_all(walker, count);
}

bool
words_search(const struct words *words, const uint64_t *target, uint64_t *steps, bool *met)
{
	const struct stepper *const stepper = words->stepper;
	struct words_walk walker;
	uint64_t cycle = 0;

	meter_start("walking", 0);
	begin(&walker, words, words->start, target ? target : words->start);
	bool done =
		((target && is_at(&walker, target)) || find_cycle(&walker, UINT64_MAX, &cycle)) &&
		(target || walker.met || space_covers(stepper->space, stepper->condition) ||
	         guard_walk_on(
			 stepper,
			 (struct guard_walk){ take_more, &walker, &walker.steps, &walker.met },
			 cycle > 0 ? cycle : walker.steps, words->report));

	*steps = walker.steps;
	*met = done && (target ? is_at(&walker, target) : walker.met);
	end(&walker);
	return done && words_guard_steps(words, *steps, !*met);
}
