/*
 * timer RUNS COMMAND [OTHER]: runs one or two shell commands in turn, so that a noisy machine
 * disturbs both alike, and discards their output. Prints on one line: COMMAND's median seconds and
 * peak bytes; then the same for OTHER, and the median ratio of COMMAND's time to OTHER's.
 *
 * The peak is that of the largest process, so time a pipeline's stages one by one to sum theirs.
 */
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "../common/support.h"

enum { RUNS_MOST = 1000 };

#ifdef __APPLE__
enum { RSS_UNIT = 1 };
#else
enum { RSS_UNIT = 1024 };
#endif

struct cost {
	double seconds, bytes;
};

static double
now(void)
{
	struct timespec time;

	require(clock_gettime(CLOCK_MONOTONIC, &time) == 0, "no clock");
	return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool
succeeds(pid_t child)
{
	int status;

	return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static struct cost
run(const char *command)
{
	const double start = now();
	const pid_t child = fork();
	struct rusage usage;

	if (child == 0) {
		const int nowhere = open("/dev/null", O_WRONLY);

		if (nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0)
			execl("/bin/sh", "sh", "-c", command, (char *)NULL);
		_exit(127);
	}
	require(succeeds(child) && getrusage(RUSAGE_CHILDREN, &usage) == 0, "failed: %s", command);
	return (struct cost){ now() - start, (double)usage.ru_maxrss * RSS_UNIT };
}

/* getrusage() reports the largest child ever, so each run gets a parent of its own. */
static struct cost
measure(const char *command)
{
	struct cost cost;
	int ends[2];

	require(pipe(ends) == 0, "cannot make a pipe");
	const pid_t parent = fork();

	if (parent == 0) {
		cost = run(command);
		_exit(write(ends[1], &cost, sizeof cost) != sizeof cost);
	}
	if (!succeeds(parent) || read(ends[0], &cost, sizeof cost) != sizeof cost)
		exit(EXIT_FAILURE);
	(void)close(ends[0]);
	(void)close(ends[1]);
	return cost;
}

static int
compare_values(const void *a, const void *b)
{
	const double x = *(const double *)a, y = *(const double *)b;

	return (x > y) - (x < y);
}

static double
median(double *values, size_t count)
{
	qsort(values, count, sizeof *values, compare_values);
	return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

int
main(int argc, char **argv)
{
	static double seconds[2][RUNS_MOST], ratios[RUNS_MOST], peaks[2];

	require(argc == 3 || argc == 4, "usage: timer RUNS COMMAND [OTHER]");
	const size_t runs = (size_t)number_of(argv[1]), commands = (size_t)argc - 2;

	require(runs >= 1 && runs <= RUNS_MOST, "RUNS must be 1 to %d", RUNS_MOST);
	for (size_t i = 0; i < runs; i++) {
		for (size_t c = 0; c < commands; c++) {
			const struct cost cost = measure(argv[2 + c]);

			seconds[c][i] = cost.seconds;
			peaks[c] = cost.bytes > peaks[c] ? cost.bytes : peaks[c];
		}
		if (commands == 2)
			ratios[i] = seconds[0][i] / seconds[1][i];
	}
	printf("%.6f %.0f", median(seconds[0], runs), peaks[0]);
	if (commands == 2)
		printf(" %.6f %.0f %.6f", median(seconds[1], runs), peaks[1], median(ratios, runs));
	putchar('\n');
	return EXIT_SUCCESS;
}
