/* One run of the system's C or C++ compiler on a step, in the temporary folder. */
#ifndef STEP_CC_COMPILER_H
#define STEP_CC_COMPILER_H

#include "step/cc/glue.h"

enum language { LANGUAGE_C, LANGUAGE_CXX };

struct build {
	struct glue glue;
	struct texts folders; /* of headers */
	enum language language;
};

/* One way to take the user's code. */
struct reading {
	unsigned supply;
	bool newer; /* by the later standard of its language */
};

struct compiler {
	struct build build;
	const char *command; /* with any flags of the user's */
	const char *extra;   /* more flags */
	bool angled;         /* the user's folders serve <name.h> too */
	struct reading reading;
	const char *library; /* the name of what it makes */
	struct report *report;
};

/* The one that the environment names, or the default. Set `extra` before it is run. */
struct compiler compiler_for(struct build build, struct report *report);

/*
 * Writes the glue, and says whether it compiles into a shared library. Sets *log to a
 * new array of what the compiler printed, or to NULL after an error.
 */
bool compiler_run(struct compiler *compiler, char **log);

/* Records the error that it does not work at all, and returns false. */
bool compiler_refuse(const struct compiler *compiler);

#endif
