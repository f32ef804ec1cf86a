/* The forms in which a shape is printed. */
#ifndef QUERY_SHAPE_PRINT_H
#define QUERY_SHAPE_PRINT_H

#include "base/big.h"
#include "io/output.h"
#include "map/shape.h"

/* The most keys or columns that can be chosen. */
enum { KEYS_MOST = 64 };

/* The names of the keys, in order, and then their other names; NULL past the last. */
const char *shape_key(size_t index);

/* Whether stepstat cannot find a key. */
bool shape_key_needs_table(size_t index);

/* The names of those that it can. */
const char *shape_key_of_steps(size_t index);

/* Start it zeroed but for the output. */
struct shape_printer {
	struct output *out;
	bool json;
	bool tailless; /* the shapes have no `image` or `longest_tail` */
	struct big period;
};

void shape_printer_free(struct shape_printer *printer);

/* One line: the values of some keys, between tabs. */
void shape_print_values(struct shape_printer *printer, const struct shape *shape,
                        const size_t *chosen, size_t count);

/* All keys and their values: a line each, or in JSON one object, which starts with the file. */
void shape_print_all(struct shape_printer *printer, const struct shape *shape, const char *file);

#endif
