/* map_power() where no thread can start. A ulimit would not bind root, so the call is replaced. */
#include <errno.h>
#include <pthread.h>

#include "../common/doubling.h"
#include "../common/shapes.h"
#include "powers.h"
#include "settings.h"

enum { POINTS = 3000 };

static unsigned refusals;

/* NOLINTBEGIN(readability-*): the system's header fixes the types and has its own names */
int
pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
               void *argument)
{
	(void)thread, (void)attributes, (void)run, (void)argument;
	refusals++;
	return EAGAIN;
}
/* NOLINTEND(readability-*) */

int
main(void)
{
	use_threads(5, 1);
	for (enum shape_kind shape = 0; shape < SHAPE_COUNT; shape++) {
		uint32_t *const next = shape_new(shape, POINTS, true, 1);
		uint32_t *const expected = power_by_doubling(next, POINTS, "1001");

		for (enum setting_name setting = 0; setting < SETTING_COUNT; setting++) {
			const char *const name = use_tuning(setting);

			require(power_is(expected, next, POINTS, "1001"), "%s: %s",
			        shape_name(shape), name);
		}
		free(next);
		free(expected);
	}
	require(refusals > 0 || !HAVE_ATOMICS, "no thread was asked for");
	return EXIT_SUCCESS;
}
