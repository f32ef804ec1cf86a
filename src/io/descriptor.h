/* read() and write() that see through signals and non-blocking descriptors. */
#ifndef IO_DESCRIPTOR_H
#define IO_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>

/* Reads 1 to `size` bytes, or 0 at the end. False, with errno set, on failure. */
bool descriptor_read(int fd, void *bytes, size_t size, size_t *got);

/* Whether a read would have to wait. */
bool descriptor_is_dry(int fd);

/* Writes all `size` bytes. False, with errno set, on failure. */
bool descriptor_write(int fd, const void *bytes, size_t size);

bool descriptor_is_pipe(int fd);

#endif
