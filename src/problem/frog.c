/* Positions pass through a ring that holds a window and a batch. windows.h has the jump. */
#include "problem/frog.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/word.h"

#define POSITION_MOST UINT64_C(0x7fffffffffffffff)

bool
frog_start(struct frog *frog, struct lexer *lexer)
{
	struct report *const report = lexer->report;
	struct contest *const contest = &frog->contest;

	*frog = (struct frog){ 0 };
	if (!contest_start(contest, lexer, "n k m"))
		return false;
	frog->rocks = contest->promised = contest->header[0];
	frog->k = contest->header[1];
	frog->jumps = contest->header[2];
	contest->item = "position";
	if (frog->k >= frog->rocks)
		return fail_at(report, contest->lines[1],
		               "k is %" PRIu64 "; it must be below n = %" PRIu64, frog->k,
		               frog->rocks);
	frog->windows.k = frog->k;
	frog->mask = (UINT64_C(2) << highest_one(frog->k + 2 * SCAN_MOST)) - 1;
	frog->ring = memory_get(min64(frog->mask + 1, frog->rocks), sizeof *frog->ring, report);
	return frog->ring != NULL;
}

void
frog_free(struct frog *frog)
{
	memory_free(frog->ring);
	frog->ring = NULL;
}

static bool
refuse_position(const struct frog *frog, uint64_t rock, size_t index)
{
	const struct lexer *const lexer = frog->contest.lexer;
	const uint64_t position = lexer->batch.values[index], line = numbers_line(lexer, index);

	if (position > POSITION_MOST)
		return fail_at(lexer->report, line,
		               "rock %" PRIu64 " is at %" PRIu64 "; positions must be below 2^63",
		               rock + 1, position);
	return fail_at(lexer->report, line,
	               "rock %" PRIu64 " at %" PRIu64 " is not after rock %" PRIu64 " at %" PRIu64
	               "; positions must increase",
	               rock + 1, position, rock, frog->ring[(rock - 1) & frog->mask]);
}

/* How many of `most` rocks from this one lie side by side in the ring. */
static size_t
unbroken(const struct frog *frog, uint64_t rock, size_t most)
{
	return min_size(frog->mask + 1 - (rock & frog->mask), most);
}

static bool
read_positions(struct frog *frog)
{
	const struct scan *const batch = &frog->contest.lexer->batch;
	const uint64_t first = frog->contest.taken, *const positions = batch->values;

	if (!contest_next(&frog->contest))
		return false;
	const size_t count = batch->count, before_wrap = unbroken(frog, first, count);
	size_t i = first == 0 || positions[0] > frog->ring[(first - 1) & frog->mask];

	while (i > 0 && i < count && positions[i] > positions[i - 1])
		i++;
	memcpy(frog->ring + (first & frog->mask), positions, before_wrap * sizeof *positions);
	memcpy(frog->ring, positions + before_wrap, (count - before_wrap) * sizeof *positions);
	while (i > 0 && positions[i - 1] > POSITION_MOST)
		i--;
	return i == count || refuse_position(frog, first + i, i);
}

/*
 * Lists the windows from the one that was unknown to the last that is read. The window from rock l
 * slides on when rock l + k + 1 is nearer than rock l, that is, past the point halfway between
 * them.
 */
static void
list_windows(struct frog *frog)
{
	struct windows *const windows = &frog->windows;
	const uint64_t *const ring = frog->ring;
	const uint64_t first = windows->first + windows->unknown, k = frog->k, mask = frog->mask;
	const size_t last = (size_t)(frog->contest.taken - 1 - k - first);
	uint64_t right = ring[(first + k) & mask];

	UNROLLED
	for (size_t i = 0; i < last; i++) {
		const uint64_t left = ring[(first + i) & mask];

		windows->middles[i] = (int64_t)((left + right + 1) / 2);
		right = ring[(first + i + k + 1) & mask];
		windows->turns[i] = (int64_t)((left + right) / 2);
	}
	for (size_t i = last; i <= last + WINDOWS_LOOKAHEAD; i++)
		windows->middles[i] = windows->turns[i] = WINDOWS_NEVER;
	windows->middles[last] = (int64_t)((ring[(first + last) & mask] + right + 1) / 2);
	windows->first = first;
	windows->at = 0;
	windows->unknown = frog->contest.taken < frog->rocks ? last : SIZE_MAX;
}

/* Until all are read, the last rock read is past every known turn, and is not answered. */
bool
frog_read(struct frog *frog, uint32_t *successors, size_t count)
{
	for (size_t done = 0; done < count;) {
		const size_t answered = windows_answer(
			&frog->windows, frog->ring + (frog->rock & frog->mask), successors + done,
			unbroken(frog, frog->rock,
		                 min_size(frog->contest.taken - frog->rock, count - done)));

		frog->rock += answered;
		done += answered;
		if (answered > 0)
			continue;
		if (!read_positions(frog))
			return false;
		if (frog->contest.taken > frog->k)
			list_windows(frog);
	}
	return frog->rock < frog->rocks || contest_next(&frog->contest);
}
