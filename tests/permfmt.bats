#!/usr/bin/env bats

load helpers

@test "permfmt writes a successor a line, and a blank line between records" {
	{ record 2 3 1 && record 1 1; } | expect_output "$(lines 2 3 1 '' 1 1)" permfmt
}

@test "a row is one line a record, with single spaces and none at the end" {
	{ record 2 3 1 && record && record 1; } | expect_output "$(lines '2 3 1' '' 1)" permfmt -t row
}

@test "a row longer than any buffer keeps its single spaces" {
	generate shuffled permutation 100000 1 >map
	sed 1d map | paste -s -d ' ' - >answer
	expect_file answer permfmt -t row map
}

@test "labels keep their base unless -b changes it" {
	lines '#succ n=3 base=0' 1 2 0 >map
	expect_output '1 2 0' permfmt -t row map
	expect_output "$(record 2 3 1)" permfmt -t text -b 1 map
	record 2 3 1 | expect_file map eval 'permfmt -t binary -b 0 | permfmt -t text'
}

@test "an unknown format or base is a usage error that lists the choices" {
	expect_error 2 "'yaml'.*lines" permfmt -t yaml
	expect_error 2 "'2'.*0, 1" permfmt -b 2
	expect_error 2 "'row'.*text, binary" permpow -t row 1
}

@test "a dropped repeat gets one note, which names permpow" {
	lines '#succ n=2 base=1 repeat=2' 2 1 >map
	expect_note permpow permfmt -t row map map
	expect_equal "$(lines '2 1' '2 1')" "$(<"$STDOUT")"
	lines '#succ n=1 base=1 repeat=0' 1 | expect_note permpow permfmt
}

@test "there is no note for a repeat that is 1, kept in a stream, or dropped by permpow 1" {
	lines '#succ n=2 base=1 repeat=1' 2 1 | expect_output '2 1' permfmt -t row
	lines '#succ n=2 base=1 repeat=2' 2 1 >map
	expect_file map eval 'permfmt -t binary map | permfmt -t text'
	expect_output '2 1' eval 'permpow 1 map | permfmt -t row'
}
