/*
 * Finding a name takes three loads, each a likely cache miss: its slot, its place, and its text. So
 * several lookups are under way at once, and each prefetches for its next load some turns ahead.
 */
#include "text/names.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/meter.h"
#include "base/random.h"

enum {
	LAG = 12,    /* turns between two loads of a lookup */
	RING = 64,   /* lookups that may be under way */
	STEP = 4096, /* names that are hashed at a time */
};

/* For some names of `others`, counted from `first`. */
struct lookups {
	const struct names *others;
	uint64_t first, count;
	const uint32_t *hashes;
	uint32_t likely[RING]; /* at i % RING, the number in name i's likely slot; or 0 */
};

void
names_free(struct names *names)
{
	memory_free(names->borrowed ? NULL : names->text);
	memory_free(names->places);
	memory_free(names->slots);
	*names = (struct names){ 0 };
}

/* The last 1 to 8 bytes of a name, from offset `at`. */
static inline uint64_t
last_word(struct span name, size_t at)
{
	return word_at(name.at + at) << (64 - 8 * (name.size - at));
}

static bool
refuse_text(const struct names *names, struct report *report)
{
	return fail(report, "name %" PRIu64 " of a record is malformed; the stream is damaged",
	            names->placed + 1);
}

/* The text is searched 64 bytes at a time. Each control in it must be the line end of a name. */
bool
names_place_more(struct names *names, struct report *report)
{
	const char *const text = names->text;
	uint64_t start = names->placed_size, number = names->placed;
	bool sound = true;

	memory_extend(&names->places, names->count);
	for (uint64_t block = start; sound && block < names->size; block += 64) {
		uint64_t ends = 0;

		UNROLLED
		for (size_t i = 0; i < 64; i += 8)
			ends |= low_bits_of_bytes(controls_in(word_at(text + block + i)) >> 7) << i;
		for (; sound && ends && block + lowest_one(ends) < names->size; ends &= ends - 1) {
			const uint64_t end = block + lowest_one(ends);

			sound = text[end] == '\n' && end - start - 1 < NAME_MOST &&
			        number < names->count;
			if (sound)
				names->places[number++] = start * NAME_MOST + end - start - 1;
			start = end + 1;
		}
	}
	names->placed = number;
	names->placed_size = start;
	return (sound && names->size - start <= NAME_MOST) || refuse_text(names, report);
}

bool
names_place(struct names *names, struct report *report)
{
	if (!names->unplaced)
		return true;
	if (!names_place_more(names, report))
		return false;
	names->unplaced = names->placed < names->count || names->placed_size < names->size;
	return !names->unplaced || refuse_text(names, report);
}

void
names_prefetch(const struct names *names, const uint32_t *numbers, size_t count)
{
	for (size_t i = 0; i < count; i++)
		prefetch(names->places + numbers[i]);
	for (size_t i = 0; i < count; i++)
		names_prefetch_text(names, numbers[i]);
}

static bool
refuse_name(struct span name, uint64_t line, struct report *report)
{
	size_t at = 0;

	while (at < name.size && !controls_in(EACH_BYTE((uint8_t)name.at[at])))
		at++;
	if (name.size == 0)
		return fail_at(report, line, "the row has no name");
	if (at == name.size)
		return fail_at(report, line, "the name %s is longer than the limit of 64 KiB",
		               span_quote(name).text);
	return fail_at(report, line, "the name %s holds the control character 0x%02x%s",
	               span_quote(name).text, (unsigned)name.at[at],
	               name.at[at] ? "" : "; is this binary, or UTF-16 with no byte order mark?");
}

bool
names_append(struct names *names, struct span name, uint64_t line, struct report *report)
{
	uint64_t controls = 0;
	size_t at = 0;

	for (; at + 8 < name.size; at += 8)
		controls |= controls_in(word_at(name.at + at));
	if (name.size - 1 >= NAME_MOST || controls ||
	    controls_in(word_at(name.at + at)) << (64 - 8 * (name.size - at)))
		return refuse_name(name, line, report);
	names_reserve_list(names, 1, name.size + 1);
	names_store(names, name);
	return true;
}

/*
 * A name of up to nine digits gets an odd hash that no other name shares, so finding it loads only
 * its slot. That is a one-to-one mix of the number with a 1 before it. Other names give 0.
 */
