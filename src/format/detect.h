#ifndef FORMAT_DETECT_H
#define FORMAT_DETECT_H

#include "format/load/source.h"

/*
 * Opens a file in the format named, or else in the one that it has. A foreign file is read to its
 * end, and each record goes to source->take(). A stream sets *stream, and its first token is left
 * unread. Any lexer that this opens is the caller's to close, even after an error.
 */
bool detect_and_load(struct source *source, bool *stream);

/* Fails if the input is an archive or the like, and says how to open it. */
bool detect_refuse_unreadable(struct input *in);

#endif
