#include "base/machine.h"
#include "cli/records.h"
#include "map/orbits.h"
#include "record/record.h"

enum { BLOCK = 16384 };

static const struct tool tool = {
	.name = "permorbits",
	.usage = "[option...] [file...]",
	.about = "Find the orbits: sets of points that any of the maps join. Send each point to "
		 "the least in its set.",
	.shared = map_options,
	.traits = WRITES_STREAM,
};

static struct record whole;
static struct map forest;

static void
join_record(struct reader *reader)
{
	static uint32_t block[BLOCK];
	const uint64_t n = reader->record.n;

	if (reader->record.names) {
		struct sparse_map named = cli_load_combined(&whole, reader);

		map_pad(&forest, whole.n);
		for (uint64_t i = 0; i < n; i++)
			orbits_join(&forest, named.points[i], &named.map.next[i], 1);
		map_free(&named.map);
		memory_free(named.points);
		return;
	}
	cli_check(combine_record(&whole, &reader->record, &cli.report));
	map_pad(&forest, n);
	for (uint64_t done = 0; done < n; done += BLOCK) {
		const size_t count = min_size(n - done, BLOCK);

		cli_check(reader_read(reader, block, count));
		orbits_join(&forest, done, block, count);
	}
	orbits_flatten(&forest, n);
}

int
main(int argc, char **argv)
{
	const struct operands files = cli_start(&tool, argc, argv);
	struct writer writer = cli_stream_writer();

	cli_each_record(files, (struct read_needs){ .cost = { 0, 2 * MAP_BYTES + 1 } },
	                join_record);
	orbits_flatten(&forest, forest.n);
	cli_check(writer_put_map(&writer, &whole, &forest));
	return cli_finish();
}
