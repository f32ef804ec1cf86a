#ifndef FORMAT_DETECT_H
#define FORMAT_DETECT_H

#include "format/reader.h"

/*
 * Opens a file in the format named, or else in the one that it certainly has. A foreign file is
 * loaded into reader->table. A stream sets *stream, and its first token is left unread.
 */
bool detect_and_load(struct reader *reader, bool *stream);

#endif
