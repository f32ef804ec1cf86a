/*
 * Finding a name takes three loads, each a likely cache miss: its slot, its place, and its text.
 * So names are looked up a group at a time, and each load is prefetched for the whole group before
 * any of the next is made.
 */
#include "text/names.h"

#include <inttypes.h>

#include "base/memory.h"
#include "base/meter.h"
#include "base/random.h"

enum { GROUP = 64, MERGE_STEP = 1 << 14 };

void
names_free(struct names *names)
{
	memory_free(names->text);
	memory_free(names->places);
	memory_free(names->slots);
	*names = (struct names){ 0 };
}

static inline uint64_t
word_at(const char *text)
{
	return load_le((const uint8_t *)text, 8);
}

/* The offset of the first control character, or `size` or more if there is none before that. */
static inline size_t
find_control(const char *text, size_t size)
{
	for (size_t at = 0; at < size; at += 8) {
		/* Adding 1 to the low 7 bits of a byte turns just the controls into 0 to 32. */
		const uint64_t word = word_at(text + at);
		const uint64_t raised = ((word & EACH_BYTE(0x7f)) + EACH_BYTE(1)) & EACH_BYTE(0x7f);
		const uint64_t controls =
			~(word | (raised + EACH_BYTE(0x80 - 33))) & EACH_BYTE(0x80);

		if (controls)
			return at + lowest_one(controls) / 8;
	}
	return size;
}

bool
names_place(struct names *names, struct report *report)
{
	uint64_t at = 0, number = 0;

	if (names->places)
		return true;
	if (!(names->places = memory_get(names->count, sizeof *names->places, report)))
		return false;
	for (; number < names->count; number++) {
		const size_t most = min_size(names->size - at, NAME_MOST + 1);
		const size_t size = find_control(names->text + at, most);

		if (size == 0 || size >= most || names->text[at + size] != '\n')
			break;
		names->places[number] = at * NAME_MOST + size - 1;
		at += size + 1;
	}
	return (number == names->count && at == names->size) ||
	       fail(report, "name %" PRIu64 " of a record is malformed; the stream is damaged",
	            number + 1);
}

/*
 * A name often lies across two cache lines. This must be inlined: gcc drops a call to a function
 * that it can see does nothing but prefetch.
 */
static SPECIALISED void
prefetch_names(const struct names *names, const uint32_t *numbers, size_t count)
{
	for (size_t i = 0; i < count; i++)
		prefetch(names->places + numbers[i]);
	for (size_t i = 0; i < count; i++) {
		const struct span name = names_at(names, numbers[i]);

		prefetch(name.at);
		prefetch(name.at + name.size);
	}
}

void
names_prefetch(const struct names *names, const uint32_t *numbers, size_t count)
{
	prefetch_names(names, numbers, count);
}

static bool
reserve_list(struct names *names, uint64_t count, uint64_t size, struct report *report)
{
	return memory_extend(&names->text, names->size + size + NAMES_SLACK, report) &&
	       memory_extend(&names->places, names->count + count, report);
}

static inline void
store(struct names *names, struct span name)
{
	char *const text = names->text + names->size;

	for (size_t at = 0; at < name.size; at += NAMES_SLACK)
		memcpy(text + at, name.at + at, NAMES_SLACK);
	text[name.size] = '\n';
	names->places[names->count++] = names->size * NAME_MOST + name.size - 1;
	names->size += name.size + 1;
}

bool
names_append(struct names *names, struct span name, uint64_t line, struct report *report)
{
	const size_t control = find_control(name.at, name.size);

	if (name.size == 0)
		return fail_at(report, line, "the row has no name");
	if (control < name.size)
		return fail_at(report, line, "the name %s holds the control character 0x%02x%s",
		               span_quote(name).text, (unsigned)name.at[control],
		               name.at[control]
		                       ? ""
		                       : "; is this binary, or UTF-16 with no byte order mark?");
	if (name.size > NAME_MOST)
		return fail_at(report, line, "the name %s is longer than the limit of 64 KiB",
		               span_quote(name).text);
	if (!reserve_list(names, 1, name.size + 1, report))
		return false;
	store(names, name);
	return true;
}

/* Each word is mixed with a key of its own, drawn from the seed, so no input collides every time.
 */
static inline uint32_t
hash_of(const struct names *names, struct span name)
{
	uint64_t key = names->seed, sum = 0, last = 0;
	size_t at = 0;

	for (; at + 8 < name.size; at += 8, key = key * 5 + 1)
		sum += random_mix(word_at(name.at + at) ^ key);
	if (name.size >= 8)
		last = word_at(name.at + name.size - 8);
	else
		for (; at < name.size; at++)
			last = last << 8 | (uint8_t)name.at[at];
	return (uint32_t)((sum + random_mix(last ^ (key + name.size))) >> 32);
}

/* Slots are in the order of their hashes, so a table that grows is copied in one sweep. */
static inline uint64_t
home_of(const struct names *names, uint32_t hash)
{
	return (hash * (names->slot_count / 4) >> 32) * 4;
}

/* The first slot from `slot` on that is free or holds this hash. */
static inline uint64_t
probe(const struct names *names, uint64_t slot, uint32_t hash)
{
	while (names->slots[slot &= names->slot_count - 1] && names->slots[slot] >> 32 != hash)
		slot++;
	return slot;
}

