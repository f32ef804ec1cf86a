#include "base/machine.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "word/word.h"

enum { PRIME = 0x2032, CHARACTER_MOST = 4 };

void
word_free(struct word *word)
{
	memory_free(word->text);
	memory_free(word->nodes);
	memory_free(word->exponents);
	memory_free(word->ways);
	*word = (struct word){ 0 };
}

/* Adds a character as tidy.h gives it. TIDY_END adds only the NUL. */
static bool
append(struct word *word, int32_t character, struct report *report)
{
	char *const text = memory_grow(word->text, word->length + CHARACTER_MOST + 1, 1, report);

	if (!text)
		return false;
	word->text = text;
	if (character >= TIDY_BYTE)
		text[word->length++] = (char)(character - TIDY_BYTE);
	else if (character != TIDY_END)
		word->length += utf8_encode((uint8_t *)text + word->length,
		                            character == PRIME ? '\'' : (uint32_t)character);
	text[word->length] = '\0';
	return true;
}

bool
word_set(struct word *word, const char *text, struct report *report)
{
	word->length = word->line = 0;
	for (size_t left = strlen(text); left > 0;) {
		uint32_t code;
		const size_t size = utf8_decode((const uint8_t *)text, left, &code);
		const int32_t character = size == 0 ? TIDY_BYTE + (uint8_t)*text
		                          : code == '\n' || code == '\r' ? ' '
		                                                         : (int32_t)code;

		if (!append(word, tidy_plain_form(character), report))
			return false;
		text += size + (size == 0);
		left -= size + (size == 0);
	}
	return append(word, TIDY_END, report);
}

/* Reads a line less its comment. *skipped says that it had a comment and nothing else. */
static bool
read_line(struct word *word, struct tidy *tidy, bool *skipped)
{
	bool commented = false, blank = true;
	int32_t c;

	word->length = 0;
	word->line = tidy->line;
	for (; (c = tidy_peek(tidy)) != '\n' && c != TIDY_END; tidy_take(tidy, c)) {
		commented |= c == '#';
		blank &= commented || c == ' ';
		if (!commented && !append(word, c, tidy->in->report))
			return false;
	}
	tidy_take(tidy, c);
	*skipped = commented && blank;
	return append(word, TIDY_END, tidy->in->report);
}

bool
word_read(struct word *word, struct tidy *tidy, bool *found)
{
	bool skipped = true;

	while (skipped && tidy_peek(tidy) != TIDY_END)
		if (!read_line(word, tidy, &skipped))
			return false;
	*found = !skipped;
	return !tidy->in->failed;
}
