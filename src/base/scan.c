/*
 * Two passes, so that neither branches on the data: the first turns masks of byte classes into the
 * edges of numbers, the second converts each number from loads that end at its last digit.
 */
#include "base/scan.h"

#include "base/cpu.h"
#include "base/scan_kernel.h"

/* The top bit of each byte that is at least `least`, for bytes below 0x80. */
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

/* Packs into 8 bits the top bits of the bytes of `tops` where `word` has ASCII. */
static inline uint64_t
pack(uint64_t tops, uint64_t word)
{
	return (tops & ~word & EACH_BYTE(0x80)) * UINT64_C(0x0002040810204081) >> 56;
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
scan_edges(struct survey *survey, const uint8_t *text, size_t wanted, uint16_t *edges)
{
	size_t at = 0, count = 0;

	for (; at < survey->size && count < wanted; at += 64)
		for (uint64_t mask = survey_block(survey, text, at, classify(text + at)); mask;
		     mask &= mask - 1)
			edges[count++] = (uint16_t)(at + lowest_one(mask));
	survey->edge_count = count;
	survey->size = min_size(at, survey->size);
}

/* The value of the 1 to 8 digits before `end`: pairs, then fours, then all eight, by multiply-add. */
static inline uint64_t
value_before(const uint8_t *end, size_t length)
{
	uint64_t word = load_le(end - 8, 8) & EACH_BYTE(0x0f) << 8 * (8 - length);

	word = word * (10 << 8 | 1) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
	word = word * (100 << 16 | 1) >> 16 & UINT64_C(0x0000ffff0000ffff);
	return word * (UINT64_C(10000) << 32 | 1) >> 32;
}

static size_t
scan_values(struct scan *scan, const uint8_t *text, size_t count)
{
	const uint64_t e8 = 100000000;

	for (size_t i = 0; i < count; i++) {
		const uint8_t *const end = text + scan->edges[2 * i + 1];
		const size_t length = (size_t)scan->edges[2 * i + 1] - scan->edges[2 * i];

		if (length <= 8)
			scan->values[i] = value_before(end, length);
		else if (length <= 16)
			scan->values[i] = value_before(end - 8, length - 8) * e8 + value_before(end, 8);
		else if (length <= SCAN_DIGITS)
			scan->values[i] = value_before(end - 16, length - 16) * e8 * e8 +
			                  value_before(end - 8, 8) * e8 + value_before(end, 8);
		else
			return i;
	}
	return count;
}

void
scan_numbers(struct scan *scan, const uint8_t *text, size_t size, size_t most, bool commas)
{
	struct survey survey = { .size = min_size(size, SCAN_BYTES),
		                 .commas = commas ? UINT64_MAX : 0 };

	CPU_CHOOSE(scan_edges_x86, scan_edges)(&survey, text, 2 * most, scan->edges);
	scan->count = CPU_CHOOSE(scan_values_x86, scan_values)(scan, text,
	                                                       min_size(survey.edge_count / 2, most));
	scan->line_ends = 0;
	if (scan->count == 0)
		return;
	scan->line_ends = survey.line_ends;
	for (size_t at = scan->edges[2 * scan->count - 1]; at < survey.size; at++)
		scan->line_ends -= text[at] == '\n';
}
