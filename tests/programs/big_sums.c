/*
 * big_sums SEED: does seeded arithmetic with base/big.h, and prints it as a program for bc. Each of
 * its 1000 results is bc's answer less ours, and so should be 0.
 */
#include "../common/support.h"
#include "base/big.h"

static void
print_check(char variable, const struct big *big)
{
	printf("%c", variable);
	for (size_t i = 0; i < big->count; i++)
		printf(" - %" PRIu64 " * 2^%zu", big->limbs[i], 64 * i);
	putchar('\n');
	require(big->count == 0 || big->limbs[big->count - 1] > 0, "a leading limb is 0");
}

/* Numbers at the ends of a limb or of its half are the likeliest to lose a carry. */
static uint64_t
operand(uint64_t *seed)
{
	static const uint64_t edges[] = { 1, UINT32_MAX, INT64_MAX, UINT64_C(1) << 63, UINT64_MAX };

	return random_below(seed, 3) ? random_bits(seed, 64) | 1
	                             : edges[random_below(seed, LENGTH(edges))];
}

static void
check_round(struct big *a, struct big *b, uint64_t *seed)
{
	const uint64_t x = operand(seed), y = operand(seed), z = operand(seed);

	big_multiply(a, x);
	printf("a *= %" PRIu64 "\n", x);
	print_check('a', a);
	big_add_product(b, a, y);
	printf("b += a * %" PRIu64 "\n", y);
	print_check('b', b);
	printf("b %% %" PRIu64 " - %" PRIu64 "\n", z, big_modulo(b, z));
	big_lcm(a, z);
	printf("a = a * %" PRIu64 " / g(a, %" PRIu64 ")\n", z, z);
	print_check('a', a);
	const bool less = big_is_less(b, a);

	printf("c = 0\nif (b < a) c = 1\nc - %d\n", less);
	if (!less)
		big_subtract(b, a);
	puts(less ? "" : "b -= a");
	print_check('b', b);
}

static void
check_long_operands(const struct big *a, const struct big *b)
{
	struct big c = { 0 }, q = { 0 };

	big_copy(&c, b);
	big_times(&c, &c);
	big_divide(&c, a, &q);
	puts("c = b * b % a\nq = b * b / a");
	print_check('c', &c);
	print_check('q', &q);
	big_raise(&q, BIG_OF(5), a);
	big_gcd(&c, a);
	puts("c = g(c, a)\nq = q^5 % a");
	print_check('c', &c);
	print_check('q', &q);
	big_free(&c);
	big_free(&q);
}

int
main(int argc, char **argv)
{
	require(argc == 2, "usage: big_sums SEED");
	uint64_t seed = number_of(argv[1]);
	struct big a = { 0 }, b = { 0 };

	puts("define g(x, y) {\nauto t\nwhile (y > 0) { t = x % y; x = y; y = t; }\nreturn (x)\n}");
	for (int round = 0; round < 100; round++) {
		if (round % 10 == 0) {
			const uint64_t start = operand(&seed);

			big_set(&a, start);
			big_set(&b, 0);
			printf("a = %" PRIu64 "\nb = 0\n", start);
		}
		check_round(&a, &b, &seed);
		check_long_operands(&a, &b);
	}
	big_free(&a);
	big_free(&b);
	return EXIT_SUCCESS;
}
