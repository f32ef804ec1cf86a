/* A word's text, from the command line or from a line of a file. */
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "text/line.h"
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

size_t
plain_copy(char *to, const char *text, size_t length)
{
	enum { PRIME = 0x2032 };
	size_t used = 0;

	for (struct span rest = { text, length }; rest.size > 0;) {
		const int32_t c = decoder_plain_form(span_take_character(&rest));

		if (c >= DECODER_BYTE)
			to[used++] = (char)(c - DECODER_BYTE);
		else if (c == '\n' || c == '\r' || c == PRIME)
			to[used++] = c == PRIME ? '\'' : ' ';
		else
			used += utf8_encode((uint8_t *)to + used, (uint32_t)c);
	}
	to[used] = '\0';
	return used;
}

void
word_set(struct word *word, const char *text)
{
	memory_extend(&word->text, strlen(text) + 1);
	word->length = plain_copy(word->text, text, strlen(text));
	word->line = 0;
}

/* GAP ends each line of a long word but the last in a backslash. */
bool
word_read(struct word *word, struct decoder *decoder)
{
	struct line line = { word->text, 0, 0 };
	bool found = false;

	while (!found && line_next(&line, decoder)) {
		word->line = line.number;
		for (bool ended = true;
		     ended && line.size > 0 && line.text[line.size - 1] == '\\';) {
			line.size--;
			ended = line_read(&line, decoder) && line_take_end(decoder);
		}
		line.size = plain_copy(line.text, line.text, line.size);
		word->length = span_find((struct span){ line.text, line.size }, "#");
		found = word->length == line.size || strspn(line.text, " ") < word->length;
		line.text[word->length] = '\0';
	}
	word->text = line.text;
	return found;
}
