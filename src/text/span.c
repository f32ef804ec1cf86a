#include "text/span.h"

#include <strings.h>

#include "base/utf8.h"
#include "text/decoder.h"

bool
span_starts_any_case(struct span span, struct span start)
{
	return start.size == 0 ||
	       (span.size >= start.size && strncasecmp(span.at, start.at, start.size) == 0);
}

bool
span_holds_any_case(struct span span, struct span text)
{
	while (span.size > text.size && !span_starts_any_case(span, text))
		span = span_after(span, 1);
	return span_starts_any_case(span, text);
}

size_t
span_find_text(struct span span, const char *text)
{
	const char *const end = span.at + span.size;
	const size_t size = strlen(text);

	for (const char *at = span.at; (at = memchr(at, *text, (size_t)(end - at))); at++)
		if ((size_t)(end - at) >= size && memcmp(at, text, size) == 0)
			return (size_t)(at - span.at);
	return span.size;
}

size_t
span_count(struct span span, const char *set)
{
	size_t count = 0;

	while (count < span.size && is_among(span.at[count], set))
		count++;
	return count;
}

int32_t
span_take_character(struct span *span)
{
	uint32_t code = DECODER_BYTE + (uint8_t)span->at[0];
	const size_t size = utf8_decode((const uint8_t *)span->at, span->size, &code);

	*span = span_after(*span, size > 0 ? size : 1);
	return (int32_t)code;
}

/* The bytes of the blank that starts a span, or 0 if none does. */
static size_t
blank_size(struct span span)
{
	struct span rest = span;
	const int32_t c = span.size > 0 ? span_take_character(&rest) : 0;

	return c < DECODER_BYTE && decoder_plain_form(c) == ' ' ? span.size - rest.size : 0;
}

struct span
span_trim_slowly(struct span span)
{
	for (size_t size; (size = blank_size(span)) > 0;)
		span = span_after(span, size);
	while (span.size > 0) {
		size_t last = span.size - 1;

		while (last > 0 && (span.at[last] & 0xc0) == 0x80)
			last--;
		if (last + blank_size(span_after(span, last)) != span.size)
			break;
		span.size = last;
	}
	return span;
}
