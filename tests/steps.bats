#!/usr/bin/env bats
# What step2succ, stepstat and stepwalk compute. steps-guards.bats has what they refuse.

load helpers

KEYS=points,permutation,fixed,cycles,cyclic,longest-cycle,period,sign,cycle-type

# table ARGUMENT...: the successors of a step, on one line.
table() {
	step2succ "$@" | permfmt -t row
}

@test "a point is its states as digits, the first least significant, in base 0" {
	expect_output "$(lines '#succ n=6 base=0' 1 2 0 4 5 3)" step2succ -t text -d 'int a, b' 'a = (a + 1) % 3' a%3 b%2
	expect_output '0 4 1 5 2 6 3 7' table -d 'struct { unsigned low : 2; _Bool top; } s' \
		'int t = s.low & 1; s.low = s.low >> 1 | s.top << 1; s.top = t' s.low:2 s.top
}

@test "a whole state has all its bit patterns, whatever its type" {
	step2succ -d 'char c' 'c >>= 1' c | permfmt | sed -n '3p; 129p; 256p' | expect_output "$(lines 1 192 255)" cat
	step2succ -d 'uint8_t a[2]' 'a[0] ^= 1, a[1] ^= 1' a | expect_output 2^32768 permstat -k cycle-type
	expect_output 0xbf800000 stepwalk -x -k 1 -d 'float f = 1' 'f = -f' f
	expect_output 0xbff0000000000000 stepwalk -x -k 1 -d 'double f = 1' 'f = -f' f
	expect_output 255 stepwalk -k 1 -d 'int8_t v' 'v--' v:8
}

@test "arithmetic wraps, and floating operations are not fused" {
	expect_output 2147483648 stepwalk -k 1 -d 'int x = 2147483647' 'x = x + 1 > x ? 5 : x + 1' x
	expect_output 0 stepwalk -k 1 -d 'float x = 0x1.001p0f' 'x = x * x - 0x1.002p0f' x
}

@test "a file works as it is: its own headers, static names, a main, and calls of what is missing" {
	mkdir src
	lines '#pragma once' 'enum { TAPS = 0xb8 };' >src/taps.h
	cat >src/lfsr.c <<-'END'
		#include <math.h>
		#include "taps.h"
		static unsigned char state = 1;
		extern int screen[];
		void draw(int);
		static void shift(void) { state = state >> 1 ^ (state & 1 ? TAPS : 0); }
		void frame(void) { draw(screen[state]); }
		int main(void) { frame(); return (int)floor(state); }
	END
	expect_output '1^1 255^1' stepstat -k cycle-type -C src/taps.h -C src/lfsr.c 'shift() // once' state
	expect_output 3 stepwalk -k 1 -C src/lfsr.c -d 'int k = 10;' 'k = sqrt(k)' k
}

@test "files and code may hold quotes, dollars and line ends, and may be pipes" {
	folder=$'a "b"\n$(c) ??!'
	mkdir "$folder" tmp
	echo '#define STEP 2' >"$folder/step.h"
	printf '\357\273\277#include "step.h"\nint x; // no line end' >"$folder/it's\\.c"
	TMPDIR=$PWD/$folder expect_output '2 0 1' table -C "$folder/it's\\.c" $'x += STEP;\nx %= sizeof "$`"' x%3
	expect_equal 2 "$(find "$folder" -mindepth 1 -exec echo \; | grep -c '^')"
	expect_output '1 0' table -C - -C <(echo 'int y = 1;') 'x ^= y' x:1 <<<'int x;'
}

@test "stepstat says what step2succ | permstat does, on any number of threads" {
	for job in 'x = x * x + 7; x &= 0x7ffff|x:19' 'x = (x ^ x >> 7) * 0x2b5 + 1 & 0x7ffff|x:19' \
		'x = x * 5 % 300007|x%300007' 'x -= x > 0|x%400000' 'x = (x << 3 & 0x7ffff) + (x >> 16)|x:19'; do
		set -- -d 'uint32_t x' "${job%|*}" "${job#*|}"
		PERMTOOLS_THREADS=3 step2succ "$@" >map
		permstat -k $KEYS map >summary
		PERMTOOLS_THREADS=1 expect_file summary stepstat -k $KEYS "$@"
		permstat -c map | cut -f 1,2 >cycles
		PERMTOOLS_THREADS=3 expect_file cycles stepstat -c "$@"
	done
}

