/* Users' text inside JSON and XML stays text. A byte that is not UTF-8 becomes U+FFFD. */
#ifndef IO_ESCAPE_H
#define IO_ESCAPE_H

#include "io/output.h"

/* With its quotes. */
void escape_json(struct output *out, const char *text);

/* As character data. What XML cannot hold becomes U+FFFD too. */
void escape_xml(struct output *out, const char *text);

#endif