static inline uint32_t
number_in(uint64_t slot)
{
	return (uint32_t)slot - 1;
}

/* The slot that holds a name, or else the free one where it belongs. */
static inline uint64_t *
slot_of(const struct names *names, struct span name, uint32_t hash, uint64_t slot)
{
	while (names->slots[slot = probe(names, slot, hash)] &&
	       !span_equals(names_at(names, number_in(names->slots[slot])), name))
		slot++;
	return names->slots + slot;
}

/* Keeps a third of the slots free. */
static bool
reserve_slots(struct names *names, uint64_t count, struct report *report)
{
	struct names grown = { .slot_count = max64(names->slot_count, 4) };

	if (count >= UINT32_MAX)
		return fail(report, "there are too many names; the limit is just under 2^32");
	while (2 * grown.slot_count < 3 * count)
		grown.slot_count *= 2;
	if (grown.slot_count == names->slot_count)
		return true;
	if (!(grown.slots = memory_get(grown.slot_count, sizeof *grown.slots, report)))
		return false;
	for (uint64_t old = 0; old < names->slot_count; old++) {
		uint64_t slot = home_of(&grown, (uint32_t)(names->slots[old] >> 32));

		if (!names->slots[old])
			continue;
		while (grown.slots[slot &= grown.slot_count - 1])
			slot++;
		grown.slots[slot] = names->slots[old];
	}
	if (!names->slots)
		names->seed = random_mix(random_fresh_seed());
	memory_free(names->slots);
	names->slots = grown.slots;
	names->slot_count = grown.slot_count;
	return true;
}

/* Hashes a group of `others`, and prefetches what finding them will load. */
static inline void
prepare(const struct names *names, const struct names *others, uint64_t first, size_t count,
        uint32_t *hashes, uint64_t *starts)
{
	uint32_t likely[GROUP] = { 0 };
	size_t found = 0;

	for (size_t i = 0; i < count; i++) {
		hashes[i] = hash_of(names, names_at(others, first + i));
		prefetch(names->slots + home_of(names, hashes[i]));
	}
	for (size_t i = 0; i < count; i++) {
		starts[i] = probe(names, home_of(names, hashes[i]), hashes[i]);
		likely[found] = number_in(names->slots[starts[i]]);
		found += names->slots[starts[i]] != 0;
	}
	prefetch_names(names, likely, found);
}

bool
names_index(struct names *names, uint64_t first_line, struct report *report)
{
	uint32_t hashes[GROUP];
	uint64_t starts[GROUP];

	if (names->slots)
		return true;
	if (!names_place(names, report) || !reserve_slots(names, names->count, report))
		return false;
	meter_start("indexing names", names->count);
	for (uint64_t number = 0; number < names->count; meter_tick(number++)) {
		const struct span name = names_at(names, number);
		const size_t i = number % GROUP;

		if (i == 0)
			prepare(names, names, number, min_size(names->count - number, GROUP),
			        hashes, starts);
		uint64_t *const slot = slot_of(names, name, hashes[i], starts[i]);

		if (*slot)
			return fail_at(report, first_line ? first_line + number : 0,
			               "points %" PRIu32 " and %" PRIu64
			               " of the record are both named %s",
			               (uint32_t)*slot, number + 1, span_quote(name).text);
		*slot = (uint64_t)hashes[i] << 32 | (number + 1);
	}
	return true;
}

bool
names_find(const struct names *names, struct span name, uint32_t *number)
{
	const uint32_t hash = hash_of(names, name);
	const uint64_t slot = names->slots ? *slot_of(names, name, hash, home_of(names, hash)) : 0;

	*number = number_in(slot);
	return slot != 0;
}

bool
names_reserve(struct names *names, uint64_t count, uint64_t size, struct report *report)
{
	return reserve_list(names, count, size, report) &&
	       reserve_slots(names, names->count + count, report);
}

void
names_number(struct names *names, const struct names *others, uint64_t first, size_t count,
             uint32_t *numbers)
{
	uint32_t hashes[GROUP];
	uint64_t starts[GROUP];

	for (size_t done = 0; done < count; done++) {
		const struct span name = names_at(others, first + done);
		const size_t i = done % GROUP;

		if (i == 0)
			prepare(names, others, first + done, min_size(count - done, GROUP), hashes,
			        starts);
		uint64_t *const slot = slot_of(names, name, hashes[i], starts[i]);

		if (!*slot) {
			store(names, name);
			*slot = (uint64_t)hashes[i] << 32 | names->count;
		}
		numbers[done] = number_in(*slot);
	}
}

uint32_t *
names_merge(struct names *names, const struct names *others, struct report *report)
{
	uint32_t *const numbers = memory_get(others->count, sizeof *numbers, report);

	meter_start("matching names", others->count);
	for (uint64_t done = 0; numbers && done < others->count; done += MERGE_STEP) {
		const size_t count = min_size(others->count - done, MERGE_STEP);
		uint64_t size = 0;

		for (size_t i = 0; i < count; i++)
			size += names_at(others, done + i).size + 1;
		if (!names_reserve(names, count, size, report)) {
			memory_free(numbers);
			return NULL;
		}
		names_number(names, others, done, count, numbers + done);
		meter_add(count);
	}
	return numbers;
}
