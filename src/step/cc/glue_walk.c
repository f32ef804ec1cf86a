/*
 * For the states `q` and `u%7`, this writes:
 *
 *   static unsigned pt_visit(int pt_mode, pt_64 *pt_w, pt_64 *pt_h) {
 *       PT_VISIT_WHOLE(pt_state_0, pt_element_0)
 *       PT_VISIT_RANGE(pt_state_1, 2, pt_64, -1, 6ull)
 *       return 0;
 *   }
 *
 * Each call is inlined with a constant mode, and so becomes a loop that sets, reads, checks,
 * compares, numbers or hashes the states.
 */
#include "step/cc/glue.h"

#include <inttypes.h>

#include "step/stepper.h"

const char glue_allocators[] =
	"#pragma redefine_extname malloc permtools_malloc\n"
	"#pragma redefine_extname calloc permtools_calloc\n"
	"#pragma redefine_extname realloc permtools_realloc\n"
	"#pragma redefine_extname free permtools_free\n"
	"#ifdef __cplusplus\n"
	"#define PT_TEXT(x) #x\n"
	"#define PT_LABEL(prefix, name) __asm__(PT_TEXT(prefix) \"permtools_\" #name);\n"
	"#define PT_SERVED_BY(name) PT_LABEL(__USER_LABEL_PREFIX__, name)\n"
	"void *operator new(__SIZE_TYPE__) PT_SERVED_BY(malloc)\n"
	"void *operator new[](__SIZE_TYPE__) PT_SERVED_BY(malloc)\n"
	"void operator delete(void *) throw() PT_SERVED_BY(free)\n"
	"void operator delete[](void *) throw() PT_SERVED_BY(free)\n"
	"#endif\n";

/*
 * PT_ELEMENT declares the type of an array's elements: in C, through three dimensions, or two with
 * a range. A state with a range may be a bit-field, which has no address, nor in C a type. So C
 * takes one that acts as a pointer for an array, and C++ overloads the comma operator for arrays
 * alone.
 */
static const char elements[] =
	"#ifdef __cplusplus\n"
	"template <class pt_a> struct pt_inner { typedef pt_a pt_type; };\n"
	"template <class pt_a, pt_size pt_n> struct pt_inner<pt_a[pt_n]> : pt_inner<pt_a> {};\n"
	"struct pt_index { pt_size pt_i; pt_index(pt_size pt_j) : pt_i(pt_j) {} };\n"
	"template <class pt_a, pt_size pt_n> typename pt_inner<pt_a>::pt_type &\n"
	"operator,(pt_index pt_x, pt_a (&pt_s)[pt_n])\n"
	"\t{ return ((typename pt_inner<pt_a>::pt_type *)pt_s)[pt_x.pt_i]; }\n"
	"#define PT_ELEMENT(name, s) typedef pt_inner<__typeof__(s)>::pt_type name;\n"
	"#define PT_AT(s, i) (pt_index(i), s)\n"
	"#define PT_COUNT(s) (sizeof(__typeof__(s)) / sizeof(pt_inner<__typeof__(s)>::pt_type))\n"
	"#define PT_SAME(a, b) __is_same(const volatile a, const volatile b)\n"
	"#define PT_IS_STRUCT(e) (__is_class(e) || __is_union(e))\n"
	"#else\n"
	"#define PT_PICK __builtin_choose_expr\n"
	"#define PT_SAME __builtin_types_compatible_p\n"
	"#define PT_POINTS(s) (__builtin_classify_type(s) == 5)\n"
	"#define PT_IS_ARRAY(s) \\\n"
	"\t(PT_POINTS(s) && !PT_SAME(__typeof__(s), __typeof__(((void)0, s))))\n"
	"#define PT_FIRST(s, is) PT_PICK(is(s), PT_PICK(is(s), s, \"\")[0], s)\n"
	"#define PT_ELEMENT(name, s) typedef __typeof__(PT_FIRST(s, PT_IS_ARRAY)) name##1; \\\n"
	"\ttypedef __typeof__(PT_FIRST((*(name##1 *)0), PT_IS_ARRAY)) name##2; \\\n"
	"\ttypedef __typeof__(PT_FIRST((*(name##2 *)0), PT_IS_ARRAY)) name;\n"
	"#define PT_ARRAY(s) PT_PICK(PT_POINTS(s), s, \"\")\n"
	"#define PT_INNER(s) __typeof__(PT_FIRST(PT_ARRAY(s)[0], PT_POINTS))\n"
	"#define PT_AT(s, i) PT_PICK(PT_POINTS(s), ((PT_INNER(s) *)PT_ARRAY(s))[i], s)\n"
	"#define PT_COUNT(s) \\\n"
	"\t(sizeof PT_ARRAY(s) / sizeof(PT_INNER(s)) * PT_IS_ARRAY(PT_ARRAY(s)))\n"
	"#define PT_IS_STRUCT(e) (__builtin_classify_type(*(e *)0) / 2 == 6 /* or a union */)\n"
	"#endif\n";

