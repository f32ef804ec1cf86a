#include "text/contest.h"

#include <inttypes.h>

#include "base/machine.h"
#include "map/map.h"
#include "text/heading.h"

/* What looks like the start of a later problem may be items that the one before did not count. */
static bool
refuse_short_header(const struct contest *contest, size_t found, const char *names)
{
	struct report *const report = lexer_report(contest->lexer);

	if (found == 0)
		return fail(report, "the input is empty; it must start with %s", names);
	if (contest->problems == 1)
		return fail_at(report, contest->lines[found - 1],
		               "the input ends after %zu number%s; it must start with %s", found,
		               plural(found), names);
	return fail_at(report, contest->lines[0],
	               "too many numbers: %" PRIu64 " follows the %" PRIu64
	               " %s%s that the header promises, and starts no whole %s",
	               contest->header[0], contest->promised, contest->item,
	               plural(contest->promised), names);
}

bool
contest_start(struct contest *contest, const char *names, const char *advice)
{
	struct lexer *const lexer = contest->lexer;

	contest->problems++;
	contest->taken = 0;
	if (!headings_skip(lexer))
		return false;
	if (token_is_magic(lexer_token(lexer)) && contest->problems == 1)
		return lexer_fail(lexer, "the input must start with %s, but it %s", names, advice);
	for (size_t found = 0; found < COUNT_OF(contest->header);) {
		const struct batch *const batch =
			numbers_only(lexer, COUNT_OF(contest->header) - found);

		if (!batch)
			return false;
		if (batch->count == 0)
			return refuse_short_header(contest, found, names);
		for (size_t i = 0; i < batch->count; i++, found++) {
			contest->header[found] = batch->values[i];
			contest->lines[found] = batch_line(batch, i);
		}
		contest->batch = batch;
	}
	if (contest->header[0] < 1 || contest->header[0] > MAP_MOST)
		return fail_at(lexer_report(lexer), contest->lines[0],
		               "%c is %" PRIu64 "; it must be 1 to 2^32", names[0],
		               contest->header[0]);
	return true;
}

static bool
check_end(struct contest *contest)
{
	static const uint64_t no_values[1];
	static const struct batch empty = { .values = no_values };
	bool ends;

	contest->batch = &empty;
	if (!lexer_check_line_end(contest->lexer, &ends))
		return false;
	if (ends)
		return true;
	const struct batch *const spare = numbers_only(contest->lexer, 1);

	return spare && fail_at(lexer_report(contest->lexer), batch_line(spare, 0),
	                        "too many numbers: %" PRIu64 " follows the %" PRIu64
	                        " %s%s that the header promises; a problem starts on a new line",
	                        spare->values[0], contest->promised, contest->item,
	                        plural(contest->promised));
}

static bool
refuse_short_problem(const struct contest *contest)
{
	struct report *const report = lexer_report(contest->lexer);

	report_error(report, contest->batch->line_before,
	             "too few numbers: the input ends after %" PRIu64 " of %" PRIu64 " %s%s",
	             contest->taken, contest->promised, contest->item, plural(contest->promised));
	if (contest->problems > 1)
		report_extend(report, " of problem %" PRIu64 ", which starts on line %" PRIu64,
		              contest->problems, contest->lines[0]);
	return false;
}

bool
contest_next(struct contest *contest)
{
	const uint64_t left = contest->promised - contest->taken;

	if (left == 0)
		return check_end(contest);
	if (!(contest->batch = numbers_only(contest->lexer, left)))
		return false;
	contest->taken += contest->batch->count;
	return contest->batch->count > 0 || refuse_short_problem(contest);
}

bool
contest_find_next(struct contest *contest, bool *found)
{
	if (!lexer_next(contest->lexer))
		return false;
	*found = lexer_token(contest->lexer)->kind != TOKEN_END;
	lexer_unread(contest->lexer);
	return true;
}
