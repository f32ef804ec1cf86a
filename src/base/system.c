#undef _POSIX_C_SOURCE
#define _GNU_SOURCE /* NOLINT: the C library's own switch */
#include "base/system.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/machine.h"

#if HAVE_PROGRAM_HEADERS
#include <link.h>
#endif

/*
 * On the frog's pipeline this is up to 8% faster than the usual 64 KiB, and more gains nothing. It
 * comes out of a budget of 64 MiB for all of a user's pipes, past which Linux makes new ones tiny.
 */
enum { WIDE_PIPE = 256 << 10 };

static void *
map_zeros(size_t size, int sharing)
{
#if HAVE_MAP_ANONYMOUS
	void *const pages =
		mmap(NULL, size, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS, -1, 0);
#else
	const int zeros = open("/dev/zero", O_RDWR);
	void *const pages = mmap(NULL, size, PROT_READ | PROT_WRITE, sharing, zeros, 0);

	(void)close(zeros);
#endif
	return pages == MAP_FAILED ? NULL : pages;
}

void *
system_map(size_t size)
{
	return map_zeros(size, MAP_PRIVATE);
}

void *
system_map_shared(size_t size)
{
	return map_zeros(size, MAP_SHARED);
}

void
system_unmap(void *pages, size_t size)
{
	(void)munmap(pages, size);
}

void *
system_remap(void *pages, size_t size, size_t new_size)
{
#if HAVE_REMAP
	void *const moved = mremap(pages, size, new_size, MREMAP_MAYMOVE);

	return moved == MAP_FAILED ? NULL : moved;
#else
	(void)pages, (void)size, (void)new_size;
	return NULL;
#endif
}

const uint8_t *
system_bytes_at(uint64_t address, size_t size)
{
	const size_t offset = (size_t)(address % (uint64_t)sysconf(_SC_PAGESIZE));
	uint8_t *const page = (uint8_t *)(uintptr_t)(address - offset); /* NOLINT(*-int-to-ptr) */

	return page && address < UINTPTR_MAX - size && msync(page, offset + size, MS_ASYNC) == 0
	               ? page + offset
	               : NULL;
}

void
system_use_huge_pages(void *pages, size_t size)
{
#if HAVE_HUGE_PAGES
	(void)madvise(pages, size, MADV_HUGEPAGE);
#else
	(void)pages, (void)size;
#endif
}

void
system_widen_pipe(int fd)
{
#if HAVE_PIPE_SIZE
	const int size = fcntl(fd, F_GETPIPE_SZ);

	if (size > 0 && size < WIDE_PIPE)
		(void)fcntl(fd, F_SETPIPE_SZ, WIDE_PIPE);
#else
	(void)fd;
#endif
}

void
system_start_elsewhere(pthread_attr_t *attributes)
{
#if HAVE_THREAD_AFFINITY
	const int here = sched_getcpu();
	cpu_set_t set;

	if (here < 0 || sched_getaffinity(0, sizeof set, &set) != 0 || CPU_COUNT(&set) < 2)
		return;
	CPU_CLR((size_t)here, &set);
	(void)pthread_attr_setaffinity_np(attributes, sizeof set, &set);
#else
	(void)attributes;
#endif
}

void
system_run_anywhere(void)
{
#if HAVE_THREAD_AFFINITY
	cpu_set_t set;

	if (sched_getaffinity(getpid(), sizeof set, &set) == 0)
		(void)sched_setaffinity(0, sizeof set, &set);
#endif
}

void
system_use_signal_stack(void *stack)
{
#if HAVE_SIGNAL_STACK
	stack_t held;

	/* A sanitizer gives each thread such a stack, and frees whichever is there at the end. */
	if (sigaltstack(NULL, &held) != 0 || held.ss_flags & SS_DISABLE)
		(void)sigaltstack(&(stack_t){ .ss_sp = stack, .ss_size = SIGNAL_STACK }, NULL);
#else
	(void)stack;
#endif
}

void
system_catch_on_signal_stack(int number, void (*handle)(int number))
{
	struct sigaction action = { .sa_handler = handle };

#if HAVE_SIGNAL_STACK
	action.sa_flags = SA_ONSTACK;
#endif
	(void)sigemptyset(&action.sa_mask);
	(void)sigaction(number, &action, NULL);
}

