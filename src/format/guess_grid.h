#ifndef FORMAT_GUESS_GRID_H
#define FORMAT_GUESS_GRID_H

#include "format/load/source.h"

/* Reads a file of bare numbers whose format was not named, as the one that it fits. */
bool guess_grid(struct source *source);

#endif
