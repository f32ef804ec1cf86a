/* scan_numbers() against its contract in scan.h, read a byte at a time. */
#include "text/scan.h"
#include "twins.h"

enum { BEFORE = 32, AFTER = 128 };

static bool
is_digit(uint8_t byte)
{
	return byte >= '0' && byte <= '9';
}

static bool
is_clean_gap(const uint8_t *text, size_t at, bool commas)
{
	if (text[at] == '\r')
		return text[at + 1] == '\n';
	if (text[at] == ',')
		return commas && at > 0 && is_digit(text[at - 1]);
	return text[at] == ' ' || text[at] == '\t' || text[at] == '\n';
}

static void
scan_naively(struct scan *scan, const uint8_t *text, size_t size, size_t most, bool commas)
{
	size_t at = 0, line_ends = 0;

	scan->count = scan->line_ends = scan->ends[0] = 0;
	while (scan->count < most) {
		uint64_t value = 0;

		for (; at < size && is_clean_gap(text, at, commas); at++)
			line_ends += text[at] == '\n';
		for (; at < size && is_digit(text[at]); at++) {
			if (value >= UINT64_C(1000000000000000000))
				return;
			value = 10 * value + text[at] - '0';
		}
		if (at == size || !is_clean_gap(text, at, commas) ||
		    at - scan->ends[scan->count] > SCAN_SPAN)
			return;
		scan->values[scan->count++] = value;
		scan->ends[scan->count] = (uint16_t)at;
		scan->line_ends = line_ends;
	}
}

/* Numbers of up to `digits` digits, some of them padded with zeros, between all the clean gaps. */
static void
fill(uint8_t *text, size_t size, uint64_t digits, bool commas, uint64_t *seed)
{
	static const char *const gaps[] = { " ", "\n", "\t", "\r\n", " \n\n ", ",", ", " };
	const size_t kinds = random_below(seed, 2) ? 2 : LENGTH(gaps) - (commas ? 0 : 2);

	for (size_t at = 0; at < size;) {
		const char *gap = gaps[random_below(seed, kinds)];
		const uint64_t zeros = random_below(seed, 16) ? 0 : random_below(seed, digits);

		for (uint64_t i = 0; i < zeros && at < size; i++)
			text[at++] = '0';
		for (uint64_t i = 1 + random_below(seed, digits); i > 0 && at < size; i--)
			text[at++] = (uint8_t)('0' + random_below(seed, 10));
		while (*gap && at < size)
			text[at++] = (uint8_t)*gap++;
	}
}

/* Makes the first `size` bytes numbers that all have one length, as rising numbers mostly do. */
static void
fill_evenly(uint8_t *text, size_t size, uint64_t *seed)
{
	const size_t span = 2 + (size_t)random_below(seed, 38);

	for (size_t at = 0; at < size; at++) {
		const bool padding = span - at % span > 19;

		text[at] = (uint8_t)(at % span == 0 ? " \n"[random_below(seed, 2)]
		                     : padding      ? '0'
		                                    : '0' + (int)random_below(seed, 10));
	}
}

static void
compare(const uint8_t *text, size_t size, size_t most, bool commas)
{
	static struct scan scan, expected;

	scan_naively(&expected, text, size, most, commas);
	scan_numbers(&scan, text, size, most, commas);
	require(scan.count == expected.count && scan.line_ends == expected.line_ends &&
	                memcmp(scan.values, expected.values, scan.count * sizeof *scan.values) ==
	                        0 &&
	                memcmp(scan.ends, expected.ends, (scan.count + 1) * sizeof *scan.ends) == 0,
	        "%zu numbers and %zu line ends, against %zu and %zu, in '%.*s'", scan.count,
	        scan.line_ends, expected.count, expected.line_ends, (int)size, (const char *)text);
}

/* The margins hold digits too, which a scan loads and must ignore. */
static void
check_text(size_t size, size_t offset, uint64_t seed)
{
	static const uint8_t near_misses[] = { ',', '\r', '/', ':', '\0', '\v', 0x8a, 0xa0, 0xb1 };
	const bool commas = random_below(&seed, 2);
	uint8_t *const buffer = array_of(BEFORE + offset + size + AFTER, 1);
	uint8_t *const text = buffer + BEFORE + offset;

	memset(buffer, '9', BEFORE + offset);
	fill(text, size + AFTER, 1 + random_below(&seed, 22), commas, &seed);
	if (random_below(&seed, 4) == 0)
		fill_evenly(text, (size_t)random_below(&seed, size + AFTER), &seed);
	compare(text, size, SCAN_MOST, commas);
	compare(text, size, 1 + (size_t)random_below(&seed, 40), commas);

	uint8_t *const spoilt = text + random_below(&seed, size + 1);

	*spoilt = near_misses[random_below(&seed, LENGTH(near_misses))];
	compare(text, size, SCAN_MOST, commas);
	*spoilt = (uint8_t)random_word(&seed);
	compare(text, size, SCAN_MOST, commas);
	free(buffer);
}

/* Some texts are long, so that a scan fills its batch. */
static void
check(size_t size, size_t offset, uint64_t seed)
{
	check_text(size, offset, seed);
	if (offset == size % 64)
		check_text(size * 61, offset, seed);
}

int
main(void)
{
	return check_twins(check, 330, 64);
}