static inline uint32_t
hash_of_digits(uint64_t seed, struct span name)
{
	static const uint32_t tens[] = { 1,      10,      100,      1000,      10000,
		                         100000, 1000000, 10000000, 100000000, 1000000000 };
	const size_t ninth = name.size == 9;
	const uint32_t lead = ninth ? (uint32_t)(name.at[0] - '0') : 0;

	if (name.size > 9 || lead > 9)
		return 0;
	uint64_t word = (word_at(name.at + ninth) ^ EACH_BYTE('0'))
	                << (64 - 8 * (name.size - ninth));

	if ((word | (word + EACH_BYTE(6))) & EACH_BYTE(0xf0))
		return 0;
	word = (word * 10 + (word >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
	word = (word * 100 + (word >> 16)) & UINT64_C(0x0000ffff0000ffff);
	uint32_t hash = (uint32_t)(word * 10000 + (word >> 32)) + lead * tens[8] + tens[name.size];

	hash = (hash ^ (uint32_t)seed) * 0x9e3779b1U << 1;
	return ((hash ^ hash >> 16 << 1) * (uint32_t)(seed >> 32 | 1)) | 1;
}

/* Each word is mixed with its own key, drawn from the seed, so no input always collides. */
static SPECIALISED uint32_t
hash_of(uint64_t seed, struct span name)
{
	const uint32_t own = hash_of_digits(seed, name);
	uint64_t key = seed, sum = 0;
	size_t at = 0;

	if (own)
		return own;
	for (; at + 8 < name.size; at += 8, key = key * 5 + 1)
		sum += random_mix(word_at(name.at + at) ^ key);
	return (uint32_t)((sum + random_mix(last_word(name, at) ^ key)) >> 32) << 1;
}

/* No early exit, since the names nearly always match. memcmp() took three times as long. */
static inline bool
same_name(struct span a, struct span b)
{
	uint64_t difference = 0;
	size_t at = 0;

	if (a.size != b.size)
		return false;
	for (; at + 8 < a.size; at += 8)
		difference |= word_at(a.at + at) ^ word_at(b.at + at);
	return difference == 0 && last_word(a, at) == last_word(b, at);
}

/* Slots are in the order of their hashes, so a table that grows is copied in one sweep. */
static inline uint64_t
home_of(const struct names *names, uint32_t hash)
{
	return (hash >> 1) * names->slot_count >> 31;
}

static inline uint64_t
slot_after(const struct names *names, uint64_t slot)
{
	return slot + 1 < names->slot_count ? slot + 1 : 0;
}

/* The first slot from `slot` on that is free or holds this hash. */
static inline uint64_t
probe(const struct names *names, uint64_t slot, uint32_t hash)
{
	while (names->slots[slot] && names->slots[slot] >> 32 != hash)
		slot = slot_after(names, slot);
	return slot;
}

static inline uint32_t
number_in(uint64_t slot)
{
	return (uint32_t)slot - 1;
}

/* The slot that holds a name, or else the free one where it belongs. */
static inline uint64_t *
slot_of(const struct names *names, struct span name, uint32_t hash)
{
	uint64_t slot = home_of(names, hash);

	while (names->slots[slot = probe(names, slot, hash)] && hash % 2 == 0 &&
	       !same_name(names_at(names, number_in(names->slots[slot])), name))
		slot = slot_after(names, slot);
	return names->slots + slot;
}

/* Keeps a third of the slots free. */
bool
names_reserve_index(struct names *names, uint64_t more, struct report *report)
{
	const uint64_t count = names->count + more;
	struct names grown = { .slot_count = max64(2 * names->slot_count, count + count / 2 + 4) };

	if (count >= UINT32_MAX)
		return fail(report, "there are too many names; the limit is just under 2^32");
	if (2 * names->slot_count > 3 * count)
		return true;
	grown.slots = memory_get(grown.slot_count, sizeof *grown.slots);
	for (uint64_t old = 0; old < names->slot_count; old++) {
		uint64_t slot = home_of(&grown, (uint32_t)(names->slots[old] >> 32));

		if (!names->slots[old])
			continue;
		while (grown.slots[slot])
			slot = slot_after(&grown, slot);
		grown.slots[slot] = names->slots[old];
	}
	if (!names->slots)
		names->seed = random_mix(random_fresh_seed());
	memory_free(names->slots);
	names->slots = grown.slots;
	names->slot_count = grown.slot_count;
	return true;
}

void
names_hash(uint64_t seed, const struct names *others, uint64_t first, size_t count,
           uint32_t *hashes)
{
	for (size_t i = 0; i < count; i++)
		hashes[i] = hash_of(seed, names_at(others, first + i));
}

/* The slot for name i, with prefetches for those 3, 2 and 1 times LAG after it. */
static SPECIALISED uint64_t *
look_up(const struct names *names, struct lookups *lookups, uint64_t i)
{
	const uint32_t *const hashes = lookups->hashes;
	const uint64_t last = lookups->count - 1, second = min64(i + 2 * (uint64_t)LAG, last);

	prefetch(names->slots + home_of(names, hashes[min64(i + 3 * (uint64_t)LAG, last)]));
	names_prefetch_text(lookups->others, lookups->first + second);
	if (hashes[second] % 2 == 0) {
		const uint64_t slot =
			names->slots[probe(names, home_of(names, hashes[second]), hashes[second])];

		lookups->likely[second % RING] = slot ? number_in(slot) : 0;
		prefetch(names->places + lookups->likely[second % RING]);
		names_prefetch_text(names, lookups->likely[(i + LAG) % RING]);
	}
	return slot_of(names, names_at(lookups->others, lookups->first + i), hashes[i]);
}

bool
names_index(struct names *names, uint64_t first_line, struct report *report)
{
	uint32_t hashes[STEP];
	struct lookups lookups = { names, .hashes = hashes };

	if (names->slots)
		return true;
	if (!names_place(names, report) || !names_reserve_index(names, 0, report))
		return false;
	meter_start("indexing names", names->count);
	for (uint64_t number = 0; number < names->count; meter_tick(number++)) {
		if (number % STEP == 0) {
			lookups.first = number;
			lookups.count = min64(names->count - number, STEP);
			names_hash(names->seed, names, number, (size_t)lookups.count, hashes);
		}
		uint64_t *const slot = look_up(names, &lookups, number % STEP);

		if (*slot)
			return fail_at(report, first_line ? first_line + number : 0,
			               "points %" PRIu32 " and %" PRIu64
			               " of the record are both named %s",
			               (uint32_t)*slot, number + 1,
			               span_quote(names_at(names, number)).text);
		*slot = (uint64_t)hashes[number % STEP] << 32 | (number + 1);
	}
	return true;
}

/* The name may have no room after it, so it is copied. */
bool
names_find(const struct names *names, struct span name, uint32_t *number)
{
	char copy[NAME_MOST + 8];

	if (!names->slots || name.size - 1 >= NAME_MOST)
		return false;
	memset(copy + name.size, 0, 8);
	name.at = memcpy(copy, name.at, name.size);
	const uint32_t hash = hash_of(names->seed, name);
	const uint64_t slot = *slot_of(names, name, hash);

	*number = number_in(slot);
	return slot != 0;
}

bool
names_reserve(struct names *names, uint64_t count, uint64_t size, struct report *report)
{
	names_reserve_list(names, count, size);
	return names_reserve_index(names, count, report);
}

bool
names_add(struct names *names, struct span name, uint32_t *number, struct report *report)
{
	if (!names_reserve(names, 1, name.size + 1, report))
		return false;
	const uint32_t hash = hash_of(names->seed, name);
	uint64_t *const slot = slot_of(names, name, hash);

	if (!*slot) {
		names_store(names, name);
		*slot = (uint64_t)hash << 32 | names->count;
	}
	*number = number_in(*slot);
	return true;
}

void
names_number(struct names *names, const struct names *others, uint64_t first, size_t count,
             uint32_t *numbers)
{
	struct lookups lookups = { others, first, count, .hashes = numbers };

	for (size_t i = 0; i < count; i++) {
		uint64_t *const slot = look_up(names, &lookups, i);

		if (!*slot) {
			names_store(names, names_at(others, first + i));
			*slot = (uint64_t)numbers[i] << 32 | names->count;
		}
		numbers[i] = number_in(*slot);
	}
}

uint32_t *
names_merge(struct names *names, const struct names *others, struct report *report)
{
	uint32_t *const numbers = memory_get(others->count, sizeof *numbers);

	meter_start("matching names", others->count);
	for (uint64_t done = 0; done < others->count; done += STEP) {
		const size_t count = min_size(others->count - done, STEP);
		uint64_t size = 0;

		for (size_t i = 0; i < count; i++)
			size += names_at(others, done + i).size + 1;
		if (!names_reserve(names, count, size, report)) {
			memory_free(numbers);
			return NULL;
		}
		names_hash(names->seed, others, done, count, numbers + done);
		names_number(names, others, done, count, numbers + done);
		meter_add(count);
	}
	return numbers;
}

bool
names_any(const struct names *names, bool (*test)(struct span name))
{
	for (uint64_t number = 0; number < names->count; number++)
		if (test(names_at(names, number)))
			return true;
	return false;
}
