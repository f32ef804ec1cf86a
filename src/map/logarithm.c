/*
 * A few points leave one candidate for k, and raising the map to that power tests it. Once a second
 * target has come, more are likely, and a power_check is set up to test them faster.
 */
#include "map/logarithm.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/modular.h"
#include "base/random.h"
#include "map/cycles.h"
#include "map/power.h"
#include "map/tuning.h"

static void
add_points(void *context, const uint32_t *points, size_t count, bool opens)
{
	struct power_check *const check = context;

	if (opens)
		bits_add(check->starts, check->count);
	memcpy(check->points + check->count, points, count * sizeof *points);
	check->count += count;
}

/*
 * Fills in the rest, given `partners`: the map to a power that is a multiple of its period, and no
 * less than its longest tail. `work` is of the map's size, and is spoilt. cycles_list() takes a
 * permutation, so the tails are made fixed points, which it leaves out.
 */
static void
power_check_prepare(struct power_check *check, const struct map *map, struct map *work)
{
	struct image image;

	check->points = memory_get(map->n, sizeof *check->points);
	check->starts = bits_new(map->n);
	for (uint64_t x = 0; x < map->n; x++) {
		work->next[x] = check->partners.next[x] == x ? map->next[x] : (uint32_t)x;
		if (map->next[x] == x)
			add_points(check, &map->next[x], 1, true);
	}
	image_find(&image, work);
	cycles_list(work, &image, add_points, check);
}

static bool
are_equal(const uint32_t *these, const uint32_t *those, uint64_t count)
{
	return memcmp(these, those, (size_t)count * sizeof *these) == 0;
}

/* Whether `target` is that power. It and `work`, which is spoilt, are of the map's size. */
static bool
power_check_passes(const struct power_check *check, struct exponent *exponent,
                   const struct map *target, struct map *work)
{
	exponent_prepare(exponent, check->count);
	map_gather(work->next, target->next, check->points, check->count);
	for (uint64_t first = 0, end; first < check->count; first = end) {
		end = bits_next(check->starts, check->count, first + 1);
		const uint64_t turn = exponent_residue(exponent, 0, end - first);

		if (!are_equal(work->next + first, check->points + first + turn,
		               end - first - turn) ||
		    !are_equal(work->next + end - turn, check->points + first, turn))
			return false;
	}
	if (check->count == target->n)
		return true;
	map_gather(work->next, target->next, check->partners.next, target->n);
	return are_equal(work->next, target->next, target->n);
}

/* A small k is looked for from so many points, for so many steps, before the map is analysed. */
enum { SAMPLES = 16, SMALL_STEPS = 1024 };

/* The rounds of witnesses.c hold three arrays each, and shrink by a quarter at least. */
const struct memory_cost logarithm_cost = { 4 * MAP_BYTES, 64 };

/*
 * The Chinese remainder theorem, for moduli that may share factors. The numbers that meet all the
 * congruences so far are k and every `period` after it; this takes in one more. False if no
 * number meets them all.
 */
static bool
refine(struct big *k, struct big *period, uint64_t modulus, uint64_t residue)
{
	const uint64_t stride = big_modulo(period, modulus);
	const uint64_t gap = modular_subtract(residue, big_modulo(k, modulus), modulus);
	const uint64_t common = gcd(modulus, stride), rest = modulus / common;
	const uint64_t inverse = modular_power(stride / common, modular_totient(rest) - 1, rest);

	big_add_product(k, period, modular_multiply(gap / common, inverse, rest));
	big_multiply(period, rest);
	return gap % common == 0;
}

/* Whether the witnesses allow any k. If so, `period` is left as the map's. */
static bool
solve(struct big *k, struct big *period, const struct witnesses *witnesses,
      const struct map *target)
{
	big_set(k, witness_steps(witnesses, witnesses->tail, target));
	big_set(period, 1);
	for (uint64_t i = 0; i < witnesses->cycle_count; i++) {
		const struct witness cycle = witnesses->cycles[i];

		if (!refine(k, period, cycle.length,
		            witness_steps(witnesses, cycle, target) % cycle.length))
			return false;
	}
	return true;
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
static void
set_exponent(struct logarithms *known, const struct big *k)
{
	struct numeral numeral;

	memory_extend(&known->text, 16 * k->count + sizeof "0x0");
	char *end = stpcpy(known->text, "0x0");

	for (size_t i = k->count; i-- > 0;)
		end += snprintf(end, 16 + 1, "%016" PRIx64, k->limbs[i]);
	(void)numeral_parse(&numeral, known->text);
	exponent_set(&known->exponent, numeral);
}

/* Overwrites `power`, which is no smaller than the map. */
static void
find_power(struct map *power, struct logarithms *known, const struct big *k)
{
	map_assign(power, known->map);
	set_exponent(known, k);
	map_power(power, &(struct image){ 0 }, &known->exponent);
}

static bool
is_power(struct logarithms *known, const struct big *k, const struct map *target, struct map *work)
{
	find_power(work, known, k);
	return memcmp(work->next, target->next, (size_t)work->n * MAP_BYTES) == 0;
}

/* The same for a later target, once solve() has found k and the period. */
static bool
is_later_power(struct logarithms *known, const struct big *k, const struct map *target,
               struct map *work)
{
	struct power_check *const check = &known->check;
	const uint64_t n = known->map->n, tail = known->witnesses.tail.length;

	if (n < tuning.small || target->n > n || big_is_less(k, BIG_OF(tail)))
		return is_power(known, k, target, work);
	if (!check->points) {
		big_multiply(&known->period, tail);
		map_new(&check->partners, n);
		find_power(&check->partners, known, &known->period);
		power_check_prepare(check, known->map, work);
	}
	set_exponent(known, k);
	return power_check_passes(check, &known->exponent, target, work);
}

static bool
find_first(struct big *k, struct logarithms *known, const struct map *target, struct map *work)
{
	const struct map *const map = known->map;
	uint64_t small;

	if (guess_small(&small, map, target)) {
		big_set(k, small);
		if (is_power(known, k, target, work))
			return true;
	}
	map_assign(work, map);
	witnesses_find(&known->witnesses, map, &(struct map){ map->n, work->next });
	return solve(k, &known->period, &known->witnesses, target) &&
	       is_power(known, k, target, work);
}

bool
map_logarithm(struct big *k, struct logarithms *known, struct map *target)
{
	struct map work;

	map_pad(target, known->map->n);
	map_new(&work, target->n);
	const bool exists = known->witnesses.points
	                            ? solve(k, &known->period, &known->witnesses, target) &&
	                                      is_later_power(known, k, target, &work)
	                            : find_first(k, known, target, &work);

	map_free(&work);
	return exists;
}

void
logarithms_free(struct logarithms *known)
{
	witnesses_free(&known->witnesses);
	map_free(&known->check.partners);
	memory_free(known->check.points);
	memory_free(known->check.starts);
	big_free(&known->period);
	memory_free(known->text);
}
