#include "base/cpu.h"

static bool allowed = true;

bool
cpu_has_vectors(void)
{
#if HAVE_X86_VECTORS
	return allowed && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
	       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") &&
	       __builtin_cpu_supports("sse4.2");
#else
	(void)allowed;
	return false;
#endif
}

void
cpu_allow_vectors(bool allow)
{
	allowed = allow;
}
