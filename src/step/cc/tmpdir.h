/*
 * The private temporary folder in which a step is compiled. There is one at a time.
 */
#ifndef STEP_CC_TMPDIR_H
#define STEP_CC_TMPDIR_H

#include "io/output.h"

enum { TMPDIR_PATH_MOST = 4096 };

struct tmpdir_path {
	char text[TMPDIR_PATH_MOST + 32];
};

/* What to put before a path, so that no compiler takes it for an option. */
static inline const char *
path_prefix(const char *path)
{
	return path[0] == '/' ? "" : "./";
}

/* Makes it under $TMPDIR, or /tmp, unless it exists. */
bool tmpdir_open(struct report *report);

/* If it exists, ends any program that runs in it, and removes it. Safe in a signal handler. */
void tmpdir_close(void);

/* The path of a file in it. `name` has at most 30 bytes. */
struct tmpdir_path tmpdir_path(const char *name);

/* Opens a file in it, empty. */
bool tmpdir_create(struct output *out, const char *name, struct report *report);

enum run_outcome { RUN_SUCCEEDED, RUN_FAILED, RUN_NOT_STARTED };

/*
 * Runs a program, with no shell, in English, and with the folder as its TMPDIR. All that it prints
 * goes to the file `log` there. If it cannot be started, errno says why.
 */
enum run_outcome tmpdir_run(char *const *words, const char *log);

#endif
