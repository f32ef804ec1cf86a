#include "record/record.h"

#include "base/memory.h"
#include "text/names.h"

void
record_add_names(struct record *record)
{
	record->names = memory_get(1, sizeof *record->names);
}

void
record_free(struct record *record)
{
	if (!record->names)
		return;
	names_free(record->names);
	memory_free(record->names);
	record->names = NULL;
}

/* A map of no points, such as (), has no labels to disagree. */
bool
combine_record(struct record *whole, const struct record *record, struct report *report)
{
	if (whole->n == 0 && !whole->names) {
		whole->base = record->base;
		if (record->names)
			record_add_names(whole);
	}
	if (record->n > 0 && !record->names != !whole->names)
		return fail(report,
		            "this map's points have %s, but those before it have %s; "
		            "permfmt -b numbers them, and permfmt -t table | table2succ names them",
		            record->names ? "names" : "numbers",
		            record->names ? "numbers" : "names");
	if (record->n > 0 && record->base != whole->base)
		return fail(report,
		            "this map has base %u, but those before it have base %u; say where "
		            "labels start with -i, or convert a map with permfmt -b",
		            record->base, whole->base);
	whole->n = max64(whole->n, record->n);
	return true;
}

bool
combine_names(struct record *whole, const struct record *record, struct sparse_map *sparse,
              struct report *report)
{
	if (!names_index(record->names, 0, report) || !names_index(whole->names, 0, report) ||
	    !(sparse->points = names_merge(whole->names, record->names, report)))
		return false;
	whole->n = whole->names->count;
	map_gather(sparse->map.next, sparse->points, sparse->map.next, sparse->map.n);
	return true;
}
