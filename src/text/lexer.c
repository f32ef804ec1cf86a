#include "text/lexer.h"

#include <string.h>

#include "base/utf8.h"

void
lexer_start(struct lexer *lexer, struct input *in, unsigned spellings)
{
	tidy_start(&lexer->tidy, in);
	lexer->report = in->report;
	lexer->spellings = spellings;
	lexer->token.kind = TOKEN_END;
	lexer->started = lexer->pending = lexer->long_comment = false;
	lexer->headings = lexer->comma_line = lexer->semicolon_line = 0;
	lexer->batch.count = 0;
}

static bool
is_mark(int32_t c)
{
	return c == '(' || c == ')' || c == '[' || c == ']' || c == '{' || c == '}' || c == '=' ||
	       c == ':' || c == '<' || c == '>';
}

static bool
at_comment(struct tidy *tidy, int32_t c)
{
	return c == '/' && (tidy_peek_second(tidy) == '/' || tidy_peek_second(tidy) == '*');
}

static bool
at_dots(struct tidy *tidy, int32_t c)
{
	return c == '.' && tidy_peek_second(tidy) == '.';
}

static bool
ends_word(struct tidy *tidy, int32_t c)
{
	if (c >= '0' && c <= '9')
		return false;
	return c == TIDY_END || c == ' ' || c == '\n' || c == ',' || c == ';' || c == '#' ||
	       is_mark(c) || at_comment(tidy, c) || at_dots(tidy, c);
}

static bool
refuse_control(const struct lexer *lexer, int32_t c)
{
	return fail_at(
		lexer->report, lexer->tidy.line,
		"byte 0x%02x is not text; is this damaged, raw binary, or UTF-16 with no byte "
		"order mark?",
		(unsigned)c);
}

/* Moves a character that was just peeked into the token's text. */
static bool
keep(struct lexer *lexer, int32_t c)
{
	struct token *const token = &lexer->token;

	if (c < ' ')
		return refuse_control(lexer, c);
	if (c < 0x80 || c >= TIDY_BYTE)
		token->text[token->length++] = (char)(c & 0xff);
	else
		token->length += utf8_encode((uint8_t *)token->text + token->length, (uint32_t)c);
	token->text[token->length] = '\0';
	tidy_take(&lexer->tidy, c);
	return token->length <= TOKEN_LIMIT ||
	       fail_at(lexer->report, token->line, "%s is longer than the limit of %d bytes",
	               quote(token->text, token->length).text, TOKEN_LIMIT);
}

static bool
keep_word(struct lexer *lexer)
{
	for (int32_t c; c = tidy_peek(&lexer->tidy), !ends_word(&lexer->tidy, c);)
		if (!keep(lexer, c))
			return false;
	return true;
}

/* A backslash carries it on to the next line, which `# from C:\` cannot mean; hence the note. */
static bool
skip_line_comment(struct lexer *lexer)
{
	struct tidy *const tidy = &lexer->tidy;

	for (int32_t c; (c = tidy_peek(tidy)) != '\n' && c != TIDY_END;) {
		if (c == '\0')
			return refuse_control(lexer, c);
		tidy_take(tidy, c);
	}
	if (tidy->line == lexer->token.line || lexer->long_comment)
		return true;
	lexer->long_comment = true;
	report_note(lexer->report, lexer->token.line,
	            "the comment ends in a backslash, so the next line is part of it");
	return true;
}

/* Starts after the opening slash. */
static bool
skip_block_comment(struct lexer *lexer)
{
	struct tidy *const tidy = &lexer->tidy;
	const uint64_t line = tidy->line;
	int32_t before = 0;

	tidy_take(tidy, tidy_peek(tidy));
	for (int32_t c; (c = tidy_peek(tidy)) != TIDY_END; before = c) {
		tidy_take(tidy, c);
		lexer->token.gap.line_ends += c == '\n';
		if (before == '*' && c == '/')
			return true;
	}
	return fail_at(lexer->report, line,
	               "the comment that opens here with '/*' is never closed");
}

