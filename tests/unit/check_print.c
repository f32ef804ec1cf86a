/* print_number() and print_numbers() against snprintf(). */
#include "io/print.h"
#include "twins.h"

/* A power of ten or one of its two lower neighbours, where the count of digits changes. */
static uint64_t
near_power_of_ten(uint64_t *seed, unsigned most_zeros)
{
	uint64_t power = 10;

	for (uint64_t zeros = random_below(seed, most_zeros); zeros > 0; zeros--)
		power *= 10;
	return power - random_below(seed, 3);
}

static void
check_one(uint64_t number)
{
	char expected[PRINT_NUMBER_ROOM];
	uint8_t text[PRINT_NUMBER_ROOM];
	const int size = snprintf(expected, sizeof expected, "%" PRIu64, number);

	require(print_number(text, number) - text == size &&
	                memcmp(text, expected, (size_t)size) == 0,
	        "printing %s", expected);
}

/* Numbers of nine digits leave the fast path, so most runs have one of them at most. */
static void
fill(uint32_t *numbers, size_t count, uint64_t *seed)
{
	static const uint32_t large[] = { 99999999, 100000000, 999999999, INT32_MAX, UINT32_MAX };
	const unsigned bits = random_below(seed, 4) ? 26 : 32;

	for (size_t i = 0; i < count; i++)
		numbers[i] = (uint32_t)(random_below(seed, 4) ? random_bits(seed, bits)
		                                              : near_power_of_ten(seed, 7));
	if (count > 0 && random_below(seed, 2)) {
		const uint64_t at = random_below(seed, count);

		numbers[at] = large[random_below(seed, LENGTH(large))];
	}
}

static void
check(size_t count, size_t offset, uint64_t seed)
{
	const size_t room = PRINT_ROOM(count);
	const unsigned base = (unsigned)random_below(&seed, 2);
	const uint8_t separator = random_below(&seed, 2) ? ' ' : '\n';
	uint32_t *const numbers = array_of(offset + count, sizeof *numbers);
	uint8_t *const text = array_of(offset + room, 1);
	char *const expected = array_of(room, 1);
	size_t size = 0;

	fill(numbers + offset, count, &seed);
	for (size_t i = 0; i < count; i++)
		size += (size_t)snprintf(expected + size, room - size, "%" PRIu64 "%c",
		                         (uint64_t)numbers[offset + i] + base, separator);
	require(print_numbers(text + offset, numbers + offset, count, base, separator) ==
	                        text + offset + size &&
	                memcmp(text + offset, expected, size) == 0,
	        "printing %zu numbers at offset %zu in base %u", count, offset, base);
	check_one(random_bits(&seed, 64));
	check_one(near_power_of_ten(&seed, 19));
	free(numbers);
	free(text);
	free(expected);
}

int
main(void)
{
	check_one(0);
	check_one(UINT64_MAX);
	return check_twins(check, 530, 8);
}
