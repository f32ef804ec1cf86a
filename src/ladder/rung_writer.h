/* Writing a ladder as numbers, a rung at a time. */
#ifndef LADDER_RUNG_WRITER_H
#define LADDER_RUNG_WRITER_H

#include "base/machine.h"
#include "io/output.h"

struct rung_writer {
	struct output *out;
	size_t count;
	uint32_t rungs[1024]; /* that wait to be printed together */
};

/* Writes the header, which that many rungs must follow. */
void rungs_begin(struct rung_writer *writer, uint64_t lines, uint64_t rungs, uint64_t copies,
                 struct output *out);

/* For rungs_put(): prints the rungs that wait. */
void rungs_flush(struct rung_writer *writer);

static inline void
rungs_put(struct rung_writer *writer, uint32_t rung)
{
	if (writer->count == COUNT_OF(writer->rungs))
		rungs_flush(writer);
	writer->rungs[writer->count++] = rung;
}

/* Prints the last rungs and ends the line. */
void rungs_end(struct rung_writer *writer);

#endif
