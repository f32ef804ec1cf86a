/*
 * A word is multiplied out from its right end. Then a letter g is one pass, value[g[x]] for each x,
 * and its inverse is one pass too, storing value[x] at g[x]. So no generator is ever inverted.
 */
#include <string.h>

#include "map/power.h"
#include "word/word.h"

/* Up to this power, a pass for each factor is cheaper than making the power first. */
enum { REPEATS_MOST = 3 };

struct evaluator {
	const struct word *word;
	const struct generators *generators;
	struct map spare; /* that the next pass writes to */
	struct report *report;
};

/* The value of a node, as a generator's map or as one of its own. */
struct operand {
	const struct map *map;
	struct map own;
};

/* Puts a map or its inverse before a value. A value that has no memory yet is the identity. */
static void
prepend_map(struct evaluator *evaluator, struct map *value, const struct map *map, bool inverse)
{
	const struct map before = *value;

	if (!before.next && !inverse) {
		map_copy(value, map);
		return;
	}
	if (!evaluator->spare.next)
		map_new(&evaluator->spare, map->n);
	*value = evaluator->spare;
	evaluator->spare = before;
	if (inverse)
		map_scatter(value->next, map->next, before.next, map->n);
	else
		map_gather(value->next, before.next, map->next, map->n);
}

static bool
check_permutation(struct evaluator *evaluator, struct generator *generator)
{
	struct image image;

	if (generator->checked)
		return true;
	image_find(&image, &generator->map);
	generator->checked = image.leaves == 0;
	image_free(&image);
	return generator->checked ||
	       fail_at(evaluator->report, evaluator->word->line,
	               "%s is not a permutation, so %s cannot invert it",
	               quote(generator->name, strlen(generator->name)).text,
	               quote(evaluator->word->text, evaluator->word->length).text);
}

/*
 * Below, `inverted` says that a node is part of something that is inverted, and so may hold only
 * permutations.
 */
static bool prepend(struct evaluator *evaluator, struct map *value, size_t index, bool inverted);

/* NOLINTBEGIN(misc-no-recursion): a few calls for each level of the word's brackets. */

/* Makes a new map. After an error it must still be freed. */
static bool
evaluate(struct evaluator *evaluator, struct map *value, size_t index, bool inverted)
{
	if (!prepend(evaluator, value, index, inverted))
		return false;
	map_pad(value, evaluator->generators->n);
	return true;
}

static bool
find_operand(struct evaluator *evaluator, struct operand *operand, size_t index, bool inverted)
{
	const struct node *const node = &evaluator->word->nodes[index];

	if (node->kind != NODE_GENERATOR) {
		operand->map = &operand->own;
		return evaluate(evaluator, &operand->own, index, inverted);
	}
	operand->map = &evaluator->generators->at[node->left].map;
	return !inverted || check_permutation(evaluator, &evaluator->generators->at[node->left]);
}

/* `base` is where the node's value is kept, for the caller to free. */
static bool
prepend_power(struct evaluator *evaluator, struct map *value, struct operand *base, size_t index,
              const struct numeral *power, bool inverted)
{
	static struct exponent exponent;
	const bool repeats = !power->huge && power->size <= REPEATS_MOST;

	if (repeats && power->size == 0)
		return true;
	if (!find_operand(evaluator, base, index, inverted || power->negative))
		return false;
	for (uint64_t i = 0; repeats && i < power->size; i++)
		prepend_map(evaluator, value, base->map, power->negative);
	if (repeats)
		return true;
	map_free(&evaluator->spare);
	exponent_set(&exponent, *power);
	if (!base->own.next)
		map_copy(&base->own, base->map);
	map_power(&base->own, &(struct image){ 0 }, &exponent);
	if (value->next)
		map_gather(base->own.next, value->next, base->own.next, value->n);
	map_replace(value, &base->own);
	return true;
}

static bool
prepend_factor(struct evaluator *evaluator, struct map *value, size_t index, bool inverted,
               struct operand *a, struct operand *b)
{
	const struct node node = evaluator->word->nodes[index];
	const bool inverse = node.kind == NODE_INVERSE;

	switch (node.kind) {
	case NODE_GENERATOR:
	case NODE_INVERSE:
		if (!find_operand(evaluator, a, inverse ? node.left : index, inverted || inverse))
			return false;
		prepend_map(evaluator, value, a->map, inverse);
		return true;
	case NODE_POWER:
		return prepend_power(evaluator, value, a, node.left,
		                     &evaluator->word->exponents[node.right], inverted);
	case NODE_CONJUGATE:
		if (!find_operand(evaluator, b, node.right, true))
			return false;
		prepend_map(evaluator, value, b->map, false);
		if (!prepend(evaluator, value, node.left, inverted))
			return false;
		prepend_map(evaluator, value, b->map, true);
		return true;
	case NODE_COMMUTATOR:
		if (!find_operand(evaluator, a, node.left, true) ||
		    !find_operand(evaluator, b, node.right, true))
			return false;
		prepend_map(evaluator, value, b->map, false);
		prepend_map(evaluator, value, a->map, false);
		prepend_map(evaluator, value, b->map, true);
		prepend_map(evaluator, value, a->map, true);
		return true;
	default:
		return true;
	}
}

static bool
prepend(struct evaluator *evaluator, struct map *value, size_t index, bool inverted)
{
	const struct node *const nodes = evaluator->word->nodes;
	struct operand a = { 0 }, b = { 0 };

	for (; nodes[index].kind == NODE_PRODUCT; index = nodes[index].left)
		if (!prepend(evaluator, value, nodes[index].right, inverted))
			return false;
	const bool done = prepend_factor(evaluator, value, index, inverted, &a, &b);

	map_free(&a.own);
	map_free(&b.own);
	return done;
}

/* NOLINTEND(misc-no-recursion) */

bool
word_evaluate(struct map *value, const struct word *word, const struct generators *generators,
              struct report *report)
{
	struct evaluator evaluator = { word, generators, .report = report };

	*value = (struct map){ 0 };
	const bool done = evaluate(&evaluator, value, word->root, false);

	map_free(&evaluator.spare);
	if (!done)
		map_free(value);
	return done;
}
