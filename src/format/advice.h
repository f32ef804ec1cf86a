/* What to tell someone whose file is refused, judged by how its first lines look. */
#ifndef FORMAT_ADVICE_H
#define FORMAT_ADVICE_H

#include "text/lexer.h"

enum advice { ADVISE_HEX = 1, ADVISE_TABLE = 2 };

/* Looks on from the first token of a file, and returns those that suit it. */
unsigned advice_for(struct lexer *lexer);

/* Ends the error in the advice, less any that it gives already. */
void advice_give(unsigned advice, struct report *report);

#endif
