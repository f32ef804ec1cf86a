/* The options -w, -W and -D, which permstat and permwalk share. */
#ifndef CLI_WEIGHTS_H
#define CLI_WEIGHTS_H

#include "cli/tables.h"
#include "query/weights.h"

/* Their arguments, or NULL. */
extern struct weight_options {
	const char *file, *columns;
} weight_options;

#define WEIGHT_COLUMNS_OPTION \
	{ \
		'W', "weight-columns", "NAME,WEIGHT", \
			"the columns of a table of weights, by number or heading", \
			.value = &weight_options.columns \
	}

/* Refuses a -W or -D that is malformed, or has no -w. */
void cli_check_weight_options(void);

/* Reads the file of -w, if one was given. */
void cli_read_weights(struct weights *weights, const struct record *record);

#endif
