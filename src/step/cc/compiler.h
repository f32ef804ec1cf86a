/* One run of the system's C or C++ compiler on a step, in the temporary folder. */
#ifndef STEP_CC_COMPILER_H
#define STEP_CC_COMPILER_H

#include "step/cc/glue.h"

#define COMPILED "step.so"

enum language { LANGUAGE_C, LANGUAGE_CXX };

struct build {
	struct glue glue;
	struct texts folders; /* of headers */
	enum language language;
};

struct compiler {
	const struct build *build;
	const char *command; /* with any flags of the user's */
	const char *extra;   /* more flags */
	bool angled;         /* the user's folders serve <name.h> too */
	struct report *report;
};

/* One way to take the user's code. */
struct reading {
	unsigned supply;
	bool newer; /* by the later standard of its language */
};

/* The one that the environment names, or the default. Set `extra` before it is run. */
struct compiler compiler_for(const struct build *build, struct report *report);

/*
 * Writes the glue, and says whether it compiles into the shared library COMPILED. Sets *log to a
 * new array of what the compiler printed, or to NULL after an error.
 */
bool compiler_run(struct compiler *compiler, const struct glue *glue, struct reading reading,
                  char **log);

/* Records the error that it does not work at all, and returns false. */
bool compiler_refuse(const struct compiler *compiler);

#endif
