/* A block has room for a power of two of bytes. One that is freed goes on a list for its size. */
#include "step/heap.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/memory.h"

enum { LEAST_POWER = 4 };

struct block {
	struct block *next_free;
	size_t power;
	_Alignas(16) uint8_t bytes[];
};

static struct heap {
	size_t used; /* after the bookkeeping */
	struct block *free_blocks[32];
} * heap;

_Static_assert(sizeof *heap <= HEAP_BOOKKEEPING, "the bookkeeping fits");

static size_t most_used;
static uint64_t turnover;
static bool overflowed;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* a step may have threads */

/* Where `ulimit -v` leaves no room for it, the C library serves every request. */
void
heap_open(void)
{
	heap = system_map(HEAP_SIZE);
	if (!heap && system_address_limit() == UINT64_MAX)
		memory_refused(HEAP_SIZE);
}

struct region
heap_region(void)
{
	return (struct region){ (uint8_t *)heap, most_used > 0 ? HEAP_BOOKKEEPING + most_used : 0 };
}

uint64_t
heap_turnover(void)
{
	return turnover;
}

bool
heap_has_overflowed(void)
{
	return overflowed;
}

static struct block *
block_of(void *bytes)
{
	return (void *)((uint8_t *)bytes - sizeof(struct block));
}

static struct block *
take_block(size_t power)
{
	const size_t size = sizeof(struct block) + ((size_t)1 << power);
	struct block *block = heap->free_blocks[power];

	if (block) {
		heap->free_blocks[power] = block->next_free;
	} else if (HEAP_BOOKKEEPING + heap->used + size <= HEAP_SIZE) {
		block = (void *)((uint8_t *)heap + HEAP_BOOKKEEPING + heap->used);
		heap->used += size;
		most_used = (size_t)max64(most_used, heap->used);
	}
	if (block)
		*block = (struct block){ .power = power };
	return block;
}

void *
permtools_malloc(size_t size)
{
	const size_t power = highest_one(max64(size, 1 << LEAST_POWER) - 1) + 1;

	(void)pthread_mutex_lock(&lock);
	struct block *const block = heap && size < HEAP_SIZE ? take_block(power) : NULL;

	overflowed |= !block;
	turnover++;
	(void)pthread_mutex_unlock(&lock);
	return block ? block->bytes : malloc(size);
}

void *
permtools_calloc(size_t count, size_t size)
{
	if (size == 0 || count >= HEAP_SIZE / size) {
		overflowed |= size > 0;
		return calloc(count, size + (size == 0));
	}
	void *const bytes = permtools_malloc(count * size);

	return bytes ? memset(bytes, 0, count * size) : NULL;
}

void *
permtools_realloc(void *bytes, size_t size)
{
	if (!bytes)
		return permtools_malloc(size);
	if (!heap_holds((uintptr_t)bytes))
		return realloc(bytes, size);
	const size_t room = (size_t)1 << block_of(bytes)->power;
	void *const moved = size <= room ? bytes : permtools_malloc(size);

	if (moved && moved != bytes) {
		memcpy(moved, bytes, room);
		permtools_free(bytes);
	}
	return moved;
}

/* The block is cleared, so that what it held is not taken for a variable that changes. */
void
permtools_free(void *bytes)
{
	if (!heap_holds((uintptr_t)bytes)) {
		free(bytes);
		return;
	}
	struct block *const block = block_of(bytes);

	memset(bytes, 0, (size_t)1 << block->power);
	(void)pthread_mutex_lock(&lock);
	block->next_free = heap->free_blocks[block->power];
	heap->free_blocks[block->power] = block;
	turnover++;
	(void)pthread_mutex_unlock(&lock);
}
