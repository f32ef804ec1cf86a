/* scan.c's two passes with AVX2. */
#include "base/cpu.h"
#include "base/scan_kernel.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

X86_VECTOR static inline __m256i
load(const void *bytes)
{
	return _mm256_loadu_si256(bytes);
}

X86_VECTOR static inline uint64_t
mask_of(__m256i low, __m256i high)
{
	return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

X86_VECTOR static inline uint64_t
equal_to(__m256i low, __m256i high, char byte)
{
	const __m256i bytes = _mm256_set1_epi8(byte);

	return mask_of(_mm256_cmpeq_epi8(low, bytes), _mm256_cmpeq_epi8(high, bytes));
}

/* Moves '9' to the greatest signed byte, so that one comparison tests both bounds. */
X86_VECTOR static inline __m256i
is_digit(__m256i bytes)
{
	return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(127 - '9')),
	                         _mm256_set1_epi8(127 - 10));
}

X86_VECTOR static inline struct classes
classify(const uint8_t *block)
{
	const __m256i low = load(block), high = load(block + 32);
	struct classes is = { .digit = mask_of(is_digit(low), is_digit(high)),
		              .blank = equal_to(low, high, ' '),
		              .lf = equal_to(low, high, '\n') };

	if ((is.digit | is.blank | is.lf) != UINT64_MAX) {
		is.blank |= equal_to(low, high, '\t');
		is.cr = equal_to(low, high, '\r');
		is.comma = equal_to(low, high, ',');
	}
	return is;
}

/* Edges are stored eight at a time, needed or not, which makes the inner loop's length predictable. */
X86_VECTOR void
scan_edges_x86(struct survey *survey, const uint8_t *text, size_t wanted, uint16_t *edges)
{
	struct survey local = *survey;
	size_t at = 0;

	for (; at < local.size && local.edge_count < wanted; at += 64) {
		uint64_t mask = survey_block(&local, text, at, classify(text + at));
		uint16_t *out = edges + local.edge_count;

		local.edge_count += (size_t)_mm_popcnt_u64(mask);
		do {
#pragma GCC unroll 8
			for (unsigned i = 0; i < 8; i++) {
				*out++ = (uint16_t)(at + _tzcnt_u64(mask));
				mask = _blsr_u64(mask);
			}
		} while (mask);
	}
	local.size = min_size(at, local.size);
	*survey = local;
}

/* The 32 bytes that end a number, as eight groups of four digits; what precedes it counts as 0. */
X86_VECTOR static inline __m256i
groups_of_four(const uint8_t *text, const uint16_t *edge)
{
	static const uint64_t window[8] = {
		0, 0, 0, 0, EACH_BYTE(15), EACH_BYTE(15), EACH_BYTE(15), EACH_BYTE(15)
	};
	const __m256i keep = load((const uint8_t *)window + ((edge[1] - edge[0]) & 31));
	const __m256i digits = _mm256_and_si256(load(text + edge[1] - 32), keep);

	return _mm256_madd_epi16(_mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10)),
	                         _mm256_set1_epi32(1 << 16 | 100));
}

/* Two numbers: their parts above 10^16 in the low half, and their last 16 digits in the high. */
X86_VECTOR static inline __m256i
groups_of_sixteen(const uint8_t *text, const uint16_t *edge)
{
	const __m256i fours =
		_mm256_packus_epi32(groups_of_four(text, edge), groups_of_four(text, edge + 2));
	const __m256i eights = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10000));

	return _mm256_add_epi64(_mm256_mul_epu32(eights, _mm256_set1_epi64x(100000000)),
	                        _mm256_srli_epi64(eights, 32));
}

/* A mask with bits 4i+2 and 4i+3 set if number i of the four at `edge` is too long. */
X86_VECTOR static inline unsigned
too_long(const uint16_t *edge)
{
	const __m128i edges = _mm_loadu_si128((const void *)edge);
	const __m128i lengths = _mm_sub_epi16(edges, _mm_slli_epi32(edges, 16));

	return (unsigned)_mm_movemask_epi8(_mm_cmpgt_epi16(lengths, _mm_set1_epi16(SCAN_DIGITS))) &
	       0xcccc;
}

X86_VECTOR size_t
scan_values_x86(struct scan *scan, const uint8_t *text, size_t count)
{
	/* 10^16 is 5^8 * 5^8 * 2^16, in steps that keep each factor within 32 bits. */
	const __m256i five_to_8 = _mm256_set1_epi64x(390625);

	/* The last group is filled with empty numbers. */
	memset(scan->edges + 2 * count, 0, 8 * sizeof *scan->edges);
	for (size_t i = 0; i < count; i += 4) {
		const uint16_t *const edge = scan->edges + 2 * i;
		const unsigned refused = too_long(edge);
		const __m256i a = groups_of_sixteen(text, edge), b = groups_of_sixteen(text, edge + 4);
		const __m256i high = _mm256_permute2x128_si256(a, b, 0x20);
		const __m256i low = _mm256_permute2x128_si256(a, b, 0x31);
		const __m256i scaled = _mm256_mul_epu32(_mm256_mul_epu32(high, five_to_8), five_to_8);

		_mm256_storeu_si256((void *)(scan->values + i),
		                    _mm256_add_epi64(_mm256_slli_epi64(scaled, 16), low));
		if (refused)
			return i + lowest_one(refused) / 4;
	}
	return count;
}
#endif
