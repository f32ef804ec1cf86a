#include "record/failure.h"

#include <string.h>

#include "base/machine.h"
#include "base/numeral.h"

#define MARK_START "#succ failed="

_Static_assert(sizeof MARK_START + TOOL_NAME_SIZE <= INPUT_HISTORY, "a mark must fit");

struct failure_mark
failure_mark(const char *tool)
{
	struct failure_mark mark = { MARK_START };
	char *end = mark.text + sizeof MARK_START - 1;

	while (*tool)
		*end++ = *tool++;
	*end = '\n';
	return mark;
}

/* Whether a whole mark is next in the input. If so, `tool` has its name. */
static bool
read_mark(struct input *in, char tool[TOOL_NAME_SIZE])
{
	const size_t start = strlen(MARK_START);

	if (!input_starts_with(in, MARK_START))
		return false;
	for (size_t i = 0; i < TOOL_NAME_SIZE && input_need(in, start + i + 1) > start + i; i++) {
		tool[i] = (char)in->at[start + i];
		if (tool[i] == '\n') {
			tool[i] = '\0';
			return i > 0;
		}
		if (!is_digit(tool[i]) && (tool[i] < 'a' || tool[i] > 'z'))
			break;
	}
	return false;
}

/* A reader may have consumed the whole mark before it noticed, or none of it. */
bool
failure_explain(struct input *in)
{
	struct report *const report = in->report;
	const uint64_t last = input_offset(in) + INPUT_HISTORY;
	char tool[TOOL_NAME_SIZE];

	in->at -= min_size(input_offset(in), INPUT_HISTORY);
	for (; in->at < in->end && input_offset(in) < last; in->at++) {
		if (read_mark(in, tool)) {
			memcpy(report->failed_stage, tool, sizeof tool);
			report->failed = false;
			return fail(report, "the stream ends early, because %s failed", tool);
		}
	}
	return false;
}
