/*
 * snippets BITS COUNT SEED: seeded code such as people paste into permmake -e, a program a line.
 * Its types are mixed and its constants of every kind, so C often reads it otherwise. It never
 * divides by 0 or shifts past 15, and ends in a value below 256.
 */
#include "../common/support.h"

#define PICK(array) (array)[random_below(&seed, LENGTH(array))]

static uint64_t seed;

static const char *const constants[] = { "1",      "3",          "75",         "255",
	                                 "2053",   "0x8001",     "65537",      "1103515245",
	                                 "69069u", "2654435761", "0x9e3779b9", "16807UL" };

/* NOLINTBEGIN(misc-no-recursion) */
static void
print_value(unsigned depth, const char *const *names, size_t name_count)
{
	static const char *const any[] = {
		"+", "-", "*", "*", "^ 0x0 +", "&", "|", "<", ">=", "=="
	};
	static const char *const before[] = { "~", "-", "(uint8_t)", "(uint16_t)", "(uint32_t)" };
	const uint64_t choice = depth == 0 ? 0 : random_below(&seed, 8);

	if (choice == 0) {
		fputs(random_below(&seed, 3) ? names[random_below(&seed, name_count)]
		                             : PICK(constants),
		      stdout);
		return;
	}
	printf("%s(", choice == 1 ? PICK(before) : "");
	print_value(depth - 1, names, name_count);
	if (choice == 2 || choice == 3)
		printf(" %s %" PRIu64, choice == 2 ? ">>" : "<<", 1 + random_below(&seed, 15));
	else if (choice == 4)
		printf(" %s %s", random_below(&seed, 2) ? "/" : "%", PICK(constants));
	if (choice > 4) {
		printf(" %s ", PICK(any));
		print_value(depth - 1, names, name_count);
	}
	putchar(')');
}
/* NOLINTEND(misc-no-recursion) */

int
main(int argc, char **argv)
{
	static const char *const names[] = { "x", "t" };
	static const char *const types[] = { "uint8_t", "uint16_t", "uint32_t" };

	require(argc == 4, "usage: snippets BITS COUNT SEED");
	seed = number_of(argv[1]) << 32 | number_of(argv[3]);
	for (uint64_t count = number_of(argv[2]); count > 0; count--) {
		printf("%s t = ", PICK(types));
		print_value(3, names, 1);
		printf("; t = ");
		print_value(2, names, 2);
		printf("; return ");
		print_value(3, names, 2);
		puts(" & 0xff;");
	}
	return EXIT_SUCCESS;
}
