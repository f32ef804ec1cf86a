#!/usr/bin/env bats
# Steps that could give a wrong answer with status 0, and source as people have it.

load helpers

# eventually COMMAND...: it succeeds within 30 seconds.
eventually() {
	local tries
	for ((tries = 0; tries < 300; tries++)); do
		! "$@" || return 0
		sleep 0.1
	done
	false
}

# has_ended PID: there is no such process, or only one that waits to be reaped.
has_ended() {
	[[ $(ps -o stat= -p "$1") != *[DRST]* ]]
}

@test "a step that uses the C library's state has one answer on any number of threads" {
	for threads in 1 3; do
		PERMTOOLS_THREADS=$threads expect_output $'9\t4004' stepstat -k cycles,cyclic \
			-d '#include <stdlib.h>' -d 'int x' 'srand48(x); x = lrand48() & 0xfffff' x:20
	done
}

@test "the set-up runs once, and every worker has what it made, thread-local variables too" {
	PERMTOOLS_THREADS=3 expect_status 0 stepstat -k cycle-type -d '#include <stdio.h>' \
		-d '_Thread_local unsigned a; unsigned x; __attribute__((constructor)) void f(void) { puts("made"); }' \
		-s 'scanf("%u", &a) == 1 && puts("set")' 'x = a * x + 1 & 0xfffff' x:20 <<<5
	expect_equal 1048576^1 "$(<"$STDOUT")"
	expect_equal "$(lines made set)" "$(<"$STDERR")"
}

@test "of two faults, the same one is reported on any number of threads" {
	for threads in 1 4; do
		PERMTOOLS_THREADS=$threads expect_error 1 'from point 300001, ' stepstat -d 'void abort(void); int x' \
			'if (x > 400000 && x < 400004) abort(); x = x == 300001 ? -1 : x ^ 1' x:22
	done
}

@test "an unlisted variable that keeps changing gets a note, though no sample shows its effect" {
	set -- -d 'unsigned x, calls' 'x ^= 1 + (++calls == 500000)' x:20
	PERMTOOLS_THREADS=1 expect_note 'not listed' step2succ "$@"
	expect_note 'not listed' stepwalk -k 1e6 "$@"
	expect_note 'not listed' stepwalk -u 'x == 3' "$@"
}

@test "a condition runs on a copy of all variables, listed or not" {
	set -- -d 'uint8_t x; _Thread_local int calls; int next(void) { x++; return ++calls; }'
	expect_output 999 stepwalk "$@" -u 'next() == 1000' 'next()' x
	expect_output -1 stepwalk "$@" -u 'x == 200 ? (calls = 1, 0) : calls' 'x++' x
	expect_output 7 stepwalk -d 'int x' -u '(x += 3) == 10' 'x++' x
}

@test "a condition that calls the generator does not copy a table that it only reads" {
	expect_output 999999 stepwalk -u 'next() == 1000000' \
		-d 'struct { int a, table[1 << 22], z; } g; int x; int next(void) { x++; g.a++; return ++g.z; }' 'next()' x
}

@test "a condition with side effects still meets a fault or a crash" {
	expect_error 1 'from point 9, ' stepwalk -d 'int x' -u 'x++ == 99' 'x++' x%10
	expect_error 1 'divides by zero' stepwalk -d 'int x' -u '9 / (x++ - 5000) == 99' 'x++' x
}

@test "a condition may read what the step only writes, even as the cycle closes" {
	expect_output 256 stepwalk -d 'uint8_t x, r = 9' -u 'r == 0' 'r = ++x' x
	expect_output 257 stepwalk -d 'uint8_t x, r = 9, q = 9' -u 'q == 0' 'q = r; r = ++x' x
}

@test "a condition that never holds gives -1 only if no unlisted variable can change that" {
	set -- -d 'int x, r; long long calls' 'calls++; r = x = (x + 1) % 99' x%99
	expect_output -1 stepwalk -u 'x == 100 || x > 5 && x * x % 7 == 3' "$@"
	expect_output -1 stepwalk -u 'r == 100' "$@"
	expect_error 1 'may later: .*state that is not listed' stepwalk -u 'x == 1 && calls > 1e12' "$@"
	expect_error 1 'not listed' stepwalk -d 'int x, rand(void)' -u 'rand() % 9999 == 5' 'rand(); x ^= 1' x:1
}

@test "a condition may read variables that the step never changes, beside a count of calls" {
	set -- -d 'int x, r, odd, wanted = 100, table[4]; long long calls'
	expect_output -1 stepwalk -u 'table[x & 3] == wanted' "$@" 'calls++; x = (x + 1) % 99' x%99
	expect_output -1 stepwalk -u 'r == wanted' "$@" 'calls++; r = x = (x + 1) % 99' x%99
	expect_output 99 stepwalk -u 'x == 0 && odd' "$@" 'odd ^= 1; x = (x + 1) % 99' x%99
	expect_output 693 stepwalk -u 'x == 0 && calls > 6 * wanted' "$@" 'calls++; x = (x + 1) % 99' x%99
}

@test "a condition that reads the heap gets its count, or -1 once the heap repeats too" {
	set -- -d 'void *calloc(size_t, size_t); uint8_t x; short *p' -s 'p = calloc(1, sizeof *p)' 'x++; ++*p' x
	expect_output 5000 stepwalk -u '*p == 5000' "$@"
	expect_output -1 stepwalk -u '(*p ^ x) & 1' "$@"
	expect_output -1 stepwalk -u '!(p = calloc(1, 4096))' "$@"
}

