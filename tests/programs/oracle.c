/*
 * Answers from the definitions, by brute force and with no code from src/. Reads standard input.
 *
 *   oracle ladder     what amidakuji prints
 *   oracle frog       what frogleap prints
 *   oracle power EXP  what `permpow EXP | permfmt` prints for a text record in base 1
 */
#include "../common/doubling.h"

struct word {
	char text[32];
};

static struct word
read_word(void)
{
	struct word word;

	require(scanf("%31s", word.text) == 1, "the input ends early");
	return word;
}

static uint64_t
read_number(void)
{
	const struct word word = read_word();

	return number_of(word.text);
}

static uint64_t *
read_numbers(uint64_t count)
{
	uint64_t *const numbers = array_of(count, sizeof *numbers);

	for (uint64_t i = 0; i < count; i++)
		numbers[i] = read_number();
	return numbers;
}

static void
solve_ladder(void)
{
	const uint64_t lines = read_number(), count = read_number();
	const struct word copies = read_word();
	uint64_t *const rungs = read_numbers(count);
	uint32_t *const next = array_of(lines, sizeof *next);

	for (uint64_t start = 1; start <= lines; start++) {
		uint64_t line = start;

		for (uint64_t i = 0; i < count; i++) {
			if (line == rungs[i])
				line++;
			else if (line == rungs[i] + 1)
				line--;
		}
		next[start - 1] = (uint32_t)(line - 1);
	}
	free(rungs);
	print_power(next, lines, copies.text, '\n');
}

static int
compare_numbers(const void *a, const void *b)
{
	const uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;

	return (x > y) - (x < y);
}

static uint64_t
distance(uint64_t a, uint64_t b)
{
	return a < b ? b - a : a - b;
}

/* A rock more than k places away has k + 1 nearer ones, so it need not be sorted. */
static uint64_t
jump_from(uint64_t rock, const uint64_t *positions, uint64_t n, uint64_t k)
{
	const uint64_t first = rock > k ? rock - k : 0, end = rock + k < n ? rock + k + 1 : n;
	uint64_t *const distances = array_of(end - first, sizeof *distances);
	uint64_t target = first;

	for (uint64_t other = first; other < end; other++)
		distances[other - first] = distance(positions[rock], positions[other]);
	qsort(distances, (size_t)(end - first), sizeof *distances, compare_numbers);
	while (distance(positions[rock], positions[target]) != distances[k])
		target++;
	free(distances);
	return target;
}

static void
solve_frog(void)
{
	const uint64_t n = read_number(), k = read_number();
	const struct word jumps = read_word();
	uint64_t *const positions = read_numbers(n);
	uint32_t *const next = array_of(n, sizeof *next);

	for (uint64_t rock = 0; rock < n; rock++)
		next[rock] = (uint32_t)jump_from(rock, positions, n, k);
	free(positions);
	print_power(next, n, jumps.text, ' ');
}

static void
solve_power(const char *exponent)
{
	struct word size;

	require(scanf("#succ n=%31s base=1", size.text) == 1, "no text record");
	const uint64_t n = number_of(size.text);
	uint32_t *const next = array_of(n, sizeof *next);

	for (uint64_t x = 0; x < n; x++)
		next[x] = (uint32_t)(read_number() - 1);
	print_power(next, n, exponent, '\n');
}

int
main(int argc, char **argv)
{
	if (argc == 2 && same_text(argv[1], "ladder")) {
		solve_ladder();
	} else if (argc == 2 && same_text(argv[1], "frog")) {
		solve_frog();
	} else {
		require(argc == 3 && same_text(argv[1], "power"),
		        "usage: oracle ladder|frog|power EXP");
		solve_power(argv[2]);
	}
	return EXIT_SUCCESS;
}
