#!/usr/bin/env bats

load helpers

# Pipelines here run under sh, which has no pipefail: the last stage must fail by itself.

@test "an empty input is an error for every tool" {
	for tool in ladder2perm frog2succ permpow permfmt; do
		expect_error 1 "^$tool: stdin: the input is empty" $tool
	done
}

@test "the cause of a failure is printed once, and the last stage names the tool that met it" {
	echo 5 1 1 9 >bad
	for format in binary text; do
		expect_status 1 sh -c "ladder2perm -t $format bad | permpow -t $format | permpow 2 | permfmt"
		expect_equal "$(lines 'ladder2perm: bad:1: rung 1 is 9; it must be at least 1 and below N = 5' \
			'permfmt: stdin: the stream ends early, because ladder2perm failed')" "$(<"$STDERR")"
	done
}

@test "a failure keeps every answer before it, whole, and gives none after it" {
	echo 2 1 1 9 >bad
	for n in 2 32753 32754 32755 200000; do
		echo $n 0 1 >good
		for format in binary text; do
			expect_status 1 sh -c "ladder2perm -t $format good good bad good |
				permpow -t $format | permstat -k points"
			expect_equal "$(lines $n $n)" "$(<"$STDOUT")"
		done
		expect_status 1 amidakuji good missing good
		numbers 1 $n | cmp - "$STDOUT"
	done
}

@test "a run that fails in a shell loop stops the pipeline there" {
	echo 2 1 1 1 >good
	echo 2 1 1 9 >bad
	for run in 'ladder2perm bad' 'ladder2perm missing' 'ladder2perm -Z' 'permmake cycle x' \
		'permfmt -Z -t binary'; do
		expect_status 1 sh -c "{ ladder2perm good; $run; ladder2perm good; } | permpow | permfmt -t row"
		expect_equal '2 1' "$(<"$STDOUT")"
		expect_match "because ${run%% *} failed" "$(<"$STDERR")"
	done
}

@test "a saved stream remembers that its writer failed" {
	expect_status 1 eval 'ladder2perm missing >saved'
	expect_error 1 '^permfmt: saved: .*because ladder2perm failed' permfmt saved
	expect_status 1 sh -c 'permpow 2 saved | permfmt'
	expect_match '^permpow: saved: .*because ladder2perm failed' "$(<"$STDERR")"
}

@test "a tool whose answer covers all records prints nothing after a failure" {
	echo 2 1 1 1 >good
	for tool in 'permmul -t text' permorbits; do
		expect_status 1 sh -c "ladder2perm good good missing | $tool"
		expect_no_record
	done
}

@test "a failure in the middle of a long record is named too" {
	for size in 100000 100001 100002; do
		{ echo 900000 2 1 && numbers 1 $size && echo x; } >rocks
		for format in binary text; do
			expect_status 1 sh -c "frog2succ -t $format rocks | permpow | permfmt"
			expect_equal 'permfmt: stdin: the stream ends early, because frog2succ failed' \
				"$(sed 1d "$STDERR")"
			[ ! -s "$STDOUT" ]
		done
	done
	{ echo 50000 1 1 && numbers 1 49999; } >rocks
	expect_status 1 sh -c '{ frog2succ rocks; permmake rotate 3; } | permpow | permstat'
	expect_match 'because frog2succ failed$' "$(<"$STDERR")"
	expect_status 1 eval 'frog2succ rocks >saved'
	expect_error 1 'because frog2succ failed' permstat saved
}

# Writes a stream of four small records, and the answers to it.
four_records() {
	lines '5 2 4 1 2 4 7 10' '3 1 1 1 5 6' '1 0 7 3' '4 3 2 1 2 3 9' | frog2succ >whole
	lines '1 1 3 1 1' '2 3 2' 1 '1 1 1 4' >answers
	expect_file answers eval 'permpow <whole | permfmt -t row'
}

# fails_after_right_answers FILE: the last stage fails, having printed only a start of the answers.
fails_after_right_answers() {
	expect_status 1 sh -c "cat $1 | permpow | permfmt -t row"
	first_bytes "$(size_of "$STDOUT")" answers | cmp - "$STDOUT"
}

@test "a stream of several records that is cut inside any of them fails the last stage" {
	four_records
	for ((size = 0; size < $(size_of whole); size++)); do
		first_bytes $size whole >part
		case $size in
		# Here a record ends, and what is left is a whole stream. No writer stops there by accident.
		33 | 64 | 93) expect_silent eval 'permpow <part | permfmt' ;;
		*) fails_after_right_answers part ;;
		esac
	done
}

@test "a stream of several records that is damaged at any byte fails the last stage" {
	four_records
	read -r -a bytes < <(hex <whole)
	for at in "${!bytes[@]}"; do
		printf -v flipped %02x $((0x${bytes[at]} ^ 1 << at % 8))
		unhex "${bytes[@]:0:at}" "$flipped" "${bytes[@]:at+1}" >damaged
		fails_after_right_answers damaged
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
