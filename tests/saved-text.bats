#!/usr/bin/env bats

load helpers
load format

# utf16 ORDER: copies ASCII as UTF-16 with a mark, in "little" or "big" byte order.
utf16() {
	local bytes
	bytes=$(hex)
	if [ "$1" = little ]; then
		unhex "ff fe ${bytes// / 00 } 00"
	else
		unhex "fe ff 00 ${bytes// / 00 }"
	fi
}

# save WAY FILE: prints a file of numbers and single spaces as it might be saved in that way.
save() {
	local text digit
	text=$(<"$2")$'\n'
	case $1 in
	crlf) text=${text//$'\n'/$'\r\n'} ;;
	cr) text=${text//$'\n'/$'\r'} ;;
	crcrlf) text=${text//$'\n'/$'\r\r\n'} ;;
	unended) text=${text%?} ;;
	padded) text=$'\n \n\t'${text//$'\n'/$' \t\n  '}$'\n\n' ;;
	marked) text=$'\xef\xbb\xbf'$text ;;
	no-break) text=${text// /$'\xc2\xa0'}$'\xa0\xe2\x80\xaf' ;;
	ideographic) text=${text// /$'\xe3\x80\x80'} ;;
	full-width) for digit in 0 1 2 3 4 5 6 7 8 9; do
		text=${text//$digit/$(printf '%b' "\xef\xbc\x9$digit")}
	done ;;
	commas) text=${text// /,} && text=${text//$'\n'/$',,\n'}$',,,\n' ;;
	semicolons) text=${text// /; } ;;
	quoted) text=$(sed 's/[0-9][0-9]*/"&"/g; s/ /,/g' "$2") ;;
	comments) text=$'# 1 2\n/* 3\n4 */'${text//$'\n'/$' // 5 6\n'}'#' ;;
	wrapped) text=$(awk '{ gsub(/[0-9]/, "&~"); gsub(/~/, "\\\n"); print }' "$2")$'\n' ;;
	little | big) save crlf "$2" | utf16 "$1" && return ;;
	esac
	printf '%s' "$text"
}

# survives TOOL: the file `plain` gives the same record however it is saved.
survives() {
	"$1" -t text plain >answer
	for way in crlf cr crcrlf unended padded marked no-break ideographic full-width commas \
		semicolons quoted comments wrapped little big; do
		save $way plain >saved.$way
		expect_file answer "$1" -t text saved.$way
	done
	for way in crcrlf full-width comments wrapped little; do
		drip <saved.$way | expect_file answer "$1" -t text
	done
	{ lines 'Sample Input #1' 'N M D' && cat plain; } >headed
	expect_note "skipped 2 lines of words, from 'Sample'" "$1" -t text headed
	cmp answer "$STDOUT"
}

@test "a column is the same however it is saved" {
	lines 11 3 3 10 1 2 7 7 9 4 5 >plain
	survives permfmt
}

@test "pairs are the same however they are saved" {
	lines '1 3' '2 3' '3 4' '4 1' >plain
	survives permfmt
}

@test "a ladder is the same however it is saved" {
	lines '12 4 30' '11 10 2 1' >plain
	survives ladder2perm
}

@test "a frog input is the same however it is saved" {
	lines '4 2 13' '5 60 789 1000' >plain
	survives frog2succ
}

@test "brackets, cycles and streams may be saved in those ways too" {
	reads '\xef\xbb\xbf[\r\n  2,\r\n  1\r\n]' '1: 2 1'
	reads '\xef\xbc\x881\xef\xbc\x8c2\xef\xbc\x89' '1: 2 1'
	reads "['2', \" 1 \", \xe2\x80\x9c3\xe2\x80\x9d, \xe2\x80\x984\xe2\x80\x99]" '1: 2 1 3 4'
	record 2 1 | utf16 little >one
	cat one one | expect_output "$(lines '2 1' '2 1')" permfmt -t row
}

