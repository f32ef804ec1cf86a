#include "query/listing.h"

#include "base/memory.h"
#include "io/output.h"
#include "map/shape.h"
#include "map/upstream.h"

enum column {
	POINT,
	SUCCESSOR,
	ROOT,
	TAIL,
	CYCLE,
	CHILDREN,
	UPSTREAM,
	HEIGHT,
	UPSTREAM_SUM,
	TAIL_SUM,
	RECORD,
	BASIN,
	LONGEST_TAIL,
	MEMBERS,
};

/* Sets of columns. */
enum {
	LABELS = 1 << POINT | 1 << SUCCESSOR | 1 << ROOT,
	OF_SHAPE = 1 << ROOT | 1 << TAIL | 1 << CYCLE,
	SUMS = 1 << UPSTREAM_SUM | 1 << TAIL_SUM,
	OF_ORDER = 1 << UPSTREAM | 1 << HEIGHT | SUMS,
	OF_MAP = 1 << SUCCESSOR | 1 << CHILDREN | 1 << MEMBERS | OF_ORDER,
};

struct column_name {
	const char *name;
	enum column column;
};

static const struct column_name of_points[] = {
	{ "point", POINT },       { "successor", SUCCESSOR },
	{ "tail", TAIL },         { "cycle", CYCLE },
	{ "root", ROOT },         { "depth", TAIL },
	{ "children", CHILDREN }, { "upstream", UPSTREAM },
	{ "height", HEIGHT },     { "upstream-sum", UPSTREAM_SUM },
	{ "tail-sum", TAIL_SUM }, { "record", RECORD },
	{ NULL, POINT },
};

static const struct column_name of_cycles[] = {
	{ "root", ROOT },         { "cycle", CYCLE },        { "basin", BASIN },
	{ "tail", LONGEST_TAIL }, { "depth", LONGEST_TAIL }, { "members", MEMBERS },
	{ "record", RECORD },     { NULL, POINT },
};

/* What the rows are printed from. Whatever no column needs is NULL. */
struct facts {
	const struct listing *listing;
	const struct record *record;
	uint64_t number;
	struct weights *weights;
	struct map map;
	struct shape shape;
	uint32_t *children, *counts, *heights;
	struct wide *sums, *tail_sums;
};

const char *
listing_point_column(size_t index)
{
	return of_points[index].name;
}

const char *
listing_cycle_column(size_t index)
{
	return of_cycles[index].name;
}

static enum column
column_at(const struct listing *listing, size_t i)
{
	return (listing->of_cycles ? of_cycles : of_points)[listing->columns[i]].column;
}

static bool
has(const struct listing *listing, unsigned set)
{
	for (size_t i = 0; i < listing->count; i++)
		if (set >> column_at(listing, i) & 1)
			return true;
	return false;
}

bool
listing_has_sums(const struct listing *listing)
{
	return has(listing, SUMS);
}

bool
listing_is_ragged(const struct listing *listing)
{
	struct listing all_but_last = *listing;

	all_but_last.count--;
	return has(&all_but_last, 1 << MEMBERS);
}

struct memory_cost
listing_cost(const struct listing *listing)
{
	const bool shaped = listing->of_cycles || has(listing, OF_SHAPE);
	const struct memory_cost shape =
		shaped ? shape_cost(listing->of_cycles ? SHAPE_CYCLES : SHAPE_PLACES)
		       : (struct memory_cost){ MAP_BYTES, MAP_BYTES };
	const int counts = (shaped && has(listing, OF_MAP)) + has(listing, 1 << CHILDREN) +
	                   has(listing, 1 << UPSTREAM) + has(listing, 1 << HEIGHT);
	const int sums =
		has(listing, SUMS) + has(listing, 1 << UPSTREAM_SUM) + has(listing, 1 << TAIL_SUM);
	const unsigned held = (unsigned)(counts * MAP_BYTES + sums * (int)sizeof(struct wide));

	return (struct memory_cost){
		shape.least + held, shape.most + held + (has(listing, OF_ORDER) ? 2 * MAP_BYTES : 0)
	};
}

static void
find_facts(struct facts *facts)
{
	const struct listing *const listing = facts->listing;
	const struct wide *const weights = facts->weights->values.at;
	struct upstream upstream = { .map = &facts->map };
	struct map spoilt = { 0 };

	if (has(listing, 1 << CHILDREN))
		facts->children = upstream_children(&facts->map);
	if (has(listing, 1 << UPSTREAM))
		facts->counts = upstream_counts(&upstream);
	if (has(listing, 1 << HEIGHT))
		facts->heights = upstream_heights(&upstream);
	if (has(listing, 1 << UPSTREAM_SUM))
		facts->sums = upstream_sums(&upstream, weights);
	if (has(listing, 1 << TAIL_SUM))
		facts->tail_sums = upstream_tail_sums(&upstream, weights);
	upstream_free(&upstream);
	if (!listing->of_cycles && !has(listing, OF_SHAPE))
		return;
	if (!has(listing, 1 << SUCCESSOR | 1 << MEMBERS))
		map_replace(&spoilt, &facts->map);
	else
		map_copy(&spoilt, &facts->map);
	shape_find(&facts->shape, &spoilt, listing->of_cycles ? SHAPE_CYCLES : SHAPE_PLACES);
}

