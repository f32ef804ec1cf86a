#!/usr/bin/env bats
# stepwalk -j never passes over a rare branch.

load ../helpers

GENERATORS=$BATS_TEST_DIRNAME/../common/generators.h

# A generator of each algebra: its declarations, step and states. Each has a word called x.
ALGEBRAS=(
	'uint64_t x = SEED|x ^= x << 13; x ^= x >> 7; x ^= x << 17|x'
	'uint64_t x = SEED, y = 5|uint64_t t = y ^ y << 23; y = x; x = t ^ t >> 17 ^ y ^ y >> 26|x y'
	'uint64_t x = SEED|x = x * 6364136223846793005 + 1|x'
	'uint64_t x = SEED, y = 7|uint64_t t = (x * 1403580 + y * 810728) % 4294967087; y = x; x = t|x y'
	'uint32_t x = SEED, y = 9|uint64_t t = 4294957665ull * x + y; y = t >> 32; x = t|x y'
	'uint64_t x = SEED, q[5]; int i|x = q[i] += q[(i + 2) % 5] + x; i = (i + 1) % 5|x q i'
	'uint32_t x = SEED, y = 1|x = (x + 1) % 9000011; y = y * 69069 + 1|x%9000011 y'
)

# Ways to write a special case at the value V of x.
SPECIAL_CASES=(
	'if (x == V) x ^= 1' 'x ^= x == V' 'if (!(x ^ V)) x ^= 1' 'if (x >= V && x <= V) x ^= 1'
	'switch (x) { case V: x ^= 1; }' 'while (x - V < 1) x ^= 1' 'if (x % 2 == V % 2 && x / 2 == V / 2) x ^= 1'
)

