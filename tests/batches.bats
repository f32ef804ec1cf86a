#!/usr/bin/env bats
# Many problems or maps in one input.

load helpers

@test "ladders that follow one another get the answers that each gets alone" {
	for seed in 1 2 3 4 5 6; do generate ladder random $((seed ** 5 + 1)) $((seed ** 6)) $seed $seed >$seed.in; done
	for file in ./*.in; do ladder2perm "$file"; done >expected
	cat ./*.in | expect_file expected ladder2perm
}

@test "frogs that follow one another get the answers that each gets alone" {
	for n in 5 70000 2 3000 9 100000 4; do generate frog ties $n $((n / 2)) 7 $n; done >all
	for n in 5 70000 2 3000 9 100000 4; do generate frog ties $n $((n / 2)) 7 $n | frog2succ; done >expected
	expect_file expected frog2succ all
}

@test "blank lines, comments, CRLF and byte order marks may lie between problems" {
	printf '2 1 1\r\n1\r\n\r\n# next\n\xef\xbb\xbf3 0 5 # none\n2\n1\n3\n1' |
		expect_output "$(lines '2 1' '1 2 3' '2 1')" eval 'ladder2perm | permpow | permfmt -t row'
}

@test "a spare number on a problem's last line is an error, and that problem gets no answer" {
	lines '3 1 1 1 5 6' '5 2 4' '1 2 4 7 10 3 1 1 1 5 6' >input
	expect_status 1 frogleap input
	expect_equal '2 3 2' "$(<"$STDOUT")"
	expect_match 'input:3: too many numbers: 3 follows the 5 positions' "$(<"$STDERR")"
}

@test "a later problem that is cut short is named" {
	lines '2 1 1 1' '3 2 1' 1 | expect_error 1 'after 1 of 2 rungs of problem 2, which starts on line 2' ladder2perm
	lines '2 1 1 1' 1 | expect_error 1 'stdin:2: too many numbers: 1 follows' ladder2perm
}

@test "a picture is the only ladder in its file" {
	lines '2 1 1 1' '|-| |' | expect_error 1 'a whole ladder in numbers stands beside' ladder2perm
}

@test "-f counted reads map after map, each with its own repeat" {
	lines '3 2' '2 3 1' '2 1' 2 1 '3 0' '1 1 2' |
		expect_output "$(lines '3 1 2' '2 1' '1 2 3')" eval 'permpow -f counted | permfmt -t row'
	lines 2 '2 1 2' '2 1' | expect_error 1 'stdin:2: .2. follows the 2 successors' permfmt -f counted
}

@test "records that show no base wait for one that does" {
	lines '1 1 1' '2 2 1' '0 1 2' | expect_output "$(lines '2 2 2' '3 3 2' '1 2 3')" permfmt -f rows -b 1 -t row
	lines '1 1 1' '2 2 1' '3 1 2' | expect_output "$(lines '1 1 1' '2 2 1' '3 1 2')" permfmt -f rows -b 1 -t row
}

@test "the maps before a bad one are answered" {
	lines '2 1' '2 3 1' '2 9' '2 1' | expect_error 1 'stdin:3: 9 is not' permstat -f rows -k order
	expect_equal "$(lines 2 3)" "$(<"$STDOUT")"
}

# in_little_memory COUNT TEXT COMMAND...: it answers so many copies of the text, in too little memory
# to hold them.
in_little_memory() {
	repeated "$1" "$2" | within_mib 32 "${@:3}" | wc -l | expect_output "$1" tr -d ' '
}

@test "millions of records of text take the memory of one" {
	need_memory_limit
	in_little_memory 1000000 '3 1 0 2 4 5 6 7 8 9' permstat -f rows -k order
	in_little_memory 1000000 '[3, 1, 0, 2]' permstat -k order
	in_little_memory 1000000 '2\n1\n' permstat -f lines -k order
	in_little_memory 1000000 '2\n2 1' permstat -f counted -k order
	in_little_memory 1000000 '(1,2)(3,4);' permstat -i 1 -k order
	in_little_memory 1000000 '3 1 1 1 5 6' frogleap
}

@test "the rows of a NumPy array take the memory of one" {
	need_memory_limit
	header="{'descr': '|u1', 'fortran_order': False, 'shape': (2000000, 8), }"
	{ unhex 93 4e 55 4d 50 59 01 00 76 00 && printf '%-117s\n' "$header" &&
		repeated 2000000 1234567 | tr '1-7\n' '\1-\7\0'; } >rows.npy
	expect_output 8 within_mib 32 eval 'permstat -k order rows.npy | uniq'
}

@test "an exponent that drops a repeat gives a note, unless it is 1 or the repeat" {
	echo 5 7 2 1 4 3 4 2 3 1 | ladder2perm >map
	expect_note 'the repeat of 2 is not applied' permpow -1 map
	expect_note 'the repeat of 2 is not applied' permpow 3 map map
	expect_silent permpow 2 map
	expect_silent permpow 1 map
}
