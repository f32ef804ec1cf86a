#!/usr/bin/env bats
# A guess is never silent, a clean file is, and the advice of every message works.

load helpers
load format

# guessed TEXT RECORDS OPTION OTHER [OPTION...]: it is read as RECORDS, with a note that names the
# option. With that option it is read as OTHER, in silence.
guessed() {
	notes "$1" "$2" "$3" "${@:5}" || return
	# shellcheck disable=SC2086 # an option and its argument
	reads "$1" "$4" "${@:5}" $3
}

# advised TEXT OPTION RECORDS...: it is refused, with each option named. That gives those records.
advised() {
	local text=$1
	shift
	for (( ; $# > 0; )); do
		refuses "$text" "$1" || return
		# shellcheck disable=SC2086 # an option and its argument
		expect_status 0 permfmt -t text $1 input || return
		expect_equal "$2" "$(brief <"$STDOUT")" || return
		shift 2
	done
}

@test "a first number that could count the rest" {
	guessed '3\n2\n0\n1\n' '0: 3 2 0 1' '-f counted' '0: 2 0 1'
}

@test "a first 0 that could be pandas' name for the column" {
	notes '0\n1\n2\n0\n' '0: 0 1 2 0' "drop the line with 'tail -n \+2'"
	tail -n +2 input | expect_output '1 2 0' permfmt -t row
}

@test "a list in a list that could be a cycle" {
	guessed '[[0, 3, 2, 4, 1]]' '0: 0 3 2 4 1' '-f cyclelist' '0: 3 0 4 2 1'
	guessed '[Vecsmall([1, 3, 2])]' '1: 1 3 2' '-f cyclelist' '1: 3 1 2'
}

@test "tuples in a list that could be the cycles of one permutation" {
	guessed '[(1, 4, 2), (3, 5)]' '1: 4 1 3 2 | 1: 1 2 5 4 3' '-f cyclelist' '1: 4 1 5 2 3'
	guessed '[(1, 3), (2,)]' '1: 3 2 1 | 1: 1 2' '-f cyclelist' '1: 3 2 1'
}

@test "pairs in a list that could be points and successors" {
	advised '[(0, 2), (1, 3), (2, 0), (3, 1)]' '-f pairs' '0: 2 3 0 1' \
		'-f cycles' '0: 2 1 0 | 0: 0 3 2 1 | 0: 2 1 0 | 0: 0 3 2 1'
	advised '[[0, 1], [1, 0], [2, 0]]' '-f pairs' '0: 1 0 0'
}

@test "a permutation matrix" {
	advised '[[0, 1, 0], [0, 0, 1], [1, 0, 0]]' '-f list' '0: 0 1 0 | 0: 0 0 1 | 0: 1 0 0'
	refuses 'array([[0., 1., 0.],\n [0., 0., 1.],\n [1., 0., 0.]])' 'permutation matrix'
	reads '[[0, 1, 0], [0, 1, 0], [1, 0, 0]]' '0: 0 1 0 | 0: 0 1 0 | 0: 1 0 0'
	advised '[0 1 0]\n[0 0 1]\n[1 0 0]\n' '-f list' '0: 0 1 0 | 0: 0 0 1 | 0: 1 0 0'
	reads '[0,1,0]\n[0,0,1]\n[1,0,0]\n' '0: 0 1 0 | 0: 0 0 1 | 0: 1 0 0'
	reads '[0 1 0]\n[0 0 1]\n[1 0 0]\n[2 1 0]\n' '0: 0 1 0 | 0: 0 0 1 | 0: 1 0 0 | 0: 2 1 0'
	reads '[[0, 1, 0], [0, 0, 1]]' '0: 0 1 0 | 0: 0 0 1'
}

@test "parents under a number that could count them, or with no root" {
	refuses '4\n0 1 1 2\n' "drop it with 'tail -n \+2'; if it is a parent, give -i" -f parents
	tail -n +2 input | expect_output '1 1 1 2' permfmt -f parents -t row
	reads '4\n0 1 1 2\n' '1: 4 2 1 1 2' -f parents -i 1
	refuses '[1,2,1]' '-i 0 or -i 1' -f parents
	reads '[1,2,1]' '0: 1 2 1' -f parents -i 0
}

@test "raw entries that could have 64 bits" {
	notes '\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00' '0: 1 0 0 0' 'save them as .npy' -f raw
}

@test "a run of digits that could be a cycle" {
	refuses '(12)' 'part them with commas; .*-f cycles and -i'
	refuses 'a := (1432); b := (12);' 'part them with commas'
	reads '(12)' '0: 0 1 2 3 4 5 6 7 8 9 10 11 12' -f cycles -i 0
	reads '(1,2)' '1: 2 1'
}

@test "a line break that could be GAP's wrapping, or dreadnaut's" {
	guessed "$(printf %76s '(1,2)')\n(3,4)" '1: 2 1 4 3' '-f rows' '1: 2 1 | 1: 1 2 4 3'
	notes '(0 1)\n   (2 3)' '0: 1 0 3 2' 'remove its indent' -f rows
	reads '(0 1)\n(2 3)' '0: 1 0 | 0: 0 1 3 2' -f rows
}

@test "a C table with a directive inside" {
	need_program cc
	refuses 'int s[] = {1, 0,\n#ifdef MORE\n2\n#endif\n};' "'cc -E -P -'"
	cc -E -P - <input | expect_output '1 0' permfmt -t row
	refuses 'int s[] = {\n#if A\n0, 1\n#else\n1, 0\n#endif\n};' "'cc -E -P -'"
	cc -E -P - <input | expect_output '1 0' permfmt -t row
}

@test "a C table in a branch that may be skipped" {
	refuses '#if A\nint s[] = {1, 0};\n#else\nint s[] = {0, 1};\n#endif\n' 'input:4: .*cc -E -P'
	refuses '#if 0\nint s[] = {1, 0};\n#endif\n' 'input:2: .*cc -E -P'
	reads '#ifndef S_H\n#if A\n#else\n#endif\nint s[] = {1, 0};\n#endif\n' '0: 1 0'
}

@test "a tuple that is assigned, and holds 0 or does not start at its least point" {
	advised 'S = (0x0,0x2,0x3,0x1)' '-f list' '0: 0 2 3 1' '-f cycles' '0: 2 0 3 1'
	advised 'IP = (2,4,1,3)' '-f list' '1: 2 4 1 3' '-f cycles' '1: 3 4 2 1'
	reads 'a = (1,3,2)' '1: 3 1 2'
	reads '(0,2,3,1)' '0: 2 0 3 1'
	notes 'a := (3,1,2);' '1: 2 3 1' 'use -f list'
}

@test "a C table whose rows could be records" {
	refuses 'int s[2][2] = {{1, 0}, {0, 1}};' "remove all before its first '\{' and use -f list"
	advised 'int s[2][2] = {{1, 0}, {0, 1}};' '-f flat' '0: 1 0 0 1'
	reads '{{1, 0}, {0, 1}};' '0: 1 0 | 0: 0 1' -f list
}

@test "a counted list that shows no base" {
	guessed '3\n1 1 2\n' '1: 1 1 2' '-i 0' '0: 1 1 2'
	guessed '2\n1\n1\n' '1: 1 1' '-i 0' '0: 1 1' -f counted
}

@test "cycles that could be SymPy's get a note only where labels become positions" {
	echo '(1 2 3)' >map
	lines a b c >three
	for job in 'permfmt -t '{npy,raw,meataxe} 'permfmt -b '{0,1} perm2ladder; do
		# shellcheck disable=SC2086 # a job is a list
		expect_note 'use -i 0' $job map
	done
	expect_note 'use -i 0' permapply map three
	expect_output "$(lines a c d b)" permapply -i 0 map - < <(lines a b c d)
	expect_output '(1,2,3)' permfmt -t cycles map
	expect_output 3 permstat -k period map
	guessed '[[1, 2]]' '0: 1 0' '-i 0' '0: 0 2 1' -f cyclelist -b 0
}

@test "with -f and -i both given, nothing is a guess" {
	reads '(12)' '1: 1 2 3 4 5 6 7 8 9 10 11 12' -f cycles -i 1
	reads '(0 1)\n   (2 3)' '0: 1 0 3 2' -f rows -i 0
	reads 'int s[2][2] = {{1, 0}, {0, 1}};' '0: 1 0 0 1' -f list -i 0
}

@test "clean files are silent, even where labels become positions" {
	for text in '[ (1,4,2), (3,5) ]' '[ ( 1, 4, 2), ( 3, 5) ]' '[(1, 3), (3, 5)]' '[[1, 0], [0, 1]]' '[[2, 3, 1]]' \
		'array([[0, 2, 1]])' '0 2 3 1' '0\n2\n3\n1\n' '2\n3\n1\n' '(1,2,3)' '(0 2)' '3\n2 3 1' 'p =\n\n 2 1\n'; do
		printf '%b' "$text" >input
		expect_status 0 permfmt -b 0 input
		expect_equal '' "$(<"$STDERR")"
	done
}

@test "what permfmt writes in a format that is detected is read back in silence" {
	for base in 0 1; do
		permmake -s 3 -b $base cycle 30 >map
		for format in lines row json cycles meataxe npy; do
			permfmt -t $format map >saved
			expect_output 30^1 permstat -k cycle-type saved
		done
	done
}

@test "each option that a refusal advises reads the input" {
	advised '1 1 2' '-i 0' '0: 1 1 2' '-i 1' '1: 1 1 2'
	advised '1 0\n0 0\n' '-f list' '0: 1 0 0 0' '-f rows' '0: 1 0 | 0: 0 0' '-f pairs' '0: 0 0'
	advised '-1 0 1' '-f parents' '0: 0 0 1'
	advised '[1, -9999, 1]' '-f parents' '0: 1 1 1'
	advised '2\n2 1\n' '-f counted' '1: 2 1'
	advised '2\n0\n\n0\n1\n' '-f list' '0: 2 0 0 1'
	advised '1\n0\n\n0\n' '-f lines' '0: 1 0 | 0: 0'
	advised '2,0 1,0' '-f list' '0: 2 0 1 0'
	advised '(1,2)\n(3,4)' '-f cycles' '1: 2 1 4 3' '-f rows' '1: 2 1 | 1: 1 2 4 3'
	advised '(2, 0, 1)' '-f cycles' '0: 1 2 0' '-f list' '0: 2 0 1'
	advised '[(1, 2, 3), (4, 5)]' '-f cyclelist' '1: 2 3 1 5 4'
	advised '(1, 1, 0)' '-f list' '0: 1 1 0'
	advised '((1, 0), (0, 1))' '-f list' '0: 1 0 | 0: 0 1'
	advised '((1, 0), (2, 3))' '-f cyclelist' '0: 1 0 3 2'
	advised '[[0, 2], [1, 3, 4]]' '-f cyclelist' '0: 2 3 0 4 1'
	advised 'Permutation([[0, 1], [2, 3]])' '-f cyclelist' '0: 1 0 3 2'
	advised '[[[1, 0]], [[0, 1]]]' '-f list' '0: 1 0 | 0: 0 1'
	for text in '[[0, 2], [1, 0], [2, 1]]' '[(0, 2), (1, 0), (2, 1)]' '{0: 2, 2: 1, 1: 0}' '{"0":2,"1":0,"2":1}'; do
		advised "$text" '-f pairs' '0: 2 0 1'
	done
	advised '[(0, 0), (1, 0)]' '-f pairs' '0: 0 0'
	advised '{\n "n": 2,\n "p": [1, 0]\n}' '-f list' '0: 1 0'
	advised '(0 1)\n(1 2)\nlevel 1:  1 orbit; 0 fixed\n1 orbit; grpsize=6; 2 gens\ncpu time = 0.00 seconds\n' \
		'-f rows' '0: 1 0 | 0: 0 2 1'
	advised 'Shuffled(make([2, 0, 1]))' '-f list' '0: 2 0 1'
	advised 'Generator: (1,2)' '-f cycles' '1: 2 1' '-f list' '1: 1 2'
	advised '(1,2);\nNodes: 2' '-f cycles' '1: 2 1'
	advised 'from,to\n2,1\n1,2\n' '-f pairs' '1: 2 1' '-f rows' '1: 2 1 | 1: 1 2'
	advised 'from,to\n1,2\n3,4\n' '-f list' '1: 1 2 3 4'
	advised ',p\n1,0\n0,1\n' '-f pairs' '0: 1 0'
	advised ',0,1\n0,1,0\n1,0,1\n' '-f rows' '0: 1 0 | 0: 0 1' '-f pairs' '0: 1 0'
	advised "$(numbers 1 30 | paste -s -d , - | sed 's/.*/(&)/')\n(1,2)" '-f rows' \
		"1: $(numbers 2 30 | paste -s -d ' ' -) 1 | 1: 2 1"
}

@test "advice to change an option works" {
	refuses '[1, 3, 2]' 'use -f cyclelist' -f cycles
	reads '[1, 3, 2]' '1: 3 1 2' -f cyclelist
	refuses '2 1\n' '-f rows a record' -f lines
	reads '2 1\n' '1: 2 1' -f rows
}

@test "advice to edit the input works" {
	refuses '(1,2), (3,4)' "remove it for one record, or make it ';' for two"
	tr , ' ' <input | expect_output '2 1 4 3' permfmt -t row
	sed 's/),/);/' input | expect_output "$(lines '2 1' '1 2 4 3')" permfmt -t row
	refuses '(1,2)(2,3)' "put ';' between them and use permmul"
	sed 's/)(/);(/' input | permmul | expect_output '3 1 2' permfmt -t row
	refuses '(1,2)(2,3)' 'the first acts first, or permmul -r'
	sed 's/)(/);(/' input | permmul -r | expect_output '2 3 1' permfmt -t row
	refuses '[1 2; 2 1]' 'write a list of lists'
	reads '[[1 2], [2 1]]' '1: 1 2 | 1: 2 1'
	refuses 'Table 1 2\n2 1\n' "put '#' before a heading"
	reads '#Table 1 2\n2 1\n' '1: 2 1'
	refuses '#N/A\n1\n' "write '# '"
	reads '# N/A\n1\n' '1: 1'
	refuses '1 2 3\n3 1 2\n' "drop it with 'tail -n \+2'"
	tail -n +2 input | expect_output '3 1 2' permfmt -t row
	refuses ',a,b,c\n0,1,0,0\n1,0,0,1\n' "'cut -d, -f1,N'"
	cut -d, -f1,2 input | expect_output '1 0' permfmt -t row
}

@test "advice to unpack a file works" {
	echo 2 1 | gzip >map.gz
	expect_error 1 "'gzip -dc FILE'" permfmt map.gz
	gzip -dc map.gz | expect_output '2 1' permfmt -t row
}

@test "the advice of the other tools works" {
	echo '(3)(0 1)' >a && echo '(1 2 3)' >b
	expect_error 1 'with -i, or convert a map with permfmt -b' permmul b a
	permmul -i 0 b a | expect_output '1 2 3 0' permfmt -t row
	permfmt -i 1 -b 0 -t text b | permmul - a | expect_output '0 2 1 3' permfmt -t row
	expect_error 1 "give an exponent, as in 'permpow 2'" permpow -r a
	expect_output "$(lines '#succ n=4 base=0' 0 1 2 3)" permpow -t text 2 a
	expect_error 1 'pad it with -n' perm2ladder <<<'()'
	expect_output $'2 0 1\n' perm2ladder -n 2 <<<'()'
	expect_error 1 '-H passes header lines' permapply -i 1 b - < <(lines h 1 2 3)
	expect_output "$(lines h 2 3 1)" permapply -i 1 -H 1 b - < <(lines h 1 2 3)
	record 2 1 | expect_error 1 'perm2ladder makes a ladder' ladder2perm
	record 2 1 | perm2ladder | expect_output "$(lines 2 1)" amidakuji
	printf '3 2\n2 3 1\n' >counted
	expect_error 2 'use -r' permpow counted
	expect_output "$(record 3 1 2)" permpow -t text -r counted
}

@test "the advice of permmake -e works" {
	expect_error 1 'reduce it with % n, or cut it with -w' permmake -e 'x + 1' 4
	permmake -e '(x + 1) % n' 4 | expect_output '1 2 3 0' permfmt -t row
	permmake -w 2 -e 'x + 1' 4 | expect_output '1 2 3 0' permfmt -t row
	expect_error 1 'negative, -3; add n' permmake -e 'x - 3' 4
	permmake -e 'x < 3 ? x - 3 + n : x - 3' 4 | expect_output '1 2 3 0' permfmt -t row
	expect_note "end in 'return x % n'" permmake -w 2 -e 'x = x + 1; return x >> 1;' 4
	permmake -w 2 -e 'x = x + 1; return x % n;' 4 | expect_output '1 2 3 0' permfmt -t row
}
