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

#endif
