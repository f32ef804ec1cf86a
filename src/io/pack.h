/* Between 32-bit entries and little-endian ones of 1 to 4 bytes. */
#ifndef IO_PACK_H
#define IO_PACK_H

#include <stddef.h>
#include <stdint.h>

/* Both directions may touch this many bytes past the packed entries. */
enum { PACK_SLACK = 4 };

/* Every entry must fit in `width` bytes. */
void pack_entries(uint8_t *bytes, const uint32_t *entries, size_t count, size_t width);

/* Returns the greatest entry, or 0 if there is none. */
uint32_t unpack_entries(uint32_t *entries, const uint8_t *bytes, size_t count, size_t width);

#endif
