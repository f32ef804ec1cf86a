/* Users' text inside JSON, DOT and XML stays text. */
#ifndef IO_ESCAPE_H
#define IO_ESCAPE_H

#include "io/output.h"

enum quoting { IN_JSON, IN_DOT };

/* With its quotes. A byte that is not UTF-8 becomes U+FFFD. */
void escape_json(struct output *out, const char *text);

/* The same, but such a byte is taken for Latin-1, so that two names do not become one. */
void escape_name(struct output *out, const char *name, size_t size, enum quoting quoting);

/* As character data. What XML cannot hold becomes U+FFFD. */
void escape_xml(struct output *out, const char *text);

#endif
