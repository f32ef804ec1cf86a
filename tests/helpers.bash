# shellcheck shell=bash
# Loaded by every .bats file. The programs of tests/programs are on PATH too: generate, oracle, drip
# and terminal each open with their usage.

# The top of the sources.
SOURCES=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
PERMTOOLS_BUILD=${PERMTOOLS_BUILD:-$SOURCES}

# Starts each test in an empty folder, with pipefail set, no input, and the built programs on PATH.
setup() {
	set -o pipefail
	export LC_ALL=C PATH=$PERMTOOLS_BUILD/bin:$PERMTOOLS_BUILD/build/programs:$PERMTOOLS_BUILD/build/unit:$PATH
	# What the last command under an expect_ helper wrote.
	STDOUT=$BATS_TEST_TMPDIR/stdout STDERR=$BATS_TEST_TMPDIR/stderr
	mkdir "$BATS_TEST_TMPDIR/work"
	cd "$BATS_TEST_TMPDIR/work" || return
	exec </dev/null
	# Left on, bats traces each command inside the helpers, which doubles their cost. Its own
	# handler of errors must stay traced, or it names the wrong line.
	set +T
	declare -ft bats_error_trap bats_check_status_from_trap
	trap 'bats_error_trap "$(note_failure $? || exit)"' ERR
}

# The shell ignores a failure inside an argument's $(...) or <(...), so each is noted here, and
# teardown fails the test. A writer that SIGPIPE ends, as in `permmake ... | head`, has not failed.
note_failure() {
	[ "$1" -eq 141 ] ||
		echo "${BASH_SOURCE[1]/*.src/$BATS_TEST_FILENAME}:${BASH_LINENO[0]}: status $1" >>"$BATS_TEST_TMPDIR/failures"
	return "$1"
}

teardown() {
	[ ! -e "$BATS_TEST_TMPDIR/failures" ] || { cat "$BATS_TEST_TMPDIR/failures" && false; }
}

# Assertions. Each runs COMMAND on the caller's standard input; for a pipeline, use eval 'a | b'.
# A PATTERN is an extended regular expression.

# expect_status STATUS COMMAND...: it exits with STATUS. Its output is left in $STDOUT and $STDERR.
expect_status() {
	local status=0
	("${@:2}") >"$STDOUT" 2>"$STDERR" || status=$?
	# At the end of a pipeline, read what COMMAND left, so that SIGPIPE does not end the writer.
	[ "$BASH_SUBSHELL" -eq 0 ] || [ ! -p /dev/stdin ] || cat >/dev/null
	[ "$status" -eq "$1" ] || complain "status $status, not $1" "${@:2}"
}

# expect_silent COMMAND...: it succeeds with no message.
expect_silent() {
	expect_status 0 "$@" || return
	[ ! -s "$STDERR" ] || complain 'a message was printed' "$@"
}

# expect_file FILE COMMAND...: it succeeds, prints exactly the bytes of FILE, and no message.
expect_file() {
	expect_silent "${@:2}" || return
	cmp "$1" "$STDOUT" >&2 || complain "the output should start: $(excerpt "$1")" "${@:2}"
}

# expect_output TEXT COMMAND...: it succeeds, prints exactly TEXT and a line end, and no message.
expect_output() {
	local printed
	expect_silent "${@:2}" || return
	# read succeeds only if it finds a NUL.
	{ ! IFS= read -r -d '' printed <"$STDOUT" && [[ $printed == "$1"$'\n' ]]; } ||
		complain "the output should start: ${1:0:600}" "${@:2}"
}

# expect_error STATUS PATTERN COMMAND...: it exits with STATUS and one line of error that matches.
expect_error() {
	local messages
	expect_status "$1" "${@:3}" || return
	IFS= read -r -d '' messages <"$STDERR" || true
	[[ $messages == *$'\n' && $messages != *$'\n'?* && ${messages%?} =~ $2 ]] ||
		complain "standard error should be one line that matches: $2" "${@:3}"
}

# expect_note PATTERN COMMAND...: it succeeds with one line on standard error, a note that matches.
expect_note() {
	expect_error 0 "note: .*$1" "${@:2}"
}

# expect_no_record: the last command under an expect_ helper printed at most the mark of a failure.
expect_no_record() {
	expect_equal '' "$(sed '/^#succ failed=[a-z0-9]*$/d' "$STDOUT")"
}

