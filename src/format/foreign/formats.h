/* Other programs' formats. */
#ifndef FORMAT_FOREIGN_FORMATS_H
#define FORMAT_FOREIGN_FORMATS_H

#include "record/record.h"

extern const struct format counted_format, cyclelist_format, cycles_format, dot_format, flat_format,
	hex_format, json_format, lines_format, list_format, meataxe_format, npy_format,
	pairs_format, parents_format, raw_format, row_format, table_format, tree_format;

#endif
