#include "linear/rounds.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/modular.h"
#include "linear/system.h"

/* With these, learning a step of 256 bits takes a fraction of the time that compiling it does. */
struct effort effort = {
	.walked = 1 << 26,
	.settling = 1 << 16,
	.watched = 1 << 10,
	.checks = 1 << 12,
	.compared = 1 << 20,
};

enum {
	/* The most steps times words that are watched, which take about a second. */
	WATCH_WORK = 1 << 29,
	ROUND_MOST = 1 << 18,
	/* The times that a word must return, so that even a word of one bit does not by chance. */
	RETURNS = 32,
	REPEATED = 256,
	/* After so many changes, a word has all but surely come within 1/64 of its greatest value.
	 */
	BUSY = 1000,
	INDEX_MOST = 1 << 16,
	CHUNK = 1 << 20,
};

/* What one word has done so far. */
struct history {
	uint64_t greatest, changes;
	bool fell, candidate;
};

struct watch {
	struct rounds *rounds;
	struct history *words;
	uint64_t *first, *before, *now, *behind, *ahead;
};

void *
rounds_array(struct rounds *rounds, uint64_t count, size_t size)
{
	memory_extend(&rounds->arrays, rounds->array_count + 1);
	return rounds->arrays[rounds->array_count++] = memory_get(count, size);
}

uint64_t *
rounds_words(struct rounds *rounds, uint64_t count)
{
	return rounds_array(rounds, count, sizeof(uint64_t));
}

void
rounds_free(struct rounds *rounds)
{
	while (rounds->array_count > 0)
		memory_free(rounds->arrays[--rounds->array_count]);
	memory_free(rounds->arrays);
}

bool
rounds_walk(const struct rounds *rounds, uint64_t *state, uint64_t steps)
{
	for (; steps > CHUNK; steps -= CHUNK) {
		if (!rounds->system->run(rounds->system, state, CHUNK, rounds->report))
			return false;
		meter_add(CHUNK);
	}
	return rounds->system->run(rounds->system, state, steps, rounds->report);
}

bool
rounds_agree(const struct rounds *rounds, const uint64_t *a, const uint64_t *b)
{
	for (size_t i = 0; i < rounds->system->size; i++)
		if (rounds->periods[i] > 0 && a[i] != b[i])
			return false;
	return true;
}

const uint64_t *
rounds_sample(struct rounds *rounds)
{
	return rounds->samples + random_below(&rounds->random, SAMPLES) * rounds->system->size;
}

uint64_t
rounds_value(struct rounds *rounds, size_t word)
{
	const uint64_t value = random_next(&rounds->random), last = rounds->lasts[word];

	return (last & (last + 1)) == 0 ? value & last : value % (last + 1);
}

static uint64_t
lcm(uint64_t a, uint64_t b)
{
	return a / gcd(a, b) * b;
}

void
rounds_release(struct rounds *rounds, size_t word)
{
	rounds->periods[word] = 0;
	rounds->length = 1;
	for (size_t i = 0; i < rounds->system->size; i++)
		rounds->length = lcm(rounds->length, max64(rounds->periods[i], 1));
}

/* Drops the candidates in which the two walkers differ, and says if any is left. */
static bool
sift(const struct watch *watch)
{
	bool any = false;

	for (size_t i = 0; i < watch->rounds->system->size; i++)
		any |= watch->words[i].candidate &= watch->behind[i] == watch->ahead[i];
	return any;
}

/*
 * The candidates are back at their first values after `period` steps. Those are cursors that are
 * back after many multiples of it too, and then repeat their first period step by step.
 */
static bool
find_cursors(const struct watch *watch, uint64_t period)
{
	struct rounds *const rounds = watch->rounds;
	const size_t size = rounds->system->size;

	words_copy(watch->behind, watch->first, size);
	words_copy(watch->ahead, watch->now, size);
	for (uint64_t i = 1; i <= RETURNS + period + REPEATED; i++) {
		if (!sift(watch))
			return true;
		if (!rounds_walk(rounds, watch->ahead, i <= RETURNS ? i * period : 1) ||
		    (i > RETURNS && !rounds_walk(rounds, watch->behind, 1)))
			return false;
	}
	for (size_t i = 0; i < size; i++) {
		if (watch->words[i].candidate) {
			rounds->periods[i] = period;
			rounds->length = lcm(rounds->length, period);
		}
	}
	return true;
}

