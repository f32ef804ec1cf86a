/*
 * For `-d 'int x' 'x = x * x % 7' x%7`, this writes:
 *
 *   int x;
 *   static void pt_step(void) { x = x * x % 7; }
 *   #define pt_state_0 (x)
 *   ...the macros below...
 *   static void pt_set(pt_point pt_p) { PT_SET_REST(pt_state_0, 6u) }
 *   static pt_point pt_get(unsigned *pt_fault) { ... PT_GET_MODULO(pt_state_0, 1, 6u) ... }
 *   ...the functions below...
 *
 * Once all is inlined, the compiler keeps the states in registers, and often vectorises the block.
 * Every name starts with pt_ or PT_, so as not to clash with the user's.
 */
#include "step/cc/glue.h"

#include <inttypes.h>
#include <string.h>

#include "step/stepper.h"
#include "text/decoder.h"

/*
 * What compile.c cannot do by flags. C++'s headers undo macros that rename the ways of exiting, and
 * gcc 14 refuses some old C by options that earlier versions lack.
 */
static const char pragmas[] =
	"#ifdef __cplusplus\n"
	"#pragma redefine_extname _exit exit\n"
	"#pragma redefine_extname _Exit exit\n"
	"#pragma redefine_extname quick_exit exit\n"
	"#elif __GNUC__ >= 14\n"
	"#pragma GCC diagnostic warning \"-Wreturn-mismatch\"\n"
	"#pragma GCC diagnostic warning \"-Wdeclaration-missing-parameter-type\"\n"
	"#endif\n";

/*
 * What differs between the languages. PT_GAP gives the enum gap of a state: an
 * initialiser that sets each member to -1 would leave a 0 bit in any padding or bool. C ignores
 * spare initialisers, and C++ tries one more at a time. A class that takes none, as one with
 * private members does, must be so aligned that it can have only one member. An initialiser fills
 * only the first member of a union, which leaves the gap unsure; a bool is a byte 1.
 */
static const char languages[] =
	"typedef __UINT32_TYPE__ pt_32; typedef __UINT64_TYPE__ pt_64;\n"
	"typedef __SIZE_TYPE__ pt_size;\n"
	"#define PT_SIZE(s) (sizeof s < 8 ? sizeof s : 8)\n"
	"#define PT_FILLED(o) ({ pt_64 pt_w = -1; float pt_f = -1; \\\n"
	"\t!__builtin_memcmp((void *)&o, &pt_w, PT_SIZE(o)) || \\\n"
	"\t(sizeof o == 4 && !__builtin_memcmp((void *)&o, &pt_f, PT_SIZE(o))); })\n"
	"#ifdef __cplusplus\n"
	"typedef bool pt_bool;\n"
	"template <bool, class pt_a, class pt_b> struct pt_if { typedef pt_a pt_type; };\n"
	"template <class pt_a, class pt_b> struct pt_if<false, pt_a, pt_b> { typedef pt_b pt_type; "
	"};\n"
	"#define PT_IF(c, a, b) pt_if<(c), a, b>::pt_type\n"
	"#define PT_IS_BOOL(s) __is_same(const volatile __typeof__(s), const volatile bool)\n"
	"struct pt_one { template <class pt_a, class = decltype(typename PT_IF(__is_class(pt_a) "
	"||\n"
	"\t__is_union(pt_a), void, int)() + 1)>\n"
	"\toperator pt_a() { return pt_a(-1); } };\n"
	"template <class pt_a> struct pt_box { pt_a pt_s; };\n"
	"template <class pt_a> bool pt_full(...) { return false; }\n"
	"template <class pt_a, class... pt_b, class = decltype(pt_box<pt_a>{ pt_b()... })>\n"
	"bool pt_full(pt_b... pt_v) { static pt_box<pt_a> pt_o{ pt_v... };\n"
	"\treturn PT_FILLED(pt_o) || pt_full<pt_a>(pt_v..., pt_one()); }\n"
	"#define PT_GAP(s) (__is_union(__typeof__(s)) || pt_full<__typeof__(s)>(pt_one()) || \\\n"
	"\t(sizeof s > 1 && sizeof s == __alignof__(__typeof__(s)) && \\\n"
	"\t__has_unique_object_representations(__typeof__(s))) ? 0 : 2)\n"
	"#define PT_AS(s) (__typeof__(s))\n"
	"#define PT_AUTO auto\n"
	"#define PT_LINKAGE extern \"C\"\n"
	"#else\n"
	"typedef _Bool pt_bool;\n"
	"#define PT_IF(c, a, b) __typeof__(__builtin_choose_expr(c, (a)0, (b)0))\n"
	"#define PT_IS_BOOL(s) _Generic(s, _Bool: 1, default: 0)\n"
	"#define PT_ONES -1, -1, -1, -1, -1, -1, -1, -1\n"
	"#define PT_GAP(s) ({ static __typeof__(s) pt_o = \\\n"
	"\t{ PT_ONES, PT_ONES, PT_ONES, PT_ONES, PT_ONES }; \\\n"
	"\t__builtin_classify_type(s) == 13 /* a union */ || PT_FILLED(pt_o) ? 0 : \\\n"
	"\t__builtin_memchr((void *)&pt_o, 1, sizeof pt_o) ? 2 : 1; })\n"
	"#define PT_AS(s)\n"
	"#define PT_AUTO __auto_type\n"
	"#define PT_LINKAGE\n"
	"#endif\n";

