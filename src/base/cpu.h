/* Whether vector code may run. Each *_x86.c file has a portable twin that gives the same bytes. */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdbool.h>

#include "config.h"

#if HAVE_X86_VECTORS
#define X86_VECTOR __attribute__((target("avx2,bmi,bmi2,popcnt,sse4.2")))
#define CPU_CHOOSE(x86, portable) (cpu_has_vectors() ? (x86) : (portable))
#else
#define CPU_CHOOSE(x86, portable) (portable)
#endif

/* Whether the processor has all that X86_VECTOR names, and vectors are allowed. */
bool cpu_has_vectors(void);

/* They are allowed at the start. Not to be called while other threads run. */
void cpu_allow_vectors(bool allow);

#endif
