#include "map/exponent.h"

#include "map/map.h"

struct exponent
exponent_of(uint64_t value)
{
	return (struct exponent){ .size = value };
}

bool
exponent_parse(struct exponent *exponent, const char *text)
{
	const bool minus = text[0] == '-';

	*exponent = exponent_of(0);
	if (!numeral_parse(&exponent->numeral, text + minus))
		return false;
	exponent->huge = !numeral_value(&exponent->numeral, &exponent->size);
	exponent->negative = minus && (exponent->huge || exponent->size > 0);
	return true;
}

bool
exponent_at_most(const struct exponent *exponent, uint64_t most)
{
	return !exponent->negative && !exponent->huge && exponent->size <= most;
}

void
exponent_spend(struct exponent *exponent, uint64_t steps)
{
	if (exponent->huge)
		exponent->spent += steps;
	else
		exponent->size -= steps;
}

uint64_t
exponent_modulo(const struct exponent *exponent, uint64_t modulus)
{
	const uint64_t size = exponent->huge ? numeral_modulo(&exponent->numeral, modulus) +
	                                               modulus - exponent->spent % modulus
	                                     : exponent->size;
	const uint64_t rest = size % modulus;

	return exponent->negative && rest > 0 ? modulus - rest : rest;
}

/* Whole laps are added until the steps outnumber any tail. */
uint64_t
exponent_steps(const struct exponent *exponent, struct residue *known, uint64_t length)
{
	if (exponent_at_most(exponent, UINT64_MAX))
		return exponent->size;
	return exponent_residue(exponent, known, length) + (MAP_MOST / length + 1) * length;
}
