#!/usr/bin/env bats

load helpers

# 1 and 2 lead to the cycle (3 4), and 5 is fixed.
example() {
	record 2 3 4 3 5
}

@test "an orbit runs from its point to just before the first repeat" {
	example >map
	expect_output "$(lines 1 2 3 4)" permwalk 1 map
	expect_output "$(lines 4 3)" permwalk 4 <map
	expect_output 5 permwalk 5 map
}

@test "points are read and printed in the map's base" {
	lines '#succ n=3 base=0' 1 2 1 >map
	expect_output "$(lines 0 1 2)" permwalk 0 map
	lines '0 0' '0 2' | expect_output "$(lines 0 2)" permwalk -q - map
	lines '0 2' '2 0' | expect_output "$(lines 2 -1)" permwalk -d - map
}

@test "orbits, destinations and distances agree with walking on every shape" {
	generate queries steps 2500 500 1 >counts
	generate queries pairs 2500 500 2 >ends
	# As counts of steps, the pairs' second points end inside long tails.
	cat ends >>counts
	for shape in cycle 2-cycles 10-cycles 1000-cycles permutation map path rho comb broom \
		deep-tree binary-tree star; do
		generate shuffled $shape 2500 3 >map
		map_oracle orbit 77 <map >answer
		expect_file answer permwalk 77 map
		map_oracle steps counts <map >answer
		expect_file answer permwalk -q counts map
		map_oracle pairs ends <map >answer
		expect_file answer permwalk -d ends map
	done
}

@test "a hundred thousand queries run along a path of a million points" {
	generate ordered path 1000000 1 >map
	generate queries pairs 1000000 100000 2 >asked
	awk '{ print ($1 > $2 ? $1 - $2 : 1) }' asked >answer
	expect_file answer permwalk -q asked map
	awk '{ print ($1 >= $2 ? $1 - $2 : -1) }' asked >answer
	expect_file answer permwalk -d asked map
}

@test "steps run up to 2^64 - 1 and no farther" {
	example >map
	echo 1 18446744073709551615 | expect_output 4 permwalk -q - map
	echo 1 18446744073709551616 | expect_error 1 'stdin:1: .*too large' permwalk -q - map
	echo 1 -1 | expect_error 1 "stdin:1: '-1' is negative" permwalk -q - map
}

@test "queries may have commas, CRLF, comments, blank lines and a heading" {
	example >map
	printf '1,1\r\n\r\n2 2 # far\r\n5\t0' | expect_output "$(lines 2 4 5)" permwalk -q - map
	lines x,k 1,2 | expect_note 'skipped 1 line' permwalk -q - map
	expect_equal 3 "$(cat "$STDOUT")"
}

@test "a query that is not two numbers is refused by its line" {
	example >map
	lines '1 1' 2 '3 1' | expect_error 1 "stdin:2: .*one number.*'x k'" permwalk -q - map
	lines '1 1' 2 | expect_error 1 "stdin:2: .*one number.*'x y'" permwalk -d - map
	lines '1 1' '1 2 3 4' | expect_error 1 'stdin:2: .*more than two' permwalk -q - map
	{ repeated 50000 '1 1' && echo 1 2 3; } | expect_error 1 'stdin:50001: ' permwalk -q - map
	lines '1 1' '1 x' | expect_error 1 "stdin:2: 'x'" permwalk -q - map
	expect_error 1 'stdin: .*empty' permwalk -q - map
}

@test "the queries before a bad one are all answered" {
	example >map
	{ repeated 1000 '1 1' && echo 6 1 && repeated 1000 '1 1'; } >asked
	expect_error 1 'asked:1001: ' permwalk -q asked map
	repeated 1000 2 | cmp - "$STDOUT"
}

@test "a point outside the map is refused with the map's range" {
	example >map
	expect_error 1 '0 is not .* 1 to 5' permwalk 0 map
	expect_error 1 '4294967297 is not .* 1 to 5' permwalk 4294967297 map
	lines '1 1' '6 1' | expect_error 1 'stdin:2: 6 is not' permwalk -q - map
	echo 1 6 | expect_error 1 'stdin:1: 6 is not' permwalk -d - map
	record | expect_error 1 'the map has none' permwalk 1
}

@test "a second record is refused before anything is printed" {
	{ example && example; } | expect_error 1 'second record' permwalk 1
	[ ! -s "$STDOUT" ]
}

@test "a repeat is not applied, and a note says so" {
	lines '#succ n=2 base=1 repeat=0' 2 1 | expect_note permpow permwalk 1
	expect_equal "$(lines 1 2)" "$(cat "$STDOUT")"
}

@test "a missing point, two kinds of query, or two inputs on standard input are bad usage" {
	expect_error 2 'POINT is missing' permwalk
	expect_error 2 "POINT is 'map'" permwalk map <<<'2 1'
	expect_error 2 'only one of -k, -q, -d' permwalk -q a -d b
	expect_error 2 'both be standard input' permwalk -q -
	expect_error 2 "'b' is one file too many" permwalk 1 a b
}
