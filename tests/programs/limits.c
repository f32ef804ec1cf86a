/* limits ROOT: prints the memory and the processors that the control groups under ROOT allow. */
#include "../common/support.h"
#include "base/cgroup.h"

static void
print_limit(uint64_t limit, char after)
{
	if (limit == UINT64_MAX)
		printf("none%c", after);
	else
		printf("%" PRIu64 "%c", limit, after);
}

int
main(int argc, char **argv)
{
	require(argc == 2, "usage: limits ROOT");
	print_limit(cgroup_memory(argv[1]), ' ');
	print_limit(cgroup_processors(argv[1]), '\n');
	return EXIT_SUCCESS;
}
