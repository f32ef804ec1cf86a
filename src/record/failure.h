/*
 * How a failure travels down a pipeline. A tool that fails ends its stream with a mark such as
 * `#succ failed=ladder2perm`, in the binary form too. The mark is no valid record and no valid part
 * of one, so the next tool refuses the stream, and only then looks for the mark.
 */
#ifndef RECORD_FAILURE_H
#define RECORD_FAILURE_H

#include "io/input.h"

struct failure_mark {
	char text[INPUT_HISTORY];
};

/* The mark for the tool of this name, with its line end. Safe in a handler of signals. */
struct failure_mark failure_mark(const char *tool);

/*
 * After an error in a stream: if a mark lies near the place where the reading stopped, replaces the
 * error by one that names the mark's tool, and sets the report's `failed_stage`. Returns false.
 */
bool failure_explain(struct input *in);

#endif
