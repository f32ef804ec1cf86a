#include "ladder/labels.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "text/decoder.h"
#include "text/line.h"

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
	label->width += utf8_width(code);
	return length <= LABEL_BYTES_MOST ||
	       fail_at(report, line, "the label is longer than the limit of %d bytes",
	               LABEL_BYTES_MOST);
}

/* Blanks at the ends are dropped, since they would push a label off its line. */
static struct span
without_blanks(const struct line *line)
{
	struct span text = { line->text, line->size };

	while (text.size > 0 && is_among(text.at[text.size - 1], BLANKS))
		text.size--;
	return span_after(text, span_count(text, BLANKS));
}

static bool
set_label(struct label *label, const struct line *line, struct report *report)
{
	bool added = true;

	*label = (struct label){ 0 };
	for (struct span rest = without_blanks(line); added && rest.size > 0;) {
		const int32_t c = span_take_character(&rest);

		added = label_add(label, c == '\t' ? ' ' : c, line->number, report);
	}
	return added;
}

bool
labels_read(struct labels *labels, struct input *in)
{
	struct report *const report = in->report;
	struct line line = { 0 };
	struct decoder decoder;
	size_t count = 0;

	decoder_start(&decoder, in);
	while (!report->failed && line_next(&line, &decoder)) {
		if (count < labels->count)
			(void)set_label(&labels->at[count++], &line, report);
		else if (without_blanks(&line).size > 0)
			report_error(report, line.number,
			             "there are more labels than the ladder's %zu line%s", count,
			             plural(count));
	}
	memory_free(line.text);
	if (count < labels->count)
		report_error(
			report, 0,
			"the ladder has %zu line%s, but there are labels for %zu; give one a line",
			labels->count, plural(labels->count), count);
	return !report->failed;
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
