/* What to tell someone whose file is refused, judged by how its first lines look. */
#ifndef FORMAT_ADVICE_H
#define FORMAT_ADVICE_H

#include "text/lexer.h"

/* Looks on from the first token of a file. Returns words for an error to end in, or "". */
const char *advice_for(struct lexer *lexer);

#endif