# planted_cases SEED: the special case lies past all that is walked before a jump.
planted_cases() {
	local algebra declarations step states depth value special
	RANDOM=$1
	for algebra in "${ALGEBRAS[@]}"; do
		IFS='|' read -r declarations step states <<<"$algebra"
		depth=$((1200000 + RANDOM * 100))
		special=${SPECIAL_CASES[RANDOM % ${#SPECIAL_CASES[@]}]}
		set -- -D SEED=$((RANDOM + 1)) -d "$declarations"
		# shellcheck disable=SC2086 # a list
		value=$(stepwalk "$@" -k $depth -p x "$step" $states)
		# shellcheck disable=SC2086
		stepwalk "$@" -v -k $((depth + 99999)) "$step" $states >plain
		if ((RANDOM % 2)); then step="$step; $special"; else step="$special; $step"; fi
		# shellcheck disable=SC2086
		set -- "$@" -D V="${value}u" -v -k $((depth + 99999)) "$step" $states
		stepwalk "$@" >walked
		expect_status 1 cmp -s plain walked
		expect_file walked stepwalk -j "$@"
	done
}

@test "a special case at a random depth is found in each algebra, under gcc" {
	need_program gcc
	CC=gcc planted_cases "${SEED-1}"
}

@test "a special case at a random depth is found in each algebra, under clang" {
	need_program clang
	CC=clang planted_cases $((${SEED-1} + 1000))
}

@test "published generators jump with no other option, under gcc and clang" {
	need_program gcc
	need_program clang
	for job in 'permuted() position stream' 'halves() lower upper' 'kiss() mixed' 'lfsr113() registers' \
		'lehmer() minimal' 'xoshiro() quad' 'mrg() first%4294967087 second%4294944443'; do
		# shellcheck disable=SC2086 # a list
		set -- -C "$GENERATORS" -k 3^100 $job
		stepwalk -J "$@" >jumped
		for name in gcc clang; do CC=$name expect_file jumped stepwalk -j "$@"; done
	done
}

@test "the Mersenne Twister of <random> jumps" {
	need_program c++
	expect_output 4123659995 stepwalk -j -L c++ -d '#include <random>' -d 'std::mt19937 g' -k 2^19937+9998 -p 'g()' 'g()' g
}

@test "a jump that a walk cannot replace is refused, and -J makes it" {
	set -- -k 2^63 -d 'uint64_t x' 'x += 1 + (x / 3 == 1ull << 40)' x
	expect_error 1 'cannot jump: .*rare special case.*-J' stepwalk -j "$@"
	expect_output 9223372036854775808 stepwalk -J "$@"
}

@test "a rejection loop, a guard on the cycle, a counter that wraps and a reseed are walked" {
	for job in 'do x = x * 69069 + 1; while (x >> 1 >= 2147483000)|x' 'if (++n == 5000000) n = 0|n' \
		'x++; if (++n % 2000000 == 5) x = 0|x n' 'x++; if (++n >> 12 == 600) x = 0|x n' \
		'n = (n + 1) % 9000011; x = n == 7000000 ? 0 : x * 69069 + 1|x n%9000011'; do
		# shellcheck disable=SC2086 # a list
		set -- -v -k 2e7 -d 'uint32_t x = 1, n' "${job%|*}" ${job#*|}
		expect_output "$(stepwalk "$@")" stepwalk -j "$@"
	done
	set -- -d 'uint32_t x = 1' 'x = (x * 69069 + 3) & 0x7ffffff; if (!x) x = 1' x
	expect_output "$(stepwalk "$@" | sed 2q)" stepwalk -j "$@"
}

@test "a special case in the first steps is a tail only if it cannot come again" {
	set -- -d 'uint64_t x = 1, seeded' 'if (!seeded) seeded = x = 99; x = x * 5 + 1' x seeded
	expect_output "$(lines 'tail 1' 'cycle 18446744073709551616')" stepwalk -j "$@"
	expect_output 'cycle 2147483646' eval "stepwalk -j -C '$GENERATORS' -s 'minimal = 0' 'lehmer()' minimal | sed 1d"
	set -- -d 'uint32_t x' 'x = (x * 5 + 1) % (1 << 27); x += ((uint64_t)(x ^ 781) - 1) >> 63' x:27
	expect_output "$(stepwalk "$@" | sed 2q)" stepwalk -j "$@"
}

@test "a product that overflows only from the greatest values is not linear" {
	expect_error 1 'not linear' stepwalk -j -d 'uint64_t x = 1' 'x = (x * 171507332172ull + 1) % 107556597' x
}

@test "a compiler that cannot report comparisons leaves -j to walk" {
	need_program cc
	fake_compiler 'case "$*" in *coverage*) exit 1 ;; esac; exec cc "$@"'
	CC=./fake TMPDIR=tmp expect_output 3000000 stepwalk -j -k 8e6 -d 'uint32_t n' 'if (++n == 5000000) n = 0' n
	expect_equal '' "$(ls -A tmp)"
}

@test "a floating state with no range gets advice" {
	expect_error 1 "the state 'x' is floating.*range" stepwalk -j -d 'double x = 1' 'x = __builtin_fmod(x * 16807, 2147483647)' x
}

@test "a target that differs only in bits that the step ignores gets a note" {
	set -- -C "$GENERATORS" -t 'for (int i = 0; i < 1000; i++) lfsr113(); registers[0] ^= 1' 'lfsr113()' registers
	expect_note 'step 1 of that is step 1001 of this' stepwalk -j "$@"
	expect_equal -1 "$(<"$STDOUT")"
	expect_note 'step 1 of that is step 4 of this' stepwalk -d 'uint8_t x' -t 'x = 7' 'x = (x | 1) + 1' x
}

@test "a countdown, a shared helper, rare flags and a count that is not listed are walked" {
	helper='uint32_t r(void) { return x = x * 69069 + 1; } int one_in(uint32_t m) { if ((r() >> 8) % m == 0) return 1; return 0; }'
	for job in 'r(); if (--n == 0) n = 1500000, x = 7|x n' 'r(); if (++calls == 3000000) calls = 0, x = 7|x' \
		'n = one_in(2); if (one_in(10000000)) r()|x' \
		'r(); int a = (x & 255) == 1, b = (x >> 8 & 255) == 2, c = (x >> 16 & 255) == 3; if (a && b && c) x = 7|x' \
		'r(); int h = 0; for (int i = 0; i < 3; i++) h += (x >> 8 * i & 255) == 71; if (h > 2) x = 7|x' \
		'r(); for (int i = 0; i < 3; i++) if ((x >> 8 * i & 255) != 71) goto out; x = 7; out:;|x'; do
		# shellcheck disable=SC2086 # a list
		set -- -v -k 3e7 -d 'uint32_t x = 1, calls; int n = 1500000' -d "$helper" "${job%|*}" ${job#*|}
		stepwalk "$@" >walked
		expect_status 0 stepwalk -j "$@"
		expect_equal "$(<walked)" "$(<"$STDOUT")"
	done
}
