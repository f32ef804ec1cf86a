#include "text/lexer.h"

#include <stdio.h>

#include "base/machine.h"
#include "base/memory.h"
#include "base/numeral.h"
#include "base/utf8.h"
#include "text/lexer_state.h"

/* What lexer_open() allocates: a lexer, and the one that lexer_preview() returns. */
struct lexer_pair {
	struct lexer lexer, preview;
	struct input previewed;
	struct report ignored;
};

struct lexer *
lexer_open(struct input *in, const struct stream_magic *magic)
{
	struct lexer_pair *const pair = memory_get(1, sizeof *pair);

	decoder_start(&pair->lexer.decoder, in);
	pair->lexer.report = in->report;
	pair->lexer.magic = magic;
	return &pair->lexer;
}

void
lexer_close(struct lexer *lexer)
{
	memory_free(lexer);
}

struct lexer *
lexer_preview(struct lexer *lexer)
{
	struct lexer_pair *const pair = (struct lexer_pair *)lexer;

	pair->previewed = input_preview(lexer->decoder.in);
	pair->ignored.failed = false;
	memcpy(&pair->preview, lexer, offsetof(struct lexer, batch));
	pair->preview.decoder.in = &pair->previewed;
	pair->preview.report = pair->previewed.report = &pair->ignored;
	return &pair->preview;
}

unsigned
lexer_spell(struct lexer *lexer, unsigned spellings)
{
	const unsigned before = lexer->spellings;

	lexer->spellings = spellings;
	return before;
}

const struct token *
lexer_token(const struct lexer *lexer)
{
	return &lexer->token;
}

struct input *
lexer_input(const struct lexer *lexer)
{
	return lexer->decoder.in;
}

struct decoder *
lexer_decoder(struct lexer *lexer)
{
	return &lexer->decoder;
}

static inline bool
is_mark(int32_t c)
{
	return c == '(' || c == ')' || c == '[' || c == ']' || c == '{' || c == '}' || c == '=' ||
	       c == ':' || c == '<' || c == '>';
}

/* Whether `c`, which was just peeked, starts one of C's comments. */
static bool
comment_is_c(struct decoder *decoder, int32_t c)
{
	return c == '/' &&
	       (decoder_peek_second(decoder) == '/' || decoder_peek_second(decoder) == '*');
}

static bool
at_dots(struct decoder *decoder, int32_t c)
{
	return c == '.' && decoder_peek_second(decoder) == '.';
}

static inline bool
ends_word(struct decoder *decoder, int32_t c)
{
	if (is_digit(c))
		return false;
	return c == DECODER_END || c == ' ' || c == '\n' || c == ',' || c == ';' || c == '#' ||
	       is_mark(c) || comment_is_c(decoder, c) || at_dots(decoder, c);
}

static bool
lexer_refuse_control(const struct lexer *lexer, int32_t c)
{
	return fail_at(
		lexer->report, lexer->decoder.line,
		"byte 0x%02x is not text; is this damaged, raw binary, or UTF-16 with no byte "
		"order mark?",
		(unsigned)c);
}

/* Moves a character that was just peeked into the token's text. */
static bool
lexer_keep(struct lexer *lexer, int32_t c)
{
	struct token *const token = &lexer->token;

	if (c < ' ')
		return lexer_refuse_control(lexer, c);
	if (c < 0x80 || c >= DECODER_BYTE)
		token->text[token->length++] = (char)(c & 0xff);
	else
		token->length += utf8_encode((uint8_t *)token->text + token->length, (uint32_t)c);
	token->text[token->length] = '\0';
	decoder_take(&lexer->decoder, c);
	return token->length <= TOKEN_LIMIT ||
	       fail_at(lexer->report, token->line, "%s is longer than the limit of %d bytes",
	               token_quote(token).text, TOKEN_LIMIT);
}

