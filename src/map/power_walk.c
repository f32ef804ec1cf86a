/*
 * The power of a map with few leaves. The points of a piece follow one another, and so do the
 * points where k steps take them. So each piece asks the layout only where its first point lands,
 * and reads the other answers off the pieces from there on. A short cycle is simply turned.
 */
#include "base/machine.h"
#include "base/memory.h"
#include "base/threads.h"
#include "map/power.h"
#include "map/short_cycles.h"

struct power_job {
	uint32_t *next;
	struct exponent *exponent;
	uint64_t spent;
	uint64_t *steps; /* for each of the layout's cycles */
	struct pieces pieces;
};

static void
rotate_cycle(void *context, const uint32_t *points, uint64_t length)
{
	const struct power_job *const job = context;
	uint32_t *const next = job->next;
	uint64_t ahead = exponent_residue(job->exponent, job->spent, length);

	for (uint64_t i = 0; i < length; i++) {
		shared_store(&next[points[i]], points[ahead]);
		ahead = ahead + 1 == length ? 0 : ahead + 1;
	}
}

/* Loads come before stores; see "Loads before stores" in src/README.md. */
static void
store_run(uint32_t *next, const uint32_t *points, const uint32_t *answers, uint64_t count)
{
	uint64_t i = 0;

	for (; i + 4 <= count; i += 4) {
		uint32_t to[4], values[4];

		UNROLLED
		for (size_t j = 0; j < 4; j++) {
			to[j] = points[i + j];
			values[j] = answers[i + j];
			prefetch(next + to[j]);
		}
		UNROLLED
		for (size_t j = 0; j < 4; j++)
			next[to[j]] = values[j];
	}
	for (; i < count; i++)
		next[points[i]] = answers[i];
}

/*
 * Stores the answers for `left` points in a row, of which the first lands on `target`. The pieces
 * from there on may be tiny. They are taken by slot, not by following `next`, so that the processor
 * can fetch several at once.
 */
static void
answer_run(const struct power_job *job, const uint32_t *points, uint64_t left, struct spot target)
{
	const struct pieces *const pieces = &job->pieces;
	const struct layout *const layout = &pieces->layout;

	for (; left > 0; target = layout->chains[target.chain].exit) {
		const uint64_t last = layout->chains[target.chain].last_slot;
		uint64_t slot = layout_slot(layout, target),
			 offset = target.address - layout->addresses[slot];

		for (; left > 0 && slot <= last; slot++, offset = 0) {
			const uint32_t piece = layout->nodes[slot];
			const uint64_t count = min64(left, pieces->lengths[piece] - offset);

			store_run(job->next, points,
			          pieces->points + pieces->starts[piece] + offset, count);
			points += count;
			left -= count;
		}
	}
}

/* Where a piece lands on a cycle shorter than itself, the answers of the first lap repeat. */
static void
answer_piece(const struct power_job *job, uint32_t p, struct spot target)
{
	const struct chain *const chain = &job->pieces.layout.chains[target.chain];
	const uint32_t *const points = job->pieces.points + job->pieces.starts[p];
	const uint64_t length = job->pieces.lengths[p];
	const uint64_t lap = chain->tail ? length : min64(length, chain_length(chain));

	answer_run(job, points, lap, target);
	for (uint64_t first = 0; first < min64(lap, length - lap); first++) {
		const uint32_t answer = job->next[points[first]];

		for (uint64_t i = first + lap; i < length; i += lap)
			job->next[points[i]] = answer;
	}
}

/* Pieces are taken in the layout's order, in which each lands just after the one before. */
static void
answer_pieces(void *context, uint64_t begin, uint64_t end)
{
	const struct power_job *const job = context;
	const struct layout *const layout = &job->pieces.layout;

	for (uint64_t slot = begin; slot < end; slot++) {
		const uint32_t p = layout->nodes[slot];
		const struct spot spot = layout->spots[p];
		const uint64_t steps = job->steps[layout_cycle(layout, spot)];

		answer_piece(job, p, layout_advance(layout, spot, steps));
	}
}

void
power_by_walking(struct map *map, struct image *image, struct exponent *exponent, uint64_t spent)
{
	struct power_job job = { .next = map->next, .exponent = exponent, .spent = spent };
	const struct layout *const layout = &job.pieces.layout;

	pieces_cut(&job.pieces, map, image, true);
	job.steps = memory_get(layout->cycle_count, sizeof *job.steps);
	for (uint64_t c = 0; c < layout->cycle_count; c++)
		job.steps[c] = exponent_steps(exponent, spent, chain_length(&layout->chains[c]));
	short_cycles_visit(map, &job.pieces, rotate_cycle, &job);
	pieces_pass(&job.pieces, "storing", answer_pieces, &job);
	memory_free(job.steps);
	pieces_free(&job.pieces);
}
