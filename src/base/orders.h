/* What vector code needs in order to move the chosen ones of eight values to the front. */
#ifndef BASE_ORDERS_H
#define BASE_ORDERS_H

#include <stdint.h>

/* The bytes of orders[m] say where the ones of m are: for binary 10110, they are 1, 2 and 4. */
extern const uint64_t orders[256];

#endif
