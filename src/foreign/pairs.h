/* Each point beside its successor: in two columns, in a list of pairs, or in a dictionary. */
#ifndef FOREIGN_PAIRS_H
#define FOREIGN_PAIRS_H

#include "foreign/bare.h"

/* Takes the last record, which has an even number of labels, for pairs. */
void pairs_take(struct table *table);

#endif
