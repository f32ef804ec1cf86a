/*
 * The answers for the points of a piece are themselves a run of points. So each piece asks the layout
 * once where its first point lands, and then reads its answers off in order: one walk, one scatter.
 */
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"
#include "map/power.h"
#include "map/short_cycles.h"
#include "map/tuning.h"

enum { PIECE_STEP = 256, BATCH = 1024 };

struct job {
	uint32_t *next;
	const struct exponent *exponent;
	struct residues *known; /* one for each thread */
	struct pieces pieces;
	struct share share;
};

/* Stores gather here, so that they can be prefetched however short the runs are. */
struct batch {
	uint32_t points[BATCH], answers[BATCH];
	size_t count;
};

static void
rotate_cycle(void *context, unsigned worker, const uint32_t *points, uint64_t length)
{
	const struct job *const job = context;
	uint32_t *const next = job->next;
	uint64_t ahead = exponent_residue(job->exponent, &job->known[worker], length);

	for (uint64_t i = 0; i < length; i++) {
		shared_store(&next[points[i]], points[ahead]);
		ahead = ahead + 1 == length ? 0 : ahead + 1;
	}
}

static void
store_batch(struct batch *batch, uint32_t *next)
{
	const size_t count = batch->count;

	for (size_t i = 0; i < count; i++) {
		prefetch(next + batch->points[ahead_of(i, count)]);
		next[batch->points[i]] = batch->answers[i];
	}
	meter_add(count);
	batch->count = 0;
}

/* Answers piece p, whose first point lands `offset` points into piece `target`. */
static void
answer_piece(const struct job *job, struct batch *batch, uint64_t p, uint32_t target, uint32_t offset)
{
	const struct pieces *const pieces = &job->pieces;
	const uint32_t *points = pieces->points + pieces->starts[p];

	for (uint64_t left = pieces->lengths[p]; left > 0;) {
		const size_t count =
			min_size(min64(left, pieces->lengths[target] - offset), BATCH - batch->count);

		memcpy(batch->points + batch->count, points, count * sizeof *points);
		memcpy(batch->answers + batch->count, pieces->points + pieces->starts[target] + offset,
		       count * sizeof *points);
		batch->count += count;
		if (batch->count == BATCH)
			store_batch(batch, job->next);
		points += count;
		left -= count;
		offset += (uint32_t)count;
		if (offset == pieces->lengths[target]) {
			target = pieces->next[target];
			offset = 0;
		}
	}
}

/* Pieces are taken in the layout's order, in which each lands just after the one before. */
static void
answer_pieces(void *context, unsigned worker)
{
	struct job *const job = context;
	const struct layout *const layout = &job->pieces.layout;
	struct batch batch;
	uint64_t begin, end;

	batch.count = 0;
	while (share_take(&job->share, &begin, &end)) {
		for (uint64_t slot = begin; slot < end; slot++) {
			const uint32_t p = layout->nodes[slot];
			const struct spot spot = layout->spots[p];
			const uint64_t steps = exponent_steps(job->exponent, &job->known[worker],
			                                      chain_length(layout_cycle(layout, spot)));
			uint32_t offset;
			const uint32_t target =
				layout_node(layout, layout_advance(layout, spot, steps), &offset);

			answer_piece(job, &batch, p, target, offset);
		}
	}
	store_batch(&batch, job->next);
}

bool
power_by_walking(struct map *map, struct image *image, const struct exponent *exponent,
                 struct report *report)
{
	const unsigned workers = threads_for(map->n);
	struct job job = { .next = map->next, .exponent = exponent };
	const bool ready = pieces_cut(&job.pieces, map, image, true, report) &&
	                   (job.known = memory_get(workers, sizeof *job.known, report)) &&
	                   short_cycles_visit(map, &job.pieces, rotate_cycle, &job, report);

	if (ready) {
		job.share = share_of(job.pieces.count, PIECE_STEP);
		meter_start("storing", job.pieces.covered);
		threads_run(workers, answer_pieces, &job);
	}
	memory_free(job.known);
	pieces_free(&job.pieces);
	return ready;
}
