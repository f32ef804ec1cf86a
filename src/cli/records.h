/* The loops over a tool's inputs, and the writer of its maps. */
#ifndef CLI_RECORDS_H
#define CLI_RECORDS_H

#include "cli/cli.h"
#include "format/reader.h"
#include "record/writer.h"
#include "text/contest.h"

/* Reading text: read_text.c. */

/* Calls handle() with a lexer at the start of each file. */
void cli_each_text(struct operands files, void (*handle)(struct lexer *lexer));

/* The same for one file. */
void cli_read_text(const char *path, void (*handle)(struct lexer *lexer));

/* Calls handle() at the start of each problem of each file, which it must read to the end. */
void cli_each_problem(struct operands files, void (*handle)(struct contest *contest));

/* Reading maps: read_maps.c. */

/* -f, -i and -n, for a tool that calls any of these. */
extern const struct option map_options[];

/* Calls handle() for each record of each file, which it must read to the end. */
void cli_each_record(struct operands files, struct read_needs needs,
                     void (*handle)(struct reader *reader));

/* Loads the record at hand. */
struct map cli_load(struct reader *reader);

/* Loads a file that must hold exactly one record. Its names are the caller's to free. */
struct map cli_load_only(const char *path, struct read_needs needs, struct record *record);

/* Loads the record at hand as a map on the points of `whole`; see record/record.h. */
struct sparse_map cli_load_combined(struct record *whole, struct reader *reader);

/* If the record has a repeat other than 1, says that it is dropped; once in a run. */
void cli_note_repeat(const struct record *record);

/* Writing maps: write_maps.c. */

/* A writer to standard output. */
struct writer cli_writer(const struct format *format);

/* The writer that -t asks for, in a tool that WRITES_STREAM. */
struct writer cli_stream_writer(void);

/* Gives the next `count` successors of a record, from `first` on. False after an error. */
typedef bool block_source(void *context, uint64_t first, uint32_t *successors, size_t count);

/* Writes a record in constant memory. */
void cli_write_blocks(struct writer *writer, const struct record *record, block_source *source,
                      void *context);

#endif
