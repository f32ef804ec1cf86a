/* A survey's first stage: the cycles that hold a station. */
#include "base/bits.h"
#include "base/memory.h"
#include "base/meter.h"
#include "step/survey/search.h"

/* The walk from a station. Its length is 0 if it was trapped, or if the key stands for no point. */
struct leg {
	uint64_t length;
	uint32_t next;    /* the station that it reached */
	uint32_t visitor; /* 1 plus the station from which the search for cycles first came here */
};

struct network {
	struct search *search;
	struct share share;
	uint64_t count;
	struct leg *legs;
	uint64_t *least; /* the least point of each leg, if cycles are listed */
};

static void
record_leg(const struct network *network, const struct lanes *lanes, size_t lane)
{
	const uint32_t high = lanes->wide ? lanes->at.high[lane] : 0;
	const uint32_t key = ranking_key(&lanes->ranking, lanes->at.low[lane], high);
	const uint64_t from = search_station(network->search, lanes->own.low[lane],
	                                     lanes->wide ? lanes->own.high[lane] : 0);

	if (key >= lanes->floor)
		return;
	network->legs[from] =
		(struct leg){ .length = lanes->steps,
		              .next = (uint32_t)search_station(network->search, key, high) };
	if (network->least)
		network->least[from] = column_at(lanes, lanes->least, lane);
}

static void
walk_legs(void *context, unsigned worker)
{
	struct network *const network = context;
	struct lanes *const lanes = &network->search->lanes[worker];

	while (search_start_stations(network->search, &network->share, lanes)) {
		for (; lanes->count > 0; lanes_drop(lanes)) {
			if (!search_step(network->search, lanes, false))
				return;
			for (size_t w = 0; lanes->ended_count > 0 && 64 * w < lanes->count; w++)
				for (uint64_t rest = lanes->ended[w]; rest; rest &= rest - 1)
					record_leg(network, lanes, 64 * w + lowest_one(rest));
		}
	}
}

static bool
add_cycle(const struct network *network, uint32_t first)
{
	uint64_t length = 0, root = UINT64_MAX;
	uint32_t station = first;

	do {
		bits_add(network->search->circling, station);
		length += network->legs[station].length;
		root = network->least ? min64(root, network->least[station]) : root;
		station = network->legs[station].next;
	} while (station != first);
	return search_add(network->search, length, 1, root);
}

/*
 * Follows the legs from each station in turn. A search that comes to a station which it has itself
 * passed has found a cycle; one that meets an earlier search has not.
 */
static bool
find_cycles(const struct network *network)
{
	struct leg *const legs = network->legs;

	for (uint32_t first = 0; first < network->count; first++) {
		uint32_t station = first;

		for (; legs[station].length > 0 && legs[station].visitor == 0;
		     station = legs[station].next)
			legs[station].visitor = first + 1;
		if (legs[station].visitor == first + 1 && !add_cycle(network, station))
			return false;
	}
	return true;
}

bool
stations_walk(struct search *search)
{
	struct network network = { search, .share = search_stations(search),
		                   .count = search->station_keys * search->ranking.highs };

	meter_start("walking long cycles", network.count);
	const bool walked =
		(network.legs = memory_get(network.count, sizeof *network.legs, search->report)) &&
		(!search->listed ||
	         (network.least =
	                  memory_get(network.count, sizeof *network.least, search->report))) &&
		(search->circling = bits_new(network.count, search->report)) &&
		search_run(search, walk_legs, &network) && find_cycles(&network);

	memory_free(network.legs);
	memory_free(network.least);
	return walked;
}
