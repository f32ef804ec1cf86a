#include "text/decoder.h"

#include "base/utf8.h"

enum { FULL_WIDTH_FIRST = 0xff01, FULL_WIDTH_LAST = 0xff5e };

void
decoder_start(struct decoder *decoder, struct input *in)
{
	*decoder = (struct decoder){ .in = in, .line = 1 };
	if (input_starts_with(in, "\xff\xfe") || input_starts_with(in, "\xfe\xff"))
		input_take_for_utf16(in, *in->at == 0xfe);
	if (input_starts_with(in, UTF8_MARK))
		in->at += strlen(UTF8_MARK);
}

/* Reads the character `offset` bytes ahead, and sets its size in bytes. */
static int32_t
raw_at(const struct decoder *decoder, size_t offset, size_t *size)
{
	struct input *const in = decoder->in;
	uint32_t code = 0;

	*size = 0;
	if (input_need(in, offset + 1) <= offset)
		return DECODER_END;
	const uint8_t lead = in->at[offset];
	const size_t at_hand = input_need(in, offset + utf8_length(lead));

	*size = utf8_decode(in->at + offset, at_hand - offset, &code);
	if (*size > 0)
		return (int32_t)code;
	*size = 1;
	return DECODER_BYTE + lead;
}

int32_t
decoder_plain_form(int32_t character)
{
	switch (character) {
	case '\t':
	case '\v':
	case '\f':
	case 0x00a0:              /* no-break */
	case DECODER_BYTE + 0xa0: /* no-break, in Latin-1 */
	case 0x2007:              /* figure */
	case 0x202f:              /* narrow no-break */
	case 0x3000:              /* ideographic */
	case 0xfeff:              /* the mark of a file that was joined on */
		return ' ';
	case 0x2018:
	case 0x2019:
		return '\'';
	case 0x201c:
	case 0x201d:
		return '"';
	case 0x2212:
		return '-';
	default:
		if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
			return character - FULL_WIDTH_FIRST + '!';
		return character;
	}
}

/* CR CR LF is one line end too: a CRLF that was written in text mode on Windows. */
static int32_t
character_at(const struct decoder *decoder, size_t offset, size_t *size)
{
	const int32_t character = raw_at(decoder, offset, size);
	size_t end = *size, more;

	if (character != '\r')
		return character;
	if (raw_at(decoder, offset + end, &more) == '\r')
		end += more;
	if (raw_at(decoder, offset + end, &more) == '\n')
		*size = end + more;
	return '\n';
}

int32_t
decoder_peek_exactly(struct decoder *decoder)
{
	return character_at(decoder, 0, &decoder->size);
}

int32_t
decoder_peek_slowly(struct decoder *decoder)
{
	for (;;) {
		const int32_t character = character_at(decoder, 0, &decoder->size);
		size_t more;

		if (character != '\\' || character_at(decoder, decoder->size, &more) != '\n')
			return decoder_plain_form(character);
		decoder->size += more;
		decoder_take(decoder, '\n');
		decoder->after_line_end = false;
	}
}

int32_t
decoder_peek_second(struct decoder *decoder)
{
	size_t size;

	return decoder_plain_form(character_at(decoder, decoder->size, &size));
}

struct peeked
decoder_peek_text(struct decoder *decoder)
{
	struct peeked peeked = { "" };

	for (size_t i = 0, offset = 0, size; i + 1 < sizeof peeked.text; i++, offset += size) {
		const int32_t c = decoder_plain_form(character_at(decoder, offset, &size));

		if (c < ' ' || c > '~')
			break;
		peeked.text[i] = (char)c;
	}
	return peeked;
}

void
decoder_take_clean(struct decoder *decoder, size_t size, size_t line_ends)
{
	decoder->in->at += size;
	decoder->position += size;
	decoder->after_line_end = false;
	if (line_ends == 0)
		return;
	const uint8_t *start = decoder->in->at;

	while (start[-1] != '\n')
		start--;
	decoder->line += line_ends;
	decoder->line_start = decoder->position - (uint64_t)(decoder->in->at - start);
}
