#include "ladder/labels.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "text/decoder.h"
#include "text/width.h"

bool
labels_number(struct labels *labels, size_t count, struct report *report)
{
	*labels = (struct labels){ memory_get(count, sizeof *labels->at, report), count };
	for (size_t i = 0; labels->at && i < count; i++)
		labels->at[i].width =
			(size_t)snprintf(labels->at[i].text, LABEL_BYTES_MOST, "%zu", i + 1);
	return labels->at != NULL;
}

/* Spaces at the ends are dropped, since they would push a label off its line. */
static bool
read_label(struct label *label, struct decoder *decoder)
{
	struct report *const report = decoder->in->report;
	size_t length = 0;
	int32_t c;

	label->width = 0;
	for (; (c = decoder_peek_exactly(decoder)) != '\n' && c != DECODER_END;
	     decoder_take(decoder, c)) {
		const uint32_t code = c == '\t' ? ' ' : (uint32_t)c;

		if (c >= DECODER_BYTE)
			return fail_at(report, decoder->line,
			               "byte 0x%02x is not UTF-8; save the labels as UTF-8",
			               code & 255);
		if (utf8_is_control(code))
			return fail_at(report, decoder->line,
			               "the label holds the control character 0x%02x", code);
		if (code == ' ' && length == 0)
			continue;
		length += utf8_encode((uint8_t *)label->text + length, code);
		label->width += width_of(code);
		if (length > LABEL_BYTES_MOST)
			return fail_at(report, decoder->line,
			               "the label is longer than the limit of %d bytes",
			               LABEL_BYTES_MOST);
	}
	for (; length > 0 && label->text[length - 1] == ' '; length--)
		label->width--;
	label->text[length] = '\0';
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
