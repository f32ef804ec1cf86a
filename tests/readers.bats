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
