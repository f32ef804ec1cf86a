#!/usr/bin/env bats
# Named points in the stream, and in each tool.
# shellcheck disable=SC2094 # files are named after their kind

load helpers

# These bytes are version 2 of the stream. Files in users' hands hold them, so they never change.
SAMPLE='89 53 55 43 43 02 01 00 03 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00'
SAMPLE+=' 09 00 00 00 00 00 00 00 61 20 62 0a c3 a9 0a 37 0a 01 02 02 40 6b ee db'
SAMPLE_TEXT=$'#succ version=2 n=3\na b\té\né\t7\n7\t7'

# two_names FLAGS REPEAT SIZE REST: a binary record with n = 2.
two_names() {
	unhex 89 53 55 43 43 02 01 "$1" 02 00 00 00 00 00 00 00 "$2" 00 00 00 00 00 00 00 \
		"$3" 00 00 00 00 00 00 00 "$4"
}

# named FILE ROW...
named() {
	lines "${@:2}" | table2succ -H 0 >"$1"
}

@test "a named record has exactly the documented bytes, in both forms" {
	expect_output "$SAMPLE" eval 'table2succ | hex' <<<$'a b,é\né,7'
	expect_output "$SAMPLE" eval 'permfmt -t binary | hex' <<<"$SAMPLE_TEXT"
	unhex "$SAMPLE" | expect_output "$SAMPLE_TEXT" permfmt -t text
	unhex "$SAMPLE" | expect_output "$SAMPLE" eval 'permpow 1 | hex'
}

@test "named and numbered records mix in one stream, and a name may look like anything" {
	named odd $'#succ\t/*' $'/*\t\\' $'\\\t""""' $'""""\t1e3'
	permfmt -t text odd >text
	{ cat text && record 2 1 && cat odd text; } >mixed
	row='/* \ " 1e3 1e3'
	expect_output "$(lines "$row" '2 1' "$row" "$row")" permfmt -t row mixed
	expect_file odd eval "sed 's/\$/ \r/' text | permfmt -t binary"
}

@test "a named stream that is cut anywhere, or has any byte changed, is an error" {
	unhex "$SAMPLE" >binary
	echo "$SAMPLE_TEXT" >text
	for file in binary text; do
		for ((size = 5; size < $(size_of $file); size++)); do
			first_bytes $size $file >part
			expect_error 1 '' permpow 2 part
		done
	done
	for ((at = 5; at < 48; at++)); do
		unhex "${SAMPLE:0:3*at}5a${SAMPLE:3*at+2}" >damaged
		expect_error 1 '' permpow 2 damaged
	done
}

@test "bad names are refused even under a right checksum" {
	two_names 00 00 04 '61 0a 61 0a 01 00 f5 89 52 84' | expect_error 1 "both named 'a'" permwalk a
	two_names 00 00 04 '61 09 62 0a 01 00 38 b0 43 ae' | expect_error 1 'name 1 .*damaged' permfmt
	two_names 00 00 06 '61 0a 62 0a 63 0a 01 00 64 fe a7 60' | expect_error 1 'damaged' permfmt
	two_names 01 00 04 '61 0a 62 0a 01 00 41 60 d7 9e' | expect_error 1 'byte 7: .*flags' permfmt
}

@test "a text record that was written by hand is checked, with the line at fault" {
	while IFS='|' read -r text cause; do
		printf '#succ %b\n' "$text" >text
		expect_error 1 "text:$cause" permpow 1 text
	done <<-'END'
		version=2 n=2\na\ta\na\ta|3: points 1 and 2 of the record are both named 'a'
		version=2 n=2\na\tb\nb\tc|3: the successor 'c' has no row
		version=2 n=1\na a|2: 'a a' is not a name, a tab and its successor
		version=2 n=1\na\ta\nb\tb|3: too much
		version=2 n=1 base=1\na\ta|1: .*no base
		version=3 n=1\na\ta|1: .*version=3
	END
}

@test "permpow keeps names, and applies a repeat that other tools keep or note" {
	two_names 02 03 04 '61 0a 62 0a 01 00 0a f2 00 f3' >thrice
	expect_output $'#succ version=2 n=2 repeat=3\na\tb\nb\ta' permfmt -t text thrice
	expect_output $'#succ version=2 n=2\na\tb\nb\ta' permpow -t text -r thrice
	expect_note 'repeat of 3' permwalk a thrice
	unhex "$SAMPLE" | expect_error 1 "points 'é' and '7' have the same successor, '7'" permpow -1
}

@test "-n does not add points to a named map" {
	named map 'a b'
	expect_output 'b b' permfmt -n 2 -t row map
	expect_error 1 '-n cannot pad.*permfmt -b' permpow -n 3 2 map
	permfmt -b 1 -t binary map | expect_output '2 2 3' permfmt -n 3 -t row
}

