#!/usr/bin/env bats

load helpers
find_leaks

@test "polynomials agree with single bits, and factors multiply back to their number" {
	check_linear
}

@test "jumps, cycles and distances agree with walking on steps that are affine over GF(2)" {
	check_jumps binary 150
}

@test "jumps, cycles and distances agree with walking modulo a range, or a number that is not given" {
	check_jumps modulo 80
	check_jumps unranged 40
}

@test "jumps, cycles and distances agree with walking where words are the digits of one number" {
	check_jumps digits 30
	check_jumps carry 60
}

@test "jumps, cycles and distances agree with walking where a cursor is given only its own values" {
	check_jumps cursor 80
}

@test "jumps, cycles and distances agree with walking on mixed parts, some with no algebra" {
	check_jumps mixed 100
}
