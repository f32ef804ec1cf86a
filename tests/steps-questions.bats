#!/usr/bin/env bats
# Every point that meets a condition; whether a step is a bijection; state on the heap; and slips.

load helpers

@test "-l with -u gives each point of the orbit where the condition holds, once" {
	set -- -d 'unsigned x = 12; int next(void) { return x = (x * x + 1) % 60013; }' 'next()' x%60013
	step2succ "$@" | permwalk 12 >orbit
	awk '$1 % 7 == 3 { print NR - 1 "\t" $1 }' orbit >answer
	expect_file answer stepwalk -l -u 'x % 7 == 3' -v "$@"
	awk '($1 * $1 + 1) % 60013 % 7 == 3 { print NR - 1 "\t" ($1 * $1 + 1) % 60013 }' orbit >answer
	expect_file answer stepwalk -l -u 'next() % 7 == 3' -p 'next()' "$@"
	expect_file /dev/null stepwalk -l -u 'x > 60013' "$@"
}

@test "a long list with a tail misses no match, with or without effects" {
	set -- -d 'int x, calls; int next(void) { calls++; return x = x < 299999 ? x + 1 : 123456; }' 'next()' x
	seq 0 10 299999 >answer
	expect_file answer stepwalk -l -u 'x % 10 == 0' "$@"
	expect_file answer stepwalk -l -u 'next() % 10 == 1' "$@"
}

@test "a list gives its matches before it ends, and before a fault" {
	{ stepwalk -l -u 'x % 1000 == 7' -d 'uint64_t x' 'x++' x || true; } | head -n 2 >got
	expect_equal "$(lines 7 1007)" "$(<got)"
	for condition in 'x % 4000 == 0' 'x++ % 4000 == 0'; do
		expect_error 1 'from point 9999, ' stepwalk -l -u "$condition" -d 'int x' 'x++' x%10000
		expect_equal "$(lines 0 4000 8000)" "$(<"$STDOUT")"
	done
}

@test "-k permutation names two points with one successor, however few there are" {
	for step in 'x = x * 6 + 1' 'x += 1 + (x == 3000000)' 'x = (x ^ x >> 11) * 0x2b5 % (1 << 22); x += x == 77'; do
		set -- -d 'uint32_t x' "$step; x %= 1 << 22" x:22
		expect_note 'the points [0-9]+ and [0-9]+ both lead to' stepstat -k points,permutation "$@"
		expect_equal $'4194304\tno' "$(<"$STDOUT")"
		read -r a b successor <<<"$(tr -cd '0-9 ' <"$STDERR")"
		[ "$a" -lt "$b" ]
		expect_output "$(lines "$successor" "$successor")" permwalk -q <(lines "$a 1" "$b 1") <(step2succ "$@")
	done
	expect_output yes stepstat -k permutation -d 'uint32_t x' 'x = (x ^ x >> 11) * 0x2b5 % (1 << 22)' x:22
	expect_note 'both lead to' stepstat -k permutation -d 'uint64_t x' 'x = x * 2 % (1ull << 38)' x:38
}

@test "-k image is permstat's, in a bit a point" {
	set -- -d 'uint32_t x' 'x = (x * x + x / 3) % 3000017' x%3000017
	expect_output "$(step2succ "$@" | permstat -k image,cycles,permutation)" stepstat -k image,cycles,permutation "$@"
	expect_error 2 'more than 2\^32 points' stepstat -k image -d 'uint64_t x' 'x++' x:33
}

@test "a generator in a vector is searched rightly, and other questions say what to list" {
	need_program c++
	lines '#include <vector>' 'struct G { std::vector<unsigned> s{ 1, 2, 3, 4, 5 }; int i = 0;' \
		'unsigned operator()() { int j = i; i = (i + 1) % 5; return s[j] += s[(j + 2) % 5]; } } g;' >g.cpp
	expect_output 22 stepwalk -C g.cpp -u 'g() % 10 == 7' 'g()' g
	expect_error 1 'a state points to memory.*data\(\)' stepwalk -C g.cpp 'g()' g
	set -- -C g.cpp -t 'for (int i = 0; i < 1000; i++) g()' 'g()'
	expect_error 1 'a state points to memory' stepwalk "$@" g
	expect_output 1000 stepwalk "$@" g.i '*(unsigned(*)[5])g.s.data()'
}

@test "a condition's effects on the heap are undone, though it frees and grows" {
	set -- -d '#include <stdlib.h>' -d 'uint8_t x; uint64_t pad[2]; int *p, size = 1' -s 'p = calloc(1, 4)' \
		-d 'int next(void) { x++; free(malloc(99)); p = realloc(p, 4 * ++size); return p[size - 1] = p[size - 2] + 1; }'
	expect_output 299 stepwalk "$@" -u 'next() == 300' 'next()' x pad
}

@test "where effects cannot be undone, a count is right or refused" {
	set -- -d '#include <stdlib.h>' -d 'uint8_t x; int *p; int next(void) { x++; return ++*p; }'
	expect_error 1 'not listed' stepwalk "$@" -s 'p = calloc(1 << 25, 4)' -u 'next() % 3 == 2' 'next()' x
	expect_error 1 'calls rand' stepwalk "$@" -u 'rand() % 9 == 5' 'rand(); x++' x
}

@test "a step that keeps changing a table that is not listed gets a note" {
	expect_note 'not listed' stepwalk -d 'unsigned t[5] = { 1, 2, 3, 4, 5 }; int i' 't[i] += t[(i + 2) % 5]; i = (i + 1) % 5' i%5
}

