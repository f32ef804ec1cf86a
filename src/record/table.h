/* The records of a foreign file, held as their labels until the file's base is known. */
#ifndef RECORD_TABLE_H
#define RECORD_TABLE_H

#include "format/format.h"
#include "text/numbers.h"

enum draft_kind {
	DRAFT_LIST,   /* the successors in order */
	DRAFT_CYCLES, /* each cycle with its first point again at its end */
	DRAFT_PAIRS,  /* point, successor, point, successor */
};

/* One record. Lines are 0 in a file that has none. */
struct draft {
	enum draft_kind kind;
	int usual_base;      /* or NO_BASE */
	uint64_t begin, end; /* its labels in the table */
	uint64_t line;
	uint64_t least, least_line, greatest, greatest_line;
	bool joined; /* a line break between its cycles was taken for wrapping */
};

/* Start it zeroed but for the report. */
struct table {
	struct report *report;
	uint32_t *labels; /* 2^32 is kept as 0, which is right once base 1 is subtracted */
	struct draft *drafts;
	uint64_t label_count, draft_count;
	bool has_repeat; /* of a file's only record */
	uint64_t repeat;
	bool seems_counted; /* it was read as a list, but may start with a count */
	uint64_t headings;  /* lines of words that were skipped above it */
	unsigned base;      /* set by table_settle() */
};

void table_free(struct table *table);

/* Begins a record, to which labels are then added. */
bool table_open(struct table *table, enum draft_kind kind, int usual_base, uint64_t line);

static inline struct draft *
table_last(const struct table *table)
{
	return &table->drafts[table->draft_count - 1];
}

static inline uint64_t
draft_size(const struct draft *draft)
{
	return draft->end - draft->begin;
}

/* Makes room for `count` more labels at once, so that too many are refused before any work. */
bool table_reserve(struct table *table, uint64_t count);

bool table_add(struct table *table, const uint64_t *labels, size_t count, uint64_t line);

/* Adds numbers `from` to before `to` of the lexer's batch. */
bool table_add_batch(struct table *table, const struct lexer *lexer, size_t from, size_t to);

/* Reads and adds numbers up to the first other token. */
bool table_add_numbers(struct table *table, struct lexer *lexer, enum setting setting);

/* Cuts the last record into `count` >= 1 of equal size. */
bool table_split(struct table *table, uint64_t count);

/* Decides the base, unless `base` gives it, and checks the range of every record. */
bool table_settle(struct table *table, int base);

/* Makes the map of a record, once. */
bool table_build(struct table *table, uint64_t index, struct map *map);

#endif
