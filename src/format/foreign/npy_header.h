/* The header of a .npy file, as numpy.lib.format describes it. */
#ifndef FORMAT_FOREIGN_NPY_HEADER_H
#define FORMAT_FOREIGN_NPY_HEADER_H

#include "io/input.h"

#define NPY_MAGIC "\x93NUMPY"

struct npy_header {
	char kind;   /* 'i', 'u' or 'f' */
	size_t size; /* of an element: 1, 2, 4 or 8; not 1 for 'f' */
	bool big_endian, by_columns;
	uint64_t rows, columns; /* a 1-D array is one row */
};

/* Reads from the magic to the first element, and refuses arrays that cannot hold maps. */
bool npy_header_read(struct npy_header *header, struct input *in);

#endif
