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
static uint64_t dice, trials, goal;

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

static size_t
step_search(uint64_t *points, size_t count, uint64_t mark, uint64_t other_mark, unsigned *stop)
{
	for (size_t i = 0; i < count; i++) {
		if (points[i] == goal) {
			*stop = WALK_MET;
			return i;
		}
		points[i + 1] = table[points[i]];
		if (points[i + 1] == mark || points[i + 1] == other_mark)
			return i + 1;
	}
	return count;
}

static size_t
step_walk(uint64_t *points, size_t count, uint64_t mark, uint64_t other_mark, unsigned *stop)
{
	const uint64_t wanted = goal;

	goal = UINT64_MAX;
	count = step_search(points, count, mark, other_mark, stop);
	goal = wanted;
	return count;
}

static bool
prove_all(uint64_t point, void (*opaque)(void))
{
	(void)point, (void)opaque;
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
	expect(survey_take(&survey, &guard, listed));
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
}

static void
compare_orbit(const struct sample *sample, const struct facts *facts, uint64_t x)
{
	const struct fact fact = facts->of[x];
	struct numeral steps = numeral_of(random_bits(&dice, below(2) ? 12 : 64));
	struct orbit_shape shape;
	uint64_t found;
	bool met;

	expect(orbit_find_shape(&stepper, x, &shape, &report));
	expect(shape.tail == fact.tail && shape.cycle == fact.cycle && shape.root == fact.root);
	expect(orbit_advance(&stepper, x, &steps, &found, &report) &&
	       found == destination(facts, x, steps.size));
	steps.negative = true;
	steps.size += steps.size == 0;
	expect(orbit_advance(&stepper, x, &steps, &found, &report) == (fact.tail == 0));
	expect(fact.tail > 0 || destination(facts, found, steps.size) == x);
	report.failed = false;
	goal = below(2) ? random_below(&dice, sample->n)
	                : destination(facts, x, random_below(&dice, sample->n));
	expect(orbit_search(&stepper, x, &found, &met, &report));
	expect(met ? (int64_t)found == steps_between(facts, x, goal)
	           : steps_between(facts, x, goal) < 0);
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

	static const struct space no_states;

	stepper = (struct stepper){ &no_states,
		                    .block = step_block,
		                    .walk = step_walk,
		                    .search = step_search,
		                    .prove = prove_all,
		                    .prove_test = prove_all,
		                    .condition = "x == goal" };
	return follow_plan(&plan, argc, argv);
}
