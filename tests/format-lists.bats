#!/usr/bin/env bats

load helpers
load format

@test "a list may stand in square brackets or braces, with commas or spaces" {
	for text in '[3,1,2]' '{3, 1, 2}' '[ 3 1\n 2 ]' '[3,\n1\n,2,]' '[3.0, 1e0, 0x2]'; do
		reads "$text" '1: 3 1 2'
		reads "$text" '1: 3 1 2' -f list
		reads "$text" '1: 3 1 2' -f json
	done
	reads '[]' '0:'
}

@test "a list may have a name before it and a semicolon after" {
	for name in 'p =' 'p:=' 'gens[1] :=' 'const p =' '%1 =' '_p =' '\x24p =' 'p =\n'; do
		reads "$name [3,1,2];\n" '1: 3 1 2'
	done
	reads 'a = [2,1]; b[2] := [1,1];;\nc = [2,2]' '1: 2 1 | 1: 1 1 | 1: 2 2'
}

@test "a wrapper gives the base where the labels do not" {
	for wrapper in PermList Transformation Vecsmall; do
		reads "$wrapper( [ 1, 1, 2 ] )" '1: 1 1 2'
	done
	for wrapper in array np.array numpy.array Permutation; do
		reads "$wrapper([1, 1, 2])" '0: 1 1 2'
	done
	reads 'array([1., 1., 2.], dtype=float32)' '0: 1 1 2'
	reads "array([1, 1], dtype='>u4')" '0: 1 1'
}

@test "GAP's identity transformation is a record, not a heading" {
	reads 'IdentityTransformation\nTransformation( [ 1, 1 ] )\n' '1: | 1: 1 1'
	reads '[ IdentityTransformation, Transformation( [ 1, 1 ] ) ]' '1: 1 2 | 1: 1 1' -n 2
}

@test "several lists, or a list of lists, are a record each" {
	reads '[2,1]\n[1,3,2][1]' '1: 2 1 | 1: 1 3 2 | 1: 1'
	reads '[[2,1],\n [1,3,2],\n]' '1: 2 1 | 1: 1 3 2'
	reads '[[1 0]\n [0 1]]' '0: 1 0 | 0: 0 1'
	reads 'array([[1, 1],\n       [1, 1]], dtype=uint8)' '0: 1 1 | 0: 1 1'
	reads '[array([1, 0]), array([0])]' '0: 1 0 | 0: 0'
}

@test "-f list reads tuples as successors" {
	reads '(2, 0, 1)' '0: 2 0 1' -f list
	reads '((1, 0), (0, 0))' '0: 1 0 | 0: 0 0' -f list
}

@test "a range is written out, rising or falling" {
	reads '[ 1 .. 4 ]' '1: 1 2 3 4'
	reads '[ [ 3, 2 .. 1 ], [1..1], [ 2, 1 .. 1 ] ]' '1: 3 2 1 | 1: 1 | 1: 2 1'
	numbers 0 1999 >answer
	echo '[0..1999]' | expect_file answer permfmt
}

@test "a range that does not arrive, or is not all of a list, is refused" {
	for range in '1, 3 .. 4' '1, 1 .. 4' '3 .. 1' '1 .. 4294967297'; do
		refuses "[$range]" "input:1: the range's steps do not reach"
	done
	refuses '[1 .. n]' "'n' is not a number"
	refuses '[1 .. 3, 4]' "'4' stands where ']' should be"
	refuses '[1, 2, 3 .. 5]' "'\.\.' stands where ']' should be"
}

@test "a vast range that is no map costs no memory" {
	need_memory_limit
	echo '[2 .. 4000000000]' | expect_error 1 "range's 3999999999 points" within_mib 200 permfmt
	echo '[1 .. 4000000000' | expect_error 1 'cut short' within_mib 200 permfmt
	echo '[1 .. 4000000000]' | expect_error 1 'GiB of memory' within_mib 200 permfmt
}

@test "a C initialiser is one record, counted from 0" {
	reads 'int p[] = {1, 1, 2};' '0: 1 1 2'
	reads 'std::vector<int> p = {1, 1, 2};' '0: 1 1 2'
	reads '#include <stdint.h>\nstatic const uint8_t s[2][2] =\n{\n{0x1, 0u}, /* a */\n{3UL, 2},\n};\n' \
		'0: 1 0 3 2'
	reads 'int a[N + 1] = {1, 0};\nint b[2] = {1, 1};' '0: 1 0 | 0: 1 1'
}

@test "a C initialiser that relies on zeros being filled in is refused" {
	refuses 'int p[4] = {1, 2,\n0};' 'input:2: .*hold 3 numbers, but the array is declared with 4'
	refuses 'int p[][2] = {{1, 2}, {0}};' 'hold 1 number, but the first row has 2'
	refuses 'int p[] = {1, X};' "'X' is not a number"
	refuses 'int p[] = {1,, 0};' 'empty cell'
}

