#!/usr/bin/env bats
# Files that could be misread, and refusals that name every way to read a file.

load helpers
load format

# tabled ROWS [OPTION...]: table2succ reads the last input, as these points and successors.
tabled() {
	table2succ "${@:2}" input >table || return
	expect_equal "$1" "$(permfmt -t table table | tr '\t' '>' | paste -s -d ' ' -)"
}

@test "a table with names, sparse ids or missing successors is refused, and table2succ is named" {
	for text in 'id,parent\n10,\n20,10\n30,10\n' '/a /b\n/b /c\n' 'ann,bo\nbo,cy\n' '10 20\n20 30\n30 30\n' \
		'id,name,parent\n1,Top,\n2,Sub (old),1\n' '1\t|\t1\t|\n7\t|\t1\t|\n' 'a -> b\nb -> c\n' '1,NULL\n2,1\n' \
		'http://a/x http://a/y\nhttp://a/y http://a/z\n' 'id,x,y,parent\n5,1,1,\n6,1,2,5\n' '1 -1\n2 1\n' '1|1\n2|1\n'; do
		refuses "$text" 'table2succ'
		refuses "$text" 'table2succ' -f pairs
		expect_status 0 table2succ -c 1,2 input
	done
	refuses '10 20\n20 30\n30 30\n' 'table2succ' -f list
	tabled '10>20 20>30 30>30'
}

@test "the refusal of a list, a grid or cycles does not name table2succ" {
	for text in '1 1 2' '2\n3\n9\n' '1 2 3 4\n5 x 7 8\n9 10 11 12\n' '[1, 2,\n3, x]' '(1,2)\n(3,4)\n' '5 2\n1 2 3 1 9\n' \
		'Generator: (1,2)\nNodes: 6\nLeaves: 2\n'; do
		refuses "$text" 'input:[0-9]'
		expect_status 1 grep table2succ <<<"$(<"$STDERR")"
	done
}

@test "under -f parents a value below the base marks a root" {
	reads '2 3 0 3' '1: 2 3 3 3' -f parents
	reads '[-9999, 0, 0, 2]' '0: 0 0 0 2' -f parents
	reads '3\n-1\n0\n' '1: 3 2 3' -f parents
	reads 'array([-1., -1.])' '0: 0 1' -f parents
	reads '[[-1, 0], [1, -1]]' '0: 0 0 | 0: 1 1' -f parents
	reads '[[-1], [0], [0]]' '0: 0 0 0' -f parents
	reads 'int up[3] = {1, -1, 1};' '0: 1 1 1' -f parents
	reads ',0\n0,-1\n1,0\n2,1\n' '0: 0 0 1' -f parents
	reads '\t0\n0\t-1\n1\t0\n' '0: 0 0' -f parents
	reads '3-element Vector{Int64}:\n 0\n 1\n 1\n' '1: 1 1 1' -f parents
}

@test "under -f parents -i gives the base" {
	reads '0 0 1' '0: 0 0 1' -f parents -i 0
	reads '-1 1 2' '1: 1 1 2' -f parents -i 1
}

@test "under -f parents a value that is no point is refused, and so are cycles" {
	refuses '-1\n7\n0\n' "input:2: 7 is not one of the record's 3 points" -f parents
	refuses '4294967295 0' 'mark a root with -1' -f parents
	refuses '-1 0.5' 'not a whole number' -f parents
	refuses '[1 .. -2]' 'do not reach' -f parents
	refuses 'Cycles[{{1, -2}}]' 'takes lists' -f parents
}

@test "rows and columns under -f parents are refused" {
	refuses '-1 0\n1 -1\n' 'give -i; .*put each in brackets; for a table, use table2succ' -f parents
	reads '-1 0\n1 -1\n' '0: 0 0 1 3' -f parents -i 0
	refuses '1 -1\n3 1\n2\n' 'use table2succ' -f parents
	tabled '1>1 3>1 2>2'
	reads '[-1 0]\n[1 -1]\n' '0: 0 0 | 0: 1 1' -f parents
}