/*
 * A visit returns the fault; or where it compares, whether the states differ from the words. To
 * number them, it adds each to pt_h[0], times the place value in pt_h[1]. A hash is much the same,
 * but with place values that are odd, so that none is lost. gcc proves nothing through a loop, so
 * PT_FOR is plainly none for a single word.
 */
static const char visits[] =
	"#ifdef __SIZEOF_INT128__\n"
	"typedef __uint128_t pt_128;\n"
	"#define PT_IS_128(e) (PT_SAME(e, __uint128_t) || PT_SAME(e, __int128_t))\n"
	"#else\n"
	"typedef pt_64 pt_128;\n"
	"#define PT_IS_128(e) 0\n"
	"#endif\n"
	"enum { PT_SET, PT_READ, PT_CHECK, PT_COMPARE, PT_NUMBER, PT_HASH };\n"
	"#define PT_UNIT(e) (!PT_IS_STRUCT(e) && sizeof(e) <= 8 ? sizeof(e) \\\n"
	"\t: __alignof__(e) < 8 ? __alignof__(e) : 8)\n"
	"#define PT_KIND(e) (PT_SAME(e, float) || PT_SAME(e, double) ? 2 : PT_SAME(e, char) || \\\n"
	"\tPT_SAME(e, signed char) || PT_SAME(e, short) || PT_SAME(e, int) || PT_SAME(e, long) || "
	"\\\n"
	"\tPT_SAME(e, long long) || (PT_IS_128(e) && !PT_SAME(e, pt_128)))\n"
	"#define PT_LAY_WHOLE(s, e, l) l[0] = sizeof s / (PT_IS_128(e) ? 16 : PT_UNIT(e)); \\\n"
	"\tl[1] = PT_SAME(e, pt_bool) ? 1 : PT_IS_128(e) ? 128 : 8 * PT_UNIT(e); l[2] = "
	"PT_KIND(e);\n"
	"#define PT_EACH(n) _Pragma(\"GCC unroll 8\") for (pt_size pt_i = 0; pt_i < (n); pt_i++)\n"
	"#define PT_FOR(n, ...) if ((n) == 1) { const pt_size pt_i = 0; __VA_ARGS__ } \\\n"
	"\telse PT_EACH(n) __VA_ARGS__\n"
	"#define PT_TAKE(w, d, last) if (pt_mode == PT_READ) w = d; \\\n"
	"\telse if (pt_mode >= PT_NUMBER) pt_h[0] += pt_h[1] * (pt_64)(d), \\\n"
	"\t\tpt_h[1] *= pt_mode == PT_HASH ? 0x9e3779b97f4a7c15 : (pt_64)(last) + 1; \\\n"
	"\telse if (pt_mode == PT_COMPARE && w != (pt_64)(d)) return 1;\n"
	"#define PT_VISIT_WHOLE(s, e) { typedef char pt_unit[PT_UNIT(e)]; \\\n"
	"\tPT_FOR(sizeof s / sizeof(pt_unit), { \\\n"
	"\t\tPT_WORD(*(pt_unit *)0) pt_u = pt_mode == PT_SET ? *pt_w : 0; \\\n"
	"\t\tchar *const pt_b = (char *)&s + \\\n"
	"\t\t\tsizeof pt_u * (pt_i ^ (PT_IS_128(e) && __BYTE_ORDER__ == 4321)); \\\n"
	"\t\tif (pt_mode == PT_SET) __builtin_memcpy(pt_b, &pt_u, sizeof pt_u); \\\n"
	"\t\telse __builtin_memcpy(&pt_u, pt_b, sizeof pt_u); \\\n"
	"\t\tPT_TAKE(*pt_w, pt_u, PT_SAME(e, pt_bool) ? 1 : (__typeof__(pt_u))-1) pt_w++; }) }\n"
	"#define PT_VISIT_RANGE(s, i, type, mask, last) { typedef type pt_point; \\\n"
	"\tunsigned pt_f = 0, *const pt_fault = &pt_f; const int pt_high = sizeof(type) > 8; \\\n"
	"\tPT_FOR(PT_COUNT(s), { \\\n"
	"\t\tif (pt_mode == PT_SET) PT_AT(s, pt_i) = PT_AS(PT_AT(s, 0)) \\\n"
	"\t\t\t(pt_w[0] | (type)pt_w[pt_high] << 32 << 32); \\\n"
	"\t\tPT_DIGIT(PT_AT(s, pt_i), i, mask, last) \\\n"
	"\t\tPT_TAKE(pt_w[0], pt_d, last) \\\n"
	"\t\tif (pt_high) { PT_TAKE(pt_w[1], pt_d >> 32 >> 32, 0) } pt_w += 1 + pt_high; }) \\\n"
	"\tif (pt_f && pt_mode != PT_SET && pt_mode < PT_NUMBER) return pt_f; }\n";

