/* Numbers to decimal text. Stores may run past the text, within the stated room. */
#ifndef IO_PRINT_H
#define IO_PRINT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PRINT_NUMBER_ROOM = 24, EIGHT_DIGITS = 100000000 };

/* The room that print_numbers() needs: ten digits and a separator for each number. */
#define PRINT_ROOM(count) ((count)*11 + PRINT_NUMBER_ROOM)

/* Needs PRINT_NUMBER_ROOM bytes. Returns the end of the text. */
uint8_t *print_number(uint8_t *text, uint64_t number);

/* Prints each number plus `base` (0 or 1), and `separator` after each. Returns the end. */
uint8_t *print_numbers(uint8_t *text, const uint32_t *numbers, size_t count, unsigned base,
                       uint8_t separator);

/* The vector twins of print.c's spread_all() and put_all() take a multiple of so many numbers. */
enum { PRINT_GROUP = 8 };

/* Makes each number plus `base` a word of eight digits. False if any has more. */
bool print_spread_vector(uint64_t *words, const uint32_t *numbers, size_t count, unsigned base);

/* Prints such words without their leading zeros, and `separator` after each. Returns the end. */
uint8_t *print_put_vector(uint8_t *text, const uint64_t *words, size_t count, uint8_t separator);

#endif
