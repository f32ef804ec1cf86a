/*
 * Seeded words in the generators a, b and c2, and their values, made together with no parser.
 *
 * usage: words generators|words|gap|values SEED COUNT
 *
 * It prints the generators as declarations; or COUNT words, a line each, in all spellings or in
 * GAP's alone; or their values as rows.
 */
#include "../common/doubling.h"

enum { POINTS = 23, GENERATORS = 3, DEPTH = 4 };

struct value {
	uint32_t next[POINTS];
};

static const char *const names[GENERATORS] = { "a", "b", "c2" };
static struct value generators[GENERATORS];
static uint64_t seed;
static bool printing, for_gap;

static void
say(const char *text, const char *gap_text)
{
	if (printing)
		fputs(for_gap && gap_text ? gap_text : text, stdout);
}

static struct value
times(struct value first, struct value second)
{
	for (size_t x = 0; x < POINTS; x++)
		first.next[x] = second.next[first.next[x]];
	return first;
}

static struct value
power(struct value base, const char *exponent)
{
	uint32_t *const next = power_by_doubling(base.next, POINTS, exponent);

	memcpy(base.next, next, sizeof base.next);
	free(next);
	return base;
}

static struct value product(unsigned depth);

/* NOLINTBEGIN(misc-no-recursion): DEPTH deep. */

static struct value
commutator(unsigned depth)
{
	const bool square = random_below(&seed, 2);

	say(square ? "[" : "Comm(", "Comm(");
	const struct value a = product(depth);

	say(", ", NULL);
	const struct value b = product(depth);

	say(square ? "]" : ")", ")");
	return times(power(times(b, a), "-1"), times(a, b));
}

/* *ends_in_digit says that a power after it needs its '^'. */
static struct value
primary(unsigned depth, bool *ends_in_digit)
{
	const uint64_t choice = random_below(&seed, GENERATORS + (depth > 0 ? 2 : 0));

	*ends_in_digit = choice == 2;
	if (choice < GENERATORS) {
		say(names[choice], NULL);
		return generators[choice];
	}
	if (choice == GENERATORS)
		return commutator(depth - 1);
	say("(", NULL);
	const struct value inner = product(depth - 1);

	say(")", NULL);
	return inner;
}

static struct value
factor(unsigned depth)
{
	static const struct {
		const char *text, *gap_text, *exponent;
	} powers[] = {
		{ "", NULL, "1" },
		{ "'", "^-1", "-1" },
		{ "^-2", NULL, "-2" },
		{ "^0", NULL, "0" },
		{ "'3", "^-3", "-3" },
		{ " ^ 4", NULL, "4" },
		{ "^(-1e20+7)", "^(-10^20+7)", "-99999999999999999993" },
		{ "2", "^2", "2" },
		{ "35'", "^-35", "-35" },
	};
	bool ends_in_digit;
	const struct value base = primary(depth, &ends_in_digit);

	if (random_below(&seed, 5) == 0) {
		say("^", NULL);
		const struct value by = primary(depth, &ends_in_digit);

		say(" ", NULL);
		return times(times(power(by, "-1"), base), by);
	}
	const uint64_t choice = random_below(&seed, LENGTH(powers) - (ends_in_digit ? 2 : 0));

	say(powers[choice].text, powers[choice].gap_text);
	return power(base, powers[choice].exponent);
}

static struct value
product(unsigned depth)
{
	static const char *const joints[] = { "/", "*", " * ", " " };
	struct value whole = factor(depth);

	for (uint64_t more = random_below(&seed, 4); more > 0; more--) {
		const uint64_t joint = random_below(&seed, LENGTH(joints));

		say(joints[joint], joint > 0 ? "*" : NULL);
		whole = times(whole, power(factor(depth), joint > 0 ? "1" : "-1"));
	}
	return whole;
}

/* NOLINTEND(misc-no-recursion) */

static void
print_value(struct value value, const char *separator)
{
	for (size_t x = 0; x < POINTS; x++)
		printf("%s%" PRIu32, x > 0 ? separator : "", value.next[x] + 1);
}

int
main(int argc, char **argv)
{
	require(argc == 4, "usage: words generators|words|gap|values SEED COUNT");
	seed = number_of(argv[2]);
	for_gap = same_text(argv[1], "gap");
	printing = for_gap || same_text(argv[1], "words");
	for (size_t i = 0; i < GENERATORS; i++) {
		for (uint32_t x = 0; x < POINTS; x++) {
			const uint64_t y = random_below(&seed, x + 1);

			generators[i].next[x] = generators[i].next[y];
			generators[i].next[y] = x;
		}
		if (same_text(argv[1], "generators")) {
			printf("%s := PermList([", names[i]);
			print_value(generators[i], ",");
			puts("]);;");
		}
	}
	for (uint64_t count = number_of(argv[3]); count > 0; count--) {
		const struct value value = product(DEPTH);

		if (!printing)
			print_value(value, " ");
		putchar('\n');
	}
	return EXIT_SUCCESS;
}
