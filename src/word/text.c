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
static void
reserve(struct word *word, size_t more)
{
	memory_extend(&word->text, word->length + more + 1);
}

void
word_set(struct word *word, const char *text)
{
	const size_t length = strlen(text);

	word->length = 0;
	word->line = 0;
	reserve(word, length);
	word->length = plain_copy(word->text, text, length);
}

/* Reads a line less its comment. *skipped says that it had a comment and nothing else. */
static void
read_line(struct word *word, struct decoder *decoder, bool *skipped)
{
	bool commented = false, blank = true;

	word->length = 0;
	word->line = decoder->line;
	for (;;) {
		reserve(word, PLAIN_BYTES_MOST);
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
}

bool
word_read(struct word *word, struct decoder *decoder)
{
	bool skipped = true;

	while (skipped && decoder_peek(decoder) != DECODER_END)
		read_line(word, decoder, &skipped);
	return !skipped;
}
