#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "base/machine.h"
#include "format/foreign/formats.h"
#include "format/format.h"
#include "format/reader.h"
#include "io/descriptor.h"
#include "record/writer.h"

static struct supply {
	struct bytes rest;
	size_t step;
} supply;

static uint8_t sink[1 << 20];
static size_t sunk;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the linker chooses the name */
void *
__wrap_system_map(size_t size)
{
	(void)size;
	return NULL;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

bool
descriptor_read(int fd, void *bytes, size_t size, size_t *got)
{
	(void)fd;
	*got = min_size(min_size(size, supply.step), supply.rest.size);
	memcpy(bytes, supply.rest.at, *got);
	supply.rest.at += *got;
	supply.rest.size -= *got;
	return true;
}

bool
descriptor_is_dry(int fd)
{
	(void)fd;
	return false;
}

bool
descriptor_write(int fd, const void *bytes, size_t size)
{
	(void)fd;
	insist(size <= sizeof sink - sunk, "a small map has a small output");
	memcpy(sink + sunk, bytes, size);
	sunk += size;
	return true;
}

void
insist(bool holds, const char *claim)
{
	if (holds)
		return;
	fprintf(stderr, "untrue: %s\n", claim);
	abort();
}

unsigned
take_byte(struct bytes *bytes)
{
	if (bytes->size == 0)
		return 0;
	bytes->size--;
	return *bytes->at++;
}

char *
string_of(struct bytes bytes)
{
	char *const text = strndup((const char *)bytes.at, bytes.size);

	insist(text != NULL, "there is memory");
	return text;
}

void
feed(struct bytes bytes, size_t step)
{
	supply = (struct supply){ bytes, step };
}

struct bytes
written(void)
{
	const struct bytes bytes = { sink, sunk };

	sunk = 0;
	return bytes;
}

static void
mix(struct outcome *outcome, uint64_t value)
{
	outcome->hash = (outcome->hash + value + 1) * UINT64_C(0x9e3779b97f4a7c15);
	outcome->hash ^= outcome->hash >> 32;
}

void
outcome_add(struct outcome *outcome, const struct record *record, const struct map *map)
{
	insist(record->n == map->n && record->base <= 1, "a record describes its map");
	mix(outcome, record->n);
	mix(outcome, record->base + 2 * record->has_repeat);
	mix(outcome, record->has_repeat ? record->repeat : 0);
	for (uint64_t x = 0; x < map->n; x++) {
		insist(map->next[x] < map->n, "a successor is a point");
		mix(outcome, map->next[x]);
	}
	insist(labels_prepare(record, &outcome->report), "the names are well formed");
	for (uint64_t x = 0; record->names && x < map->n; x++) {
		const struct span name = names_at(record->names, x);

		for (size_t i = 0; i < name.size; i++)
			mix(outcome, (uint8_t)name.at[i]);
		mix(outcome, '\n');
	}
}

/* A message may show a line end that is in a cell, as \x0a or 0x0a, and so differ by that. */
static void
insist_same_message(const struct message *one, const struct message *other, const char *claim)
{
	const bool same = one->line == other->line &&
	                  (strcmp(one->text, other->text) == 0 || strstr(one->text, "x0a"));

	if (!same)
		fprintf(stderr, "%llu: %s\n%llu: %s\n", (unsigned long long)one->line, one->text,
		        (unsigned long long)other->line, other->text);
	insist(same, claim);
}

void
insist_same(const struct outcome *one, const struct outcome *other, const char *claim)
{
	insist_same_message(&one->report.error, &other->report.error, claim);
	for (size_t i = 0; i < REPORT_NOTES; i++)
		insist_same_message(&one->report.notes[i], &other->report.notes[i], claim);
	insist(one->hash == other->hash, claim);
}

void
try_each_way(struct bytes bytes, void (*attempt)(struct bytes bytes, struct outcome *outcome))
{
	struct outcome vector = { 0 }, portable = { 0 };

	cpu_allow_vectors(true);
	attempt(bytes, &vector);
	cpu_allow_vectors(false);
	attempt(bytes, &portable);
	insist_same(&vector, &portable, "vector and portable code agree");
}

static bool
is_permutation(const struct map *map)
{
	bool hit[POINTS_MOST] = { false };

	for (uint64_t x = 0; x < map->n; x++) {
		if (hit[map->next[x]])
			return false;
		hit[map->next[x]] = true;
	}
	return true;
}

void
send_all(struct output *out)
{
	output_commit(out);
	output_abandon(out, "");
}

static bool
write_record(const struct format *format, const struct record *record, const struct map *map)
{
	struct report report = { 0 };
	struct output out;
	struct writer writer = { .out = &out, .format = format };
	struct map copy;

	output_open(&out, -1, &report);
	map_copy(&copy, map);
	const bool done = writer_put_map(&writer, record, &copy);

	send_all(&out);
	return done;
}

static struct map map_read_back;
static struct record record_read_back;

static bool
take_only_record(struct reader *reader)
{
	insist(reader->count == 1, "one record reads back as one");
	insist(reader_load(reader, &map_read_back), reader->in.report->error.text);
	record_read_back = reader_take_record(reader);
	return true;
}

static void
read_record(const struct read_options *options, const struct record *record,
            struct outcome *outcome)
{
	struct reader reader;

	reader_open(&reader, "-", options, &outcome->report);
	insist(reader_each(&reader, take_only_record), outcome->report.error.text);
	outcome_add(outcome, reader.is_stream ? &record_read_back : record, &map_read_back);
	map_free(&map_read_back);
	record_free(&record_read_back);
	reader_close(&reader);
}

/* Only a stream holds a base, a repeat, names, and a map of no points. Cycles lose n. */
void
round_trip(const struct record *record, const struct map *map, uint64_t choice)
{
	static const char *const names[] = { "binary", "text", "lines",  "row",    "json",
		                             "npy",    "raw",  "cycles", "meataxe" };
	const struct format *const format = format_named(
		names[choice % (map->n > 0 && !record->names ? COUNT_OF(names) : 2)], WRITING);
	const bool cycles = format == &cycles_format;
	const struct read_options options = {
		.format = format,
		.base = format->traits & IS_STREAM     ? NO_BASE
		        : format->traits & ONLY_BASE_0 ? 0
		        : format->traits & ONLY_BASE_1 ? 1
		                                       : (int)record->base,
		.padded = cycles,
		.size = map->n,
	};
	const bool writable = (!cycles && format != &meataxe_format) || is_permutation(map);
	const struct supply interrupted = supply;
	struct outcome before = { 0 }, after = { 0 };

	insist(write_record(format, record, map) == writable,
	       "a writer takes the maps that it can hold");
	feed(written(), SIZE_MAX);
	if (writable) {
		outcome_add(&before, record, map);
		read_record(&options, record, &after);
		insist_same(&before, &after, "a record survives a write and a read");
	}
	supply = interrupted;
}
