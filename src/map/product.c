#include "map/product.h"

const struct memory_cost product_cost = { MAP_BYTES, 3 * MAP_BYTES };

static void
merge_last_two(struct product *product)
{
	product->count--;
	map_multiply(&product->parts[product->count - 1], &product->parts[product->count]);
}

/* A merge takes time in proportion to the earlier part, which is under twice the later one. */
void
product_add(struct product *product, struct map *factor)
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

struct map
product_take(struct product *product)
{
	while (product->count > 1)
		merge_last_two(product);
	const struct map whole = product->parts[0];

	*product = (struct product){ 0 };
	return whole;
}
