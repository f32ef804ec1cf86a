#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_REPLACEMENT = 0xfffd };

/* Decodes the first character of size >= 1 bytes. Returns its length, or 0 if it is not UTF-8. */
size_t utf8_decode(const uint8_t *text, size_t size, uint32_t *code);

/* Stores a character as 1 to 4 bytes, and returns how many. */
size_t utf8_encode(uint8_t *text, uint32_t code);

/*
 * Decodes the first character of some UTF-16. Returns its length, or 0 if that is more than `size`.
 * A lone surrogate leaves *code as it is.
 */
size_t utf16_decode(const uint8_t *text, size_t size, bool big_endian, uint32_t *code);

/* The length of the character that starts with this byte, if any does. */
static inline size_t
utf8_length(uint8_t lead)
{
	return lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

static inline bool
utf8_is_control(uint32_t code)
{
	return code < 0x20 || (code >= 0x7f && code < 0xa0);
}

/* The cells that a printable character takes on a terminal: 0, 1 or 2. */
unsigned utf8_width(uint32_t code);

#endif
