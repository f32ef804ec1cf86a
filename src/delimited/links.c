/*
 * Rows are read in batches. While one thread copies the names of a batch from the input, another
 * numbers those of an earlier one. Whichever is done first starts to hash the batch between.
 */
#include "base/memory.h"
#include "base/threads.h"
#include "delimited/table.h"

/* A batch pays for a thread many times over, and its names stay in the cache. */
enum { BATCH_ROWS = 1 << 15, BATCH_BYTES = 2 << 20 };

struct batches {
	struct table *table;
	bool more;            /* the input has not ended or failed */
	struct names reading; /* the batch that is being read; two names a row */
	uint64_t next_line;   /* of a row that needs no jump */

	/* The rest is kept off the cache lines that the reading thread writes. */
	char gap[128];
	struct names hashing, numbering, numbered;
	struct share unhashed;
	uint64_t seed;     /* that of `numbered`, which the other thread keeps writing to */
	uint32_t *numbers; /* of the batch that is being numbered; then the hashes of the next */
};

/* Where rows are kept, so are names: in the input, or else in the spare room after it. */
static struct span
copy_to_spare_room(struct table *table, struct span name)
{
	name.at = memcpy(table->spare + table->spare_used, name.at, name.size);
	table->spare_used += name.size;
	return name;
}

static inline bool
add_name(struct batches *batches, size_t column)
{
	struct table *const table = batches->table;
	const struct columns *const columns = &table->columns;
	struct span name = columns->cells[column];

	if (columns->plain) {
		names_store(&batches->reading, name);
		return true;
	}
	if (table->spare && columns->rows.cells[columns->top.indexes[column]].escaped &&
	    name.size <= NAME_MOST)
		name = copy_to_spare_room(table, name);
	return names_append(&batches->reading, name, columns->rows.line, table->report);
}

/* Whether a first cell looks as if '# ' was put before it, as in `# 3` but not `# of seats`. */
static bool
is_disabled_row(struct span first)
{
	return is_plain_comment(first) &&
	       span_count(first, "# abcdefghijklmnopqrstuvwxyz") < first.size;
}

static inline void
add_facts(struct batches *batches)
{
	struct table *const table = batches->table;
	const struct rows *const rows = &table->columns.rows;

	if (rows->line != batches->next_line) {
		memory_extend(&table->jumps, table->jump_count + 1);
		table->jumps[table->jump_count++] =
			(struct line_jump){ table->row_count, rows->line };
	}
	batches->next_line = rows->line + 1;
	if (table->row_places)
		table->row_places[table->row_count] = rows_place(rows);
	table->facts[table->row_count++] = (struct row_facts){
		.no_parent = table->columns.cells[1].size == 0,
		.doubtful = table->columns.doubtful,
		.disabled = table->columns.doubtful && is_disabled_row(rows_cell(rows, 0)),
		.role = ROW_DATA, /* tcc leaves a bit-field unset unless it is named */
		.cells = min64(rows->count, 0xffffff) & 0xffffff,
	};
}

/* A row with no parent links to itself, and so does a heading whose first cell is empty. */
static inline bool
add_row(struct batches *batches)
{
	struct table *const table = batches->table;
	struct columns *const columns = &table->columns;
	const bool named = columns->cells[0].size > 0;

	if (table->row_count == 0 && !named && columns->cells[1].size > 0 &&
	    columns->top.looks >= LOOKS_LIKELY)
		columns->top.looks = LOOKS_CERTAIN;
	if (!named && (table->row_count > 0 || columns->top.looks != LOOKS_CERTAIN))
		return fail_at(table->report, columns->rows.line,
		               "column %zu is empty, so the row names no point; -c picks the "
		               "point's column, then its parent's",
		               columns->top.indexes[0] + 1);
	add_facts(batches);
	return add_name(batches, !named) && add_name(batches, columns->cells[1].size > 0);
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
		batches->more = columns_next(&batches->table->columns) && add_row(batches);
	while (share_take(&batches->unhashed, &begin, &end))
		names_hash(batches->seed, &batches->hashing, begin, (size_t)(end - begin),
		           batches->numbers + numbering + begin);
}

/*
 * Growing the index takes time, so it is sized early for the rows that the rest of a file is likely
 * to hold. This gives their number, or 0 while the estimate is too rough or too large to act on.
 */
