/* C expressions in x and n, tabulated a block of x at a time. See permmake(1) for the language. */
#ifndef EXPR_EXPR_H
#define EXPR_EXPR_H

#include "base/report.h"

enum { EXPR_DEPTH_MOST = 200, EXPR_VARIABLES_MOST = 256, EXPR_STEPS_MOST = 1 << 16 };

struct program {
	struct step *steps;
	uint32_t step_count, result;
	struct values *values; /* of each step */
};

/*
 * The language has one unsigned type, where C has several. So the text is compiled again with C's
 * types, and unless the two plainly agree, both are run until they differ. That gets a note.
 */
struct expr {
	uint64_t n, mask;
	/* Where x is assigned and something else is returned: x's last value. Otherwise 0. */
	uint32_t state;
	bool returns_other;       /* some result is neither that value nor that modulo n */
	struct program own, as_c; /* the second has no steps once it is not needed */
};

/* The result of every operation is cut to 1 <= bits <= 64. Free it whatever the outcome. */
bool expr_compile(struct expr *expr, const char *text, uint64_t n, unsigned bits,
                  struct report *report);
void expr_free(struct expr *expr);

/* The successors of `count` points from `first`. An error or a note names the least x at fault. */
bool expr_tabulate(struct expr *expr, uint64_t first, uint32_t *successors, size_t count,
                   struct report *report);

#endif
