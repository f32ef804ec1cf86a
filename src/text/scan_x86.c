/*
 * scan.c's two passes with AVX2; read that file first.
 *
 * The second pass converts four numbers at a time. It loads the bytes that end where each number
 * does, clears those before the number's span, and joins digits into ever larger groups. How many
 * bytes it loads for each depends on the longest span of the four: 8 (short), 16 (medium) or 32
 * (long). In all the functions for it, number i ends at ends[i + 1], and `spans` holds the four
 * lengths in 64 bits each.
 */
#include "base/cpu.h"
#include "text/scan_kernel.h"

#if HAVE_X86_VECTORS
#include <immintrin.h>

VECTOR static inline __m256i
load(const void *bytes)
{
	return _mm256_loadu_si256(bytes);
}

VECTOR static inline uint64_t
mask_of(__m256i low, __m256i high)
{
	return (uint32_t)_mm256_movemask_epi8(low) | (uint64_t)_mm256_movemask_epi8(high) << 32;
}

VECTOR static inline uint64_t
equal_to(__m256i low, __m256i high, char byte)
{
	const __m256i bytes = _mm256_set1_epi8(byte);

	return mask_of(_mm256_cmpeq_epi8(low, bytes), _mm256_cmpeq_epi8(high, bytes));
}

/* Moves '9' to the greatest signed byte, so that one comparison tests both bounds. */
VECTOR static inline __m256i
digits_in(__m256i bytes)
{
	return _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, _mm256_set1_epi8(127 - '9')),
	                         _mm256_set1_epi8(127 - 10));
}

VECTOR static inline struct classes
classify(const uint8_t *block)
{
	const __m256i low = load(block), high = load(block + 32);
	struct classes is = { .digit = mask_of(digits_in(low), digits_in(high)),
		              .blank = equal_to(low, high, ' '),
		              .lf = equal_to(low, high, '\n') };

	if ((is.digit | is.blank | is.lf) != UINT64_MAX) {
		is.blank |= equal_to(low, high, '\t');
		is.cr = equal_to(low, high, '\r');
		is.comma = equal_to(low, high, ',');
	}
	return is;
}

/*
 * Lists at + i for each bit i of the mask, and returns the end of the list. Entries are stored four
 * at a time, even if fewer are left. The loop then runs as many times for most blocks of a file,
 * which lets the processor predict it.
 */
VECTOR static inline uint16_t *
list_ends(uint16_t *ends, uint64_t mask, size_t at)
{
	uint16_t *const after = ends + _mm_popcnt_u64(mask);

	do {
		uint64_t four = at * UINT64_C(0x0001000100010001);

		UNROLLED
		for (unsigned i = 0; i < 4; i++) {
			four += _tzcnt_u64(mask) << 16 * i;
			mask = _blsr_u64(mask);
		}
		memcpy(ends, &four, sizeof four);
		ends += 4;
	} while (ends < after);
	return after;
}

/*
 * Rising numbers, and padded ones, come in long runs of one length, so their ends are evenly
 * spaced. Lists those of the first blocks while that holds, and returns how many blocks it took.
 *
 * If every span is 7, each block's mask has a one at every 7th bit. Since 64 % 7 is 1, the pattern
 * moves by 1 from block to block: its first one is at bit 0, then 6, then 5.
 */
