#include "base/big.h"

#include <inttypes.h>

#include "base/memory.h"

enum { RADIX = 1000000000 };

static uint64_t
gcd(uint64_t a, uint64_t b)
{
	while (b > 0) {
		const uint64_t rest = a % b;

		a = b;
		b = rest;
	}
	return a;
}

bool
big_lcm(struct big *big, uint64_t number, struct report *report)
{
	uint32_t *const limbs = memory_grow(big->limbs, big->count + 3, sizeof *limbs, report);
	uint64_t rest = 0, carry = 0;

	if (!limbs)
		return false;
	big->limbs = limbs;
	if (big->count == 0)
		limbs[big->count++] = 1;
	for (size_t i = big->count; i-- > 0;)
		rest = (rest * RADIX + limbs[i]) % number;
	const uint64_t factor = number / gcd(number, rest);

	for (size_t i = 0; factor > 1 && (i < big->count || carry > 0); i++, carry /= RADIX) {
		big->count += i == big->count;
		carry += limbs[i] * factor;
		limbs[i] = (uint32_t)(carry % RADIX);
	}
	return true;
}

void
big_print(const struct big *big, struct output *out)
{
	output_number(out, big->count > 0 ? big->limbs[big->count - 1] : 1);
	for (size_t i = big->count; i > 1; i--)
		output_format(out, "%09" PRIu32, big->limbs[i - 2]);
}
