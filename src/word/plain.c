#include "word/plain.h"

#include "base/utf8.h"
#include "text/decoder.h"

enum { PRIME = 0x2032 };

size_t
plain_put(char *to, int32_t character)
{
	character = decoder_plain_form(character);
	if (character >= DECODER_BYTE) {
		*to = (char)(character - DECODER_BYTE);
		return 1;
	}
	if (character == '\n' || character == '\r')
		character = ' ';
	return utf8_encode((uint8_t *)to, character == PRIME ? '\'' : (uint32_t)character);
}

size_t
plain_copy(char *to, const char *text, size_t length)
{
	const uint8_t *const bytes = (const uint8_t *)text;
	size_t used = 0;

	for (size_t at = 0; at < length;) {
		uint32_t code;
		const size_t size = utf8_decode(bytes + at, length - at, &code);

		used += plain_put(to + used, size > 0 ? (int32_t)code : DECODER_BYTE + bytes[at]);
		at += size > 0 ? size : 1;
	}
	to[used] = '\0';
	return used;
}
