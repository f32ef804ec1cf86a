#include "step/trace.h"

#include "base/memory.h"

struct trace trace;

static bool tracing;
static uintptr_t calls;      /* a hash of the calls that are under way */
static struct site *pending; /* the last comparison, until a block of code follows it */

void
permtools_trace(int on)
{
	tracing = on;
	pending = NULL;
	calls = 0;
}

static bool
is_origin(struct origin origin, uint64_t value, const uint64_t *before, const uint64_t *after)
{
	return (origin.after ? after : before)[origin.word] == value;
}

static struct origin
find_origin(uint64_t value, const uint64_t *before, const uint64_t *after, size_t size)
{
	for (size_t i = 0; i < size; i++)
		if (before[i] == value)
			return (struct origin){ i, .after = false };
	for (size_t i = 0; i < size; i++)
		if (after[i] == value)
			return (struct origin){ i, .after = true };
	return (struct origin){ .lost = true };
}

void
trace_end_round(const uint64_t *before, const uint64_t *after, size_t size)
{
	trace.rounds++;
	for (size_t s = 0; s < trace.count; s++) {
		struct site *const site = &trace.sites[s];

		for (size_t i = 0; site->in_round && i < 2; i++) {
			if (site->rounds == 0)
				site->origins[i] = find_origin(site->first[i], before, after, size);
			site->origins[i].lost |=
				!is_origin(site->origins[i], site->first[i], before, after);
		}
		site->rounds += site->in_round;
		site->in_round = false;
	}
}

#if HAVE_DLOPEN
static enum order pending_order;

/* The search starts from the last one found, since a step makes them in much the same order. */
static struct site *
find_site(uintptr_t address, uint64_t mask, uint64_t difference)
{
	static size_t last;

	for (size_t left = trace.count; left > 0;
	     left--, last = last + 1 < trace.count ? last + 1 : 0)
		if (trace.sites[last].address == address)
			return &trace.sites[last];
	memory_extend(&trace.sites, trace.count + 1);
	trace.sites[trace.count] =
		(struct site){ address, mask, .difference = difference,
		               .operands = { { .least = UINT64_MAX }, { .least = UINT64_MAX } } };
	return &trace.sites[trace.count++];
}

static void
note_operand(struct extremes *extremes, uint64_t value)
{
	if (value < extremes->least)
		*extremes =
			(struct extremes){ value, extremes->greatest, 0, extremes->times_greatest };
	if (value > extremes->greatest)
		*extremes = (struct extremes){ extremes->least, value, extremes->times_least, 0 };
	extremes->times_least += value == extremes->least;
	extremes->times_greatest += value == extremes->greatest;
}

static void
note_comparison(uintptr_t address, uint64_t bits, uint64_t a, uint64_t b)
{
	if (!tracing)
		return;
	const uint64_t sign = UINT64_C(1) << (bits - 1), mask = sign | (sign - 1);
	const uint64_t values[2] = { a & mask, b & mask }, difference = (a - b) & mask;
	struct site *const site = pending = find_site(address + calls, mask, difference);

	pending_order =
		difference == 0
			? EQUAL
			: (values[0] < values[1] ? UNSIGNED_LESS : 0) |
				  ((values[0] ^ sign) < (values[1] ^ sign) ? SIGNED_LESS : 0);
	site->seen[pending_order] = true;
	site->difference_varies |= difference != site->difference;
	for (size_t i = 0; i < 2; i++) {
		note_operand(&site->operands[i], values[i]);
		site->first[i] = site->in_round ? site->first[i] : values[i];
	}
	site->in_round = true;
}

/* A word that has the same order among others as a number has. */
static uint64_t
ordered_bits(double number)
{
	uint64_t bits = 0;

	if (number != 0)
		memcpy(&bits, &number, sizeof bits);
	return bits >> 63 ? ~bits : bits | UINT64_C(1) << 63;
}

/* The compilers give these functions their names. NOLINTBEGIN(*-reserved-identifier,cert-dcl*) */

#define CALLER ((uintptr_t)__builtin_return_address(0))
#define REPORTER(name, ...) \
	EXPORTED void __sanitizer_cov_trace_##name(__VA_ARGS__); \
	void __sanitizer_cov_trace_##name(__VA_ARGS__)
#define INTEGER_REPORTERS(bytes, type) \
	REPORTER(cmp##bytes, type a, type b) \
	{ \
		note_comparison(CALLER, 8 * sizeof a, a, b); \
	} \
	REPORTER(const_cmp##bytes, type a, type b) \
	{ \
		note_comparison(CALLER, 8 * sizeof a, a, b); \
	}

INTEGER_REPORTERS(1, uint8_t)
INTEGER_REPORTERS(2, uint16_t)
INTEGER_REPORTERS(4, uint32_t)
INTEGER_REPORTERS(8, uint64_t)

REPORTER(cmpf, float a, float b)
{
	note_comparison(CALLER, 64, ordered_bits(a), ordered_bits(b));
}

REPORTER(cmpd, double a, double b)
{
	note_comparison(CALLER, 64, ordered_bits(a), ordered_bits(b));
}

/* The list has the count of the cases, the bits of the value, and then the cases. */
REPORTER(switch, uint64_t value, const uint64_t *list)
{
	for (uint64_t i = 0; i < list[0]; i++)
		note_comparison(~CALLER * 4096 + (uintptr_t)i, min64(list[1], 64), value,
		                list[2 + i]);
	pending = NULL;
}

REPORTER(pc, void)
{
	trace.blocks += tracing;
	if (!pending)
		return;
	uintptr_t *const follower = &pending->followers[pending_order];

	pending->erratic |= *follower && *follower != CALLER;
	*follower = CALLER;
	pending = NULL;
}

/* A function that is called from two places may have a rare case in only one. */
#define CALL_REPORTER(name, sign) \
	EXPORTED void __cyg_profile_func_##name(void *function, void *caller); \
	void __cyg_profile_func_##name(void *function, void *caller) \
	{ \
		(void)function; \
		calls sign(uintptr_t) caller *(uintptr_t)caller; \
	}

CALL_REPORTER(enter, +=)
CALL_REPORTER(exit, -=)

/* NOLINTEND(*-reserved-identifier,cert-dcl*) */
#endif
