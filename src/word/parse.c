/*
 *   product = [ factor { ["*" | "/"] factor } ]
 *   factor  = primary ["'"] [ digits | "^" ["-"] digits | "^(" EXP ")" ] ["'"]
 *           | primary ["'"] "^" primary
 *   primary = name | "(" product ")" | "[" pair "]" | "Comm(" pair ")"
 *           | "[" product ":" product "]" | "<identity ...>"
 *   pair    = product "," product
 *
 * A run of names and powers is cut into its parts by split.c, and each part is then a primary with
 * its digits still to be read.
 */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/machine.h"
#include "base/memory.h"
#include "word/generators.h"
#include "word/word.h"

struct word_parser {
	struct word *word;
	const char *at, *end;
	struct run run; /* the last that was split */
	unsigned depth;
	struct report *report;
};

static bool refuse(struct word_parser *parser, const char *place, const char *format, ...)
	PRINTF_LIKE(3, 4);

/* Records an error at the character that starts at `place`. */
static bool
refuse(struct word_parser *parser, const char *place, const char *format, ...)
{
	const struct word *const word = parser->word;
	char cause[MESSAGE_SIZE];
	size_t column = 1;
	va_list arguments;

	for (const char *byte = word->text; byte < place; byte++)
		column += ((uint8_t)*byte & 0xc0) != 0x80;
	va_start(arguments, format);
	(void)vsnprintf(cause, sizeof cause, format, arguments);
	va_end(arguments);
	return fail_at(parser->report, word->line, "column %zu of %s: %s", column,
	               quote(word->text, word->length).text, cause);
}

static bool
refuse_next(struct word_parser *parser, const char *expected)
{
	size_t length = 1;

	if (parser->at == parser->end)
		return refuse(parser, parser->at, "the word ends where %s should be", expected);
	while (name_may_hold(*parser->at) && name_may_hold(parser->at[length]))
		length++;
	return refuse(parser, parser->at, "%s stands where %s should be",
	              quote(parser->at, length).text, expected);
}

/* Moves past any spaces, and gives the byte that follows. */
static char
peek(struct word_parser *parser)
{
	while (*parser->at == ' ')
		parser->at++;
	return *parser->at;
}

/* Moves past a mark if it is the next but for spaces. If not, it stays before the spaces. */
static bool
take(struct word_parser *parser, char mark)
{
	const char *const start = parser->at;
	const bool found = peek(parser) == mark;

	parser->at = found ? parser->at + 1 : start;
	return found;
}

static bool
expect(struct word_parser *parser, char mark)
{
	(void)peek(parser);
	return take(parser, mark) || refuse_next(parser, quote(&mark, 1).text);
}

/* Adds a node, and makes *node its index. */
static void
add(struct word_parser *parser, size_t *node, enum node_kind kind, size_t left, size_t right)
{
	struct word *const word = parser->word;

	memory_extend(&word->nodes, word->node_count + 1);
	*node = word->node_count++;
	word->nodes[*node] = (struct node){ kind, left, right };
}

/* Raises a node to the number that is the next `length` bytes. */
static bool
take_exponent(struct word_parser *parser, size_t *node, size_t length)
{
	struct word *const word = parser->word;

	memory_extend(&word->exponents, word->exponent_count + 1);
	if (!numeral_parse_part(&word->exponents[word->exponent_count], parser->at, length))
		return refuse(parser, parser->at,
		              "%s is not a number such as 12, -1, 1e18 or 2^31-1, with no spaces",
		              quote(parser->at, length).text);
	parser->at += length;
	add(parser, node, NODE_POWER, *node, word->exponent_count++);
	return true;
}

static bool
take_decimal(struct word_parser *parser, size_t *node)
{
	const size_t sign = *parser->at == '-';

	return take_exponent(parser, node, sign + strspn(parser->at + sign, "0123456789"));
}

static bool
is_colon(const struct word_parser *parser, char byte)
{
	return byte == ':' && !parser->run.generators->colons;
}

static bool
split_run(struct word_parser *parser)
{
	struct run *const run = &parser->run;

	run->text = parser->at;
	run->length = 0;
	while (name_may_hold(run->text[run->length]) && !is_colon(parser, run->text[run->length]))
		run->length++;
	run->ways = memory_grow(parser->word->ways, run->length + 1, 1);
	parser->word->ways = run->ways;
	const unsigned ways = run_count_ways(run);

	if (ways == 0)
		return refuse(parser, run->text, "%s is not a name%s; %s",
		              quote(run->text, run->length).text,
		              run->length > 1 ? ", nor made of names and powers" : "",
		              generators_list(run->generators).text);
	return ways == 1 ||
	       refuse(parser, run->text,
	              "%s splits into names in more than one way; part them with spaces or '*'",
	              quote(run->text, run->length).text);
}

