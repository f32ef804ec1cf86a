/* Loading a tool's inputs as the generators of words. */
#ifndef CLI_GENERATORS_H
#define CLI_GENERATORS_H

#include "cli/records.h"
#include "word/generators.h"

/*
 * Loads, names and indexes every record. `given` is the argument of -g, or NULL for the names that
 * the files give. *whole gets the size and base that they share.
 */
const struct generators *cli_load_generators(struct operands files, const char *given,
                                             struct record *whole);

#endif
