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

struct station_map {
	struct search *search;
	struct share share;
	uint64_t count;
	struct leg *legs;
	uint64_t *least; /* the least point of each leg, if cycles are listed */
};

static void
record_leg(const struct station_map *map, const struct lanes *lanes, size_t lane)
{
	const uint32_t high = lanes->wide ? lanes->at.high[lane] : 0;
	const uint32_t key = ranking_key(&lanes->ranking, lanes->at.low[lane], high);
	const uint64_t from = search_station(map->search, lanes->own.low[lane],
	                                     lanes->wide ? lanes->own.high[lane] : 0);

	if (key >= lanes->floor)
		return;
	map->legs[from] = (struct leg){ .length = lanes->steps,
		                        .next = (uint32_t)search_station(map->search, key, high) };
	if (map->least)
		map->least[from] = column_at(lanes, lanes->least, lane);
}

static bool
walk_legs(void *context, unsigned worker)
{
	struct station_map *const map = context;
	struct lanes *const lanes = &map->search->lanes[worker];

	while (search_start_stations(map->search, &map->share, lanes)) {
		for (; lanes->count > 0; lanes_drop(lanes)) {
			if (!lanes_step(lanes, false))
				return false;
			for (size_t w = 0; lanes->ended_count > 0 && 64 * w < lanes->count; w++)
				for (uint64_t rest = lanes->ended[w]; rest; rest &= rest - 1)
					record_leg(map, lanes, 64 * w + lowest_one(rest));
		}
	}
	return true;
}

static bool
add_cycle(const struct station_map *map, uint32_t first)
{
	uint64_t length = 0, root = UINT64_MAX;
	uint32_t station = first;

	do {
		bits_add(map->search->on_cycle, station);
		length += map->legs[station].length;
		root = map->least ? min64(root, map->least[station]) : root;
		station = map->legs[station].next;
	} while (station != first);
	return search_add(map->search, length, 1, root);
}

/*
 * Follows the legs from each station in turn. A search that comes to a station which it has itself
 * passed has found a cycle; one that meets an earlier search has not.
 */
static bool
find_cycles(const struct station_map *map)
{
	struct leg *const legs = map->legs;

	for (uint32_t first = 0; first < map->count; first++) {
		uint32_t station = first;

		for (; legs[station].length > 0 && legs[station].visitor == 0;
		     station = legs[station].next)
			legs[station].visitor = first + 1;
		if (legs[station].visitor == first + 1 && !add_cycle(map, station))
			return false;
		map->search->has_tail |=
			legs[first].length > 0 && !bits_has(map->search->on_cycle, first);
	}
	return true;
}

bool
stations_walk(struct search *search)
{
	struct station_map map = { search, .share = search_stations(search),
		                   .count = search->station_keys * search->ranking.highs };

	meter_start("walking long cycles", map.count);
	map.legs = memory_get_shared(map.count, sizeof *map.legs);
	if (search->listed)
		map.least = memory_get_shared(map.count, sizeof *map.least);
	search->on_cycle = bits_new(map.count);
	const bool walked = guard_run(search->guard, walk_legs, &map, sizeof map) &&
	                    guard_stop(search->guard) && find_cycles(&map);

	memory_free(map.legs);
	memory_free(map.least);
	return walked;
}
