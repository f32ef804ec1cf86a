#include "delimited/sample.h"

/* A sorted table may open with many roots, which show little of its dialect. */
enum { SAMPLE_BYTES = 1 << 20, SAMPLE_ROWS = 2000 };

void
sample_open(struct sample *sample, const struct decoder *source)
{
	*sample = (struct sample){ .source = source, .unreported.file = source->in->name };
	input_look_far(source->in, SAMPLE_BYTES);
}

/* Only an error for memory has no line. */
static bool
lacked_memory(const struct sample *sample)
{
	return sample->unreported.failed && sample->unreported.error.line == 0;
}

bool
sample_close(struct sample *sample)
{
	rows_free(&sample->rows);
	if (lacked_memory(sample))
		*sample->source->in->report = sample->unreported;
	return !lacked_memory(sample);
}

void
sample_start(struct sample *sample)
{
	sample->unreported.failed = lacked_memory(sample);
	sample->in = *sample->source->in;
	sample->in.ended = true;
	sample->in.report = &sample->unreported;
	sample->decoder = *sample->source;
	sample->decoder.in = &sample->in;
	sample->count = 0;
	rows_free(&sample->rows);
	sample->rows = (struct rows){ &sample->decoder, sample->dialect, .most = SIZE_MAX };
	(void)rows_skip_to(&sample->rows, sample->first_line);
}

/* A line that the sample's end may have cut is used only if there is no other. */
bool
sample_next_line(struct sample *sample)
{
	return sample->count < SAMPLE_ROWS && rows_next_data(&sample->rows) &&
	       (sample->count == 0 || sample->in.at < sample->in.end ||
	        sample->source->in->ended) &&
	       ++sample->count;
}

bool
sample_next_row(struct sample *sample)
{
	while (sample_next_line(sample) && rows_split(&sample->rows)) {
		if (sample->rows.width > 0)
			return true;
		sample->count--;
	}
	return false;
}
