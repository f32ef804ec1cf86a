#!/usr/bin/env bats
# A step is never silently wrong, and leaves nothing behind.

load helpers

TABLERS=(step2succ stepstat)

@test "a step that depends on state which is not listed is refused" {
	for hidden in 'x = (x + calls++) % 100' 'static int t; x = (x + (t ^= 1)) % 100' 'x = rand() % 100'; do
		for tool in "${TABLERS[@]}" stepwalk; do
			expect_error 1 "^$tool: .*state that is not listed" "$tool" -d '#include <stdlib.h>' -d 'int x, calls = 1' "$hidden" x%100
		done
	done
	expect_error 1 'not listed' stepwalk -l -d 'uint64_t x, y' 'x += ++y' x
	expect_equal '' "$(<"$STDOUT")"
}

@test "hidden state that changes slowly is found after the work, and the stream fails" {
	PERMTOOLS_THREADS=1 expect_error 1 'not listed' step2succ -d 'unsigned x, calls' 'x ^= 1 + (++calls > 900000)' x:20
	mv "$STDOUT" map
	expect_error 1 'because step2succ failed' permstat map
}

@test "a count of calls that changes no result is allowed" {
	expect_output 4^1 stepstat -k cycle-type -d 'int x, calls' 'calls++; x = (x + 1) % 4' x%4
}

@test "a state inside a function gets the compiler's diagnostics, and advice" {
	echo 'int next(void) { static int seed; return ++seed; }' >next.c
	expect_status 1 stepwalk -C next.c 'next()' seed
	expect_match "<STATE>:1.*seed.*stepwalk: the code does not compile; .*move it out$" "$(<"$STDERR")"
}

@test "diagnostics point at the user's own lines" {
	lines 'int x;' 'int f(void) { return y; }' | tee bad.c >'"odd".c'
	for file in bad.c '"odd".c'; do
		expect_status 1 step2succ -C "$file" 'x = f()' x%4
		expect_match "${file/./\\.}:2:.*step2succ: the code does not compile$" "$(<"$STDERR")"
	done
	expect_status 1 step2succ -d 'int x' $'x++;\nx = y' x%4
	expect_match '<STEP>:2:' "$(<"$STDERR")"
	expect_error 1 'undefined symbol: missing; add the file .* -C' step2succ -d 'int x, missing(void)' 'x = missing()' x%4
	expect_error 1 '^step2succ: absent.c: cannot open' step2succ -C absent.c 'x++' x
}

@test "a step that leaves a range is an error that names the least such point, and the state" {
	for tool in "${TABLERS[@]}"; do
		expect_error 1 "from point 900001, the step takes the state 'b' outside 0 to 999$" \
			"$tool" -d 'int a, b' 'b = a == 1 && b >= 900 ? -1 : b; a ^= 1' a%1000 b%1000
	done
	expect_error 1 "from point 777777, .* 'x' outside 0 to 1048575$" stepstat -d 'int x' 'x ^= x == 777777 ? 1 << 20 : 1' x:20
	expect_error 1 "from point 0x9, .* 'x' outside" stepwalk -l -x -d 'double x = 8' 'x += x < 9 ? 1 : .5' x%20
	expect_equal "$(lines 0x8 0x9)" "$(<"$STDOUT")"
	expect_error 1 "at the start, the state 'x' is outside 0 to 9" stepwalk -d 'int x = 10' 'x = 0' x%10
}

@test "a point that does not read back is an error" {
	expect_error 1 "point 65536 does not read back.* 'x'" step2succ -d 'uint16_t x' 'x++' x:17
	expect_error 1 "does not read back.* 'x'" stepwalk -d 'int8_t x' 'x = 1' x%200
	expect_error 1 'does not read back.*overlaps' stepstat -d 'union { uint8_t a[2]; uint16_t b; } u' 'u.b++' 'u.a[1]' u.b
}

@test "a step that seems to change nothing gets a note" {
	for tool in "${TABLERS[@]}"; do
		expect_note 'seems to change nothing' "$tool" -d 'uint8_t x; int hash(int v) { return 5 * v + 1; }' 'hash(x)' x
	done
}

@test "a shift past the width and a division by zero are errors" {
	expect_error 1 '^step2succ: the step shifts' step2succ -d 'uint32_t x' 'x ^= x >> (x & 63)' x:8
	expect_error 1 '^stepstat: the step .*divides by zero' stepstat -d 'int x' 'x = 9 / x' x%10
}

@test "a step that crashes or exits, in any thread, gives one message and a stream that fails" {
	declarations=(-d '#include <stdlib.h>' -d '#include <unistd.h>' -d 'int x, *volatile nowhere'
		-d 'int deep(int n) { volatile char room[999]; room[0] = n; return n ? deep(n + 1) + room[0] : 0; }')
	for job in 'exit(0)|called exit' '_exit(0)|called exit' 'abort()|aborted' '*nowhere = 1|crashed' 'deep(1)|crashed'; do
		PERMTOOLS_THREADS=4 expect_error 1 "^step2succ: the step ${job#*|}" \
			step2succ "${declarations[@]}" "if (x > 1500000 && x % 65536 == 3333) ${job%|*}; x ^= 1" x:22
		mv "$STDOUT" map
		expect_error 1 'because step2succ failed' permstat map
	done
}

