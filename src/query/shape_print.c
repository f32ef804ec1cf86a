#include "query/shape_print.h"

#include "base/machine.h"
#include "base/modular.h"
#include "io/escape.h"

typedef void value_printer(struct shape_printer *printer, const struct shape *shape);

static void
print_text(const struct shape_printer *printer, const char *plain, const char *json)
{
	output_text(printer->out, printer->json ? json : plain);
}

static void
print_permutation(struct shape_printer *printer, const struct shape *shape)
{
	if (shape->cyclic == shape->points)
		print_text(printer, "yes", "true");
	else
		print_text(printer, "no", "false");
}

/* In JSON it is a string, since it outgrows a double. Most periods never outgrow a word. */
static void
print_period(struct shape_printer *printer, const struct shape *shape)
{
	uint64_t i = 0, period = 1;

	for (; i < shape->length_count && (period | shape->type[i].length) <= UINT32_MAX; i++)
		period *= shape->type[i].length / gcd(shape->type[i].length, period);
	if (i == shape->length_count && !printer->json) {
		output_number(printer->out, period);
		return;
	}
	big_set(&printer->period, period);

	for (; i < shape->length_count; i++)
		big_lcm(&printer->period, shape->type[i].length);

	print_text(printer, "", "\"");
	output_big(printer->out, &printer->period);
	print_text(printer, "", "\"");
}

static void
print_sign(struct shape_printer *printer, const struct shape *shape)
{
	const char *const sign = (shape->points - shape->cycle_count) % 2 ? "-1" : "1";

	if (shape->cyclic == shape->points)
		print_text(printer, sign, sign);
	else
		print_text(printer, "none", "null");
}

static void
print_type(struct shape_printer *printer, const struct shape *shape)
{
	print_text(printer, "", "[");
	for (uint64_t i = 0; i < shape->length_count; i++) {
		print_text(printer, i > 0 ? " " : "", i > 0 ? ",[" : "[");
		output_number(printer->out, shape->type[i].length);
		print_text(printer, "^", ",");
		output_number(printer->out, shape->type[i].count);
		print_text(printer, "", "]");
	}
	print_text(printer, "", "]");
}

/* A key's value is printed by its function, or else is the count at that offset in a shape. */
static const struct key {
	const char *name;
	size_t offset;
	value_printer *print;
	bool needs_tails, is_alias;
} keys[] = {
	{ "points", .offset = offsetof(struct shape, points) },
	{ "permutation", .print = print_permutation },
	{ "image", .offset = offsetof(struct shape, image), .needs_tails = true },
	{ "fixed", .offset = offsetof(struct shape, fixed) },
	{ "cycles", .offset = offsetof(struct shape, cycle_count) },
	{ "cyclic", .offset = offsetof(struct shape, cyclic) },
	{ "longest-cycle", .offset = offsetof(struct shape, longest_cycle) },
	{ "longest-tail", .offset = offsetof(struct shape, longest_tail), .needs_tails = true },
	{ "period", .print = print_period },
	{ "sign", .print = print_sign },
	{ "cycle-type", .print = print_type },
	{ "order", .print = print_period, .is_alias = true },
};

const char *
shape_key(size_t index)
{
	return index < COUNT_OF(keys) ? keys[index].name : NULL;
}

const char *
shape_key_of_steps(size_t index)
{
	for (size_t i = 0; i < COUNT_OF(keys); i++)
		if (!shape_key_needs_table(i) && index-- == 0)
			return keys[i].name;
	return NULL;
}

bool
shape_key_needs_table(size_t index)
{
	return keys[index].offset == offsetof(struct shape, longest_tail);
}

void
shape_printer_free(struct shape_printer *printer)
{
	big_free(&printer->period);
}

static void
print_value(struct shape_printer *printer, const struct shape *shape, const struct key *key)
{
	if (key->print)
		key->print(printer, shape);
	else
		output_number(printer->out, *(const uint64_t *)((const char *)shape + key->offset));
}

void
shape_print_values(struct shape_printer *printer, const struct shape *shape, const size_t *chosen,
                   size_t count)
{
	for (size_t i = 0; i < count; i++) {
		print_value(printer, shape, &keys[chosen[i]]);
		output_byte(printer->out, i + 1 < count ? '\t' : '\n');
	}
}

void
shape_print_all(struct shape_printer *printer, const struct shape *shape, const char *file)
{
	print_text(printer, "", "{\"file\":");
	if (printer->json)
		escape_json(printer->out, file);
	for (const struct key *key = keys; key < keys + COUNT_OF(keys); key++) {
		if (key->is_alias || (key->needs_tails && printer->tailless))
			continue;
		output_format(printer->out, printer->json ? ",\"%s\":" : "%s ", key->name);
		print_value(printer, shape, key);
		print_text(printer, "\n", "");
	}
	print_text(printer, "", "}\n");
}