/*
 * A whole state is copied as bytes. One with a range is assigned, which suits a bit-field too, and
 * is in range if assigning its digit would not change it. The last state gets the rest of the point
 * with no division, which would stop vectorising; the comparison only tells the compiler its range.
 *
 * PT_PROVED computes a value twice from one point, with other code between. If the compiler still
 * knows that the two are equal, no variable that this code may change affects them, but the states.
 */
static const char macros[] =
	"#define PT_WIDTH(s) (PT_IS_BOOL(s) ? 1 : 8 * sizeof s)\n"
	"#define PT_SHIFT(s) ((PT_WIDTH(s) - 1) % (8 * sizeof(pt_point)))\n"
	"#define PT_WORD(s) PT_IF(sizeof s == 1, __UINT8_TYPE__, \\\n"
	"\tPT_IF(sizeof s == 2, __UINT16_TYPE__, PT_IF(sizeof s <= 4, pt_32, pt_64)))\n"
	"#define PT_BYTES(s, w) \\\n"
	"\t((char *)&w + (__BYTE_ORDER__ == 4321 ? sizeof w - PT_SIZE(s) : 0))\n"
	"#define PT_SET_WHOLE(s) { PT_WORD(s) pt_w = PT_WIDTH(s) == 1 ? pt_p & 1 : pt_p; \\\n"
	"\t__builtin_memcpy((void *)&s, PT_BYTES(s, pt_w), PT_SIZE(s)); \\\n"
	"\tpt_p = pt_p >> 1 >> PT_SHIFT(s); }\n"
	"#define PT_GET_WHOLE(s, i) { PT_WORD(s) pt_w = 0; \\\n"
	"\t__builtin_memcpy(PT_BYTES(s, pt_w), (void *)&s, PT_SIZE(s)); \\\n"
	"\tpt_p = pt_p << 1 << PT_SHIFT(s) | pt_w; }\n"
	"#define PT_DIGIT(s, i, mask, last) \\\n"
	"\tPT_AUTO pt_v = +s; pt_point pt_d = (pt_point)pt_v & mask; s = PT_AS(s) pt_d; \\\n"
	"\t*pt_fault = (s != pt_v) | (pt_d > last) ? i : *pt_fault; s = PT_AS(s) pt_v;\n"
	"#define PT_SET_BITS(s, last) { s = PT_AS(s) (pt_p & last); \\\n"
	"\tpt_p = pt_p >> 1 >> __builtin_popcountll(last >> 1); }\n"
	"#define PT_GET_BITS(s, i, last) \\\n"
	"\t{ PT_DIGIT(s, i, last, last) pt_p = pt_p * (last + 1) + pt_d; }\n"
	"#define PT_SET_MODULO(s, last) { s = PT_AS(s) (pt_p % (last + 1)); pt_p /= last + 1; }\n"
	"#define PT_SET_REST(s, last) { s = PT_AS(s) (pt_p < last ? pt_p : last); }\n"
	"#define PT_GET_MODULO(s, i, last) \\\n"
	"\t{ PT_DIGIT(s, i, -1, last) pt_p = pt_p * (last + 1) + pt_d; }\n"
	"#define PT_PROVED(set, value, between) ({ \\\n"
	"\tset; const pt_64 pt_a = (value); between; \\\n"
	"\tset; const pt_64 pt_b = (value); __builtin_constant_p(pt_a == pt_b); })\n"
	"#define PT_ENTRY PT_LINKAGE __attribute__((__visibility__(\"default\")))\n"
	"#define PT_EXPORT PT_ENTRY __attribute__((__flatten__))\n";

