/* Printing a table again, with the cells of some keys at the end of each row. */
#ifndef HIERARCHY_EXTEND_H
#define HIERARCHY_EXTEND_H

#include "hierarchy/keys.h"

/* Prints the hierarchy's own table. If it is `flattened`, each row's parent is replaced by its
 * root. */
void extend_table(const struct keys *keys, bool flattened, struct output *out);

/* Prints another table as it is read, in which one column names points. The index must have been
 * kept. */
bool extend_queries(const struct keys *keys, struct input *in, struct column_choice column,
                    struct output *out);

#endif