/* Beyond ASCII, any character of two bytes passes: accents, Greek, Cyrillic, Spanish marks. */
static bool
may_be_capital(uint8_t byte)
{
	return (byte >= 'A' && byte <= 'Z') || (byte >= 0x80 && utf8_length(byte) <= 2);
}

/* The likes of #N/A, #REF!, #DIV/0! and #NAME?, in whichever language. */
static bool
is_spreadsheet_error(const char *text, size_t length)
{
	const char *const slash = strchr(text, '/');
	size_t end = 1;

	while (may_be_capital((uint8_t)text[end]) ||
	       (end > 1 && text[end] && strchr("/0_", text[end])))
		end++;
	if (end == length && slash)
		return slash[1] != '\0' && length <= 2 + 2 * utf8_length((uint8_t)text[1]);
	return strcmp(text, "#NV") == 0 || strcmp(text, "#GETTING_DATA") == 0 ||
	       (end > 3 && end == length - 1 && strchr("!?", text[end]));
}

/* A number too wide for its cell shows as ###. Only a separator tells that from a comment. */
static bool
is_overfull_cell(const struct token *token, int32_t after)
{
	return token->length >= 3 && strspn(token->text, "#") == token->length &&
	       (after == ',' || after == ';' || (token->gap.separators > 0 && !token->gap.spaced));
}

/* Reads what starts with '#'. If that is a comment, it is skipped and the token is left empty. */
static bool
read_hash(struct lexer *lexer)
{
	enum { LONGEST = 24 };
	struct token *const token = &lexer->token;
	int32_t c = '#';

	do {
		if (!keep(lexer, c))
			return false;
		c = tidy_peek(&lexer->tidy);
	} while (c > ' ' && c != ',' && c != ';' && !is_mark(c) && token->length < LONGEST);
	if (strcmp(token->text, TEXT_MAGIC) == 0) {
		token->kind = TOKEN_TEXT;
	} else if (is_spreadsheet_error(token->text, token->length) || is_overfull_cell(token, c)) {
		token->kind = TOKEN_WORD;
		token->flaw = "is a spreadsheet's error, not a number; for a comment, write '# '";
	} else {
		token->length = 0;
		token->text[0] = '\0';
		return skip_line_comment(lexer);
	}
	return true;
}

static void
add_to_gap(struct gap *gap, int32_t c, bool *line_is_blank)
{
	gap->spaced = c == ' ' || c == '\n';
	if (c == '\n') {
		gap->blank_line |= *line_is_blank;
		*line_is_blank = true;
		gap->line_ends++;
		gap->row_separators = 0;
	} else if (c != ' ') {
		gap->separators++;
		gap->row_separators++;
		gap->semicolon |= c == ';';
	}
}

/* Skips to the next token. One that starts with '#' is read too, to tell it from a comment. */
static bool
skip_gap(struct lexer *lexer)
{
	struct tidy *const tidy = &lexer->tidy;
	struct token *const token = &lexer->token;
	bool line_is_blank = false, skipped = true;

	while (skipped && token->length == 0) {
		const int32_t c = tidy_peek(tidy);

		token->line = tidy->line;
		token->position = tidy->position;
		token->column = tidy->position - tidy->line_start;
		if (c == ' ' || c == '\n' || c == ',' || c == ';') {
			add_to_gap(&token->gap, c, &line_is_blank);
			tidy_take(tidy, c);
			continue;
		}
		line_is_blank = false;
		if (c == '#') {
			skipped = read_hash(lexer);
		} else if (at_comment(tidy, c)) {
			tidy_take(tidy, c);
			skipped = tidy_peek(tidy) == '*' ? skip_block_comment(lexer)
			                                 : skip_line_comment(lexer);
		} else {
			break;
		}
	}
	return skipped;
}

static bool
read_mark(struct lexer *lexer, int32_t c)
{
	struct tidy *const tidy = &lexer->tidy;

	lexer->token.kind = TOKEN_MARK;
	if (c == ':' && tidy_peek_second(tidy) == '=') {
		tidy_take(tidy, c);
		c = tidy_peek(tidy);
	}
	do {
		if (!keep(lexer, c))
			return false;
	} while (c == '.' && tidy_peek(tidy) == '.');
	return true;
}

