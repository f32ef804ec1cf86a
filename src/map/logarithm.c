/*
 * A few points leave one candidate for k, and raising the map to that power tests it. Once a second
 * target has come, more are likely, and power_check.h is set up to test them faster.
 */
#include "map/logarithm.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/modular.h"
#include "base/random.h"
#include "map/power.h"
#include "map/tuning.h"

/* A small k is looked for from so many points, for so many steps, before the map is analysed. */
enum { SAMPLES = 16, SMALL_STEPS = 1024 };

/* The rounds of witnesses.c hold three arrays each, and shrink by a quarter at least. */
const struct memory_cost logarithm_cost = { 4 * MAP_BYTES, 64 };

/*
 * The Chinese remainder theorem, for moduli that may share factors. The numbers that meet all the
 * congruences so far are k and every `period` after it; this takes in one more.
 */
static bool
refine(struct big *k, struct big *period, uint64_t modulus, uint64_t residue, bool *exists,
       struct report *report)
{
	const uint64_t stride = big_modulo(period, modulus);
	const uint64_t gap = modular_subtract(residue, big_modulo(k, modulus), modulus);
	const uint64_t common = gcd(modulus, stride), rest = modulus / common;
	const uint64_t inverse = modular_power(stride / common, modular_totient(rest) - 1, rest);

	*exists = gap % common == 0;
	return big_add_product(k, period, modular_multiply(gap / common, inverse, rest), report) &&
	       big_multiply(period, rest, report);
}

/* If k exists, `period` is left as the map's. */
static bool
solve(struct big *k, struct big *period, bool *exists, const struct witnesses *witnesses,
      const struct map *target, struct report *report)
{
	bool solved = big_set(k, witness_steps(witnesses, witnesses->tail, target), report) &&
	              big_set(period, 1, report);

	*exists = true;
	for (uint64_t i = 0; solved && *exists && i < witnesses->cycle_count; i++) {
		const struct witness cycle = witnesses->cycles[i];

		solved = refine(k, period, cycle.length,
		                witness_steps(witnesses, cycle, target) % cycle.length, exists,
		                report);
	}
	return solved;
}

/* The fewest steps that take some scattered points where the target does; no k is less. */
static bool
guess_small(uint64_t *k, const struct map *map, const struct map *target)
{
	uint32_t at[SAMPLES], wanted[SAMPLES];

	if (map->n < 2 * (uint64_t)SAMPLES)
		return false;
	for (size_t i = 0; i < SAMPLES; i++) {
		at[i] = (uint32_t)(random_mix(i + 1) % map->n);
		wanted[i] = target->next[at[i]];
	}
	for (*k = 0; memcmp(at, wanted, sizeof at) != 0; ++*k) {
		if (*k == min64(SMALL_STEPS, map->n / SAMPLES))
			return false;
		for (size_t i = 0; i < SAMPLES; i++)
			at[i] = map->next[at[i]];
	}
	return true;
}

/* An exponent is read from text, so this spells k in hex. */
static bool
set_exponent(struct logarithms *known, const struct big *k, struct report *report)
{
	struct numeral numeral;

	if (!memory_extend(&known->text, 16 * k->count + sizeof "0x0", report))
		return false;
	char *end = stpcpy(known->text, "0x0");

	for (size_t i = k->count; i-- > 0;)
		end += snprintf(end, 16 + 1, "%016" PRIx64, k->limbs[i]);
	(void)numeral_parse(&numeral, known->text);
	exponent_set(&known->exponent, numeral);
	return true;
}

/* Overwrites `power`, which is no smaller than the map. */
static bool
find_power(struct map *power, struct logarithms *known, const struct big *k, struct report *report)
{
	map_assign(power, known->map);
	return set_exponent(known, k, report) &&
	       map_power(power, &(struct image){ 0 }, &known->exponent, report);
}

static bool
try_power(bool *equal, struct logarithms *known, const struct big *k, const struct map *target,
          struct map *work, struct report *report)
{
	if (!find_power(work, known, k, report))
		return false;
	*equal = memcmp(work->next, target->next, (size_t)work->n * MAP_BYTES) == 0;
	return true;
}

/* The same for a later target, once solve() has found k and the period. */
static bool
try_later_power(bool *equal, struct logarithms *known, const struct big *k,
                const struct map *target, struct map *work, struct report *report)
{
	struct power_check *const check = &known->check;
	const uint64_t n = known->map->n, tail = known->witnesses.tail.length;

	if (n < tuning.small || target->n > n || big_is_less(k, BIG_OF(tail)))
		return try_power(equal, known, k, target, work, report);
	if (!check->points &&
	    !(big_multiply(&known->period, tail, report) && map_new(&check->partners, n, report) &&
	      find_power(&check->partners, known, &known->period, report) &&
	      power_check_prepare(check, known->map, work, report)))
		return false;
	if (!set_exponent(known, k, report))
		return false;
	*equal = power_check_passes(check, &known->exponent, target, work);
	return true;
}

bool
map_logarithm(struct big *k, bool *exists, struct logarithms *known, struct map *target,
              struct report *report)
{
	const struct map *const map = known->map;
	const bool later = known->witnesses.points;
	struct map work;
	uint64_t small;

	if (!map_pad(target, map->n, report) || !map_new(&work, target->n, report))
		return false;
	*exists = false;
	bool going =
		later || !guess_small(&small, map, target) ||
		(big_set(k, small, report) && try_power(exists, known, k, target, &work, report));

	if (going && !*exists && !later) {
		map_assign(&work, map);
		going = witnesses_find(&known->witnesses, map, &(struct map){ map->n, work.next },
		                       report);
	}
	if (going && !*exists)
		going = solve(k, &known->period, exists, &known->witnesses, target, report) &&
		        (!*exists || (later ? try_later_power : try_power)(exists, known, k, target,
		                                                           &work, report));
	map_free(&work);
	return going;
}

void
logarithms_free(struct logarithms *known)
{
	witnesses_free(&known->witnesses);
	power_check_free(&known->check);
	big_free(&known->period);
	memory_free(known->text);
}
