#!/usr/bin/env bats
# What other programs print and save by default.

load helpers
load format

@test "GAP's groups are their generators" {
	for text in 'Group([ (1,2,3), (1,2) ])' 'g := Group( (1,2,3),\n  (1,2) );' 'return [ (1,2,3), (1,2) ];' \
		'local g;\nreturn Group( [ ( 1, 2, 3), ( 1, 2) ] );'; do
		printf '%b' "$text" >input
		expect_status 0 permfmt -t text input
		expect_equal '1: 2 3 1 | 1: 2 1' "$(brief <"$STDOUT")"
	done
	reads 'Group([ (1,2)\n(3,4), () ])' '1: 2 1 4 3 | 1:'
	reads 'Group([ (2, 3, 1) ])' '1: 2 3 1' -f list
	reads 'Semigroup( [ Transformation( [ 1, 1 ] ), IdentityTransformation ] )' '1: 1 1 | 1:'
}

@test "a line that GAP wraps inside a list is no guess" {
	reads "$(printf %76s '[ (1,2)')\n  (3,4), (1,2) ]" '1: 2 1 4 3 | 1: 2 1'
}

@test "SymPy's groups count from 0, and Sage's and Mathematica's from 1" {
	reads 'PermutationGroup([\n    (1 2),\n    (3)(1 2)])' '0: 0 2 1 | 0: 0 2 1 3'
	reads 'PermutationGroup([\n    Permutation(1, 2)])' '0: 0 2 1'
	reads 'PermutationGroup([(1,2), (2,3)])' '1: 2 1 | 1: 1 3 2'
	reads '(* saved *)\nPermutationGroup[{Cycles[{{1, 2}}], (* b *) Cycles[{{2, 3}}]}]' '1: 2 1 | 1: 1 3 2'
	reads 'Permutation([1, 0], size=4)' '0: 1 0 2 3'
	refuses 'Permutation([1, 0], size=1)' 'the size is 1'
	refuses 'Permutation([2, 1], size=4)' 'points start at 0'
	refuses 'PermList([1, 1], size=3)' 'points start at 0'
}

@test "Mathematica's label for a form is no comment, and its comments are" {
	reads 'Out[1]//InputForm= {2,3,1}' '1: 2 3 1'
	reads '[2,1]//swaps=2\n' '1: 2 1'
	notes 'Table (* = fixed)\n2 1\n' '1: 2 1' 'skipped 1 line'
	refuses '(* open\n{2,1}' "the comment that opens here with '\(\*'"
}

@test "Magma's group is a generator a line, which may go on further indented" {
	reads 'Permutation group G acting on a set of cardinality 4\nOrder = 24 = 2^3 * 3\n    (1, 2, 3, 4)\n    (1, 2)\n        (3, 4)\n' \
		'1: 2 3 4 1 | 1: 2 1 4 3'
	reads 'Symmetric group acting on a set of cardinality 2\n    (1, 2)\n' '1: 2 1'
}

@test "PyTorch's tensors and NumPy's scalars count from 0" {
	for text in 'tensor([1, 1, 2])' "tensor([1., 1., 2.], device='cuda:0', requires_grad=True)" \
		'tensor([1, 1, 2], dtype=torch.int32)' 'array([[1],\n [1],\n [2]])'; do
		reads "$text" '0: 1 1 2'
	done
	reads '[np.int64(2), 0, np.float32(1.0)]' '0: 2 0 1'
	refuses '[np.int64(2, 0)]' 'does not hold one number'
	refuses '[np.int64(-1), 0]' 'marks a root'
}

@test "R's vectors count from 1, and its indexes are checked" {
	reads 'p <- c(2, 1)\nq <-\nc(1)' '1: 2 1 | 1: 1'
	reads 'c(1L, 1L,\n2L)' '1: 1 1 2'
	reads ' [1] 1 1\n [3] 2\n[1] 1\n' '1: 1 1 2 | 1: 1'
	reads '[[1]]\n[1] 2 1\n\n[[2]]\n[1] 1 2\n' '1: 2 1 | 1: 1 2'
	refuses '[1] 3 1\n[4] 2\n' 'input:2: .*index \[4\] comes after 2 numbers'
	refuses '[1] 2 1\n [ reached getOption("max.print") -- omitted 1 entries ]' 'R has left numbers out'
	refuses '[1] 2 NA 1' "'NA' is not a number"
}

@test "MATLAB's and Octave's columns are put together, and their counts checked" {
	reads 'p =\n\n  Columns 1 through 2\n\n  1  1\n\n  Column 3\n\n  2\n' '1: 1 1 2'
	reads 'p =\n\n Columns 1 and 2:\n\n 2 1\n\n Columns 3 and 4:\n\n 4 3\n\nq =\n\n Columns 1 and 2:\n 2 1' '1: 2 1 4 3 | 1: 2 1'
	reads 'p =\n\n  1×3 uint8 row vector\n\n  3  1  2\n' '1: 3 1 2'
	refuses 'Columns 1 through 2\n 2 1\n 1 2\nColumn 3\n 3\n 3\n' "promises 2 numbers, but 4 follow.*'save -ascii'.*-f rows"
	refuses 'Columns 1 through 2\n 2 1\nColumn 4\n 3\n' 'input:3: .*do not go on from column 2'
	refuses '# type: double_range\n# base, limit, increment\n1 3 1\n' "range of Octave's.*'save -ascii'"
}

