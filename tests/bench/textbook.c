/*
 * textbook ladder|frog: the usual contest solutions, with scanf(), doubling and printf(), for
 * each problem of the input.
 */
#include "../common/doubling.h"

static uint64_t
read_number(void)
{
	uint64_t number;

	/* NOLINTNEXTLINE(cert-err34-c): scanf() is what is being measured */
	require(scanf("%" SCNu64, &number) == 1, "the input ends early");
	return number;
}

static void
solve_ladder(uint64_t lines, uint64_t rungs, const char *copies)
{
	uint32_t *const tokens = array_of(lines, sizeof *tokens);
	uint32_t *const next = array_of(lines, sizeof *next);

	for (uint64_t line = 0; line < lines; line++)
		tokens[line] = (uint32_t)line;
	while (rungs-- > 0) {
		const uint64_t rung = read_number();
		const uint32_t token = tokens[rung];

		tokens[rung] = tokens[rung - 1];
		tokens[rung - 1] = token;
	}
	for (uint64_t line = 0; line < lines; line++)
		next[tokens[line]] = (uint32_t)line;
	free(tokens);
	print_power(next, lines, copies, '\n');
}

/* The k + 1 nearest rocks are a window that slides right as the frog's rock does. */
static void
solve_frog(uint64_t n, uint64_t k, const char *jumps)
{
	int64_t *const at = array_of(n, sizeof *at);
	uint32_t *const next = array_of(n, sizeof *next);

	for (uint64_t rock = 0; rock < n; rock++)
		at[rock] = (int64_t)read_number();
	for (uint64_t rock = 0, left = 0; rock < n; rock++) {
		while (left + k + 1 < n && at[left + k + 1] - at[rock] < at[rock] - at[left])
			left++;
		next[rock] =
			(uint32_t)(at[left + k] - at[rock] > at[rock] - at[left] ? left + k : left);
	}
	free(at);
	print_power(next, n, jumps, ' ');
}

int
main(int argc, char **argv)
{
	require(argc == 2 && (same_text(argv[1], "ladder") || same_text(argv[1], "frog")),
	        "usage: textbook ladder|frog");
	/* NOLINTNEXTLINE(cert-err34-c): as above */
	for (uint64_t n; scanf("%" SCNu64, &n) == 1;) {
		const uint64_t second = read_number();
		char repeat[24];

		(void)snprintf(repeat, sizeof repeat, "%" PRIu64, read_number());
		(same_text(argv[1], "ladder") ? solve_ladder : solve_frog)(n, second, repeat);
	}
	return EXIT_SUCCESS;
}