/* Reads a word in quotes. If they close it properly, they and any spaces inside are dropped. */
static bool
keep_quoted(struct lexer *lexer, int32_t mark)
{
	struct token *const token = &lexer->token;
	int32_t c = mark;

	do {
		if (!keep(lexer, c))
			return false;
		c = tidy_peek(&lexer->tidy);
	} while (c != mark && c != '\n' && c != TIDY_END);
	if (c != mark)
		return true;
	size_t end = token->length;
	const size_t start = 1 + strspn(token->text + 1, " ");

	if (!keep(lexer, c) || !keep_word(lexer))
		return false;
	if (token->length > end + 1 || start == end)
		return true;
	while (token->text[end - 1] == ' ')
		end--;
	token->length = end - start;
	memmove(token->text, token->text + start, token->length);
	token->text[token->length] = '\0';
	return true;
}

bool
lexer_meets_binary(struct lexer *lexer)
{
	struct tidy *const tidy = &lexer->tidy;

	return tidy_peek(tidy) == TIDY_BYTE + (uint8_t)BINARY_MAGIC[0] &&
	       (tidy_peek_second(tidy) == BINARY_MAGIC[1] || tidy_peek_second(tidy) == TIDY_END);
}

static bool
read_token(struct lexer *lexer)
{
	struct tidy *const tidy = &lexer->tidy;
	struct token *const token = &lexer->token;
	const int32_t c = tidy_peek(tidy);

	if (c == TIDY_END)
		return true;
	if (c >= TIDY_BYTE && lexer_meets_binary(lexer)) {
		token->kind = TOKEN_BINARY;
		return true;
	}
	if (is_mark(c) || at_dots(tidy, c))
		return read_mark(lexer, c);
	if (!(c == '"' || c == '\'' ? keep_quoted(lexer, c) : keep_word(lexer)))
		return false;
	token->flaw = literal_value(token->text, lexer->spellings, &token->value);
	token->kind = token->flaw ? TOKEN_WORD : TOKEN_NUMBER;
	return true;
}

bool
lexer_next(struct lexer *lexer)
{
	struct token *const token = &lexer->token;

	if (lexer->pending) {
		lexer->pending = false;
		return true;
	}
	token->kind = TOKEN_END;
	token->gap = (struct gap){ 0 };
	token->length = 0;
	token->text[0] = '\0';
	if (!skip_gap(lexer) || (token->length == 0 && !read_token(lexer)))
		return false;
	token->first_on_line = token->gap.line_ends > 0 || !lexer->started;
	lexer->started = true;
	return !lexer->report->failed;
}

void
lexer_unread(struct lexer *lexer)
{
	lexer->pending = true;
}

bool
lexer_at(const struct lexer *lexer, const char *text)
{
	return lexer->token.text[0] == text[0] && strcmp(lexer->token.text, text) == 0;
}

int32_t
lexer_peek(struct lexer *lexer)
{
	return tidy_peek(&lexer->tidy);
}

bool
lexer_refuse(const struct lexer *lexer, const char *expected)
{
	const struct token *const token = &lexer->token;
	struct report *const report = lexer->report;
	const struct quote text = quote(token->text, token->length);

	if (token->kind == TOKEN_END)
		return fail_at(report, token->line - token->gap.line_ends,
		               "the input is cut short where %s should follow", expected);
	if (token->kind == TOKEN_TEXT || token->kind == TOKEN_BINARY)
		return fail_at(report, token->line,
		               "a record of a stream starts where %s should be", expected);
	if (lexer_at(lexer, "...") || lexer_at(lexer, "\xe2\x80\xa6"))
		return fail_at(
			report, token->line,
			"%s stands for numbers that were left out; print or save the whole map",
			text.text);
	if (lexer_at(lexer, "\"\"") || lexer_at(lexer, "''"))
		return fail_at(report, token->line, "%s is an empty cell; fill it or remove it",
		               text.text);
	if (token->kind == TOKEN_WORD && strncmp(expected, "a number", strlen("a number")) == 0)
		return fail_at(report, token->line, "%s %s", text.text, token->flaw);
	return fail_at(report, token->line, "%s stands where %s should be", text.text, expected);
}
