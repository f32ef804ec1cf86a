#include "step/survey/lanes.h"

#include "base/bits.h"
#include "base/cpu.h"

/*
 * With at least one lane in so many ending, moving all the rest is quicker than filling each gap.
 */
enum { DENSE = 24 };

void
lanes_prepare(struct lanes *lanes, const struct stepper *stepper, struct ranking ranking,
              uint32_t floor, bool keeps_least)
{
	struct column *const columns[COLUMNS] = { &lanes->at, &lanes->spare, &lanes->own,
		                                  &lanes->mark, &lanes->least };

	lanes->block = stepper->block;
	lanes->ranking = ranking;
	lanes->last = stepper->last;
	lanes->floor = floor;
	lanes->wide = stepper_is_wide(stepper);
	lanes->keeps_least = keeps_least;
	uint32_t *const store = lanes->store + -(uintptr_t)lanes->store % 64 / sizeof *store;

	for (size_t i = 0; i < COLUMNS; i++)
		*columns[i] = (struct column){ store + i * COLUMN_SIZE,
			                       store + (COLUMNS + i) * COLUMN_SIZE };
}

/* The loops below take 64 lanes at a time, even past the last, so that compilers vectorise them. */

/* Turns 64 flags, each 0 or 1, into the bits of a word. */
static uint64_t
set_of(const uint8_t flags[64])
{
	uint64_t set = 0;

	for (unsigned i = 0; i < 64; i += 8)
		set |= low_bits_of_bytes(load_le(flags + i, 8)) << i;
	return set;
}

static uint64_t
fill_group(const struct ranking ranking, uint32_t *restrict at, uint32_t *restrict own,
           uint32_t key, uint32_t high, uint32_t most)
{
	uint8_t beyond[64];

	for (uint32_t i = 0; i < 64; i++) {
		own[i] = key + (i << ranking_shift(&ranking));
		at[i] = ranking_low(&ranking, own[i], high);
		beyond[i] = at[i] > most;
	}
	return set_of(beyond);
}

/* Gives the lanes keys from `key` on, and their points. Those whose low bits exceed `most` end. */
static void
fill(struct lanes *lanes, uint32_t key, uint32_t high, uint32_t most)
{
	for (uint32_t i = 0; i < lanes->count; i += 64)
		lanes_put_sets(lanes, i,
		               fill_group(lanes->ranking, lanes->at.low + i, lanes->own.low + i,
		                          key + (i << ranking_shift(&lanes->ranking)), high, most),
		               0);
}

static SPECIALISED void
find_ended_group(struct lanes *lanes, size_t first, bool wide, uint32_t keys[restrict 64])
{
	const struct ranking ranking = lanes->ranking;
	const uint32_t floor = lanes->floor;
	const uint32_t *const at = lanes->at.low + first, *const at_high = lanes->at.high + first;
	const uint32_t *const own = lanes->own.low + first;
	const uint32_t *const own_high = lanes->own.high + first;
	const uint32_t *const mark = lanes->mark.low + first;
	const uint32_t *const mark_high = lanes->mark.high + first;
	uint8_t ended[64], back[64];

	for (size_t i = 0; i < 64; i++) {
		const uint32_t key = keys[i] = ranking_key(&ranking, at[i], wide ? at_high[i] : 0);
		const bool tied = key == own[i];

		back[i] = tied & (!wide || at_high[i] == own_high[i]);
		ended[i] = (key < floor) | (key < own[i]) |
		           (tied & (!wide || at_high[i] <= own_high[i])) |
		           ((key == mark[i]) & (!wide || at_high[i] == mark_high[i]));
	}
	lanes_put_sets(lanes, first, set_of(ended), set_of(back));
}

/* Sets `ended` and `back`. With `remark`, the keys of `at` become the low halves of the marks. */
static void
find_ended(struct lanes *lanes, bool remark)
{
	uint32_t keys[64];

	for (size_t first = 0; first < lanes->count; first += 64) {
		if (lanes->wide)
			find_ended_group(lanes, first, true, keys);
		else
			find_ended_group(lanes, first, false, keys);
		if (remark)
			memcpy(lanes->mark.low + first, keys, sizeof keys);
	}
}

/* Moves the values of the lanes that go on to the front. */
static void
compact_one(uint32_t *values, const uint64_t *ended, size_t count)
{
	for (size_t i = 0, kept = 0; i < count; i++) {
		values[kept] = values[i];
		kept += !bits_has(ended, i);
	}
}

static void
compact(uint32_t *const three[3], const uint64_t *ended, size_t count)
{
	for (size_t i = 0; i < 3; i++)
		compact_one(three[i], ended, count);
}

