/*
 * How much memory the process may take, and how much it holds. A job that would go past a limit is
 * refused with the amount, so that it ends in a message rather than in the kernel's killer.
 * Only the main thread may call these.
 */
#ifndef BASE_MEMORY_LIMIT_H
#define BASE_MEMORY_LIMIT_H

#include "base/report.h"

/* The bytes that an algorithm takes for each point: in the best case, and in the worst. */
struct memory_cost {
	unsigned least, most;
};

/* For memory_expect(), when the size of the input is not yet known. */
#define MEMORY_UNKNOWN UINT64_MAX

/*
 * Announces a job that will take `least` to `most` bytes more than are held now, and refuses it if
 * even `least` cannot be had. Any later refusal quotes `most` too, so one raise of a limit will do.
 */
void memory_expect(uint64_t least, uint64_t most);

/* The same for a job on so many points. `in_hand` of its bytes are held already. */
void memory_expect_points(struct memory_cost cost, uint64_t points, uint64_t in_hand);

/* Adds to the most that refusals quote, for what the tool will hold after any job. 0 ends that. */
void memory_foresee(uint64_t bytes);

/* Whether `bytes` more could be had. */
bool memory_covers(uint64_t bytes);

/* Refuses the job unless they could. */
void memory_require(uint64_t bytes);

/* The rest is for memory.c. */

/* Refuses the job, since the system has denied `bytes` more. */
_Noreturn void memory_refused(uint64_t bytes);

void memory_take(uint64_t bytes);
void memory_return(uint64_t bytes);

#endif