@test "a lone bracket that names every point and does not start at the least is a guess, and refused with a 0" {
	refuses 'S = (0x2,0x0,0x3,0x1)' '-f cycles or -f list'
	notes '(3,1,2)' '1: 2 3 1' 'use -f list'
	reads 'S = (0x2,0x0,0x3,0x1)' '0: 2 0 3 1' -f list
	reads '(3,1,2)' '1: 2 3 1' -f cycles
	refuses '[(2,0,1),(1,0,2)]' '-f cycles or -f list'
	reads '(1,3,2)' '1: 3 1 2'
	reads '(2,3,1)' '1: 2 3 1'
	reads '(4,1,2)' '1: 2 4 3 1'
	reads 'Group((3,1,2))' '1: 2 3 1'
}

@test "two columns that could be one list are refused" {
	refuses '1,4\n2,5\n3,6\n' 'use table2succ'
	tabled '1>4 2>5 3>6 4>4 5>5 6>6'
	refuses 'id,up\n1,\n2,3\n' 'use table2succ'
	refuses 'id,up\n2,\n1,\n' 'use table2succ'
	reads '1,4\n2,5\n3,6\n' '1: 1 4 2 5 3 6' -f list
	reads '2,\n1,\n' '1: 2 1'
	reads '1 4 2\n5 3 6\n' '1: 1 4 2 5 3 6'
}

@test "points beside an empty column are refused" {
	refuses 'from,to\n1,\n2,\n3,\n' 'use table2succ; for one list, use -f list'
	tabled '1>1 2>2 3>3'
	notes 'from,to\n1,\n2,\n3,\n' '1: 1 2 3' 'skipped 1 line' -f list
}

@test "a heading that names the successors first is obeyed" {
	for heading in to,from Parent,Child parent_id,id '"new id","old id"' 'next node' to_stop,from_stop; do
		reads "$heading\n1,2\n2,3\n3,1\n" '1: 3 1 2'
	done
	tabled '2>1 3>2 1>3' -c 2,1
	reads '"","to","from"\n"1",1,2\n"2",1,1\n' '1: 1 1'
	reads ',to,from\n0,2,2\n1,2,1\n' '1: 2 2'
	reads 'to,from\n2,1\n2,2\n' '1: 2 2' -f pairs
	reads 'to,from\n2,1\n1,2\n' '1: 2 1' -f pairs -i 1
}

@test "one heading that fits its columns gets no note" {
	for heading in from,to id,parent_id '"old id";"new id"' 'x\ty' total,x '"x"'; do
		reads "$heading\n1,2\n2,3\n3,1\n" '1: 2 3 1'
	done
	reads 'next point\n2\n3\n1\n' '1: 2 3 1'
	reads 'next\n2\n1\n\n1\n' '1: 2 1 | 1: 1' -f lines
	reads 'a,b,c\n2,3,1\n1,3,2\n' '1: 2 3 1 | 1: 1 3 2' -f rows
	reads 'a,b,c\n2,3,1\n' '1: 2 3 1'
}

@test "a heading that does not fit, holds a number or is one of two gets a note" {
	notes 'a,b,c\n1,2\n2,3\n3,1\n' '1: 2 3 1' 'skipped 1 line'
	notes 'a,b,c\n1,4,2\n5,3,6\n' '1: 1 4 2 5 3 6' 'skipped 1 line'
	notes 'from,to\n2,1\n' '1: 2 1' 'skipped 1 line'
	notes 'first 2\n2\n1\n' '1: 2 1' 'skipped 1 line'
	notes "a\n$(numbers 0 9)" '0: 0 1 2 3 4 5 6 7 8 9' 'skipped 1 line'
	notes 'Map\nnext\n2\n1\n' '1: 2 1' 'skipped 2 lines'
}

@test "a tuple with no 0 in Permutation() is a cycle" {
	reads 'Permutation((1,3,2))' '1: 3 1 2'
	reads 'Permutation((2, 4))' '1: 1 4 3 2'
	reads 'Permutation((0,2,1))' '0: 0 2 1'
	reads 'Permutation((1,3,2))' '1: 1 3 2' -f list
	reads 'array((1,3,2))' '1: 1 3 2'
}

@test "SymPy's size pads cycles" {
	reads 'Permutation(1, 2, size=5)' '0: 0 2 1 3 4'
	reads 'Permutation(0, 1, size=5)(2, 3)' '0: 1 0 3 2 4'
	reads 'Permutation(size=2)' '0: 0 1'
	refuses 'Permutation(1, 4, size=3)' 'the size is 3'
	refuses '(1,2,size=3)' "'size' is not a number"
}

