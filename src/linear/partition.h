/* Splitting the words that are not held into parts that do not touch. */
#ifndef LINEAR_PARTITION_H
#define LINEAR_PARTITION_H

#include "linear/rounds.h"

/*
 * Gives each word the first word of its part, in `leaders`. It may release held words first. A rare
 * dependence can be missed, so each part must still be checked.
 */
void partition_words(struct rounds *rounds, size_t *leaders);

#endif
