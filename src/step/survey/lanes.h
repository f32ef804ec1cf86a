/*
 * Many walks that advance together, a lane each, so that the block function always has a whole
 * block.
 *
 * A walk ends at a station, which is any point whose key is below `floor`. It ends at a point that
 * ranks no higher than its own start. And it ends if it is trapped on a cycle that has neither.
 * That is found by Brent's method: after 1, 2, 4, 8... steps, each lane marks where it is, and a
 * lane that comes to its mark again has gone round.
 */
#ifndef STEP_SURVEY_LANES_H
#define STEP_SURVEY_LANES_H

#include "base/bits.h"
#include "step/stepper.h"
#include "step/survey/ranking.h"

enum {
	LANES_MOST = 4096,
	/*
	 * Vector code runs past the last lane. The odd size also keeps columns on different cache
	 * sets.
	 */
	COLUMN_SIZE = LANES_MOST + 80,
	COLUMNS = 5, /* each has a low and a high half */
};

/* A value for each lane, in two halves. Without high bits, `high` means nothing. */
struct column {
	uint32_t *low, *high;
};

struct lanes {
	block_function *block;
	struct ranking ranking;
	uint64_t last;
	uint32_t floor;
	bool wide, keeps_least;

	size_t count;
	uint64_t steps;
	struct column at, spare; /* points */
	struct column own, mark; /* keys, each with the high bits of its point */
	struct column least;     /* the least point of the walk so far */

	/* After a step: the lanes that have ended, and those of them that are at their start. */
	uint64_t ended[LANES_MOST / 64], back[LANES_MOST / 64];
	size_t ended_count, back_count;
	uint32_t store[2 * COLUMNS * COLUMN_SIZE + 16]; /* with room to start on a cache line */
};

/* Makes zeroed lanes ready for walks with the step. */
void lanes_prepare(struct lanes *lanes, const struct stepper *stepper, struct ranking ranking,
                   uint32_t floor, bool keeps_least);

/*
 * Starts a walk at each point that has these high bits and one of `count` keys from index `first`.
 */
void lanes_start(struct lanes *lanes, uint64_t first, size_t count, uint32_t high);

/*
 * Takes a step in every lane, and finds those that end; `lanes_drop()` must follow. With `mark_all`
 * the marks are renewed whatever the count of steps, and so hold the keys of the points reached.
 * False if the step has a fault.
 */
bool lanes_step(struct lanes *lanes, bool mark_all);

/* Ends a lane before its first step; `lanes_drop()` must follow. */
void lanes_end(struct lanes *lanes, size_t lane);

/* Removes the lanes in `ended`. The rest may change places. */
void lanes_drop(struct lanes *lanes);

static inline uint64_t
column_at(const struct lanes *lanes, struct column column, size_t lane)
{
	return column.low[lane] |
	       (lanes->wide ? (uint64_t)column.high[lane] << lanes->ranking.bits : 0);
}

/*
 * For lanes.c and its twin: stores `ended` and `back` for the 64 lanes from `first`, less any
 * lanes past the last.
 */
static inline void
lanes_put_sets(struct lanes *lanes, size_t first, uint64_t ended, uint64_t back)
{
	const uint64_t there = lanes->count - first < 64 ? bit_of(lanes->count) - 1 : UINT64_MAX;

	lanes->ended[first / 64] = ended & there;
	lanes->back[first / 64] = back & there;
	lanes->ended_count += count_ones(ended & there);
	lanes->back_count += count_ones(back & there);
}

/* The vector twins of lanes.c's loops. */
void lanes_fill_vector(struct lanes *lanes, uint32_t key, uint32_t high, uint32_t most);
void lanes_find_ended_vector(struct lanes *lanes, bool remark);
void lanes_compact_vector(uint32_t *const three[3], const uint64_t *ended, size_t count);

#endif
