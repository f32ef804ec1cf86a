/* Operations on machine words that C11 lacks, with the compiler's help where it offers any. */
#ifndef BASE_MACHINE_H
#define BASE_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "config.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* A word with `byte` in each of its eight bytes. */
#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/*
 * UNROLLED stands before a loop that is worth writing out 8 times. A SPECIALISED function is
 * compiled anew for each call, so that constant arguments cost nothing in its loops.
 */
#if HAVE_BUILTINS
#define prefetch(address) __builtin_prefetch(address)
#define UNROLLED _Pragma("GCC unroll 8")
#define SPECIALISED inline __attribute__((always_inline))
#else
#define prefetch(address) ((void)(address))
#define UNROLLED
#define SPECIALISED inline
#endif

/* Before a function that a user's compiled step may call. It sees no other. */
#if HAVE_DLOPEN
#define EXPORTED __attribute__((visibility("default")))
#else
#define EXPORTED
#endif

static inline uint64_t
min64(uint64_t a, uint64_t b)
{
	return a < b ? a : b;
}

static inline uint64_t
max64(uint64_t a, uint64_t b)
{
	return a > b ? a : b;
}

/* The lesser of a count that may exceed size_t and one that cannot. */
static inline size_t
min_size(uint64_t a, size_t b)
{
	return a < b ? (size_t)a : b;
}

/* Compilers turn this into one instruction wherever the target has it. */
static inline unsigned
count_ones(uint64_t word)
{
	word -= word >> 1 & EACH_BYTE(0x55);
	word = (word & EACH_BYTE(0x33)) + (word >> 2 & EACH_BYTE(0x33));
	return (unsigned)(((word + (word >> 4)) & EACH_BYTE(0x0f)) * EACH_BYTE(1) >> 56);
}

/* The lowest bits of a word's eight bytes, as one byte. */
static inline uint64_t
low_bits_of_bytes(uint64_t word)
{
	return (word & EACH_BYTE(1)) * UINT64_C(0x0102040810204080) >> 56;
}

/* The index of the lowest 1 of a word that is not 0. */
static inline unsigned
lowest_one(uint64_t word)
{
#if HAVE_BUILTINS
	return (unsigned)__builtin_ctzll(word);
#else
	return count_ones(~word & (word - 1));
#endif
}

/* The index of the highest 1 of a word that is not 0. */
static inline unsigned
highest_one(uint64_t word)
{
#if HAVE_BUILTINS
	return 63 - (unsigned)__builtin_clzll(word);
#else
	unsigned index = 0;

	while (word >>= 1)
		index++;
	return index;
#endif
}

static inline bool
is_little_endian(void)
{
	const uint16_t one = 1;

	return *(const uint8_t *)&one == 1;
}

/* Loads a little-endian number of 1 to 8 bytes from any alignment. */
static inline uint64_t
load_le(const uint8_t *bytes, size_t size)
{
	uint64_t word = 0;

	if (is_little_endian())
		memcpy(&word, bytes, size);
	else
		while (size--)
			word = word << 8 | bytes[size];
	return word;
}

/* Stores the low 1 to 8 bytes of a word, little-endian, at any alignment. */
static inline void
store_le(uint8_t *bytes, size_t size, uint64_t word)
{
	if (is_little_endian())
		memcpy(bytes, &word, size);
	else
		for (size_t i = 0; i < size; i++)
			bytes[i] = (uint8_t)(word >> 8 * i);
}

#endif
