#include "base/utf8.h"

size_t
utf8_decode(const uint8_t *text, size_t size, uint32_t *code)
{
	static const uint32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
	const uint8_t lead = text[0];

	if (lead < 0x80) {
		*code = lead;
		return 1;
	}
	const size_t length = utf8_length(lead);
	uint32_t value = lead & (0x7fU >> length);

	if (lead < 0xc0 || lead > 0xf4 || length > size)
		return 0;
	for (size_t i = 1; i < length; i++) {
		if ((text[i] & 0xc0) != 0x80)
			return 0;
		value = value << 6 | (text[i] & 0x3fU);
	}
	if (value < least[length] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000))
		return 0;
	*code = value;
	return length;
}

size_t
utf8_encode(uint8_t *text, uint32_t code)
{
	static const uint8_t leads[] = { 0, 0, 0xc0, 0xe0, 0xf0 };
	const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;

	for (size_t i = length - 1; i > 0; i--, code >>= 6)
		text[i] = (uint8_t)(0x80 | (code & 0x3f));
	text[0] = (uint8_t)(leads[length] | code);
	return length;
}

static uint32_t
unit_at(const uint8_t *text, bool big_endian)
{
	return (uint32_t)text[!big_endian] << 8 | text[big_endian];
}

size_t
utf16_decode(const uint8_t *text, size_t size, bool big_endian, uint32_t *code)
{
	const uint32_t unit = size >= 2 ? unit_at(text, big_endian) : 0;
	const bool high = unit >= 0xd800 && unit < 0xdc00;

	if (size < (high ? 4U : 2U))
		return 0;
	if (high && unit_at(text + 2, big_endian) >> 10 == 0xdc00 >> 10) {
		*code = 0x10000 + ((unit & 0x3ff) << 10 | (unit_at(text + 2, big_endian) & 0x3ff));
		return 4;
	}
	if (unit < 0xd800 || unit >= 0xe000)
		*code = unit;
	return 2;
}
