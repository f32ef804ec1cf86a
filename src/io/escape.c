#include "io/escape.h"

#include <inttypes.h>
#include <string.h>

#include "base/machine.h"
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

bool
escape_is_utf8(const char *text, size_t size)
{
	uint32_t code;

	for (size_t at = 0, length; at < size; at += length)
		if ((length = utf8_decode((const uint8_t *)text + at, size - at, &code)) == 0)
			return false;
	return true;
}

void
escape_text(struct output *out, const char *text, size_t size, enum quoting quoting)
{
	const uint8_t quote = quoting == IN_NEWICK ? '\'' : '"';

	output_byte(out, quote);
	for (size_t at = 0; at < size;) {
		uint32_t code = (uint8_t)text[at];

		if (quoting == IN_JSON || quoting == IN_DOT) {
			at += max64(utf8_decode((const uint8_t *)text + at, size - at, &code), 1);
			put_escaped(out, code, quoting);
		} else {
			if (code == quote)
				output_byte(out, quote);
			output_byte(out, (uint8_t)text[at++]);
		}
	}
	output_byte(out, quote);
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