static bool
parse_name(struct word_parser *parser, size_t *node)
{
	const struct run *const run = &parser->run;

	if (parser->at >= run->text + run->length && !split_run(parser))
		return false;
	const struct run_part part = run_part(run, (size_t)(parser->at - run->text));

	parser->at = run->text + part.name_end;
	add(parser, node, NODE_GENERATOR, (size_t)(part.generator - run->generators->at), 0);
	return true;
}

/* Whether the nodes from `first` on name only a cube's moves (Rw, M, x), and at least one face. */
static bool
names_faces(const struct word_parser *parser, size_t first)
{
	const struct word *const word = parser->word;
	bool face = false;

	for (size_t i = first; i < word->node_count; i++) {
		if (word->nodes[i].kind != NODE_GENERATOR)
			continue;
		const char *const name = parser->run.generators->at[word->nodes[i].left].name;

		if (!strchr("UDLRFBMESudlrfbxyz", name[0]) || name[1 + (name[1] == 'w')])
			return false;
		face |= strchr("UDLRFB", name[0]) != NULL;
	}
	return face;
}

/* Joins the two sides of [a,b], whose nodes start at `first`. A cuber's is GAP's [a',b']. */
static bool
add_commutator(struct word_parser *parser, size_t *node, size_t right, size_t first)
{
	const struct word *const word = parser->word;

	if (!word->cubers && names_faces(parser, first))
		return refuse(parser, parser->at - 1,
		              "[A, B] of a cube's faces has two meanings; for the cubers' A B A' "
		              "B', use -c; for GAP's A' B' A B, write Comm(A, B)");
	if (word->cubers) {
		add(parser, node, NODE_INVERSE, *node, 0);
		add(parser, &right, NODE_INVERSE, right, 0);
	}
	add(parser, node, NODE_COMMUTATOR, *node, right);
	return true;
}

static bool parse_product(struct word_parser *parser, size_t *node);

/* NOLINTBEGIN(misc-no-recursion): at most WORD_NESTING_MOST deep. */

/* From just past the first product of a pair. [a: b] is a b a', which is b^(a'). */
static bool
parse_second(struct word_parser *parser, size_t *node, size_t first, bool square)
{
	size_t right = 0;

	if (square && take(parser, ':')) {
		if (!parse_product(parser, &right))
			return false;
		add(parser, node, NODE_INVERSE, *node, 0);
		add(parser, node, NODE_CONJUGATE, right, *node);
		return true;
	}
	if (!expect(parser, ',') || !parse_product(parser, &right))
		return false;
	if (square)
		return add_commutator(parser, node, right, first);
	add(parser, node, NODE_COMMUTATOR, *node, right);
	return true;
}

/* From just past an opening bracket. `pair` says that it holds two products. */
static bool
parse_brackets(struct word_parser *parser, size_t *node, bool pair, char closer)
{
	const size_t first = parser->word->node_count;

	if (++parser->depth > WORD_NESTING_MOST)
		return refuse(parser, parser->at - 1, "brackets are nested more than %d deep",
		              WORD_NESTING_MOST);
	if (!parse_product(parser, node) ||
	    (pair && !parse_second(parser, node, first, closer == ']')))
		return false;
	parser->depth--;
	return expect(parser, closer);
}

/* Moves past GAP's `Comm(`, unless that is part of a run or a generator's name. */
static bool
take_comm(struct word_parser *parser)
{
	static const char comm[] = "Comm";
	const char *const start = parser->at;
	const size_t length = sizeof comm - 1;

	if (start < parser->run.text + parser->run.length || strncmp(start, comm, length) != 0 ||
	    generators_find(parser->run.generators, comm, length))
		return false;
	parser->at += length;
	if (take(parser, '('))
		return true;
	parser->at = start;
	return false;
}

/* Moves past either way in which GAP prints the empty word. */
static bool
take_identity(struct word_parser *parser)
{
	static const char *const spellings[] = { "<identity ...>", "<identity> of ..." };

	for (size_t i = 0; i < COUNT_OF(spellings); i++) {
		if (strncmp(parser->at, spellings[i], strlen(spellings[i])) == 0) {
			parser->at += strlen(spellings[i]);
			return true;
		}
	}
	return false;
}