/* Notes a step from `before` to `now`, and says if a word may have come round. */
static bool
note_step(const struct watch *watch)
{
	bool any = false;

	for (size_t i = 0; i < watch->rounds->system->size; i++) {
		struct history *const word = &watch->words[i];
		const uint64_t value = watch->now[i];

		if (value != watch->before[i]) {
			word->changes++;
			word->fell |= value < watch->before[i];
			word->greatest = max64(word->greatest, value);
			watch->before[i] = value;
		}
		any |= word->candidate = value == watch->first[i] && word->changes > 0 &&
		                         watch->rounds->periods[i] == 0;
	}
	return any;
}

/*
 * A word that has risen and fallen often has shown its range, which may be fewer bits than its type
 * has. If it stays small it may be an index, with which a greater value would crash the step. A
 * word of a table changes seldom, so it is judged by all such words together.
 */
static uint64_t
range_seen(const struct history *word, const struct history *all, uint64_t last)
{
	const struct history *const seen = word->changes < BUSY ? all : word;
	const uint64_t filled = UINT64_MAX >> (63 - highest_one(seen->greatest | 1));

	if (seen->changes < BUSY || !word->fell || (last & (last + 1)) != 0)
		return last;
	if (seen->greatest >= filled - filled / 64)
		return min64(filled, last);
	return seen->greatest < INDEX_MOST && last > INDEX_MOST ? seen->greatest : last;
}

static bool
watch_words(struct rounds *rounds)
{
	const struct system *const system = rounds->system;
	const size_t size = system->size;
	uint64_t *const first = rounds->samples, bits = 0;
	struct history all = { 0 };
	const struct watch watch = { rounds,
		                     rounds_array(rounds, size, sizeof *watch.words),
		                     first,
		                     first + size,
		                     first + 2 * size,
		                     first + 3 * size,
		                     first + 4 * size };

	for (size_t i = 0; i < size; i++)
		bits += highest_one(system->lasts[i] | 1) + 1;
	const uint64_t steps =
		min64(effort.watched + max64(bits / 8, size), WATCH_WORK / (size + 1));

	words_copy(watch.before, first, size);
	words_copy(watch.now, first, size);
	for (uint64_t step = 1; step <= steps; step++)
		if (!rounds_walk(rounds, watch.now, 1) ||
		    (note_step(&watch) && lcm(rounds->length, step) <= ROUND_MOST &&
		     !find_cursors(&watch, step)))
			return false;
	for (const struct history *word = watch.words; word < watch.words + size; word++) {
		all.changes += word->changes < BUSY ? word->changes : 0;
		all.greatest = max64(all.greatest, word->greatest);
	}
	for (size_t i = 0; i < size; i++) {
		rounds->periods[i] += watch.words[i].changes == 0;
		rounds->lasts[i] = range_seen(&watch.words[i], &all, system->lasts[i]);
	}
	return true;
}

bool
rounds_find(struct rounds *rounds, const struct system *system, const uint64_t *start, bool holds,
            struct report *report)
{
	const size_t size = system->size;

	*rounds = (struct rounds){ system, report, .length = 1,
		                   .settled = holds ? effort.settling : 0 };
	random_seed(&rounds->random, 0);
	rounds->periods = rounds_words(rounds, size);
	rounds->lasts = rounds_words(rounds, size);
	rounds->samples = rounds_words(rounds, (uint64_t)SAMPLES * size);
	uint64_t *sample = rounds->samples;

	words_copy(rounds->lasts, system->lasts, size);
	words_copy(sample, start, size);
	if (!rounds_walk(rounds, sample, rounds->settled) || (holds && !watch_words(rounds)))
		return false;
	const uint64_t rest = modular_negate(rounds->settled % rounds->length, rounds->length);
	bool done = rounds_walk(rounds, sample, rest);

	rounds->settled += rest;
	for (size_t i = 1; done && i < SAMPLES; i++, sample += size) {
		words_copy(sample + size, sample, size);
		done = rounds_walk(rounds, sample + size, rounds->length);
	}
	return done;
}
