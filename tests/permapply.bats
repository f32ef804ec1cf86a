#!/usr/bin/env bats

load helpers

@test "output line i is input line f(i), and with -s input line i becomes output line f(i)" {
	record 2 3 1 >map
	lines a b c >text
	expect_output "$(lines b c a)" permapply map text
	expect_output "$(lines c a b)" permapply -s map <text
	expect_output "$(lines b c a)" permapply - text <map
}

@test "a map that is no permutation repeats lines, but cannot scatter" {
	lines '#succ n=3 base=0' 2 0 2 >map
	lines a b c | expect_output "$(lines c a c)" permapply map
	lines a b c | expect_error 1 'points 0 and 2 .*-s needs a permutation' permapply -s map
}

@test "numbered lines come out as the map itself, and scattering undoes it" {
	generate shuffled permutation 100000 1 >map
	numbers 1 100000 >text
	sed 1d map >answer
	expect_file answer permapply map text
	expect_file text permapply -s map answer
}

@test "header lines pass through, and are not counted" {
	record 2 1 >map
	lines h i a b | expect_output "$(lines h i b a)" permapply -H 2 map
	record >empty
	printf h | expect_output h permapply -H 1 empty
	expect_file /dev/null permapply empty
}

@test "with -z a NUL ends a line, and a line end is a byte like any other" {
	record 2 1 >map
	printf 'h\n\0c\0a\nb\0' >answer
	printf 'h\n\0a\nb\0c' | expect_file answer permapply -z -H 1 map
}

@test "lines keep their bytes: a byte-order mark, CR, NUL, and what is not UTF-8" {
	record 4 3 2 1 >map
	unhex 80 0d 78 0a 0a ff 00 fe 0a ef bb bf 61 0d 0a >answer
	unhex ef bb bf 61 0d 0a ff 00 fe 0a 0a 80 0d 78 0a | expect_file answer permapply map
}

@test "a missing last line end is supplied" {
	record 2 1 >map
	printf 'a\nb' | expect_output "$(lines b a)" permapply map
}

@test "a line may be longer than a page of 8 MiB, or end exactly with one" {
	record 3 2 1 >map
	repeated 1048576 abcdefg | tr '\n' h >page
	{ first_bytes 8388607 page && echo; } >exact
	{ cat page && echo and more; } >long
	echo short >short
	cat short long exact >answer
	cat exact long short | expect_file answer permapply map
}

@test "too few or too many lines are refused, and nothing is printed" {
	record 2 3 1 >map
	lines a b | expect_error 1 'stdin: .* 2 lines, but the map has 3 points$' permapply map
	lines h a | expect_error 1 '1 line after the header, but' permapply -H 1 map
	lines a | expect_error 1 "1 line, fewer than the header's 2" permapply -H 2 map
	printf 'a\nb\nc\nd' | expect_error 1 'stdin:4: .*more lines.* -H' permapply map
	[ ! -s "$STDOUT" ]
	record 1 | expect_error 1 '0 lines, but the map has 1 point$' permapply - /dev/null
}

@test "lines that cannot fit in memory are refused, from a file or a pipe" {
	need_memory_limit
	record 1 >map
	dd if=/dev/zero of=text bs=1048576 count=40 2>/dev/null
	expect_error 1 '^permapply: text: .*MiB' within_mib 32 permapply map text
	expect_error 1 '^permapply: stdin: .*MiB' within_mib 32 permapply map < <(cat text || true)
}

@test "a file that cannot be read is named" {
	record 1 >map
	expect_error 1 '^permapply: absent: cannot open' permapply map absent
}

@test "a second record is refused" {
	{ record 1 && record 1; } >map
	echo a | expect_error 1 '^permapply: map: .*second record' permapply map
}

@test "a repeat is not applied, and a note says so" {
	lines '#succ n=2 base=1 repeat=2' 2 1 >map
	lines a b | expect_note permpow permapply map
	expect_equal "$(lines b a)" "$(cat "$STDOUT")"
}

@test "a missing map, a bad count, or two inputs on standard input are bad usage" {
	expect_error 2 'MAP is missing' permapply
	expect_error 2 "-H is 'x'" permapply -H x map
	expect_error 2 'both be standard input' permapply -
}
