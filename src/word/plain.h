/*
 * Names and words are both kept in plain forms, so that they match however they were typed: those
 * of decoder_plain_form(), with a space for a line end, and an apostrophe for a prime.
 */
#ifndef WORD_PLAIN_H
#define WORD_PLAIN_H

#include <stddef.h>
#include <stdint.h>

enum { PLAIN_BYTES_MOST = 4 };

/* Stores a character as decoder.h gives them, but not DECODER_END. Returns its size in bytes. */
size_t plain_put(char *to, int32_t character);

/*
 * Copies `length` bytes of text and adds a NUL. Returns the length of the copy, which is never
 * greater, so `to` needs room for length + 1 bytes.
 */
size_t plain_copy(char *to, const char *text, size_t length);

#endif
