/* A signed number of 128 bits, which holds any sum of 2^32 numbers of 64 bits. */
#ifndef BASE_WIDE_H
#define BASE_WIDE_H

#include <stdbool.h>
#include <stdint.h>

/* In two's complement. */
struct wide {
	uint64_t high, low;
};

static inline struct wide
wide_add(struct wide a, struct wide b)
{
	return (struct wide){ a.high + b.high + (a.low + b.low < a.low), a.low + b.low };
}

static inline struct wide
wide_subtract(struct wide a, struct wide b)
{
	return (struct wide){ a.high - b.high - (a.low < b.low), a.low - b.low };
}

static inline struct wide
wide_negate(struct wide a)
{
	return wide_subtract((struct wide){ 0 }, a);
}

static inline bool
wide_is_negative(struct wide a)
{
	return a.high >> 63;
}

static inline bool
wide_is_less(struct wide a, struct wide b)
{
	return a.high == b.high ? a.low < b.low : (int64_t)a.high < (int64_t)b.high;
}

/* These two take a struct wide to have no sign. */

/* a * b + c, which always fits. */
static inline struct wide
wide_multiply_add(uint64_t a, uint64_t b, uint64_t c)
{
#ifdef __SIZEOF_INT128__
	const __uint128_t sum = (__uint128_t)a * b + c;

	return (struct wide){ (uint64_t)(sum >> 64), (uint64_t)sum };
#else
	const uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
	const uint64_t middle = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
	const uint64_t other = (a & UINT32_MAX) * (b >> 32) + (middle & UINT32_MAX);

	return wide_add(
		(struct wide){ (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32), a * b },
		(struct wide){ 0, c });
#endif
}

/* The quotient by a divisor greater than a.high. The remainder is a.low - quotient * divisor. */
static inline uint64_t
wide_divide(struct wide a, uint64_t divisor)
{
#ifdef __SIZEOF_INT128__
	return (uint64_t)(((__uint128_t)a.high << 64 | a.low) / divisor);
#else
	if (divisor <= UINT32_MAX) {
		const uint64_t upper = a.high << 32 | a.low >> 32;

		return upper / divisor << 32 |
		       (upper % divisor << 32 | (a.low & UINT32_MAX)) / divisor;
	}
	for (unsigned i = 0; i < 64; i++) {
		const bool carried = a.high >> 63;

		a = wide_add(a, a);
		if (carried || a.high >= divisor)
			a = (struct wide){ a.high - divisor, a.low + 1 };
	}
	return a.low;
#endif
}

#endif
