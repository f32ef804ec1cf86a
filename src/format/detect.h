#ifndef FORMAT_DETECT_H
#define FORMAT_DETECT_H

#include "format/load/source.h"
#include "text/lexer.h"

/*
 * Opens a file in the format named, or else in the one that it has. A foreign file is read to its
 * end, and each record goes to source->take(). A stream sets *stream, and its first token is left
 * unread. Any lexer that this opens is the caller's to close, even after an error.
 */
bool detect_and_load(struct source *source, bool *stream);

/* Fails if the input is an archive or the like, and says how to open it. */
bool detect_refuse_unreadable(struct input *in);

/* advice.c: what to tell someone whose file is refused, judged by how its first lines look. */

enum advice { ADVISE_HEX = 1, ADVISE_TABLE = 2 };

/* Looks on from the first token of a file, and returns those that suit it. */
unsigned advice_for(struct lexer *lexer);

/* Ends the error in the advice, less any that it gives already. */
void advice_give(unsigned advice, struct report *report);

/*
 * Skips the lines of words above the data, and stops with the data's first token at hand. Fills in
 * what the source says of them. An input with no data is an error.
 */
bool preamble_read(struct source *source);

/* Once the data is read, notes those lines, unless they are one heading that fits its columns. */
void preamble_note(struct source *source);

/* Reads a file of bare numbers whose format was not named, as the one that it fits. */
bool guess_grid(struct source *source);

#endif