@test "a condition that calls the generator may be never true, beside a count of calls" {
	expect_output -1 stepwalk -d 'uint8_t x, T[256]; long calls; int next(void) { calls++; return T[++x]; }' -u 'next() == 7' 'next()' x
	expect_output -1 stepwalk -d 'uint8_t a[4], T[256]; long calls' -u 'T[a[3]]' 'calls++; a[0] += a[1] + 1; a[3] ^= a[0]' a
}

@test "slips in the code of an option are refused, with what to write" {
	set -- -d 'uint32_t x = 1' 'x = x * 5 + 1' x
	for code in 12345 'x == 5' 'uint32_t x = 5'; do
		expect_status 1 stepwalk -t "$code" "$@"
		expect_match "changes no state.*-t 'x = 12345'" "$(<"$STDERR")"
	done
	expect_output 0 stepwalk -t 'x = 1' "$@"
	expect_error 2 "hides the state 'x'" stepwalk -s 'uint32_t x = 42' "$@"
	expect_output 3 stepwalk -k 0 -s 'for (int x = 0; x < 2; x++) continue; x = 3' "$@"
	expect_error 2 "'2\^31' is no power.*1ull << 31" stepwalk -t 'x = 2^31' "$@"
	expect_status 0 stepwalk -k 0 -s 'x = (2 ^ 31) + (x<<2^6)' "$@" # clang warns
	expect_equal 31 "$(<"$STDOUT")"
	expect_status 1 stepwalk -s 'x = 100000000000000000000' "$@"
	expect_match 'too large' "$(<"$STDERR")"
}

@test "a file with no includes sees the limits of stdint.h" {
	lines '#if UINT32_MAX > 0xffff' 'unsigned char x = 5;' '#else' 'unsigned char x = 3;' '#endif' >g.c
	expect_output 5 stepwalk -k 0 -C g.c 'x++' x
}

@test "64 states, a flexible array, a union in a struct and a qualified name are states" {
	need_program gcc
	need_program clang
	need_program c++
	expect_output 4294967296 stepwalk -k 1 -d "_Bool $(echo v{0..63} | tr ' ' ,)" 'v32 ^= 1' v{0..63}
	for name in gcc clang; do
		CC=$name expect_output 1 stepstat -k cycles -d 'struct { uint16_t w, t[]; } u' 'u.w = u.w * 5 + 1' u
		set -- 'union u { uint8_t b; uint16_t w; }'
		CC=$name expect_output 65536^1 stepstat -k cycle-type -d "$1; struct { union u u; } s" 's.u.w++' s
		CC=$name expect_error 1 'may have padding' stepstat -d "$1; struct { union u u; char c; } s" 's.u.w++' s
	done
	expect_output 256^1 stepstat -k cycle-type -L c++ -d 'namespace lib { uint8_t x; }' 'lib::x++' lib::x
}

@test "CC may have libraries, -Werror and OpenMP, and its messages are asked for in English" {
	need_program gcc
	echo 'int five(void) { return 5; }' | gcc -fPIC -c -x c -o five.o -
	ar rcs libfive.a five.o
	CC='gcc -Wall -Wextra -Werror -L. -lfive' expect_output 5 stepwalk -k 1 -d 'int x, five(void)' 'x += five()' x
	set -- -d 'int x, t[8]; void fill(void) {' -d $'\n#pragma omp parallel for num_threads(4)\nfor (int i = 0; i < 8; i++) t[i] = i; }'
	CC='gcc -fopenmp' expect_output 4^1 stepstat -k cycle-type "$@" 'fill(); x = (x + t[1]) % 4' x%4
	# shellcheck disable=SC2016
	fake_compiler '[ "$LC_ALL" = C ] && exec cc "$@"'
	LC_ALL=C.UTF-8 CC=./fake expect_output 1 stepwalk -k 1 -d 'int x' 'x++' x
}

@test "a list has the matches that need what the last steps of the lap left, or is refused" {
	set -- -d 'uint16_t x = 1; int r, q; long n' -l -v
	expect_output $'65536\t1' stepwalk "$@" -u 'r == 1' 'r = x = x * 5 + 1' x
	expect_output $'0\t1' stepwalk "$@" -u 'x == 1' 'r = x = x * 5 + 1' x
	expect_status 0 stepwalk "$@" -u 'q == 1' 'q = r; r = x = x * 5 + 1' x
	expect_equal $'65537\t6' "$(<"$STDOUT")"
	expect_error 1 'may hold later' stepwalk "$@" -u 'n == 100000' 'x = x * 5 + 1; n++' x
}

@test "a state that points to changing memory is refused, whatever gave that memory" {
	for memory in 'aligned_alloc(64, 64)' 'reallocarray(0, 8, 8)' 'calloc(1, 100 << 20)'; do
		set -- -d '#include <stdlib.h>' -d 'struct { uint16_t *p; long i; } g' -s "g.p = $memory; *g.p = 1"
		expect_error 1 'points to memory' stepwalk "$@" '*g.p = *g.p * 5 + 1; g.i = (g.i + 1) % 5' g
		expect_output "$(lines 'tail 0' 'cycle 5')" stepwalk "$@" 'g.i = (g.i + *g.p) % 5' g
	done
}

@test "a point that collides with itself shows hidden state" {
	expect_status 1 stepstat -k permutation -d 'uint32_t x, n' 'x += (++n == 3000000)' x:24
	expect_match 'state that is not listed' "$(<"$STDERR")"
}

@test "a power in a comment is no slip" {
	expect_output 5 stepwalk -d 'uint32_t x = 1' -k 1 'x = x * 5 / 1; /* mod 2^32 */ // or 2^32' x
	expect_error 2 'no power' stepwalk -d 'uint32_t x = 1' '/* a */ x = x / 2^31' x
}