@test "permfmt prints names in each format that can hold them, and numbers them under -b" {
	named map 'x x' 'a b' 'b c' 'c a'
	expect_output $'x\tx\na\tb\nb\tc\nc\ta' permfmt map
	expect_output "$(lines x b c a)" permfmt -t lines map
	expect_output '(a,b,c)' permfmt -t cycles map
	expect_output '{"x":"x","a":"b","b":"c","c":"a"}' permfmt -t json map
	expect_output "$(lines 1 3 4 2)" permfmt -b 1 map
	for way in npy=0 raw=0 meataxe=1; do
		expect_error 1 "cannot hold the names.*-b ${way#*=}" permfmt -t ${way%=*} map
		permfmt -t ${way%=*} -b ${way#*=} map | expect_output '0 2 3 1' permfmt -f ${way%=*} -b 0 -t row
	done
}

@test "names in JSON and DOT stay text, and must be UTF-8" {
	named map $'caf\xe9\ta'
	for format in json dot; do expect_error 1 "'caf.xe9' is not UTF-8.*iconv" permfmt -t $format map; done
	named map $'a"];\\\t&lt;þ' $'%PATH%\t\xc2\x85'
	expect_output '{"a\"];\\":"&lt;þ","%PATH%":"\u0085","&lt;þ":"&lt;þ","\u0085":"\u0085"}' permfmt -t json map
	need_program dot
	permfmt -t dot map | dot -Tsvg >drawn
	expect_output 4 grep -c 'class="node"' drawn
	expect_output 1 grep -c '<text.*>&amp;lt;' drawn
	expect_output 1 grep -cF '>%PATH%</text>' drawn
	expect_output 1 grep -cF '>a&quot;];\</text>' drawn
}

@test "many small named records multiply as each point is followed through them" {
	awk 'BEGIN { srand(1); for (i = 0; i < 3000; i++) {
		a = i < 1000 ? 2 * i : int(rand() * 2000); b = i < 1000 ? a + 1 : (a + 1 + int(rand() * 1999)) % 2000
		to_b = rand() < 0.9 ? a : b
		printf "#succ version=2 n=2\np%d\tp%d\np%d\tp%d\n", a, b, b, to_b >"records"
		for (x = 0; x < 2000; x++) { if (i == 0) end[x] = x; end[x] = end[x] == a ? b : end[x] == b ? to_b : end[x] } }
		for (x = 0; x < 2000; x++) printf "p%d\tp%d\n", x, end[x] >"answer" }'
	expect_file answer eval 'permmul records | permfmt'
	named swap $'a\tb' $'b\ta'
	printf '#succ version=2 n=2\n%s\t%s\n%s\t%s\n' x x y y x y y x b a a b a x x a | expect_output "$(lines 0 -1 1 -1)" permlog swap
}

@test "products, words, orbits and logarithms match points by name, and fix those that a map lacks" {
	named f 'a b' 'b a' 'z z'
	named g 'c b' 'b c'
	permmul f g >product
	expect_output $'a\tc\nb\ta\nz\tz\nc\tb' permfmt product
	expect_output '(a,b,c)' eval 'permmul -e g*f f g | permfmt -t cycles'
	expect_output 'a a z a' eval 'permorbits f g | permfmt -t row'
	named square 'q q' 'c a' 'b c' 'a b'
	expect_output "$(lines 2 -1 1)" permlog product square f product
}

@test "named and numbered maps are not combined, and the advice works" {
	named f '1 2' '2 1'
	record 2 1 >g
	for tool in permmul permorbits permlog; do
		expect_error 1 'have numbers, but those before it have names' $tool f g
		expect_error 1 'have names, but those before it have numbers' $tool g f
	done
	permfmt -b 1 -t binary f | expect_output 1 permlog g
	permfmt -t table g | table2succ | expect_output 1 permlog f
}

@test "permapply and perm2ladder use the order of the points" {
	named map 'z y' 'y x' 'x z'
	expect_output "$(lines b c a)" permapply map <(lines a b c)
	expect_output "$(record 2 3 1 | perm2ladder)" perm2ladder map
}

@test "permwalk takes names, with a tab between them if they hold blanks" {
	named map 'Al Wu,-b' '-b,#3' 'x,#3'
	expect_output "$(lines 'Al Wu' -b '#3')" permwalk 'Al Wu' map
	expect_output '#3' permwalk -k 2^99 -- -b map
	expect_output "$(lines -b '#3')" permwalk -q - map <<<$'Al Wu\t1\r\n\r\n# next\n#3  1e18'
	expect_output "$(lines 2 -1)" permwalk -d - map <<<$'Al Wu\t#3\nx -b'
	expect_output $'#3\t2\t1' permwalk -m - map <<<$'Al Wu\tx'
	expect_output $'Al Wu\t-b\t#3' permwalk -p - map <<<'Al Wu'
	expect_error 1 "map: no point is named 'al wu'" permwalk 'al wu' map
	expect_error 1 "stdin:2: no point is named 'y'" permwalk -d - map <<<$'x x\nx y'
	expect_error 1 'stdin:1: the line has 3 fields.*a tab' permwalk -d - map <<<'Al Wu x'
	expect_error 1 "stdin:1: '-1' is negative" permwalk -q - map <<<'x -1'
	expect_error 1 'stdin: the input is empty' permwalk -p - map
}

@test "columns of names are those of numbers, renamed, on any number of threads" {
	generate table urls map 300000 1 >table
	table2succ table >named
	permfmt -b 1 -t binary named | PERMTOOLS_THREADS=1 permstat -p -k root,depth,successor |
		awk -F '\t' -v OFS='\t' 'NR == FNR { name[NR] = $1; next } { print name[$1], $2, name[$3] }' table - >answer
	expect_file answer env PERMTOOLS_THREADS=3 permstat -p -k root,depth,successor named
}
