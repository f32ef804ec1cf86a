#include "text/line_store.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/memory_limit.h"
#include "base/meter.h"

enum { PAGE = 2 << 20, BLOCK = 256 };

static void
store(struct lines *lines, const uint8_t *bytes, size_t size)
{
	while (size > 0) {
		const uint64_t page = lines->size / PAGE;
		const size_t used = (size_t)(lines->size % PAGE);
		const size_t step = min_size(size, PAGE - used);

		if (used == 0) {
			memory_extend(&lines->pages, page + 1);
			lines->pages[page] = memory_get(PAGE, 1);
		}
		memcpy(lines->pages[page] + used, bytes, step);
		lines->size += step;
		bytes += step;
		size -= step;
	}
}

/* Stores bytes and notes the lines that end in them, counting those in *found. */
static bool
take(struct lines *lines, const uint8_t *bytes, size_t size, uint8_t end, uint64_t header,
     uint64_t *found, struct report *report)
{
	for (const uint8_t *at = bytes; (at = memchr(at, end, size - (size_t)(at - bytes)));) {
		at++;
		if (++*found < header)
			continue;
		if (*found - header > lines->count)
			return fail_at(report, *found,
			               "there are more lines than the map's %" PRIu64
			               " point%s; -H passes header lines through",
			               lines->count, plural(lines->count));
		lines->starts[*found - header] = lines->size + (uint64_t)(at - bytes);
	}
	store(lines, bytes, size);
	return true;
}

bool
lines_read(struct lines *lines, struct input *in, uint8_t end, uint64_t header, uint64_t count)
{
	struct report *const report = in->report;
	uint64_t found = 0;
	uint8_t last = end;

	const uint64_t sure = count * LINE_BYTES + input_sure_bytes(in);

	*lines = (struct lines){ .count = count };
	memory_expect(sure, input_remaining(in) == UINT64_MAX ? MEMORY_UNKNOWN : sure + PAGE);
	lines->starts = memory_get(count + 1, sizeof *lines->starts);
	for (size_t size; (size = input_need(in, 1)) > 0; in->at += size) {
		if (!take(lines, in->at, size, end, header, &found, report))
			return false;
		last = in->at[size - 1];
	}
	if (last != end && !take(lines, &end, 1, end, header, &found, report))
		return false;
	if (found < header)
		return fail(report,
		            "the input has %" PRIu64 " line%s, fewer than the header's %" PRIu64,
		            found, plural(found), header);
	return found - header == count ||
	       fail(report,
	            "the input has %" PRIu64 " line%s%s, but the map has %" PRIu64 " point%s",
	            found - header, plural(found - header), header ? " after the header" : "",
	            count, plural(count));
}

void
lines_free(struct lines *lines)
{
	for (uint64_t page = 0; page * PAGE < lines->size; page++)
		memory_free(lines->pages[page]);
	memory_free(lines->pages);
	memory_free(lines->starts);
	*lines = (struct lines){ 0 };
}

static void
write_bytes(const struct lines *lines, uint64_t from, uint64_t to, struct output *out)
{
	while (from < to) {
		const size_t size = min_size(to - from, PAGE - (size_t)(from % PAGE));

		output_bytes(out, lines->pages[from / PAGE] + from % PAGE, size);
		from += size;
	}
}

/* A block's lines are all looked up before any is copied, so that their cache misses overlap. */
void
lines_write(const struct lines *lines, const uint32_t *order, struct output *out)
{
	write_bytes(lines, 0, lines->starts[0], out);
	meter_start("writing", lines->count);
	for (uint64_t done = 0; done < lines->count; done += BLOCK) {
		const size_t count = min_size(lines->count - done, BLOCK);
		uint64_t from[BLOCK], to[BLOCK];

		for (size_t i = 0; i < count; i++) {
			const uint64_t *const start = lines->starts + order[done + i];

			from[i] = start[0];
			to[i] = start[1];
			prefetch(lines->pages[from[i] / PAGE] + from[i] % PAGE);
		}
		for (size_t i = 0; i < count; i++)
			write_bytes(lines, from[i], to[i], out);
		meter_add(count);
	}
}
