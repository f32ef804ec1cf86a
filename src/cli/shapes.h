/* The options by which permstat and stepstat choose what to say of a shape. */
#ifndef CLI_SHAPES_H
#define CLI_SHAPES_H

#include "query/shape_print.h"

enum { KEYS_MOST = 64 };

struct shape_choice {
	struct shape_printer printer;
	size_t keys[KEYS_MOST], key_count; /* none for all */
};

/* `format` and `keys` are the arguments of -t and -k, or NULL. */
struct shape_choice cli_choose_shape(const char *format, const char *keys, bool tailless);

/* Prints what was chosen. `file` is for JSON. */
void cli_print_shape(struct shape_choice *choice, const struct shape *shape, const char *file);

#endif
