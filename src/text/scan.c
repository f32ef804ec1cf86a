/*
 * Two passes, so that neither branches on the data. The first classifies 64 bytes at a time into
 * bit masks, and lists the places where a digit is followed by something else: the ends of numbers.
 *
 * The second converts each number without looking for its start. A number's span runs from the end
 * of the one before to its own end: in "12, 345" the second span is ", 345". The bytes of the gap
 * are taken for zeros, so that span reads as 00345.
 */
#include "text/scan.h"

#include "base/cpu.h"
#include "text/scan_kernel.h"

/*
 * These two test the eight bytes of a word at once. Each byte must be below 0x80, and its top bit
 * in the result is its answer; the other bits mean nothing.
 */
static inline uint64_t
at_least(uint64_t low_bits, uint8_t least)
{
	return low_bits + EACH_BYTE(0x80U - least);
}

static inline uint64_t
equal_to(uint64_t low_bits, uint8_t byte)
{
	return ~at_least(low_bits ^ EACH_BYTE(byte), 1);
}

/* Gathers such answers into 8 bits. A byte of `word` that is not ASCII gets the answer no. */
static inline uint64_t
pack(uint64_t tops, uint64_t word)
{
	return low_bits_of_bytes((tops & ~word) >> 7);
}

/* Most blocks hold only digits, spaces and LFs, so the rest are looked for only if any are left. */
static struct classes
classify(const uint8_t *block)
{
	struct classes is = { 0 };

	for (unsigned i = 0; i < 64; i += 8) {
		const uint64_t word = load_le(block + i, 8), low = word & EACH_BYTE(0x7f);

		is.digit |= pack(at_least(low, '0') & ~at_least(low, '9' + 1), word) << i;
		is.blank |= pack(equal_to(low, ' '), word) << i;
		is.lf |= pack(equal_to(low, '\n'), word) << i;
	}
	if ((is.digit | is.blank | is.lf) == UINT64_MAX)
		return is;
	for (unsigned i = 0; i < 64; i += 8) {
		const uint64_t word = load_le(block + i, 8), low = word & EACH_BYTE(0x7f);

		is.blank |= pack(equal_to(low, '\t'), word) << i;
		is.cr |= pack(equal_to(low, '\r'), word) << i;
		is.comma |= pack(equal_to(low, ','), word) << i;
	}
	return is;
}

static void
scan_ends(struct first_pass *survey, const uint8_t *text, size_t wanted, uint16_t *ends)
{
	survey_ends(survey, text, wanted, ends, classify);
}

/*
 * The value of the 1 to 8 bytes before `end`. Of clean bytes only digits have bit 4 set, so that
 * bit makes a mask that keeps their low halves and clears the gap. Then each multiplication joins
 * neighbours: 1 2 3 4 5 6 7 8 becomes 12 34 56 78, then 1234 5678, then 12345678.
 */
static inline uint64_t
value_before(const uint8_t *end, size_t span)
{
	uint64_t word = load_le(end - 8, 8);

	word &= (word >> 4 & EACH_BYTE(1) << 8 * (8 - span)) * 15;
	word = word * (10 << 8 | 1) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
	word = word * (100 << 16 | 1) >> 16 & UINT64_C(0x0000ffff0000ffff);
	return word * (UINT64_C(10000) << 32 | 1) >> 32;
}

static size_t
scan_values(struct scan *scan, const uint8_t *text, size_t count)
{
	const uint64_t e8 = 100000000;

	for (size_t i = 0; i < count; i++) {
		const uint8_t *const end = text + scan->ends[i + 1];
		const size_t span = (size_t)scan->ends[i + 1] - scan->ends[i];
		uint64_t value = value_before(end, min_size(span, 8));

		if (span > 8)
			value += value_before(end - 8, min_size(span - 8, 8)) * e8;
		if (span > 16) {
			const uint64_t high = value_before(end - 16, min_size(span - 16, 8));

			if (span > SCAN_SPAN || high > 999 ||
			    (span > 24 && value_before(end - 24, span - 24)))
				return i;
			value += high * e8 * e8;
		}
		scan->values[i] = value;
	}
	return count;
}

void
scan_numbers(struct scan *scan, const uint8_t *text, size_t size, size_t most, bool commas)
{
	struct first_pass survey = { .size = min_size(size, SCAN_BYTES),
		                     .commas = commas ? UINT64_MAX : 0 };

	scan->ends[0] = 0;
	CPU_CHOOSE(scan_ends_vector, scan_ends)(&survey, text, most, scan->ends + 1);
	scan->count = CPU_CHOOSE_ON_X86(scan_values_vector,
	                                scan_values)(scan, text, min_size(survey.count, most));
	scan->line_ends = survey.line_ends;
	for (size_t at = scan->ends[scan->count]; scan->line_ends > 0 && at < survey.size; at++)
		scan->line_ends -= text[at] == '\n';
}
