#!/usr/bin/env bats

load helpers

# power EXP FILE: the power, on one line.
power() {
	permpow "$@" | permfmt -t row
}

# Cycles of 2, 3 and 7 points tell exponents apart modulo 42.
cycles() {
	record 2 1 4 5 3 7 8 9 10 11 12 6
}

@test "each form of exponent means its decimal value" {
	cycles >map
	for pair in 0=0 -0=0 1=1 010=10 123=123 0x7b=123 -0x7b=-123 1e18=1000000000000000000 \
		5e0=5 2^32=4294967296 -2^2=-4 0^0=1 0^5=0 -1=-1 2^64=18446744073709551616 \
		-1e20=-100000000000000000000 0x10000000000000001=18446744073709551617; do
		oracle power "${pair#*=}" <map >answer
		expect_file answer eval "permpow ${pair%=*} map | permfmt"
	done
}

@test "an exponent may have any number of digits in each part" {
	cycles >map
	digits=$(repeated 300 1234567 | tr -d '\n')
	oracle power "$digits" <map >answer
	expect_file answer eval "permpow $digits map | permfmt"
	# Modulo 42, 2^k is 16 whenever k is 4 modulo 6, as every power of ten from 10 up is.
	expect_output "$(power 16 map)" power 2^1000000000000000000 map
	expect_output "$(power 16 map)" power "2^1${digits//?/0}" map
}

@test "a huge exponent runs down every tail, even when it is 0 modulo the cycle" {
	record 2 3 4 5 4 | expect_output '5 4 5 4 5' power 2^64
}

@test "a malformed exponent is a usage error that quotes it" {
	for exponent in '' x 1.5 1e 1e-3 2^ 2^-1 0x 2^3^4 -1x; do
		expect_error 2 "^permpow: EXP is '${exponent//^/\\^}'" permpow "$exponent"
	done
}

@test "a file given in place of the exponent points to -r" {
	cycles >map
	expect_error 2 "'map'.* -r" permpow map
}

@test "a negative power of a non-permutation names two points with one successor" {
	record 2 4 1 4 | expect_error 1 'points 2 and 4 have the same successor' permpow -1
	lines '#succ n=4 base=0' 1 3 0 3 | expect_error 1 'points 1 and 3 have' permpow -1e30
}

@test "with no exponent, or with -r, each record is raised to its own repeat" {
	lines '#succ n=3 base=1 repeat=2' 2 3 1 '#succ n=3 base=1 repeat=0' 2 3 1 >maps
	expect_output "$(lines '3 1 2' '1 2 3')" power <maps
	expect_output "$(lines '3 1 2' '1 2 3')" power -r maps
}

@test "a record with no repeat needs an exponent" {
	record 2 1 | expect_error 1 'no repeat' permpow
}

@test "a power keeps the base, and an exponent overrides and drops the repeat" {
	lines '#succ n=3 base=0 repeat=5' 1 2 0 |
		expect_output "$(lines '#succ n=3 base=0' 1 2 0)" permpow -t text 1
}

@test "the map on no points has every power" {
	for exponent in 0 2 -1 1e30; do
		record | expect_output "$(record)" permpow -t text $exponent
	done
}

@test "a path of a million points is walked, part of the way or to its end" {
	generate ordered path 1000000 1 >map
	{ repeated 600000 1 && numbers 1 400000; } >answer
	expect_file answer eval 'permpow 600000 map | permfmt'
	generate shuffled path 1000000 1 >map
	oracle power 999998 <map >answer
	expect_file answer eval 'permpow 999998 map | permfmt'
}

@test "every shape, at a size past the cache's threshold, agrees with doubling on any threads" {
	for shape in cycle 2-cycles 1000-cycles columns permutation map path rho comb broom deep-tree \
		binary-tree star; do
		generate shuffled $shape 300000 5 >text
		permfmt -t binary text >map
		{ echo '#succ n=300000 base=1' && oracle power 20011 <text; } | permfmt -t binary >answer
		for threads in 1 2; do
			PERMTOOLS_THREADS=$threads expect_file answer permpow 20011 map
		done
		PERMTOOLS_CPU=portable expect_file answer permpow 20011 map
	done
}

@test "a large map that looks random, wholly or in part, has the power that two lesser ones make" {
	local random='(x * 0x9e3779b97f4a7c15 >> 29) * (x + 12345) >> 9'
	# All random; then beside many cycles, long cycles or a long tail; then with points in order.
	for rule in "($random) % n" "x < 999 ? x ^ 1 : ($random) % n" \
		"x < 24576 ? (x + 4) % 24576 : 24576 + ($random) % (n - 24576)" \
		"x && x < 99999 ? x + 1 : 99999 + ($random) % (n - 99999)" 'x % 999 ? x - 1 : 0'; do
		permmake -w 64 -e "$rule" 4300000 >map
		permpow 3001 map | permpow 3001 >expected
		expect_file expected permpow 9006001 map
	done
}

@test "any number of threads gives the same bytes" {
	for shape in permutation map; do
		generate shuffled $shape 1000000 3 | permfmt -t binary >map
		PERMTOOLS_THREADS=1 permpow 1e18 map >answer
		for threads in 2 3 7 1000; do
			PERMTOOLS_THREADS=$threads expect_file answer permpow 1e18 map
		done
	done
}
