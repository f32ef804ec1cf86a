#include "ladder/labels.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "text/decoder.h"
#include "text/width.h"

void
labels_number(struct labels *labels, size_t count)
{
	*labels = (struct labels){ memory_get(count, sizeof *labels->at), count };
	for (size_t i = 0; i < count; i++)
		labels->at[i].width =
			(size_t)snprintf(labels->at[i].text, LABEL_BYTES_MOST, "%zu", i + 1);
}

bool
label_add(struct label *label, int32_t character, uint64_t line, struct report *report)
{
	const uint32_t code = (uint32_t)character;
	size_t length = strlen(label->text);

	if (character >= DECODER_BYTE)
		return fail_at(report, line, "byte 0x%02x is not UTF-8; save the labels as UTF-8",
		               code & 255);
	if (utf8_is_control(code))
		return fail_at(report, line, "the label holds the control character 0x%02x", code);
	length += utf8_encode((uint8_t *)label->text + length, code);
	label->text[length] = '\0';
	label->width += width_of(code);
	return length <= LABEL_BYTES_MOST ||
	       fail_at(report, line, "the label is longer than the limit of %d bytes",
	               LABEL_BYTES_MOST);
}

/* Spaces at the ends are dropped, since they would push a label off its line. */
static bool
read_label(struct label *label, struct decoder *decoder)
{
	int32_t c;

	*label = (struct label){ 0 };
	for (; (c = decoder_peek_exactly(decoder)) != '\n' && c != DECODER_END;
	     decoder_take(decoder, c)) {
		const int32_t character = c == '\t' ? ' ' : c;

		if ((character != ' ' || label->text[0]) &&
		    !label_add(label, character, decoder->line, decoder->in->report))
			return false;
	}
	for (size_t length = strlen(label->text); length > 0 && label->text[length - 1] == ' ';
	     label->width--)
		label->text[--length] = '\0';
	decoder_take(decoder, c);
	return true;
}

bool
labels_read(struct labels *labels, struct input *in)
{
	struct report *const report = in->report;
	struct label extra = { 0 };
	struct decoder decoder;
	size_t count = 0;

	decoder_start(&decoder, in);
	while (decoder_peek_exactly(&decoder) != DECODER_END) {
		const uint64_t line = decoder.line;

		if (!read_label(count < labels->count ? &labels->at[count++] : &extra, &decoder))
			return false;
		if (extra.text[0])
			return fail_at(report, line,
			               "there are more labels than the ladder's %zu line%s", count,
			               plural(count));
	}
	return count == labels->count ||
	       fail(report,
	            "the ladder has %zu line%s, but there are labels for %zu; give one a line",
	            labels->count, plural(labels->count), count);
}

size_t
labels_find(const struct labels *labels, const char *text, size_t length, size_t *index)
{
	size_t count = 0;

	for (size_t i = 0; i < labels->count; i++) {
		if (strlen(labels->at[i].text) == length &&
		    memcmp(labels->at[i].text, text, length) == 0) {
			*index = i;
			count++;
		}
	}
	return count;
}
