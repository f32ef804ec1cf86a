#include "format/format.h"

#include <string.h>

#include "format/foreign/formats.h"
#include "record/stream.h"

static const struct format *const formats[] = {
	&lines_format,     &row_format,     &list_format,    &cycles_format, &json_format,
	&cyclelist_format, &pairs_format,   &counted_format, &hex_format,    &npy_format,
	&raw_format,       &meataxe_format, &table_format,   &tree_format,   &dot_format,
	&text_format,      &binary_format,  &parents_format, &flat_format,   NULL,
};

static bool
goes(const struct format *format, enum direction direction)
{
	return direction == READING ? format->read || format->load
	                            : format->write || format->write_map;
}

const struct format *
format_named(const char *name, enum direction direction)
{
	for (size_t i = 0; formats[i]; i++) {
		const struct format *const format = formats[i];

		if (goes(format, direction) &&
		    (strcmp(name, format->name) == 0 ||
		     (format->alias && strcmp(name, format->alias) == 0)))
			return format;
	}
	return NULL;
}

/* An alias is taken in both directions, but is meant for reading. */
static const char *
name_at(size_t index, enum direction direction)
{
	for (size_t i = 0; formats[i]; i++) {
		if (!goes(formats[i], direction))
			continue;
		if (index-- == 0)
			return formats[i]->name;
		if (formats[i]->alias && direction == READING && index-- == 0)
			return formats[i]->alias;
	}
	return NULL;
}

const char *
format_readable(size_t index)
{
	return name_at(index, READING);
}

const char *
format_writable(size_t index)
{
	return name_at(index, WRITING);
}
