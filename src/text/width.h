#ifndef TEXT_WIDTH_H
#define TEXT_WIDTH_H

#include <stdint.h>

/* The cells that a printable character takes on a terminal: 0, 1 or 2. */
unsigned width_of(uint32_t code);

#endif
