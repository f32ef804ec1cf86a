/* Each word of a trial state is changed in turn, and joins those whose successors change. */
#include "linear/rounds.h"

#include "base/machine.h"
#include "base/meter.h"

enum { TRIALS_LEAST = 2, TRIALS_MOST = 32, TRIALS_WORK = 1 << 21 };

static size_t
leader_of(size_t *leaders, size_t word)
{
	while (leaders[word] != word)
		word = leaders[word] = leaders[leaders[word]];
	return word;
}

static void
join(size_t *leaders, size_t word, size_t other)
{
	const size_t a = leader_of(leaders, word), b = leader_of(leaders, other);

	leaders[a < b ? b : a] = a < b ? a : b;
}

/* The first trial has every word at its greatest, where the rarest carries happen. */
static bool
run_trial(struct rounds *rounds, bool first, uint64_t *trial, uint64_t *next)
{
	const struct system *const system = rounds->system;

	for (size_t i = 0; i < system->size; i++)
		next[i] = trial[i] = rounds->periods[i] > 0 ? rounds->samples[i]
		                     : first                ? rounds->lasts[i]
		                                            : rounds_value(rounds, i);
	return system->run(system, next, rounds->length, NULL);
}

/* Releases the held words that a trial changed, and says if there were any. */
static bool
release_changed(struct rounds *rounds, const uint64_t *next)
{
	const bool any = !rounds_agree(rounds, next, rounds->samples);

	for (size_t i = 0; i < rounds->system->size; i++)
		if (rounds->periods[i] > 0 && next[i] != rounds->samples[i])
			rounds_release(rounds, i);
	return any;
}

void
partition_words(struct rounds *rounds, size_t *leaders)
{
	const struct system *const system = rounds->system;
	const size_t size = system->size;
	const uint64_t trials =
		min64(TRIALS_LEAST + TRIALS_WORK / size / rounds_cost(rounds), TRIALS_MOST);
	uint64_t *const trial = rounds_words(rounds, size), *const next =
								    rounds_words(rounds, size);
	uint64_t *const other = rounds_words(rounds, size);

	for (uint64_t i = 0; i < TRIALS_MOST;)
		i = run_trial(rounds, i == 0, trial, next) && release_changed(rounds, next) ? 0
		                                                                            : i + 1;
	for (size_t i = 0; i < size; i++)
		leaders[i] = i;
	meter_start("finding the parts", trials * size * size);
	for (uint64_t i = 0; i < trials; i++) {
		const bool ran = run_trial(rounds, i == 0, trial, next);

		for (size_t word = 0; ran && word < size; word++) {
			if (rounds->periods[word] > 0)
				continue;
			words_copy(other, trial, size);
			other[word] = rounds_value(rounds, word);
			if (other[word] == trial[word])
				other[word] =
					trial[word] > 0 ? trial[word] - 1 : rounds->lasts[word];
			const bool also = system->run(system, other, rounds->length, NULL);

			for (size_t j = 0; also && j < size; j++)
				if (other[j] != next[j] && rounds->periods[j] == 0)
					join(leaders, word, j);
			meter_add(size);
		}
	}
	for (size_t i = 0; i < size; i++)
		leaders[i] = leader_of(leaders, i);
}
