/* The words that people put in headings and in cells with no value. Letter case never matters. */
#ifndef TEXT_VOCABULARY_H
#define TEXT_VOCABULARY_H

#include "text/span.h"

/* Whether a cell is a usual spelling of no value, such as NULL, -1 or (none). */
bool is_missing_value(struct span cell);

/* Whether it is one of those that may well be a name too, as NA is North America's. */
bool may_be_name(struct span cell);

/* Whether a heading is made of usual words, such as `id`, `parent_id` or `Old URL`. */
bool heading_is_usual(struct span cell);

/* Whether its first word is one for a successor, as in `to_stop` and `bossName`, but not `total`.
 */
bool heading_means_successor(struct span cell);

/* Whether its last word is `id`, as in `ID`, `term_id` and `TaxId`, but not `paid`. */
bool heading_says_id(struct span cell);

#endif
