/*
 * Threads print a round of rows into buffers of their own. The main thread first sends the buffers
 * of the round before, and then helps.
 */
#include "io/output.h"

#include "base/machine.h"
#include "base/memory.h"
#include "base/meter.h"
#include "base/threads.h"

enum {
	BUFFERS = 16, /* in a round */
	BUFFER_SIZE = 2 * OUTPUT_SIZE,
	SLACK = 64, /* what printing a number or a name may ask for beyond its own size */
	SERIAL_ROWS = 4096,
};

struct printing {
	struct output *out;
	rows_printer *print;
	void *context;
	uint64_t first;
	struct share share; /* of the rows from `first` on */
	struct output *filling, *full;
};

static void
print_round(void *context, unsigned worker)
{
	struct printing *const job = context;
	uint64_t begin, end;

	for (struct output *full = job->full; worker == 0 && full < job->full + BUFFERS; full++) {
		output_bytes(job->out, full->buffer, (size_t)(full->at - full->buffer));
		full->at = full->buffer;
	}
	while (share_take(&job->share, &begin, &end)) {
		struct output *const buffer = &job->filling[begin / job->share.step];
		struct output own = *buffer; /* off the cache lines of the other threads */

		job->print(job->context, job->first + begin, job->first + end, &own);
		buffer->at = own.at;
	}
}

void
output_rows(struct output *out, uint64_t count, uint64_t longest, rows_printer *print,
            void *context)
{
	const uint64_t step = (BUFFER_SIZE - SLACK) / longest;
	const unsigned threads = longest > OUTPUT_THREADED_ROW_MOST
	                                 ? 1
	                                 : (unsigned)min64(threads_for(count), BUFFERS);

	meter_start("writing", count);
	if (threads == 1) {
		for (uint64_t done = 0; done < count; done += SERIAL_ROWS) {
			print(context, done, min64(done + SERIAL_ROWS, count), out);
			meter_add(SERIAL_ROWS);
		}
		return;
	}
	struct output buffers[2][BUFFERS];
	struct printing job = { out, print, context, .first = 0 };
	uint8_t *const bytes = memory_get(2 * (uint64_t)BUFFERS, BUFFER_SIZE);

	for (size_t i = 0; i < 2 * (size_t)BUFFERS; i++) {
		uint8_t *const start = bytes + i * BUFFER_SIZE;

		buffers[i % 2][i / 2] =
			(struct output){ start, start + BUFFER_SIZE, .buffer = start };
	}
	for (size_t round = 0; round == 0 || job.share.count > 0; round++) {
		job.first += job.share.count;
		job.share = (struct share){ .count = min64(count - job.first, step * BUFFERS),
			                    .step = step };
		job.filling = buffers[round % 2];
		job.full = buffers[1 - round % 2];
		threads_run(threads, print_round, &job);
		meter_add(job.share.count);
	}
	memory_free(bytes);
}
