/* Users' text inside JSON, DOT, tables, Newick and XML stays text. */
#ifndef IO_ESCAPE_H
#define IO_ESCAPE_H

#include "io/output.h"

enum quoting { IN_JSON, IN_DOT, IN_TABLE, IN_NEWICK };

/* With its quotes. A byte that is not UTF-8 becomes U+FFFD. */
void escape_json(struct output *out, const char *text);

/* Whether a text can stand in JSON, DOT or Newick, which need UTF-8. */
bool escape_is_utf8(const char *text, size_t size);

/* Ends the error for one that cannot. */
#define NOT_UTF8 \
	"is not UTF-8, as this format needs; convert the table first, as with iconv -f latin1 -t " \
	"utf-8"

/* Puts a text in quotes. For all but a table, it must be UTF-8. */
void escape_text(struct output *out, const char *text, size_t size, enum quoting quoting);

/* As character data. What XML cannot hold becomes U+FFFD. */
void escape_xml(struct output *out, const char *text);

#endif
