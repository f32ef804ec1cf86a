#!/usr/bin/env bats
# stepwalk on states of any width, and the ways to print them.

load helpers

GENERATORS=$BATS_TEST_DIRNAME/common/generators.h
FIBONACCI=(-d 'int a[2] = { 1, 1 }' 'int t = a[0]; a[0] = a[1]; a[1] = (t + a[1]) % 10' a%10)
SQUARES=(-d 'int x = 6239; uint64_t pad[2]' 'x = x * x / 100 % 10000' x%10000)

@test "the Mersenne Twister's 10000th output is the C++ standard's, and -u finds it" {
	expect_output 4123659995 stepwalk -C "$GENERATORS" -s 'sow(5489)' -k 9999 -p 'twist()' 'twist()' table cursor
	expect_output 9999 stepwalk -C "$GENERATORS" -s 'sow(5489)' -u 'twist() == 4123659995' 'twist()' table cursor
}

@test "-v prints each element and each type as its value, in C and in C++" {
	local types='struct { unsigned a : 3; } s; int m[2][2] = { { 1, 2 }, { 3, 4 } }; double d = .1; signed char c; bool b[2]'
	local step='s.a++; m[1][1] = (m[1][1] + 3) % 10; d *= 2; c--; b[1] ^= 1'
	expect_output '3 1 2 3 3 0.8 -3 0 1' stepwalk -v -k 3 -d "$types" "$step" s.a:3 m%10 d c b
	need_program c++
	expect_output '3 1 2 3 3 0.8 -3 0 1' stepwalk -L c++ -v -k 3 -d "$types" "$step" s.a:3 m%10 d c b
}

@test "a state of 128 bits is one value, with or without a range" {
	compiler -dM -E - </dev/null | grep __SIZEOF_INT128__ || skip 'the compiler has no __int128'
	local types='__int128 x = -1; unsigned __int128 y = 1'
	expect_output '-1267650600228229401496703205376 1267650600228229401496703205376' \
		stepwalk -k 100 -d "$types" 'x *= 2; y *= 2' x y:101
	expect_error 1 "point 0x0 0x1000000000, the step takes the state 'y' outside 101 bits" stepwalk -x -k 200 -d "$types" 'y *= 2' y:101
}

@test "a wide walk has a tail and a cycle but no root, and skips laps" {
	expect_output "$(lines 'tail 107' 'cycle 4')" stepwalk "${SQUARES[@]}" pad
	expect_output "$(stepwalk -k 2^100+3 "${SQUARES[@]}") 0 0" stepwalk -k 2^100+3 "${SQUARES[@]}" pad
	expect_error 1 'the start, 6239 0 0, is not on its cycle' stepwalk -k -1 "${SQUARES[@]}" pad
}

@test "an array with a range makes the same points as its elements do" {
	expect_output "$(lines 'tail 0' 'cycle 60' 'root 1')" stepwalk "${FIBONACCI[@]}"
	expect_output '0 1' stepwalk -v -k -1 "${FIBONACCI[@]}"
	expect_error 1 "from point 91, the step takes the state 'a' outside 0 to 9" stepwalk -k 20 -d 'int a[2] = { 1, 1 }' 'a[1]++' a%10
}

@test "-t counts the steps to a state, and -u to a condition, or gives -1" {
	expect_output 5 stepwalk -t 'a[0] = 8, a[1] = 3' "${FIBONACCI[@]}"
	expect_output -1 stepwalk -t 'a[0] = a[1] = 0' "${FIBONACCI[@]}"
	expect_output -1 stepwalk -u 'a[0] + a[1] == 0' "${FIBONACCI[@]}"
	expect_error 1 "in the target, the state 'a' is outside 0 to 9" stepwalk -t 'a[0] = 10' "${FIBONACCI[@]}"
}

@test "a condition that reads more than the wide states is walked on" {
	set -- -d 'uint64_t x[2], calls' 'calls++; x[0] ^= 1' x
	expect_output 1000 stepwalk -u 'calls == 1000' "$@"
	expect_error 1 'may later' stepwalk -u 'calls == 1e9' "$@"
	expect_output -1 stepwalk -u 'x[1]' "$@"
	set -- -d 'void *calloc(size_t, size_t); uint64_t x[2]; int *p' -s 'p = calloc(1, sizeof *p)' 'x[0] ^= 1; ++*p' x
	expect_output 5000 stepwalk -u '*p == 5000' "$@"
	expect_error 1 'may later' stepwalk -u '*p < 0' "$@"
}

@test "-l with -k prints points a stride apart, and -p changes neither the walk nor its own next value" {
	{ stepwalk -l -k 3 -p '(by *= 2, x++ - 10 * last)' -d 'int x, by = 1, last' 'last = x; x += by' x || true; } | head -n 3 >got
	expect_equal "$(lines 0 -17 -44)" "$(<got)"
}

@test "an expression that is not a number is blamed on -p" {
	run stepwalk -k 1 -p x -d 'int x[3]' 'x[0]++' x
	[[ $status == 1 && $output == *'<-p>:1:'* ]]
}

@test "wide states are guarded: hidden state, overlaps, and their size" {
	expect_error 1 'not listed' stepwalk -C "$GENERATORS" -s 'sow(1)' -k 2000 'twist()' table
	expect_error 1 'expression depends on state that is not listed' stepwalk -k 1e18 -p calls -d 'int x, calls' 'calls++; x ^= 1' x
	expect_error 1 'does not read back' stepwalk -d 'uint64_t x[2]' 'x[0]++' x 'x[1]'
	expect_error 1 'pointer with a range' stepwalk -d 'int a[2], *p = a' 'a[0]++' p:8
	expect_error 2 'take 65537 bytes; the most is 65536' stepwalk -d 'char x[65537]' 'x[0]++' x
}

@test "options that cannot go together are an error of usage" {
	for options in '-k 1 -t x=1' '-l -t x=1' '-k 1 -u x' '-v -u x' '-t x=1 -u x' '-v -p x' '-p x -t x=1' '-j -u x' '-j -p x'; do
		# shellcheck disable=SC2086 # a list
		expect_error 2 '^stepwalk: .*-[luptj]' stepwalk $options -d 'int x' 'x++' x
	done
}
