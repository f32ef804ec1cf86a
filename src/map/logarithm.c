/* Congruences from a few points leave one candidate, and raising the map to that power tests it. */
#include "map/logarithm.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/modular.h"
#include "map/congruences.h"
#include "map/power.h"

/* The rounds of congruences.c hold three arrays each, and shrink by a quarter at least. */
const struct memory_cost logarithm_cost = { 4 * MAP_BYTES, 60 };

/*
 * The Chinese remainder theorem, for moduli that may share factors. The numbers that meet all the
 * congruences so far are k and every `period` after it; this takes in one more.
 */
static bool
refine(struct big *k, struct big *period, struct congruence congruence, bool *exists,
       struct report *report)
{
	const uint64_t modulus = congruence.modulus, stride = big_modulo(period, modulus);
	const uint64_t gap = modular_subtract(congruence.residue, big_modulo(k, modulus), modulus);
	const uint64_t common = gcd(modulus, stride), rest = modulus / common;
	const uint64_t inverse = modular_power(stride / common, modular_totient(rest) - 1, rest);

	*exists = gap % common == 0;
	return big_add_product(k, period, modular_multiply(gap / common, inverse, rest), report) &&
	       big_multiply(period, rest, report);
}

static bool
solve(struct big *k, bool *exists, const struct congruences *congruences, struct report *report)
{
	struct big period = { 0 };
	bool solved = big_set(k, congruences->least, report) && big_set(&period, 1, report);

	*exists = true;
	for (uint64_t i = 0; solved && *exists && i < congruences->count; i++)
		solved = refine(k, &period, congruences->each[i], exists, report);
	big_free(&period);
	return solved;
}

static bool
raise_to(struct map *map, const struct big *k, struct report *report)
{
	static struct exponent exponent;
	char *const text = memory_get(16 * k->count + sizeof "0x0", 1, report);
	struct numeral numeral;

	if (!text)
		return false;
	char *end = stpcpy(text, "0x0");

	for (size_t i = k->count; i-- > 0;)
		end += snprintf(end, 16 + 1, "%016" PRIx64, k->limbs[i]);
	(void)numeral_parse(&numeral, text);
	exponent_set(&exponent, numeral);
	const bool raised = map_power(map, &(struct image){ 0 }, &exponent, report);

	memory_free(text);
	return raised;
}

bool
map_logarithm(struct big *k, bool *exists, const struct map *map, struct map *target,
              struct report *report)
{
	struct congruences congruences = { 0 };
	struct map work;

	if (!map_pad(target, map->n, report) || !map_new(&work, target->n, report))
		return false;
	map_assign(&work, map);
	bool done = congruences_find(&congruences, &work, target, report) &&
	            solve(k, exists, &congruences, report);

	memory_free(congruences.each);
	if (done && *exists) {
		map_assign(&work, map);
		done = raise_to(&work, k, report);
		*exists = done && memcmp(work.next, target->next, (size_t)work.n * MAP_BYTES) == 0;
	}
	map_free(&work);
	return done;
}
