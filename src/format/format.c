#include "format/format.h"

#include <stdio.h>
#include <string.h>

static const struct format *const formats[] = {
	&lines_format,   &row_format,     &list_format, &json_format,   &cycles_format,
	&pairs_format,   &counted_format, &hex_format,  &npy_format,    &raw_format,
	&meataxe_format, &dot_format,     &text_format, &binary_format, NULL,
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

const char *
format_names(enum direction direction)
{
	static char names[MESSAGE_SIZE / 2];

	names[0] = '\0';
	for (size_t i = 0; formats[i]; i++) {
		const size_t used = strlen(names);

		if (goes(formats[i], direction))
			(void)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
			               formats[i]->name);
	}
	return names;
}
