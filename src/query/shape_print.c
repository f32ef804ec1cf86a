#include "query/shape_print.h"

#include "base/machine.h"
#include "base/modular.h"
#include "io/escape.h"

typedef bool value_printer(struct shape_printer *printer, const struct shape *shape);

static bool
print_text(const struct shape_printer *printer, const char *plain, const char *json)
{
	output_text(printer->out, printer->json ? json : plain);
	return true;
}

static bool
print_permutation(struct shape_printer *printer, const struct shape *shape)
{
	return shape->cyclic == shape->points ? print_text(printer, "yes", "true")
	                                      : print_text(printer, "no", "false");
}

/* In JSON it is a string, since it outgrows a double. Most periods never outgrow a word. */
static bool
print_period(struct shape_printer *printer, const struct shape *shape)
{
	struct report *const report = printer->out->report;
	uint64_t i = 0, period = 1;

	for (; i < shape->length_count && (period | shape->type[i].length) <= UINT32_MAX; i++)
		period *= shape->type[i].length / gcd(shape->type[i].length, period);
	if (i == shape->length_count && !printer->json) {
		output_number(printer->out, period);
		return true;
	}
	bool found = big_set(&printer->period, period, report);

	for (; found && i < shape->length_count; i++)
		found = big_lcm(&printer->period, shape->type[i].length, report);
	if (!found)
		return false;
	print_text(printer, "", "\"");
	output_big(printer->out, &printer->period);
	return print_text(printer, "", "\"");
}

static bool
print_sign(struct shape_printer *printer, const struct shape *shape)
{
	const char *const sign = (shape->points - shape->cycle_count) % 2 ? "-1" : "1";

	return shape->cyclic == shape->points ? print_text(printer, sign, sign)
	                                      : print_text(printer, "none", "null");
}

static bool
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
	return print_text(printer, "", "]");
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

bool
shape_key_needs_tails(size_t index)
{
	return keys[index].needs_tails;
}

void
shape_printer_free(struct shape_printer *printer)
{
	big_free(&printer->period);
}

static bool
print_value(struct shape_printer *printer, const struct shape *shape, const struct key *key)
{
	uint64_t count;

	if (key->print)
		return key->print(printer, shape);
	memcpy(&count, (const char *)shape + key->offset, sizeof count);
	output_number(printer->out, count);
	return true;
}

bool
shape_print_values(struct shape_printer *printer, const struct shape *shape, const size_t *chosen,
                   size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (!print_value(printer, shape, &keys[chosen[i]]))
			return false;
		output_byte(printer->out, i + 1 < count ? '\t' : '\n');
	}
	return true;
}

bool
shape_print_all(struct shape_printer *printer, const struct shape *shape, const char *file)
{
	print_text(printer, "", "{\"file\":");
	if (printer->json)
		escape_json(printer->out, file);
	for (const struct key *key = keys; key < keys + COUNT_OF(keys); key++) {
		if (key->is_alias || (key->needs_tails && printer->tailless))
			continue;
		output_format(printer->out, printer->json ? ",\"%s\":" : "%s ", key->name);
		if (!print_value(printer, shape, key))
			return false;
		print_text(printer, "\n", "");
	}
	return print_text(printer, "", "}\n");
}
