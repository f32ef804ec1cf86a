/*
 * Recursive descent over C's grammar, emitting steps on the way. After an error the parser sees
 * only the end of the text, so it unwinds with no check at each call.
 */
#include "expr/emit.h"

#include <string.h>

#include "base/machine.h"

static const struct binary {
	const char *text;
	unsigned precedence;
	enum operation operation;
	bool assigns; /* it has a form with '=' after it */
} binaries[] = {
	{ "*", 10, OP_MULTIPLY, true },  { "/", 10, OP_DIVIDE, true },
	{ "%", 10, OP_REMAINDER, true }, { "+", 9, OP_ADD, true },
	{ "-", 9, OP_SUBTRACT, true },   { "<<", 8, OP_LEFT, true },
	{ ">>", 8, OP_RIGHT, true },     { "<", 7, OP_LESS, false },
	{ "<=", 7, OP_AT_MOST, false },  { ">", 7, OP_MORE, false },
	{ ">=", 7, OP_AT_LEAST, false }, { "==", 6, OP_EQUAL, false },
	{ "!=", 6, OP_UNEQUAL, false },  { "&", 5, OP_AND, true },
	{ "^", 4, OP_XOR, true },        { "|", 3, OP_OR, true },
	{ "&&", 2, OP_BOTH, false },     { "||", 1, OP_EITHER, false },
};

/* What a declaration with no initial value yields, in place of a step. */
#define NO_VALUE UINT32_MAX

struct parser {
	struct emitter *out;
	bool returned;
	bool has_remainder; /* the text holds % */
	struct symbol symbol, passed;
	unsigned depth;
};

static uint32_t parse_assignment(struct parser *parser);
static uint32_t parse_sequence(struct parser *parser);

/* `why` follows the text at fault. */
static uint32_t
refuse(struct parser *parser, const char *text, size_t length, const char *why)
{
	report_error(parser->out->report, 0, "in the expression, %s %s",
	             length ? quote(text, length).text : "the end", why);
	parser->symbol = symbol_at("");
	return ZERO;
}

static uint32_t
refuse_rest(struct parser *parser, const char *why)
{
	return refuse(parser, parser->symbol.text, strlen(parser->symbol.text), why);
}

static struct symbol
advance(struct parser *parser)
{
	parser->passed = parser->symbol;
	parser->symbol = parser->out->report->failed ? symbol_at("") : symbol_after(parser->passed);
	return parser->passed;
}

static bool
accept(struct parser *parser, const char *text)
{
	if (!symbol_is(parser->symbol, text))
		return false;
	advance(parser);
	return true;
}

/* Runs a rule one level deeper. Every cycle of the grammar passes through here. */
static uint32_t
nested(struct parser *parser, uint32_t (*rule)(struct parser *parser))
{
	if (parser->depth == EXPR_DEPTH_MOST) {
		report_error(parser->out->report, 0, "the expression is nested more than %d deep",
		             EXPR_DEPTH_MOST);
		return refuse_rest(parser, "");
	}
	parser->depth++;
	const uint32_t value = rule(parser);

	parser->depth--;
	return value;
}

/* The bits of the type that a symbol names, or 0. */
static unsigned
type_named(struct symbol symbol)
{
	static const char *const types[] = { "uint8_t", "uint16_t", "uint32_t", "uint64_t" };

	for (size_t i = 0; i < COUNT_OF(types); i++)
		if (symbol_is(symbol, types[i]))
			return 8U << i;
	return 0;
}

/* Code that asks for 64 bits needs them, and -w would silently cut them off. */
static void
widen(struct parser *parser, struct symbol symbol)
{
	if (parser->out->bits < 64)
		refuse(parser, symbol.text, symbol.length,
		       "is wider than -w; leave -w out, and cut with casts");
}

static unsigned
parse_type(struct parser *parser)
{
	const struct symbol type = advance(parser);

	if (type_named(type) == 64)
		widen(parser, type);
	return type_named(type);
}

static bool
is_among(struct symbol symbol, const char *const *words)
{
	while (*words && !symbol_is(symbol, *words))
		words++;
	return *words != NULL;
}

/* Pasted code brings words of C that the language lacks, and each kind gets its own advice. */
static const char *
why_unknown(struct symbol name)
{
	static const char *const controls[] = {
		"if", "else", "switch", "for", "while", "do", NULL
	};
	static const char *const other_types[] = { "char",    "short",    "int",    "long",
		                                   "signed",  "unsigned", "size_t", "int32_t",
		                                   "int64_t", NULL };

	if (name.kind != SYMBOL_NAME)
		return "comes where a variable's name should";
	if (is_among(name, controls))
		return "is not supported; choose with ?: and write loops out, or use step2succ";
	if (is_among(name, other_types))
		return "is not supported; use uint8_t, uint16_t, uint32_t or uint64_t, or "
		       "step2succ";
	if (type_named(name))
		return "is a type; a cast is in parentheses, and a declaration starts a statement";
	return "is unknown; there are x, n and what has been assigned";
}

