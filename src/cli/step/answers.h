/* What stepwalk prints for states as words, by walking or by jumping. Any error ends the tool. */
#ifndef CLI_STEP_ANSWERS_H
#define CLI_STEP_ANSWERS_H

#include "base/numeral.h"
#include "step/words.h"

struct step_question {
	const struct numeral *steps; /* or NULL */
	bool lists, aims, jumps;     /* -l, -t and -j */
	bool as_values, evaluates;   /* -v and -p */
};

/* `words` must have passed words_open(). */
void cli_answer_step(const struct words *words, struct step_question question);

#endif