@test "a fault has the same message whatever the line ends and the encoding" {
	lines 1 2 3 4 5 6 7 12 9 10 >plain
	for way in unended crlf cr crcrlf little big; do
		save $way plain | expect_error 1 "stdin:8: 12 is not one of the record's 10 points" permfmt
	done
}

@test "a number in a map may be zero-padded, hex, a power of ten or a whole float" {
	reads '010 0x9 8. +7 6.000000000000000000e+00 50e-1 .4E1 0X3 2e0 1' '1: 10 9 8 7 6 5 4 3 2 1'
	reads '0e999999999999' '0: 0'
}

@test "anything else among the numbers is quoted with its line and its fault" {
	for word in NaN NA null inf x 1x 0x 1e . 1/2 '"1' '"1"1'; do
		refuses "1\n$word\n1\n" "input:2: '$word' is not a number"
	done
	for word in 1.5 1e-1 1.0000000000000000000001; do
		refuses "1 $word" 'is not a whole number'
	done
	for word in 18446744073709551616 0x10000000000000000 1e20 1e99999999999999999999; do
		refuses "1 $word" 'is too large; numbers must be below 2\^64'
	done
	refuses '1 "1,000"' "'1,000' is not a number"
	refuses '1 -1' "'-1' is negative"
	refuses '1 \xe2\x88\x921' "'-1' is negative"
}

@test "a number of 2^32 or more in a table with an index is not taken modulo 2^32" {
	refuses ',a\n0,1\n1,2\n2,4294967296\n' 'input:4: 4294967296 is not one of'
	refuses ',a\n0,8589934592\n1,0\n' 'input:2: 8589934592 is '
	refuses ',a\n4294967296,1\n1,2\n2,0\n' 'input:2: 4294967296 is not one of'
	refuses ',a,b\n0,0,1\n1,1,2\n2,2,4294967296\n' 'input:4: 4294967296 is not one of'
	refuses ',a,b\n0,1,4294967296\n1,1,0\n' 'input:2: 4294967296 is not one of' -f rows
}

@test "blank lines and comments count towards the line of a fault in a table with an index" {
	refuses ',a\n0,1\n\n# so far so good\n1,2\n2,7\n' 'input:6: 7 is not one of'
}

@test "a decimal point is refused in a ladder, a frog input and a repeat" {
	refuses '3 7.27202E+17\n2 3 1\n' 'input:1: the repeat has a decimal point'
	refuses '#succ n=1 base=1 repeat=7.27202E+17\n1\n' 'input:1: the repeat has a decimal point'
	reads '3.0 1e18\n2.0 3.0 1.0\n' '1 repeat=1000000000000000000: 2 3 1'
	echo '2 1 7.27202E+17 1' | expect_error 1 'decimal point.*rounded' ladder2perm
	echo '2 1 1 1 2.0' | expect_error 1 "'2.0' has a decimal point" frog2succ
}

@test "an empty cell is refused" {
	refuses '1,,2' "input:1: there is an empty cell before '2'"
	refuses '1,2\n,3' "input:2: there is an empty cell before '3'"
	refuses '1\n""\n2' "input:2: '\"\"' is an empty cell"
	echo '3;1;1;;2' | expect_error 1 'empty cell' ladder2perm
	echo '2,1,1,"",3' | expect_error 1 'empty cell' frog2succ
}

@test "commas and semicolons on one line may be decimal commas, and are refused" {
	for text in '3,0;1,0' '3;1,0' '3,0 ;1' '1 2 3 4 5 6,0 7 ;8'; do
		refuses "$text" "both ',' and ';' stand between the numbers"
	done
	reads '1,2 \n3 ;4\n' '1: 1 2 3 4' -f list
}

@test "a row that mixes spaces and separators needs -f list, unless it is a permutation" {
	for text in '2,0\t3,0\t1,0' '2 1,000 1' '1\xc2\xa0000;2;2' '1,2,3,4,5,6,1\xe2\x80\xaf000,7'; do
		refuses "$text" 'input:1: only some .*thousands separators or decimal commas.*-f list'
	done
	awk 'BEGIN { for (i = 1; i < 1000; i++) printf "%d\t", i; print "1,000" }' >wide
	expect_error 1 'thousands separators' permfmt wide
	reads '2,0 3,0' '0: 2 0 3 0' -f list
	reads '2, 1 4, 3' '1: 2 1 4 3'
	reads '1,1, 3 ,3,,' '1: 1 1 3 3' -i 1
}

