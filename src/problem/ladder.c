#include "problem/ladder.h"

#include <inttypes.h>

#include "base/memory.h"

bool
ladder_start(struct ladder *ladder, struct lexer *lexer)
{
	struct contest *const contest = &ladder->contest;

	if (!contest_start(contest, lexer, "N M D"))
		return false;
	ladder->lines = contest->header[0];
	ladder->rungs = contest->promised = contest->header[1];
	ladder->copies = contest->header[2];
	contest->item = "rung";
	return true;
}

static bool
refuse_rung(const struct ladder *ladder, size_t index)
{
	const struct lexer *const lexer = ladder->contest.lexer;

	return fail_at(lexer->report, numbers_line(lexer, index),
	               "rung %" PRIu64 " is %" PRIu64 "; it must be at least 1 and below N = %" PRIu64,
	               ladder->contest.taken - lexer->batch.count + index + 1,
	               lexer->batch.values[index], ladder->lines);
}

bool
ladder_next(struct ladder *ladder)
{
	const struct scan *const batch = &ladder->contest.lexer->batch;

	if (!contest_next(&ladder->contest))
		return false;
	for (size_t i = 0; i < batch->count; i++)
		if (batch->values[i] - 1 >= ladder->lines - 1)
			return refuse_rung(ladder, i);
	return true;
}

/*
 * moved[x] is x xor the token now on line x. So untouched memory means "no rung yet", and an input
 * that claims a huge N and then breaks off has cost nothing.
 */
static bool
cross_rungs(struct ladder *ladder, uint32_t *moved)
{
	const struct scan *const batch = &ladder->contest.lexer->batch;

	do {
		if (!ladder_next(ladder))
			return false;
		for (size_t i = 0; i < batch->count; i++) {
			const uint32_t right = (uint32_t)batch->values[i], left = right - 1;
			const uint32_t was_left = moved[left];

			moved[left] = moved[right] ^ left ^ right;
			moved[right] = was_left ^ left ^ right;
		}
	} while (batch->count > 0);
	return true;
}

bool
ladder_map(struct ladder *ladder, struct map *map)
{
	struct report *const report = ladder->contest.lexer->report;
	uint32_t *const moved = memory_fits(8 * ladder->lines, report)
	                                ? memory_get_sparse(ladder->lines, sizeof *moved, report)
	                                : NULL;
	const bool crossed = moved && cross_rungs(ladder, moved) && map_new(map, ladder->lines, report);

	for (uint64_t x = 0; crossed && x < ladder->lines; x++)
		map->next[moved[x] ^ x] = (uint32_t)x;
	memory_free(moved);
	return crossed;
}
