#include "map/exponent.h"

#include "base/machine.h"
#include "map/map.h"

void
exponent_set(struct exponent *exponent, struct numeral numeral)
{
	exponent->numeral = numeral;
	exponent->cleared = 0;
}

/* A zeroed slot says that the residue modulo 1 is 0, which is true. */
void
exponent_prepare(struct exponent *exponent, uint64_t n)
{
	while (exponent->cleared < min64(n, RESIDUE_SLOTS))
		exponent->known[exponent->cleared++] = 0;
}

/* For a huge exponent, whole laps are added to the residue until the steps outnumber any tail. */
uint64_t
exponent_steps(struct exponent *exponent, uint64_t spent, uint64_t length)
{
	if (numeral_is_natural(&exponent->numeral))
		return exponent->numeral.size - spent;
	return exponent_residue(exponent, spent, length) + (MAP_MOST / length + 1) * length;
}