VECTOR static inline size_t
list_even_ends(uint16_t **ends, const uint64_t *masks, size_t blocks)
{
	if (blocks < 2 || masks[0] == 0)
		return 0;
	const unsigned span = lowest_one(masks[0]), slip = 64 % span;
	uint64_t pattern = 0;
	size_t block = 0;

	for (unsigned at = 0; at < 64; at += span)
		pattern |= UINT64_C(1) << at;
	/* The pattern has a one at the start of the text too, where no number ends. */
	for (unsigned first = 0;
	     block < blocks && (masks[block] | (block == 0)) == pattern << first; block++)
		first = first < slip ? first + span - slip : first - slip;
	if (block == 0)
		return 0;
	const size_t count = (64 * block - 1) / span;
	const __m256i spans = _mm256_set1_epi16((short)span);
	__m256i sixteen = _mm256_mullo_epi16(
		spans, _mm256_setr_epi16(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16));

	for (size_t i = 0; i < count; i += 16) {
		_mm256_storeu_si256((void *)(*ends + i), sixteen);
		sixteen = _mm256_add_epi16(sixteen, _mm256_slli_epi16(spans, 4));
	}
	*ends += count;
	return block;
}

/* All masks are made before any is listed; see "Loads before stores" in src/README.md. */
VECTOR void
scan_ends_vector(struct first_pass *survey, const uint8_t *text, size_t wanted, uint16_t *ends)
{
	struct first_pass local = *survey;
	uint64_t masks[SCAN_BYTES / 64];
	size_t at = 0;

	for (; at < local.size && local.count < wanted; at += 64) {
		masks[at / 64] = survey_block(&local, text, at, classify(text + at));
		local.count += (size_t)_mm_popcnt_u64(masks[at / 64]);
	}
	for (size_t block = list_even_ends(&ends, masks, at / 64); block < at / 64; block++)
		ends = list_ends(ends, masks[block], 64 * block);
	local.size = min_size(at, local.size);
	*survey = local;
}

/*
 * Turns each four bytes of text into their value, 0 to 9999, in 32 bits. A byte counts as 0 where
 * `keep` is clear, and so does a byte of a gap, since all of those are below '0'.
 */
VECTOR static inline __m256i
groups_of_four(__m256i bytes, __m256i keep)
{
	const __m256i digits =
		_mm256_and_si256(_mm256_subs_epu8(bytes, _mm256_set1_epi8('0')), keep);

	return _mm256_madd_epi16(_mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10)),
	                         _mm256_set1_epi32(1 << 16 | 100));
}

/* Joins the two groups in each 64 bits. The low one came first in the text, so it is scaled. */
VECTOR static inline __m256i
join_halves(__m256i halves, long long scale)
{
	return _mm256_add_epi64(_mm256_mul_epu32(halves, _mm256_set1_epi64x(scale)),
	                        _mm256_srli_epi64(halves, 32));
}

/* Four numbers that span at most 8 bytes each. */
VECTOR static inline __m256i
four_short(const uint8_t *text, const uint16_t *ends, __m256i spans)
{
	const __m256i bytes = _mm256_set_epi64x((long long)load_le(text + ends[4] - 8, 8),
	                                        (long long)load_le(text + ends[3] - 8, 8),
	                                        (long long)load_le(text + ends[2] - 8, 8),
	                                        (long long)load_le(text + ends[1] - 8, 8));
	const __m256i unused =
		_mm256_sub_epi64(_mm256_set1_epi64x(64), _mm256_slli_epi64(spans, 3));

	return join_halves(groups_of_four(bytes, _mm256_sllv_epi64(_mm256_set1_epi8(-1), unused)),
	                   10000);
}

VECTOR static inline __m256i
load_halves(const uint8_t *low, const uint8_t *high)
{
	return _mm256_set_m128i(_mm_loadu_si128((const void *)high),
	                        _mm_loadu_si128((const void *)low));
}

/*
 * Numbers 0 and 2 as groups of four digits, one number in each half of the register. The low half
 * of `spans` holds two lengths, at its bytes 0 and 8, and so does the high half; `which` says at
 * which of those bytes these two numbers have theirs. A byte of text is kept if its distance from
 * the end is less than that length.
 */
VECTOR static inline __m256i
two_medium(const uint8_t *text, const uint16_t *ends, __m256i spans, char which)
{
	const __m256i to_end = _mm256_broadcastsi128_si256(
		_mm_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));

	return groups_of_four(
		load_halves(text + ends[1] - 16, text + ends[3] - 16),
		_mm256_cmpgt_epi8(_mm256_shuffle_epi8(spans, _mm256_set1_epi8(which)), to_end));
}

