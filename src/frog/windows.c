#include "frog/windows.h"

#include "base/cpu.h"

/* What stands in the margins: before the first window, and from the last window's turn on. */
#define PASSED (-1)
#define NEVER INT64_MAX

void
windows_start(struct windows *windows, uint64_t k)
{
	windows->k = k;
	windows->first = windows->rock = 0;
	windows->at = windows->last = windows->unknown = 0;
	for (size_t i = 0; i < WINDOWS_MARGIN; i++)
		windows->middles[i] = windows->turns[i] = PASSED;
}

static void
halve(int64_t *restrict middles, int64_t *restrict turns, const uint64_t *restrict lefts,
      const uint64_t *restrict rights, size_t count)
{
	windows_halve(middles, turns, lefts, rights, count);
}

void
windows_list(struct windows *windows, const uint64_t *lefts, const uint64_t *rights, size_t last,
             bool all_read)
{
	int64_t *const middles = windows->middles + WINDOWS_MARGIN;
	int64_t *const turns = windows->turns + WINDOWS_MARGIN;

	CPU_CHOOSE_ON_X86(windows_halve_vector, halve)(middles, turns, lefts, rights, last + 1);
	for (size_t i = last; i < last + WINDOWS_MARGIN; i++)
		middles[i + 1] = turns[i] = NEVER;
	windows->first += windows->unknown;
	windows->at = 0;
	windows->last = last;
	windows->unknown = all_read ? SIZE_MAX : last;
}

/* The window mostly slides by 0 to 3, in no pattern, so those are counted, not branched on. */
static size_t
answer_each(struct windows *windows, const uint64_t *positions, uint32_t *successors, size_t count)
{
	const int64_t *const turns = windows->turns + WINDOWS_MARGIN;
	const int64_t *const middles = windows->middles + WINDOWS_MARGIN;
	size_t at = windows->at, done = 0;

	for (; done < count && at != windows->unknown; done++) {
		const int64_t position = (int64_t)positions[done];

		while (turns[at + 3] < position)
			at += 4;
		at += (size_t)(turns[at] < position) + (turns[at + 1] < position) +
		      (turns[at + 2] < position);
		if (at == windows->unknown)
			break;
		successors[done] =
			(uint32_t)(windows->first + at + (position < middles[at]) * windows->k);
	}
	windows->at = at;
	windows->rock += done;
	return done;
}

size_t
windows_answer(struct windows *windows, const uint64_t *positions, uint32_t *successors,
               size_t count)
{
	size_t done = 0;

	while (done < count && windows->at != windows->unknown) {
		done += CPU_CHOOSE_ON_X86(windows_answer_vector, answer_each)(
			windows, positions + done, successors + done, count - done);
		done += answer_each(windows, positions + done, successors + done,
		                    min_size(count - done, 4));
	}
	return done;
}
