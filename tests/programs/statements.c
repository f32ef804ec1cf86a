/*
 * Seeded random code that means the same to a C compiler and to permmake -e, a program a line.
 *
 *   statements 32|64 COUNT SEED
 *
 * Operators come in long unbracketed chains, so that precedence decides the value. Every operand is
 * unsigned and of full width, no divisor is 0, no shift is too long, and no side effect is
 * unsequenced. A program returns a remainder modulo n, which for an odd n depends on every bit.
 */
#include "../common/support.h"

#define PICK(array) (array)[random_below(&seed, LENGTH(array))]

enum { DEPTH = 2, STATEMENTS = 5, FIRST_BELOW_SHIFTS = 9 };

static const char *const variables[] = { "x", "a", "b" };
static uint64_t seed;
static unsigned bits;

static bool
one_in(uint64_t count)
{
	return random_below(&seed, count) == 0;
}

static void put_chain(unsigned depth);

/* NOLINTBEGIN(misc-no-recursion): no deeper than DEPTH. */
static void
put_operand(unsigned depth, bool after_xor)
{
	static const char *const prefixes[] = { "- ",        "+ ",         "~",         "!",
		                                "(uint8_t)", "(uint16_t)", "(uint32_t)" };

	if (one_in(4))
		printf("(uint%u_t)%s", bits, PICK(prefixes));
	if (depth > 0 && one_in(3)) {
		printf("(uint%u_t)(", bits);
		put_chain(depth - 1);
		putchar(')');
	} else if (one_in(3)) {
		printf(after_xor || one_in(2) ? "0x%" PRIx64 : "%" PRIu64,
		       random_bits(&seed, bits));
		fputs(bits == 64 ? "ULL" : "u", stdout);
	} else {
		fputs(one_in(10) ? "n" : PICK(variables), stdout);
	}
}

/* What may follow an operator, plain or compound. */
static void
put_right(const char *sign, unsigned depth)
{
	const bool divides = strchr("/%", sign[0]),
		   shifts = strchr("<>", sign[0]) && sign[0] == sign[1];

	if (divides || shifts)
		putchar('(');
	put_operand(depth, sign[0] == '^');
	if (divides)
		fputs(" | 0x1)", stdout);
	if (shifts)
		printf(" %% %u) + %d", bits - 1, one_in(2));
}

static void
put_chain(unsigned depth)
{
	static const char *const signs[] = { "*",  "/",  "%",  "+",  "-",  "*",  "+", "-",
		                             "+",  "<<", ">>", "&",  "^",  "|",  "^", "<",
		                             "<=", ">",  ">=", "==", "!=", "&&", "||" };
	/* Comparisons leave a single bit, so most chains have none. */
	const uint64_t end = one_in(3) ? LENGTH(signs) : LENGTH(signs) - 8;
	uint64_t first = 0;

	put_operand(depth, false);
	for (uint64_t count = random_below(&seed, 5); count > 0; count--) {
		const char *const sign = signs[first + random_below(&seed, end - first)];

		printf(" %s ", sign);
		put_right(sign, depth);
		first = same_text(sign, "<<") || same_text(sign, ">>") ? FIRST_BELOW_SHIFTS : 0;
	}
	if (depth > 0 && one_in(4)) {
		fputs(" ? ", stdout);
		put_chain(depth - 1);
		fputs(" : ", stdout);
		put_chain(depth - 1);
	}
}
/* NOLINTEND(misc-no-recursion) */

static void
put_assignment(void)
{
	static const char *const signs[] = { "*", "/", "%", "+", "-", "<<", ">>", "&", "^", "|" };
	const char *const sign = one_in(2) ? PICK(signs) : NULL;

	printf("%s %s= ", PICK(variables), sign ? sign : one_in(3) ? "" : "^");
	if (sign)
		put_right(sign, DEPTH);
	else
		put_chain(DEPTH);
}

static void
put_statement(void)
{
	static const char *const joints[] = { " && (", " || (", " ? a++ : (", ", (" };
	static const char *const changes[] = { "a += b++", "a ^= --b", "b -= ++a", "b += a--",
		                               "a = b += x" };

	if (one_in(6)) {
		fputs(PICK(changes), stdout);
	} else if (one_in(3)) {
		put_chain(0);
		fputs(PICK(joints), stdout);
		put_assignment();
		putchar(')');
	} else {
		put_assignment();
	}
	fputs("; ", stdout);
}

int
main(int argc, char **argv)
{
	require(argc == 4, "usage: statements 32|64 COUNT SEED");
	bits = (unsigned)number_of(argv[1]);
	require(bits == 32 || bits == 64, "the width is 32 or 64");
	seed = number_of(argv[3]);
	for (uint64_t count = number_of(argv[2]); count > 0; count--) {
		printf("uint%u_t a = x * 0x9e3779b9u, b = x %% 4; ", bits);
		for (unsigned i = 0; i < STATEMENTS; i++)
			put_statement();
		puts("return (x + a * 3 + b * 5) % n;");
	}
	return EXIT_SUCCESS;
}
