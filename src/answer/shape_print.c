#include "answer/shape_print.h"

#include <inttypes.h>

#include "base/big.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "io/escape.h"

enum key {
	POINTS,
	PERMUTATION,
	IMAGE,
	FIXED,
	CYCLES,
	CYCLIC,
	LONGEST_CYCLE,
	LONGEST_TAIL,
	PERIOD,
	SIGN,
	CYCLE_TYPE
};

static bool
print_period(const struct shape *shape, bool json, struct output *out)
{
	struct big period = { 0 };
	bool found = true;

	for (uint64_t i = 0; found && i < shape->length_count; i++)
		found = big_lcm(&period, shape->type[i].length, out->report);
	if (found) {
		output_text(out, json ? "\"" : "");
		big_print(&period, out);
		output_text(out, json ? "\"" : "");
	}
	memory_free(period.limbs);
	return found;
}

static void
print_type(const struct shape *shape, bool json, struct output *out)
{
	output_text(out, json ? "[" : "");
	for (uint64_t i = 0; i < shape->length_count; i++) {
		output_text(out, i == 0 ? "" : json ? "," : " ");
		output_format(out, json ? "[%" PRIu64 ",%" PRIu64 "]" : "%" PRIu64 "^%" PRIu64,
		              shape->type[i].length, shape->type[i].count);
	}
	output_text(out, json ? "]" : "");
}

static bool
print_value(const struct shape *shape, size_t key, bool json, struct output *out)
{
	const bool permutation = shape->image == shape->points;
	const uint64_t counts[] = {
		[POINTS] = shape->points,
		[IMAGE] = shape->image,
		[FIXED] = shape->fixed,
		[CYCLES] = shape->cycle_count,
		[CYCLIC] = shape->cyclic,
		[LONGEST_CYCLE] = shape->longest_cycle,
		[LONGEST_TAIL] = shape->longest_tail,
	};

	if (key == PERIOD)
		return print_period(shape, json, out);
	if (key == CYCLE_TYPE)
		print_type(shape, json, out);
	else if (key == PERMUTATION)
		output_text(out, permutation ? (json ? "true" : "yes") : (json ? "false" : "no"));
	else if (key == SIGN && !permutation)
		output_text(out, json ? "null" : "none");
	else if (key == SIGN)
		output_text(out, (shape->points - shape->cycle_count) % 2 ? "-1" : "1");
	else
		output_number(out, counts[key]);
	return true;
}

bool
shape_print_value(const struct shape *shape, size_t key, struct output *out)
{
	const bool printed = print_value(shape, key, false, out);

	output_byte(out, '\n');
	return printed;
}

static bool
print_all(const struct shape *shape, bool json, struct output *out)
{
	const char *name = SHAPE_KEYS;

	for (size_t key = POINTS; key <= CYCLE_TYPE; key++) {
		const int length = (int)strcspn(name, ",");

		output_format(out, json ? ",\"%.*s\":" : "%.*s ", length, name);
		if (!print_value(shape, key, json, out))
			return false;
		output_text(out, json ? "" : "\n");
		name += length;
		name += strspn(name, ", ");
	}
	return true;
}

bool
shape_print_summary(const struct shape *shape, struct output *out)
{
	return print_all(shape, false, out);
}

bool
shape_print_json(const struct shape *shape, const char *file, struct output *out)
{
	output_text(out, "{\"file\":");
	escape_json(out, file);
	const bool printed = print_all(shape, true, out);

	output_text(out, "}\n");
	return printed;
}

static void
print_row(const uint64_t *cells, size_t count, uint64_t row, struct output *out)
{
	for (size_t i = 0; i < count; i++) {
		output_number(out, cells[i]);
		output_byte(out, i + 1 < count ? '\t' : '\n');
	}
	meter_tick(row);
}

void
shape_print_cycles(const struct shape *shape, unsigned base, struct output *out)
{
	output_text(out, "root\tcycle\tbasin\ttail\n");
	meter_start("writing", shape->cycle_count);
	for (uint64_t i = 0; i < shape->cycle_count && !out->failed; i++) {
		const struct cycle *const cycle = &shape->cycles[i];
		const uint64_t cells[] = { (uint64_t)cycle->root + base, cycle->length,
			                   cycle->basin, cycle->tail };

		print_row(cells, COUNT_OF(cells), i, out);
	}
}

void
shape_print_points(const struct shape *shape, const struct map *map, unsigned base,
                   struct output *out)
{
	output_text(out, "point\tsuccessor\ttail\tcycle\troot\n");
	meter_start("writing", map->n);
	for (uint64_t x = 0; x < map->n && !out->failed; x++) {
		const struct cycle *const cycle = &shape->cycles[shape->places[x].cycle];
		const uint64_t cells[] = { x + base, (uint64_t)map->next[x] + base,
			                   shape->places[x].tail, cycle->length,
			                   (uint64_t)cycle->root + base };

		print_row(cells, COUNT_OF(cells), x, out);
	}
}
