#!/usr/bin/env bats

load helpers
load format

@test "one row or one unbroken column is a list" {
	for text in '3 3 1' '3,3,1\n' '\n\n3\n3\n1\n\n'; do
		reads "$text" '1: 3 3 1'
		reads "$text" '1: 3 3 1' -f list
	done
	reads '6 5 4 3 2 0 0' '0: 6 5 4 3 2 0 0'
	refuses '1 1 2' '-i 0 or -i 1'
}

@test "an input with no numbers is refused under every -f" {
	for format in list json cycles rows lines pairs counted meataxe hex raw npy text binary; do
		refuses '' 'input: the input is empty' -f $format
	done
	refuses ' \n# nothing\n' 'the input is empty'
}

@test "a block of numbers is a list only if it is a permutation" {
	reads '6 2 4\n1 5\n\n3\n' '1: 6 2 4 1 5 3'
	refuses '0 3\n1 4\n2 5\n' 'may be a table, or one list'
	refuses '6 2 4\n1 5 5\n' 'input:1: these 2 rows .*-f list.*-f rows'
	reads '6 2 4\n1 5 5\n' '1: 6 2 4 1 5 5' -f list
}

@test "a column parted by blank lines needs -f list or -f lines" {
	refuses '2\n1\n\n1\n1\n4\n4\n' 'blank lines part this column.*-f list.*-f lines'
	reads '2\n1\n\n1\n1\n4\n4\n' '1: 2 1 1 1 4 4' -f list -i 1
	reads '2\n1\n\n \n1\n# no blank\n1\n4\n4\n' '1: 2 1 | 1: 1 1 4 4' -f lines
}

@test "-f lines takes one number a line and nothing else" {
	refuses '1\n2\n3 4\n' 'input:3: there are two numbers on this line' -f lines
	refuses '1\n[1]' "input:2: '\[' stands where a number should be" -f lines
	refuses '1\n,1' 'empty cell' -f lines
}

@test "-f rows reads a record a line, each a list or cycles" {
	reads '2 1\n\n[1, 1]\n(1,3)\n3,3,3\n1\n' '1: 2 1 | 1: 1 1 | 1: 3 2 1 | 1: 3 3 3 | 1: 1' -f rows
	reads '1 0\n1 1' '0: 1 0 | 0: 1 1' -f row
	refuses '2 1 (1,2)\n' "'\(' stands where the end of the row should be" -f rows
	refuses '2 1\n1 x\n' "input:2: 'x' is not a number" -f rows
	refuses '2 1\n1 2\n1 3\n2 1\n' 'input:3: 3 is not one of' -f rows
}

@test "a count above a row of that many successors is a contest's input" {
	reads '3\n1 1 3\n' '1: 1 1 3'
	reads '3\n1 0 2\n' '0: 1 0 2'
	reads '3 1000000000000000000\n2 3 1\n' '1 repeat=1000000000000000000: 2 3 1'
	refuses '2\n2 1\n' '-f counted'
	refuses '3\n1 1 9\n' '-f counted'
}

@test "-f counted takes any n and any line breaks, but holds the count to its word" {
	reads '2 0\n2\n\n1\n' '1 repeat=0: 2 1' -f counted
	reads '0\n' '1:' -f counted
	refuses '3\n2 1\n' 'input:1: this line promises 3 successors, but the rest hold 2' -f counted
	refuses '2 2 1\n' 'input:1: this line has 3 numbers' -f counted
	refuses '[1]' "'\[' stands where a number should be" -f counted
}

@test "a column whose first number counts the rest is a list, and -f counted is named" {
	reads '2\n3\n1\n' '1: 2 3 1'
	notes '3\n\n2\n0\n1\n' '0: 3 2 0 1' 'if it counts the rest, use -f counted'
	refuses '4\n2 0\n3 1\n' '-f counted after a count'
	refuses '3\n2\n3\n1\n' '-i 0 or -i 1.*-f counted'
	reads '3\n2\n0\n1\n' '0: 3 2 0 1' -f list
}

@test "two columns, the first counting up, are points and successors" {
	reads '1 1\n2 1\n3 2\n' '1: 1 1 2'
	reads '0,1\n1,1\n2,1\n' '0: 1 1 1'
	for text in '1 2\n2 1\n' '2 1\n1 3\n3 2\n' '1 2\n3 1\n2 3\n'; do
		refuses "$text" '-f pairs'
	done
}

@test "-f pairs takes rows in any order, each point once" {
	reads '2 1\n3 2\n1 3\n' '1: 3 1 2' -f pairs
	reads '0 0' '0: 0' -f pairs
	refuses '1 2\n1 1\n' 'point 1 has two rows' -f pairs
	refuses '1 2\n3 1\n' "input:2: 3 is not one of the record's 2 points" -f pairs
	refuses '1 2\n2 1\n\n3\n4 4\n' 'input:4: this row does not hold two numbers' -f pairs
	refuses '[(1, 2), (2, 1, 3)]' "'3' stands where '\)' should be" -f pairs
	refuses '{1: 2, 2: 1' 'cut short' -f pairs
	refuses '1 2 3\n2 1\n' 'input:1: this row does not hold two numbers' -f pairs
}

