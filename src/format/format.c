#include "format/format.h"

#include <stdio.h>

#include "base/word.h"

static const struct format *const formats[] = {
	&lines_format,
	&row_format,
	&text_format,
	&binary_format,
};

static bool
goes(const struct format *format, enum direction direction)
{
	return direction == READING ? format->read != NULL : format->write != NULL;
}

const struct format *
format_named(const char *name, enum direction direction)
{
	for (size_t i = 0; i < COUNT_OF(formats); i++)
		if (goes(formats[i], direction) && strcmp(name, formats[i]->name) == 0)
			return formats[i];
	return NULL;
}

const char *
format_names(enum direction direction)
{
	static char names[MESSAGE_SIZE / 2];

	names[0] = '\0';
	for (size_t i = 0; i < COUNT_OF(formats); i++) {
		const size_t used = strlen(names);

		if (goes(formats[i], direction))
			(void)snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
			               formats[i]->name);
	}
	return names;
}
