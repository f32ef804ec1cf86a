/* What ladder and frog inputs share: three numbers, then as many more as those promise. */
#ifndef TEXT_CONTEST_H
#define TEXT_CONTEST_H

#include "text/numbers.h"

struct contest {
	struct lexer *lexer;
	const struct batch *batch; /* the numbers last read */
	uint64_t header[3], lines[3];
	const char *item; /* what the numbers after the header are: "rung" */
	uint64_t promised, taken;
};

/*
 * Reads the header that `names` names ("N M D"), and checks that the first is 1 to 2^32. `advice`
 * ends the error for an input that starts with the lexer's magic.
 */
bool contest_start(struct contest *contest, struct lexer *lexer, const char *names,
                   const char *advice);

/*
 * Reads the next items into the batch. Once all that were promised are taken the batch is empty,
 * and the input must end.
 */
bool contest_next(struct contest *contest);

#endif