static uint64_t
rows_to_come(const struct batches *batches, const struct input *in)
{
	const uint64_t count = batches->table->row_count;
	const uint64_t left = max64(input_sure_bytes(in), (uint64_t)(in->end - in->at));
	const uint64_t likely = count * (16 * left / (input_offset(in) + 1) + 1) / 16;

	return likely < 16 * count && likely > 2 * count && likely > batches->numbered.slot_count &&
	                       batches->numbered.count > count / 4 &&
	                       memory_covers(likely * NAMES_MOST_BYTES)
	               ? likely
	               : 0;
}

/* Makes room for the next batch's rows, and for numbering an earlier one. */
static bool
reserve(struct batches *batches, struct input *in)
{
	struct table *const table = batches->table;
	struct names *const lists[] = { &batches->reading, &batches->hashing, &batches->numbering,
		                        &batches->numbered, NULL };

	memory_extend(&table->links, 2 * table->row_count);
	memory_extend(&table->facts, table->row_count + BATCH_ROWS);
	if (table->choice->keeps_rows) {
		memory_extend(&table->row_places, table->row_count + BATCH_ROWS);
		table->spare =
			input_spare_room(in, table->spare_used + BATCH_BYTES + 2 * NAME_MOST);
		for (size_t i = 0; lists[i]; i++) {
			lists[i]->borrowed = true;
			lists[i]->text = (char *)in->buffer;
		}
	}
	names_reserve_list(&batches->reading, 2 * (uint64_t)BATCH_ROWS,
	                   BATCH_BYTES + 4 * NAME_MOST);
	if (!names_reserve_index(&batches->numbered, rows_to_come(batches, in), table->report) ||
	    !names_reserve(&batches->numbered, batches->numbering.count, batches->numbering.size,
	                   table->report))
		return false;
	batches->numbers = table->links + 2 * table->row_count - batches->hashing.count -
	                   batches->numbering.count;
	batches->unhashed = share_of(batches->hashing.count, BATCH_ROWS);
	batches->seed = batches->numbered.seed;
	return true;
}

bool
links_read(struct table *table, struct input *in)
{
	struct batches batches = { .table = table };

	memory_expect(table->choice->keeps_rows ? input_sure_bytes(in) : 0, MEMORY_UNKNOWN);
	batches.more = columns_open(&table->columns, in, &table->choice->table);
	if (batches.more && table->choice->keeps_rows)
		input_need_all(in);
	table->start = (size_t)(in->at - in->buffer);
	while (!table->report->failed &&
	       (batches.more || batches.hashing.count + batches.numbering.count > 0) &&
	       reserve(&batches, in)) {
		if (threads_for(table->row_count * 16) > 1) {
			threads_run(2, advance_batches, &batches);
		} else {
			advance_batches(&batches, 1);
			advance_batches(&batches, 0);
		}
		const struct names spare = batches.numbering;

		batches.numbering = batches.hashing;
		batches.hashing = batches.reading;
		batches.reading = (struct names){ .text = spare.text,
			                          .places = spare.places,
			                          .borrowed = spare.borrowed };
	}
	table->names = batches.numbered;
	names_free(&batches.reading);
	names_free(&batches.hashing);
	names_free(&batches.numbering);
	return !table->report->failed;
}

bool
links_add_name(struct table *table, struct span name, uint32_t *number)
{
	struct input *const in = table->columns.rows.in;

	if (table->spare) {
		table->spare = input_spare_room(in, table->spare_used + name.size);
		table->names.text = (char *)in->buffer;
		name = copy_to_spare_room(table, name);
	}
	return names_add(&table->names, name, number, table->report);
}

uint64_t
table_line(const struct table *table, uint64_t row)
{
	const struct line_jump *jump = table->jumps;

	for (uint64_t span = table->jump_count; span > 1; span -= span / 2)
		jump += jump[span / 2].row <= row ? span / 2 : 0;
	return jump->line + row - jump->row;
}

bool
links_unparted(const struct table *table, uint64_t row)
{
	const struct span name = names_at(&table->names, table->links[2 * row]);

	return table->facts[row].cells == 1 &&
	       (span_holds(name, " ") || span_holds(name, ",") || span_holds(name, ";"));
}
