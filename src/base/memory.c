#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/machine.h"
#include "base/system.h"

enum {
	/* From this size an array is cut from the arena, while that lasts. */
	MEDIUM = 32 << 10,
	/* From this size one huge page is cheaper to clear than its small pages are to fault in. */
	LARGE = 1 << 20,
	/* Below this a request is not worth the system calls that find the limits. */
	TRIFLE = 16 << 20,
	CACHE_LINE = 64,
};

/* Sanitizers and fault tests must see each array by itself, so they define SEPARATE_ARRAYS. */
#ifdef SEPARATE_ARRAYS
enum { USE_HUGE_PAGES = false };
#else
enum { USE_HUGE_PAGES = HAVE_HUGE_PAGES };
#endif

/* From this size an array has pages of its own. */
enum { MAPPED = USE_HUGE_PAGES ? LARGE : TRIFLE };

/* Stands just before each array. */
struct block {
	void *start;   /* NULL in the arena */
	size_t mapped; /* 0 if `start` came from calloc */
	size_t bytes;
	size_t padding; /* keeps arrays aligned as calloc's are */
};

struct amount {
	char text[24];
};

static uint64_t held; /* address space, which is what ulimit counts */

static struct amount
amount(uint64_t bytes)
{
	const bool large = bytes >> 30 != 0;
	struct amount result;

	(void)snprintf(result.text, sizeof result.text, "%.1f %s",
	               (double)bytes / (large ? 1 << 30 : 1 << 20), large ? "GiB" : "MiB");
	return result;
}

static uint64_t
soft_limit(int resource)
{
	struct rlimit limit;

	if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY)
		return UINT64_MAX;
	return (uint64_t)limit.rlim_cur;
}

static uint64_t
total_with(uint64_t bytes)
{
	return bytes > UINT64_MAX - held ? UINT64_MAX : held + bytes;
}

static bool
within(uint64_t needed, uint64_t limit, const char *limiter, struct report *report)
{
	return needed <= limit || fail(report, "needs at least %s of memory, but %s %s",
	                               amount(needed).text, limiter, amount(limit).text);
}

bool
memory_fits(uint64_t bytes, struct report *report)
{
	const uint64_t needed = total_with(bytes);

	return needed < TRIFLE ||
	       (within(needed, min64(soft_limit(RLIMIT_AS), soft_limit(RLIMIT_DATA)),
	               "ulimit allows", report) &&
	        within(needed, system_memory(), "this machine has", report) &&
	        within(needed, SIZE_MAX / 2, "this build can address", report));
}

static size_t
whole_pages(size_t bytes)
{
	return (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* The address space that an array takes, outside the arena. */
static size_t
footprint(size_t bytes)
{
	return bytes < MAPPED ? bytes : sizeof(struct block) + HUGE_PAGE + whole_pages(bytes);
}

/* Fresh pages: whole huge pages from *aligned on, with room for a block before them. */
static struct block
map_pages(size_t bytes, bool dense, uint8_t **aligned)
{
	struct block block = { .mapped = footprint(bytes), .bytes = bytes };

	block.start = system_map(block.mapped);
	if (!block.start)
		return block;
	held += block.mapped;
	*aligned = (uint8_t *)block.start + sizeof block;
	*aligned += -(uintptr_t)*aligned % HUGE_PAGE;
	if (dense)
		system_use_huge_pages(*aligned, whole_pages(bytes));
	return block;
}

static struct block *
large_block(size_t bytes, bool dense)
{
	uint8_t *array = NULL;
	const struct block block = map_pages(bytes, dense, &array);

	return array ? memcpy(array - sizeof block, &block, sizeof block) : NULL;
}

/*
 * At contest sizes, faulting in the buffers and arrays a small page at a time was a fifth of a
 * pipeline's time. So the first of them share one huge page, which is never given back.
 */
static struct block *
arena_block(size_t bytes)
{
	static uint8_t *arena;
	static size_t used;
	const size_t size =
		(sizeof(struct block) + bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
	const struct block block = { .bytes = bytes };

	if (!arena)
		(void)map_pages(HUGE_PAGE, true, &arena);
	if (!arena || size > HUGE_PAGE - used)
		return NULL;
	used += size;
	return memcpy(arena + used - size, &block, sizeof block);
}

/* An empty array gets a byte, so that it points into its block and not past it. */
static struct block *
small_block(size_t bytes)
{
	struct block *const block = calloc(1, sizeof *block + bytes + (bytes == 0));

	if (!block)
		return NULL;
	*block = (struct block){ .start = block, .bytes = bytes };
	held += bytes;
	return block;
}

static struct block *
new_block(size_t bytes, bool dense)
{
	struct block *const block =
		USE_HUGE_PAGES && bytes >= MEDIUM && bytes < LARGE ? arena_block(bytes) : NULL;

	if (block)
		return block;
	return bytes < MAPPED ? small_block(bytes) : large_block(bytes, dense);
}

static void *
allocate(uint64_t count, size_t size, bool dense, struct report *report)
{
	const uint64_t bytes = count > UINT64_MAX / size ? UINT64_MAX : count * size;

	if (!memory_fits(bytes, report))
		return NULL;
	struct block *const block = new_block((size_t)bytes, dense);

	if (!block) {
		report_error(report, 0, "out of memory; needs at least %s",
		             amount(max64(total_with(footprint((size_t)bytes)), HUGE_PAGE)).text);
		return NULL;
	}
	return block + 1;
}

void *
memory_get(uint64_t count, size_t size, struct report *report)
{
	return allocate(count, size, true, report);
}

void *
memory_get_sparse(uint64_t count, size_t size, struct report *report)
{
	return allocate(count, size, false, report);
}

void *
memory_grow(void *array, uint64_t count, size_t size, struct report *report)
{
	const size_t bytes = array ? ((const struct block *)array - 1)->bytes : 0;

	if (array && count <= bytes / size)
		return array;
	void *const grown = memory_get(max64(count, (uint64_t)(bytes / size) * 2), size, report);

	if (grown && array) {
		memcpy(grown, array, bytes);
		memory_free(array);
	}
	return grown;
}

void
memory_free(void *array)
{
	if (!array)
		return;
	const struct block block = *((const struct block *)array - 1);

	held -= block.start ? footprint(block.bytes) : 0;
	if (block.mapped)
		system_unmap(block.start, block.mapped);
	else
		free(block.start);
}
