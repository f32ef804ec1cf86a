/* Collecting labels. table_build.c turns them into maps. */
#include "record/table.h"

#include <inttypes.h>

#include "base/machine.h"
#include "base/memory.h"

void
table_free(struct table *table)
{
	memory_free(table->labels);
	memory_free(table->drafts);
	*table = (struct table){ .report = table->report };
}

static bool
add_draft(struct table *table, struct draft draft)
{
	struct draft *const drafts =
		memory_grow(table->drafts, table->draft_count + 1, sizeof *drafts, table->report);

	if (!drafts)
		return false;
	table->drafts = drafts;
	drafts[table->draft_count++] = draft;
	return true;
}

bool
table_open(struct table *table, enum draft_kind kind, int usual_base, uint64_t line)
{
	return add_draft(table, (struct draft){ .kind = kind,
	                                        .usual_base = usual_base,
	                                        .begin = table->label_count,
	                                        .end = table->label_count,
	                                        .line = line,
	                                        .least = UINT64_MAX });
}

bool
table_reserve(struct table *table, uint64_t count)
{
	uint32_t *const labels = memory_grow(table->labels, table->label_count + count,
	                                     sizeof *labels, table->report);

	if (labels)
		table->labels = labels;
	return labels != NULL;
}

struct source {
	const uint64_t *labels;
	const struct lexer *lexer; /* if the labels are part of its batch */
	uint64_t line;             /* otherwise */
};

static uint64_t
line_of(const struct source *source, uint64_t label)
{
	const uint64_t *at = source->labels;

	if (!source->lexer)
		return source->line;
	while (*at != label)
		at++;
	return numbers_line(source->lexer, (size_t)(at - source->lexer->batch.values));
}

/* Only a least label of 0 can be at fault, so no other's line is looked for. */
static bool
add(struct table *table, const struct source *source, size_t count)
{
	struct draft *const draft = table_last(table);
	uint64_t least = draft->least, greatest = draft->greatest;

	if (!table_reserve(table, count))
		return false;
	uint32_t *const labels = table->labels + table->label_count;

	for (size_t i = 0; i < count; i++) {
		const uint64_t label = source->labels[i];

		labels[i] = (uint32_t)label;
		least = min64(least, label);
		greatest = max64(greatest, label);
	}
	draft->end = table->label_count += count;
	if (least == 0 && draft->least > 0)
		draft->least_line = line_of(source, least);
	if (greatest > draft->greatest)
		draft->greatest_line = line_of(source, greatest);
	draft->least = least;
	draft->greatest = greatest;
	return greatest <= MAP_MOST ||
	       fail_at(table->report, draft->greatest_line,
	               "%" PRIu64 " is too large for a point; a map has at most 2^32", greatest);
}

bool
table_add(struct table *table, const uint64_t *labels, size_t count, uint64_t line)
{
	return add(table, &(struct source){ .labels = labels, .line = line }, count);
}

bool
table_add_batch(struct table *table, const struct lexer *lexer, size_t from, size_t to)
{
	return add(table, &(struct source){ .labels = lexer->batch.values + from, .lexer = lexer },
	           to - from);
}

bool
table_add_numbers(struct table *table, struct lexer *lexer, enum setting setting)
{
	do {
		if (!numbers_next(lexer, UINT64_MAX, setting) ||
		    !table_add_batch(table, lexer, 0, lexer->batch.count))
			return false;
	} while (lexer->batch.count > 0);
	return true;
}

/* The parts share their extremes, which is harmless: they have one base and one size. */
bool
table_split(struct table *table, uint64_t count)
{
	struct draft part = *table_last(table);
	const uint64_t size = draft_size(&part) / count;

	table->draft_count--;
	for (uint64_t i = 0; i < count; i++, part.begin += size) {
		part.end = part.begin + size;
		if (!add_draft(table, part))
			return false;
	}
	return true;
}