@test "a grid's row and column numbers are dropped" {
	reads '  0 1 2 3\n0 6 4 b 5\n1 0 7 2 9\n2 1 a 3 8\n' '0: 6 4 11 5 0 7 2 9 1 10 3 8' -f hex
	reads ',0,1,2,3\n0,6,4,b,5\n1,0,7,2,9\n2,1,a,3,8\n' '0: 6 4 11 5 0 7 2 9 1 10 3 8' -f hex
	reads '   00 01 02\n00 04 02 00\n03 05 01 03\n' '0: 4 2 0 5 1 3' -f hex
	reads '  1 2 3\n1 5 3 1\n2 6 2 4\n' '1: 5 3 1 6 2 4'
	refuses '  0 1 2\n0 2 0 1\n1 1 2 0\n' 'use -f list for one record of the rest, or remove them and use -f rows'
	reads '  0 1 2\n0 2 0 1\n1 1 2 0\n' '0: 2 0 1 1 2 0' -f list
	reads '2 0 1\n1 2 0\n' '0: 2 0 1 | 0: 1 2 0' -f rows
	reads '  0 1 2\n0 2 0 1\n1 1 2 0\n' '0: 0 1 2 0 2 0 1 1 1 2 0' -f flat
	refuses '  0 1\n\n0 0 1\n1 9 2\n' 'input:4: 9 is not one' -f list
}

@test "row numbers or column numbers alone are refused in hex" {
	refuses '0 1 2 3\n3 0 1 2\n' 'remove it; .*give -i 0' -f hex
	reads '0 1 2 3\n3 0 1 2\n' '0: 0 1 2 3 3 0 1 2' -f hex -i 0
	refuses '0 3 0\n2 1 2\n' 'remove it' -f hex
	refuses '0 3 0\n2 1 2\n4\n' 'remove it' -f hex
	reads '3 0\n1 2\n' '0: 3 0 1 2' -f hex
	reads '0 1 2\n3 5 4\n' '0: 0 1 2 3 5 4' -f hex
}

@test "-f flat takes all the numbers as one record, whatever the brackets" {
	for text in '[[3, 0], [1, 2]]' '((3, 0), (1, 2))' '[3, [0, [1]], 2]' '[3 0; 1 2]' '[3,0;1,2]' '3 0\n1 2' '[3] [0 1 2]' \
		'np.array([[3, 0], [1, 2]], dtype=int8)' 'int s[2][2] = {{3, 0}, {1, 2}};' '{"n": 4, "s": [[3, 0], [1, 2]]}' \
		',0,1\n0,3,0\n1,1,2\n'; do
		reads "$text" '0: 3 0 1 2' -f flat
	done
	refuses '[[3, 0], [1,, 2]]' 'empty cell' -f flat
	refuses '[[3, 0], [1, x]]' "'x' is not a number" -f flat
	refuses '[[3, 0], [1, 2]' 'cut short' -f flat
	refuses '[[3, 0], (1, 2]]' "']' stands where" -f flat
	refuses 'Cycles[{{1, 2}}]' 'takes lists' -f flat
}

@test "a message names every reading of nested lists, and each works" {
	for text in '[[3, 0], [1, 2]]' '((3, 0), (1, 2))' '[[[3, 0], [1, 2]]]'; do
		refuses "$text" '-f cyclelist.*-f flat'
		reads "$text" '0: 3 2 1 0' -f cyclelist
		reads "$text" '0: 3 0 1 2' -f flat
	done
	refuses '[(1, 0), (3, 2)]' '-f cyclelist.*-f flat'
	notes '[(0, 2), (3, 1)]' '0: 2 1 0 | 0: 0 3 2 1' '-f cyclelist.*-f flat'
	refuses '[[3, 0], [1, 2]]' 'use -f flat' -f list
	refuses '[[3, 0], [0, 2]]' 'use -f flat'
	refuses '[[7, 0], [1, 2]]' 'use -f cyclelist$'
	refuses '[3 0; 1 2]' 'use -f flat'
	refuses ',0,1,2\n0,4,2,0\n1,5,1,3\n' 'use -f list for one record'
	reads ',0,1,2\n0,4,2,0\n1,5,1,3\n' '0: 4 2 0 5 1 3' -f list
}

