/*
 * The MeatAxe's permutations, in its two forms of text and in binary. Its matrices are recognised
 * only so that they can be refused.
 */
#ifndef FORMAT_FOREIGN_MEATAXE_H
#define FORMAT_FOREIGN_MEATAXE_H

#include "format/syntax/grid.h"

#define MEATAXE_MAGIC "\xff\xff\xff\xff"

/* A binary header is three words of 32 bits, for a matrix too. */
enum { MEATAXE_HEADER_BYTES = 12 };

/* Records that each start `permutation degree=N`. */
bool meataxe_load_named(struct source *source);

/*
 * The older text starts `12 1 N COUNT`. The first of these says whether a file does, and the second
 * whether the rest is then COUNT maps of N points, and perhaps more such headers and maps.
 */
bool meataxe_has_header(const struct grid *grid);
bool meataxe_fits(const struct grid *grid, const struct table *table);

/* Takes the head for that header. */
bool meataxe_take(const struct grid *grid, struct table *table);

/* Reads a file that starts with MEATAXE_MAGIC, to its end. */
bool meataxe_load_binary(struct source *source);

/* Matrices: meataxe_matrix.c. */

/* Whether the token starts one over a small field, whose rows are runs of digits. */
bool meataxe_starts_matrix(struct lexer *lexer);

/* Whether a file of bare numbers is one of another kind. */
bool meataxe_fits_matrix(const struct grid *grid, const struct raw_record *rest);

/* Records the error that the input is one, and returns false. */
bool meataxe_refuse_matrix(struct source *source);

/* Fails if the input is one in binary, and else consumes nothing. */
bool meataxe_refuse_binary_matrix(struct source *source);

#endif
