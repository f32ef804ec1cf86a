/* check_jumps KIND CASES: jumps, tails, cycles and distances of small steps, against walks. */
#include "../common/support.h"
#include "base/cpu.h"
#include "linear/jump.h"
#include "linear/system.h"

enum { WORDS = 8, PIECES = 2, ORBIT_MOST = 1 << 13 };

enum kind { BINARY, MODULO, UNRANGED, DIGITS, CARRY, CURSOR, ANY_MAP, MIXED, KINDS = MIXED };

static const char *const names[] = { "binary", "modulo", "unranged", "digits",
	                             "carry",  "cursor", "any",      "mixed" };

/* Some words of the state, and how they step. */
static struct piece {
	enum kind kind;
	size_t first, count;
	uint64_t modulus, terms[WORDS * WORDS], constants[WORDS];
} pieces[PIECES];

static size_t piece_count;
static uint64_t dice, case_number, lasts[WORDS], orbit[ORBIT_MOST][WORDS], tail, cycle;
static struct report report;

static uint64_t
below(uint64_t bound)
{
	return random_below(&dice, bound);
}

static void
step_matrix(const struct piece *piece, uint64_t *words)
{
	uint64_t next[WORDS];

	for (size_t i = 0; i < piece->count; i++) {
		next[i] = piece->constants[i];
		for (size_t j = 0; j < piece->count; j++) {
			const uint64_t term = piece->terms[i * WORDS + j];

			for (unsigned bit = 0; piece->kind == BINARY && words[j] >> bit > 0; bit++)
				next[i] ^= (words[j] >> bit & 1) * (term >> 8 * bit);
			next[i] += piece->kind == BINARY ? 0 : term % piece->modulus * words[j];
		}
		next[i] %= piece->modulus;
	}
	memcpy(words, next, piece->count * sizeof *words);
}

/* The table of three words is refilled when its cursor, the last word, has come to its end. */
static void
step_cursor(const struct piece *piece, uint64_t *words)
{
	const uint64_t length = piece->constants[WORDS - 1] % 5 + 2;
	struct piece table = *piece;

	require(words[3] < length,
	        "the cursor was given %" PRIu64 ", which the walk never gives it", words[3]);
	table.kind = piece->constants[WORDS - 2] % 2 ? BINARY : MODULO;
	table.count = 3;
	if (++words[3] == length) {
		step_matrix(&table, words);
		words[3] = 0;
	}
}

static void
step_piece(const struct piece *piece, uint64_t *words)
{
	const uint64_t radix = piece->modulus, factor = piece->terms[0] % radix;
	uint64_t sum = 0;

	switch (piece->kind) {
	case DIGITS:
		sum = (words[0] * radix + words[1]) * (piece->terms[0] % 1000) +
		      piece->constants[0];
		words[0] = sum / radix % radix;
		words[1] = sum % radix;
		break;
	case CARRY:
		sum = (factor | 2) * words[1] + words[0];
		words[0] = sum / radix;
		words[1] = sum % radix;
		break;
	case CURSOR:
		step_cursor(piece, words);
		break;
	case ANY_MAP:
		sum = words[0] + piece->terms[0];
		words[0] = random_word(&sum) % radix;
		break;
	default:
		step_matrix(piece, words);
	}
}

static bool
run(const struct system *system, uint64_t *state, uint64_t steps, struct report *unused)
{
	(void)system, (void)unused;
	for (; steps > 0; steps--)
		for (size_t i = 0; i < piece_count; i++)
			step_piece(&pieces[i], state + pieces[i].first);
	return true;
}

static struct quote
show(const struct system *system, const uint64_t *state)
{
	(void)system, (void)state;
	return quote("", 0);
}

static struct system stepper = { 0, lasts, run, show };

static void
add_piece(enum kind kind)
{
	static const uint64_t moduli[] = {
		2, 3, 4, 6, 8, 9, 10, 12, 16, 25, 27, 31, 36, 64, 97, 360
	};
	static const size_t counts[KINDS] = {
		[DIGITS] = 2, [CARRY] = 2, [CURSOR] = 4, [ANY_MAP] = 1
	};
	struct piece *const piece = &pieces[piece_count++];
	const bool binary = kind == BINARY || kind == CURSOR || kind == CARRY;

	*piece = (struct piece){ kind, stepper.size,
		                 counts[kind] ? counts[kind] : 1 + (size_t)below(3),
		                 .modulus = binary ? UINT64_C(4) << below(4)
		                                   : moduli[below(LENGTH(moduli))] };
	for (size_t i = 0; i < LENGTH(piece->terms); i++)
		piece->terms[i] = below(4) ? random_word(&dice) : 0;
	for (size_t i = 0; i < WORDS; i++)
		piece->constants[i] = below(2) * below(piece->modulus);
	for (size_t i = 0; i < piece->count; i++) {
		const bool cursor = kind == CURSOR && i == 3;

		lasts[stepper.size] = kind == UNRANGED || cursor ? UINT32_MAX : piece->modulus - 1;
		orbit[0][stepper.size++] = cursor ? below(2) : below(piece->modulus);
	}
}

