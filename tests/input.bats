#!/usr/bin/env bats

load helpers

# The first sample ladder's answer.
ANSWER=$'4\n2\n5\n3\n1'

@test "line breaks, line ends and stray spaces carry no meaning in a problem's input" {
	for text in '5 7 1 1 4 3 4 2 3 1' '5\n7\n1\n1\n4\n3\n4\n2\n3\n1\n' \
		'5 7 1\r\n1 4 3 4 2 3 1\r\n' '5 7 1\r1 4 3 4 2 3 1\r' '\n\n 5\t7 1 \n\n1 4 3 4 2 3 1 \n\n'; do
		printf '%b' "$text" | expect_output "$ANSWER" amidakuji
	done
}

@test "a number in a problem may be zero-padded, hex or a power of ten" {
	expect_output "$(lines '#succ n=2 base=1 repeat=10' 2 1)" ladder2perm -t text <<<'0x2 1e0 010 1'
}

@test "a word, a negative, a decimal point or an overflow is quoted with its line" {
	for word in x 1x -1 1.0 18446744073709551616 99999999999999999999999999999999999; do
		lines '3 2 1' 1 $word >problem
		expect_error 1 "^ladder2perm: problem:3: '$word'" ladder2perm problem
		expect_error 1 "^frog2succ: problem:3: '$word'" frog2succ problem
	done
}

@test "a number or a line end across the input buffer's end is read whole" {
	# 64 KiB is the buffer's size; the padding moves the rocks over its end a byte at a time.
	echo 3 1 1 >start
	repeated 6548 '         ' >>start
	for ((pad = 0; pad <= 52; pad++)); do
		{
			cat start
			printf '%*s1000000000000000001\r\n1000000000000000003\r\n1000000000000000004\r\n' $pad ''
		} >rocks
		expect_output "$(lines '#succ n=3 base=1 repeat=1' 2 3 2)" frog2succ -t text rocks
	done
}

@test "a binary record may lie across the input buffer's end" {
	record 2 3 1 | permfmt -t binary >small
	# Two bytes a point and 28 more: 32754 points fill the buffer.
	for ((n = 32738; n <= 32756; n++)); do
		{ generate ordered cycle $n 1 | permfmt -t binary && cat small; } >stream
		expect_file stream permfmt -t binary stream
	done
}

@test "problems that arrive a byte at a time are solved" {
	printf '5 7 1\r\n1 4 3 4 2 3 1\r\n' | drip | expect_output "$ANSWER" amidakuji
	generate frog wide 40 3 2 1 >rocks
	oracle frog <rocks >answer
	drip <rocks | expect_file answer frogleap
}

@test "streams that arrive a byte at a time are read" {
	generate shuffled map 300 1 >text
	permfmt -t binary text >packed
	cat packed packed packed >answer
	cat packed text packed | drip | expect_file answer permfmt -t binary
}
