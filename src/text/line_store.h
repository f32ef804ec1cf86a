/* The lines of an input, held byte for byte in the input's size plus LINE_BYTES a line. */
#ifndef TEXT_LINE_STORE_H
#define TEXT_LINE_STORE_H

#include "io/input.h"
#include "io/output.h"

enum { LINE_BYTES = sizeof(uint64_t) };

struct lines {
	uint8_t **pages; /* of equal size, so that nothing is moved as the input grows */
	uint64_t size;
	/* Line i is from starts[i] to starts[i + 1]; the header is before starts[0]. */
	uint64_t *starts;
	uint64_t count;
};

/* Reads `header` lines and then exactly `count` more. A missing last `end` is supplied. */
bool lines_read(struct lines *lines, struct input *in, uint8_t end, uint64_t header,
                uint64_t count);
void lines_free(struct lines *lines);

/* Writes the header, then line order[i] for each i. */
void lines_write(const struct lines *lines, const uint32_t *order, struct output *out);

#endif
