/* What vector code needs in order to move the chosen ones of eight values to the front. */
#ifndef BASE_BIT_PLACES_H
#define BASE_BIT_PLACES_H

#include <stdint.h>

/* The bytes of bit_places[m] say where the ones of m are: for binary 10110, they are 1, 2 and 4. */
extern const uint64_t bit_places[256];

#endif
