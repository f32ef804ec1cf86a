#ifndef FORMAT_LOAD_INFER_BASE_H
#define FORMAT_LOAD_INFER_BASE_H

#include "format/load/source.h"

/* Decides a loaded file's base, checks every record's labels, and notes the ambiguities. */
bool infer_base(struct source *source);

#endif
