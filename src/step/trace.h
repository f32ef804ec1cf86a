/*
 * The comparisons that a step makes, as it reports them when it is built with
 * -fsanitize-coverage=trace-pc,trace-cmp and -finstrument-functions. They come with their operands
 * and their place in the code, but not with their operator or their result.
 */
#ifndef STEP_TRACE_H
#define STEP_TRACE_H

#include "base/machine.h"

/* The least and the greatest value of an operand, and how often each has come. */
struct extremes {
	uint64_t least, greatest, times_least, times_greatest;
};

/* How two operands stand: equal, or else which is less without a sign, and which with one. */
enum order { UNSIGNED_LESS = 1, SIGNED_LESS = 2, EQUAL = 4, ORDERS };

/* The word of the state that an operand has been in every round. */
struct origin {
	size_t word;
	bool after; /* it is the word's value after the round, and not before */
	bool lost;  /* there is none */
};

/* One comparison in the code, as one chain of calls comes to it. */
struct site {
	uintptr_t address;
	uint64_t mask;   /* of its operands' bits */
	uint64_t rounds; /* in which it has been made */
	struct extremes operands[2];
	struct origin origins[2];
	bool seen[ORDERS];
	uintptr_t followers[ORDERS]; /* the block of code that has come next, for each order */
	bool erratic;                /* one order has had several, so they are not its branches */
	uint64_t difference;
	bool difference_varies;
	bool in_round; /* it has been made in the round at hand, first with these operands */
	uint64_t first[2];
	bool settled; /* for the caller to set */
};

extern struct trace {
	struct site *sites; /* in the order in which they were first met */
	size_t count;
	uint64_t blocks, rounds; /* that have been reported */
} trace;

/* Call it after each round of steps, with the states before and after. */
void trace_end_round(const uint64_t *before, const uint64_t *after, size_t size);

/* The compiled code calls it around each step, so that only the user's comparisons count. */
EXPORTED void permtools_trace(int on);

#endif
