#!/usr/bin/env bats

load helpers

# These bytes are version 1 of the stream. Files in users' hands hold them, so they never change.
SAMPLE='89 53 55 43 43 01 01 03 05 00 00 00 00 00 00 00 02 00 00 00 00 00 00 00'
SAMPLE+=' 03 01 04 02 00 03 8c 45 1c'
SAMPLE_TEXT=$'#succ n=5 base=1 repeat=2\n4\n2\n5\n3\n1'

# two_points VERSION_WIDTH_FLAGS REST: a binary record with n = 2 and a repeat of 0.
two_points() {
	unhex 89 53 55 43 43 "$1" 02 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 "$2"
}

@test "a binary record has exactly the documented bytes" {
	expect_output "$SAMPLE" eval 'permfmt -t binary | hex' <<<"$SAMPLE_TEXT"
	expect_output "$SAMPLE" eval 'ladder2perm | hex' <<<'5 7 2 1 4 3 4 2 3 1'
	expect_output '89 53 55 43 43 01 01 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00 3e 64 c1 e8' \
		eval 'permfmt -t binary | hex' <<<'#succ n=0 base=0'
}

@test "a text record has exactly the documented bytes" {
	unhex "$SAMPLE" | expect_output "$SAMPLE_TEXT" permfmt -t text
}

@test "writers use the least width that holds n - 1, and the map survives it" {
	for pair in 1=1 256=1 257=2 65536=2 65537=3; do
		n=${pair%=*}
		generate shuffled permutation "$n" 1 >text
		permfmt -t binary text >packed
		expect_equal $((28 + n * ${pair#*=})) "$(size_of packed)"
		expect_file text permfmt -t text packed
	done
}

@test "readers take any width, and writers narrow it" {
	two_points '01 01 01' '01 00 a1 cb e3 57' >least
	two_points '01 02 01' '01 00 00 00 9e 1f b1 d8' | expect_file least permfmt -t binary
	two_points '01 03 01' '01 00 00 00 00 00 54 0f be 35' | expect_file least permfmt -t binary
	two_points '01 04 01' '01 00 00 00 00 00 00 00 3c b4 63 e1' | expect_file least permpow 1
}

@test "a bad version, width, flag or entry is refused even under a right checksum" {
	two_points '03 01 01' '01 00 7b 30 f7 4d' | expect_error 1 'byte 5: .*version 3' permfmt
	two_points '01 05 01' '01 00 00 00 00 00 00 00 00 00 b4 48 2b b5' |
		expect_error 1 'byte 6: .*width' permfmt
	two_points '01 01 05' '01 00 df 15 d6 b8' | expect_error 1 'byte 7: .*flags' permfmt
	two_points '01 01 01' '02 00 38 63 04 63' | expect_error 1 'byte 24: entry 2' permfmt
}

@test "binary and text records may be mixed in a stream" {
	record 2 1 >text
	permfmt -t binary text >packed
	cat packed text text packed packed | expect_output "$(repeated 5 '2 1')" permfmt -t row
}

@test "every prefix of a binary record is refused, from a file and from a pipe" {
	unhex "$SAMPLE" >whole
	for ((size = 0; size < 33; size++)); do
		first_bytes $size whole >part
		expect_error 1 '^permfmt: part' permfmt -t binary part
		expect_error 1 '^permpow: stdin' permpow < <(cat part)
	done
}

@test "every prefix of a second binary record is refused" {
	unhex "$SAMPLE" "$SAMPLE" >whole
	for ((size = 34; size < 66; size++)); do
		first_bytes $size whole >part
		expect_error 1 '^permfmt: part' permfmt -t binary part
	done
}

@test "every flipped bit of a binary record is refused" {
	read -r -a bytes <<<"$SAMPLE"
	for at in "${!bytes[@]}"; do
		for bit in 1 2 4 8 16 32 64 128; do
			printf -v flipped %02x $((0x${bytes[at]} ^ bit))
			unhex "${bytes[@]:0:at}" "$flipped" "${bytes[@]:at+1}" >damaged
			expect_error 1 '^permfmt: damaged' permfmt -t binary damaged
		done
	done
}

@test "damage deep in a long record is caught by the checksum" {
	generate ordered star 100000 1 | permfmt -t binary >map
	unhex 01 | dd of=map bs=1 seek=240024 conv=notrunc 2>/dev/null
	expect_error 1 'byte 300024: .*damaged' permpow 2 map
}

@test "every prefix of a text record is refused" {
	# The last successor has two digits, so one prefix holds n valid numbers.
	lines '#succ n=12 base=1 repeat=10' {1..12} >whole
	whole=$(size_of whole)
	for ((size = 0; size < whole; size++)); do
		first_bytes $size whole >part
		expect_error 1 '^permfmt: part' permfmt -t text part
	done
}

@test "a text stream must end in a line end, even after a comment" {
	printf '#succ n=1 base=1\n1\n# done\n' | expect_output 1 permfmt
	printf '#succ n=1 base=1\n1\n# done' | expect_error 1 'cut short' permfmt
}

@test "junk after a record is refused" {
	for junk in 00 0a 31 89 '6a 75 6e 6b'; do
		unhex "$SAMPLE" "$junk" | expect_error 1 '^permpow: stdin' permpow
	done
	{ record 2 1 && echo 1; } | expect_error 1 "stdin:4: .*'1' follows" permfmt
	{ record 2 1 && echo junk; } | expect_error 1 "stdin:4: .*'junk' follows" permfmt
}

@test "junk after a binary record is placed by its byte, whether or not it is text" {
	for junk in 0a 31 '6a 75 6e 6b' 00 ff; do
		unhex "$SAMPLE" "$junk" | expect_error 1 'stdin: byte 33: junk' permpow
	done
}

@test "a text record takes any white space between successors" {
	printf '#succ n=4 base=1\r\n 2\t3\r\n\r\n4  1 \r\n' | expect_output '2 3 4 1' permfmt -t row
}

@test "a text successor must be one of the points" {
	record 2 3 | expect_error 1 'stdin:3: successor 3 ' permfmt
	record 0 1 | expect_error 1 'stdin:2: successor 0 ' permfmt
	record 1 4294967297 | expect_error 1 'successor 4294967297 ' permfmt
	lines '#succ n=2 base=0' 0 2 | expect_error 1 'successor 2 ' permfmt
}

@test "a text header needs n and base, in range, and no other key but repeat" {
	lines '#succ n=1 base=1 colour=2' 1 | expect_error 1 "'colour' is unknown" permfmt
	lines '#succ n=1 base=1 n=1' 1 | expect_error 1 "'n' is repeated" permfmt
	lines '#succ n=1' 1 | expect_error 1 'lacks base' permfmt
	lines '#succ base=1' 1 | expect_error 1 'lacks n' permfmt
	lines '#succ n=1 base=2' 2 | expect_error 1 'base=2' permfmt
	lines '#succ n=4294967297 base=1' 1 | expect_error 1 'n=4294967297' permfmt
}

@test "a header in the middle of a record is not a comment" {
	lines '#succ n=2 base=1' 1 '#succ n=1 base=1' 1 | expect_error 1 'cut short after 1' permfmt
}