# expect_equal EXPECTED ACTUAL: two strings are the same.
expect_equal() {
	[ "$1" = "$2" ] || { printf 'expected: %s\nactual:   %s\n' "$1" "$2" >&2 && false; }
}

# expect_match PATTERN TEXT: a string matches.
expect_match() {
	[[ $2 =~ $1 ]] || { printf 'pattern: %s\ntext:    %s\n' "$1" "$2" >&2 && false; }
}

# complain WHY COMMAND...: fails, and shows what the last command under an expect_ helper wrote.
complain() {
	printf '%s\ncommand: %s\nstdout: %s\nstderr: %s\n' \
		"$1" "${*:2}" "$(excerpt "$STDOUT")" "$(excerpt "$STDERR")" >&2
	return 1
}

# excerpt FILE: its start, made printable.
excerpt() {
	first_bytes 600 "$1" | tr -c '[:print:]\n' '?'
}

# Conditions. A skip works only in the test's own shell, so each need_ is a statement of its own.

# need_memory_limit: skips the test unless within_mib works, which it cannot under a sanitizer.
need_memory_limit() {
	[ -z "${PERMTOOLS_SANITIZED-}" ] || skip 'sanitizers need unlimited address space'
	(ulimit -v 1048576) 2>/dev/null || skip 'ulimit -v does not work here'
}

# within_mib MIB COMMAND...: runs it with that much address space. Call need_memory_limit first.
within_mib() {
	(ulimit -v $(($1 * 1024)) && "${@:2}")
}

# find_leaks: under a sanitizer, has it search for leaks even where tests/sanitize turned that off.
find_leaks() {
	[ -z "${PERMTOOLS_SANITIZED-}" ] || export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=1
}

# need_program NAME: skips the test unless it is installed.
need_program() {
	command -v "$1" >/dev/null || skip "$1 is not installed"
}

# skip_if_77 STATUS: a check exits with 77 where the system lacks what it checks. Any other fails.
skip_if_77() {
	[ "$1" -ne 77 ] || skip 'this system cannot do that'
	false
}

# need_full_disk: skips the test unless there is a /dev/full.
need_full_disk() {
	[ -c /dev/full ] || skip 'there is no /dev/full'
}

# need_terminal: skips the test unless `terminal COMMAND...` can open a pseudo-terminal.
need_terminal() {
	expect_status 0 command -v terminal
	terminal true || skip 'there are no pseudo-terminals'
}

# hasten_clock: has the tools' clock run fast, where the linker allows, so progress shows sooner.
hasten_clock() {
	export FAULT=clock PATH=$PERMTOOLS_BUILD/build/fault:$PATH
}

# compiler ARGUMENT...: the C compiler that built the tools.
compiler() {
	local command
	read -r -a command <<<"$(sed -n 's/^CC = //p' "$PERMTOOLS_BUILD/Makefile")"
	"${command[@]}" "$@"
}

# fake_compiler COMMANDS: makes an empty folder, tmp, and a compiler, ./fake, that runs those with
# $output as the file that it should write.
fake_compiler() {
	# shellcheck disable=SC2016 # expanded by that script
	lines '#!/bin/sh' 'for word; do [ "$last" != -o ] || output=$word; last=$word; done' "$1" >fake
	chmod +x fake
	mkdir tmp
}

# Data.

# lines WORD...: prints one a line.
lines() {
	printf '%s\n' "$@"
}

# record SUCCESSOR...: prints a text record in base 1, exactly as the tools write it.
record() {
	lines "#succ n=$# base=1" "$@"
}

# numbers FIRST LAST: prints the numbers from FIRST to LAST, one a line.
numbers() {
	awk -v first="$1" -v last="$2" 'BEGIN { for (i = first; i <= last; i++) printf "%d\n", i }'
}

# repeated COUNT TEXT: prints COUNT lines of TEXT.
repeated() {
	awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) print text }'
}

# first_bytes COUNT FILE: prints the first COUNT bytes of a regular file.
first_bytes() {
	[ "$1" -eq 0 ] || dd if="$2" bs="$1" count=1 2>/dev/null
}

# size_of FILE: prints its size in bytes.
size_of() {
	echo $(($(wc -c <"$1")))
}

# hex: prints standard input on one line, as in "89 53 55".
hex() {
	od -A n -v -t x1 | awk '{ for (i = 1; i <= NF; i++) printf "%s%s", n++ ? " " : "", $i } END { print "" }'
}

# unhex BYTES...: the reverse of hex.
unhex() {
	local spaced=" $*"
	printf '%b' "${spaced// /\\x}"
}
