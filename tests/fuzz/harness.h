/*
 * What the fuzz targets share. The harness stands in for base/descriptor.c, so that standard input
 * and output are in memory, and refuses large arrays, so that huge sizes end in a quick refusal.
 */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "io/output.h"
#include "record/record.h"

/* A target stops reading after so many points or records. */
enum { POINTS_MOST = 1 << 12, RECORDS_MOST = 8 };

struct bytes {
	const uint8_t *at;
	size_t size;
};

/* What came of an input: a hash of all that was accepted, and the messages. Start it zeroed. */
struct outcome {
	uint64_t hash;
	struct report report;
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts unless the claim holds. */
void insist(bool holds, const char *claim);

/* Takes the first byte; 0 if there is none. */
unsigned take_byte(struct bytes *bytes);

/* The bytes as a string, cut at any NUL. The caller frees it. */
char *string_of(struct bytes bytes);

/* Makes the bytes standard input, which then gives at most `step` to a read. */
void feed(struct bytes bytes, size_t step);

/* All that has been written since the last call. It lasts until the next write. */
struct bytes written(void);

/* Adds a record to the outcome, having checked that each successor is a point. */
void outcome_add(struct outcome *outcome, const struct record *record, const struct map *map);

void insist_same(const struct outcome *one, const struct outcome *other, const char *claim);

/* Has attempt() feed and read the bytes with vector code and without, and compares. */
void try_each_way(struct bytes bytes, void (*attempt)(struct bytes bytes, struct outcome *outcome));

/* Writes the record in the format that `choice` picks, and checks that it reads back unchanged. */
void round_trip(const struct record *record, const struct map *map, uint64_t choice);

/* In place of output_close(), since the descriptor is no file's. */
void send_all(struct output *out);

#endif