static const char block_functions[] =
	"PT_EXPORT pt_64 " GLUE_ECHO "(pt_64 pt_p, unsigned *pt_fault) {\n"
	"\tpt_set(pt_p);\n"
	"\treturn pt_get(pt_fault);\n"
	"}\n"
	"PT_EXPORT pt_bool " GLUE_PROVE "(const pt_64 *pt_w, void (*pt_opaque)(void)) {\n"
	"\tconst pt_point pt_p = *pt_w; unsigned pt_fault = 0;\n"
	"\treturn PT_PROVED(pt_set(pt_p), (pt_step(), pt_get(&pt_fault)), pt_opaque());\n"
	"}\n"
	"PT_EXPORT unsigned " GLUE_BLOCK "(const pt_32 *__restrict pt_low,\n"
	"\tconst pt_32 *__restrict pt_high, pt_32 *__restrict pt_to_low,\n"
	"\tpt_32 *__restrict pt_to_high, pt_size pt_count) {\n"
	"\tunsigned pt_faults = 0;\n"
	"\tfor (pt_size pt_i = 0; pt_i < pt_count; pt_i++) {\n"
	"\t\tunsigned pt_fault = 0;\n"
	"\t\tpt_set(pt_low[pt_i] | (sizeof(pt_point) > 4 ? (pt_64)pt_high[pt_i] << 32 : 0));\n"
	"\t\tpt_step();\n"
	"\t\tconst pt_point pt_p = pt_get(&pt_fault);\n"
	"\t\tpt_to_low[pt_i] = pt_p;\n"
	"\t\tif (sizeof(pt_point) > 4) pt_to_high[pt_i] = (pt_64)pt_p >> 32;\n"
	"\t\tpt_faults |= pt_fault;\n"
	"\t}\n"
	"\treturn pt_faults;\n"
	"}\n";

/* Makes diagnostics give the next line as line `number` of that name. */
static void
name_lines(struct output *out, const char *name, size_t number)
{
	output_format(out, "\n#line %zu \"", number);
	for (; *name; name++) {
		if (strchr("\"\\?", *name) || (uint8_t)*name < ' ')
			output_format(out, "\\%03o", (unsigned)(uint8_t)*name);
		else
			output_byte(out, (uint8_t)*name);
	}
	output_text(out, "\"\n");
}

static void
write_file(const struct glue_file *file, struct output *out)
{
	if (file->path) {
		name_lines(out, "<-C>", 1);
		output_text(out, "#include \"");
		output_text(out, file->path);
		output_text(out, "\"\n");
		return;
	}
	const size_t mark = sizeof UTF8_MARK - 1;
	const size_t skipped =
		file->size >= mark && memcmp(file->text, UTF8_MARK, mark) == 0 ? mark : 0;

	name_lines(out, file->name, 1);
	output_bytes(out, file->text + skipped, file->size - skipped);
	output_text(out, "\n\n");
}

/* The code may end in a comment, so what follows it starts a line. */
static void
write_code(const char *before, const char *name, const char *code, const char *after,
           struct output *out)
{
	output_text(out, before);
	name_lines(out, name, 1);
	output_text(out, code);
	output_format(out, "\n%s\n", after);
}

static void
write_macro(const char *macro, struct output *out)
{
	const size_t length = strcspn(macro, "=");

	name_lines(out, "<-D>", 1);
	output_text(out, "#define ");
	output_bytes(out, macro, length);
	output_byte(out, ' ');
	output_text(out, macro[length] ? macro + length + 1 : "1");
	output_text(out, "\n\n");
}

