#include "cli/records.h"

struct table_choice
cli_columns(const char *text, const char *option)
{
	struct table_choice choice = { .option = option };

	if (text && !table_choice_pick(&choice, text))
		cli_usage("%s is %s; it must be two columns, by heading or by number from 1, as in "
		          "id,parent or 1,3",
		          option, cli_quote(text).text);
	return choice;
}
