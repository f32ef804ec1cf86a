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
