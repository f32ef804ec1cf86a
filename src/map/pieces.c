/*
 * Stations are made fixed points first, so a walker knows one by the successor that it loads
 * anyway. Any other point has exactly one predecessor, so exactly one walker comes to it: walkers
 * need no locks, and no bit of an entry. Each takes a step, prefetches for its next, and yields its
 * turn.
 */
#include "map/pieces.h"

#include "base/memory.h"
#include "base/meter.h"
#include "base/random.h"
#include "base/threads.h"
#include "map/subset.h"
#include "map/tuning.h"

/* Pieces that a thread takes at a time. */
enum { PIECE_STEP = 256 };

struct cutter {
	struct pieces *pieces;
	uint32_t *next;
	struct subset stations; /* piece p < stations.count starts at the station of rank p */
	struct share share;
	uint64_t chunk;
};

struct walker {
	uint32_t at, least; /* the point to look at next; the least in the piece so far */
	uint32_t piece;
	/* The piece so far and the room after it, as indexes into points. */
	uint64_t start, slot, end;
};

/* What one thread's walkers share. */
struct cutting_thread {
	struct cutter *cutter;
	uint64_t station, last_station; /* taken from the share, but not yet begun */
	uint64_t covered;
};

/*
 * Draws one sample from each block of points. A long cycle that held no sample would be very slow
 * to find. With a fresh seed each time, no map can be made so as to avoid them.
 */
static void
add_samples(uint64_t *stations, uint64_t n)
{
	const uint64_t block = UINT64_C(1) << tuning.sample_bits;
	struct random random;

	random_seed(&random, tuning.sample_seed ? tuning.sample_seed : random_fresh_seed());
	for (uint64_t first = 0; first + block <= n; first += block)
		bits_add(stations, first + random_below(&random, block));
}

/* Turns the image into the set of stations, in place. */
static void
find_stations(struct image *image, const struct map *map)
{
	uint64_t *const joins = image->leaves ? image_joins(map) : NULL;

	for (uint64_t w = 0; w < bits_words(map->n); w++)
		image->bits[w] = ~image->bits[w] | (joins ? joins[w] : 0);
	if (map->n % 64)
		image->bits[map->n / 64] &= bit_of(map->n) - 1;
	memory_free(joins);
	if (map->n > tuning.cached)
		add_samples(image->bits, map->n);
}

/* Until a piece is walked, `least` holds its station and `next` the station's successor. */
static void
fix_stations(void *context, uint64_t begin, uint64_t end)
{
	const struct cutter *const cutter = context;

	for (uint64_t p = begin; p < end; p++) {
		const uint32_t station = cutter->pieces->least[p];

		cutter->pieces->next[p] = cutter->next[station];
		cutter->next[station] = station;
	}
}

static void
end_piece(struct cutting_thread *thread, const struct walker *walker, uint32_t following)
{
	const struct pieces *const pieces = thread->cutter->pieces;

	pieces->next[walker->piece] = following;
	pieces->lengths[walker->piece] = (uint32_t)(walker->slot - walker->start);
	pieces->least[walker->piece] = walker->least;
	if (pieces->starts)
		pieces->starts[walker->piece] = walker->start;
	thread->covered += walker->slot - walker->start;
}

/* Reserves room for the points that a walker will pass, so that it need not ask for each. */
static void
take_chunk(struct cutter *cutter, struct walker *walker)
{
	walker->slot = shared_add(&cutter->pieces->spare, cutter->chunk);
	walker->end = walker->slot + cutter->chunk;
	meter_add(cutter->chunk);
}

/* A piece that outgrows its chunk ends there, and a new one goes on in a new chunk. */
static void
split_piece(struct cutting_thread *thread, struct walker *walker)
{
	const uint32_t piece = (uint32_t)shared_add(&thread->cutter->pieces->count, 1);

	end_piece(thread, walker, piece);
	take_chunk(thread->cutter, walker);
	walker->piece = piece;
	walker->start = walker->slot;
	walker->least = walker->at;
}