static bool
keep_word(struct lexer *lexer)
{
	for (int32_t c; c = decoder_peek(&lexer->decoder), !ends_word(&lexer->decoder, c);)
		if (!lexer_keep(lexer, c))
			return false;
	return true;
}

/*
 * "(*" opens a comment at the start of a line. Later in a line it does so only under SPELL_CODE,
 * since a heading may well say "(* = fixed)". There a cast before a number, as in `(byte) 0x02`, is
 * skipped as a comment too.
 */
static bool
comment_starts(struct lexer *lexer, int32_t c)
{
	if (c != '(')
		return c == '#' || comment_is_c(&lexer->decoder, c);
	const int32_t second = decoder_peek_second(&lexer->decoder);

	if (second >= 'a' && lexer->spellings & SPELL_CODE)
		return literal_starts_with_cast(decoder_peek_text(&lexer->decoder).text);
	return second == '*' &&
	       (lexer->spellings & SPELL_CODE || !lexer->started || lexer->token.gap.line_ends > 0);
}

static void
add_to_remark(char *remark, int32_t c)
{
	const size_t length = strlen(remark);

	if (length < REMARK_LIMIT && (c != ' ' || length > 0)) {
		remark[length] = (char)(c < 0x80 ? c : '?');
		remark[length + 1] = '\0';
	}
}

/* Mathematica labels a result `Out[1]//InputForm=`, and the result follows on the line. */
static bool
is_form_label(const char *remark)
{
	const size_t length = strlen(remark);

	return length > 4 && !strchr(remark, ' ') && strcmp(remark + length - 4, "Form") == 0;
}

/*
 * Skips a comment to its line's end, and keeps its start in `remark`. A backslash at the end joins
 * the next line to it, which whoever wrote `# from C:\` did not mean; hence the note.
 */
static bool
skip_line(struct lexer *lexer, char *remark, bool may_be_label)
{
	struct decoder *const decoder = &lexer->decoder;

	for (int32_t c; (c = decoder_peek(decoder)) != '\n' && c != DECODER_END;) {
		if (c == '\0')
			return lexer_refuse_control(lexer, c);
		if (c == '=' && may_be_label && is_form_label(remark))
			return true;
		add_to_remark(remark, c);
		decoder_take(decoder, c);
	}
	if (decoder->line == lexer->token.line || lexer->long_comment)
		return true;
	lexer->long_comment = true;
	report_note(lexer->report, lexer->token.line,
	            "the comment ends in a backslash, so the next line is part of it");
	return true;
}