@test "stepstat has permstat's forms, less the keys that need a table" {
	set -- -d 'int x' 'x = x * x % 20' x%20
	step2succ "$@" >map
	permstat map | grep -v -e ^image -e ^longest-tail >summary
	expect_file summary stepstat "$@"
	permstat -t json <map | sed 's/"image":[0-9]*,//; s/"longest-tail":[0-9]*,//' >wanted.json
	expect_file wanted.json stepstat -t json "$@"
	expect_output $'root\tcycle\n0x0\t1\n0x1\t1\n0x5\t1\n0x10\t1' stepstat -c -x "$@"
	expect_error 2 'needs a table.*step2succ \| permstat' stepstat -k longest-tail "$@"
}

@test "stepstat takes more than 2^32 points" {
	[ -z "${PERMTOOLS_SANITIZED-}" ] || skip 'it would take minutes under the sanitizers'
	expect_output 4294967297^1 stepstat -k cycle-type -d 'uint64_t x' 'x = x ? x - 1 : 1ull << 32' x%4294967297
}

@test "stepwalk finds a tail that is longer than its checkpoints are apart" {
	for shape in 1=9000000 3145727=5 3145728=1 3145729=2000000 280000000=70000001; do
		set -- "${shape%=*}" "${shape#*=}"
		expect_output "$(lines "tail $1" "cycle $2" "root $1")" \
			stepwalk -d 'uint32_t x' "x = x + 1 < $1 + $2 ? x + 1 : $1" x
	done
}

@test "stepwalk says what permwalk and permstat do" {
	set -- -d 'unsigned x' -s 'x = 12' 'x = (x * x + 1) % 60013' x%60013
	step2succ "${@:1:2}" "${@:5}" >map
	permstat -p map | awk '$1 == 12 { print "tail " $3 "\ncycle " $4 "\nroot " $5 }' >shape
	expect_file shape stepwalk "$@"
	permwalk 12 map >orbit
	expect_file orbit eval "stepwalk -l $(printf '%q ' "$@") 2>/dev/null | head -n $(grep -c . orbit) || true"
	expect_output "$(permwalk -q - map <<<'12 1e18')" stepwalk -k 1e18 "$@"
	expect_output $(($(grep -c . orbit) - 1)) stepwalk -u "x == $(tail -n 1 orbit)" "$@"
	expect_output -1 stepwalk -u 'x > 60013' "$@"
	expect_error 1 'the start, 12, is not on its cycle' stepwalk -k -1 "$@"
}

@test "-k takes any exponent, and -k and -u stop as soon as they know" {
	set -- -d 'int x' 'x = (x + 1) % 7' x%7
	expect_output 2 stepwalk -k 2^100 "$@"
	expect_output 5 stepwalk -k -2^100 "$@"
	expect_output 3 stepwalk -k 3 -d 'uint64_t x' 'x += 1 + 0 / (3 - x)' x
	expect_output 3 stepwalk -u 'x == 3' -d 'uint64_t x' 'x += 1 + 0 / (3 - x)' x
}

# Marsaglia's and Metcalf's xorshift has the full period 65535. Wichmann and Hill chose 171 as a
# primitive root of 30269. The 10000th value of Park and Miller's generator from 1 is 1043618065.
@test "published generators have their published periods and values" {
	expect_output '1^1 65535^1' stepstat -k cycle-type -d 'uint16_t x' 'x ^= x << 7; x ^= x >> 9; x ^= x << 8' x
	expect_output '1^1 30268^1' stepstat -k cycle-type -d 'int s' 's = s * 171 % 30269' s%30269
	expect_output 1043618065 stepwalk -k 10000 -d 'int64_t s = 1' 's = s * 16807 % 2147483647' s%2147483647
}

@test "gcc and clang give the same table" {
	need_program gcc
	need_program clang
	set -- -d 'int16_t a; uint8_t b; _Bool c' 'a = (a * a >> b % 9) % 99; a *= a < 0 ? -1 : 1; b += c; c = !c' a%99 b c
	CC=gcc step2succ "$@" >map
	CC=clang expect_file map step2succ "$@"
	CC='clang -DSTART=7' expect_output 8 stepwalk -k 1 -d 'int x = START' 'x++' x:30
}

@test "stepwalk -l goes on round a long cycle, and misses no point" {
	{ seq 0 29999 && seq 20000 29999; } >answer
	{ stepwalk -l -d 'int x' 'x = x < 29999 ? x + 1 : 20000' x || true; } | head -n 40000 >listed
	expect_file answer cat listed
}

@test "more than 64 states are bad usage" {
	expect_error 2 'more than 64 states' stepwalk -d 'int x[65]' 'x[0]++' 'x['{0..64}']%1'
}
