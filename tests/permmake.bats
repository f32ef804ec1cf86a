#!/usr/bin/env bats

load helpers

made() {
	permmake "$@" | permfmt -t row
}

# is_uniform KINDS MOST: standard input has that many distinct lines, with a chi-square below MOST.
is_uniform() {
	awk -v kinds="$1" -v most="$2" '{ if (!count[$0]++) found++ }
		END {
			for (line in count) sum += (count[line] - NR / kinds) ^ 2 / (NR / kinds)
			print found, "kinds, chi-square", sum
			exit !(found == kinds && sum < most)
		}'
}

# samples COUNT KIND N: a row for each seed from 1 to COUNT.
samples() {
	numbers 1 "$1" | xargs -n 1 permmake "$2" "$3" -s | permfmt -t row
}

@test "identity, rotate and reverse are as named, in base 1 unless -b says otherwise" {
	expect_output "$(record 1 2 3 4)" permmake -t text identity 4
	expect_output '2 3 4 1' made rotate 4
	expect_output '4 3 2 1' made reverse 4
	expect_output "$(lines '#succ n=3 base=0' 1 2 0)" permmake -t text -b 0 rotate 3
}

@test "a map of many blocks is as named too" {
	{ numbers 2 10000 && echo 1; } >answer
	expect_file answer eval 'permmake rotate 1e4 | permfmt'
	numbers 1 10000 | sort -rn >answer
	expect_file answer eval 'permmake reverse 1e4 | permfmt'
}

@test "every kind has a map on no points and on one" {
	for kind in identity rotate reverse map shuffle cycle; do
		expect_output "$(record)" permmake -t text $kind 0
		expect_output "$(record 1)" permmake -t text $kind 1
	done
}

# These must never change. They follow from the definitions of SplitMix64 and xoshiro256**.
@test "a seed gives the same map on every platform and in every release" {
	expect_output '7 8 2 5 8 10 5 6 9 10' made -s 0 map 10
	expect_output '1 4 7 10 10 8 8 9 8 6' made -s 42 map 10
	expect_output '4 2 5 8 9 3 7 1 10 6' made -s 0 shuffle 10
	expect_output '1 2 8 6 3 7 10 4 5 9' made -s 0xffffffffffffffff shuffle 10
	expect_output '3 1 4 5 7 8 10 2 6 9' made -s 42 cycle 10
}

@test "a seed gives the same large map too, where some draws are rejected" {
	for pair in map=1430017846 shuffle=1850089540 cycle=59948293; do
		expect_match "^${pair#*=}[[:blank:]]" "$(made -s 7 "${pair%=*}" 300000 | cksum)"
	done
}

@test "a shuffle is a permutation, and a cycle is one cycle" {
	permmake shuffle 1000 | permfmt | sort -n >sorted
	numbers 1 1000 | cmp - sorted
	permmake -t text cycle 1000 >map
	expect_match 'cycle-type 1000\^1$' "$(map_oracle summary <map)"
}

# A fair generator passes each bound 999 times in 1000, and the seeds are fixed.
@test "all shuffles, all cycles and all maps of a few points are equally likely" {
	samples 300 shuffle 3 | is_uniform 6 20.5
	samples 150 cycle 4 | is_uniform 6 20.5
	samples 100 map 2 | is_uniform 4 16.3
}

@test "with no seed, two runs differ" {
	for kind in map shuffle cycle; do
		permmake $kind 100 >first
		permmake $kind 100 >second
		expect_status 1 cmp first second
	done
}

@test "a map of 2^32 points starts as it should" {
	expect_equal "$(lines '#succ n=4294967296 base=1' 4294967296 4294967295)" \
		"$(permmake -t text reverse 2^32 2>/dev/null | sed 3q || true)"
}

@test "a shuffle that cannot fit in memory is refused" {
	need_memory_limit
	expect_error 1 'GiB' within_mib 200 permmake shuffle 2^32
}

@test "a bad kind, size, seed or mix of options is bad usage" {
	expect_error 2 'KIND is missing' permmake
	expect_error 2 'N is missing' permmake shuffle
	expect_error 2 "KIND is 'random'.* shuffle" permmake random 3
	expect_error 2 'N .*at most 4294967296' permmake identity 4294967297
	expect_error 2 "'4' is one operand too many" permmake identity 3 4
	expect_error 2 "-s is '2\^64'" permmake -s 2^64 shuffle 3
	expect_error 2 "-b is '2'" permmake -b 2 shuffle 3
	expect_error 2 '-w goes with -e' permmake -w 8 shuffle 3
	expect_error 2 '-e takes no -s' permmake -s 1 -e x 3
	expect_error 2 'permfmt -b 1' permmake -b 1 -e x 3
	expect_error 2 '-w is 0' permmake -w 0 -e x 3
	expect_error 2 '-w .*at most 64' permmake -w 65 -e x 3
}
