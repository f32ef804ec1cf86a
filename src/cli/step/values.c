
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/step/steps.h"

/* With the fewest digits, from 15 up, that read back as the same number. */
static void
print_floating(uint64_t pattern, uint64_t bits)
{
	const uint32_t half = (uint32_t)pattern;
	char text[32];
	float single;
	double value;

	memcpy(&single, &half, sizeof single);
	memcpy(&value, &pattern, sizeof value);
	value = bits == 32 ? single : value;
	for (int digits = 15; digits <= 17; digits++) {
		(void)snprintf(text, sizeof text, "%.*g", digits, value);
		if (strtod(text, NULL) == value)
			break;
	}
	output_text(&cli.out, text);
}

/* In hex, any value is shown as its bits. */
static void
print_one(struct value_type layout, const uint64_t *words, bool hex)
{
	struct wide value = { layout.bits > 64 ? words[1] : 0, words[0] };

	if (hex) {
		cli_print_point(value.high > 0 ? value.high : value.low, true);
		if (value.high > 0)
			output_format(&cli.out, "%016" PRIx64, value.low);
		return;
	}
	if (layout.kind == VALUE_FLOATING) {
		print_floating(value.low, layout.bits);
		return;
	}
	if (layout.kind == VALUE_SIGNED && words[layout.bits > 64] >> (layout.bits - 1) % 64) {
		output_byte(&cli.out, '-');
		value = layout.bits > 64
		                ? wide_negate(value)
		                : (struct wide){ 0, -value.low & UINT64_MAX >> -layout.bits % 64 };
	}
	const uint64_t limbs[] = { value.low, value.high };
	const struct big size = big_view(limbs, 2);

	output_big(&cli.out, &size);
}

static void
end_line(void)
{
	output_byte(&cli.out, '\n');
	output_commit(&cli.out);
}

void
cli_print_state(const struct runner *runner, const uint64_t *state, bool as_values)
{
	const uint64_t *const first = state;

	if (runner->numbered && !as_values) {
		cli_print_point(runner_point(runner, state), runner->stepper->hex);
		end_line();
		return;
	}
	for (const struct value_type *layout = runner->layouts; state < first + runner->system.size;
	     layout++) {
		for (uint64_t i = 0; i < layout->count; i++) {
			output_text(&cli.out, state > first ? " " : "");
			print_one(*layout, state, runner->stepper->hex);
			state += layout->bits > 64 ? 2 : 1;
		}
	}
	end_line();
}

void
cli_print_value(const struct value *value, bool hex)
{
	print_one(value->layout, value->words, hex);
	end_line();
}
