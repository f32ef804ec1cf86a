/*
 * The ladder, picture and frog readers. The first byte's low bit picks the frog, and its top bit
 * makes the rest arrive a few bytes at a time.
 */
#include "harness.h"

#include "frog/frog.h"
#include "ladder/ladder.h"
#include "ladder/write.h"
#include "record/stream.h"

/* A ladder written for more lines could have too many rungs. */
enum { REWRITTEN_MOST = 64 };

typedef bool problem_reader(struct lexer *lexer, struct record *record, struct map *map);

static bool
read_ladder(struct lexer *lexer, struct record *record, struct map *map)
{
	struct contest contest = { .lexer = lexer };
	struct ladder ladder;
	const bool done = ladder_start(&ladder, &contest) && ladder.lines <= POINTS_MOST &&
	                  ladder_map(&ladder, map);

	*record = (struct record){
		.n = ladder.lines, .base = 1, .has_repeat = true, .repeat = ladder.copies
	};
	ladder_free(&ladder);
	return done;
}

/* A frog's ring is as large as its k, which may be more than there is memory for. */
static bool
contest_is_small(struct lexer *lexer)
{
	struct contest contest = { .lexer = lexer_preview(lexer) };

	return !contest_start(&contest, "n k m", "") || contest.header[0] <= POINTS_MOST;
}

static bool
read_frog(struct lexer *lexer, struct record *record, struct map *map)
{
	struct contest contest = { .lexer = lexer };
	struct frog frog = { 0 };
	const bool small = contest_is_small(lexer) && frog_start(&frog, &contest);

	map_new(map, small ? frog.rocks : 0);
	const bool done = small && frog_read(&frog, map->next, frog.rocks);

	*record = (struct record){
		.n = frog.rocks, .base = 1, .has_repeat = true, .repeat = frog.jumps
	};
	frog_free(&frog);
	return done;
}

/* The caller frees the map, whatever comes of it. */
static bool
read_problem(problem_reader *reader, struct record *record, struct map *map, struct report *report)
{
	struct input in;

	*map = (struct map){ 0 };
	input_open(&in, "-", report);
	struct lexer *const lexer = lexer_open(&in, &stream_magic);
	const bool done = reader(lexer, record, map) && !report->failed;

	lexer_close(lexer);
	input_close(&in);
	return done;
}

static void
rewrite_ladder(struct record record, struct map *map)
{
	struct outcome before = { 0 }, after = { 0 };
	struct report report = { 0 };
	struct output out;

	outcome_add(&before, &record, map);
	output_open(&out, -1, &report);
	ladder_write(map, record.repeat, &out);
	send_all(&out);
	map_free(map);
	feed(written(), SIZE_MAX);
	insist(read_problem(read_ladder, &record, map, &after.report), after.report.error.text);
	outcome_add(&after, &record, map);
	insist_same(&before, &after, "a ladder survives a write and a read");
}

static void
solve(struct bytes bytes, struct outcome *outcome)
{
	const unsigned first = take_byte(&bytes);
	problem_reader *const reader = first & 1 ? read_frog : read_ladder;
	struct record record;
	struct map map;

	feed(bytes, first & 0x80 ? 1 + bytes.size % 7 : SIZE_MAX);
	if (read_problem(reader, &record, &map, &outcome->report)) {
		outcome_add(outcome, &record, &map);
		round_trip(&record, &map, outcome->hash);
		if (reader == read_ladder && map.n <= REWRITTEN_MOST)
			rewrite_ladder(record, &map);
	}
	map_free(&map);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	try_each_way((struct bytes){ data, size }, solve);
	return 0;
}
