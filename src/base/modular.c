#include "base/modular.h"

#include "base/wide.h"

uint64_t
gcd(uint64_t a, uint64_t b)
{
	while (b > 0) {
		const uint64_t rest = a % b;

		a = b;
		b = rest;
	}
	return a;
}

uint64_t
modular_multiply(uint64_t a, uint64_t b, uint64_t modulus)
{
	if ((a | b) <= UINT32_MAX)
		return a * b % modulus;
	const struct wide product = wide_multiply_add(a, b, 0);

	return product.low - modulus * wide_divide(product, modulus);
}

uint64_t
modular_power(uint64_t base, uint64_t power, uint64_t modulus)
{
	uint64_t result = 1 % modulus;

	for (; power > 0; power >>= 1, base = modular_multiply(base, base, modulus))
		if (power & 1)
			result = modular_multiply(result, base, modulus);
	return result;
}

uint64_t
modular_totient(uint64_t modulus)
{
	uint64_t totient = modulus, rest = modulus;

	for (uint64_t prime = 2; prime <= rest / prime; prime++) {
		if (rest % prime == 0)
			totient -= totient / prime;
		while (rest % prime == 0)
			rest /= prime;
	}
	return rest > 1 ? totient - totient / rest : totient;
}
