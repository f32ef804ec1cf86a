/* Positions pass through a ring that holds a window and a batch. windows.h has the jump. */
#include "frog/frog.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"

#define POSITION_MOST UINT64_C(0x7fffffffffffffff)

/* The ring's start is repeated after its end, so that this many rocks always lie side by side. */
enum { RUN_MOST = SCAN_MOST + 2 * WINDOWS_GROUP };

bool
frog_start(struct frog *frog, struct contest *contest)
{
	struct report *const report = lexer_report(contest->lexer);

	if (!contest_start(contest, "n k m", "is a map already; permpow takes it as it is"))
		return false;
	frog->contest = contest;
	frog->rocks = contest->promised = contest->header[0];
	frog->k = contest->header[1];
	frog->jumps = contest->header[2];
	contest->item = "position";
	if (frog->k >= frog->rocks)
		return fail_at(report, contest->lines[1],
		               "k is %" PRIu64 "; it must be below n = %" PRIu64, frog->k,
		               frog->rocks);
	windows_start(&frog->windows, frog->k);
	frog->mask = (UINT64_C(2) << highest_one(frog->k + 2 * SCAN_MOST)) - 1;
	const uint64_t room = min64(frog->mask + 1, frog->rocks) + 2 * RUN_MOST;

	memory_extend(&frog->ring, room);
	return true;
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
	const struct lexer *const lexer = frog->contest->lexer;
	const struct batch *const batch = frog->contest->batch;
	const uint64_t position = batch->values[index], line = batch_line(batch, index);

	if (position > POSITION_MOST)
		return fail_at(lexer_report(lexer), line,
		               "rock %" PRIu64 " is at %" PRIu64 "; positions must be below 2^63",
		               rock + 1, position);
	return fail_at(lexer_report(lexer), line,
	               "rock %" PRIu64 " at %" PRIu64 " is not after rock %" PRIu64 " at %" PRIu64
	               "; positions must increase",
	               rock + 1, position, rock, frog->ring[(rock - 1) & frog->mask]);
}

static uint64_t *
run_from(const struct frog *frog, uint64_t rock)
{
	return frog->ring + (rock & frog->mask);
}

/* Stores a batch in the ring, and keeps the ring's start and its repeat after the end alike. */
static void
keep_positions(const struct frog *frog, uint64_t first, const uint64_t *positions, size_t count)
{
	const uint64_t size = frog->mask + 1, slot = first & frog->mask;

	memcpy(frog->ring + slot, positions, count * sizeof *positions);
	if (slot + count > size)
		memcpy(frog->ring, frog->ring + size,
		       (size_t)(slot + count - size) * sizeof *positions);
	if (slot < RUN_MOST && first >= size)
		memcpy(frog->ring + size + slot, positions, count * sizeof *positions);
}

/* So many positions are checked with one branch. */
enum { CHECKED = 32 };

/* Has its top bit set if a position is too large, or not after the one before. */
static inline uint64_t
flaw_of(uint64_t before, uint64_t position)
{
	return position | (position - before - 1);
}

static bool
read_positions(struct frog *frog)
{
	const uint64_t first = frog->contest->taken;
	const uint64_t before = first > 0 ? *run_from(frog, first - 1) : UINT64_MAX;
	size_t i = 1;

	if (!contest_next(frog->contest))
		return false;
	const struct batch *const batch = frog->contest->batch;
	const uint64_t *const positions = batch->values;

	keep_positions(frog, first, positions, batch->count);
	if (flaw_of(before, positions[0]) > POSITION_MOST)
		return refuse_position(frog, first, 0);
	for (uint64_t flaws = 0; i + CHECKED <= batch->count; i += CHECKED) {
		UNROLLED
		for (size_t j = 0; j < CHECKED; j++)
			flaws |= flaw_of(positions[i + j - 1], positions[i + j]);
		if (flaws > POSITION_MOST)
			break;
	}
	while (i < batch->count && flaw_of(positions[i - 1], positions[i]) <= POSITION_MOST)
		i++;
	return i == batch->count || refuse_position(frog, first + i, i);
}

/* Lists the windows from the one that was unknown to the last that is read. */
static void
list_windows(struct frog *frog)
{
	const uint64_t first = frog->windows.first + frog->windows.unknown;
	const uint64_t taken = frog->contest->taken;

	windows_list(&frog->windows, run_from(frog, first), run_from(frog, first + frog->k),
	             (size_t)(taken - 1 - frog->k - first), taken == frog->rocks);
}

/*
 * Answers rocks until one needs a window that is not yet known, and then reads a batch more. Before
 * the problem ends, the last rock read always needs one, so the answers never outrun the positions.
 */
bool
frog_read(struct frog *frog, uint32_t *successors, size_t count)
{
	for (size_t done = 0; done < count;) {
		const size_t most = min_size(frog->contest->taken - frog->windows.rock,
		                             min_size(count - done, RUN_MOST));
		const size_t answered =
			windows_answer(&frog->windows, run_from(frog, frog->windows.rock),
		                       successors + done, most);

		done += answered;
		if (answered > 0)
			continue;
		if (!read_positions(frog))
			return false;
		if (frog->contest->taken > frog->k)
			list_windows(frog);
	}
	return frog->windows.rock < frog->rocks || contest_next(frog->contest);
}
