#include "cli/shapes.h"

#include <string.h>

size_t
cli_pick_keys(size_t *keys, const char *text, name_lister *names)
{
	size_t count = 0;

	while (text) {
		const size_t length = strcspn(text, ",");

		if (count == KEYS_MOST)
			cli_usage("-k names more than %d keys", KEYS_MOST);
		keys[count++] = cli_pick(text, length, "-k", names);
		text = text[length] ? text + length + 1 : NULL;
	}
	return count;
}

struct shape_choice
cli_choose_shape(const char *format, const char *keys, bool tailless)
{
	struct shape_choice choice = {
		.printer = { .out = &cli.out, .json = format != NULL, .tailless = tailless }
	};

	if (format && strcmp(format, "json") != 0)
		cli_usage("-t is %s; it must be json", cli_quote(format).text);
	choice.key_count = cli_pick_keys(choice.keys, keys, shape_key);
	for (size_t i = 0; tailless && i < choice.key_count; i++)
		if (shape_key_needs_table(choice.keys[i]))
			cli_usage("-k %s needs a table of the map; use step2succ | permstat",
			          shape_key(choice.keys[i]));
	return choice;
}

void
cli_print_shape(struct shape_choice *choice, const struct shape *shape, const char *file)
{
	if (choice->key_count > 0)
		shape_print_values(&choice->printer, shape, choice->keys, choice->key_count);
	else
		shape_print_all(&choice->printer, shape, file);
}
