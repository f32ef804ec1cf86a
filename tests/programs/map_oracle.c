/*
 * Answers about the text record in base 1 on standard input, with no code from src/.
 *
 *   map_oracle summary|points|cycles  what permstat prints, plain and with -p and -c
 *   map_oracle orbit POINT            what permwalk prints
 *   map_oracle steps|pairs QUERIES    what it prints with -q and -d
 *   map_oracle inversions             the pairs of points whose successors are in the other order
 */
#include "../common/facts.h"

#define USAGE "usage: map_oracle summary|points|cycles|inversions|orbit POINT|steps|pairs QUERIES"

enum { DIGITS_MOST = 10000 };

static bool
read_number(FILE *file, const char *format, uint64_t *number)
{
	char word[32];

	if (fscanf(file, format, word) != 1)
		return false;
	*number = number_of(word);
	return true;
}

/* Multiplies by p once for each power of the prime p that divides some cycle's length. */
static void
print_period(const struct facts *facts)
{
	uint8_t digits[DIGITS_MOST] = { 1 };
	size_t count = 1;
	bool *const taken = array_of(facts->n + 1, sizeof *taken);

	for (uint64_t length = 2; length <= facts->n; length++) {
		for (uint64_t p = 2, rest = length; facts->of_length[length] && rest > 1; p++) {
			for (uint64_t power = p; rest % p == 0; rest /= p, power *= p) {
				for (uint64_t i = 0, carry = 0;
				     !taken[power] && (i < count || carry); i++) {
					require(i < DIGITS_MOST, "the period is too long");
					count += i == count;
					carry += digits[i] * p;
					digits[i] = (uint8_t)(carry % 10);
					carry /= 10;
				}
				taken[power] = true;
			}
		}
	}
	while (count > 0)
		putchar('0' + digits[--count]);
	free(taken);
}

/* Counts the swaps that sort the permutation. */
static int
sign_of(const struct facts *facts)
{
	uint32_t *const row = array_of(facts->n, sizeof *row);
	int sign = 1;

	memcpy(row, facts->next, (size_t)facts->n * sizeof *row);
	for (uint64_t x = 0; x < facts->n; x++) {
		for (uint32_t y; (y = row[x]) != x; sign = -sign) {
			row[x] = row[y];
			row[y] = y;
		}
	}
	free(row);
	return sign;
}

static void
print_summary(const struct facts *facts)
{
	const bool permutation = facts->image == facts->n;

	printf("points %" PRIu64 "\npermutation %s\n", facts->n, permutation ? "yes" : "no");
	printf("image %" PRIu64 "\nfixed %" PRIu64 "\n", facts->image, facts->of_length[1]);
	printf("cycles %" PRIu64 "\ncyclic %" PRIu64 "\n", facts->cycles, facts->cyclic);
	printf("longest-cycle %" PRIu64 "\n", facts->longest_cycle);
	printf("longest-tail %" PRIu64 "\nperiod ", facts->longest_tail);
	print_period(facts);
	printf("\nsign %s\ncycle-type", !permutation ? "none" : sign_of(facts) > 0 ? "1" : "-1");
	for (uint64_t length = 1; length <= facts->n; length++)
		if (facts->of_length[length])
			printf(" %" PRIu64 "^%" PRIu64, length, facts->of_length[length]);
	putchar('\n');
}

static void
print_table(const struct facts *facts, bool points)
{
	puts(points ? "point\tsuccessor\ttail\tcycle\troot" : "root\tcycle\tbasin\ttail");
	for (uint64_t x = 0; x < facts->n; x++) {
		const struct fact fact = facts->of[x];

		if (points)
			printf("%" PRIu64 "\t%" PRIu32 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\n",
			       x + 1, facts->next[x] + 1, fact.tail, fact.cycle, fact.root + 1);
		else if (fact.root == x)
			printf("%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\n", x + 1,
			       fact.cycle, fact.basin, fact.longest_tail);
	}
}

static void
print_orbit(const struct facts *facts, uint64_t x)
{
	require(x < facts->n, "no such point");
	for (uint64_t left = facts->of[x].tail + facts->of[x].cycle; left-- > 0; x = facts->next[x])
		printf("%" PRIu64 "\n", x + 1);
}

static void
print_answers(const struct facts *facts, const char *path, bool pairs)
{
	FILE *const file = fopen(path, "r");

	require(file, "cannot open %s", path);
	for (uint64_t x, second;
	     read_number(file, "%31s", &x) && read_number(file, "%31s", &second);)
		printf("%" PRId64 "\n", pairs ? steps_between(facts, x - 1, second - 1)
		                              : (int64_t)destination(facts, x - 1, second) + 1);
	(void)fclose(file);
}

static void
print_inversions(const struct facts *facts)
{
	uint64_t count = 0;

	for (uint64_t x = 0; x < facts->n; x++)
		for (uint64_t y = 0; y < x; y++)
			count += facts->next[y] > facts->next[x];
	printf("%" PRIu64 "\n", count);
}

static void
answer(const struct facts *facts, const char *what, const char *argument)
{
	if (same_text(what, "summary")) {
		print_summary(facts);
	} else if (same_text(what, "points") || same_text(what, "cycles")) {
		print_table(facts, same_text(what, "points"));
	} else if (same_text(what, "inversions")) {
		print_inversions(facts);
	} else if (same_text(what, "orbit")) {
		print_orbit(facts, number_of(argument) - 1);
	} else {
		require(same_text(what, "steps") || same_text(what, "pairs"), USAGE);
		print_answers(facts, argument, same_text(what, "pairs"));
	}
}

int
main(int argc, char **argv)
{
	uint64_t n, label;

	require(argc >= 2, USAGE);
	require(read_number(stdin, "#succ n=%31s base=1", &n), "no text record");
	uint32_t *const next = array_of(n, sizeof *next);

	for (uint64_t x = 0; x < n; x++) {
		require(read_number(stdin, "%31s", &label) && label - 1 < n, "a bad successor");
		next[x] = (uint32_t)(label - 1);
	}
	struct facts facts = facts_of(next, n);

	answer(&facts, argv[1], argv[argc - 1]);
	facts_free(&facts);
	free(next);
	return EXIT_SUCCESS;
}
