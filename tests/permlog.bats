#!/usr/bin/env bats

load helpers

@test "each record gets its least power, or -1" {
	echo '(1,2,3,4)(5,6)' >map
	expect_output $'-1\n0\n3\n2\n-1' permlog map <<<'[ (1,3)(2,4)(5,6), (), (1,4,3,2)(5,6), (1,3)(2,4), (1,2) ]'
}

@test "a power within a tail is told from one past it" {
	generate shuffled path 200000 1 >map
	for k in 1 123456 199998 199999 1e18; do permpow $k map; done >powers
	expect_output $'1\n123456\n199998\n199999\n199999' permlog map powers
}

@test "later records are told from powers as surely as the first" {
	permmake -e 'x < 5000 ? (x + 1) % 5000 : x < 5003 ? (x - 4999) % 3 + 5000 : x - 5003' 2e4 >map
	for k in 2000 1e18 2 14999; do permpow $k map; done >powers
	for line in 7 5002 20000; do permpow 4321 map | permfmt | sed "${line}s/.*/0/" | permfmt -t binary; done >others
	expect_output $'2000\n10000\n2\n14999\n-1\n-1\n-1\n10000' permlog map powers others <(permpow 1e18 map)
}

@test "a logarithm may be far past 2^64" {
	need_program bc
	permmake -s 1 shuffle 1e6 >map
	period=$(permstat -k period map)
	permpow 7^200 map >power
	permpow -1 map >inverse
	expect_output "$(echo "7^200 % $period; $period - 1" | bc)" permlog map power inverse
	[ ${#period} -gt 25 ]
}

@test "the smaller map is padded, and bases must agree" {
	record 2 3 1 4 >map
	{ record 3 1 2 && record 2 3 1 4 5 && record 2 3 1 5 4; } >others
	expect_output $'2\n1\n-1' permlog map others
	expect_error 1 'base 0, but those before it have base 1' permlog map <<<'1 2 0'
}

@test "MAP is one record, and not standard input if the others are" {
	{ record 1 && record 1; } >two
	expect_error 1 'second record' permlog two two
	expect_error 2 'MAP is missing' permlog
	expect_error 2 'both be standard input' permlog -
}
