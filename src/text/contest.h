/*
 * What ladder and frog inputs share. A problem is three numbers, then as many more as those
 * promise. An input holds one problem or more, and each starts on a new line.
 */
#ifndef TEXT_CONTEST_H
#define TEXT_CONTEST_H

#include "text/numbers.h"

/* Start it zeroed but for the lexer. */
struct contest {
	struct lexer *lexer;
	uint64_t problems;         /* how many have been started */
	const struct batch *batch; /* the numbers last read */
	uint64_t header[3], lines[3];
	const char *item; /* what the numbers after the header are: "rung" */
	uint64_t promised, taken;
};

/*
 * Reads the header that `names` names ("N M D"), and checks that the first is 1 to 2^32. `advice`
 * ends the error for an input that starts with the lexer's magic. The caller then sets `item` and
 * `promised`.
 */
bool contest_start(struct contest *contest, const char *names, const char *advice);

/*
 * Reads the next items into the batch. Once all that were promised are taken the batch is empty,
 * and their last line must end. It does not wait for the line after that.
 */
bool contest_next(struct contest *contest);

/* After a problem: sets *found unless the input ends. */
bool contest_find_next(struct contest *contest, bool *found);

#endif