@test "the refusal of an unknown wrapper names successors and cycles" {
	refuses 'cperm([1,3,2])' '-f list.*-f cyclelist'
	reads 'cperm([1,3,2])' '1: 1 3 2' -f list
	reads 'cperm([1,3,2])' '1: 3 1 2' -f cyclelist
	refuses '[1,3,2]' '-f cyclelist.*-f list' -f cycles
}

@test "the refusal of bare hex names -f hex" {
	for text in 'a 4 b 5 0 7 2 9 1 6 3 8' '0a 04 0B 05\n00 07 02 09\n01 06 03 08\n' '[a, 4, b, 5, 0, 7, 2, 9, 1, 6, 3, 8]' \
		"$(lines a 4 b 5 0 7 2 9 1 6 3 8)"; do
		refuses "$text" 'use -f hex, with no heading$'
		reads "$text" '0: 10 4 11 5 0 7 2 9 1 6 3 8' -f hex
	done
	refuses '2 3 f 1' 'is not a number$'
}

@test "an error in a row gives that row's line, past blank lines and comments" {
	refuses '1 2\n2 1\n1 2\n' 'input:3: point 1 has two rows; table2succ -u' -f pairs
	tabled '1>2 2>1' -u last
	refuses 'a,b\n\n1,2\n# two\n2,1\n\n3,1\n2,3\n' 'input:8: point 2 has two rows' -f pairs
	refuses ',a,b\n0,1,2\n\n1,1,1\n' 'input:4: point 1 has two rows' -f pairs
	refuses ',p\n0,1\n\n\n1,0\n2,1\n' 'input:5: 0 is not a point' -i 1
	refuses ',p\n0,1\n\n1,7\n2,0\n' 'input:4: 7 is not one'
}

@test "a cast before a number is passed over" {
	reads 'static final byte[] S = {(byte) 0x02, (byte)0x00,\n (byte) 1};' '0: 2 0 1'
	reads 'byte[] s = new byte[] { (byte) 1, (byte) 0 };' '0: 1 0'
	expect_output '1 0' eval 'cat input - <<<"var t = new int[2] {0, 1};" | permmul -e st | permfmt -t row'
	reads '[(unsigned char) 1, (uint8_t) 0]' '0: 1 0'
	refuses 'int s[] = {(twice) 1, 0};' "'\\(' stands where"
	refuses 'int s[] = {1, (int), 0};' "'\\(' stands where"
}

@test "a file may hold several of the MeatAxe's old headers" {
	reads '12 1 3 1\n2 3 1\n12 1 2 2\n2 1\n1 2\n' '1: 2 3 1 | 1: 2 1 | 1: 1 2'
	refuses '12 1 2 1\n3 1\n12 1 3 1\n2 3 1\n' "3 is not one of the record's 2"
	refuses '12 1 2 1\n2 1\n12 1 3 1\n2 3\n' 'promises' -f meataxe
	{ lines '12 1 2 1' '2 1' '12     1100000     1' && numbers 1 100000; } >input
	expect_output "$(lines 2 100000)" permstat -k points input
}

@test "-n may supply a successor of pairs, but not a point that has a row" {
	reads '1 2\n2 3\n3 4\n' '1: 2 3 4 4' -f pairs -i 1 -n 4
	reads '0 1\n1 2\n2 3\n' '0: 1 2 3 3' -n 4
	reads '{1: 3, 2: 1}' '1: 3 1 3' -f pairs -n 3
	refuses '1 2\n2 5\n' '5 is not one' -f pairs -n 4
	refuses '1 2\n4 1\n' 'input:2: point 4 lies past the rows.*table2succ' -f pairs -n 4
	tabled '1>2 4>1 2>2'
}

@test "no other format takes a negative number" {
	for format in list flat lines row json cycles cyclelist pairs counted hex; do
		refuses '1\n-1\n' "'-?1' (is negative|stands)" -f $format
	done
}

@test "-f parents refuses a list that fits either base, and -i settles it" {
	expect_error 1 '-i 0 or -i 1' permfmt -f parents -t row <<<'-1 1 2 2'
	expect_error 1 'its own ancestor' permfmt -f parents -t row <<<'-1 3 1 1'
	expect_output '1 1 1 2' permfmt -f parents -t row <<<'1 -1 1 2'
	expect_output '0 1 2 2' permfmt -f parents -i 0 -t row <<<'-1 1 2 2'
	expect_output '1 1 2 2' permfmt -f parents -i 1 -t row <<<'-1 1 2 2'
}
