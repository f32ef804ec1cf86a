#include "ladder/rung_writer.h"

#include <inttypes.h>

#include "base/meter.h"

void
rungs_begin(struct rung_writer *writer, uint64_t lines, uint64_t rungs, uint64_t copies,
            struct output *out)
{
	writer->out = out;
	writer->count = 0;
	output_format(out, "%" PRIu64 " %" PRIu64 " %" PRIu64 "\n", lines, rungs, copies);
	meter_start("writing", rungs);
}

void
rungs_flush(struct rung_writer *writer)
{
	output_numbers(writer->out, writer->rungs, writer->count, 0, ' ');
	meter_add(writer->count);
	writer->count = 0;
}

/* The last space is still in the buffer, so it can be taken back. */
void
rungs_end(struct rung_writer *writer)
{
	const bool spaced = writer->count > 0;

	rungs_flush(writer);
	writer->out->at -= spaced;
	output_byte(writer->out, '\n');
}
