#ifndef FOREIGN_SETTLE_H
#define FOREIGN_SETTLE_H

#include "foreign/source.h"

/* Once a file is loaded: decides its base, checks every record's labels, and notes the doubts. */
bool settle(struct source *source);

#endif
