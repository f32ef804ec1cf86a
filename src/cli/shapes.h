/* The options by which permstat and stepstat choose what to say of a shape. */
#ifndef CLI_SHAPES_H
#define CLI_SHAPES_H

#include "cli/arguments.h"
#include "query/shape_print.h"

struct shape_choice {
	struct shape_printer printer;
	size_t keys[KEYS_MOST], key_count; /* none for all */
};

/* Stores the indexes of the names in the argument of -k, which may be NULL. Returns their count. */
size_t cli_pick_keys(size_t *keys, const char *text, name_lister *names);

/* `format` and `keys` are the arguments of -t and -k, or NULL. */
struct shape_choice cli_choose_shape(const char *format, const char *keys, bool tailless);

/* Prints what was chosen. `file` is for JSON. */
void cli_print_shape(struct shape_choice *choice, const struct shape *shape, const char *file);

#endif
