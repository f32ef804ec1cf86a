#ifndef FORMAT_SYNTAX_READ_C_TABLE_H
#define FORMAT_SYNTAX_READ_C_TABLE_H

#include "format/load/source.h"
#include "format/syntax/declaration.h"

/* Reads a C initialiser as one record, from the first token inside its brace to past its end. */
bool c_table_read(struct source *source, const struct declaration *declaration, uint64_t line);

#endif
