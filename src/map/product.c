#include "map/product.h"

#include "base/machine.h"
#include "base/memory.h"

/* Factors wait until they have one point for so many of the whole, which bounds their memory. */
enum { WAITING_SHARE = 64 };

const struct memory_cost product_cost = { MAP_BYTES, 3 * MAP_BYTES };

static void
merge_last_two(struct product *product)
{
	product->count--;
	map_multiply(&product->parts[product->count - 1], &product->parts[product->count]);
}

/* A merge takes time in proportion to the earlier part, which is under twice the later one. */
static void
add_part(struct product *product, struct map *factor)
{
	const struct map *const parts = product->parts;

	if (factor->n == 0) {
		map_free(factor);
		return;
	}
	map_replace(&product->parts[product->count++], factor);
	while (product->count > 1 && parts[product->count - 2].n < 2 * parts[product->count - 1].n)
		merge_last_two(product);
}

void
product_put_before(struct map *product, struct sparse_map *factor)
{
	const uint64_t size = sparse_map_size(factor);

	map_pad(product, max64(size, product->n));
	map_gather(factor->map.next, product->next, factor->map.next, factor->map.n);
	if (factor->points)
		map_scatter(product->next, factor->points, factor->map.next, factor->map.n);
	else if (size > 0)
		memcpy(product->next, factor->map.next, (size_t)size * MAP_BYTES);
	map_free(&factor->map);
	memory_free(factor->points);
}

/* They are taken last to first. */
static void
add_waiting(struct product *product)
{
	struct map part = { 0 };

	map_pad(&part, product->waiting_count > 0 ? product->size : 0);
	while (product->waiting_count > 0)
		product_put_before(&part, &product->waiting[--product->waiting_count]);
	product->waiting_points = 0;
	add_part(product, &part);
}

void
product_add(struct product *product, struct sparse_map *factor)
{
	if (!factor->points) {
		if (product->waiting_count > 0)
			add_waiting(product);
		add_part(product, &factor->map);
		return;
	}
	for (uint64_t i = 0; i < factor->map.n; i++)
		product->size = max64(product->size, (uint64_t)factor->points[i] + 1);
	memory_extend(&product->waiting, product->waiting_count + 1);
	product->waiting[product->waiting_count++] = *factor;
	product->waiting_points += factor->map.n;
	if (product->waiting_points >= product->size / WAITING_SHARE)
		add_waiting(product);
}

struct map
product_take(struct product *product)
{
	add_waiting(product);
	memory_free(product->waiting);
	while (product->count > 1)
		merge_last_two(product);
	const struct map whole = product->parts[0];

	*product = (struct product){ 0 };
	return whole;
}