/* Puts a walker on the next station. False if there is none. */
static bool
begin_piece(struct cutting_thread *thread, struct walker *walker)
{
	struct cutter *const cutter = thread->cutter;
	const struct pieces *const pieces = cutter->pieces;

	if (thread->station == thread->last_station &&
	    !share_take(&cutter->share, &thread->station, &thread->last_station))
		return false;
	if (walker->slot == walker->end)
		take_chunk(cutter, walker);
	walker->piece = (uint32_t)thread->station++;
	walker->least = pieces->least[walker->piece];
	walker->at = pieces->next[walker->piece];
	walker->start = walker->slot++;
	if (pieces->points)
		pieces->points[walker->start] = walker->least;
	prefetch(cutter->next + walker->at);
	return true;
}

static void
walk(void *context, unsigned worker)
{
	struct cutting_thread thread = { .cutter = context };
	uint32_t *const next = thread.cutter->next, *const points = thread.cutter->pieces->points;
	struct walker walkers[WALKERS] = { { 0 } }, *last = walkers;

	(void)worker;
	while (last < walkers + WALKERS && begin_piece(&thread, last))
		last++;
	while (last > walkers) {
		for (struct walker *walker = walkers; walker < last; walker++) {
			const uint32_t x = walker->at, y = next[x];

			if (x == y) {
				end_piece(&thread, walker,
				          rank_of(thread.cutter->stations.ranks, x));
				if (!begin_piece(&thread, walker))
					*walker = *--last;
				continue;
			}
			prefetch(next + y);
			if (walker->slot == walker->end)
				split_piece(&thread, walker);
			if (points)
				points[walker->slot] = x;
			next[x] = x;
			walker->slot++;
			walker->least = x < walker->least ? x : walker->least;
			walker->at = y;
		}
	}
	(void)shared_add(&thread.cutter->pieces->covered, thread.covered);
}

static void
allocate(struct pieces *pieces, uint64_t most, uint64_t room)
{
	pieces->next = memory_get(most, sizeof *pieces->next);
	pieces->lengths = memory_get(most, sizeof *pieces->lengths);
	pieces->least = memory_get(most, sizeof *pieces->least);
	if (room != 0) {
		pieces->starts = memory_get(most, sizeof *pieces->starts);
		pieces->points = memory_get(room, sizeof *pieces->points);
	}
}

/* Each walker may leave its last chunk unfilled; small chunks keep that under n / 16 points. */
static void
walk_from_stations(struct cutter *cutter, uint64_t n, bool keep_points)
{
	struct pieces *const pieces = cutter->pieces;
	const unsigned workers = threads_for(n);
	const uint64_t stations = cutter->stations.count, walkers = (uint64_t)workers * WALKERS;

	cutter->chunk = min64(tuning.chunk, n / (16 * walkers) | 16);
	const uint64_t chunks = n / cutter->chunk + min64(walkers, stations) + 1;

	allocate(pieces, stations + chunks, keep_points ? chunks * cutter->chunk : 0);
	subset_pick(&cutter->stations, pieces->least, NULL);
	threads_pass(stations, fix_stations, cutter);
	pieces->count = stations;
	cutter->share = share_of(stations, PIECE_STEP);
	meter_start("walking", n);
	threads_run(workers, walk, cutter);
}

void
pieces_cut(struct pieces *pieces, struct map *map, struct image *image, bool keep_points)
{
	struct cutter cutter = { .pieces = pieces, .next = map->next };

	*pieces = (struct pieces){ 0 };
	find_stations(image, map);
	subset_new(&cutter.stations, image->bits, map->n);
	image_free(image);
	walk_from_stations(&cutter, map->n, keep_points);
	subset_free(&cutter.stations);
	layout_new(&pieces->layout, pieces->next, pieces->lengths, pieces->count);
}

void
pieces_free(struct pieces *pieces)
{
	memory_free(pieces->next);
	memory_free(pieces->lengths);
	memory_free(pieces->least);
	memory_free(pieces->points);
	memory_free(pieces->starts);
	layout_free(&pieces->layout);
	*pieces = (struct pieces){ 0 };
}

void
pieces_pass(const struct pieces *pieces, const char *step, range_worker *run, void *context)
{
	meter_start(step, pieces->count);
	threads_share(threads_for(pieces->covered), share_of(pieces->count, PIECE_STEP), run,
	              context);
}

uint32_t
pieces_root(const struct pieces *pieces, const struct chain *cycle)
{
	uint64_t root = UINT32_MAX;

	for (uint64_t slot = cycle->first_slot; slot <= cycle->last_slot; slot++)
		root = min64(root, pieces->least[pieces->layout.nodes[slot]]);
	return (uint32_t)root;
}
