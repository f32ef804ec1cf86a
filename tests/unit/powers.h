/* One comparison of map_power() with the power that is expected. */
#ifndef TESTS_POWERS_H
#define TESTS_POWERS_H

#include "../common/support.h"
#include "map/power.h"
#include "record/labels.h"

/* `expected` is NULL if the power must be refused. */
static inline bool
power_is(const uint32_t *expected, const uint32_t *next, uint64_t n, const char *text)
{
	static struct report report;
	static struct exponent exponent;
	struct numeral numeral;
	struct image image = { 0 };
	struct map map;

	report.failed = false;
	require(numeral_parse(&numeral, text), "cannot start");
	map_new(&map, n);
	memcpy(map.next, next, n * sizeof *next);
	exponent_set(&exponent, numeral);
	const bool raised =
		!numeral.negative ||
		record_check_permutation(&(struct record){ 0 }, &map, &image, "it", &report);

	if (raised)
		map_power(&map, &image, &exponent);
	const bool right =
		expected ? raised && map.n == n && memcmp(map.next, expected, n * sizeof *next) == 0
			 : !raised && report.failed;

	map_free(&map);
	return right;
}

#endif
