#!/usr/bin/env bats

load helpers

# top_row FILE: the first row of a ladder of three lines, with these labels on top.
top_row() {
	echo 3 0 1 | ladderdraw -T "$1" | sed -n 1p
}

@test "rungs are packed into as few rows as their order allows" {
	lines '1   2   3   4' \
		'│   │   │   │' \
		'├───┤   ├───┤' \
		'│   ├───┤   │' \
		'│   │   │   │' \
		'1   2   3   4' >answer
	echo 4 3 1 1 3 2 | expect_file answer ladderdraw
}

@test "the copies are stacked, and the traced path is heavy" {
	lines '1   2   3' \
		'┃   │   │' \
		'┡━━━┪   │' \
		'│   ┡━━━┪' \
		'├───┤   ┃' \
		'│   ┢━━━┩' \
		'│   ┃   │' \
		'1   2   3' >answer
	echo 3 2 2 1 2 | expect_file answer ladderdraw -p 1
}

@test "no rungs, or no copies, leave bare lines" {
	lines '1   2' '│   │' '│   │' '1   2' >answer
	echo 2 0 18446744073709551615 | expect_file answer ladderdraw
	{ echo 2 20000 0 && repeated 20000 1; } | expect_file answer ladderdraw
	echo 1 0 1 | expect_output "$(lines 1 ┃ ┃ 1)" ladderdraw -p 1
}

@test "every traced token ends where amidakuji says, in text and in SVG" {
	generate ladder random 9 40 3 1 >input
	amidakuji input >answer
	for line in $(numbers 1 9); do
		ladderdraw -p "$line" input | tail -n 2 |
			awk '{ for (i = 1; i <= NF; i++) if ($i == "┃") print i }' >>in_text
		ladderdraw -t svg -p "$line" input |
			sed -n 's/.*bold">\(.*\)<.*/\1/p' | sed 1d >>in_svg
	done
	cmp answer in_text
	cmp answer in_svg
}

@test "SVG has a path for each line and rung, and the traced one joins its two labels" {
	echo 3 2 1 1 2 | ladderdraw -t svg -p 1 >picture
	expect_match '^<svg xmlns=.*</svg>$' "$(cat picture)"
	expect_equal 3 "$(grep -c '<path d="M[0-9 ]*V' picture)"
	expect_equal 2 "$(grep -c '<path d="M[0-9 ]*H' picture)"
	read -r first second third _ < <(sed -n 's/<text x="\([0-9]*\).*/\1/p' picture | paste -s -)
	grep -Eq "d=\"M$first [0-9]+V[0-9]+H${second}V[0-9]+H${third}V[0-9]+\"" picture
}

@test "lines move apart for long labels, each centred on its line" {
	lines Alexandra Bo >names
	lines tea chocolate >prizes
	lines 'Alexandra     Bo' \
		'    │          │' \
		'    ├──────────┤' \
		'    │          │' \
		'   tea     chocolate' >answer
	echo 2 1 1 1 | expect_file answer ladderdraw -T names -B prizes
}

@test "a wide character takes two cells, and a combining one none" {
	lines 山田 🎁 c >wide
	lines WWXX YY c >narrow
	echo 3 1 1 1 >ladder
	ladderdraw -T narrow ladder | sed 's/WWXX/山田/; s/YY/🎁/' >answer
	expect_file answer ladderdraw -T wide ladder
	lines $'e\xcc\x81' b c >combining
	expect_output $'e\xcc\x81   b   c' top_row combining
}

@test "labels may have CRLF, a byte-order mark, no last line end, or be UTF-16" {
	printf '\357\273\277a\r\né\r\nc' >windows
	expect_output 'a   é   c' top_row windows
	unhex ff fe 61 00 0d 00 0a 00 e9 00 0a 00 63 00 0a 00 >utf16
	expect_output 'a   é   c' top_row utf16
}

@test "labels are trimmed and may be blank, and blank lines after the last are ignored" {
	lines $' \ta  ' '' c '' ' ' >labels
	expect_output 'a       c' top_row labels
}

@test "a label stays text in SVG" {
	lines '<b>&"x"' $'a\xef\xbf\xbf' >labels
	echo 2 0 1 | ladderdraw -t svg -B labels >picture
	grep -Fq '>&lt;b&gt;&amp;"x"</text>' picture
	grep -Fq $'>a\xef\xbf\xbd</text>' picture
}

@test "too few labels, too many, or one that cannot be shown is refused by file and line" {
	echo 2 0 1 >ladder
	lines a | expect_error 1 'stdin: .*2 lines.* labels for 1' ladderdraw -T - ladder
	lines a b '' c | expect_error 1 'stdin:4: .*more labels' ladderdraw -B - ladder
	lines a $'\xff' | expect_error 1 'stdin:2: byte 0xff is not UTF-8' ladderdraw -T - ladder
	lines a $'\x1b[m' | expect_error 1 'stdin:2: .*control character 0x1b' ladderdraw -T - ladder
	[ ! -s "$STDOUT" ]
}

@test "a label may have 1000 bytes and no more" {
	echo 1 0 1 >ladder
	label=$(repeated 1000 x | tr -d '\n')
	echo "$label" | expect_status 0 ladderdraw -T - ladder
	expect_equal "$label" "$(sed 1q "$STDOUT")"
	echo "${label}x" | expect_error 1 'stdin:1: .*1000 bytes' ladderdraw -T - ladder
}

@test "500 lines and 10000 rungs are drawn, and more are refused with the way out" {
	way_out='ladder2perm \| permpow \| perm2ladder'
	generate ladder random 500 5000 2 1 | expect_status 0 ladderdraw -t svg
	expect_equal 10500 "$(grep -c '<path' "$STDOUT")"
	echo 501 0 1 | expect_error 1 "501 lines .*$way_out" ladderdraw
	echo 2 1 10001 1 | expect_error 1 "10000 .*$way_out" ladderdraw
	echo 2 2 9223372036854775808 1 1 | expect_error 1 "$way_out" ladderdraw
}

@test "a bad ladder, a second one, or a line that it lacks is refused" {
	echo 3 1 1 3 | expect_error 1 '^ladderdraw: stdin:1: .*3' ladderdraw
	lines '2 1 1 1' '2 1 1 1' | expect_error 1 'stdin:2: .*only one ladder can be drawn' ladderdraw
	for line in 0 4; do
		echo 3 0 1 | expect_error 1 "-p $line is not .* 1 to 3" ladderdraw -p $line
	done
}

@test "an unknown format, or two inputs on standard input, is bad usage" {
	expect_error 2 "'png'.* text, svg" ladderdraw -t png
	expect_error 2 'both be standard input' ladderdraw -T -
	expect_error 2 'both be standard input' ladderdraw -B -
	expect_error 2 'both be standard input' ladderdraw -T - -B - ladder
}