static struct variable *
known_variable(struct parser *parser, struct symbol name)
{
	struct variable *const variable = emit_find(parser->out, name);

	if (!variable)
		refuse(parser, name.text, name.length, why_unknown(name));
	return variable;
}

static bool
is_increment(struct symbol symbol)
{
	return symbol_is(symbol, "++") || symbol_is(symbol, "--");
}

/* A variable, with any ++ or -- before or after it. */
static uint32_t
parse_variable(struct parser *parser)
{
	const bool before = is_increment(parser->symbol);
	const struct symbol first = advance(parser);
	struct variable *const variable = known_variable(parser, before ? advance(parser) : first);
	const uint32_t old = variable ? emit_read(parser->out, variable) : ZERO;

	if (!variable || (!before && !is_increment(parser->symbol)))
		return old;
	const enum operation operation =
		symbol_is(before ? first : advance(parser), "++") ? OP_ADD : OP_SUBTRACT;
	const uint32_t changed =
		emit_assign(parser->out, variable, emit(parser->out, operation, old, ONE));

	return before ? changed : old;
}

/* Whether the constant at hand is the 2 of x^2, or of 2^x but not of x>>2^x. */
static bool
looks_like_power(const struct parser *parser)
{
	const struct symbol constant = parser->symbol, before = parser->passed,
			    after = symbol_after(constant);

	if (constant.kind != SYMBOL_DECIMAL || constant.value < 2)
		return false;
	if (symbol_is(before, "^") && before.text + 1 == constant.text)
		return true;
	return symbol_is(after, "^") && constant.text + constant.length == after.text &&
	       !symbol_is(before, "<<") && !symbol_is(before, ">>");
}

static uint32_t
parse_constant(struct parser *parser)
{
	const bool power = parser->has_remainder && looks_like_power(parser);
	const struct symbol constant = advance(parser);
	const struct symbol other = symbol_after(parser->symbol);

	if (constant.kind == SYMBOL_BAD)
		return refuse(parser, constant.text, constant.length, constant.flaw);
	if (constant.kind == SYMBOL_DECIMAL && symbol_is(parser->symbol, "^") &&
	    other.kind == SYMBOL_DECIMAL)
		return refuse(parser, constant.text,
		              (size_t)(other.text + other.length - constant.text),
		              "is xor, not a power; write a power as (1 << 16), or an xor with a "
		              "hex constant");
	if (power)
		return refuse(parser, constant.text, constant.length,
		              "touches ^, which is xor and not a power; write a square as x*x, or "
		              "an xor with spaces, as x ^ 2");
	if (constant.long_long)
		widen(parser, constant);
	return emit_constant(parser->out, constant.value, c_type_of_constant(constant));
}

static uint32_t
close_with(struct parser *parser, uint32_t value, const char *closer, const char *why)
{
	return accept(parser, closer) ? value : refuse_rest(parser, why);
}

static uint32_t
parse_unary(struct parser *parser)
{
	static const char unclosed[] = "comes where ')' should";
	struct emitter *const out = parser->out;

	if (accept(parser, "+"))
		return emit(out, OP_ADD, nested(parser, parse_unary), ZERO);
	if (accept(parser, "-"))
		return emit(out, OP_SUBTRACT, ZERO, nested(parser, parse_unary));
	if (accept(parser, "!"))
		return emit(out, OP_EQUAL, nested(parser, parse_unary), ZERO);
	if (accept(parser, "~")) {
		const uint32_t value = nested(parser, parse_unary);

		return emit(out, OP_XOR, value, emit_constant(out, UINT64_MAX, C_INT));
	}
	if (accept(parser, "(")) {
		if (!type_named(parser->symbol))
			return close_with(parser, nested(parser, parse_sequence), ")", unclosed);
		const unsigned bits = parse_type(parser);

		(void)close_with(parser, ZERO, ")", unclosed);
		return emit_cut(out, nested(parser, parse_unary), bits);
	}
	if (parser->symbol.kind == SYMBOL_NAME || is_increment(parser->symbol))
		return parse_variable(parser);
	if (parser->symbol.kind == SYMBOL_END || parser->symbol.kind == SYMBOL_OPERATOR)
		return refuse_rest(parser, "comes where a value should");
	return parse_constant(parser);
}

static const struct binary *
binary_named(struct symbol symbol)
{
	for (size_t i = 0; i < COUNT_OF(binaries); i++)
		if (symbol_is(symbol, binaries[i].text))
			return &binaries[i];
	return NULL;
}