/* Starts at the star after `opener`, which is '/' or '('. */
static bool
skip_block(struct lexer *lexer, int32_t opener)
{
	struct decoder *const decoder = &lexer->decoder;
	const uint64_t line = decoder->line;
	int32_t before = 0;

	decoder_take(decoder, decoder_peek(decoder));
	for (int32_t c; (c = decoder_peek(decoder)) != DECODER_END; before = c) {
		decoder_take(decoder, c);
		lexer->token.gap.line_ends += c == '\n';
		if (before == '*' && c == (opener == '(' ? ')' : '/'))
			return true;
	}
	return fail_at(lexer->report, line,
	               "the comment that opens here with '%c*' is never closed", (char)opener);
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

/* A '#' may also start a text stream or a spreadsheet's error, which then is the token. */
static bool
skip_hash(struct lexer *lexer)
{
	enum { LONGEST = 24 };
	struct token *const token = &lexer->token;
	int32_t c = '#';

	do {
		if (!lexer_keep(lexer, c))
			return false;
		c = decoder_peek(&lexer->decoder);
	} while (c > ' ' && c != ',' && c != ';' && !is_mark(c) && token->length < LONGEST);
	if (strcmp(token->text, lexer->magic->word) == 0) {
		token->kind = TOKEN_MAGIC_WORD;
	} else if (is_spreadsheet_error(token->text, token->length) || is_overfull_cell(token, c)) {
		token->kind = TOKEN_WORD;
		token->flaw = "is a spreadsheet's error, not a number; for a comment, write '# '";
	} else {
		const size_t used = strlen(token->remarks);
		char remark[REMARK_LIMIT + 1] = "";

		memcpy(remark, token->text + 1, min_size(token->length - 1, REMARK_LIMIT));
		token->length = 0;
		token->text[0] = '\0';
		if (!skip_line(lexer, remark, false))
			return false;
		(void)snprintf(token->remarks + used, sizeof token->remarks - used, "#%s", remark);
	}
	return true;
}

/* Skips the comment that `c` starts. What only looks like one becomes the token. */
static bool
comment_skip(struct lexer *lexer, int32_t c)
{
	char remark[REMARK_LIMIT + 1] = "";

	if (c == '#')
		return skip_hash(lexer);
	decoder_take(&lexer->decoder, c);
	if (c == '(' && decoder_peek(&lexer->decoder) != '*') {
		while (c != ')')
			decoder_take(&lexer->decoder, c = decoder_peek(&lexer->decoder));
		return true;
	}
	return decoder_peek(&lexer->decoder) == '*'
	               ? skip_block(lexer, c)
	               : skip_line(lexer, remark, lexer->started && lexer->token.gap.empty);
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
	struct decoder *const decoder = &lexer->decoder;
	struct token *const token = &lexer->token;
	bool line_is_blank = false, skipped = true;

	while (skipped && token->length == 0) {
		const int32_t c = decoder_peek(decoder);

		token->line = decoder->line;
		token->position = decoder->position;
		token->column = decoder->position - decoder->line_start;
		if (c == ' ' || c == '\n' || c == ',' || c == ';') {
			add_to_gap(&token->gap, c, &line_is_blank);
			decoder_take(decoder, c);
		} else if (c < '0' && comment_starts(lexer, c)) {
			line_is_blank = false;
			skipped = comment_skip(lexer, c);
		} else {
			break;
		}
		token->gap.empty = false;
	}
	return skipped;
}

static bool
read_mark(struct lexer *lexer, int32_t c)
{
	struct decoder *const decoder = &lexer->decoder;

	lexer->token.kind = TOKEN_MARK;
	lexer->token.after_colon = c == ':' && decoder_peek_second(decoder) == '=';
	if (lexer->token.after_colon) {
		decoder_take(decoder, c);
		c = decoder_peek(decoder);
	}
	if (c == '<' && decoder_peek_second(decoder) == '-') {
		decoder_take(decoder, c);
		(void)decoder_peek(decoder);
		c = '=';
	}
	do {
		if (!lexer_keep(lexer, c))
			return false;
	} while (c == '.' && decoder_peek(decoder) == '.');
	return true;
}

/* Reads a word in quotes. If they close it properly, they and any spaces inside are dropped. */
static bool
keep_quoted(struct lexer *lexer, int32_t mark)
{
	struct token *const token = &lexer->token;
	int32_t c = mark;

	do {
		if (!lexer_keep(lexer, c))
			return false;
		c = decoder_peek(&lexer->decoder);
	} while (c != mark && c != '\n' && c != DECODER_END);
	if (c != mark)
		return true;
	size_t end = token->length;
	const size_t start = 1 + strspn(token->text + 1, " ");

	if (!lexer_keep(lexer, c) || !keep_word(lexer))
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

/* Replaces the name of a type by what it holds, as in np.int64(2). */
static bool
keep_scalar(struct lexer *lexer)
{
	decoder_take(&lexer->decoder, '(');
	lexer->token.length = 0;
	lexer->token.text[0] = '\0';
	if (!keep_word(lexer))
		return false;
	if (decoder_peek(&lexer->decoder) != ')' || lexer->token.length == 0)
		return lexer_fail(lexer, "one of NumPy's scalars does not hold one number");
	decoder_take(&lexer->decoder, ')');
	return true;
}

bool
lexer_meets_magic(struct lexer *lexer)
{
	struct decoder *const decoder = &lexer->decoder;
	const char *const bytes = lexer->magic->bytes;

	return decoder_peek(decoder) == DECODER_BYTE + (uint8_t)bytes[0] &&
	       (decoder_peek_second(decoder) == bytes[1] ||
	        decoder_peek_second(decoder) == DECODER_END);
}

static bool
read_token(struct lexer *lexer)
{
	struct decoder *const decoder = &lexer->decoder;
	struct token *const token = &lexer->token;
	const int32_t c = decoder_peek(decoder);

	if (c == DECODER_END)
		return true;
	if (c >= DECODER_BYTE && lexer_meets_magic(lexer)) {
		token->kind = TOKEN_MAGIC_BYTES;
		return true;
	}
	if (is_mark(c) || at_dots(decoder, c))
		return read_mark(lexer, c);
	if (!(c == '"' || c == '\'' ? keep_quoted(lexer, c) : keep_word(lexer)))
		return false;
	if (lexer->spellings & SPELL_CODE && literal_is_scalar_type(token->text) &&
	    decoder_peek(decoder) == '(' && !keep_scalar(lexer))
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
	token->gap = (struct gap){ .empty = true };
	token->length = 0;
	token->text[0] = token->remarks[0] = '\0';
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
	return decoder_peek(&lexer->decoder);
}

bool
lexer_sees_line_ends(struct lexer *lexer, unsigned count)
{
	enum { LOOK_MOST = 256 };
	struct input *const in = lexer->decoder.in;

	if (lexer->pending)
		return false;
	for (size_t i = 0; count > 0 && i < LOOK_MOST && input_need(in, i + 1) > i; i++) {
		const uint8_t byte = in->at[i];

		if (byte == '\n')
			count--;
		else if (byte != ' ' && byte != '\t' && byte != '\r' && byte != ',' && byte != ';')
			return false;
	}
	return count == 0;
}

bool
lexer_check_line_end(struct lexer *lexer, bool *ends)
{
	*ends = lexer_sees_line_ends(lexer, 1);
	if (*ends)
		return true;
	if (!lexer_next(lexer))
		return false;
	*ends = lexer->token.first_on_line || lexer->token.kind == TOKEN_END;
	lexer_unread(lexer);
	return true;
}

bool
lexer_ended_line(const struct lexer *lexer)
{
	return lexer->decoder.after_line_end;
}

static bool
refuse(const struct lexer *lexer, const char *expected, bool number)
{
	const struct token *const token = &lexer->token;
	const struct quote text = token_quote(token);

	if (token->kind == TOKEN_END)
		return fail_at(lexer->report, token->line - token->gap.line_ends,
		               "the input is cut short where %s should follow", expected);
	if (token_is_magic(token))
		return lexer_fail(lexer, "%s starts where %s should be", lexer->magic->name,
		                  expected);
	if (lexer_at(lexer, "...") || lexer_at(lexer, "…") || lexer_at(lexer, "⋮"))
		return lexer_fail(
			lexer,
			"%s stands for numbers that were left out; print or save the whole map",
			text.text);
	if (lexer_at(lexer, "\"\"") || lexer_at(lexer, "''"))
		return lexer_fail(lexer, "%s is an empty cell; fill it or remove it", text.text);
	if (token->kind == TOKEN_WORD && number)
		return lexer_fail(lexer, "%s %s", text.text, token->flaw);
	return lexer_fail(lexer, "%s stands where %s should be", text.text, expected);
}

bool
lexer_refuse(const struct lexer *lexer, const char *expected)
{
	return refuse(lexer, expected, false);
}

bool
lexer_refuse_number(const struct lexer *lexer, const char *expected)
{
	return refuse(lexer, expected, true);
}

bool
lexer_expect(struct lexer *lexer, const char *text)
{
	return lexer_at(lexer, text) ? lexer_next(lexer)
	                             : lexer_refuse(lexer, quote(text, strlen(text)).text);
}
