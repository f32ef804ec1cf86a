/*
 * For `-d 'int x' 'x = x * x % 7' x%7`, this writes:
 *
 *   int x;
 *   static void pt_step(void) { x = x * x % 7; }
 *   #define pt_0 (x)
 *   ...the macros below...
 *   static void pt_set(pt_point pt_p) { PT_SET_MODULO(pt_0, 6u) }
 *   static pt_point pt_get(unsigned *pt_fault) { ... PT_GET_MODULO(pt_0, 1, 6u) ... }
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
 * A whole state is copied as bytes. One with a range is assigned, which suits a bit-field too, and
 * is in range if assigning its digit would not change it.
 */
static const char macros[] =
	"#define PT_IF __builtin_choose_expr\n"
	"#define PT_WIDTH(s) _Generic(s, _Bool: 1, default: 8 * sizeof s)\n"
	"#define PT_SHIFT(s) ((PT_WIDTH(s) - 1) % (8 * sizeof(pt_point)))\n"
	"#define PT_SIZE(s) (sizeof s < 8 ? sizeof s : 8)\n"
	"#define PT_WORD(s) __typeof__(PT_IF(sizeof s == 1, (uint8_t)0, PT_IF(sizeof s == 2, \\\n"
	"\t(uint16_t)0, PT_IF(sizeof s <= 4, (uint32_t)0, (uint64_t)0))))\n"
	"#define PT_BYTES(s, w) \\\n"
	"\t((char *)&w + (__BYTE_ORDER__ == 4321 ? sizeof w - PT_SIZE(s) : 0))\n"
	"#define PT_SET_WHOLE(s) { PT_WORD(s) pt_w = PT_WIDTH(s) == 1 ? pt_p & 1 : pt_p; \\\n"
	"\t__builtin_memcpy((void *)&s, PT_BYTES(s, pt_w), PT_SIZE(s)); \\\n"
	"\tpt_p = pt_p >> 1 >> PT_SHIFT(s); }\n"
	"#define PT_GET_WHOLE(s, i) { PT_WORD(s) pt_w = 0; \\\n"
	"\t__builtin_memcpy(PT_BYTES(s, pt_w), (void *)&s, PT_SIZE(s)); \\\n"
	"\tpt_p = pt_p << 1 << PT_SHIFT(s) | pt_w; }\n"
	"#define PT_DIGIT(s, i, mask, last) \\\n"
	"\t__auto_type pt_v = +s; pt_point pt_d = (pt_point)pt_v & mask; \\\n"
	"\ts = pt_d; *pt_fault = (s != pt_v) | (pt_d > last) ? i : *pt_fault; s = pt_v;\n"
	"#define PT_SET_BITS(s, last) \\\n"
	"\t{ s = pt_p & last; pt_p = pt_p >> 1 >> __builtin_popcountll(last >> 1); }\n"
	"#define PT_GET_BITS(s, i, last) \\\n"
	"\t{ PT_DIGIT(s, i, last, last) pt_p = pt_p * (last + 1) + pt_d; }\n"
	"#define PT_SET_MODULO(s, last) { s = pt_p % (last + 1); pt_p /= last + 1; }\n"
	"#define PT_GET_MODULO(s, i, last) \\\n"
	"\t{ PT_DIGIT(s, i, -1, last) pt_p = pt_p * (last + 1) + pt_d; }\n"
	"#define PT_EXPORT __attribute__((visibility(\"default\"), flatten))\n";

static const char echo_function_text[] =
	"PT_EXPORT uint64_t " GLUE_ECHO "(const uint64_t *pt_p, unsigned *pt_fault) {\n"
	"\tif (pt_p) pt_set(*pt_p); else pt_setup();\n"
	"\treturn pt_get(pt_fault);\n"
	"}\n";

static const char block_function_text[] =
	"PT_EXPORT unsigned " GLUE_BLOCK "(const uint32_t *__restrict pt_low,\n"
	"\tconst uint32_t *__restrict pt_high, uint32_t *__restrict pt_to_low,\n"
	"\tuint32_t *__restrict pt_to_high, size_t pt_count) {\n"
	"\tunsigned pt_faults = 0;\n"
	"\tfor (size_t pt_i = 0; pt_i < pt_count; pt_i++) {\n"
	"\t\tunsigned pt_fault = 0;\n"
	"\t\tpt_set(pt_low[pt_i] | (sizeof(pt_point) > 4 ? (uint64_t)pt_high[pt_i] << 32 : 0));\n"
	"\t\tpt_step();\n"
	"\t\tconst pt_point pt_p = pt_get(&pt_fault);\n"
	"\t\tpt_to_low[pt_i] = pt_p;\n"
	"\t\tif (sizeof(pt_point) > 4) pt_to_high[pt_i] = (uint64_t)pt_p >> 32;\n"
	"\t\tpt_faults |= pt_fault;\n"
	"\t}\n"
	"\treturn pt_faults;\n"
	"}\n";