@test "the MeatAxe's header is recognised, before each record" {
	text='permutation degree=3\n2 3\n1\npermutation degree=1\n1\n'
	reads "$text" '1: 2 3 1 | 1: 1'
	reads "$text" '1: 2 3 1 | 1: 1' -f meataxe
	reads "$text" '1: 2 3 1 | 1: 1' -f list
	reads "${text//degree/deg}" '1: 2 3 1 | 1: 1'
}

@test "a MeatAxe record must hold what its header says" {
	refuses 'permutation degree=3\n2 1\n' 'input:1: the degree is 3, but 2 successors follow'
	refuses 'permutation deg=5\n2 3 1\n' 'the degree is 5'
	refuses 'permutation degree=1\n1\nmatrix\n' "input:3: 'matrix' is not a number"
	refuses 'permutation degree=1\n1\npermutation 1\n' "where 'permutation degree=' should be"
	refuses 'permutation degree=1\n1\npermutation degree=x\n' "'x' is not a number"
	refuses 'permutation degree=2\n1,,2\n' 'empty cell'
}

@test "the numeric MeatAxe header gives the degree and the number of records" {
	reads '12 1 2 2\n2\n1\n1\n2\n' '1: 2 1 | 1: 1 2'
	reads '12 1 2 1\n2 1\n' '1: 2 1' -f meataxe
	refuses '12 1 3 1\n2\n1\n' 'can be read several ways'
	refuses '12 1 3 1\n2\n1\n' 'promises 1 times 3 successors, but the rest hold 2' -f meataxe
	refuses '2 1\n' '-f meataxe needs a first line' -f meataxe
}

@test "a table that merely starts as that header does is a list" {
	reads '12 1 4 3\n2 5 6 7\n8 9 10 11\n13 14 15 16\n' '1: 12 1 4 3 2 5 6 7 8 9 10 11 13 14 15 16'
}

# words NUMBER...: prints each, as text for printf's %b, in 32 bits with the least first.
words() {
	local number
	for number; do
		printf '\\x%02x' $((number & 255)) $((number >> 8 & 255)) $((number >> 16 & 255)) $((number >> 24 & 255))
	done
}

@test "the MeatAxe's binary permutations are stored from 0 or 1, and labelled from 1" {
	text=$(words -1 3 2 1 2 0 0 2 1 -1 2 1 2 1)
	reads "$text" '1: 2 3 1 | 1: 1 3 2 | 1: 2 1'
	reads "$text" '1: 2 3 1 | 1: 1 3 2 | 1: 2 1' -f meataxe
	refuses "$(words -1 3 1 1 2)" 'cut short after 2 of 3 successors'
	refuses "$(words -1 -1 -1 1)" 'cut short after 1 of'
	refuses "$(words -1 1 1 0 7)" 'byte 16: no whole header'
	refuses "$(words -1 1)" 'no whole header'
	refuses "$(words -1 0 1)" 'a degree or a count of 0'
	refuses "$(words -1 2 1 0 2)" '3 is not one of'
}

@test "the MeatAxe's matrices are refused by name" {
	for text in 'matrix field=2 rows=2 cols=2\n01\n10\n' '1 2 3 3\n010\n001\n100\n' '2 5 3 3\n2\n3\n1\n' \
		'6 11 2 2\n0 1\n10 0\n' "$(words 2 2 2)\x40\x80"; do
		refuses "$text" "a matrix of the MeatAxe's"
	done
}

@test "the fields of that header may touch" {
	for n in 100000 1000000; do
		generate shuffled permutation $n 1 | sed 1d >answer
		{ printf '12     1%6d     1\n' $n && cat answer; } >atlas
		expect_file answer permfmt atlas
	done
}

@test "-f hex reads every number as hex, and skips no line" {
	reads 'f e d c\nB A 09 0x8\n7 6 5 4\n3 2 1 1\n' '0: 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 1' -f hex
	reads '[01, 01]' '0: 1 1' -f hex
	reads 'u8 box[10] = {9, 8, 7, 6, 5, 4, 3, 2, 1, 0};' '0: 9 8 7 6 5 4 3 2 1 0' -f hex
	refuses 'S-box\n1 0\n' "input:1: 'S-box'" -f hex
	refuses '1 0g\n' "'0g' is not a number" -f hex
}

@test "-f raw reads 32-bit little-endian entries" {
	reads '\x01\x00\x00\x00\x01\x00\x00\x00' '0: 1 1' -f raw
	refuses '\x00\x00\x00\x00\x01' 'byte 5: .*cut short inside an entry' -f raw
	refuses '\x00\x00\x00\x01' '16777216 is not one of' -f raw
	refuses '\x01\x00\x00\x00' 'byte 0x01 is not text.*raw binary'
}

@test "-f text refuses a file with no header" {
	refuses '2 1\n' "'2' stands where the header of a stream should be" -f text
}

@test "a fault deep in a long file is placed on its line" {
	{ numbers 1 30000 && echo 70000 && numbers 1 30000; } >high
	expect_error 1 'high:30001: 70000 is not one of' permfmt high
	{ numbers 1 30000 && echo 0 && numbers 1 30000; } >low
	expect_error 1 'low:30001: 0 is not a point' permfmt -i 1 low
}

@test "a line of many megabytes is an ordinary list" {
	generate shuffled permutation 1000000 2 | sed 1d >answer
	tr '\n' ' ' <answer >row
	{ printf '[' && tr ' ' , <row && printf ']'; } >list
	expect_file answer permfmt row
	expect_file answer permfmt list
}