static inline const struct cycle *
cycle_of(const struct facts *facts, uint64_t row)
{
	return &facts->shape
	                .cycles[facts->listing->of_cycles ? row : facts->shape.places[row].cycle];
}

/* The number in a cell, or the point whose label is there. For a sum, it is the row. */
static inline uint64_t
value_of(const struct facts *facts, enum column column, uint64_t row)
{
	switch (column) {
	case SUCCESSOR:
		return facts->map.next[row];
	case ROOT:
	case MEMBERS:
		return cycle_of(facts, row)->root;
	case TAIL:
		return facts->shape.places[row].tail;
	case CYCLE:
		return cycle_of(facts, row)->length;
	case BASIN:
		return cycle_of(facts, row)->basin;
	case LONGEST_TAIL:
		return cycle_of(facts, row)->tail;
	case CHILDREN:
		return facts->children[row];
	case UPSTREAM:
		return (uint64_t)facts->counts[row] + 1;
	case HEIGHT:
		return facts->heights[row];
	case RECORD:
		return facts->number;
	default:
		return row;
	}
}

static inline void
print_cell(const struct facts *facts, enum column column, uint64_t value, struct output *out)
{
	if (SUMS >> column & 1) {
		const struct wide sum =
			(column == TAIL_SUM ? facts->tail_sums : facts->sums)[value];

		weights_print(facts->weights, &(struct walk_sum){ .rest = sum }, out);
	} else if (column == MEMBERS) {
		label_print(facts->record, value, out);
		for (uint32_t x = facts->map.next[value]; x != value; x = facts->map.next[x]) {
			output_byte(out, '\t');
			label_print(facts->record, x, out);
		}
	} else if (LABELS >> column & 1) {
		label_print(facts->record, value, out);
	} else {
		output_number(out, value);
	}
}

/* The cells of a group of rows are all looked up before any is printed, so cache misses overlap. */
static void
print_rows(void *context, uint64_t begin, uint64_t end, struct output *out)
{
	const struct facts *const facts = context;
	const size_t width = facts->listing->count;
	uint64_t values[KEYS_MOST][LABELS_GROUP];
	enum column columns[KEYS_MOST];
	uint32_t points[LABELS_GROUP];

	for (; begin < end; begin += LABELS_GROUP) {
		const size_t count = min_size(end - begin, LABELS_GROUP);

		for (size_t c = 0; c < width; c++) {
			columns[c] = column_at(facts->listing, c);
			for (size_t i = 0; i < count; i++)
				points[i] = (uint32_t)(values[c][i] = value_of(facts, columns[c],
				                                               begin + i));
			if (columns[c] == SUCCESSOR || columns[c] == ROOT)
				labels_prefetch(facts->record, points, count);
		}
		for (size_t i = 0; i < count; i++) {
			for (size_t c = 0; c < width; c++) {
				print_cell(facts, columns[c], values[c][i], out);
				output_byte(out, c + 1 < width ? '\t' : '\n');
			}
		}
	}
}

/* The most bytes in a row, or UINT64_MAX for one that only the main thread may print. */
static uint64_t
longest_row(const struct listing *listing, const struct record *record)
{
	const size_t label = has(listing, LABELS) ? labels_longest(record) : 0;
	uint64_t bytes = 0;

	for (size_t i = 0; i < listing->count; i++) {
		const enum column column = column_at(listing, i);

		bytes += LABELS >> column & 1 ? label + 1
		         : column == RECORD   ? sizeof "18446744073709551615"
		                              : sizeof "4294967296";
	}
	return has(listing, SUMS | 1 << MEMBERS) ? UINT64_MAX : bytes;
}

bool
listing_print(const struct listing *listing, const struct record *record, uint64_t number,
              struct map *map, struct weights *weights, struct output *out)
{
	struct facts facts = { listing, record, number, .weights = weights };

	if (has(listing, LABELS | 1 << MEMBERS) && !labels_prepare(record, out->report))
		return false;
	map_replace(&facts.map, map);
	find_facts(&facts);
	output_rows(out, listing->of_cycles ? facts.shape.cycle_count : record->n,
	            longest_row(listing, record), print_rows, &facts);
	map_free(&facts.map);
	shape_free(&facts.shape);
	memory_free(facts.children);
	memory_free(facts.counts);
	memory_free(facts.heights);
	memory_free(facts.sums);
	memory_free(facts.tail_sums);
	return true;
}
