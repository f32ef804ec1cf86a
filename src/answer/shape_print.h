/* The forms in which permstat prints a shape. Points are labelled from `base`. */
#ifndef ANSWER_SHAPE_PRINT_H
#define ANSWER_SHAPE_PRINT_H

#include "io/output.h"
#include "map/shape.h"

#define SHAPE_KEYS \
	"points, permutation, image, fixed, cycles, cyclic, longest-cycle, longest-tail, period, " \
	"sign, cycle-type"

/* These can fail for memory, since the period has no bound. `key` is an index into SHAPE_KEYS. */
bool shape_print_value(const struct shape *shape, size_t key, struct output *out);
bool shape_print_summary(const struct shape *shape, struct output *out);
bool shape_print_json(const struct shape *shape, const char *file, struct output *out);

/* Tables, for SHAPE_CYCLES and SHAPE_PLACES. */
void shape_print_cycles(const struct shape *shape, unsigned base, struct output *out);
void shape_print_points(const struct shape *shape, const struct map *map, unsigned base,
                        struct output *out);

#endif
