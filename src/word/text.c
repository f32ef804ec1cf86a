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
	return memory_extend(&word->text, word->length + more + 1, report);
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

	word->length = 0;
	word->line = decoder->line;
	for (;;) {
		if (!reserve(word, PLAIN_BYTES_MOST, decoder->in->report))
			return false;
		const int32_t c = decoder_peek(decoder);

		decoder_take(decoder, c);
		if (c == '\n' || c == DECODER_END)
			break;
		commented |= c == '#';
		blank &= commented || c == ' ';
		if (!commented)
			word->length += plain_put(word->text + word->length, c);
	}
	word->text[word->length] = '\0';
	*skipped = commented && blank;
	return true;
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