/* The states are put back after a condition that has effects. */
static const char functions[] =
	"#define PT_DO(mode, w) pt_visit(mode, (pt_64 *)w, 0)\n"
	"#define PT_FOLD(mode) ({ pt_64 pt_h[2] = { 0, 1 }; pt_visit(mode, (pt_64 *)pt_w, pt_h); "
	"pt_h[0]; })\n"
	"struct pt_lookout { const pt_64 *pt_mark, *pt_other;\n"
	"\tpt_64 pt_arrived, pt_tests, pt_least; };\n"
	"PT_EXPORT unsigned " GLUE_READ "(pt_64 *pt_w) { return PT_DO(PT_READ, pt_w); }\n"
	"static __inline pt_64 pt_run(pt_64 *__restrict pt_w, pt_64 pt_count,\n"
	"\tconst pt_64 *__restrict pt_mark, const pt_64 *__restrict pt_other,\n"
	"\tstruct pt_lookout *__restrict pt_l, unsigned *__restrict pt_stop) {\n"
	"\tconst pt_bool pt_tests = pt_l->pt_tests;\n"
	"\tpt_64 pt_i = 0, pt_low = pt_l->pt_least;\n"
	"\twhile (pt_i < pt_count) {\n"
	"\t\tif (pt_tests && pt_has_effects()) PT_DO(PT_READ, pt_w);\n"
	"\t\tconst pt_bool pt_met = pt_tests && pt_until();\n"
	"\t\tif (pt_tests && pt_has_effects()) PT_DO(PT_SET, pt_w);\n"
	"\t\tif (pt_met) { *pt_stop = PT_MET; break; }\n"
	"\t\tPT_TRACE(1), pt_step(), PT_TRACE(0), pt_i++;\n"
	"\t\tif (!pt_mark) continue;\n"
	"\t\tconst pt_64 pt_p = PT_ROOTED && PT_WORDS <= 64 ? PT_FOLD(PT_NUMBER) : pt_low;\n"
	"\t\tpt_low = pt_p < pt_low ? pt_p : pt_low;\n"
	"\t\tif (PT_DO(PT_CHECK, pt_w) || !PT_DO(PT_COMPARE, pt_mark) ||\n"
	"\t\t\t!PT_DO(PT_COMPARE, pt_other)) { pt_l->pt_arrived = 1; break; }\n"
	"\t}\n"
	"\tpt_l->pt_least = pt_low;\n"
	"\treturn pt_i;\n"
	"}\n"
	"PT_EXPORT pt_64 " GLUE_RUN "(pt_64 *__restrict pt_w, pt_64 pt_count,\n"
	"\tstruct pt_lookout *pt_l, unsigned *__restrict pt_stop) {\n"
	"\tstruct pt_lookout pt_none = { 0, 0, 0, 0, 0 };\n"
	"\tif (!pt_l) pt_l = &pt_none;\n"
	"\tPT_DO(PT_SET, pt_w);\n"
	"\tpt_count = pt_run(pt_w, pt_count, pt_l->pt_mark, pt_l->pt_other, pt_l, pt_stop);\n"
	"\tconst unsigned pt_fault = PT_DO(PT_CHECK, pt_w);\n"
	"\tif (pt_fault) *pt_stop = pt_fault; else PT_DO(PT_READ, pt_w);\n"
	"\treturn pt_count;\n"
	"}\n";

/*
 * The words are copied, so that the compiler knows that no other code changes them. The loop never
 * repeats; but within one, gcc writes out the loop over a short array in time for the proof.
 */
static const char proof[] =
	"#define PT_PROOF(name, proved) \\\n"
	"\tPT_EXPORT pt_bool name(const pt_64 *pt_given, void (*pt_opaque)(void)) { \\\n"
	"\tpt_64 pt_w[64]; volatile pt_bool pt_again = 0; \\\n"
	"\tif (PT_WORDS > 64) return 0; \\\n"
	"\t__builtin_memcpy(pt_w, pt_given, PT_WORDS * 8); \\\n"
	"\tpt_bool pt_proved; do pt_proved = proved; while (pt_again); return pt_proved; }\n"
	"PT_PROOF(" GLUE_PROVE ",\n"
	"\tPT_PROVED(PT_DO(PT_SET, pt_w), (pt_step(), PT_FOLD(PT_HASH)), pt_opaque()))\n";

