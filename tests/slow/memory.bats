#!/usr/bin/env bats

load ../helpers

# The header of a binary record that claims 2^32 points.
huge_header() {
	unhex 89 53 55 43 43 01 04 00 00 00 00 00 01 00 00 00 00 00 00 00 00 00 00 00
}

@test "ladder2perm's memory does not grow with the rungs" {
	need_memory_limit
	# Two rungs make a 3-cycle, so 3 * 10^6 such pairs cancel, and the last rung remains.
	generate ladder sweep 3 6000001 1 1 |
		expect_output "$(lines '#succ n=3 base=1 repeat=1' 2 1 3)" within_mib 16 ladder2perm -t text
}

@test "frog2succ and permfmt stream more points than their memory could hold" {
	need_memory_limit
	generate frog even 5000000 1 1 1 | within_mib 16 frog2succ | within_mib 16 permfmt -t text |
		within_mib 16 permfmt -t binary >map
	expect_output 4999999 eval 'within_mib 16 permfmt map | tail -n 1'
	within_mib 16 permfmt -t row map | expect_output 2 eval "tr ' ' '\n' | sed -n 1p"
}

@test "memory does not grow with the number of records" {
	need_memory_limit
	generate shuffled rho 100000 1 | permfmt -t binary >map
	# shellcheck disable=SC2046 # a file operand a line
	expect_status 0 within_mib 24 permpow 1e18 $(repeated 100 map)
	expect_equal $((100 * $(size_of map))) "$(size_of "$STDOUT")"
}

@test "the frog's largest contest size fits the contest's 128 MB, over all three stages" {
	need_memory_limit
	generate frog wide 1000000 500000 1000000000000000000 1 >rocks
	frogleap rocks >answer
	expect_file answer within_mib 40 frogleap rocks
}

@test "a job that cannot fit is refused with the amount that it needs" {
	need_memory_limit
	refusal='needs at least [0-9.]+ GiB of memory, but ulimit allows 64.0 MiB'
	expect_error 1 "$refusal" within_mib 64 ladder2perm <<<'4294967296 0 1'
	expect_error 1 "$refusal" within_mib 64 frog2succ <<<'4294967296 4294967295 1 1 2'
	expect_error 1 'at least 32.0 GiB' within_mib 64 permpow 9 <<<'#succ n=4294967296 base=0'
}

@test "a job that only just fails to fit names an amount near the limit" {
	need_memory_limit
	permmake -s 1 shuffle 2e6 >map
	expect_error 1 'needs at least (1[6-9]|2[0-4])\.. MiB' within_mib 18 permpow 1e18 map
}

@test "a job is not refused for room that it would never use" {
	need_memory_limit
	permmake -s 1 cycle 4300000 | permfmt -t npy >map.npy
	permfmt map.npy >column
	for file in map.npy column; do
		expect_output 4300000^1 within_mib 48 permstat -k cycle-type $file
	done
	permmake rotate 1e6 >map
	expect_output 1 within_mib 44 permwalk -q - map <<<'1 1e18'
}

@test "a job that cannot fit is refused before it takes memory" {
	need_memory_limit
	need_program /usr/bin/time
	for text in '(1,60000000)' '[1..60000000]'; do
		for job in 'permpow 5' 'permfmt -t cycles' 'permstat -p' perm2ladder; do
			# shellcheck disable=SC2086 # a job is a list
			expect_error 1 'needs at least' within_mib 400 /usr/bin/time -o peak -f %M $job <<<"$text"
			[ "$(tail -n 1 peak)" -lt 20000 ]
		done
	done
}

# runs_in_quoted_amount JOB...: it is refused in 12 MiB, and runs in the most that it then quotes.
runs_in_quoted_amount() {
	expect_error 1 'may need up to [0-9.]+ MiB$' within_mib 12 "$@"
	expect_status 0 within_mib "$(sed 's/.* up to //; s/\..*//' "$STDERR")" "$@"
}

@test "raising the limit to the most that a refusal quotes is enough" {
	need_memory_limit
	echo 1 1 >query
	for shape in 'x' 'x % 33 == 32 ? x - 1 : x' 'x % 24 == 23 ? x - 1 : x' 'x / 2' 'x % 64 ? x - 1 : x' \
		'x * x % 1000003 * 2'; do
		permmake -e "$shape" 3e6 >map
		for job in 'permpow 1e18' permstat 'permstat -c' 'permwalk -q query'; do
			# shellcheck disable=SC2086 # a job is a list
			runs_in_quoted_amount $job map
		done
	done
	permfmt map >column
	runs_in_quoted_amount permpow 1e18 column
	runs_in_quoted_amount permapply map column
	echo '(1,3000000);(1,9000000)' >growing
	runs_in_quoted_amount permpow 5 growing
	permmake rotate 3e5 | permfmt | sed 's/.*/(1,2)/' >rows
	runs_in_quoted_amount permstat -k period -f rows rows
}

@test "permstat keeps to 11 bytes a point where leaves are just too few to shrink the map" {
	need_memory_limit
	for spacing in 24 33; do
		permmake -e "x % $spacing == 1 ? x - 1 : x" 2^23 >map
		expect_output 1 within_mib $((8 * 11 + 6)) permstat -k longest-tail map
	done
}

@test "a header that lies about its size costs a streaming tool no memory" {
	need_memory_limit
	huge_header | expect_error 1 'cut short' within_mib 16 permfmt
	lines '#succ n=4294967296 base=1' 1 | expect_error 1 'cut short after 1' within_mib 16 permfmt
	expect_error 1 'too few' within_mib 16 frog2succ <<<'4294967296 1 1 1 2 3'
	expect_error 1 'too few' within_mib 16 ladder2perm <<<'2 18446744073709551615 1 1'
}

@test "a file shorter than its header claims is refused before memory is asked for" {
	need_memory_limit
	huge_header >map
	expect_error 1 'cut short' within_mib 16 permpow 2 map
}

@test "a lying header ends in a message where nothing limits memory" {
	huge_header | expect_error 1 'cut short|needs at least' permpow 2
	expect_error 1 'too few|needs at least' ladder2perm <<<'4294967296 2 1 4294967295'
}
