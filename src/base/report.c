#include "base/report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static void compose(struct message *message, const char *file, uint64_t line, const char *format,
                    va_list arguments) PRINTF_LIKE(4, 0);

static void
compose(struct message *message, const char *file, uint64_t line, const char *format,
        va_list arguments)
{
	message->file = file;
	message->line = line;
	(void)vsnprintf(message->text, sizeof message->text, format, arguments);
}

void
report_error(struct report *report, uint64_t line, const char *format, ...)
{
	va_list arguments;

	if (report->failed)
		return;
	report->failed = true;
	va_start(arguments, format);
	compose(&report->error, report->file, line, format, arguments);
	va_end(arguments);
}

void
report_extend(struct report *report, const char *format, ...)
{
	const size_t used = strlen(report->error.text);
	va_list arguments;

	va_start(arguments, format);
	(void)vsnprintf(report->error.text + used, MESSAGE_SIZE - used, format, arguments);
	va_end(arguments);
}

bool
fail_system(struct report *report, const char *file, const char *action)
{
	const char *const at_hand = report->file;

	report->file = file;
	report_error(report, 0, "%s: %s", action, strerror(errno));
	report->file = at_hand;
	return false;
}

static void (*end_tool)(const char *file, const char *text);

void
report_on_fatal(void (*end)(const char *file, const char *text))
{
	end_tool = end;
}

void
report_fatal(const char *file, const char *format, ...)
{
	struct message message;
	va_list arguments;

	va_start(arguments, format);
	compose(&message, file, 0, format, arguments);
	va_end(arguments);
	if (end_tool)
		end_tool(file, message.text);
	abort();
}

void
report_note(struct report *report, uint64_t line, const char *format, ...)
{
	va_list arguments;

	if (report->note_count == REPORT_NOTES)
		return;
	va_start(arguments, format);
	compose(&report->notes[report->note_count++], report->file, line, format, arguments);
	va_end(arguments);
}

struct quote
quote(const void *bytes, size_t size)
{
	const uint8_t *const text = bytes;
	struct quote quoted = { "'" };
	char *out = quoted.text + 1;
	size_t at = 0;

	while (at < size && at < QUOTE_LIMIT) {
		uint32_t code = 0;
		const size_t length = utf8_decode(text + at, size - at, &code);

		if (length == 0 || utf8_is_control(code)) {
			out += snprintf(out, sizeof "\\xff", "\\x%02x", text[at++]);
		} else {
			memcpy(out, text + at, length);
			out += length;
			at += length;
		}
	}
	(void)snprintf(out, sizeof "...'", "%s'", at < size ? "..." : "");
	return quoted;
}

const char *
plural(uint64_t count)
{
	return count == 1 ? "" : "s";
}
