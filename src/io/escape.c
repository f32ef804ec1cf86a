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

/* Graphviz reads &lt; and the like in a label. */
static void
put_escaped(struct output *out, uint32_t code, enum quoting quoting)
{
	if (code == '"' || code == '\\')
		output_byte(out, '\\');
	if (quoting == IN_JSON && utf8_is_control(code))
		output_format(out, "\\u%04" PRIx32, code);
	else if (quoting == IN_DOT && code == '&')
		output_text(out, "&amp;");
	else
		put_character(out, code);
}

void
escape_json(struct output *out, const char *text)
{
	output_byte(out, '"');
	while (*text)
		put_escaped(out, take_character(&text), IN_JSON);
	output_byte(out, '"');
}

void
escape_name(struct output *out, const char *name, size_t size, enum quoting quoting)
{
	output_byte(out, '"');
	for (size_t at = 0; at < size;) {
		uint32_t code = 0;
		const size_t length = utf8_decode((const uint8_t *)name + at, size - at, &code);

		put_escaped(out, length > 0 ? code : (uint8_t)name[at], quoting);
		at += length > 0 ? length : 1;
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
