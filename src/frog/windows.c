#include "frog/windows.h"

#include "base/cpu.h"
#include "base/machine.h"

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
