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

/* Finds the turns that the positions read so far decide, once all earlier turns are passed. */
static void
find_turns(struct frog *frog)
{
	const uint64_t *const ring = frog->ring;
	const uint64_t first = frog->first + frog->turn_count, width = frog->k + 1, mask = frog->mask;
	const size_t count = (size_t)(max64(frog->contest.taken, width) - width - first);

	for (size_t i = 0; i < count; i++)
		frog->turns[i] = ring[(first + i) & mask] + ring[(first + width + i) & mask];
	for (size_t i = 0; i < FROG_LOOKAHEAD; i++)
		frog->turns[count + i] = UINT64_MAX;
	frog->first = first;
	frog->turn_count = count;
	frog->passed = 0;
}

/*
 * Answers rocks until one passes the last known turn, and returns how many. The window slides by
 * nought to three in no pattern, so those turns are counted and not branched on.
 */
static size_t
answer_rocks(struct frog *frog, uint32_t *successors, size_t count)
{
	const uint64_t *const ring = frog->ring, *const turns = frog->turns;
	const uint64_t rock = frog->rock, first = frog->first, k = frog->k, mask = frog->mask;
	const size_t unknown = frog->contest.taken < frog->rocks ? frog->turn_count : SIZE_MAX;
	size_t passed = frog->passed, done = 0;

	for (; done < count && passed != unknown; done++) {
		const uint64_t twice = 2 * ring[(rock + done) & mask];

		while (turns[passed + FROG_LOOKAHEAD - 1] < twice)
			passed += FROG_LOOKAHEAD;
		passed += (size_t)(turns[passed] < twice) + (turns[passed + 1] < twice) +
		          (turns[passed + 2] < twice);
		if (passed == unknown)
			break;
		const uint64_t left = first + passed, right = left + k;

		successors[done] = (uint32_t)(ring[left & mask] + ring[right & mask] > twice ? right : left);
	}
	frog->passed = passed;
	frog->rock += done;
	return done;
}

bool
frog_read(struct frog *frog, uint32_t *successors, size_t count)
{
	size_t done = 0;

	while ((done += answer_rocks(frog, successors + done, count - done)) < count) {
		if (!read_positions(frog))
			return false;
		find_turns(frog);
	}
	return frog->rock < frog->rocks || contest_next(&frog->contest);
}
