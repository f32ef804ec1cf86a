/*
 * Whether vector code may run. A function named *_vector is in a file of its own for each kind of
 * processor, and has a portable twin that gives the same bytes.
 */
#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdbool.h>

#include "config.h"

#if HAVE_X86_VECTORS
#define VECTOR __attribute__((target("avx2,bmi,bmi2,popcnt,sse4.2,pclmul")))
#elif HAVE_ARM_VECTORS && defined(__ARM_FEATURE_CRC32)
#define VECTOR
#elif HAVE_ARM_VECTORS
#define VECTOR __attribute__((target("+crc")))
#endif

#ifdef VECTOR
#define CPU_CHOOSE(vector, portable) (cpu_vectors_chosen ? (vector) : (portable))
#else
#define CPU_CHOOSE(vector, portable) (portable)
#endif

/* For a function that has no twin on ARM. */
#if HAVE_X86_VECTORS
#define CPU_CHOOSE_ON_X86(vector, portable) CPU_CHOOSE(vector, portable)
#else
#define CPU_CHOOSE_ON_X86(vector, portable) (portable)
#endif

/* Whether the functions named *_vector are used. They are not at the start. */
extern bool cpu_vectors_chosen;

/* Chooses them if the processor has all that VECTOR names. Not while other threads run. */
void cpu_allow_vectors(bool allow);

#endif