/*
 * glibc reads _GNU_SOURCE and its kin only once, in the first header. Without its guard it reads
 * them again in the next, so the user's own still count.
 */
static void
write_headers(unsigned supply, struct output *out)
{
	if (supply & SUPPLY_NO_64)
		output_text(out, "#define int64_t pt_int64\n#define uint64_t pt_uint64\n");
	if (supply & SUPPLY_INTEGERS)
		output_text(out, "#include <stdint.h>\n#include <stddef.h>\n#undef _FEATURES_H\n");
	if (supply & SUPPLY_NO_64)
		output_text(out, "#undef int64_t\n#undef uint64_t\n");
	if (supply & SUPPLY_BOOL)
		output_text(out, "#include <stdbool.h>\n");
}

/*
 * A set-up such as `int x = 42` makes a new variable. So the address of each state's variable is
 * noted at the end of that code, and is later `compared` with what the name means outside it.
 */
static void
write_addresses(const struct glue *glue, bool compared, struct output *out)
{
	for (size_t i = 0; glue->setup && i < glue->space->count; i++) {
		const struct state *const state = &glue->space->states[i];
		const int length = (int)min_size(state_name_length(state), OUTPUT_MOST / 4);

		if (length == 0)
			continue;
		output_format(out, "#ifndef %.*s\n", length, state->text);
		if (compared)
			output_format(out, "if (pt_seen[%zu] && pt_seen[%zu] != ", i, i);
		else
			output_format(out, "(pt_seen[%zu] = ", i);
		output_format(out, "(__UINTPTR_TYPE__)&%.*s)", length, state->text);
		if (compared)
			output_format(out, " return %zu", i + 1);
		output_text(out, ";\n#endif\n");
	}
}

static void
write_users_code(const struct glue *glue, unsigned supply, struct output *out)
{
	for (size_t i = 0; i < glue->macros.count; i++)
		write_macro(glue->macros.at[i], out);
	write_headers(supply & SUPPLY_FILES ? supply : 0, out);
	for (size_t i = 0; i < glue->file_count; i++)
		write_file(&glue->files[i], out);
	/* C takes a macro that it lacks for a function. This clashes with that, and fails. */
	if (supply & SUPPLY_INTEGERS && !(supply & SUPPLY_FILES))
		output_text(out, "extern int INT8_C, INT16_C, INT32_C, INT64_C, INTMAX_C,\n"
		                 "\tUINT8_C, UINT16_C, UINT32_C, UINT64_C, UINTMAX_C;\n");
	write_headers(supply & SUPPLY_FILES ? 0 : supply, out);
	for (size_t i = 0; i < glue->declarations.count; i++)
		write_code("", "<-d>", glue->declarations.at[i], ";", out);
	for (size_t i = 0; i < glue->space->count; i++) {
		name_lines(out, GLUE_STATE_NAME, i + 1);
		output_format(out, "#define pt_state_%zu (", i);
		output_bytes(out, glue->space->states[i].text, glue->space->states[i].length);
		output_text(out, ")\n");
		name_lines(out, GLUE_STATE_NAME, i + 1);
		output_format(out, "enum { pt_exists_%zu = sizeof((void)pt_state_%zu, 0) };\n", i,
		              i);
	}
	write_code("static void pt_step(void) {", "<STEP>", glue->step, ";}", out);
	output_format(out, "static __UINTPTR_TYPE__ pt_seen[%d] __attribute__((__unused__));\n",
	              STATES_MOST);
	write_code("static void pt_setup(void) {", "<-s>", glue->setup ? glue->setup : "", ";",
	           out);
	write_addresses(glue, false, out);
	write_code("}\nstatic __inline int pt_until(void) { return !!(", "<-u>",
	           glue->condition ? glue->condition : "0", ");}", out);
	if (glue->target)
		write_code("static void pt_aim(void) {", "<-t>", glue->target, ";}", out);
}

/* Only the compiler knows how wide a whole state is, so it chooses the type of a point. */
static void
write_point_type(const struct space *space, struct output *out)
{
	uint64_t last;
	int spare_bits = -1;

	if (space_last(space, &last))
		for (; last <= UINT32_MAX; last = 2 * last + 1)
			spare_bits++;
	output_text(out, "typedef PT_IF((long)(0");
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			output_format(out, " + PT_WIDTH(pt_state_%zu)", i);
	output_format(out, ") <= %d, pt_32, pt_64) pt_point;\n", spare_bits);
}