/*
 * Joins the four groups in each half of two registers into one value of sixteen digits. The four
 * values come in this order: low half of `first`, low of `second`, high of `first`, high of
 * `second`.
 */
VECTOR static inline __m256i
groups_of_sixteen(__m256i first, __m256i second)
{
	return join_halves(_mm256_madd_epi16(_mm256_packus_epi32(first, second),
	                                     _mm256_set1_epi32(1 << 16 | 10000)),
	                   100000000);
}

/* Four numbers that span at most 16 bytes each. */
VECTOR static inline __m256i
four_medium(const uint8_t *text, const uint16_t *ends, __m256i spans)
{
	return groups_of_sixteen(two_medium(text, ends, spans, 0),
	                         two_medium(text, ends + 1, spans, 8));
}

/*
 * 32 bytes of zeros, then 32 of ones. So the 32 bytes from offset s end in s bytes of ones, and are
 * the mask for a span of s. The last 32 keep the load in bounds for a span that will be refused.
 */
static const int64_t window[12] = { 0, 0, 0, 0, -1, -1, -1, -1 };

VECTOR static inline __m256i
one_long(const uint8_t *text, const uint16_t *ends)
{
	return groups_of_four(load(text + ends[1] - SCAN_SPAN),
	                      load((const uint8_t *)window + ((ends[1] - ends[0]) & 63)));
}

/* Numbers 0 and 1, as four values: the first 16 digits of each, and then the last 16 of each. */
VECTOR static inline __m256i
two_long(const uint8_t *text, const uint16_t *ends)
{
	return groups_of_sixteen(one_long(text, ends), one_long(text, ends + 1));
}

/* A bit for each of four values that is greater than `most`. */
VECTOR static inline unsigned
above(__m256i four, long long most)
{
	return (unsigned)_mm256_movemask_pd(
		_mm256_castsi256_pd(_mm256_cmpgt_epi64(four, _mm256_set1_epi64x(most))));
}

VECTOR size_t
scan_values_vector(struct scan *scan, const uint8_t *text, size_t count)
{
	/* 10^16 is 5^8 * 5^8 * 2^16, in steps that keep each factor within 32 bits. */
	const __m256i five_to_8 = _mm256_set1_epi64x(390625);

	/* If the count is no multiple of four, spans of no bytes make up the last four. */
	for (size_t i = 1; i <= 4; i++)
		scan->ends[count + i] = scan->ends[count];
	for (size_t i = 0; i < count; i += 4) {
		const uint16_t *const ends = scan->ends + i;
		const __m256i spans = _mm256_cvtepu16_epi64(
			_mm_sub_epi16(_mm_loadl_epi64((const void *)(ends + 1)),
		                      _mm_loadl_epi64((const void *)ends)));

		if (!above(spans, 16)) {
			_mm256_storeu_si256((void *)(scan->values + i),
			                    above(spans, 8) ? four_medium(text, ends, spans)
			                                    : four_short(text, ends, spans));
			continue;
		}
		const __m256i a = two_long(text, ends), b = two_long(text, ends + 2);
		const __m256i high = _mm256_permute2x128_si256(a, b, 0x20);
		const __m256i low = _mm256_permute2x128_si256(a, b, 0x31);
		const __m256i scaled =
			_mm256_mul_epu32(_mm256_mul_epu32(high, five_to_8), five_to_8);
		const unsigned refused = above(spans, SCAN_SPAN) | above(high, 999);

		_mm256_storeu_si256((void *)(scan->values + i),
		                    _mm256_add_epi64(_mm256_slli_epi64(scaled, 16), low));
		if (refused)
			return i + lowest_one(refused);
	}
	return count;
}
#endif
