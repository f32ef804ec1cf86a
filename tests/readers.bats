#!/usr/bin/env bats
# Files that could be misread, and refusals that name every way to read a file.

load helpers
load format

@test "a table with names, sparse ids or missing successors is refused, and table2succ is named" {
	for text in 'id,parent\n10,\n20,10\n30,10\n' '/a /b\n/b /c\n' 'ann,bo\nbo,cy\n' '10 20\n20 30\n30 30\n' \
		'id,name,parent\n1,Top,\n2,Sub (old),1\n' '1\t|\t1\t|\n7\t|\t1\t|\n' 'a -> b\nb -> c\n' '1,NULL\n2,1\n' \
		'http://a/x http://a/y\nhttp://a/y http://a/z\n' 'id,x,y,parent\n5,1,1,\n6,1,2,5\n' '1 -1\n2 1\n'; do
		refuses "$text" 'table2succ'
		refuses "$text" 'table2succ' -f pairs
	done
	refuses '10 20\n20 30\n30 30\n' 'table2succ' -f list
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

@test "rows and columns under -f parents get a note" {
	notes '-1 0\n1 -1\n' '0: 0 0 1 3' 'put each in brackets; for a table, use table2succ' -f parents
	reads '[-1 0]\n[1 -1]\n' '0: 0 0 | 0: 1 1' -f parents
}