static bool
parse_primary(struct word_parser *parser, size_t *node)
{
	const char first = peek(parser);

	if (take(parser, '(') || take(parser, '['))
		return parse_brackets(parser, node, first == '[', first == '[' ? ']' : ')');
	if (take_comm(parser))
		return parse_brackets(parser, node, true, ')');
	if (take_identity(parser)) {
		add(parser, node, NODE_IDENTITY, 0, 0);
		return true;
	}
	if (is_digit(first))
		return refuse(parser, parser->at,
		              "a number stands where a name should be; a power touches its base, "
		              "or follows '^'");
	return name_may_hold(first) && !is_colon(parser, first)
	               ? parse_name(parser, node)
	               : refuse_next(parser, "a name or a bracket");
}

static bool
starts_number(const char *text)
{
	return is_digit(text[text[0] == '-']);
}

static bool
refuse_unbracketed(struct word_parser *parser, const char *caret)
{
	return refuse(
		parser, caret,
		"it is not clear where this '^' reaches; add brackets, as in a^(bc) or (a^b)c");
}

/*
 * Parses what follows a caret: a power, or a word to conjugate by. a^1e9 and a^0x10 are refused,
 * since the letter could be part of the number or the start of a name.
 */
static bool
parse_raised(struct word_parser *parser, size_t *node)
{
	const char *const caret = parser->at - 1, first = peek(parser);
	size_t by = 0;

	if (starts_number(parser->at)) {
		if (!take_decimal(parser, node))
			return false;
		const char *const next = parser->at;
		const bool scaled = (*next == 'e' || *next == 'E') && is_digit(next[1]);
		const bool hex =
			(*next == 'x' || *next == 'X') && next[-1] == '0' && !is_digit(next[-2]);

		return !(scaled || hex) ||
		       refuse(parser, caret,
		              "a power that is not plain digits needs brackets, as in a^(1e9)");
	}
	if (first == '(' && starts_number(parser->at + 1 + strspn(parser->at + 1, " "))) {
		parser->at += 1 + strspn(parser->at + 1, " ");
		size_t length = strcspn(parser->at, ")");

		while (parser->at[length - 1] == ' ')
			length--;
		return take_exponent(parser, node, length) && expect(parser, ')');
	}
	if (!parse_primary(parser, &by))
		return false;
	if (parser->at < parser->run.text + parser->run.length || is_digit(*parser->at) ||
	    take(parser, '\''))
		return refuse_unbracketed(parser, caret);
	add(parser, node, NODE_CONJUGATE, *node, by);
	return true;
}

static bool
parse_factor(struct word_parser *parser, size_t *node)
{
	if (!parse_primary(parser, node))
		return false;
	const bool primed = take(parser, '\'');

	if (primed)
		add(parser, node, NODE_INVERSE, *node, 0);
	if (is_digit(*parser->at) ? !take_decimal(parser, node)
	                          : take(parser, '^') && !parse_raised(parser, node))
		return false;
	if (!primed && take(parser, '\''))
		add(parser, node, NODE_INVERSE, *node, 0);
	return !take(parser, '^') || refuse_unbracketed(parser, parser->at - 1);
}

static bool
ends_product(struct word_parser *parser)
{
	const char next = peek(parser);

	return parser->at == parser->end || next == ')' || next == ']' || next == ',' ||
	       is_colon(parser, next);
}

static bool
parse_product(struct word_parser *parser, size_t *node)
{
	if (ends_product(parser)) {
		add(parser, node, NODE_IDENTITY, 0, 0);
		return true;
	}
	if (!parse_factor(parser, node))
		return false;
	while (!ends_product(parser)) {
		const bool divides = !take(parser, '*') && take(parser, '/');
		size_t factor = 0;

		if (!parse_factor(parser, &factor))
			return false;
		if (divides)
			add(parser, &factor, NODE_INVERSE, factor, 0);
		add(parser, node, NODE_PRODUCT, *node, factor);
	}
	return true;
}

/* NOLINTEND(misc-no-recursion) */

bool
word_parse(struct word *word, const struct generators *generators, struct report *report)
{
	struct word_parser parser = { word, word->text, word->text + word->length,
		                      .run = { generators, word->text, 0, NULL },
		                      .report = report };

	word->node_count = word->exponent_count = 0;
	return parse_product(&parser, &word->root) &&
	       (parser.at == parser.end || refuse_next(&parser, "a name or a bracket"));
}