@test "Julia's vectors count from 1, and their counts are checked" {
	reads '3-element Vector{Int64}:\n 1\n 1\n 2\n' '1: 1 1 2'
	refuses '3-element Vector{Int64}:\n 1\n 2\n' 'promises 3 numbers, but 2 follow'
	refuses '30-element Vector{Int64}:\n 1\n ⋮\n 2\n' 'left out'
}

@test "the index that pandas and R write before a column is dropped" {
	reads ',0\n0,1\n1,1\n2,2\n' '0: 1 1 2'
	reads ',next\r\n0,2\r\n1,3\r\n2,1\r\n' '1: 2 3 1'
	reads '"","x"\n"1",1\n"2",1\n"3",2\n' '1: 1 1 2'
	reads '"";"x"\n"1";2\n"2";1\n' '1: 2 1' -f list
	reads ',from,to\n0,1,2\n1,2,1\n' '1: 2 1'
	reads '\t0\n0\t1\n1\t0\n' '0: 1 0'
	reads '"from" "to"\n"1" 1 2\n"2" 2 1\n' '1: 2 1'
	refuses ',0\n0,1\n1,0,2\n' "input:3: this row does not have the header's 2 cells"
	refuses ',1,2\n0,1,2\n' 'empty cell'
}

@test "two named columns are pairs, or are refused" {
	reads 'from,to\n1,2\n2,1\n' '1: 2 1'
	for text in 'from,to\n1,2\n3,4\n' 'from\tto\n1\t2\n3\t4\n' 'S box\n1 0\n2 3\n'; do
		refuses "$text" 'not each point in order.*use -f pairs'
	done
}

@test "dreadnaut's wrapped generators are joined only if they can be that" {
	notes '(6 7)\n(0 2)\n   (1 3)\n   (4 5)\n' '0: 0 1 2 3 4 5 7 6 | 0: 2 3 0 1 5 4' "dreadnaut's wrapping" -f rows
	reads '(0 1)\n   (1 2)\n' '0: 1 0 | 0: 0 2 1' -f rows
	reads '(1,2)\n   (3,4)\n' '1: 2 1 | 1: 1 2 4 3' -f rows
	reads '(0 1)\n  (2 3)\n' '0: 1 0 | 0: 0 1 3 2' -f rows
}

@test "cycles written as textbooks do are refused, where they could mean nothing else" {
	for text in '(123)(45)' '(12)(34)' '(1)(23)' '(1 2)(34)(56)' '(01)(23)'; do
		refuses "$text" 'part them with commas'
	done
	reads '(1)(2)(3)(4)(5)(6)(7)(8)(9)(10)' '1: 1 2 3 4 5 6 7 8 9 10'
	reads '(1,2,3,4,5,6,7,8,11)(12)(10)(9)' '1: 2 3 4 5 6 7 8 11 9 10 1 12'
	reads '(1,2)(10)(12)' '1: 2 1 3 4 5 6 7 8 9 10 11 12'
	reads '(10)(0 1)' '0: 1 0 2 3 4 5 6 7 8 9 10'
	reads 'Permutation(10)' '0: 0 1 2 3 4 5 6 7 8 9 10'
}

@test "a number that %g may have rounded is refused, unless the record is a permutation" {
	awk 'BEGIN { for (i = 1; i <= 1200; i++) printf "%.3g\n", i }' >rounded
	expect_error 1 'rounded:1006: 1010 is written with too few digits.*rounded' permstat rounded
	{ numbers 1 1199 && echo 1.2e+03; } >exact
	expect_output 1200 permstat -k fixed exact
	{ repeated 1199 1 && echo 1.200e+03; } >whole
	expect_output 2 permstat -k fixed whole
	expect_output 12000000 permstat -k points <<<'(1,1.2e+07)'
}

@test "a C table is refused where C would read it otherwise" {
	refuses 'int s[9] = {0, 1, 2, 3,\n010, 4, 5, 6, 7};' 'input:2: .*octal'
	reads 'int s[] = {00, 01, 02, 03, 04, 05, 06, 07, 08, 010, 09};' '0: 0 1 2 3 4 5 6 7 8 10 9'
	for directive in '#else' '# elif B' '#if 0 /* old */' '#include "more.h"'; do
		refuses "int s[] = {\n1, 0,\n$directive\n0, 1,\n};" "'#(else|elif|if|include)' stands in the table"
	done
	refuses 'int s[2] = {\n#ifdef A\n1, 0\n#endif\n};' "'#if' stands in the table"
}

@test "files that hold no map are refused by name" {
	refuses 'PK\x03\x04' '\.npz'
	refuses '\x1f\x8b\x08' 'gzip'
	refuses 'MATLAB 5.0 MAT-file, Platform' 'MAT-file'
	for text in '-1 0 0 1' '[0, -1]' 'int p[] = {-1, 0};'; do
		refuses "$text" 'if it marks a root'
	done
	for form in text binary; do
		for tool in ladder2perm ladderdraw; do
			record 2 1 | permfmt -t $form | expect_error 1 'is a map; perm2ladder' $tool
		done
		record 2 1 | permfmt -t $form | expect_error 1 'is a map already; permpow' frog2succ
	done
}

@test "a wrapper may hold a tuple" {
	reads 'array((2, 0, 1))' '0: 2 0 1'
}
