/* The header is a Python dictionary of the keys descr, fortran_order and shape, in any order. */
#include "format/foreign/formats.h"

#include "base/machine.h"
#include "base/numeral.h"

enum { MAGIC_SIZE = sizeof NPY_MAGIC - 1, TEXT_MOST = INPUT_SIZE };

struct text {
	const char *at, *end;
};

static bool
take(struct text *text, const char *word)
{
	const size_t length = strlen(word);

	while (text->at < text->end && (*text->at == ' ' || *text->at == '\t' || *text->at == '\n'))
		text->at++;
	if ((size_t)(text->end - text->at) < length || memcmp(text->at, word, length) != 0)
		return false;
	text->at += length;
	return true;
}

static bool
take_string(struct text *text, struct text *string)
{
	if (!take(text, "'") && !take(text, "\""))
		return false;
	string->at = text->at;
	string->end = memchr(text->at, text->at[-1], (size_t)(text->end - text->at));
	if (string->end)
		text->at = string->end + 1;
	return string->end != NULL;
}

static bool
is_word(struct text string, const char *word)
{
	return take(&string, word) && string.at == string.end;
}

static bool
take_type(struct text *text, struct npy_header *header)
{
	struct text type, rest = *text;

	if (!take_string(&rest, &type) || type.end - type.at != 3 || memchr(type.at, '\0', 3))
		return false;
	header->big_endian = type.at[0] == '>';
	header->kind = type.at[1];
	header->size = digit_value(type.at[2]);
	if (!strchr(header->size == 1 ? "<>|=" : "<>", type.at[0]) ||
	    !strchr(header->size == 1 ? "iu" : "iuf", header->kind) || !strchr("1248", type.at[2]))
		return false;
	*text = rest;
	return true;
}

/* Python 2 wrote an L after each number. */
static bool
take_extent(struct text *text, uint64_t *extent)
{
	(void)take(text, "");
	const char *const start = text->at;

	for (*extent = 0; text->at < text->end && is_digit(*text->at); text->at++)
		if (!append_digit(extent, 10, digit_value(*text->at)))
			return false;
	if (text->at == start)
		return false;
	(void)take(text, "L");
	return true;
}

static bool
take_shape(struct text *text, struct npy_header *header)
{
	struct text rest = *text;

	header->rows = 1;
	if (!take(&rest, "(") || !take_extent(&rest, &header->columns) || !take(&rest, ","))
		return false;
	if (!take(&rest, ")")) {
		header->rows = header->columns;
		if (!take_extent(&rest, &header->columns))
			return false;
		(void)take(&rest, ",");
		if (!take(&rest, ")") || header->rows == 0 || header->columns == 0)
			return false;
	}
	*text = rest;
	return true;
}

static bool
take_order(struct text *text, struct npy_header *header)
{
	header->by_columns = take(text, "True");
	return header->by_columns || take(text, "False");
}

static const struct {
	const char *name, *wanted;
	bool (*take)(struct text *text, struct npy_header *header);
} keys[] = {
	{ "descr", "a type of integers or floats", take_type },
	{ "fortran_order", "True or False", take_order },
	{ "shape", "a shape of one dimension, or of two with rows and columns", take_shape },
};

/* Returns NULL, or what was wanted at text->at. */
static const char *
take_dictionary(struct text *text, struct npy_header *header)
{
	unsigned found = 0;

	if (!take(text, "{"))
		return "a dictionary";
	while (found != (1U << COUNT_OF(keys)) - 1) {
		struct text name, rest = *text;
		size_t key = take_string(&rest, &name) ? 0 : COUNT_OF(keys);

		while (key < COUNT_OF(keys) && !is_word(name, keys[key].name))
			key++;
		if (key == COUNT_OF(keys) || !take(&rest, ":"))
			return "the keys descr, fortran_order and shape";
		*text = rest;
		if (!keys[key].take(text, header))
			return keys[key].wanted;
		found |= 1U << key;
		(void)take(text, ",");
	}
	return take(text, "}") && is_word(*text, "") ? NULL : "the dictionary's end";
}

static bool
need(struct input *in, size_t size)
{
	return input_need(in, size) >= size ||
	       fail_at_byte(in, in->fetched, "%s", "the .npy header is cut short");
}

bool
npy_header_read(struct npy_header *header, struct input *in)
{
	const uint64_t start = input_offset(in);

	if (!input_starts_with(in, NPY_MAGIC))
		return fail_at_byte(in, start, "%s", "no .npy array starts here");
	if (!need(in, MAGIC_SIZE + 2))
		return false;
	const unsigned major = in->at[MAGIC_SIZE], minor = in->at[MAGIC_SIZE + 1];
	const size_t length_size = major == 1 ? 2 : 4;

	if (major < 1 || major > 3 || minor != 0)
		return fail_at_byte(in, start + MAGIC_SIZE,
		                    ".npy version %u.%u is unknown; 1.0 to 3.0 are read", major,
		                    minor);
	in->at += MAGIC_SIZE + 2;
	if (!need(in, length_size))
		return false;
	const size_t length = (size_t)load_le(in->at, length_size);

	in->at += length_size;
	if (length > TEXT_MOST)
		return fail_at_byte(in, start, "the .npy header claims %zu bytes; the limit is %d",
		                    length, TEXT_MOST);
	if (!need(in, length))
		return false;
	struct text text = { (const char *)in->at, (const char *)in->at + length };
	const char *const wanted = take_dictionary(&text, header);

	in->at += length;
	return !wanted || fail_at_byte(in, input_offset(in) - (uint64_t)(text.end - text.at),
	                               "the .npy header has %s where it needs %s",
	                               quote(text.at, (size_t)(text.end - text.at)).text, wanted);
}
