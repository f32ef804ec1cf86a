#include "base/cpu.h"

#if HAVE_ARM_VECTORS && !defined(__ARM_FEATURE_CRC32)
#include <sys/auxv.h>
#endif

bool cpu_vectors_chosen;

static bool
has_vectors(void)
{
#if HAVE_X86_VECTORS
	return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
	       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt") &&
	       __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul");
#elif HAVE_ARM_VECTORS && defined(__ARM_FEATURE_CRC32)
	return true;
#elif HAVE_ARM_VECTORS
	return getauxval(AT_HWCAP) & HWCAP_CRC32;
#else
	return false;
#endif
}

void
cpu_allow_vectors(bool allow)
{
	cpu_vectors_chosen = allow && has_vectors();
}
