#include "text/contest.h"

#include <inttypes.h>

#include "base/machine.h"
#include "map/map.h"
#include "text/heading.h"

bool
contest_start(struct contest *contest, struct lexer *lexer, const char *names)
{
	struct report *const report = lexer->report;

	*contest = (struct contest){ .lexer = lexer };
	if (!headings_skip(lexer, NULL, NULL))
		return false;
	for (size_t i = 0; i < COUNT_OF(contest->header); i++) {
		if (!numbers_only(lexer, 1))
			return false;
		if (lexer->batch.count == 0 && i == 0)
			return fail(report, "the input is empty; it must start with %s", names);
		if (lexer->batch.count == 0)
			return fail_at(report, contest->lines[i - 1],
			               "the input ends after %zu number%s; it must start with %s",
			               i, plural(i), names);
		contest->header[i] = lexer->batch.values[0];
		contest->lines[i] = numbers_line(lexer, 0);
	}
	if (contest->header[0] < 1 || contest->header[0] > MAP_MOST)
		return fail_at(report, contest->lines[0], "%c is %" PRIu64 "; it must be 1 to 2^32",
		               names[0], contest->header[0]);
	return true;
}

bool
contest_next(struct contest *contest)
{
	struct lexer *const lexer = contest->lexer;
	const uint64_t left = contest->promised - contest->taken, line = lexer->tidy.line;

	if (!numbers_only(lexer, max64(left, 1)))
		return false;
	if (left == 0 && lexer->batch.count > 0)
		return fail_at(lexer->report, numbers_line(lexer, 0),
		               "too many numbers: %" PRIu64 " follows the %" PRIu64
		               " %s%s that the header promises",
		               lexer->batch.values[0], contest->promised, contest->item,
		               plural(contest->promised));
	if (left > 0 && lexer->batch.count == 0)
		return fail_at(lexer->report, line,
		               "too few numbers: the input ends after %" PRIu64 " of %" PRIu64
		               " %s%s",
		               contest->taken, contest->promised, contest->item,
		               plural(contest->promised));
	contest->taken += lexer->batch.count;
	return true;
}
