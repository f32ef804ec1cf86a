/* CRC-32C (Castagnoli), as in iSCSI: "123456789" gives 0xe3069283. */
#ifndef IO_CRC_H
#define IO_CRC_H

#include <stddef.h>
#include <stdint.h>

/* Reflected: bit 31 is the coefficient of x^0. */
#define CRC_POLYNOMIAL UINT32_C(0x82f63b78)

/* Extends the CRC of earlier bytes, 0 for none, over `size` more. Main thread only. */
uint32_t crc32c(uint32_t crc, const void *bytes, size_t size);

/* Its vector twin, on the bare register: no inversion before or after. */
uint32_t crc_vector(uint32_t state, const uint8_t *bytes, size_t size);

#endif
