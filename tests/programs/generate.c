/* Seeded inputs, for the tests and the benchmark. */

#include "../common/shapes.h"

#define GENERATE_USAGE \
	"usage: generate shuffled|ordered SHAPE N SEED\n" \
	"       generate ladder random|sweep N M D SEED\n" \
	"       generate frog ties|even|wide|clusters|growing N K M SEED\n" \
	"       generate table urls|ids SHAPE N SEED\n" \
	"       generate queries steps|pairs N COUNT SEED"

/* printf() would take most of the benchmark's time. */
static void
put_number(uint64_t number, char after)
{
	char digits[20];
	size_t count = 0;

	do
		digits[count++] = (char)('0' + number % 10);
	while ((number /= 10) > 0);
	while (count > 0)
		putchar_unlocked(digits[--count]);
	putchar_unlocked(after);
}

static void
generate_map(const char *shape, bool shuffled, uint64_t n, uint64_t seed)
{
	uint32_t *const next = shape_new(shape_named(shape), n, shuffled, seed);

	printf("#succ n=%" PRIu64 " base=1\n", n);
	for (uint64_t x = 0; x < n; x++)
		put_number((uint64_t)next[x] + 1, '\n');
	free(next);
}

static void
put_name(bool urls, uint64_t point, char after)
{
	uint64_t seed = point;
	const uint64_t noise = random_word(&seed);

	if (urls)
		fputs(noise % 2 ? "/library/catalogue/" : "/news/archive/", stdout);
	if (urls)
		put_number(noise >> 40, '/');
	put_number(point * 9 + noise % 9 + 1, after);
}

/* Row x is of point x, so the table's map is the same as generate_map()'s. */
static void
generate_table(bool urls, const char *shape, uint64_t n, uint64_t seed)
{
	uint32_t *const next = shape_new(shape_named(shape), n, true, seed);

	for (uint64_t x = 0; x < n; x++) {
		put_name(urls, x, '\t');
		if (next[x] == x)
			putchar_unlocked('\n');
		else
			put_name(urls, next[x], '\n');
	}
	free(next);
}

static void
generate_rungs(const char *kind, uint64_t lines, uint64_t rungs, uint64_t seed)
{
	const bool sweep = same_text(kind, "sweep");

	require(sweep || same_text(kind, "random"), GENERATE_USAGE);
	require(lines > 1 || rungs == 0, "a rung needs two lines");
	for (uint64_t i = 0; i < rungs; i++)
		put_number(1 + (sweep ? i % (lines - 1) : random_below(&seed, lines - 1)),
		           i + 1 < rungs ? ' ' : '\n');
}

/* No kind passes 10^18 with up to 10^9 rocks. */
static uint64_t
gap_before(const char *kind, uint64_t rock, uint64_t rocks, uint64_t *seed)
{
	const uint64_t widest = UINT64_C(1000000000000000000) / rocks;

	if (same_text(kind, "ties"))
		return 1 + random_below(seed, 3);
	if (same_text(kind, "even"))
		return 1;
	if (same_text(kind, "wide"))
		return 1 + random_below(seed, widest);
	if (same_text(kind, "clusters")) /* the frog's window stands still, then slides far */
		return 1 + random_below(seed, random_below(seed, 50) ? 2 : widest);
	require(same_text(kind, "growing"), GENERATE_USAGE);
	return rock + 1;
}

static void
generate_rocks(const char *kind, uint64_t rocks, uint64_t seed)
{
	uint64_t position = 0;

	for (uint64_t rock = 0; rock < rocks; rock++) {
		position += gap_before(kind, rock, rocks, &seed);
		put_number(position, rock + 1 < rocks ? ' ' : '\n');
	}
}

static void
generate_queries(const char *kind, uint64_t n, uint64_t count, uint64_t seed)
{
	const bool pairs = same_text(kind, "pairs");

	require(pairs || same_text(kind, "steps"), GENERATE_USAGE);
	while (count-- > 0) {
		put_number(1 + random_below(&seed, n), ' ');
		put_number(pairs ? 1 + random_below(&seed, n) : random_bits(&seed, 64), '\n');
	}
}

int
main(int argc, char **argv)
{
	require(argc >= 5, GENERATE_USAGE);
	const char *const what = argv[1], *const kind = argv[2];
	const uint64_t n = number_of(argv[same_text(what, "table") ? 4 : 3]),
		       seed = number_of(argv[argc - 1]);

	if (argc == 5 && (same_text(what, "shuffled") || same_text(what, "ordered"))) {
		generate_map(kind, same_text(what, "shuffled"), n, seed);
	} else if (argc == 6 && same_text(what, "table")) {
		generate_table(same_text(kind, "urls"), argv[3], n, seed);
	} else if (argc == 6 && same_text(what, "queries")) {
		generate_queries(kind, n, number_of(argv[4]), seed);
	} else {
		require(argc == 7 && (same_text(what, "ladder") || same_text(what, "frog")),
		        GENERATE_USAGE);
		printf("%s %s %s\n", argv[3], argv[4], argv[5]);
		if (same_text(what, "ladder"))
			generate_rungs(kind, n, number_of(argv[4]), seed);
		else
			generate_rocks(kind, n, seed);
	}
	return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
