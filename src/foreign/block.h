#ifndef FOREIGN_BLOCK_H
#define FOREIGN_BLOCK_H

#include "foreign/source.h"

/* Reads a file of bare numbers whose format was not named, as the one that it fits. */
bool block_load(struct source *source);

#endif
