/* Arrays are sized by threads_for(), so its answer may not grow when the process gains processors.
 */
#undef _POSIX_C_SOURCE
#define _GNU_SOURCE /* NOLINT: the C library's own switch */
#include <sched.h>

#include "../common/support.h"
#include "base/threads.h"

enum { CANNOT_CHECK = 77 };

int
main(void)
{
#if HAVE_AFFINITY
	cpu_set_t all, one;
	size_t first = 0;

	if (sched_getaffinity(0, sizeof all, &all) != 0 || CPU_COUNT(&all) < 2)
		return CANNOT_CHECK;
	while (!CPU_ISSET(first, &all))
		first++;
	CPU_ZERO(&one);
	CPU_SET(first, &one);
	require(sched_setaffinity(0, sizeof one, &one) == 0, "cannot narrow the affinity");
	require(threads_for(UINT32_MAX) == 1, "one processor has several threads");
	require(sched_setaffinity(0, sizeof all, &all) == 0, "cannot widen the affinity");
	require(threads_for(UINT32_MAX) == 1, "the count has grown in mid-run");
	return EXIT_SUCCESS;
#else
	return CANNOT_CHECK;
#endif
}