@test "Mathematica's output and Lua's tables are not taken for C" {
	reads 'Out[7]= {2, 3, 1}' '1: 2 3 1'
	reads 'Out[4]= {{1, 2}, {2, 1}}' '1: 1 2 | 1: 2 1'
	refuses 'local p = {1, 1, 2}' '-i 0 or -i 1'
}

@test "lists nest two deep and C's braces eight, however deep the input goes" {
	reads 'int p[] = {{{{{{{{0}}}}}}}};' '0: 0'
	refuses 'int p[] = {{{{{{{{{0}}}}}}}}};' 'nested more than 8 deep'
	refuses '[[[1]]]' 'nested too deep'
	refuses 'Permutation([[0, 1], [2, 3]])' 'nested too deep'
	for opening in '[' '{' 'array([' '('; do
		repeated 100000 "$opening" >deep
		expect_error 1 'deep:[23]: ' permfmt deep
	done
}

@test "a semicolon or a hole inside brackets is refused" {
	refuses '[1, 2; 2, 1]' "';' before '2' in brackets makes a matrix"
	refuses '[1, 2;]' "';' before ']'"
	refuses '[1,\n,2]' "input:2: there is an empty cell before '2'"
	refuses '[,1]' 'empty cell'
	for text in '[[1];[1]]' '[[1],,[1]]' '[,[1]]' '[[1];]'; do
		refuses "$text" "an empty item, or ';' between items"
	done
}

@test "output that has left numbers out is refused" {
	refuses 'array([0, 1, ..., 8, 9])' "'\.\.\.' stands for numbers that were left out"
	refuses '[0, 1, \xe2\x80\xa6]' 'left out'
	refuses '<transformation on 200 pts with rank 118>' "'<' opens a summary.*Print or String"
}


@test "a list that is cut short or holds something else is refused" {
	refuses '[1,\n2\n\n' "input:2: the input is cut short where ']' should follow"
	refuses '[1, 2}' "'}' stands where ']' should be"
	refuses '[1, null]' "'null' is not a number"
	refuses '[[1], 1]' "'1' stands where a list or cycles should be"
	refuses 'PermList(1)' "'1' stands where a list should be"
	refuses 'PermList([1]' "cut short where '\)'"
	refuses 'array([0], dtype=)' "'\)' stands where a type should be"
	refuses '[1]\nthe end\n' "input:2: 'the' stands where a list or cycles should be"
	refuses '[1]\n#succ n=1 base=1\n1\n' 'input:2: a record of a stream starts where'
}

@test "a binary record inside a declaration is refused" {
	refuses '[1] a[\0211SUCC' "'a' stands where a list or cycles should be"
}

@test "the first record that holds a 0 or an n decides the base of its file" {
	reads '[1,1] [0]' '0: 1 1 | 0: 0'
	reads '[1,1] [2,2]' '1: 1 1 | 1: 2 2'
	reads 'PermList([1,0])' '0: 1 0'
	reads 'array([2,1])' '1: 2 1'
	refuses '[2,1]\n[0]' 'input:2: 0 is not a point, since an earlier record starts them at 1'
	refuses '[0]\n[2,1]' "input:2: 2 is not one of the record's 2 points, 0 to 1 \(counted from 0\)"
}

@test "a base that nothing shows must be given with -i" {
	refuses '[1,1,2]' 'input:1: no label shows.*-i 0 or -i 1'
	refuses 'array([1,1]) PermList([1,1])' '-i 0 or -i 1'
	reads '[1,1,2]' '0: 1 1 2' -i 0
	reads 'array([1,1,2])' '1: 1 1 2' -i 1
}

@test "-i is checked against the labels, and leaves a stream alone" {
	refuses '[1,\n0]' 'input:2: 0 is not a point, since -i 1' -i 1
	refuses '[1,\n2]' "input:2: 2 is not one of the record's 2 points, 0 to 1$" -i 0
	reads '#succ n=2 base=1\n1\n1\n' '1: 1 1' -i 0
}

@test "a label past 2^32 is refused, not wrapped round" {
	refuses '[0,\n4294967297]' 'input:2: 4294967297 is too large for a point'
	refuses '[0, 4294967296]' '4294967296 is not one of'
}

@test "-n pads every record with fixed points, and never cuts one" {
	reads '[2,1] [1] [3,3,3,3]' '1: 2 1 3 4 | 1: 1 2 3 4 | 1: 3 3 3 3' -n 4
	reads '#succ n=2 base=0\n1\n0\n' '0: 1 0 2' -n 3
	echo '[2,1]' | expect_output 4 permstat -n 4 -k points
	echo '[2,1]' | expect_output 2 permstat -n 2 -k points
	refuses '[1] [2,3,1]' 'record 2 has 3 points, more than -n 2' -n 2
}
