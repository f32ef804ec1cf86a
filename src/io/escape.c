#include "io/escape.h"

#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

static uint32_t
take_character(const char **text)
{
	uint32_t code = UTF8_REPLACEMENT;
	const size_t length = utf8_decode((const uint8_t *)*text, strnlen(*text, 4), &code);

	*text += length > 0 ? length : 1;
	return code;
}

static void
put_character(struct output *out, uint32_t code)
{
	uint8_t *const room = output_room(out, 4);

	out->at = room + utf8_encode(room, code);
}

void
escape_json(struct output *out, const char *text)
{
	output_byte(out, '"');
	while (*text) {
		const uint32_t code = take_character(&text);

		if (code == '"' || code == '\\')
			output_byte(out, '\\');
		if (utf8_is_control(code))
			output_format(out, "\\u%04" PRIx32, code);
		else
			put_character(out, code);
	}
	output_byte(out, '"');
}

void
escape_xml(struct output *out, const char *text)
{
	while (*text) {
		const uint32_t code = take_character(&text);

		if (code == '<' || code == '>' || code == '&')
			output_text(out, code == '<' ? "&lt;" : code == '>' ? "&gt;" : "&amp;");
		else
			put_character(out, code < ' ' || code == 0xfffe || code == 0xffff
			                           ? UTF8_REPLACEMENT
			                           : code);
	}
}
