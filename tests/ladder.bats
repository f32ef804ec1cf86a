#!/usr/bin/env bats

load helpers

@test "the three sample ladders are solved" {
	expect_output "$(lines 4 2 5 3 1)" amidakuji <<<$'5 7 1\n1 4 3 4 2 3 1'
	expect_output "$(lines 3 2 1 5 4)" amidakuji <<<$'5 7 2\n1 4 3 4 2 3 1'
	expect_output "$(lines 3 7 2 4 5 9 6 1 8 10)" amidakuji \
		<<<$'10 20 300\n9 1 2 5 8 1 9 3 5 6 4 5 4 6 8 3 2 7 9 6'
}

@test "ladder2perm writes one copy of the ladder, with D as the repeat" {
	expect_output "$(lines '#succ n=5 base=1 repeat=2' 4 2 5 3 1)" \
		ladder2perm -t text <<<'5 7 2 1 4 3 4 2 3 1'
}

@test "a ladder with no rungs may have an empty second line, or none" {
	expect_output "$(lines 1 2 3)" amidakuji <<<$'3 0 5\n'
	printf '1 0 5' | expect_output 1 amidakuji
}

@test "a ladder may be stacked from 0 to 2^64 - 1 times" {
	expect_output "$(lines 1 2)" amidakuji <<<'2 1 0 1'
	expect_output "$(lines 2 1)" amidakuji <<<'2 1 18446744073709551615 1'
}

@test "seeded ladders agree with following each token" {
	copies=(0 1 2 3 7 1000000000 18446744073709551615)
	for seed in {1..28}; do
		generate ladder random $((2 + seed * seed % 301)) $((seed * seed * 3)) \
			"${copies[seed % 7]}" "$seed" >ladder.in
		oracle ladder <ladder.in >answer
		expect_file answer amidakuji ladder.in
	done
}

@test "ladders of the largest contest size are solved" {
	for kind in random sweep; do
		generate ladder $kind 100000 200000 1000000000 1 >ladder.in
		# Following each token would take N * M steps, so all go down together.
		tr ' ' '\n' <ladder.in | awk '
			NR == 1 { n = $1; for (i = 1; i <= n; i++) on[i] = i }
			NR > 3 { token = on[$1]; on[$1] = on[$1 + 1]; on[$1 + 1] = token }
			END {
				print "#succ n=" n " base=1"
				for (i = 1; i <= n; i++) to[on[i]] = i
				for (i = 1; i <= n; i++) print to[i]
			}' | oracle power 1000000000 >answer
		expect_file answer amidakuji ladder.in
	done
}

@test "each file is a ladder of its own" {
	echo 2 1 1 1 >a
	expect_output "$(lines 2 1 '' 1 3 2 '' 2 1)" amidakuji a - a <<<'3 1 1 2'
}

@test "a rung out of range is named with its file and line" {
	lines '5 3 1' '1 2' 5 >ladder.in
	expect_error 1 '^ladder2perm: ladder.in:3: rung 3 is 5; .*below N = 5' ladder2perm ladder.in
	expect_error 1 'stdin:1: rung 1 is 0' ladder2perm <<<'5 1 1 0'
	expect_error 1 'rung 1 is 1' ladder2perm <<<'1 1 1 1'
	expect_error 1 'rung 1 is 4294967297' ladder2perm <<<'5 1 1 4294967297'
}

@test "a bad rung deep in a long ladder is named with its line" {
	{ echo 5 100001 1 && repeated 70000 3 && echo 9 && repeated 30000 3; } >ladder.in
	expect_error 1 'ladder.in:70002: rung 70001 is 9' ladder2perm ladder.in
}

@test "too few or too many rungs are refused" {
	expect_error 1 'stdin:2: too few .* 2 of 3 rungs' ladder2perm <<<$'5 3 1\n1 2'
	expect_error 1 'stdin:3: too many .* 4 follows' ladder2perm <<<$'5 2 1\n1 2\n4'
	expect_error 1 'ends after 2 numbers.* N M D' ladder2perm <<<'5 0'
}

@test "a ladder must have 1 to 2^32 lines" {
	expect_error 1 'N is 0' ladder2perm <<<'0 0 1'
	expect_error 1 'N is 4294967297' ladder2perm <<<'4294967297 0 1'
}
