/* Numbers to decimal text. Stores may run past the text, within the stated room. */
#ifndef BASE_PRINT_H
#define BASE_PRINT_H

#include <stddef.h>
#include <stdint.h>

enum { PRINT_NUMBER_ROOM = 24 };

#define PRINT_ROOM(count) ((count)*11 + PRINT_NUMBER_ROOM)

/* Returns the end of the text. */
uint8_t *print_number(uint8_t *text, uint64_t number);

/* Prints each number plus `base` (0 or 1), and `separator` after each. Returns the end. */
uint8_t *print_numbers(uint8_t *text, const uint32_t *numbers, size_t count, unsigned base,
                       uint8_t separator);

/* The twins behind print_numbers(). */
uint8_t *print_numbers_portable(uint8_t *text, const uint32_t *numbers, size_t count, unsigned base,
                                uint8_t separator);
uint8_t *print_numbers_x86(uint8_t *text, const uint32_t *numbers, size_t count, unsigned base,
                           uint8_t separator);

#endif
