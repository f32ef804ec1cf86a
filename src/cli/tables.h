/* The options that say how to read a table, and the opening of one. */
#ifndef CLI_TABLES_H
#define CLI_TABLES_H

#include "cli/cli.h"
#include "delimited/table.h"

/* -c, -d, -H, -r and -u, for a tool that calls cli_link_choice(). */
extern const struct option table_options[];

struct link_choice cli_link_choice(void);

/* The choice that an option such as -c makes of two columns. `text` is NULL if it is not given. */
struct table_choice cli_columns(const char *text, const char *option);

/* The same for one column. */
struct column_choice cli_column(const char *text, const char *option);

/* The argument of -D, for a tool that reads columns of numbers. */
extern const char *decimal_mark_text;

#define DECIMAL_MARK_OPTION \
	{ \
		'D', "decimal-mark", "MARK", \
			"a table's numbers have this before their decimal places: . or ,", \
			.value = &decimal_mark_text \
	}

/* That mark, or 0 if none is given. */
char cli_decimal_mark(void);

/* Opens a file, and refuses a binary stream or an archive. */
void cli_open_table(struct input *in, const char *path);

#endif
