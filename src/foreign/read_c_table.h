#ifndef FOREIGN_READ_C_TABLE_H
#define FOREIGN_READ_C_TABLE_H

#include "foreign/declaration.h"
#include "foreign/source.h"

/* Reads a C initialiser as one record, from the first token inside its brace to past its end. */
bool c_table_read(struct source *source, const struct declaration *declaration, uint64_t line);

#endif
