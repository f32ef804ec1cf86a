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

#define INTEGER "(0[xX][0-9a-fA-F]+|[0-9]+)"
#define GRAMMAR "^(-?)" INTEGER "((\\^|[eE]\\+?)" INTEGER ")?$"

enum { SIGN = 1, LEFT, TAIL, OPERATOR, RIGHT, GROUPS };

typedef unsigned __int128 wide;

/* Arithmetic modulo `modulus`, or for 0, arithmetic that sticks at 2^64. */
static wide
reduce(wide value, uint64_t modulus)
{
	return modulus ? value % modulus : value >> 64 ? (wide)1 << 64 : value;
}

static wide
times(wide a, wide b, uint64_t modulus)
{
	return a >> 64 && b >> 64 ? a : reduce(a * b, modulus);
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

static wide
magnitude(const char *text, const regmatch_t *groups, uint64_t modulus)
{
	const wide left = evaluate(text, groups[LEFT], NULL, modulus), ten = 10;

	if (groups[TAIL].rm_so < 0)
		return left;
	if (text[groups[OPERATOR].rm_so] == '^')
		return evaluate(text, groups[RIGHT], &left, modulus);
	return times(left, evaluate(text, groups[RIGHT], &ten, modulus), modulus);
}

static uint64_t
residue(const char *text, const regmatch_t *groups, uint64_t modulus)
{
	const uint64_t rest = (uint64_t)magnitude(text, groups, modulus);

	return *text == '-' && rest > 0 ? modulus - rest : rest;
}

static void
check_rotation(struct numeral numeral, uint64_t n, uint64_t shift)
{
	static struct exponent exponent;
	struct report report = { 0 };
	struct map map;

	insist(map_new(&map, n, &report), "there is memory");
	for (uint64_t x = 0; x < n; x++)
		map.next[x] = (uint32_t)((x + 1) % n);
	exponent_set(&exponent, numeral);
	insist(map_power(&map, &(struct image){ 0 }, &exponent, &report),
	       "a rotation has every power");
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
	regmatch_t groups[GROUPS];
	uint64_t modulus = 1;

	if (grammar.re_nsub == 0)
		insist(regcomp(&grammar, GRAMMAR, REG_EXTENDED) == 0, "the grammar compiles");
	for (unsigned i = 0; i < 4; i++)
		modulus += (uint64_t)take_byte(&bytes) << 8 * i;
	char *const text = string_of(bytes);
	const bool valid = regexec(&grammar, text, GROUPS, groups, 0) == 0;

	/* In 0x1e+2 the e is a digit, as it is in C. */
	const bool split_digit = valid && groups[TAIL].rm_so >= 0 &&
	                         text[groups[TAIL].rm_so] != '^' &&
	                         strcspn(text, "xX") < (size_t)groups[TAIL].rm_so;

	insist(numeral_parse(&exponent, text) == (valid && !split_digit),
	       "the grammar is the documented one");
	if (valid && !split_digit) {
		const uint64_t n = modulus % 200 + 1;

		check_size(&exponent, *text == '-', magnitude(text, groups, 0));
		insist(numeral_modulo(&exponent, modulus) == residue(text, groups, modulus),
		       "the residue is right");
		for (int vectors = 0; vectors < 2; vectors++) {
			cpu_allow_vectors(vectors);
			check_rotation(exponent, n, residue(text, groups, n));
		}
	}
	free(text);
	return 0;
}