static void
compact_three(uint32_t *const three[3], const uint64_t *ended, size_t count)
{
	CPU_CHOOSE_ON_X86(lanes_compact_vector, compact)(three, ended, count);
}

static void
copy_column(const struct lanes *lanes, struct column to, struct column from)
{
	memcpy(to.low, from.low, lanes->count * sizeof *to.low);
	if (lanes->wide)
		memcpy(to.high, from.high, lanes->count * sizeof *to.high);
}

void
lanes_end(struct lanes *lanes, size_t lane)
{
	if (lanes->ended_count == 0)
		memset(lanes->ended, 0, sizeof lanes->ended);
	bits_add(lanes->ended, lane);
	lanes->ended_count++;
}

void
lanes_start(struct lanes *lanes, uint64_t first, size_t count, uint32_t high)
{
	const uint32_t most =
		(uint32_t)min64(lanes->last - ((uint64_t)high << lanes->ranking.bits), UINT32_MAX);
	const uint32_t key = (uint32_t)first << ranking_shift(&lanes->ranking);

	lanes->count = count;
	lanes->steps = 0;
	CPU_CHOOSE_ON_X86(lanes_fill_vector, fill)(lanes, key, high, most);
	for (size_t i = 0; lanes->wide && i < count; i++)
		lanes->at.high[i] = lanes->own.high[i] = high;
	copy_column(lanes, lanes->mark, lanes->own);
	if (lanes->keeps_least)
		copy_column(lanes, lanes->least, lanes->at);
	lanes_drop(lanes);
}

static void
lower_group(uint32_t *restrict least, const uint32_t *restrict at)
{
	for (size_t i = 0; i < 64; i++)
		least[i] = at[i] < least[i] ? at[i] : least[i];
}

static void
lower_least(struct lanes *lanes)
{
	for (size_t i = 0; !lanes->wide && i < lanes->count; i += 64)
		lower_group(lanes->least.low + i, lanes->at.low + i);
	for (size_t i = 0; lanes->wide && i < lanes->count; i++) {
		if (column_at(lanes, lanes->at, i) > column_at(lanes, lanes->least, i))
			continue;
		lanes->least.low[i] = lanes->at.low[i];
		lanes->least.high[i] = lanes->at.high[i];
	}
}

/* A walk's least point leaves out the one that it ends on, which may belong to another walk. */
bool
lanes_step(struct lanes *lanes, bool mark_all)
{
	const struct column from = lanes->at;

	if (lanes->keeps_least)
		lower_least(lanes);
	if (lanes->block(from.low, from.high, lanes->spare.low, lanes->spare.high, lanes->count) !=
	    0)
		return false;
	lanes->at = lanes->spare;
	lanes->spare = from;
	lanes->steps++;
	lanes->back_count = 0;
	const bool remark = mark_all || (lanes->steps & (lanes->steps - 1)) == 0;

	CPU_CHOOSE_ON_X86(lanes_find_ended_vector, find_ended)(lanes, remark);
	if (remark && lanes->wide)
		memcpy(lanes->mark.high, lanes->at.high, lanes->count * sizeof *lanes->mark.high);
	return true;
}

/* From the last gap to the first, so that the lane that fills one has not itself ended. */
static void
fill_gaps(const struct lanes *lanes, uint32_t *const *halves, size_t half_count)
{
	for (size_t w = (size_t)bits_words(lanes->count), last = lanes->count - 1; w-- > 0;) {
		for (uint64_t rest = lanes->ended[w]; rest;
		     rest ^= UINT64_C(1) << highest_one(rest), last--)
			for (size_t h = 0; h < half_count; h++)
				halves[h][64 * w + highest_one(rest)] = halves[h][last];
	}
}

/*
 * Halves of columns are compacted three at a time. `least` has only two, so a half of the spare
 * column goes with them; what that holds does not matter.
 */
void
lanes_drop(struct lanes *lanes)
{
	uint32_t *halves[9] = { lanes->at.low, lanes->own.low, lanes->mark.low };
	size_t count = 3;

	if (lanes->ended_count == 0)
		return;
	if (lanes->wide) {
		halves[count++] = lanes->at.high;
		halves[count++] = lanes->own.high;
		halves[count++] = lanes->mark.high;
	}
	if (lanes->keeps_least) {
		halves[count++] = lanes->least.low;
		halves[count++] = lanes->least.high;
		halves[count++] = lanes->spare.low;
	}
	if (lanes->ended_count * DENSE < lanes->count)
		fill_gaps(lanes, halves, count);
	else
		for (size_t h = 0; h < count; h += 3)
			compact_three(halves + h, lanes->ended, lanes->count);
	lanes->count -= lanes->ended_count;
	lanes->ended_count = 0;
}
