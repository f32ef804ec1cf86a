
#include <inttypes.h>

#include "base/machine.h"
#include "format/foreign/formats.h"
#include "format/load/handover.h"
#include "record/writer.h"

enum { PERMUTATIONS = 12 };

struct meataxe_header {
	uint64_t degree, count;
};

/*
 * The header `12 1 N COUNT`, or all 0 if there is none. Written in fixed columns, a degree of 10^5
 * or more touches the 1 before it, so that `12 1100000 2` means two maps of 100000 points.
 */
static struct meataxe_header
numeric_header(const uint64_t *head, uint64_t width)
{
	uint64_t one = 1000000;

	if (head[0] == PERMUTATIONS && width == 4 && head[1] == 1)
		return (struct meataxe_header){ head[2], head[3] };
	while (head[1] / one >= 10)
		one *= 10;
	if (head[0] == PERMUTATIONS && width == 3 && head[1] / one == 1 &&
	    head[1] % one >= one / 10)
		return (struct meataxe_header){ head[1] % one, head[2] };
	return (struct meataxe_header){ 0 };
}

bool
meataxe_has_header(const struct grid *grid)
{
	return numeric_header(grid->head, grid->first_width).degree > 0;
}

/* Moves *at past a header's successors, and past the header after them, which it returns. */
static struct meataxe_header
next_header(const struct pending *pending, struct meataxe_header header, uint64_t *at)
{
	uint64_t head[HEAD_MOST] = { 0 };

	*at += header.degree * header.count;
	for (uint64_t i = 0; i < HEAD_MOST && *at + i < pending->label_count; i++)
		head[i] = pending->labels[*at + i];
	const uint64_t width = head[1] == 1 ? 4 : 3;

	*at += width;
	return numeric_header(head, width);
}

/* How many headers the file has, if each is followed by just its successors; or else 0. */
static uint64_t
count_headers(const struct grid *grid, const struct pending *pending)
{
	struct meataxe_header header = numeric_header(grid->head, grid->first_width);
	uint64_t at = pending_last(pending)->begin;

	for (uint64_t count = 1; header.degree > 0 && header.count > 0 &&
	                         header.count <= (pending->label_count - at) / header.degree;
	     count++) {
		if (at + header.degree * header.count == pending->label_count)
			return count;
		header = next_header(pending, header, &at);
	}
	return 0;
}

bool
meataxe_fits(const struct grid *grid, const struct pending *pending)
{
	const uint64_t count = count_headers(grid, pending);

	return count > 1 ||
	       (count == 1 && pending_last(pending)->greatest <=
	                              numeric_header(grid->head, grid->first_width).degree);
}

bool
meataxe_take(const struct grid *grid, struct pending *pending)
{
	struct meataxe_header header = numeric_header(grid->head, grid->first_width);
	struct raw_record rest = *pending_last(pending);

	if (header.degree == 0)
		return fail_at(
			pending->report, grid->line,
			"-f meataxe needs a first line 'permutation degree=N' or '12 1 N COUNT'");
	if (count_headers(grid, pending) == 0)
		return fail_at(pending->report, grid->line,
		               "the first line promises %" PRIu64 " times %" PRIu64
		               " successors, but the rest hold %" PRIu64,
		               header.count, header.degree, raw_size(&rest));
	rest.usual_base = 1;
	pending->record_count = 0;
	for (uint64_t at = rest.begin; at < rest.end; header = next_header(pending, header, &at)) {
		pending_add_part(pending, &rest, at, header.degree * header.count);
		pending_split(pending, header.count);
	}
	return true;
}

/* Starts with the degree as the token, and ends with the token after the successors. */
static bool
read_named(struct lexer *lexer, struct pending *pending)
{
	const uint64_t degree = lexer_token(lexer)->value, line = lexer_token(lexer)->line;

	if (lexer_token(lexer)->kind != TOKEN_NUMBER)
		return lexer_refuse_number(lexer, "a number");
	pending_open(pending, RAW_LIST, 1, line);
	if (!pending_add_numbers(pending, lexer, IN_ROWS))
		return false;
	if (lexer_token(lexer)->kind != TOKEN_END && !lexer_at(lexer, "permutation"))
		return source_refuse_point(lexer, "a number");
	return raw_size(pending_last(pending)) == degree ||
	       fail_at(pending->report, line,
	               "the degree is %" PRIu64 ", but %" PRIu64 " successors follow", degree,
	               raw_size(pending_last(pending)));
}

bool
meataxe_load_named(struct source *source)
{
	struct lexer *const lexer = source->lexer;

	while (lexer_token(lexer)->kind != TOKEN_END) {
		if (!lexer_next(lexer))
			return false;
		if (!lexer_at(lexer, "degree") && !lexer_at(lexer, "deg"))
			return lexer_refuse(lexer, "'permutation degree='");
		if (!lexer_next(lexer) || !lexer_expect(lexer, "=") ||
		    !read_named(lexer, source->pending) || !handover_offer(source))
			return false;
	}
	return true;
}

/* Newer programs store successors from 0, and older ones from 1. Both show users labels from 1. */
static void
label_from_one(const struct pending *pending)
{
	struct raw_record *const raw = pending_last(pending);

	if (raw->least > 0)
		return;
	for (uint64_t i = raw->begin; i < raw->end; i++)
		pending->labels[i]++;
	raw->least++;
	raw->greatest++;
}

/* Each header is three words: MEATAXE_MAGIC, the degree, and the number of records. */
bool
meataxe_load_binary(struct source *source)
{
	struct input *const in = source->in;

	while (input_need(in, 1) > 0) {
		if (!input_starts_with(in, MEATAXE_MAGIC) ||
		    input_need(in, MEATAXE_HEADER_BYTES) < MEATAXE_HEADER_BYTES)
			return fail_at_byte(in, input_offset(in), "%s",
			                    "no whole header of a MeatAxe permutation starts here");
		const struct meataxe_header header = { load_le(in->at + 4, 4),
			                               load_le(in->at + 8, 4) };
		const uint64_t total = header.degree * header.count;

		if (total == 0)
			return fail_at_byte(in, input_offset(in), "%s",
			                    "the MeatAxe's header has a degree or a count of 0");
		in->at += MEATAXE_HEADER_BYTES;
		pending_open(source->pending, RAW_LIST, 1, 0);
		if (!raw_read(source, total, header.degree))
			return false;
		if (raw_size(pending_last(source->pending)) < total)
			return fail_at_byte(in, in->fetched,
			                    "the file is cut short after %" PRIu64 " of %" PRIu64
			                    " successors",
			                    raw_size(pending_last(source->pending)), total);
		label_from_one(source->pending);
		pending_split(source->pending, header.count);
		if (!handover_offer(source))
			return false;
	}
	return true;
}

static bool
load(struct source *source)
{
	struct grid grid;

	return grid_read(&grid, source) && meataxe_take(&grid, source->pending);
}

static bool
write_header(struct writer *writer, struct map *map)
{
	if (!record_check_permutation(&writer->record, map, NULL, "-t meataxe",
	                              writer->out->report))
		return false;
	output_format(writer->out, "permutation degree=%" PRIu64 "\n", map->n);
	writer->record.base = 1;
	return true;
}

const struct format meataxe_format = {
	.name = "meataxe",
	.traits = ONLY_BASE_1,
	.load = load,
	.write_map = write_header,
	.cost = { MAP_BYTES, MAP_BYTES + 1 },
	.write = writer_print_lines,
};
