#!/usr/bin/env bats
# tablewalk. A table is given as a format of printf's %b.

load helpers

STAFF='id,name,parent,share\n4,Di,2,0.5\n1,Al,,1\n2,"Li, Bo",1,0.60\n3,,1,\n5,E_d,2,2\n6,Flo,,1'

walk_of() {
	printf '%b' "$1" | tablewalk "${@:2}"
}

# ids OPTION...: the first cells of the rows that are chosen from the staff.
ids() {
	walk_of "$STAFF" "$@" | cut -d, -f1 | paste -sd' ' -
}

@test "rows come out depth first, on random forests in random dialects" {
	for seed in $(seq 100); do
		tables keys "$seed" >/dev/null
		expect_file walk tablewalk table
	done
}

@test "rows keep their bytes and line ends, and only the heading and rows come out" {
	printf '%b' '\xef\xbb\xbfid;parent\r\n1;\r\n 2;"1"\r\n2;1\r\n' >answer
	expect_file answer walk_of '\xef\xbb\xbfStaff\r\nid;parent\r\n 2;"1"\r\n\r\n# x\r\n2;1\r\n2;3\r\n1;' -u first
	expect_output $'sep=;\na, b;\nc, d;a, b' walk_of 'sep=;\nc, d;a, b\na, b;'
	expect_output $'| id | parent |\n|-|-|\n| 1 | |\n| 2 | 1 |' walk_of '| id | parent |\n|-|-|\n| 2 | 1 |\n| 1 | |'
	expect_output $'/b /c\n/a /b' walk_of '/a /b\n/b /c'
}

@test "-a, -A and -b choose a union, and -l counts from each top row" {
	expect_output 'id 1 2 4 5 3 6' ids
	expect_output 'id 2 4 5' ids -b 2
	expect_output 'id 1 2 5' ids -a 5
	expect_output 'id 1 2 4 3' ids -b 3 -a 4
	expect_output 'id 1 2 3 6' ids -l 1
	expect_output 'id 2 6' ids -b 6 -b 2 -l 0
	printf '\xef\xbb\xbf5\r\n\r\n# more\r\n"6"' >names
	expect_output 'id 1 2 5 6' ids -A names
	expect_output id ids -A /dev/null
	expect_error 1 "stdin: no row is named '9'" ids -b 9
	lines 5 id >names
	expect_error 1 "names:2: no row is named 'id'" ids -A names
}

@test "a tree is drawn as permfmt draws it, with labels from a column" {
	printf '%b' "$STAFF" | table2succ | permfmt -t tree >answer
	expect_file answer walk_of "$STAFF" -t tree
	expect_output "$(lines Al '├── Li, Bo' '└── 3')" walk_of "$STAFF" -t tree -L name -b 1 -l 1
	expect_output 'a b' walk_of '1,,"a\nb"' -c 1,2 -t tree -L 3
	expect_error 1 'at most 1000 levels.*-l' eval "seq 2000 | awk '{ print \$1, \$1 + 1 }' | tablewalk -t tree"
}

@test "JSON has each row's cells by heading, as strings, and then its children" {
	expect_output '[{"id":"1","parent":"","children_2":"\"","children":[{"id":"2","parent":"1","children_2":"a\u000ab","children":[]},{"id":"3","parent":"1","children_2":"","children":[]}]},{"id":"4","parent":"","children_2":"\\","children":[]}]' \
		walk_of 'id,parent,children\n1,,""""\n2,1,"a\nb"\n3,1,\n4,,\\\n' -c 1,2 -t json
	expect_output '[{"name":"/b","children":[{"name":"/a","children":[]}]}]' walk_of '/a /b' -t json
	expect_output '[{"id":"1","children":[{"parent":"1","id":"2","children":[]}]}]' walk_of 'parent,id\n1,2' -t json
	expect_note 'only the first' walk_of 'id,parent,v\n1,,a\n1,,b' -t json
	expect_output '[]' walk_of '/a /b' -t json -A /dev/null
}

@test "Newick has a tree a line, with labels quoted as needed and lengths" {
	expect_output $'((4,5)2,3)1;\n6;' walk_of "$STAFF" -t newick
	expect_output "((Di:0.5,'E_d':2)'Li, Bo':0.6,3)Al:1;" walk_of "$STAFF" -t newick -L name -w share -b 1
	expect_output "'O''Neil':1.5;" walk_of "id;parent;n\nO'Neil;;1,50" -t newick -w n
}

@test "bad input gets one error, and nothing is printed" {
	while IFS='|' read -r status cause table options; do
		# shellcheck disable=SC2086
		expect_error "$status" "$cause" walk_of "$table" $options
		expect_equal '' "$(<"$STDOUT")"
	done <<-'END'
		1|stdin:2: the rows make a loop|1,\n2,3\n3,2|
		1|stdin:3: .*not UTF-8.*iconv|id,parent,n\n1,,a\n2,1,\xe9|-t json
		1|stdin:2: .*not UTF-8.*iconv|a,\n\xe9,a|-t newick
		1|stdin:2: 'x' is not a number|id,parent,n\n1,,x|-t newick -w n
		2|-L goes with|1,|-L 1
		2|-t is 'xml'|1,|-t xml
	END
}

@test "a long chain needs no deep stack" {
	awk 'BEGIN { print "1,"; for (i = 2; i <= 500000; i++) print i "," i - 1 }' >chain
	expect_file chain tablewalk -a 500000 chain
	expect_output 499999 eval "tablewalk -t newick chain | tr -cd '(' | wc -c | tr -d ' '"
	expect_output 500000 eval "tablewalk -t json chain | tr -cd '}' | wc -c | tr -d ' '"
}
