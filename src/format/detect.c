/* A file is known by its first bytes if it is binary, and else by its first line of data. */
#include "format/detect.h"

#include "base/machine.h"
#include "format/foreign/formats.h"
#include "format/load/handover.h"
#include "format/syntax/notation.h"
#include "record/stream.h"

/* Files that are known only so that their refusal can say what they are. */
static const struct {
	const char *magic, *refusal;
} unreadable[] = {
	{ "PK\3\4",
	  "this is a zip archive, such as NumPy's .npz or a spreadsheet; "
	  "'unzip -p FILE' gives the arrays of a .npz, and a spreadsheet must be saved as CSV" },
	{ "\x1f\x8b", "this is compressed by gzip; read it through 'gzip -dc FILE'" },
	{ "MATLAB 5.0 MAT-file", "this is a binary MAT-file; write the map with 'save -ascii'" },
};

bool
detect_refuse_unreadable(struct input *in)
{
	for (size_t i = 0; i < COUNT_OF(unreadable); i++)
		if (input_starts_with(in, unreadable[i].magic))
			return fail(in->report, "%s", unreadable[i].refusal);
	return true;
}

static bool
load_text(struct source *source)
{
	const struct format *const named = source->options->format;

	if (source->announced)
		return source->announced(source);
	if (named)
		return named->load(source);
	return notation_starts(source->lexer) ? notation_load(source, READ_ANY)
	                                      : guess_grid(source);
}

static bool
finish(struct source *source)
{
	const struct format *const named = source->options->format;
	const struct pending *const pending = source->pending;

	if (!named || !named->finish)
		return handover_finish(source);
	for (uint64_t i = 0; i < pending->record_count; i++)
		if (pending->records[i].kind != RAW_LIST)
			return fail_at(pending->report, pending->records[i].line,
			               "these are cycles or pairs, but -f %s takes lists",
			               named->name);
	return named->finish(source) && handover_finish(source);
}

static bool
load(struct source *source, bool *stream)
{
	const struct format *const named = source->options->format;
	const unsigned traits = named ? named->traits : 0;

	*stream = false;
	source_expect(source, false);
	if (traits & IS_BINARY && !(traits & IS_STREAM))
		return named->load(source);
	if ((!named || named->finish) && input_starts_with(source->in, NPY_MAGIC))
		return npy_format.load(source);
	if ((!named || named == &meataxe_format) && input_starts_with(source->in, MEATAXE_MAGIC))
		return meataxe_load_binary(source);
	if (!detect_refuse_unreadable(source->in) || !meataxe_refuse_binary_matrix(source))
		return false;
	source->lexer = lexer_open(source->in, &stream_magic);
	if (!preamble_read(source))
		return false;
	*stream = named ? traits & IS_STREAM : token_is_magic(lexer_token(source->lexer));
	if (*stream)
		lexer_unread(source->lexer);
	return *stream || load_text(source);
}

/* An error with no line is the system's, such as a lack of memory, and needs no advice. */
bool
detect_and_load(struct source *source, bool *stream)
{
	struct report *const report = source->in->report;

	if (load(source, stream) && (*stream || finish(source)))
		return true;
	if (report->error.line > 0)
		advice_give(source->advice, report);
	return false;
}
