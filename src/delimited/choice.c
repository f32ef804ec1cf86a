#include "delimited/choice.h"

#include "base/machine.h"
#include "base/numeral.h"
#include "text/line.h"

bool
table_choice_pick(struct table_choice *choice, const char *text)
{
	const size_t comma = strcspn(text, ",");

	if (!text[comma] || strchr(text + comma + 1, ','))
		return false;
	choice->picked = true;
	choice->headings[0] = span_trim((struct span){ text, comma });
	choice->headings[1] = span_trim(span_of(text + comma + 1));
	for (size_t i = 0; i < 2; i++) {
		const struct span part = choice->headings[i];
		uint64_t number = 0;

		if (span_count(part, DIGITS) < part.size)
			continue;
		for (size_t at = 0; at < part.size; at++)
			number = min64(number * 10 + digit_value(part.at[at]), LINE_MOST);
		if (number == 0)
			return false;
		choice->indexes[i] = (size_t)number - 1;
		choice->headings[i].size = 0;
	}
	return true;
}
