/* Between 32-bit entries and little-endian ones of 1 to 4 bytes. */
#ifndef IO_PACK_H
#define IO_PACK_H

#include <stddef.h>
#include <stdint.h>

/* Both directions may touch this many bytes past the packed entries. */
enum { PACK_SLACK = 32 };

/* Every entry must fit in `width` bytes. */
void pack_entries(uint8_t *bytes, const uint32_t *entries, size_t count, size_t width);

/* Returns the greatest entry, or 0 if there is none. */
uint32_t unpack_entries(uint32_t *entries, const uint8_t *bytes, size_t count, size_t width);

/* The vector twins, for a count that is a multiple of 8. */
void pack_entries_vector(uint8_t *bytes, const uint32_t *entries, size_t count, size_t width);
uint32_t unpack_entries_vector(uint32_t *entries, const uint8_t *bytes, size_t count, size_t width);

/*
 * For those: the 16 indexes of a shuffle that moves four entries from `from` bytes each to `to`.
 * An index of 0x80 gives a zero.
 */
static inline void
pack_shuffle(uint8_t *sources, size_t from, size_t to)
{
	for (size_t i = 0; i < 16; i++)
		sources[i] = 0x80;
	for (size_t entry = 0; entry < 4; entry++)
		for (size_t byte = 0; byte < from && byte < to; byte++)
			sources[entry * to + byte] = (uint8_t)(entry * from + byte);
}

#endif
