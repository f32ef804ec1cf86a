/*
 * survey_take() and the questions of orbit.h against plain walking, on maps given as tables. The
 * thresholds are shrunk, and points split low down, so as to reach every path. plan.h has the
 * usage.
 */
#include "../common/facts.h"
#include "plan.h"
#include "step/orbit.h"
#include "step/survey/survey.h"

#define expect(condition) \
	require(condition, "%s %" PRIu64 " of %" PRIu64 " points, trial %" PRIu64 ": not %s", \
	        sample->name, sample->seed, sample->n, trials, #condition)

static struct report report;
static const uint32_t *table;
static struct stepper stepper;
static struct guard guard = { .stepper = &stepper, .report = &report };
static uint64_t dice, trials, goal, divisor, current;
static struct space space = { { { .kind = STATE_MODULO } }, 1 };

static unsigned
step_block(const uint32_t *low, const uint32_t *high, uint32_t *to_low, uint32_t *to_high,
           size_t count)
{
	const bool wide = stepper_is_wide(&stepper);

	for (size_t i = 0; i < count; i++) {
		const uint64_t x = low[i] + (wide ? (uint64_t)high[i] << stepper.low_bits : 0);

		require(x <= stepper.last, "%" PRIu64 " is no point", x);
		to_low[i] = (uint32_t)(table[x] & ((UINT64_C(1) << stepper.low_bits) - 1));
		if (wide)
			to_high[i] = table[x] >> stepper.low_bits;
	}
	return 0;
}

static void
lay_out(struct value_type *layouts)
{
	layouts->count = 1;
}

static unsigned
read_state(uint64_t *words)
{
	*words = current;
	return 0;
}

static uint64_t
run(uint64_t *words, uint64_t count, struct lookout *lookout, unsigned *stop)
{
	uint64_t taken = 0;

	for (current = *words; taken < count;) {
		if (lookout && lookout->tests && current % divisor == goal % divisor) {
			*stop = WALK_MET;
			break;
		}
		current = table[current];
		taken++;
		if (lookout && current < lookout->least)
			lookout->least = current;
		if (lookout && (current == *lookout->mark || current == *lookout->other_mark))
			break;
	}
	*words = current;
	return taken;
}

static bool
never_holds(void)
{
	return false;
}

static bool
prove_all(const uint64_t *words, void (*opaque)(void))
{
	(void)words, (void)opaque;
	return true;
}

/* These stand in for step/workers.c. Threads start sooner than processes, and TSan sees races. */
struct task {
	worker_function *work;
	void *job;
	unsigned failures;
};

static void
run_task(void *context, unsigned worker)
{
	struct task *const task = context;

	shared_or(&task->failures, !task->work(task->job, worker));
}

bool
workers_run(unsigned count, worker_function *work, void *job, size_t size, struct report *unused)
{
	struct task task = { work, job, 0 };

	(void)size, (void)unused;
	threads_run(count, run_task, &task);
	return task.failures == 0;
}

void
workers_stop(void)
{
}

static unsigned
below(unsigned bound)
{
	return (unsigned)random_below(&dice, bound);
}

static void
shake_thresholds(uint64_t n)
{
	survey_tuning = (struct survey_tuning){
		.batch_bits = below(13),
		.spacing_bits = below(9),
		.station_bits = below(12),
		.bucket_bits = 1 + below(5),
		.run_bits = below(3),
		.finds = 1 + below(40),
		.seed = ++trials,
	};
	stepper.low_bits = below(2) ? 32 : 1 + below(n < 8 ? 2 : 9);
	stepper.workers = threads_settings.most;
	cpu_allow_vectors(below(2));
}

static void
compare_survey(const struct sample *sample, const struct facts *facts, bool listed)
{
	struct survey survey;
	uint64_t i = 0;

	shake_thresholds(sample->n);
	expect(survey_take(&survey, &guard, listed ? SURVEY_LIST : SURVEY_SUMMARY));
	expect(survey.shape.points == sample->n && survey.shape.cyclic == facts->cyclic);
	expect(survey.shape.cycle_count == facts->cycles &&
	       survey.shape.fixed == facts->of_length[1]);
	for (uint64_t length = 1; length <= sample->n; length++) {
		if (facts->of_length[length] == 0)
			continue;
		expect(i < survey.shape.length_count && survey.shape.type[i].length == length);
		expect(survey.shape.type[i++].count == facts->of_length[length]);
	}
	for (uint64_t x = 0, cycle = 0; listed && x < sample->n; x++)
		if (facts->of[x].root == x)
			expect(survey.cycles[cycle].root == x &&
			       survey.cycles[cycle++].length == facts->of[x].cycle);
	survey_free(&survey);
	expect(survey_take(&survey, &guard, SURVEY_PERMUTATION));
	expect((survey.shape.cyclic == sample->n) == (facts->cyclic == sample->n));
	survey_free(&survey);
}

static uint64_t matches, sum_of_steps;

static void
add_match(uint64_t steps, const uint64_t *state)
{
	matches++;
	sum_of_steps += steps * (*state + 1);
}

static void
compare_matches(const struct sample *sample, const struct facts *facts, struct runner *runner)
{
	const uint64_t start = *runner->start;
	uint64_t found;
	bool met;

	goal = below(2) ? random_below(&dice, sample->n)
	                : destination(facts, start, random_below(&dice, sample->n));
	divisor = sample->n;
	expect(matches_find_first(runner, &found, &met));
	expect((met ? (int64_t)found : -1) == steps_between(facts, start, goal));
	expect(orbit_distance(runner, &goal, &found, &met));
	expect((met ? (int64_t)found : -1) == steps_between(facts, start, goal));
	divisor = 1 + below(5);
	expect(matches_list(runner, add_match));
	for (uint64_t i = 0, x = start; i < facts->of[start].tail + facts->of[start].cycle;
	     i++, x = table[x]) {
		matches -= x % divisor == goal % divisor;
		sum_of_steps -= x % divisor == goal % divisor ? i * (x + 1) : 0;
	}
	expect(matches == 0 && sum_of_steps == 0);
}

static void
compare_orbit(const struct sample *sample, const struct facts *facts, uint64_t x)
{
	const struct fact fact = facts->of[x];
	struct numeral steps = numeral_of(random_bits(&dice, below(2) ? 12 : 64) | 1);
	struct orbit_shape shape;
	struct runner runner;
	uint64_t found = current = x;

	space.states->modulus = sample->n;
	runner_measure(&runner, &stepper, &report);
	expect(runner_open(&runner) && orbit_find_shape(&runner, &shape));
	expect(shape.tail == fact.tail && shape.cycle == fact.cycle && shape.root == fact.root);
	expect(orbit_approach(&runner, &found, &steps, true) &&
	       table[found] == destination(facts, x, steps.size));
	steps.negative = true;
	found = x;
	expect(orbit_approach(&runner, &found, &steps, true) == (fact.tail == 0));
	expect(fact.tail > 0 || destination(facts, table[found], steps.size) == x);
	report.failed = false;
	compare_matches(sample, facts, &runner);
	runner_close(&runner);
}

static void
compare(const struct sample *sample, unsigned rounds)
{
	if (sample->n == 0 || random_below(&dice, thinning) > 0)
		return;
	struct facts facts = facts_of(sample->next, sample->n);

	table = sample->next;
	stepper.last = sample->n - 1;
	for (unsigned round = 0; round < rounds; round++) {
		compare_survey(sample, &facts, below(2));
		compare_orbit(sample, &facts, random_below(&dice, sample->n));
	}
	facts_free(&facts);
}

static void
check_small(const struct sample *sample)
{
	if (sample->n < SMALL_MOST)
		compare(sample, 2);
}

static void
check_shape(const struct sample *sample)
{
	compare(sample, 12);
}

int
main(int argc, char **argv)
{
	static const struct plan plan = {
		.check_small = check_small,
		.check_shape = check_shape,
		.largest = 4096,
		.grain = 1,
		.small_thinning = 40,
		.shape_thinning = 8,
		.race_thinning = 16,
	};

	stepper = (struct stepper){ &space, .prove = prove_all, .block = step_block,
		                    .words = { lay_out, read_state, run, never_holds,
		                               .prove_condition = prove_all },
		                    .condition = "x == goal" };
	return follow_plan(&plan, argc, argv);
}