/* The first step at which the walk is in this state, or -1. */
static int64_t
place_of(const uint64_t *state, uint64_t length)
{
	for (uint64_t i = 0; i < length; i++)
		if (orbit[i][0] == state[0] && words_equal(orbit[i], state, stepper.size))
			return (int64_t)i;
	return -1;
}

/* False if the orbit is too long to keep. Its last state is on the cycle otherwise. */
static bool
walk(void)
{
	for (size_t i = 1; i < ORBIT_MOST; i++) {
		words_copy(orbit[i], orbit[i - 1], WORDS);
		(void)run(&stepper, orbit[i], 1, NULL);
	}
	for (cycle = 1; !words_equal(orbit[ORBIT_MOST - 1 - cycle], orbit[ORBIT_MOST - 1], WORDS);)
		if (++cycle == ORBIT_MOST)
			return false;
	for (tail = 0; !words_equal(orbit[tail], orbit[tail + cycle], WORDS);)
		tail++;
	return true;
}

#define expect(condition, what) \
	require(condition, "case %" PRIu64 ": %s; %s", case_number, what, report.error.text)

static void
check_jump(struct jumper *jumper, const char *text)
{
	struct numeral steps;
	struct big count = { 0 };
	uint64_t state[WORDS];

	expect(numeral_parse(&steps, text) && jump_count(jumper, &steps, &count), text);
	const bool jumped = jump_to(jumper, &count, steps.negative, state);
	const uint64_t place =
		numeral_is_natural(&steps) && steps.size < tail
			? steps.size
			: tail + (numeral_modulo(&steps, cycle) + cycle - tail % cycle) % cycle;

	big_free(&count);
	expect(jumped == (!steps.negative || tail == 0), text);
	expect(jumped ? words_equal(state, orbit[place], stepper.size)
	              : !!strstr(report.error.text, "not on its cycle"),
	       text);
	report = (struct report){ 0 };
}

static void
check_distance(struct jumper *jumper, const uint64_t *target)
{
	const int64_t place = place_of(target, tail + cycle);
	struct big steps = { 0 };
	bool met;

	expect(jump_distance(jumper, target, &steps, &met), "a distance is refused");
	expect(met ? big_is(&steps, (uint64_t)place) : place < 0, "a distance is wrong");
	big_free(&steps);
}

/* Every place of a short orbit is tried, and a sample of a long one's. */
static void
check_answers(struct jumper *jumper)
{
	struct big length = { 0 };
	uint64_t steps, target[WORDS];
	char text[32];
	bool exact;

	expect(jump_tail(jumper, &steps) && steps == tail, "the tail is wrong");
	expect(jump_cycle(jumper, &length, &exact) && exact && big_is(&length, cycle),
	       "the cycle is wrong");
	big_free(&length);
	for (uint64_t k = 0; k < tail + cycle + 2; k += 1 + (k > 32) * below(cycle / 8 + 1)) {
		(void)snprintf(text, sizeof text, "-%" PRIu64, k);
		check_jump(jumper, text);
		check_jump(jumper, text + 1);
		(void)snprintf(text, sizeof text, "2^70+%" PRIu64, k);
		check_jump(jumper, text);
		words_copy(target, orbit[k % ORBIT_MOST], WORDS);
		check_distance(jumper, target);
		const size_t word = (size_t)below(stepper.size);

		target[word] = below(2) ? orbit[below(ORBIT_MOST)][word] : below(lasts[word] + 1);
		check_distance(jumper, target);
	}
	check_jump(jumper, "7^1e18-5");
	check_jump(jumper, "-3*2^1e30");
}

int
main(int argc, char **argv)
{
	enum kind kind = 0;
	uint64_t checked = 0;

	require(argc == 3, "usage: check_jumps KIND CASES");
	while (!same_text(argv[1], names[kind]))
		require(++kind < LENGTH(names), "no kind is called %s", argv[1]);
	for (; checked < number_of(argv[2]); case_number++) {
		dice = case_number;
		piece_count = stepper.size = 0;
		words_clear(orbit[0], WORDS);
		effort = (struct effort){
			.settling = 16 * below(4) + 8, .watched = 8, .checks = 256, .compared = 256
		};
		for (size_t i = 0; i < (kind == MIXED ? PIECES : 1); i++)
			add_piece(kind == MIXED ? (enum kind)below(KINDS) : kind);
		for (size_t i = 0; i < piece_count; i++)
			effort.walked += pieces[i].kind == ANY_MAP ? 400 : 0;
		cpu_allow_vectors(case_number % 2);
		if (!walk())
			continue;
		struct jumper *const jumper = jump_learn(&stepper, orbit[0], &report);

		expect(jumper, "the step is refused");
		check_answers(jumper);
		jump_free(jumper);
		checked++;
	}
	return EXIT_SUCCESS;
}
