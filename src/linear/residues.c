#include "linear/residues.h"

#include "base/modular.h"

void
modulus_set(struct modulus *modulus, const struct big *value)
{
	big_copy(&modulus->sum, value);
	big_copy(&modulus->value, value);
	big_subtract(&modulus->sum, BIG_OF(1));
	modulus->limbs = modulus->sum.count;
}

void
modulus_free(struct modulus *modulus)
{
	big_free(&modulus->value);
	big_free(&modulus->sum);
	big_free(&modulus->quotient);
}

void
residue_set(const struct modulus *modulus, uint64_t *residue, struct big *number)
{
	big_divide(number, &modulus->value, NULL);
	big_store(number, residue, modulus->limbs);
}

void
residue_negate(struct modulus *modulus, uint64_t *result, const uint64_t *residue)
{
	const struct big number = big_view(residue, modulus->limbs);

	big_copy(&modulus->sum, number.count > 0 ? &modulus->value : &number);
	big_subtract(&modulus->sum, &number);
	big_store(&modulus->sum, result, modulus->limbs);
}

void
residue_quotient(struct modulus *modulus, uint64_t *result, const uint64_t *a, const uint64_t *b)
{
	const struct big dividend = big_view(a, modulus->limbs),
			 divisor = big_view(b, modulus->limbs);

	big_copy(&modulus->sum, dividend.count > 0 ? &dividend : &modulus->value);
	big_divide(&modulus->sum, &divisor, &modulus->quotient);
	residue_set(modulus, result, &modulus->quotient);
}

/* A modulus of 2^64 is 0 here. */
static void
add_words(uint64_t modulus, uint64_t *sums, const uint64_t *row, size_t count, uint64_t factor)
{
	const bool is_power_of_two = (modulus & (modulus - 1)) == 0;

	for (size_t i = 0; i < count; i++)
		sums[i] = is_power_of_two
		                  ? (sums[i] + row[i] * factor) & (modulus - 1)
		                  : modular_add(sums[i], modular_multiply(row[i], factor, modulus),
		                                modulus);
}

void
residues_add_row(struct modulus *modulus, uint64_t *sums, const uint64_t *row, size_t count,
                 const uint64_t *factor)
{
	const size_t limbs = modulus->limbs;
	const struct big times = big_view(factor, limbs);

	if (times.count == 0)
		return;
	if (limbs == 1) {
		add_words(modulus->value.limbs[0], sums, row, count, *factor);
		return;
	}
	for (; count > 0; count--, sums += limbs, row += limbs) {
		const struct big sum = big_view(sums, limbs), item = big_view(row, limbs);

		big_copy(&modulus->sum, &sum);
		big_add_times(&modulus->sum, &item, &times);
		residue_set(modulus, sums, &modulus->sum);
	}
}