static bool
ends_process(int number)
{
#ifndef __linux__
	if (number == SIGIO)
		return false;
#endif
#ifdef SIGINFO
	if (number == SIGINFO)
		return false;
#endif
	return number != SIGCHLD && number != SIGCONT && number != SIGTSTP && number != SIGTTIN &&
	       number != SIGTTOU && number != SIGURG && number != SIGWINCH;
}

void
system_catch_deaths(void (*handle)(int number))
{
	struct sigaction before, action = { .sa_handler = handle };

	(void)sigfillset(&action.sa_mask);
	for (int number = 1; number < (int)(8 * sizeof(sigset_t)); number++)
		if (ends_process(number) && sigaction(number, NULL, &before) == 0 &&
		    before.sa_handler == SIG_DFL)
			(void)sigaction(number, &action, NULL);
}

#if HAVE_PROGRAM_HEADERS
struct library_search {
	const char *path;
	struct region *variables;
};

/* Where a linker makes two writable segments, the first is only for the loader. */
static int
take_library(struct dl_phdr_info *library, size_t size, void *context)
{
	const struct library_search *const search = context;

	(void)size;
	if (!library->dlpi_name || strcmp(library->dlpi_name, search->path) != 0)
		return 0;
	for (size_t i = 0; i < library->dlpi_phnum; i++) {
		const uintptr_t address = library->dlpi_addr + library->dlpi_phdr[i].p_vaddr;
		const size_t bytes = library->dlpi_phdr[i].p_memsz;

		if (library->dlpi_phdr[i].p_type == PT_LOAD && library->dlpi_phdr[i].p_flags & PF_W)
			search->variables[0] =
				(struct region){ (uint8_t *)address, bytes }; /* NOLINT */
		if (library->dlpi_phdr[i].p_type == PT_TLS && library->dlpi_tls_data)
			search->variables[1] = (struct region){ library->dlpi_tls_data, bytes };
	}
	return 1;
}
#endif

void
system_find_variables(const char *path, struct region variables[VARIABLE_REGIONS])
{
	variables[0] = variables[1] = (struct region){ 0 };
#if HAVE_PROGRAM_HEADERS
	(void)dl_iterate_phdr(take_library, &(struct library_search){ path, variables });
#else
	(void)path;
#endif
}

uint64_t
system_draw_from_generators(void)
{
	const uint64_t first = (uint64_t)rand(); /* NOLINT: its quality does not matter */

	return first << 32 ^ (uint64_t)random() << 16 ^ (uint64_t)lrand48();
}

uint64_t
system_memory(void)
{
#if HAVE_PHYS_PAGES
	const long pages = sysconf(_SC_PHYS_PAGES), size = sysconf(_SC_PAGESIZE);

	if (pages > 0 && size > 0)
		return (uint64_t)pages * (uint64_t)size;
#endif
	return UINT64_MAX;
}

/* A resource is an int on some systems and an unsigned enum on others; a byte converts to both. */
static uint64_t
soft_limit(uint8_t resource)
{
	struct rlimit limit;

	if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
		return UINT64_MAX;
	return (uint64_t)limit.rlim_cur;
}

/*
 * OpenBSD has no RLIMIT_AS, and counts mapped pages as data. Linux counts them under both limits.
 * Elsewhere, as on FreeBSD and NetBSD, RLIMIT_DATA covers only the heap, where no large array is.
 */
uint64_t
system_address_limit(void)
{
	static uint64_t limit;

	if (limit > 0)
		return limit;
#if !defined(RLIMIT_AS)
	limit = soft_limit(RLIMIT_DATA);
#elif defined(__linux__)
	limit = min64(soft_limit(RLIMIT_AS), soft_limit(RLIMIT_DATA));
#else
	limit = soft_limit(RLIMIT_AS);
#endif
	return limit;
}

unsigned
system_processors(void)
{
	long count = 0;

#if HAVE_AFFINITY
	cpu_set_t set;

	if (sched_getaffinity(0, sizeof set, &set) == 0)
		count = CPU_COUNT(&set);
#endif
#if HAVE_NPROCESSORS
	if (count < 1)
		count = sysconf(_SC_NPROCESSORS_ONLN);
#endif
	return count < 1 ? 1 : (unsigned)count;
}
