/*
 * Exponents, against a regular expression and arithmetic that share nothing with src/. The first
 * four bytes give a modulus, and the rest is the text.
 */
#include "harness.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "map/power.h"

/* A hex number takes every e as a digit, as in C, so only a decimal one may have a scale. */
#define INTEGER "(0[xX][0-9a-fA-F]+|[0-9]+)"
#define SCALED "(0[xX][0-9a-fA-F]+|([0-9]+)([eE]\\+?" INTEGER ")?)"
#define TERM "((" INTEGER "\\^)?" SCALED ")"
#define GRAMMAR "^-?" TERM "([-+*]" TERM ")*$"

/* The groups of a term, counted from its own, which is the first. */
enum { BASE = 2, NUMBER, MANTISSA, SCALE = 6, GROUPS = SCALE + 2 };

typedef unsigned __int128 wide;

#define STUCK ((wide)1 << 66)

/* Arithmetic modulo `modulus`, or for 0, arithmetic that sticks at 2^66. */
static wide
reduce(wide value, uint64_t modulus)
{
	return modulus ? value % modulus : value > STUCK ? STUCK : value;
}

static wide
times(wide a, wide b, uint64_t modulus)
{
	return b > 0 && a > STUCK / b ? STUCK : reduce(a * b, modulus);
}

/*
 * The integer in a match, taken from its last digit to its first. With a base, that base to the
 * power of the integer.
 */
static wide
evaluate(const char *text, regmatch_t match, const wide *base, uint64_t modulus)
{
	const bool hex = match.rm_eo - match.rm_so > 2 && strchr("xX", text[match.rm_so + 1]);
	wide result = reduce(base != NULL, modulus), weight = base ? *base : 1;

	for (regoff_t i = match.rm_eo; i-- > match.rm_so + (hex ? 2 : 0);) {
		const unsigned long digit = strtoul((char[]){ text[i], '\0' }, NULL, 16);
		const wide unit = weight;

		for (unsigned k = 0; k < (hex ? 16 : 10); k++) {
			if (k < digit)
				result = base ? times(result, unit, modulus)
				              : reduce(result + unit, modulus);
			if (k > 0)
				weight = base ? times(weight, unit, modulus)
				              : reduce(weight + unit, modulus);
		}
	}
	return result;
}

/*
 * A base is raised to the tenth power once for each unit of the scale. Beyond a few hundred that
 * would take too long, and *too_slow is set.
 */
static wide
term(const char *text, const regmatch_t *groups, uint64_t modulus, bool *too_slow)
{
	const bool scaled = groups[SCALE].rm_so >= 0;
	const regmatch_t digits = groups[scaled ? MANTISSA : NUMBER];
	const wide ten = 10;

	if (groups[BASE].rm_so < 0)
		return times(evaluate(text, digits, NULL, modulus),
		             scaled ? evaluate(text, groups[SCALE], &ten, modulus) : 1, modulus);
	const wide base = evaluate(text, groups[BASE], NULL, modulus);
	const wide scale = scaled ? evaluate(text, groups[SCALE], NULL, 0) : 0;
	wide power = evaluate(text, digits, &base, modulus);

	*too_slow |= scale > 300;
	for (wide i = 0; i < scale && !*too_slow; i++)
		power = evaluate("10", (regmatch_t){ 0, 2 }, &power, modulus);
	return power;
}

/* The signed value, or with a modulus its residue. Huge sides that may cancel count as too slow. */
static __int128
value_of(const char *text, uint64_t modulus, bool *too_slow)
{
	static regex_t one_term;
	regmatch_t groups[GROUPS];
	wide sides[2] = { 0 }, product = 1;
	bool minus = false;

	if (one_term.re_nsub == 0)
		insist(regcomp(&one_term, TERM, REG_EXTENDED) == 0, "a term's grammar compiles");
	for (; regexec(&one_term, text, GROUPS, groups, 0) == 0; text += groups[0].rm_eo) {
		minus = *text == '*' ? minus : *text == '-';
		product = times(product, term(text, groups + 1, modulus, too_slow), modulus);
		if (text[groups[0].rm_eo] != '*') {
			sides[minus] = reduce(sides[minus] + product, modulus);
			product = 1;
		}
	}
	*too_slow |= sides[0] >> 64 && sides[1] >> 64 && (sides[0] == STUCK || sides[1] == STUCK);
	return (__int128)(modulus ? (sides[0] + modulus - sides[1]) % modulus
	                          : sides[0] - sides[1]);
}

static void
check_rotation(struct numeral numeral, uint64_t n, uint64_t shift)
{
	static struct exponent exponent;
	struct map map;

	map_new(&map, n);
	for (uint64_t x = 0; x < n; x++)
		map.next[x] = (uint32_t)((x + 1) % n);
	exponent_set(&exponent, numeral);
	map_power(&map, &(struct image){ 0 }, &exponent);
	for (uint64_t x = 0; x < n; x++)
		insist(map.next[x] == (x + shift) % n,
		       "a power of a rotation turns by the residue");
	map_free(&map);
}

static void
check_size(const struct numeral *exponent, bool minus, wide size)
{
	struct numeral again;
	char decimal[24];

	insist(exponent->negative == (minus && size > 0), "the sign is right");
	insist(exponent->huge == (size >> 64 != 0), "huge means 2^64 or more");
	if (exponent->huge)
		return;
	insist(exponent->size == size, "the size is right");
	(void)snprintf(decimal, sizeof decimal, "%llu", (unsigned long long)size);
	insist(numeral_parse(&again, decimal) && !again.huge && again.size == size,
	       "a size survives a write and a read");
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static regex_t grammar;
	struct bytes bytes = { data, size };
	struct numeral exponent;
	uint64_t modulus = 1;

	if (grammar.re_nsub == 0)
		insist(regcomp(&grammar, GRAMMAR, REG_EXTENDED) == 0, "the grammar compiles");
	for (unsigned i = 0; i < 4; i++)
		modulus += (uint64_t)take_byte(&bytes) << 8 * i;
	char *const text = string_of(bytes);
	const bool valid = regexec(&grammar, text, 0, NULL, 0) == 0;
	const bool parsed = numeral_parse(&exponent, text);
	bool too_slow = false;
	const __int128 value = valid ? value_of(text, 0, &too_slow) : 0;

	insist(parsed == valid || too_slow, "the grammar is the documented one");
	if (valid && !too_slow) {
		const uint64_t n = modulus % 200 + 1;

		check_size(&exponent, value < 0, (wide)(value < 0 ? -value : value));
		insist(numeral_modulo(&exponent, modulus) == value_of(text, modulus, &too_slow),
		       "the residue is right");
		for (int vectors = 0; vectors < 2; vectors++) {
			cpu_allow_vectors(vectors);
			check_rotation(exponent, n, (uint64_t)value_of(text, n, &too_slow));
		}
	}
	free(text);
	return 0;
}
