#!/usr/bin/env bats

load helpers
load format

# cycle FIRST LAST: prints the cycle through those points, with no line end.
cycle() {
	printf '(%s)' "$(numbers "$1" "$2" | paste -s -d , -)"
}

@test "cycles are read with commas or spaces, and the largest point gives n" {
	for text in '(1,3)(4,5)' '(1 3)(4 5)' '( 5, 4) ( 3, 1)' 'g := (1,\n3)(2)(4,5);'; do
		reads "$text" '1: 3 2 1 5 4'
		reads "$text" '1: 3 2 1 5 4' -f cycles
	done
	reads '()' '1:'
	reads '(1,2)' '1: 2 1 3 4' -n 4
}

@test "cycles count from 1, unless a 0 occurs or -i says otherwise" {
	reads '(0,2)' '0: 2 1 0'
	reads '(1,2)' '0: 0 2 1' -i 0
	refuses '(0,2)' '0 is not a point' -i 1
}

@test "SymPy's cycles count from 0, and a lone point gives the size" {
	reads 'Permutation(1, 2)' '0: 0 2 1'
	reads 'Permutation(4)(0, 2, 1)' '0: 2 0 1 3 4'
	reads '[Permutation(0, 1), Permutation(1), Permutation()]' '0: 1 0 | 0: 0 1 | 0:'
}

@test "Mathematica's cycles count from 1" {
	reads 'Cycles[{{1, 3}, {4, 5}}]' '1: 3 2 1 5 4'
	reads '{Cycles[{}], Cycles[{{2, 3}}]}' '1: | 1: 1 3 2'
	refuses 'Cycles[{1, 2}]' "'1' stands where '}' should be"
	refuses 'Cycles[{{1, x}}]' "'x' is not a number"
}

@test "each item of a list, and each statement, is a record" {
	reads '[ (1,2), (), (2,3)(1,4) ]' '1: 2 1 | 1: | 1: 4 3 2 1'
	reads '(1,2);\n(2,3);\nc := (1,3)' '1: 2 1 | 1: 1 3 2 | 1: 3 2 1'
	refuses '(1,2), (3,4)' 'a comma parts these cycles'
}

@test "a line break between cycles needs -f cycles or -f rows" {
	refuses '(1,2)\n(3,4)\n' 'input:2: a line break parts two cycles.*-f cycles.*-f rows'
	reads '(1,2)\n\n(3,4)\n' '1: 2 1 4 3' -f cycles
	reads '(1,2)\n(3,4)\n' '1: 2 1 | 1: 1 2 4 3' -f rows
}

@test "a break is GAP's wrapping when the line fits 80 columns and the next cycle would pass 76" {
	for width in 72 80; do
		notes "$(printf "%${width}s" '(1,2)')\n(3,4)" '1: 2 1 4 3' "GAP's wrapping.*-f rows"
	done
	for width in 71 81; do
		refuses "$(printf "%${width}s" '(1,2)')\n(3,4)" 'a line break parts two cycles'
	done
	refuses "$(printf %76s '(1,2)')\n\n(3,4)" 'a line break parts two cycles'
}

@test "many wrapped lines get one note" {
	notes "$(printf '%76s\n' '(1,2)' '(3,4)' '(5,6)')" '1: 2 1 4 3 6 5' 'wrapping'
}

@test "records a line that were taken for wrapping are refused with -f rows named" {
	refuses "$(cycle 1 20)\n$(cycle 2 21)\n" 'point 2 stands twice, once its lines are joined.*-f rows'
}

@test "one cycle of every point, spaced as a tuple, needs -f cycles or -f list" {
	for text in '(2, 0, 1)' '[(2, 0, 1)]' 'BOX = (\n    0x2, 0x0,\n    0x1,\n)'; do
		refuses "$text" 'input:1: .*one cycle or a tuple.*-f cycles or -f list'
		reads "$text" '0: 1 2 0' -f cycles
		reads "$text" '0: 2 0 1' -f list
	done
	refuses '(1, 2, 3)\n(1, 2)\n' "-f cycles or -f list, and end each record with ';'" -f rows
	reads '(1, 2, 3);\n(1, 2);\n' '1: 2 3 1 | 1: 2 1' -f cycles
	reads '(1, 2, 3);\n(1, 2);\n' '1: 1 2 3 | 1: 1 2' -f list
	refuses '((1, 0), (0, 1))' '-f list for a tuple of tuples'
}

@test "a cycle that no tuple could be is read without -f" {
	for text in '(2,3,1)' '( 2, 3, 1)' '(2 3 1)' '(2, 3, 1)()'; do
		reads "$text" '1: 2 3 1'
	done
	reads '(1, 3)' '1: 3 2 1'
}

@test "cycles that overlap are refused, with permmul named" {
	refuses '\n(1,2)(2,3)' 'input:2: .*point 2 stands twice.*permmul'
	for text in '(1,2,1)' '(1,1)' '(1,2,1,3,4,3)' '(1,2)(1)'; do
		refuses "$text" 'point 1 stands twice'
	done
}

@test "cycles that are cut short, abridged or multiplied are refused" {
	refuses '(1,2)(3,' 'cut short where a number or the end of the cycle'
	refuses '(1,2)( [...] )' 'GAP shows \( \[\.\.\.\] \).*Print or String'
	refuses '(1,2)*(2,3)' "'\*' makes a product.*use permmul"
	refuses '(1,,2)' 'empty cell'
}

@test "-f cycles refuses a list" {
	refuses '[2,1]' "'2' stands where the cycles that -f asks for should be" -f cycles
	refuses '2 1' "'2' stands outside any list or cycle" -f cycles
}

@test "a comment that touches a wrapper's name is not its bracket" {
	expect_error 1 "'2' stands where a bracket should be" permfmt <<<'Group(* a *)2 (1,2)'
	expect_error 1 'bracket' permfmt <<<'PermList(* a *)'
}
