/* Each point beside its successor: in two columns, in a list of pairs, or in a dictionary. */
#ifndef FORMAT_FOREIGN_PAIRS_H
#define FORMAT_FOREIGN_PAIRS_H

#include "format/syntax/grid.h"

/* Takes the last record, which has an even number of labels, for pairs. */
void pairs_take(struct table *table);

#endif
