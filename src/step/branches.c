#include "step/branches.h"

#include "base/memory.h"
#include "step/trace.h"

enum {
	DEMANDS_MOST = 16,
	DEMANDED_ROUNDS = 64,
	AROUND = 2, /* a word is given the constant, and so many values on either side */
	OFTEN = 3,  /* an operand whose extremes come so often has few values, and has shown them */
	UNEVEN = 4, /* unless one comes over so many times as often as the other */
	SELDOM = 8, /* a comparison is seldom made, if in fewer than one of so many rounds */
};

struct judging {
	const struct runner *runner;
	struct jumper *jumper;
	const struct stepper *traced;
	uint64_t *state, *next, *traced_start, *traced_state;
	struct demand demands[DEMANDS_MOST];
};

static bool
has_both_orders(const struct site *site, unsigned less)
{
	bool seen[2] = { false, false };

	for (unsigned order = 0; order < EQUAL; order++)
		seen[(order & less) != 0] |= site->seen[order];
	return seen[0] && seen[1];
}

static bool
has_gone_both_ways(const struct site *site)
{
	uintptr_t first = 0;

	for (unsigned order = 0; order < ORDERS; order++) {
		if (first && site->followers[order] && site->followers[order] != first)
			return !site->erratic;
		first = first ? first : site->followers[order];
	}
	return false;
}

/* Whether an operand does the same in each of so many rounds, as a cursor or a constant does. */
static bool
is_regular(const struct extremes *operand, uint64_t rounds)
{
	return operand->times_least % rounds == 0 && operand->times_greatest % rounds == 0;
}

/* If one extreme is much rarer than the other, there may be a yet rarer value beyond it. */
static bool
is_even(const struct extremes *operand)
{
	const uint64_t rarer = min64(operand->times_least, operand->times_greatest);

	return rarer >= OFTEN &&
	       max64(operand->times_least, operand->times_greatest) <= UNEVEN * rarer;
}

/* A comparison that was seldom made, and always of the same values, may be of a rare flag. */
static bool
has_shown_its_values(const struct site *site, uint64_t rounds)
{
	bool shown = true, varies = false;

	for (const struct extremes *operand = site->operands; operand < site->operands + 2;
	     operand++) {
		shown &=
			is_even(operand) || (site->rounds == rounds && is_regular(operand, rounds));
		varies |= operand->least != operand->greatest;
	}
	return shown && (varies || SELDOM * site->rounds >= rounds);
}

/*
 * With no branch, both orders are not enough: the operator may be ==, if the operands can be equal.
 */
static bool
is_settled(const struct site *site, uint64_t rounds)
{
	return has_gone_both_ways(site) || has_shown_its_values(site, rounds) ||
	       ((site->seen[EQUAL] || !site->difference_varies) &&
	        (has_both_orders(site, UNSIGNED_LESS) || has_both_orders(site, SIGNED_LESS)));
}

/*
 * Runs the round at hand in the second build. A constant word that holds an address differs there.
 */
static bool
trace_round(const struct judging *job)
{
	const uint64_t *const start = job->runner->start;
	const size_t size = job->runner->system.size;
	unsigned fault = 0;

	for (size_t i = 0; i < size; i++)
		job->traced_state[i] =
			job->state[i] == start[i] ? job->traced_start[i] : job->state[i];
	(void)job->traced->words.run(job->traced_state, probe_plan(job->jumper).steps, NULL,
	                             &fault);
	trace_end_round(job->state, job->next, size);
	for (size_t i = 0; i < size; i++)
		if (job->traced_state[i] !=
		    (job->next[i] == start[i] ? job->traced_start[i] : job->next[i]))
			return false;
	return fault == 0 && trace.blocks > 0;
}

/* Traces rounds that meet the first `count` demands. */
static enum branch_verdict
trace_rounds(const struct judging *job, size_t count)
{
	const uint64_t rounds = count > 0 ? DEMANDED_ROUNDS : probe_plan(job->jumper).rounds;
	bool any = false;

	for (uint64_t i = 0; i < rounds; i++) {
		const enum probe_outcome outcome =
			probe_round(job->jumper, job->demands, count, job->state, job->next);

		if (outcome == PROBE_BREAKS)
			return BRANCHES_SPECIAL;
		if (outcome == PROBE_OFF_CYCLE)
			return BRANCHES_SETTLED;
		if (outcome == PROBE_HOLDS && !trace_round(job))
			return BRANCHES_UNREPORTED;
		any |= outcome != PROBE_MISSED;
	}
	return any ? BRANCHES_SETTLED : BRANCHES_UNSETTLED;
}

/* Judges the comparisons that first come to light under the first `count` demands. */
static enum branch_verdict
judge(struct judging *job, size_t count) /* NOLINT(misc-no-recursion): to DEMANDS_MOST */
{
	const size_t first = trace.count;
	const uint64_t rounds_before = trace.rounds;
	enum branch_verdict verdict = trace_rounds(job, count);
	const size_t end = trace.count;

	for (size_t s = first; s < end; s++)
		trace.sites[s].settled = is_settled(&trace.sites[s], trace.rounds - rounds_before);
	for (size_t s = first; s < end && verdict == BRANCHES_SETTLED; s++) {
		const struct site site = trace.sites[s];
		const size_t side = site.operands[0].least == site.operands[0].greatest;
		const struct extremes constant = site.operands[1 - side];

		if (site.settled)
			continue;
		if (constant.least != constant.greatest || site.origins[side].lost ||
		    count == DEMANDS_MOST)
			return BRANCHES_UNSETTLED;
		for (uint64_t i = 0; i <= 2 * (uint64_t)AROUND && verdict == BRANCHES_SETTLED;
		     i++) {
			job->demands[count] =
				(struct demand){ site.origins[side].word,
				                 (constant.least - AROUND + i) & site.mask,
				                 site.origins[side].after };
			verdict = judge(job, count + 1);
		}
	}
	return verdict;
}

enum branch_verdict
branches_judge(const struct runner *runner, struct jumper *jumper, const struct stepper *traced)
{
	const size_t size = runner->system.size;
	uint64_t *const room = runner_new_states(runner, 4);
	struct judging job = { runner,
		               jumper,
		               traced,
		               room,
		               room + size,
		               room + 2 * size,
		               .traced_state = room + 3 * size };
	enum branch_verdict verdict = BRANCHES_SPECIAL;

	(void)traced->words.read(job.traced_start);
	if (!probe_tail_breaks(jumper))
		verdict = judge(&job, 0);
	memory_free(room);
	return verdict;
}
