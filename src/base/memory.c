/*
 * An array comes from one of three places, by its size: the heap, the arena, or pages of its own.
 * A `struct block` just before the array says which.
 */
#include "base/memory.h"

#include <stdlib.h>

#include "base/machine.h"
#include "base/system.h"

/* Sanitizers and fault tests must see each array by itself, so they define SEPARATE_ARRAYS. */
#ifdef SEPARATE_ARRAYS
enum { USE_HUGE_PAGES = false };
#else
enum { USE_HUGE_PAGES = HAVE_HUGE_PAGES };
#endif

enum {
	TINY = 1 << 10,
	/* From this size an array is cut from the arena, while that lasts. */
	MEDIUM = 32 << 10,
	/*
	 * From this size an array has pages of its own. At a megabyte, one huge page is cheaper to
	 * clear than its small pages are to fault in.
	 */
	LARGE = USE_HUGE_PAGES ? 1 << 20 : 16 << 20,
	CACHE_LINE = 64,
};

/* Four words, which keeps arrays aligned as calloc()'s are. */
struct block {
	void *start;   /* of what the system gave; NULL in the arena */
	size_t mapped; /* the size of the array's own pages, or 0 */
	size_t cost;   /* what it counts for against the limits */
	size_t bytes;  /* the size of the array; it comes last for memory_size() */
};

static struct block *
block_of(void *array)
{
	return (struct block *)array - 1;
}

static void *
array_at(uint8_t *array, struct block block)
{
	memcpy(block_of(array), &block, sizeof block);
	memory_take(block.cost);
	return array;
}

/*
 * Whether large arrays are padded so as to start and end on the bounds of huge pages. The padding
 * is not used, but `ulimit -v` would count it.
 */
static bool
pads(void)
{
	return USE_HUGE_PAGES && system_address_limit() == UINT64_MAX;
}

static struct block
plan_pages(size_t bytes)
{
	const size_t cost = pads() ? (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE : bytes;

	return (struct block){ NULL, (pads() ? HUGE_PAGE : CACHE_LINE) + cost, cost, bytes };
}

/* The `struct block` is written before huge pages are asked for, or it would fill one alone. */
static void *
large_array(size_t bytes, bool dense)
{
	struct block block = plan_pages(bytes);
	uint8_t *const start = block.start = system_map(block.mapped);

	if (!start)
		return NULL;
	void *const array = array_at(
		start + (pads() ? HUGE_PAGE - (uintptr_t)start % HUGE_PAGE : CACHE_LINE), block);

	if (dense)
		system_use_huge_pages(start, block.mapped);
	return array;
}

/*
 * At contest sizes, faulting in the buffers and arrays a small page at a time was a fifth of a
 * pipeline's time. So the first of them share one huge page, which is never given back.
 */
static void *
arena_array(size_t bytes)
{
	static uint8_t *arena;
	static size_t used;
	const size_t size = CACHE_LINE + (bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;

	if (!arena)
		arena = large_array(HUGE_PAGE, true);
	if (!arena || size > HUGE_PAGE - used)
		return NULL;
	used += size;
	return array_at(arena + used - size + CACHE_LINE, (struct block){ .bytes = bytes });
}

/*
 * An empty array gets a byte, so that it points into its block and not past it. The smallest are
 * cleared here, since only malloc() has a quick way with memory that was just freed.
 */
static void *
small_array(size_t bytes)
{
	const size_t size = sizeof(struct block) + bytes + (bytes == 0);
	uint8_t *const start = bytes < TINY ? malloc(size) : calloc(1, size);

	if (start && bytes < TINY)
		memset(start + sizeof(struct block), 0, bytes);
	return start ? array_at(start + sizeof(struct block),
	                        (struct block){ .start = start, .bytes = bytes, .cost = bytes })
	             : NULL;
}

static uint64_t
bytes_in(uint64_t count, size_t size)
{
	return count > UINT64_MAX / size ? UINT64_MAX : count * size;
}

static void *
allocate(uint64_t bytes, bool dense)
{
	void *array = NULL;

	memory_require(bytes);
	if (USE_HUGE_PAGES && bytes >= MEDIUM && bytes < LARGE)
		array = arena_array((size_t)bytes);
	if (!array)
		array = bytes < LARGE ? small_array((size_t)bytes)
		                      : large_array((size_t)bytes, dense);
	if (!array)
		memory_refused(bytes);
	return array;
}

void *
memory_get(uint64_t count, size_t size)
{
	return allocate(bytes_in(count, size), true);
}

void *
memory_get_sparse(uint64_t count, size_t size)
{
	return allocate(bytes_in(count, size), false);
}

void *
memory_get_shared(uint64_t count, size_t size)
{
	const uint64_t bytes = bytes_in(count, size);

	memory_require(bytes);
	const size_t mapped = CACHE_LINE + (size_t)bytes;
	uint8_t *const start = system_map_shared(mapped);

	if (!start)
		memory_refused(bytes);
	return array_at(start + CACHE_LINE, (struct block){ start, mapped, (size_t)bytes, mapped });
}

/* Has the system move a large array's pages, so that it is never held twice. */
static void *
stretch(void *array, uint64_t bytes)
{
	const struct block old = *block_of(array);
	const ptrdiff_t offset = (uint8_t *)array - (uint8_t *)old.start;

	memory_require(bytes - old.bytes);
	struct block block = plan_pages((size_t)bytes);

	block.start = system_remap(old.start, old.mapped, block.mapped);
	if (!block.start)
		memory_refused(bytes - old.bytes);
	memory_return(old.cost);
	return array_at((uint8_t *)block.start + offset, block);
}

/*
 * Spare room counts against the limits though it may never be used. So an array doubles only where
 * it must be copied and memory is plentiful; otherwise it grows by a sixteenth.
 */
void *
memory_enlarge(void *array, uint64_t count, size_t size)
{
	if (!array)
		return memory_get(count, size);
	const uint64_t had = block_of(array)->bytes, wanted = bytes_in(count, size);

	if (HAVE_REMAP && block_of(array)->mapped)
		return stretch(array, max64(wanted, had + had / 16));
	const uint64_t step = memory_covers(4 * had) ? had : had / 16;
	void *const grown = allocate(max64(wanted, had + step), true);

	memcpy(grown, array, (size_t)had);
	memory_free(array);
	return grown;
}

void
memory_free(void *array)
{
	if (!array)
		return;
	const struct block block = *block_of(array);

	memory_return(block.cost);
	if (block.mapped)
		system_unmap(block.start, block.mapped);
	else
		free(block.start);
}
