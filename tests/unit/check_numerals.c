/* Numerals and exponents against the same numbers written out in decimal. */
#include "../common/support.h"
#include "map/exponent.h"

static const struct {
	const char *text, *decimal;
} numbers[] = {
	{ "0", "0" },
	{ "007", "7" },
	{ "0x7b", "123" },
	{ "0XfF", "255" },
	{ "0x1e3", "483" },
	{ "1e0", "1" },
	{ "25E2", "2500" },
	{ "0e99999999999999999999", "0" },
	{ "0^0", "1" },
	{ "0^99999999999999999999", "0" },
	{ "1^99999999999999999999", "1" },
	{ "99999999999999999999^0", "1" },
	{ "2^32", "4294967296" },
	{ "0x10^0x2", "256" },
	{ "2^63", "9223372036854775808" },
	{ "1e19", "10000000000000000000" },
	{ "3^40", "12157665459056928801" },
	{ "18446744073709551615", "18446744073709551615" },
	{ "0xffffffffffffffff", "18446744073709551615" },
	{ "18446744073709551616", "18446744073709551616" },
	{ "2^64", "18446744073709551616" },
	{ "0x10000000000000001", "18446744073709551617" },
	{ "2e19", "20000000000000000000" },
	{ "3^41", "36472996377170786403" },
	{ "2^100", "1267650600228229401496703205376" },
	{ "1e+5", "100000" },
	{ "2^1e2", "1267650600228229401496703205376" },
	{ "3^0e99999999999999999999", "1" },
	{ "1^1e99999999999999999999", "1" },
	{ "100000000000000000001^2", "10000000000000000000200000000000000000001" },
};

/* Each sign before the whole changes the value in its own way. */
static const struct {
	const char *text, *sign, *decimal;
} sums[] = {
	{ "2^31-1", "", "2147483647" },
	{ "1e9+7", "", "1000000007" },
	{ "1e+5+1", "", "100001" },
	{ "0x1e+2", "", "32" },
	{ "-2^3+1", "-", "7" },
	{ "-2^3-1", "-", "9" },
	{ "-2^3+9", "", "1" },
	{ "-5+5", "", "0" },
	{ "3-5", "-", "2" },
	{ "2^64-2^32", "", "18446744069414584320" },
	{ "2^64-1", "", "18446744073709551615" },
	{ "2^64-0", "", "18446744073709551616" },
	{ "18446744073709551615+1", "", "18446744073709551616" },
	{ "3e19-12e18", "", "18000000000000000000" },
	{ "2^65-18446744073709551615", "", "18446744073709551617" },
	{ "-2^100+3", "-", "1267650600228229401496703205373" },
	{ "-2^1e2-3", "-", "1267650600228229401496703205379" },
	{ "3*7^2+2^4+1", "", "164" },
	{ "1+2*3-4*5*1e1", "-", "193" },
	{ "2^100-2^64", "", "1267650600209782657422993653760" },
	{ "2^64*3-2^100", "-", "1267650600172889169275574550528" },
	{ "2^200+5-4^100", "", "5" },
	{ "6^50-2^50*3^50-1", "-", "1" },
	{ "2^1e18*0+2^65-2^64-1", "", "18446744073709551615" },
	{ "0^1e9999999*7+1^1e9999999*2^65-2^64", "", "18446744073709551616" },
};

static const char *const malformed[] = {
	"1+",    "1-",      "1+-1",  "1+2+",  "2*",   "*2",  "2*-3", "2**3", "2^1e18-2^1e17",
	"2^1e",  "2^1e2e3", "",      "-",     "--1",  "+1",  " 1",   "1 ",   "x",
	"0x",    "0xg",     "1e",    "e1",    "1e-1", "1.0", "2^",   "^2",   "2^-1",
	"2^3^4", "1e2e3",   "1e2^3", "1,000", "12a",
};

static const uint64_t moduli[] = {
	1, 2, 7, 64, 71, 1000, 65537, INT32_MAX, UINT64_C(1) << 31, UINT32_MAX, UINT64_C(1) << 32,
};

static uint64_t
remainder_of(const char *decimal, uint64_t modulus)
{
	uint64_t rest = 0;

	for (; *decimal; decimal++)
		rest = (10 * rest + (uint64_t)(*decimal - '0')) % modulus;
	return rest;
}