static const char walk_function_text[] =
	"PT_EXPORT size_t " GLUE_WALK "(uint64_t *__restrict pt_points, size_t pt_count,\n"
	"\tuint64_t pt_mark, uint64_t pt_other, unsigned *__restrict pt_stop) {\n"
	"\tpt_set(pt_points[0]);\n"
	"\tfor (size_t pt_i = 0; pt_i < pt_count;) {\n"
	"\t\tunsigned pt_fault = 0;\n"
	"\t\tif (pt_until()) return *pt_stop = PT_MET, pt_i;\n"
	"\t\tpt_step();\n"
	"\t\tconst pt_point pt_p = pt_get(&pt_fault);\n"
	"\t\tif (pt_fault) return *pt_stop = pt_fault, pt_i;\n"
	"\t\tpt_points[++pt_i] = pt_p;\n"
	"\t\tif (pt_p == pt_mark || pt_p == pt_other) return pt_i;\n"
	"\t}\n"
	"\treturn pt_count;\n"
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
write_users_code(const struct glue *glue, struct output *out)
{
	output_text(out, "#include <stdint.h>\n#include <stdbool.h>\n#include <stddef.h>\n");
	for (size_t i = 0; i < glue->file_count; i++)
		write_file(&glue->files[i], out);
	for (size_t i = 0; i < glue->declaration_count; i++)
		write_code("", "<-d>", glue->declarations[i], ";", out);
	write_code("static void pt_step(void) {", "<STEP>", glue->step, ";}", out);
	write_code("static void pt_setup(void) {", "<-s>", glue->setup ? glue->setup : "", ";}",
	           out);
	write_code("static _Bool pt_until(void) { return (", "<-u>",
	           glue->condition ? glue->condition : "0", ");}", out);
	for (size_t i = 0; i < glue->space->count; i++) {
		name_lines(out, GLUE_STATE_NAME, i + 1);
		output_format(out, "#define pt_%zu (", i);
		output_bytes(out, glue->space->states[i].text, glue->space->states[i].length);
		output_text(out, ")\n");
	}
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
	output_text(out, "typedef __typeof__(PT_IF((long)(0");
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			output_format(out, " + PT_WIDTH(pt_%zu)", i);
	output_format(out, ") <= %d, (uint32_t)0, (uint64_t)0)) pt_point;\n", spare_bits);
	output_text(out, "PT_EXPORT void " GLUE_BITS "(unsigned *pt_bits) {\n");
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			output_format(out, "\tpt_bits[%zu] = PT_WIDTH(pt_%zu);\n", i, i);
	output_text(out, "}\n");
}

/* A constant that fits 32 bits with 1 added is written so, to keep the arithmetic narrow. */
static void
write_access(const struct space *space, size_t index, bool gets, struct output *out)
{
	static const char *const kinds[] = { "WHOLE", "BITS", "MODULO" };
	const struct state *const state = &space->states[index];

	output_format(out, "\tPT_%s_%s(pt_%zu", gets ? "GET" : "SET", kinds[state->kind], index);
	if (gets)
		output_format(out, ", %zu", index + 1);
	if (state->kind != STATE_WHOLE)
		output_format(out, ", %" PRIu64 "%s", state_last(state),
		              state_last(state) < UINT32_MAX ? "u" : "ull");
	output_text(out, ")\n");
}

/* The flag 3 marks what follows as a system header, about which compilers give no warnings. */
void
glue_write(const struct glue *glue, struct output *out)
{
	const struct space *const space = glue->space;

	write_users_code(glue, out);
	output_format(out, "# 1 \"<permtools>\" 3\n#define PT_MET %d\n", WALK_MET);
	output_text(out, macros);
	write_point_type(space, out);
	output_text(out, "static void pt_set(pt_point pt_p) {\n");
	for (size_t i = 0; i < space->count; i++)
		write_access(space, i, false, out);
	output_text(out, "}\nstatic pt_point pt_get(unsigned *pt_fault) {\n\tpt_point pt_p = 0;\n");
	for (size_t i = space->count; i-- > 0;)
		write_access(space, i, true, out);
	output_text(out, "\treturn pt_p;\n}\n");
	output_text(out, echo_function_text);
	output_text(out, glue->walks ? walk_function_text : block_function_text);
}