/* PT_LATER is what may happen before a walk comes back to a point: any number of steps. */
static const char condition_functions[] =
	"#define PT_LATER while (pt_again) pt_step()\n"
	"PT_ENTRY pt_bool " GLUE_HOLDS "(void) { return pt_until(); }\n"
	"PT_PROOF(" GLUE_PROVE_CONDITION
	", PT_PROVED(PT_DO(PT_SET, pt_w), pt_until(), PT_LATER) ||\n"
	"\tPT_PROVED(PT_DO(PT_SET, pt_w), (pt_step(), pt_until()), PT_LATER))\n";

const char glue_before_value[] = "PT_ENTRY void " GLUE_EVALUATE "(pt_64 *pt_l, pt_64 *pt_w) {\n"
				 "#line 1 \"<-p>\"\n"
				 "\tPT_AUTO pt_v = +(";

const char glue_after_value[] =
	");\n# 1 \"<permtools>\" 3\n"
	"\ttypedef __typeof__(pt_v) pt_t;\n"
	"\tconst union { double pt_d; pt_64 pt_b; } pt_f = { (double)pt_v };\n"
	"\tconst pt_bool pt_floats = (pt_t)0.5 != 0;\n"
	"\tpt_l[0] = 1, pt_l[1] = pt_floats ? 64 : 8 * sizeof pt_v;\n"
	"\tpt_l[2] = pt_floats ? 2 : (pt_t)-1 < 0;\n"
	"\tpt_w[0] = pt_floats ? pt_f.pt_b : (pt_64)pt_v << (-pt_l[1] & 63) >> (-pt_l[1] & 63);\n"
	"\tpt_w[1] = pt_l[1] > 64 ? (pt_128)pt_v >> 32 >> 32 : 0;\n"
	"}\n";

static void
write_visit(const struct state *state, size_t index, struct output *out)
{
	if (state->kind == STATE_WHOLE)
		output_format(out, "\tPT_VISIT_WHOLE(pt_state_%zu, pt_element_%zu)\n", index,
		              index);
	else if (state->kind == STATE_MODULO)
		output_format(out,
		              "\tPT_VISIT_RANGE(pt_state_%zu, %zu, pt_64, -1, %" PRIu64 "ull)\n",
		              index, index + 1, state_last(state));
	else
		output_format(out,
		              "#define PT_LAST ((pt_point)-1 >> %u)\n"
		              "\tPT_VISIT_RANGE(pt_state_%zu, %zu, pt_%s, PT_LAST, "
		              "PT_LAST)\n#undef PT_LAST\n",
		              -state->bits % 64, index, index + 1, state->bits > 64 ? "128" : "64");
}

static void
write_layout(const struct space *space, struct output *out)
{
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			output_format(out, "PT_ELEMENT(pt_element_%zu, pt_state_%zu)\n", i, i);
	output_text(out, "#define PT_WORDS (0");
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			output_format(out, " + sizeof pt_state_%zu / PT_UNIT(pt_element_%zu)", i,
			              i);
		else
			output_format(out, " + PT_COUNT(pt_state_%zu) * %d", i,
			              space->states[i].bits > 64 ? 2 : 1);
	output_text(out, ")\nPT_ENTRY void " GLUE_LAY_OUT "(pt_64 (*pt_l)[3]) {\n");
	for (size_t i = 0; i < space->count; i++)
		if (space->states[i].kind == STATE_WHOLE)
			output_format(out,
			              "\tPT_LAY_WHOLE(pt_state_%zu, pt_element_%zu, pt_l[%zu])\n",
			              i, i, i);
		else
			output_format(out, "\tpt_l[%zu][0] = PT_COUNT(pt_state_%zu);\n", i, i);
	output_text(out, "}\n");
}

void
glue_write_walk(const struct glue *glue, struct output *out)
{
	output_format(out, "#define PT_MET %d\n#define PT_ROOTED %d\n", WALK_MET, glue->rooted);
	output_text(out, glue->traced ? "PT_LINKAGE void permtools_trace(int);\n#define PT_TRACE "
	                                "permtools_trace\n"
	                              : "#define PT_TRACE(on) (void)0\n");
	output_text(out, elements);
	output_text(out, visits);
	write_layout(glue->space, out);
	output_text(out, "static unsigned pt_visit(int pt_mode, pt_64 *pt_w, pt_64 *pt_h) {\n");
	for (size_t i = 0; i < glue->space->count; i++)
		write_visit(&glue->space->states[i], i, out);
	output_text(out, "\treturn 0;\n}\n");
	output_text(out, functions);
	output_text(out, glue->traced ? "" : proof);
	output_text(out, glue->condition ? condition_functions : "");
	output_text(out, glue->target ? "PT_ENTRY void " GLUE_AIM "(void) { pt_aim(); }\n" : "");
}