@test "a start that is a fixed point is called one" {
	expect_note 'the start, 0, is a fixed point' stepwalk -k 5 -d 'uint32_t x' 'x ^= x << 13' x
}

@test "a state whose bit patterns are not all values is refused, but may be walked" {
	for members in 'uint8_t a; uint16_t b' 'uint8_t a; bool b[1]' 'uint8_t a : 3, b : 4'; do
		expect_error 1 "the state 's' may have padding.*members" stepstat -d "struct { $members; } s" 's.a++' s
	done
	expect_output 256 stepstat -k points -d 'struct { uint8_t a : 3, b : 5; } s' 's.a++' s
	expect_output 3 stepwalk -u 's.a == 3' -d 'struct { uint8_t a; uint16_t b; } s' 's.a++' s
}

@test "a file is compiled as it would be alone, and gets standard headers only if it needs them" {
	lines '#define _GNU_SOURCE' '#include <math.h>' 'uint8_t x = 2; void f(void) { x = exp10(x); }' >gnu.c
	[[ $(compiler -D_GNU_SOURCE -dM -E -include math.h - </dev/null) != *__GLIBC__* ]] ||
		expect_output 100 stepwalk -k 1 -C gnu.c 'f()' x
	echo 'typedef int bool; typedef unsigned long long uint64_t; uint64_t x;' >own.c
	expect_output 5 stepwalk -k 1 -C own.c -d 'bool b = 5; uint8_t y' 'x = b + y' x
	echo 'unsigned x; void f(void) { x += UINT32_C(5); }' >macro.c
	expect_output 5 stepwalk -k 1 -C macro.c 'f()' x
	CC='cc -w' expect_output 5 stepwalk -k 1 -C macro.c 'f()' x
}

@test "old C compiles under gcc and clang" {
	need_program gcc
	need_program clang
	lines 'static x; int true, f();' 'g(a) { char *p = &x; int (*q)(char) = g; return; }' \
		'f(v) int v; { return h(v); }' 'h(v) { return v + 1; }' >OLD.C
	for name in gcc clang; do
		CC=$name expect_status 0 stepwalk -k 3 -C OLD.C 'x = f(x)' x
		expect_equal 3 "$(<"$STDOUT")"
	done
}

@test "-I hides no system header from the system's, and -D, -I and TMPDIR take any text" {
	mkdir -- -include -tmp
	echo '#error not the system header' >./-include/strings.h
	echo '#define A 5' >./-include/error.h
	lines '#include <string.h>' '#include "error.h"' 'unsigned char x;' >rng.c
	TMPDIR=-tmp expect_output 8 stepwalk -k 1 -I -include -D ONE -D 'TEXT=" "' -C rng.c 'x = A + ONE + sizeof TEXT' x
}

@test "C++ works under g++ and clang++, with private members as states" {
	need_program g++
	need_program clang++
	lines '#include <cstdlib>' 'class Rng { uint16_t s = 1; public: int operator()() { return s = s * 5 + 1; } };' >rng.hpp
	CXX=g++ expect_output 65536^1 stepstat -k cycle-type -C rng.hpp -d 'Rng g' 'g()' g
	CXX=clang++ expect_output 1 stepwalk -C rng.hpp -d 'Rng g' -u 'g() == 31' 'g()' g.s
	CXX=g++ expect_error 1 'members' stepstat -L c++ -d 'struct { uint8_t a; bool b; } s' 's.a++' s
	CXX=clang++ expect_error 1 'called exit' stepwalk -C rng.hpp -d 'int x' 'std::_Exit(0)' x
}

@test "a compiler that is missing or refuses the options is named, and so is the wrong language" {
	CXX=absent expect_error 1 "cannot run the C\\+\\+ compiler 'absent'.*CXX" stepwalk -L c++ 'x++' x
	CC=false expect_error 1 "the C compiler 'false' fails even on an empty step" stepwalk 'x++' x
	expect_error 2 '-L takes c or c\+\+' stepwalk -L go 'x++' x
	expect_status 1 stepwalk -d 'class A { int x; } a' 'a.x++' a.x
	expect_match 'give -L c\+\+$' "$(<"$STDERR")"
}

# stall ACTION: a worker writes its number to the file pid, does that, and never returns.
stall() {
	stepstat -d '#include <signal.h>' -d '#include <stdio.h>' -d '#include <unistd.h>' -d 'int x, tool' -s 'tool = getpid()' \
		"if (x == 300001) { FILE *f = fopen(\"pid\", \"w\"); fprintf(f, \"%d\", getpid()); fclose(f); $1; pause(); } x ^= 1" x:22
}

@test "workers end with the tool, even if it is killed" {
	need_program ps
	expect_status $((128 + $(kill -l USR1))) stall 'kill(tool, SIGUSR1)'
	expect_status 1 kill -0 "$(<pid)"
	expect_status 137 stall 'kill(tool, SIGKILL)'
	eventually has_ended "$(<pid)"
}

@test "a worker that is killed is an error that says so" {
	expect_error 1 'a process that ran the step was ended by signal 9' stall 'raise(SIGKILL)'
}
