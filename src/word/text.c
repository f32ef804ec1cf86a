/* A word's text, from the command line or from a line of a file. */
#include <string.h>

#include "base/memory.h"
#include "word/plain.h"
#include "word/word.h"

void
word_free(struct word *word)
{
	memory_free(word->text);
	memory_free(word->nodes);
	memory_free(word->exponents);
	memory_free(word->ways);
	*word = (struct word){ 0 };
}

/* Makes room in the text for so many more bytes, and a NUL. */
static bool
reserve(struct word *word, size_t more, struct report *report)
{
	char *const text = memory_grow(word->text, word->length + more + 1, 1, report);

	if (text)
		word->text = text;
	return text != NULL;
}

/* Adds a character as decoder.h gives it. DECODER_END adds only the NUL. */
static bool
append(struct word *word, int32_t character, struct report *report)
{
	if (!reserve(word, PLAIN_BYTES_MOST, report))
		return false;
	if (character != DECODER_END)
		word->length += plain_put(word->text + word->length, character);
	word->text[word->length] = '\0';
	return true;
}

bool
word_set(struct word *word, const char *text, struct report *report)
{
	const size_t length = strlen(text);

	word->length = 0;
	word->line = 0;
	if (!reserve(word, length, report))
		return false;
	word->length = plain_copy(word->text, text, length);
	return true;
}

/* Reads a line less its comment. *skipped says that it had a comment and nothing else. */
static bool
read_line(struct word *word, struct decoder *decoder, bool *skipped)
{
	bool commented = false, blank = true;
	int32_t c;

	word->length = 0;
	word->line = decoder->line;
	for (; (c = decoder_peek(decoder)) != '\n' && c != DECODER_END; decoder_take(decoder, c)) {
		commented |= c == '#';
		blank &= commented || c == ' ';
		if (!commented && !append(word, c, decoder->in->report))
			return false;
	}
	decoder_take(decoder, c);
	*skipped = commented && blank;
	return append(word, DECODER_END, decoder->in->report);
}

bool
word_read(struct word *word, struct decoder *decoder, bool *found)
{
	bool skipped = true;

	while (skipped && decoder_peek(decoder) != DECODER_END)
		if (!read_line(word, decoder, &skipped))
			return false;
	*found = !skipped;
	return !decoder->in->failed;
}
