/* The records of a foreign file, held as their labels until the file's base is known. */
#ifndef FORMAT_LOAD_PENDING_H
#define FORMAT_LOAD_PENDING_H

#include "record/record.h"
#include "text/numbers.h"

enum raw_kind {
	RAW_LIST,   /* the successors in order */
	RAW_CYCLES, /* each cycle with its first point again at its end */
	RAW_PAIRS,  /* point, successor, point, successor */
	RAW_HEAD,   /* a few numbers that may be a header, and so may exceed any point */
};

/* One record. Lines are 0 in a file that has none. */
struct raw_record {
	enum raw_kind kind;
	int usual_base;      /* or NO_BASE */
	uint64_t begin, end; /* its labels, among those of all */
	uint64_t line;
	uint64_t least, least_line, greatest, greatest_line;
	uint64_t rounded_line; /* of the first label that may have been rounded, or 0 */
	uint32_t rounded;      /* that label */
	bool in_rows;          /* pairs that are the rows of a grid */
	bool joined;           /* a line break between its cycles was taken for wrapping */
	bool has_repeat;
	uint64_t repeat;
};

/* A row of a grid that is not on the line after the row before it. */
struct row_jump {
	uint64_t row, line;
};

/* Stands for any negative label, in a format that takes them. It counts in no record's extremes. */
#define PENDING_NEGATIVE UINT32_MAX

/* Start it zeroed but for the report and the cost. */
struct pending {
	struct report *report;
	struct memory_cost cost; /* of the job that the records are for */
	uint32_t *labels;        /* 2^32 is kept as 0, which is right once base 1 is subtracted */
	struct raw_record *records;
	uint64_t label_count, record_count;
	struct row_jump *jumps;
	uint64_t jump_count;
	char *titles; /* of the first `titled` records, each with a NUL after it; empty for none */
	uint64_t titled, titles_size;
	bool has_negative;
	unsigned base;
};

/* Leaves it empty, with its base, and ready for more records. */
void pending_free(struct pending *pending);

static inline struct raw_record *
pending_last(const struct pending *pending)
{
	return &pending->records[pending->record_count - 1];
}

static inline uint64_t
raw_size(const struct raw_record *raw)
{
	return raw->end - raw->begin;
}

/* Filling it: pending.c. */

/* Begins a record, to which labels are then added. */
void pending_open(struct pending *pending, enum raw_kind kind, int usual_base, uint64_t line);

/*
 * Makes room for `count` more labels, which are sure to come and will make records of `points`. So
 * a job that cannot fit is refused before it has taken any memory.
 */
void pending_reserve(struct pending *pending, uint64_t count, uint64_t points);

/* Records that a row of a grid, counted from 0, comes after blank lines or comments. */
void pending_add_jump(struct pending *pending, struct row_jump jump);

/* The line of a row of the grid that is the only record. */
uint64_t pending_row_line(const struct pending *pending, uint64_t row);

/* Titles the last record. */
void pending_title(struct pending *pending, const char *title);

/* Adds labels, all from one line, to the last record. One above 2^32 is an error but in a head. */
bool pending_add(struct pending *pending, const uint64_t *labels, size_t count, uint64_t line);

/* Adds PENDING_NEGATIVE to the last record. */
void pending_add_negative(struct pending *pending);

/* Adds the numbers of a batch, from `from` to before `to`. */
bool pending_add_batch(struct pending *pending, const struct batch *batch, size_t from, size_t to);

/* Reads and adds numbers up to the first other token. */
bool pending_add_numbers(struct pending *pending, struct lexer *lexer, enum setting setting);

/* Reshaping it and asking about it: pending_edit.c. */

/* Cuts the last record into `count` >= 1 of equal size. */
void pending_split(struct pending *pending, uint64_t count);

/* Makes one record of all from `first` on. It is of the last one's kind. */
void pending_join(struct pending *pending, uint64_t first);

void pending_drop_first(struct pending *pending);

/* Takes a grid of two columns for pairs. If it is `reversed`, the successors come first. */
void pending_take_pairs(struct pending *pending, bool reversed);

/* Adds a record of `size` labels from `begin` on, which were part of `whole`. */
void pending_add_part(struct pending *pending, const struct raw_record *whole, uint64_t begin,
                      uint64_t size);

/* Drops a grid's first `skip` labels, and then the first of each `width` >= 2. */
void pending_drop_column(struct pending *pending, uint64_t skip, uint64_t width);

/* Whether every `step`th label of a record counts up in `rise`s from a first of 0 or 1. */
bool pending_counts_up(const struct pending *pending, const struct raw_record *raw, uint64_t step,
                       uint64_t rise);

/* Whether the first `n` labels of a record make the same map as a list and as one cycle: 2 3 1. */
bool pending_is_own_cycle(const struct pending *pending, const struct raw_record *raw, uint64_t n);

/* Whether the successors of a list or of pairs, after the first `skip`, are a permutation. */
bool pending_is_permutation(const struct pending *pending, const struct raw_record *raw,
                            uint64_t skip);

/* Whether no point is named twice in all the lists or cycles from record `first` on. */
bool pending_is_disjoint(const struct pending *pending, uint64_t first);

/* Whether the records from `first` on are the rows of a permutation matrix, of 3 or more. */
bool pending_is_matrix(const struct pending *pending, uint64_t first);

/* The same for the rows so far. It looks at only the first and the last. */
bool pending_may_be_matrix(const struct pending *pending, uint64_t first);

/* Making maps, once the base is set and the labels are checked: pending_build.c. */

/* The n of the map that a record makes, before any padding. */
uint64_t pending_points(const struct pending *pending, const struct raw_record *raw);

/* The bytes that it holds. */
uint64_t pending_bytes(const struct pending *pending);

/* Makes the map of a record, once. Its successors may lie past its end, to be padded. */
bool pending_build(struct pending *pending, uint64_t index, struct map *map);

#endif
