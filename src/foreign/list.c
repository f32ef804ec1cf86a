/* The successors in order: bare, or in brackets. */
#include "foreign/formats.h"
#include "foreign/notation.h"

const struct format list_format = {
	.name = "list",
	.load = notation_load_lists,
};
