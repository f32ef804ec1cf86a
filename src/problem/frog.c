/*
 * The k + 1 rocks nearest to a rock, itself included, are a window of neighbours, and the frog jumps
 * to the end that is farther, or to the left one on a tie. The window only ever slides right: past
 * rock l when rock l + k + 1 is nearer than it, that is, when their sum is under twice the position.
 */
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
		               "k is %" PRIu64 "; it must be below n = %" PRIu64, frog->k, frog->rocks);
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

static bool
read_positions(struct frog *frog)
{
	const struct scan *const batch = &frog->contest.lexer->batch;
	const uint64_t first = frog->contest.taken, mask = frog->mask;
	uint64_t *const ring = frog->ring;
	uint64_t least = first > 0 ? ring[(first - 1) & mask] + 1 : 0;

	if (!contest_next(&frog->contest))
		return false;
	for (size_t i = 0, count = batch->count; i < count; i++) {
		const uint64_t position = batch->values[i];

		if (position < least || position > POSITION_MOST)
			return refuse_position(frog, first + i, i);
		ring[(first + i) & mask] = position;
		least = position + 1;
	}
	return true;
}

static inline uint32_t
farther_end(const struct frog *frog, uint64_t left, uint64_t twice)
{
	const uint64_t ends = frog->ring[left & frog->mask] + frog->ring[(left + frog->k) & frog->mask];

	return (uint32_t)(left + (ends > twice ? frog->k : 0));
}

/*
 * Each round slides the window or answers a rock. Which, is a toss-up, so it is done by arithmetic
 * and not by a branch: an answer is stored every time, and kept only if the window stayed.
 */
static size_t
slide(struct frog *state, uint32_t *successors, size_t count)
{
	const struct frog frog = *state;
	const uint64_t stop = frog.contest.taken - frog.k - 1;
	uint64_t left = frog.left;
	size_t done = 0;

	while (done < count && left < stop) {
		const uint64_t twice = 2 * frog.ring[(frog.rock + done) & frog.mask];
		const bool passed =
			frog.ring[left & frog.mask] + frog.ring[(left + frog.k + 1) & frog.mask] < twice;

		successors[done] = farther_end(&frog, left, twice);
		left += passed;
		done += !passed;
	}
	state->left = left;
	return done;
}

/* The last rocks all share the last window. */
static size_t
answer_rest(const struct frog *frog, uint32_t *successors, size_t count)
{
	for (size_t i = 0; i < count; i++)
		successors[i] =
			farther_end(frog, frog->left, 2 * frog->ring[(frog->rock + i) & frog->mask]);
	return count;
}

bool
frog_read(struct frog *frog, uint32_t *successors, size_t count)
{
	for (size_t done = 0; done < count;) {
		size_t answered = 0;

		if (frog->left + frog->k + 1 < frog->contest.taken)
			answered = slide(frog, successors + done, count - done);
		else if (frog->contest.taken == frog->rocks)
			answered = answer_rest(frog, successors + done, count - done);
		else if (!read_positions(frog))
			return false;
		frog->rock += answered;
		done += answered;
	}
	return frog->rock < frog->rocks || contest_next(&frog->contest);
}
