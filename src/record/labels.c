#include "record/labels.h"

#include <inttypes.h>
#include <stdio.h>

#include "text/literal.h"

bool
labels_prepare(const struct record *record, struct report *report)
{
	return !record->names || names_place(record->names, report);
}

bool
labels_check_utf8(const struct record *record, struct report *report)
{
	for (uint64_t x = 0; record->names && x < record->n; x++) {
		const struct span name = names_at(record->names, x);

		if (!escape_is_utf8(name.at, name.size))
			return fail(report, "the name %s " NOT_UTF8, span_quote(name).text);
	}
	return true;
}

size_t
labels_longest(const struct record *record)
{
	uint64_t longest = sizeof "4294967296" - 1;

	for (uint64_t x = 0; record->names && x < record->n; x++)
		longest = max64(longest, names_at(record->names, x).size);
	return (size_t)longest;
}

void
labels_prefetch(const struct record *record, const uint32_t *points, size_t count)
{
	if (record->names)
		names_prefetch(record->names, points, count);
}

void
label_print(const struct record *record, uint64_t point, struct output *out)
{
	if (!record->names) {
		output_number(out, point + record->base);
		return;
	}
	const struct span name = names_at(record->names, point);

	if (name.size > OUTPUT_MOST - NAMES_SLACK) {
		output_bytes(out, name.at, name.size);
		return;
	}
	name_copy(output_room(out, name.size + NAMES_SLACK), name);
	out->at += name.size;
}

void
labels_print(const struct record *record, const uint32_t *points, size_t count, char separator,
             struct output *out)
{
	if (!record->names) {
		output_numbers(out, points, count, record->base, separator);
		return;
	}
	for (size_t i = 0; i < count; i++) {
		if (i % LABELS_GROUP == 0)
			labels_prefetch(record, points + i, min_size(count - i, LABELS_GROUP));
		label_print(record, points[i], out);
		output_byte(out, (uint8_t)separator);
	}
}

void
label_escape(const struct record *record, uint64_t point, enum quoting quoting, struct output *out)
{
	if (record->names)
		escape_text(out, names_at(record->names, point).at,
		            names_at(record->names, point).size, quoting);
	else
		label_print(record, point, out);
}

struct quote
label_quote(const struct record *record, uint32_t point)
{
	struct quote label;

	if (record->names)
		return span_quote(names_at(record->names, point));
	(void)snprintf(label.text, sizeof label.text, "%" PRIu64, (uint64_t)point + record->base);
	return label;
}

bool
label_find(const struct record *record, uint64_t number, uint32_t *point, uint64_t line,
           struct report *report)
{
	*point = (uint32_t)(number - record->base);
	if (record->n == 0)
		return fail_at(report, line, "%" PRIu64 " is not a point, since the map has none",
		               number);
	return number - record->base < record->n ||
	       fail_at(report, line, "%" PRIu64 " is not one of the map's points, %u to %" PRIu64,
	               number, record->base, record->n - 1 + record->base);
}

bool
label_parse(const struct record *record, struct span text, uint32_t *point, uint64_t line,
            struct report *report)
{
	uint64_t number;

	if (record->names)
		return names_index(record->names, 0, report) &&
		       (names_find(record->names, text, point) ||
		        fail_at(report, line, "no point is named %s", span_quote(text).text));
	const char *flaw = literal_span_value(text, SPELL_POINT, &number);

	if (flaw && strcmp(flaw, LITERAL_ROUNDED) != 0)
		flaw = "is not a point, since the map's points are numbers";
	if (flaw)
		return fail_at(report, line, "%s %s", span_quote(text).text, flaw);
	return label_find(record, number, point, line, report);
}

bool
record_check_permutation(const struct record *record, const struct map *map, struct image *image,
                         const char *need, struct report *report)
{
	struct image found;

	image_find(&found, map);
	if (found.leaves > 0 && labels_prepare(record, report)) {
		const struct collision collision = image_collision(&found, map);

		report_error(report, 0,
		             "points %s and %s have the same successor, %s; %s needs a permutation",
		             label_quote(record, collision.first).text,
		             label_quote(record, collision.second).text,
		             label_quote(record, collision.successor).text, need);
	}
	if (found.leaves == 0 && image)
		*image = found;
	else
		image_free(&found);
	return found.leaves == 0;
}