@test "a cell too narrow for its number is no comment" {
	for text in '0,1,#####,3,2' '0;1;###' '0\n###,1'; do
		refuses "$text" "'#+' is a spreadsheet's error"
	done
	reads '1,0, ### swap\n#######\n' '0: 1 0'
}

@test "a spreadsheet's error is no comment, in any language" {
	for cell in '#N/A' '#REF!' '#DIV/0!' '#NAME?' '#NV' '#N/B' '#GETTING_DATA' '#\xc2\xa1REF!' \
		'#\xd0\x9d/\xd0\x94' '#\xd0\x97\xd0\x9d\xd0\x90\xd0\xa7!'; do
		refuses "$cell\n1\n1\n" "input:1: .* is a spreadsheet's error"
		refuses "1\n$cell\n1\n" "input:2: .* is a spreadsheet's error"
	done
	reads '#!/bin/sh\n#TODO\n#Look!\n#IN/OUT\n####\n#successors\n1\n' '1: 1'
}

@test "a comment that a backslash carries on to the next line gets a note" {
	notes '# from C:\\\n2\n1 // D:\\\n3\n' '1: 1' 'the comment ends in a backslash'
}

@test "a comment that is never closed is refused where it opens" {
	refuses '1\n/* 2\n3\n' 'input:2: the comment that opens here'
}

@test "lines of words above the data are skipped with a note" {
	notes 'my short map\n1,2\n2,2\n3,1\n' '1: 2 2 1' "skipped 1 line of words, from 'my'"
	notes '"Round 3"\n\nn = 2 (final)\n[2,1]\n' '1: 2 1' 'skipped 2 lines'
	notes '\xe5\x85\xa5\xe5\x8a\x9b\xe4\xbe\x8b 1\n2 1\n' '1: 2 1' 'skipped 1 line'
	notes 'Title\np := (1,2);\n' '1: 2 1' 'skipped 1 line'
}

@test "a first line that may be data is never skipped" {
	for word in NaN NA n/a null None inf -; do
		refuses "$word\n1\n" "input:1: '$word' is not a number"
	done
	refuses 'l 7 2\n1\n' "input:1: 'l' is not a number, and its line has too many numbers"
	echo 'S 1 1 1' | expect_error 1 "'S' is not a number" ladder2perm
	refuses '1\nend\n' "input:2: 'end' is not a number"
	refuses 'from,to\n' "only words, from 'from' on"
}

@test "a list that is short by a skipped line says so" {
	refuses 'about 3\n1\n4\n2\n' "4 is not one of the record's 3 points.*skipped as a heading"
}

@test "a token may have 1000 bytes, and no more" {
	reads "$(printf %01000d 1)" '1: 1'
	refuses "$(printf %01001d 1)" 'input:1: .*longer than the limit of 1000 bytes'
	refuses "\"$(printf %2000s 1)" 'longer than the limit'
	reads "# $(printf %02000d 1)\n1" '1: 1'
}

@test "bytes that are not text are named" {
	refuses '2\x00\n\x001\x00' 'byte 0x00 is not text.*UTF-16 with no byte order mark'
	refuses '1 # \x00' 'byte 0x00 is not text'
	refuses '1 \xff' "'.xff' is not a number"
}

@test "UTF-16 is decoded in full, and its damage is refused" {
	refuses '\xff\xfe1\x00 \x00\x3d\xd8\x00\xde' $'\'\xf0\x9f\x98\x80\' is not a number'
	refuses '\xff\xfe1\x00 \x00\x3d\xd8 \x00' 'is not a number'
	refuses '\xff\xfe1\x00 \x002' 'is not a number'
}
