/*
 * Finding a name takes three loads, each a likely cache miss: its slot, its place, and its text. So
 * names are sought a block at a time, and each of those is prefetched for the whole block.
 */
#include "text/names.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/meter.h"
#include "base/random.h"
#include "base/threads.h"
#include "base/wide.h"

#if HAVE_X86_VECTORS
#include <emmintrin.h>
#endif

enum {
	GROUP = HAVE_X86_VECTORS ? 8 : 1, /* slots that are tested at once */
	BLOCK = 64,  /* names that are sought at a time; a set of them is one word */
	STEP = 4096, /* names that are hashed at a time */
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

/* Two words are multiplied, each with its own key from the seed, so no input always collides. */
static inline uint64_t
mix_pair(uint64_t one, uint64_t other, uint64_t key)
{
	const struct wide product = wide_multiply_add(one ^ key, other ^ (key * 3 + 1), 0);

	return product.high ^ product.low;
}

/* The last pair of words may overlap those before it, or each other. */
static SPECIALISED uint32_t
hash_of(uint64_t seed, struct span name)
{
	const uint32_t own = hash_of_digits(seed, name);
	uint64_t key = seed, sum = name.size;

	if (own)
		return own;
	for (size_t at = 0; at + 16 < name.size; at += 16, key = key * 5 + 1)
		sum += mix_pair(word_at(name.at + at), word_at(name.at + at + 8), key);
	if (name.size < 8)
		sum += mix_pair(last_word(name, 0), 0, key);
	else
		sum += mix_pair(word_at(name.at + name.size - min_size(name.size, 16)),
		                word_at(name.at + name.size - 8), key);
	return (uint32_t)(random_mix(sum) >> 32) << 1;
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

/*
 * A search starts at the first slot of a group. Groups are in the order of
 * their hashes, so a table that grows is copied in one sweep.
 */
static inline uint64_t
home_of(const struct names *names, uint32_t hash)
{
	return ((hash >> 1) * names->slot_count >> 31) / GROUP * GROUP;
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

/* The same from the start. Testing a whole group at once saves a sixth of the time of numbering. */
static inline uint64_t
first_probe(const struct names *names, uint32_t hash)
{
	const uint64_t home = home_of(names, hash);
	unsigned stops = 1U << (GROUP - 1);

#if HAVE_X86_VECTORS
	for (unsigned i = 0; i < GROUP; i += 4) {
		const __m128 one = _mm_loadu_ps((const void *)(names->slots + home + i)),
			     other = _mm_loadu_ps((const void *)(names->slots + home + i + 2));
		const __m128i numbers =
				      (__m128i)_mm_shuffle_ps(one, other, _MM_SHUFFLE(2, 0, 2, 0)),
			      hashes = (__m128i)_mm_shuffle_ps(one, other, _MM_SHUFFLE(3, 1, 3, 1));
		const __m128i found = _mm_cmpeq_epi32(numbers, _mm_setzero_si128()) |
		                      _mm_cmpeq_epi32(hashes, _mm_set1_epi32((int)hash));

		stops |= (unsigned)_mm_movemask_ps((__m128)found) << i;
	}
#endif
	return probe(names, home + lowest_one(stops), hash);
}

static inline uint32_t
number_in(uint64_t slot)
{
	return (uint32_t)slot - 1;
}

/* The slot that holds a name, or else the free one where it belongs, from `slot` on. */
static inline uint64_t *
slot_from(const struct names *names, uint64_t slot, struct span name, uint32_t hash)
{
	while (names->slots[slot = probe(names, slot, hash)] && hash % 2 == 0 &&
	       !same_name(names_at(names, number_in(names->slots[slot])), name))
		slot = slot_after(names, slot);
	return names->slots + slot;
}

static inline uint64_t *
slot_of(const struct names *names, struct span name, uint32_t hash)
{
	return slot_from(names, home_of(names, hash), name, hash);
}

/* Keeps a third of the slots free. */
bool
names_reserve_index(struct names *names, uint64_t more, struct report *report)
{
	const uint64_t count = names->count + more;
	struct names grown = { .slot_count = max64(2 * names->slot_count,
		                                   (count + count / 2) / GROUP * GROUP +
		                                           2 * (uint64_t)GROUP) };

	if (count >= UINT32_MAX)
		return fail(report, "there are too many names; the limit is just under 2^32");
	if (2 * names->slot_count > 3 * count)
		return true;
	grown.slots = memory_get(grown.slot_count, sizeof *grown.slots);
	threads_touch(grown.slots, grown.slot_count * sizeof *grown.slots);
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

bool
names_index(struct names *names, uint64_t first_line, struct report *report)
{
	uint32_t hashes[STEP] = { 0 };

	if (names->slots)
		return true;
	if (!names_place(names, report) || !names_reserve_index(names, 0, report))
		return false;
	meter_start("indexing names", names->count);
	for (uint64_t number = 0; number < names->count; meter_tick(number++)) {
		if (number % STEP == 0)
			names_hash(names->seed, names, number,
			           min_size(names->count - number, STEP), hashes);
		prefetch(names->slots + home_of(names, hashes[(number + BLOCK / 4) % STEP]));
		uint64_t *const slot =
			slot_of(names, names_at(names, number), hashes[number % STEP]);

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

/* Some names of another list that are being sought. */
struct block {
	const struct names *others;
	uint64_t first;
	size_t count, coming; /* how many there are, and how many more hashes follow theirs */
	const uint32_t *hashes;
	uint64_t slots[BLOCK]; /* the first that is free, or holds the name's hash */
	uint32_t numbers[BLOCK];
};

/* Finds those that the list has, and returns the set of the others. It stores nothing in the list;
 * see "Loads before stores" in src/README.md. */
static uint64_t
find_block(const struct names *names, struct block *block)
{
	uint64_t lacking = 0, odd = 0;

	for (size_t i = 0; i < block->count; i++) {
		if (i < block->coming)
			prefetch(names->slots + home_of(names, block->hashes[BLOCK + i]));
		block->slots[i] = first_probe(names, block->hashes[i]);
		block->numbers[i] = number_in(names->slots[block->slots[i]]);
		lacking |= (uint64_t)(block->numbers[i] == UINT32_MAX) << i;
		odd |= (uint64_t)(block->hashes[i] % 2) << i;
	}
	const uint64_t likely = ~(lacking | odd) & UINT64_MAX >> (BLOCK - block->count);

	for (uint64_t left = likely; left; left &= left - 1) {
		prefetch(names->places + block->numbers[lowest_one(left)]);
		names_prefetch_text(block->others, block->first + lowest_one(left));
	}
	for (uint64_t left = likely; left; left &= left - 1)
		names_prefetch_text(names, block->numbers[lowest_one(left)]);
	for (uint64_t left = likely; left; left &= left - 1) {
		const unsigned i = lowest_one(left);

		lacking |= (uint64_t)!same_name(names_at(names, block->numbers[i]),
		                                names_at(block->others, block->first + i))
		           << i;
	}
	return lacking;
}

void
names_number(struct names *names, const struct names *others, uint64_t first, size_t count,
             uint32_t *numbers)
{
	struct block block;

	for (size_t done = 0; done < count; done += block.count) {
		block.others = others;
		block.first = first + done;
		block.count = min_size(count - done, BLOCK);
		block.coming = count - done - block.count;
		block.hashes = numbers + done;
		for (uint64_t left = find_block(names, &block); left; left &= left - 1) {
			const unsigned i = lowest_one(left);
			const struct span name = names_at(others, block.first + i);
			uint64_t *const slot =
				slot_from(names, block.slots[i], name, block.hashes[i]);

			if (!*slot) {
				names_store(names, name);
				*slot = (uint64_t)block.hashes[i] << 32 | names->count;
			}
			block.numbers[i] = number_in(*slot);
		}
		memcpy(numbers + done, block.numbers, block.count * sizeof *numbers);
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
