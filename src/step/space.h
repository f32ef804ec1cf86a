/* The states that a user lists, and the points that they make together. */
#ifndef STEP_SPACE_H
#define STEP_SPACE_H

#include "base/report.h"

enum { STATES_MOST = 64 };

enum state_kind {
	STATE_WHOLE,  /* `x`: all the bit patterns of its type */
	STATE_BITS,   /* `x:17` */
	STATE_MODULO, /* `x%30269` */
};

struct state {
	const char *text; /* the lvalue is its first `length` bytes */
	size_t length;
	enum state_kind kind;
	unsigned bits;    /* unless it is STATE_MODULO; for STATE_WHOLE, 0 until it is compiled */
	uint64_t modulus; /* for STATE_MODULO */
};

/* A point is the states as digits, the first the least significant. */
struct space {
	struct state states[STATES_MOST];
	size_t count;
};

/* Returns NULL, or what is wrong with the text, as words to follow it. The state points into it. */
const char *state_parse(struct state *state, const char *text);

/* The greatest digit of a state whose bits are known. */
uint64_t state_last(const struct state *state);

static inline struct quote
state_quote(const struct state *state)
{
	return quote(state->text, state->length);
}

/* The length of the name in `x`, `x.a` or `x[2]`; or 0 if the state starts otherwise. */
size_t state_name_length(const struct state *state);

/* The values of a state that has a range, for a message. */
struct quote state_range(const struct state *state);

/* Makes a greatest point that of the points with one more digit. False if that is past 2^64 - 1. */
bool space_extend(uint64_t *last, uint64_t digit_last);

/* Gives the greatest point. False if there are more than 2^64. Unknown bits count as none. */
bool space_last(const struct space *space, uint64_t *last);

/* The first state in which two different points differ. */
const struct state *space_difference(const struct space *space, uint64_t a, uint64_t b);

/* Whether a C expression has no names in it but whole states, written as they are listed. */
bool space_covers(const struct space *space, const char *expression);

/* The point in which one state has this digit and the others 0. */
uint64_t space_point(const struct space *space, size_t index, uint64_t digit);

#endif
