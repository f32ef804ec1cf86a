/* Other programs' formats, and what detection must know of some. */
#ifndef FORMAT_FOREIGN_FORMATS_H
#define FORMAT_FOREIGN_FORMATS_H

#include "format/load/source.h"
#include "format/syntax/grid.h"
#include "io/input.h"
#include "record/record.h"

extern const struct format counted_format, cyclelist_format, cycles_format, dot_format, flat_format,
	hex_format, json_format, lines_format, list_format, meataxe_format, npy_format,
	pairs_format, parents_format, raw_format, row_format, table_format, tree_format;

/* counted.c: a contest's input: a line `n` or `n k`, then n successors. k becomes the repeat. */

/* Whether the numbers after the head are a map of as many points as the first number says. */
bool counted_holds(const struct grid *grid, const struct raw_record *rest);

/* Whether the file is certainly of this format. */
bool counted_fits(const struct grid *grid, const struct raw_record *rest);

/* Takes the head of such a file for its header. */
bool counted_take(const struct grid *grid, struct source *source);

/*
 * indexed.c: a table whose first column only numbers its rows, as pandas and R write CSV by
 * default. It is known by the empty cell that starts its header: `,0` or `"","x"`.
 */

/* Whether such a header starts at the token. */
bool indexed_starts(struct lexer *lexer);

/* Whether the token is pandas' name for a column, with a tab or spaces for that empty cell. */
bool indexed_starts_plainly(struct lexer *lexer);

/* Reads such a table, from its header to the end of the input. */
bool indexed_load(struct source *source);

/*
 * Drops the index column from the last record, which must hold all the rows of such a table. The
 * caller has checked that the index counts up.
 */
bool indexed_take(struct source *source, const struct grid *grid);

/* printed.c: what interactive programs print for a value, with their counts and indexes checked. */

/* Each of these starts at the line that preamble.c knows it by. */

/* Julia's vector: `3-element Vector{Int64}:`, then a column. */
bool printed_load_elements(struct source *source);

/* A row of MATLAB's or Octave's, in parts under lines such as `Columns 1 through 7`. */
bool printed_load_columns(struct source *source);

/* Magma's group: its degree, perhaps its order, and a generator a line. */
bool printed_load_group(struct source *source);

/* raw.c: 32-bit little-endian entries, and nothing else. */

/* Adds entries to the last record, up to `most` or the end of the input, for maps of `points`. */
bool raw_read(struct source *source, uint64_t most, uint64_t points);

/*
 * meataxe.c: the MeatAxe's permutations, in its two forms of text and in binary. Its matrices are
 * recognised only so that they can be refused.
 */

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
bool meataxe_fits(const struct grid *grid, const struct pending *pending);

/* Takes the head for that header. */
bool meataxe_take(const struct grid *grid, struct pending *pending);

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

/* npy_header.c: the header of a .npy file, as numpy.lib.format describes it. */

#define NPY_MAGIC "\x93NUMPY"

struct npy_header {
	char kind;   /* 'i', 'u' or 'f' */
	size_t size; /* of an element: 1, 2, 4 or 8; not 1 for 'f' */
	bool big_endian, by_columns;
	uint64_t rows, columns; /* a 1-D array is one row */
};

/* Reads from the magic to the first element, and refuses arrays that cannot hold maps. */
bool npy_header_read(struct npy_header *header, struct input *in);

/* The deepest map that tree_format draws. */
enum { TREE_DEPTH_MOST = 1000 };

#endif