/* Makes the code that follows run only where `outer` holds and `condition` is as `wanted`. */
static void
run_only_if(struct emitter *out, uint32_t outer, uint32_t condition, bool wanted)
{
	out->live = emit(out, OP_BOTH, outer,
	                 wanted ? condition : emit(out, OP_EQUAL, condition, ZERO));
}

/* NOLINTBEGIN(misc-no-recursion): once for each level of precedence. */
static uint32_t
parse_binary(struct parser *parser, unsigned least)
{
	struct emitter *const out = parser->out;
	const uint32_t outer = out->live;
	uint32_t left = parse_unary(parser);

	for (const struct binary *binary;
	     (binary = binary_named(parser->symbol)) && binary->precedence >= least;) {
		advance(parser);
		if (binary->operation == OP_BOTH || binary->operation == OP_EITHER)
			run_only_if(out, outer, left, binary->operation == OP_BOTH);
		const uint32_t right = parse_binary(parser, binary->precedence + 1);

		out->live = outer;
		left = emit(out, binary->operation, left, right);
	}
	return left;
}
/* NOLINTEND(misc-no-recursion) */

static uint32_t
parse_choice(struct parser *parser)
{
	struct emitter *const out = parser->out;
	const uint32_t outer = out->live, condition = parse_binary(parser, 1);

	if (!accept(parser, "?"))
		return condition;
	run_only_if(out, outer, condition, true);
	const uint32_t yes =
		close_with(parser, nested(parser, parse_sequence), ":", "comes where ':' should");

	run_only_if(out, outer, condition, false);
	const uint32_t no = nested(parser, parse_assignment);

	out->live = outer;
	return emit_choice(out, condition, yes, no);
}

/* The operator of a compound assignment such as <<=, or NULL. */
static const struct binary *
compound_named(struct symbol symbol)
{
	if (symbol.kind != SYMBOL_OPERATOR || symbol.text[--symbol.length] != '=')
		return NULL;
	const struct binary *const binary = binary_named(symbol);

	return binary && binary->assigns ? binary : NULL;
}

static uint32_t
parse_assignment(struct parser *parser)
{
	struct emitter *const out = parser->out;
	const struct symbol name = parser->symbol, sign = symbol_after(name);
	const struct binary *const compound = compound_named(sign);

	if (name.kind != SYMBOL_NAME || (!compound && !symbol_is(sign, "=")))
		return parse_choice(parser);
	advance(parser);
	advance(parser);
	uint32_t value = nested(parser, parse_assignment);
	struct variable *const variable =
		compound ? known_variable(parser, name) : emit_variable(out, name);

	if (!variable)
		return ZERO;
	if (compound)
		value = emit(out, compound->operation, emit_read(out, variable), value);
	return emit_assign(out, variable, value);
}

static uint32_t
parse_sequence(struct parser *parser)
{
	uint32_t value;

	do
		value = parse_assignment(parser);
	while (accept(parser, ","));
	return value;
}

/* As in `uint32_t t = x << 11, u`. A variable that exists already is cut to its new type. */
static uint32_t
parse_declaration(struct parser *parser)
{
	const unsigned bits = parse_type(parser);
	uint32_t value;

	do {
		if (parser->symbol.kind != SYMBOL_NAME)
			return refuse_rest(parser, "comes where a variable's name should");
		struct variable *const variable = emit_variable(parser->out, advance(parser));

		if (!variable)
			return ZERO;
		variable->bits = bits;
		variable->value = emit_cut(parser->out, variable->value, bits);
		value = accept(parser, "=")
		                ? emit_assign(parser->out, variable, parse_assignment(parser))
		                : NO_VALUE;
	} while (accept(parser, ","));
	return value;
}

static uint32_t
parse_statements(struct parser *parser)
{
	uint32_t value;
	bool ended;

	do {
		parser->returned = accept(parser, "return");
		(void)accept(parser, "const");
		value = type_named(parser->symbol) ? parse_declaration(parser)
		                                   : parse_sequence(parser);
		for (ended = false; accept(parser, ";");)
			ended = true;
	} while (ended && !parser->returned && parser->symbol.kind != SYMBOL_END);
	if (parser->symbol.kind != SYMBOL_END)
		refuse_rest(parser,
		            ended ? "follows the return" : "comes where an operator or ';' should");
	if (value == NO_VALUE)
		return refuse_rest(parser, "comes where a value should");
	return value;
}

uint32_t
parse(struct emitter *emitter, const char *text)
{
	struct parser parser = { .out = emitter,
		                 .has_remainder = strchr(text, '%'),
		                 .symbol = symbol_at(text),
		                 .passed = symbol_at("") };
	const struct variable *const x = &emitter->variables[0];

	emit_start(emitter);
	const uint32_t first_x = x->value, result = parse_statements(&parser);

	emitter->program->result = result;
	return parser.returned && x->value != first_x && result != x->value ? x->value : 0;
}
