/*
 * Rows are read in batches. While one thread copies the names of a batch from the input, another
 * numbers those of an earlier one. Whichever is done first starts to hash the batch between.
 */
#include "delimited/links.h"

#include "base/bits.h"
#include "base/memory.h"

/* A batch pays for a thread many times over, and its names stay in the cache. */
enum { BATCH_ROWS = 1 << 15, BATCH_BYTES = 2 << 20 };

struct batches {
	struct links *links;
	struct columns columns;
	bool more;            /* the input has not ended or failed */
	struct names reading; /* the batch that is being read; two names a row */

	/* The rest is kept off the cache lines that the reading thread writes. */
	char gap[128];
	struct names hashing, numbering, numbered;
	struct share unhashed;
	uint64_t seed;     /* that of `numbered`, which the other thread keeps writing to */
	uint32_t *numbers; /* of the batch that is being numbered; then the hashes of the next */
};

static bool
looks_parted(struct span name)
{
	return span_holds(name, " ") || span_holds(name, ",") || span_holds(name, ";");
}

/* A heading whose first cell is empty cannot be data, and so is dropped here. */
static bool
add_row(struct batches *batches, struct report *report)
{
	struct links *const links = batches->links;
	const struct span *const cells = batches->columns.cells;
	const uint64_t line = batches->columns.rows.line.number;

	if (links->count == 0 && links->heading >= HEADING_LIKELY && cells[0].size == 0) {
		links->heading = HEADING_NONE;
		return true;
	}
	if (cells[0].size == 0)
		return fail_at(report, line,
		               "column %zu is empty, so the row names no point; -c picks the "
		               "point's column, then its successor's",
		               batches->columns.top.indexes[0] + 1);
	if (batches->columns.rows.count == 1 && looks_parted(cells[0]))
		bits_add(links->unparted, links->count);
	links->lines[links->count++] = (uint32_t)line;
	return names_append(&batches->reading, cells[0], line, report) &&
	       names_append(&batches->reading, cells[cells[1].size > 0], line, report);
}

static void
advance_batches(void *context, unsigned worker)
{
	struct batches *const batches = context;
	const size_t numbering = (size_t)batches->numbering.count;
	uint64_t begin, end;

	if (worker > 0)
		names_number(&batches->numbered, &batches->numbering, 0, numbering,
		             batches->numbers);
	while (worker == 0 && batches->more && batches->reading.count < 2 * (size_t)BATCH_ROWS &&
	       batches->reading.size < BATCH_BYTES)
		batches->more = columns_next(&batches->columns) &&
		                add_row(batches, rows_report(&batches->columns.rows));
	while (share_take(&batches->unhashed, &begin, &end))
		names_hash(batches->seed, &batches->hashing, begin, (size_t)(end - begin),
		           batches->numbers + numbering + begin);
}

/*
 * Growing the index takes time, so it is sized early for the rows that the rest of a file is likely
 * to hold. This gives their number, or 0 while the estimate is too rough or too large to act on.
 */
static uint64_t
rows_to_come(const struct batches *batches)
{
	const struct input *const in = batches->columns.rows.decoder->in;
	const uint64_t count = batches->links->count;
	const uint64_t likely = count * (input_sure_bytes(in) / (input_offset(in) + 1));

	return likely < 16 * count && batches->numbered.count > count / 4 &&
	                       memory_covers(likely * NAMES_MOST_BYTES)
	               ? likely
	               : 0;
}

/* Makes room for the next batch's rows, and for numbering an earlier one. */
static bool
reserve(struct batches *batches, struct report *report)
{
	struct links *const links = batches->links;
	const uint64_t rows = links->count + BATCH_ROWS;

	memory_extend(&links->ends, 2 * links->count);
	memory_extend(&links->lines, rows);
	memory_extend(&links->unparted, bits_words(rows));
	if (!names_reserve_index(&batches->numbered, rows_to_come(batches), report) ||
	    !names_reserve(&batches->numbered, batches->numbering.count, batches->numbering.size,
	                   report))
		return false;
	batches->numbers =
		links->ends + 2 * links->count - batches->hashing.count - batches->numbering.count;
	batches->unhashed = share_of(batches->hashing.count, BATCH_ROWS);
	batches->seed = batches->numbered.seed;
	return true;
}

bool
links_read(struct links *links, struct decoder *decoder, const struct table_choice *choice)
{
	struct report *const report = decoder->in->report;
	struct batches batches = { .links = links };

	memory_expect(0, MEMORY_UNKNOWN);
	batches.more = columns_open(&batches.columns, decoder, choice);
	*links = (struct links){ .heading = batches.columns.top.heading };
	while (!report->failed &&
	       (batches.more || batches.hashing.count + batches.numbering.count > 0) &&
	       reserve(&batches, report)) {
		if (threads_for(links->count * 16) > 1) {
			threads_run(2, advance_batches, &batches);
		} else {
			advance_batches(&batches, 1);
			advance_batches(&batches, 0);
		}
		const struct names spare = batches.numbering;

		batches.numbering = batches.hashing;
		batches.hashing = batches.reading;
		batches.reading = (struct names){ .text = spare.text, .places = spare.places };
	}
	links->names = batches.numbered;
	names_free(&batches.reading);
	names_free(&batches.hashing);
	names_free(&batches.numbering);
	columns_close(&batches.columns);
	return !report->failed;
}

void
links_free(struct links *links)
{
	names_free(&links->names);
	memory_free(links->ends);
	memory_free(links->lines);
	memory_free(links->unparted);
}

uint64_t
links_line(const struct links *links, uint64_t row)
{
	uint64_t line = 0;

	for (uint64_t i = 0; i <= row; i++)
		line += (uint32_t)(links->lines[i] - line);
	return line;
}
