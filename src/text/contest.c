#include "text/contest.h"

#include <inttypes.h>

#include "base/machine.h"
#include "map/map.h"
#include "text/heading.h"

bool
contest_start(struct contest *contest, struct lexer *lexer, const char *names, const char *advice)
{
	struct report *const report = lexer_report(lexer);

	*contest = (struct contest){ .lexer = lexer };
	if (!headings_skip(lexer))
		return false;
	if (token_is_magic(lexer_token(lexer)))
		return lexer_fail(lexer, "the input must start with %s, but it %s", names, advice);
	for (size_t i = 0; i < COUNT_OF(contest->header); i++) {
		const struct batch *const batch = contest->batch = numbers_only(lexer, 1);

		if (!batch)
			return false;
		if (batch->count == 0 && i == 0)
			return fail(report, "the input is empty; it must start with %s", names);
		if (batch->count == 0)
			return fail_at(report, contest->lines[i - 1],
			               "the input ends after %zu number%s; it must start with %s",
			               i, plural(i), names);
		contest->header[i] = batch->values[0];
		contest->lines[i] = batch_line(batch, 0);
	}
	if (contest->header[0] < 1 || contest->header[0] > MAP_MOST)
		return fail_at(report, contest->lines[0], "%c is %" PRIu64 "; it must be 1 to 2^32",
		               names[0], contest->header[0]);
	return true;
}

bool
contest_next(struct contest *contest)
{
	struct report *const report = lexer_report(contest->lexer);
	const uint64_t left = contest->promised - contest->taken;
	const struct batch *const batch = contest->batch =
		numbers_only(contest->lexer, max64(left, 1));

	if (!batch)
		return false;
	if (left == 0 && batch->count > 0)
		return fail_at(report, batch_line(batch, 0),
		               "too many numbers: %" PRIu64 " follows the %" PRIu64
		               " %s%s that the header promises",
		               batch->values[0], contest->promised, contest->item,
		               plural(contest->promised));
	if (left > 0 && batch->count == 0)
		return fail_at(report, batch->line_before,
		               "too few numbers: the input ends after %" PRIu64 " of %" PRIu64
		               " %s%s",
		               contest->taken, contest->promised, contest->item,
		               plural(contest->promised));
	contest->taken += batch->count;
	return true;
}
