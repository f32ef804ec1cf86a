/* How the lower layers hand errors and notes to cli/, which prints them. */
#ifndef BASE_REPORT_H
#define BASE_REPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

enum { MESSAGE_SIZE = 400, REPORT_NOTES = 8, QUOTE_LIMIT = 40, TOOL_NAME_SIZE = 16 };

struct message {
	const char *file; /* NULL when no file is at fault */
	uint64_t line;    /* counted from 1; 0 when no line is */
	char text[MESSAGE_SIZE];
};

/* Start it zeroed. Only the first error is kept: it is the cause, and later ones its effects. */
struct report {
	const char *file; /* the file at hand, which each new message names */
	bool failed;
	struct message error;
	char failed_stage[TOOL_NAME_SIZE]; /* the earlier tool whose failure is the cause, or "" */
	size_t note_count;
	struct message notes[REPORT_NOTES];
};

void report_error(struct report *report, uint64_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Record an error and yield false. They are macros so that analysers see the false. */
#define fail_at(report, line, ...) (report_error(report, line, __VA_ARGS__), (bool)false)
#define fail(report, ...) fail_at(report, 0, __VA_ARGS__)

/* Adds words to the end of the error. */
void report_extend(struct report *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* Records errno's text as an error of `file`, after `action` ("cannot open"). Returns false. */
bool fail_system(struct report *report, const char *file, const char *action);

/*
 * Some errors leave a caller nothing to do: a lack of memory, and a read or a write that fails.
 * They end the tool, through the function that is named here. It gets the file at fault, or NULL
 * for the file at hand, and must not return.
 */
void report_on_fatal(void (*end)(const char *file, const char *text));
_Noreturn void report_fatal(const char *file, const char *format, ...) PRINTF_LIKE(2, 3);

/* cli/ prints notes after each record, so REPORT_NOTES is a limit for one record. */
void report_note(struct report *report, uint64_t line, const char *format, ...) PRINTF_LIKE(3, 4);

struct quote {
	char text[4 * QUOTE_LIMIT + 8];
};

/* The user's bytes in single quotes, cut at QUOTE_LIMIT, with all but printable UTF-8 as \xNN. */
struct quote quote(const void *bytes, size_t size);

/* "" for a count of 1, else "s". */
const char *plural(uint64_t count);

#endif
