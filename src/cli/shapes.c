#include "cli/shapes.h"

#include <string.h>

#include "cli/arguments.h"

struct shape_choice
cli_choose_shape(const char *format, const char *keys, bool tailless)
{
	struct shape_choice choice = {
		.printer = { .out = &cli.out, .json = format != NULL, .tailless = tailless }
	};

	if (format && strcmp(format, "json") != 0)
		cli_usage("-t is %s; it must be json", cli_quote(format).text);
	while (keys) {
		const size_t length = strcspn(keys, ",");
		const size_t key = cli_pick(keys, length, "-k", shape_key);

		if (choice.key_count == KEYS_MOST)
			cli_usage("-k names more than %d keys", KEYS_MOST);
		if (tailless && shape_key_needs_tails(key))
			cli_usage("-k %s needs a table of the map; use step2succ | permstat",
			          shape_key(key));
		choice.keys[choice.key_count++] = key;
		keys = keys[length] ? keys + length + 1 : NULL;
	}
	return choice;
}

void
cli_print_shape(struct shape_choice *choice, const struct shape *shape, const char *file)
{
	cli_check(choice->key_count > 0 ? shape_print_values(&choice->printer, shape, choice->keys,
	                                                     choice->key_count)
	                                : shape_print_all(&choice->printer, shape, file));
}