static bool
is_huge(const char *decimal)
{
	return strlen(decimal) > 20 ||
	       (strlen(decimal) == 20 && strcmp(decimal, "18446744073709551615") > 0);
}

static void
check_numeral(const char *text, const char *decimal)
{
	struct numeral numeral;

	require(numeral_parse(&numeral, text), "%s is refused", text);
	require(numeral.huge == is_huge(decimal), "the range of %s", text);
	require(is_huge(decimal) || numeral.size == number_of(decimal), "the value of %s", text);
	for (size_t i = 0; i < LENGTH(moduli); i++)
		require(numeral_modulo(&numeral, moduli[i]) == remainder_of(decimal, moduli[i]),
		        "%s modulo %" PRIu64, text, moduli[i]);
}

static void
check_expansion(const struct numeral *numeral, const char *text, const char *decimal)
{
	struct big whole = { 0 }, rest = { 0 };

	for (size_t i = 0; i < LENGTH(moduli); i++)
		require(numeral_expand(numeral, NULL, &whole) &&
		                numeral_expand(numeral, BIG_OF(moduli[i]), &rest) &&
		                big_is(&rest, remainder_of(decimal, moduli[i])) &&
		                big_is(&rest, big_modulo(&whole, moduli[i])),
		        "%s written out, modulo %" PRIu64, text, moduli[i]);
	big_free(&whole);
	big_free(&rest);
}

static void
check_exponent(const char *text, const char *sign, const char *decimal)
{
	const bool negative = *sign && !same_text(decimal, "0");
	const uint64_t spent = !negative && strlen(decimal) > 2 ? 16 : 0;
	static struct exponent exponent;
	struct numeral numeral;
	require(numeral_parse(&numeral, text) && numeral.negative == negative, "%s", text);
	check_expansion(&numeral, text, decimal);
	exponent_set(&exponent, numeral);
	exponent_prepare(&exponent, UINT64_C(1) << 32);
	require(exponent_at_most(&exponent, spent, UINT64_MAX) == (!negative && !is_huge(decimal)),
	        "the range of %s", text);
	for (size_t i = 0; i < LENGTH(moduli); i++) {
		const uint64_t modulus = moduli[i], rest = remainder_of(decimal, modulus);
		const uint64_t residue =
			(negative ? modulus - rest : rest + 16 * modulus - spent) % modulus;
		const uint64_t steps = exponent_steps(&exponent, spent, modulus);

		require(exponent_residue(&exponent, spent, modulus) == residue &&
		                steps % modulus == residue,
		        "%s modulo %" PRIu64, text, modulus);
		require(!is_huge(decimal) || steps > UINT32_MAX, "%s falls short of a tail", text);
	}
}

int
main(void)
{
	char negated[64];
	struct numeral numeral;

	for (size_t i = 0; i < LENGTH(numbers); i++) {
		check_numeral(numbers[i].text, numbers[i].decimal);
		check_exponent(numbers[i].text, "", numbers[i].decimal);
		(void)snprintf(negated, sizeof negated, "-%s", numbers[i].text);
		check_exponent(negated, "-", numbers[i].decimal);
	}
	for (size_t i = 0; i < LENGTH(sums); i++)
		check_exponent(sums[i].text, sums[i].sign, sums[i].decimal);
	for (size_t i = 0; i < LENGTH(moduli); i++) {
		require(numeral_parse(&numeral, "6^7e25"), "6^7e25 is refused");
		const uint64_t rest = numeral_modulo(&numeral, moduli[i]);

		require(numeral_parse(&numeral, "6^70000000000000000000000000") &&
		                numeral_modulo(&numeral, moduli[i]) == rest,
		        "6^7e25 modulo %" PRIu64, moduli[i]);
	}
	require(numeral_parse(&numeral, "2^100-3^1e18") && numeral.negative && numeral.huge,
	        "a term that is too long to write out does not decide the sign");
	for (size_t i = 0; i < LENGTH(malformed); i++)
		require(!numeral_parse(&numeral, malformed[i]), "'%s' is taken", malformed[i]);
	return EXIT_SUCCESS;
}
