/*
 * Rows are read in batches. While one thread cuts the names of a batch from the input, another
 * numbers those of an earlier one. Whichever is done first starts to hash the batch between.
 */
#include "delimited/links.h"

#include "base/bits.h"
#include "base/memory.h"

/* A batch pays for a thread many times over, and its names stay in the cache. */
enum { BATCH_ROWS = 1 << 15, BATCH_BYTES = 2 << 20 };

struct relay {
	struct links *links;
	struct columns columns;
	bool more;        /* the input has not ended or failed */
	struct names cut; /* the batch that is being read; two names a row */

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
add_row(struct relay *relay, struct report *report)
{
	struct links *const links = relay->links;
	const struct span *const cells = relay->columns.cells;
	const uint64_t line = relay->columns.rows.line.number;

	if (links->count == 0 && links->heading >= HEADING_LIKELY && cells[0].size == 0) {
		links->heading = HEADING_NONE;
		return true;
	}
	if (cells[0].size == 0)
		return fail_at(report, line,
		               "column %zu is empty, so the row names no point; -c picks the "
		               "point's column, then its successor's",
		               relay->columns.top.indexes[0] + 1);
	if (relay->columns.rows.count == 1 && looks_parted(cells[0]))
		bits_add(links->unparted, links->count);
	links->lines[links->count++] = (uint32_t)line;
	return names_append(&relay->cut, cells[0], line, report) &&
	       names_append(&relay->cut, cells[cells[1].size > 0], line, report);
}

static void
work(void *context, unsigned worker)
{
	struct relay *const relay = context;
	const size_t numbering = (size_t)relay->numbering.count;
	uint64_t begin, end;

	if (worker > 0)
		names_number(&relay->numbered, &relay->numbering, 0, numbering, relay->numbers);
	while (worker == 0 && relay->more && relay->cut.count < 2 * (size_t)BATCH_ROWS &&
	       relay->cut.size < BATCH_BYTES)
		relay->more = columns_next(&relay->columns) &&
		              add_row(relay, rows_report(&relay->columns.rows));
	while (share_take(&relay->unhashed, &begin, &end))
		names_hash(relay->seed, &relay->hashing, begin, (size_t)(end - begin),
		           relay->numbers + numbering + begin);
}

/* Growing the index takes time, so for a file of known size it is soon made to fit the likely rows.
 */
static uint64_t
rows_to_come(const struct relay *relay)
{
	const struct input *const in = relay->columns.rows.decoder->in;
	const uint64_t count = relay->links->count;
	const uint64_t likely = count * (input_sure_bytes(in) / (input_offset(in) + 1));

	return likely < 16 * count && relay->numbered.count > count / 4 &&
	                       memory_covers(likely * NAMES_MOST_BYTES, NULL)
	               ? likely
	               : 0;
}

/* Makes room for the next batch's rows, and for numbering an earlier one. */
static bool
reserve(struct relay *relay, struct report *report)
{
	struct links *const links = relay->links;
	const uint64_t rows = links->count + BATCH_ROWS;

	if (!memory_extend(&links->ends, 2 * links->count, report) ||
	    !memory_extend(&links->lines, rows, report) ||
	    !memory_extend(&links->unparted, bits_words(rows), report))
		return false;
	if (!names_reserve_index(&relay->numbered, rows_to_come(relay), report) ||
	    !names_reserve(&relay->numbered, relay->numbering.count, relay->numbering.size, report))
		return false;
	relay->numbers =
		links->ends + 2 * links->count - relay->hashing.count - relay->numbering.count;
	relay->unhashed = share_of(relay->hashing.count, BATCH_ROWS);
	relay->seed = relay->numbered.seed;
	return true;
}

bool
links_read(struct links *links, struct decoder *decoder, const struct table_choice *choice)
{
	struct report *const report = decoder->in->report;
	struct relay relay = { .links = links };

	relay.more = memory_expect(0, MEMORY_UNKNOWN, report) &&
	             columns_open(&relay.columns, decoder, choice);
	*links = (struct links){ .heading = relay.columns.top.heading };
	while (!report->failed && (relay.more || relay.hashing.count + relay.numbering.count > 0) &&
	       reserve(&relay, report)) {
		if (threads_for(links->count * 16) > 1) {
			threads_run(2, work, &relay);
		} else {
			work(&relay, 1);
			work(&relay, 0);
		}
		const struct names spare = relay.numbering;

		relay.numbering = relay.hashing;
		relay.hashing = relay.cut;
		relay.cut = (struct names){ .text = spare.text, .places = spare.places };
	}
	links->names = relay.numbered;
	names_free(&relay.cut);
	names_free(&relay.hashing);
	names_free(&relay.numbering);
	columns_close(&relay.columns);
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