@test "what a step prints goes to standard error" {
	expect_status 0 stepwalk -k 1 -d '#include <stdio.h>' -d 'int x' 'puts("debug"); x++' x
	expect_equal 1 "$(<"$STDOUT")"
	expect_equal debug "$(sort -u "$STDERR")"
	expect_output 1 eval "stepwalk -k 1 -d '#include <stdio.h>' -d 'int x' 'puts(\"debug\"); x++' x 2>&-"
}

@test "bad states, too many points and two questions at once are bad usage" {
	expect_error 2 'STATE is missing' stepstat 'x++'
	for state in x:0 x:129 x%0 x% x:y :3 $'a\nb'; do
		expect_error 2 '^stepstat: the state ' stepstat 'x++' "$state"
	done
	expect_error 2 'more than 2\^32 points.*stepstat or stepwalk' step2succ -d 'uint64_t x' 'x++' x
	expect_error 2 'more than 2\^40 points.*stepwalk' stepstat 'x++' x:40 y%2
	expect_error 2 'only one of' stepstat -c -t json 'x++' x
}

@test "a missing compiler or temporary folder gets advice" {
	CC=no-such-compiler expect_error 1 "cannot run the C compiler 'no-such-compiler'.*name one with CC" stepwalk 'x++' x
	TMPDIR=absent expect_error 1 "cannot make a folder in 'absent'.*TMPDIR" stepwalk 'x++' x
}

@test "code that cannot be loaded gets advice on the temporary folder, which is removed" {
	# shellcheck disable=SC2016
	fake_compiler 'echo junk >"$output"'
	CC=./fake TMPDIR=tmp expect_error 1 'cannot load the compiled step.*name another with TMPDIR' stepwalk 'x++' x
	expect_equal '' "$(ls -A tmp)"
}

@test "a compiler that lacks the optional flags still serves" {
	need_program cc
	fake_compiler 'case "$*" in *-march=* | *-fsanitize*) exit 1 ;; esac; exec cc "$@"'
	CC=./fake expect_output 3 stepwalk -k 3 -d 'int x' 'x++' x
}

@test "a signal while it compiles stops the compiler and leaves no file" {
	if sh -c 'kill -INT $$'; then skip 'SIGINT is ignored here'; fi
	# shellcheck disable=SC2016
	fake_compiler 'touch "$TMPDIR/left"; echo $$ >pid; kill -$SIGNAL $PPID; exec sleep 600'
	for signal in INT TERM HUP USR1; do
		SIGNAL=$signal CC=./fake TMPDIR=tmp expect_status $((128 + $(kill -l $signal))) \
			sh -c 'stepstat x++ x; exit' 2>/dev/null
		expect_equal '' "$(ls -A tmp)"
		expect_status 1 kill -0 "$(<pid)"
	done
}

@test "the folder is gone before the step runs, and after a crash in loading" {
	mkdir tmp
	TMPDIR=tmp expect_output 0 stepwalk -k 1 -d '#include <unistd.h>' -d 'int x = 1' -s 'x = 2 + rmdir("tmp")' 'x -= 2' x
	mkdir tmp
	TMPDIR=tmp expect_error 1 aborted stepwalk -d '#include <stdlib.h>' \
		-d 'int x; __attribute__((constructor)) void start(void) { abort(); }' 'x++' x
	expect_equal '' "$(ls -A tmp)"
}

@test "a terminal shows a step's progress, and SIGINT wipes it" {
	need_terminal
	if sh -c 'kill -INT $$'; then skip 'SIGINT is ignored here'; fi
	hasten_clock
	: >screen
	expect_status 130 eval "terminal stepwalk -d '#include <signal.h>' -d '#include <sys/stat.h>' \
		-d 'uint32_t x, y; struct stat s' 'if (++x % 9999991 == 0 && !stat(\"screen\", &s) && s.st_size) raise(SIGINT); y = y * y + x' x y >screen"
	expect_match $'^(\rstepwalk: walking, [0-9]+ M *\r)+\r +\r$' "$(<screen)"
}

@test "a header that is elsewhere is found by the flag that the error names" {
	mkdir include
	echo '#define TAPS 0xb8' >include/taps.h
	lines '#include <taps.h>' 'uint8_t x;' >rng.c
	set -- stepstat -k longest-cycle -C rng.c 'x = x >> 1 ^ x % 2 * TAPS' x
	expect_status 1 "$@"
	expect_match 'give -I FOLDER' "$(<"$STDERR")"
	expect_output 255 "$@" -I include
}
