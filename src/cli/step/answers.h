/* What stepwalk prints, by walking or by jumping. Any error ends the tool. */
#ifndef CLI_STEP_ANSWERS_H
#define CLI_STEP_ANSWERS_H

#include "base/numeral.h"
#include "step/runner.h"

struct step_question {
	const struct numeral *steps; /* or NULL */
	bool lists, aims;            /* -l and -t */
	bool jumps, trusts;          /* -j or -J, and -J */
	bool as_values, evaluates;   /* -v and -p */
};

/* The runner must be open. */
void cli_answer_step(struct runner *runner, struct step_question question);

#endif
