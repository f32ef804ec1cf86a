#include "ladder/ladder.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"

static bool
take_picture(struct ladder *ladder)
{
	struct lexer *const lexer = ladder->contest->lexer;
	const uint64_t numbers = picture_count_ladder_above(lexer);

	if (!picture_read(&ladder->picture, lexer_decoder(lexer)))
		return false;
	ladder->lines = ladder->picture.lines;
	ladder->rungs = ladder->picture.count;
	ladder->copies = 1;
	return numbers == 0 || numbers == ladder->lines ||
	       fail(ladder->report, LADDER_BESIDE_PICTURE);
}

bool
ladder_start(struct ladder *ladder, struct contest *contest)
{
	bool drawn = false;

	*ladder = (struct ladder){ .report = lexer_report(contest->lexer), .contest = contest };
	if (contest->problems == 0)
		picture_detect(contest->lexer, &drawn);
	if (drawn)
		return take_picture(ladder);
	if (!contest_start(contest, "N M D", "is a map; perm2ladder makes a ladder of one"))
		return false;
	ladder->lines = contest->header[0];
	ladder->rungs = contest->promised = contest->header[1];
	ladder->copies = contest->header[2];
	contest->item = "rung";
	return true;
}

void
ladder_free(struct ladder *ladder)
{
	picture_free(&ladder->picture);
}

static bool
refuse_rung(const struct ladder *ladder, size_t index)
{
	const struct batch *const batch = ladder->contest->batch;

	return fail_at(ladder->report, batch_line(batch, index),
	               "rung %" PRIu64 " is %" PRIu64
	               "; it must be at least 1 and below N = %" PRIu64,
	               ladder->contest->taken - batch->count + index + 1, batch->values[index],
	               ladder->lines);
}

bool
ladder_next(struct ladder *ladder)
{
	const uint64_t gaps = ladder->lines - 1;

	if (ladder->picture.lines > 0) {
		static const uint64_t none[1];

		ladder->count = ladder->batch ? 0 : (size_t)ladder->rungs;
		ladder->batch = ladder->count > 0 ? ladder->picture.rungs : none;
		return true;
	}
	if (!contest_next(ladder->contest))
		return false;
	const struct batch batch = *ladder->contest->batch;

	ladder->batch = batch.values;
	ladder->count = batch.count;

	UNROLLED
	for (size_t i = 0; i < batch.count; i++)
		if (batch.values[i] - 1 >= gaps)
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
	do {
		if (!ladder_next(ladder))
			return false;
		const uint64_t *const batch = ladder->batch;
		const size_t count = ladder->count;

		/* Each rung is loaded a round early; see "Loads before stores" in src/README.md. */
		for (uint64_t i = 0, rung = batch[0]; i < count; i++) {
			const uint32_t right = (uint32_t)rung, left = right - 1;
			const uint32_t was_left = moved[left];

			rung = batch[i + 1];
			moved[left] = moved[right] ^ left ^ right;
			moved[right] = was_left ^ left ^ right;
		}
	} while (ladder->count > 0);
	return true;
}

static void
find_ends(struct map *map, const uint32_t *moved)
{
	uint64_t x = 0;

	for (; x + 4 <= map->n; x += 4) {
		const uint32_t four[] = { moved[x], moved[x + 1], moved[x + 2], moved[x + 3] };

		UNROLLED
		for (size_t i = 0; i < 4; i++)
			map->next[four[i] ^ (x + i)] = (uint32_t)(x + i);
	}
	for (; x < map->n; x++)
		map->next[moved[x] ^ x] = (uint32_t)x;
}

bool
ladder_map(struct ladder *ladder, struct map *map)
{
	const uint64_t bytes = 2 * MAP_BYTES * ladder->lines;
	memory_expect(bytes, bytes);
	uint32_t *const moved = memory_get_sparse(ladder->lines, sizeof *moved);
	const bool crossed = cross_rungs(ladder, moved);

	if (crossed) {
		map_new(map, ladder->lines);
		find_ends(map, moved);
	}
	memory_free(moved);
	return crossed;
}
