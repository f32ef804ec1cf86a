#!/usr/bin/env bats

load helpers

# Pipelines here run under sh, which has no pipefail: the last stage must fail by itself.

@test "an empty input is an error for every tool" {
	for tool in ladder2perm frog2succ permpow permfmt; do
		expect_error 1 "^$tool: stdin: the input is empty" $tool
	done
}

@test "a bad input fails the last stage, and the first message names the cause" {
	echo 5 1 1 9 >bad
	expect_status 1 sh -c 'ladder2perm bad | permpow | permfmt'
	expect_match '^ladder2perm: bad:1: rung 1 is 9' "$(<"$STDERR")"
	expect_equal 2 "$(grep -c -E '^perm(pow|fmt): .*(empty|cut short)' "$STDERR")"
}

@test "a failure after a good record fails the last stage, in either stream" {
	echo 5 1 1 9 >bad
	# 32754 lines make a binary record of exactly one output buffer.
	for n in 2 32753 32754 32755 200000; do
		echo $n 1 1 1 >good
		for format in binary text; do
			expect_status 1 sh -c "ladder2perm -t $format good bad | permpow -t $format | permfmt"
			expect_status 1 sh -c "ladder2perm -t $format good missing | permfmt -t binary"
		done
	done
}

@test "an extra number after a whole record's worth of output fails the last stage" {
	{ generate frog even 100000 2 1 1 && echo 100001; } >rocks
	expect_status 1 sh -c 'frog2succ rocks | permfmt -t binary'
	expect_status 1 sh -c 'frog2succ -t text rocks | permfmt -t binary'
}

# killed_on FILE COMMAND...: runs a command that reads the FIFO `feed`, gives it FILE there, kills
# it while it waits for more, and returns the status of the stage that reads its output.
killed_on() {
	local writer reader
	rm -f feed stream && mkfifo feed stream
	"${@:2}" >stream 3>&- &
	writer=$!
	permfmt -t binary <stream >/dev/null 3>&- &
	reader=$!
	{ cat "$1" && kill -9 $writer; } >feed
	wait $writer 2>/dev/null
	wait $reader
}

@test "kill -9 in the middle of a record fails the next stage" {
	{ echo 900000 2 1 && numbers 1 400000; } >rocks
	for format in binary text; do
		expect_status 1 killed_on rocks frog2succ -t $format feed
		expect_match 'permfmt: .*cut short' "$(<"$STDERR")"
	done
}

@test "kill -9 between records fails the next stage" {
	# The small record pushes the one before it out of the buffer, and then waits there itself.
	echo 2 1 1 1 >small
	for n in 2 32754 200000; do
		echo $n 1 1 1 >good
		for format in binary text; do
			expect_status 1 killed_on /dev/null ladder2perm -t $format good small feed
			expect_match 'permfmt: .*(empty|cut short)' "$(<"$STDERR")"
		done
	done
}

@test "a tool stops at the first error" {
	expect_error 1 '^permfmt: missing: cannot open' permfmt missing also-missing
}

@test "a folder is no input" {
	mkdir folder
	expect_error 1 '^permfmt: folder: cannot (open|read)' permfmt folder
}

@test "a message is one line whatever the file is called" {
	expect_error 1 'two.lines' permfmt $'two\nlines'
}

@test "a full disk is an error, for short output and for long" {
	need_full_disk
	for n in 3 200000; do
		generate frog even $n 1 1 1 >rocks
		frog2succ rocks >map
		for command in "ladder2perm <<<'$n 0 1'" 'frog2succ rocks' 'permpow <map' 'permfmt map'; do
			expect_error 1 "^${command%% *}: stdout: cannot write" eval "$command >/dev/full"
		done
	done
	expect_error 1 'cannot write' eval 'permfmt --help >/dev/full'
}

@test "a closed standard output is an error" {
	record 1 | expect_error 1 'stdout: cannot write' eval 'permfmt >&-'
}

# The output is larger than any pipe, so the writer outlasts its reader.
write_to_closed_pipe() {
	generate ordered cycle 500000 1 >map
	permfmt map | true
}

@test "SIGPIPE ends a tool quietly" {
	if sh -c 'kill -PIPE $$'; then skip 'SIGPIPE is ignored here'; fi
	expect_status $((128 + $(kill -l PIPE))) write_to_closed_pipe
	expect_equal '' "$(<"$STDERR")"
}

@test "where SIGPIPE is ignored, a closed pipe is one error" {
	expect_error 1 '^permfmt: stdout: cannot write' eval "trap '' PIPE; write_to_closed_pipe"
}