/*
 * A walk comes only to values, so it needs no PT_GAP. Using a thread-local variable makes the
 * loader allocate them all, so that they can be found. Compilers take `!(c) & 0` for a constant,
 * unless the condition c has side effects, or a check on its division.
 */
static void
write_description(const struct glue *glue, struct output *out)
{
	output_text(out, "static __inline __attribute__((__always_inline__, "
	                 "__no_sanitize__(\"undefined\")))\n"
	                 "pt_bool pt_has_effects(void) { return !__builtin_constant_p(!(");
	output_text(out, glue->condition ? glue->condition : "0");
	output_text(out, "\n) & 0); }\n");
	output_text(out, "PT_ENTRY void " GLUE_DESCRIBE "(unsigned *pt_bits, unsigned *pt_gaps,\n"
	                 "\tpt_bool *pt_effects, pt_bool *pt_by_clang) {\n"
	                 "\tstatic __thread volatile char pt_local; pt_local = 0;\n"
	                 "#ifdef __clang__\n\t*pt_by_clang = 1;\n#endif\n"
	                 "\t*pt_effects = pt_has_effects();\n");
	for (size_t i = 0; i < glue->space->count; i++) {
		if (glue->space->states[i].kind != STATE_WHOLE)
			continue;
		output_format(out, "\tpt_bits[%zu] = PT_WIDTH(pt_state_%zu);\n", i, i);
		if (!glue->walks)
			output_format(out,
			              "\tif (pt_bits[%zu] > 1 && pt_bits[%zu] < 64) pt_gaps[%zu] = "
			              "PT_GAP(pt_state_%zu);\n",
			              i, i, i, i);
	}
	output_text(out, "}\nPT_ENTRY unsigned " GLUE_SET_UP "(void) {\n\tpt_setup();\n");
	write_addresses(glue, true, out);
	output_text(out, "\treturn 0;\n}\n");
}

/* A constant that fits 32 bits with 1 added is written so, to keep the arithmetic narrow. */
static void
write_access(const struct space *space, size_t index, bool gets, struct output *out)
{
	static const char *const kinds[] = { "WHOLE", "BITS", "MODULO" };
	const struct state *const state = &space->states[index];
	const bool rest = !gets && state->kind == STATE_MODULO && index + 1 == space->count;

	output_format(out, "\tPT_%s_%s(pt_state_%zu", gets ? "GET" : "SET",
	              rest ? "REST" : kinds[state->kind], index);
	if (gets)
		output_format(out, ", %zu", index + 1);
	if (state->kind != STATE_WHOLE)
		output_format(out, ", %" PRIu64 "%s", state_last(state),
		              state_last(state) < UINT32_MAX ? "u" : "ull");
	output_text(out, ")\n");
}

static void
write_block(const struct space *space, struct output *out)
{
	write_point_type(space, out);
	output_text(out, "static void pt_set(pt_point pt_p) {\n");
	for (size_t i = 0; i < space->count; i++)
		write_access(space, i, false, out);
	output_text(out, "}\nstatic pt_point pt_get(unsigned *pt_fault) {\n\tpt_point pt_p = 0;\n");
	for (size_t i = space->count; i-- > 0;)
		write_access(space, i, true, out);
	output_text(out, "\treturn pt_p;\n}\n");
	output_text(out, block_functions);
}

/* The flag 3 marks what follows as a system header, about which compilers give no warnings. */
void
glue_write(const struct glue *glue, unsigned supply, struct output *out)
{
	output_text(out, pragmas);
	output_text(out, glue->walks ? glue_allocators : "");
	write_users_code(glue, supply, out);
	output_text(out, "# 1 \"<permtools>\" 3\n");
	output_text(out, languages);
	output_text(out, macros);
	write_description(glue, out);
	if (glue->walks)
		glue_write_walk(glue, out);
	else
		write_block(glue->space, out);
	if (glue->printed)
		write_code(glue_before_value, "<-p>", glue->printed, glue_after_value, out);
}
