#!/usr/bin/env bats
# table2succ. A table is given as a format of printf's %b, and its map is shown as `a>b b>b`.
# shellcheck disable=SC2094,SC1003 # files are named after their kind, and a name may end in \

load helpers

# arrows TABLE OPTION...
arrows() {
	printf '%b' "$1" | table2succ "${@:2}" | permfmt -t text | sed 1d | tr '\t' '>' | paste -sd' ' -
}

refused() {
	printf '%b' "$2" >table
	expect_error 1 "^table2succ: table$1" table2succ "${@:3}" table
}

# noted PATTERN ARROWS TABLE OPTION...
noted() {
	expect_note "$1" arrows "${@:3}"
	expect_equal "$2" "$(<"$STDOUT")"
}

@test "a table reads the same in every dialect, with no note" {
	while IFS= read -r table; do
		expect_output 'x>y y>z z>z' arrows "$table"
	done <<-'END'
		x\ty\ny\tz
		x,y\r\ny,z\r\n
		x;y\ry;z\r
		x|y\r\r\ny|z\r\r\n
		  x   y \n\n\ty z\n
		\0357\0273\0277"x","y"\n,\n\0357\0273\0277 "y" , " z"\n
		x\0302\0240,y\ny,\0343\0200\0200z\n
		\0377\0376x\0,\0y\0\r\0\n\0y\0,\0z\0
		\0376\0377\0x\0 \0y\0\n\0y\0 \0z\0\n
		#made today\n# by hand\nx y;\n  ## more\n#\n\ty z; # last\n
		x -> y\ny -> z\n
		old new\nx => y\ny => z\n
		x - y\ny - z\n
		x: y\ny: z\nz:\n
		x\t|\ty\t|\ny\t|\tz\t|\n
		(x, y),\n(y, z),\n(z, None);\n
		sep=;\nChild;Parent\nx;y\ny;z\n
		```\n| from | to |\n|:--|--:|\n| x | y |\n| y | z |\n```\n
		 id | parent_id \n----+----\n x | y\n y | z\n z | \n(3 rows)\n
		┌────┬────┐\n│ id │ to │\n├────┼────┤\n│ x │ y │\n│ y │ z │\n│ z │   │\n└────┴────┘\n
	END
}

@test "names are bytes, and punctuation inside them is kept" {
	expect_output '007>7 7>7.0x 7.0x>7.0x' arrows '007,7\n7,7.0x'
	expect_output '0>00 00>000000000 000000000>1000000000 1000000000>999999999 999999999>1: 1:>20 20>20' \
		arrows '0,00\n00,000000000\n000000000,1000000000\n1000000000,999999999\n999999999,1:\n1:,20'
	expect_output '/a#top>//b/* //b/*>\ \>\' arrows '/a#top //b/*\n//b/* \\\n'
	expect_output '#12>#7 5>#12 #7>#7' arrows '#12,#7\n5,#12'
	expect_output '#a>#b #b>#b' arrows '#a #b\n#b'
	expect_output '1>2 2>3 3>4 4>5 5>5' arrows '1 2;\n2 3;# old\n3 4; // new\n4 5;'
	expect_output '(a)>(b) (b)>(b)' arrows '(a),(b)\n(b),(b)'
	expect_output '/a>/ /b>/ />/' arrows '/a /\n/b /'
	expect_output '/a,b>/c /c>/d;e /f>/c /d;e>/d;e' arrows '/a,b /c\n/c /d;e\n/f /c'
	expect_output '"a", b>c c>c' arrows '"a", b\tc\nc\t'
	expect_output 'Li, "Jo">Al Wu Al Wu>Al Wu x>Al Wu' arrows '"Li, ""Jo""",Al Wu\nAl Wu\nx,Al Wu'
	expect_output 'a 1>b 2 b 2>c c>c' arrows 'a 1 -> b 2\nb 2 -> c'
	expect_output $'\xe9>\xe8 \xe8>\xe8' arrows '\0351,\0350\n\0350,'
}

@test "roots with blanks in their names do not make blanks the separator" {
	expect_output 'Al Wu>Al Wu Bo Li>Bo Li Cy Ng>Al Wu' arrows 'Al Wu,\nBo Li,\nCy Ng,Al Wu'
	expect_output 'Al Wu>Al Wu Bo Li>Bo Li Cy Ng>Al Wu' arrows 'Al Wu;\nBo Li;\nCy Ng;Al Wu'
}

@test "decimal commas do not hide a semicolon, and a tie is refused with advice that works" {
	expect_output '1>1 2>1' arrows 'id;boss;pay\n1;;0,5\n2;1;1,5' -c 1,2
	refused ": both ',' and ';' part the rows.*-d" '1;1;0,5\n2;1;1,5'
	expect_output '1>1 2>1' arrows '1;1;0,5\n2;1;1,5' -d ';' -c 1,2
}

@test "-d takes any text, and a space means runs of blanks" {
	expect_output 'b>a a>a' arrows 'a::b\n::a' -d :: -c 2,1
	expect_output 'a,1>b,2 b,2>b,2' arrows 'a,1 \t b,2' -d ' '
	expect_output 'a,1>b,2 b,2>b,2' arrows 'a,1\tb,2' -d '\t'
	refused ":1: no tab, .* from 'a:b' on; .*-d" 'a:b\nb:c'
	expect_error 2 '-d is' table2succ -d ''
}

@test "-c picks columns by number or by heading, under titles and beside cells that hold anything" {
	table='Staff, by name\nMade in May\n\nNote,ID,Boss\n"two\n# lines, ""quoted""\n",7,\n\01 5" nail,9,7\n'
	expect_output '7>7 9>7' arrows "$table" -c id,BOSS
	expect_output '7>7 9>7' arrows "$table" -c 2,boss
	expect_output '7>7 9>7' arrows "$table" -c 2,3 -H 4
	expect_output '7>7 9>7' arrows '#id\t"boss"\n7\t\n9\t7' -c id,boss
	expect_output '1>1 2>1' arrows 'PID PPID CMD\n1 0 init -z\n2 1 sh -c x' -c pid,ppid -r 0
	refused ":4: no column is headed 'chief'; this line has 'Note', 'ID', 'Boss'" "$table" -c id,chief
	refused ":1: two columns are headed 'id'" 'id,ID,boss\n1,2,' -c id,boss
	refused ': no row has a column 3; the widest has 2' 'a,b\nb,c' -c 1,3
	for columns in 1 0,1 1,2,3 ,2; do expect_error 2 "-c is '$columns'" table2succ -c $columns; done
}

@test "more than two columns need -c under a heading, and get a note under none" {
	refused ":1: pick two of the 3 columns with -c; they are 'id', 'name', 'boss'" 'id,name,boss\n1,x,'
	refused ':1: pick two of the 3' 'foo,bar,baz\nx,y,z' -H 1
	refused ":1: pick two of the 91 .*'column', \.\.\.\$" "id$(repeated 90 ,column | tr -d '\n')\n1,2"
	noted 'more than two cells.*-c 1,2' '/a>/b /b>/b' '/a /b 301'
	expect_output '/a>/b /b>/b' arrows '/a /b 301' -c 1,2
	refused ': column 4 names more rows than column 2.*-c 1,4' '1,0.5,x,\n2,0.7,y,1\n3,1,z,2'
}

@test "headings pick the columns, if just one says parent and one says id or child" {
	for table in 'id,name,parent_id\n1,Al,\n2,Bo,1' 'parent_id,id\n,1\n1,2' 'Parent\tChild\n\t1\n1\t2' \
		'Staff list\nParentId,paid,EmpId\n,yes,1\n1,no,2'; do
		expect_output '1>1 2>1' arrows "$table"
	done
	expect_output 'a>b b>b' arrows 'parent,child\na,b' -c 1,2
	refused ':1: pick two of the 3' 'id,site_id,parent\n1,5,'
}

@test "a row has the heading's cells, but may leave out empty ones if all rows do" {
	refused ":2: the row has more cells than the heading's 3" 'id,name,boss\n1,Li, Jo,2\n2,Al,' -c id,boss
	refused ":3: the row has fewer cells than the heading's 3" 'id,name,parent\n1,Al,\n2,1\n3,Cy,2'
	expect_output '1>1 2>1' arrows 'id,name,parent\n1,Al\n2,Bo,1'
	expect_output '1>1 2>1 3>3' arrows 'id,name,parent\n1,Al,\n2,Bo,1\n3'
	expect_output '5>5 6>5' arrows '"id" "parent"\n"1" 5 NA\n"2" 6 5'
	expect_output '5>5 6>5' arrows 'id,parent\n5,,\n6,5,'
}

@test "quotes work with every separator, and any other quote is text" {
	for gap in ',' ';' '\t' '|' ' '; do
		expect_output 'a "b">c c>c' arrows "id${gap}note${gap}parent\n\"a \"\"b\"\"\"$gap\"x${gap}\ny\"${gap}c\nc${gap}z${gap}c"
	done
	expect_output 'a "b">c c>c' arrows '"a \\"b\\""\t"c"\nc\tc'
	expect_output '5" nail>box "Big" Al>box "open>box box>box' arrows '5" nail\tbox\n"Big" Al\tbox\n"open\tbox'
}

@test "a table with borders has no rows but those between them" {
	expect_output '1>1 2>1' arrows '| id | t | parent |\n|-|:-:|-|\n| 1 | a | |\n| 2 | b \\| c | 1 |'
	expect_output '1>1 2>1' arrows '┌──┬──┐\n│ id │ parent │\n│ int64 │ int32 │\n├──┼──┤\n│ 1 │ NULL │\n│ 2 │ 1 │\n└──┴──┘'
	expect_output '1>1 2>1' arrows '+--+--+\n| id | parent |\n+--+--+\n| 1 | NULL |\n| 2 | 1 |\n+--+--+\n2 rows in set (0.1 sec)'
}

@test "a row that links to nothing and is unlike the rest is refused, unless -H vouches for it" {
	refused ":4: 'Total' links to no other row.*-H 1" 'id,parent\n1,\n2,1\nTotal,'
	expect_output '1>1 2>1 Total>Total' arrows 'id,parent\n1,\n2,1\nTotal,' -H 1
	refused ":3: 'Printed in May' links to no other row.*-H 0" 'E1,\nE2,E1\nPrinted in May'
	expect_output '1>1 2>1 all>all' arrows '1,\n2,1\nall,all'
	expect_output '1>1 2>1 9>9' arrows '1,\n2,1\n9,'
}

@test "a # line is a row if it has a row's cells and links, but never between blanks" {
	expect_output '1>1 2>1 3>2' arrows 'title,id,parent\nAll,1,\n# of seats,2,1\n# a remark\nx,3,2'
	expect_output '/a>/b /d>/a /b>/b' arrows '/a /b\n#/b /c\n/d /a'
	noted 'taken for a comment.*quotes' '1>1 2>1' '1,\n2,1\n#8,9'
	expect_output '1>1 2>1 #8>9 9>9' arrows '1,1\n2,1\n#8,9\n# so, no' -H 0
	for table in 'id,parent\n1,\n# 3,1' 'name,id,parent\nAl,1,\n# Bo,2,1' '/a,/b\n/b,/c\n# off: /x,/b'; do
		refused ':3: this line may be a comment or a row' "$table"
	done
	expect_output '1>1 # 3>1' arrows 'id,parent\n1,\n"# 3",1'
	expect_output '1>1 2>1 #8>#8' arrows '1,\n2,1\n"#8",' -H 0
}

@test "a stream or JSON is refused as what it is" {
	refused ':1: .* is a line of a stream' '#succ version=2 n=1\na\ta'
	refused ':2: .* is a line of a stream' 'a\ta\n#succ failed=permpow'
	refused ': the input is JSON' '{"id":1,"parent":null}'
	refused ': the input is JSON' '[\n  {\n    "id": 1,\n    "parent": null\n  }\n]'
}

@test "any names come back from a printed table as they were" {
	for seed in $(seq 300); do tables names "$seed"; done | permfmt -t binary >all
	for seed in $(seq 300); do tables names "$seed" | permfmt -t table >"$seed"; done
	# shellcheck disable=SC2046
	expect_file all table2succ $(seq 300)
}

@test "a random forest in a random dialect gives its own map, or if the table is unclear, a refusal" {
	for seed in $(seq 300); do
		kind=$(tables forest "$seed")
		if table2succ -t text table >found 2>error; then cmp found map; else [ "$kind" = unclear ]; fi ||
			complain "seed $seed: $(cat error)" cat table
	done
}

@test "rows whose cells may be shifted get a note, whose advice works" {
	noted 'fewer cells than the heading' '1>Al 2>1 Al>Al' 'id  parent  name\n1           Al\n2   1       Bo' -c id,parent
	refused ': column 3 names more rows' '/a\t\t/b\n/b\t/c'
	noted "give -d ' '" '/a>/a /b>/a' '/a\t\t/x\n/b\t/a'
	expect_output '/a>/b /b>/c /c>/c' arrows '/a\t\t/b\n/b\t/c' -d ' '
	refused ":1: no row has a parent.*-d ' '" 'x => y,\ny => z,'
	expect_output 'x>y y>z z>z' arrows 'x => y,\ny => z,' -d ' '
	expect_output 'a>b b>c c>c' arrows '"a": "b",\n"b": "c"'
	expect_output 'a>b b>c c>c' arrows '"a" => "b",\n"b" => "c"'
	refused ':1: no row has a parent' '"a": "b",\n"b": "c",\n"c": "d"'
	expect_output 'a>b b>c c>d d>d' arrows '"a": "b",\n"b": "c",\n"c": "d"' -d ': '
}

@test "punctuation is data where it has a heading, or is a row's last cell" {
	expect_output '1>1 2>1' arrows 'id\tnote\tparent\tpay\n1\t--\t\t50\n2\t--\t1\t60' -c id,parent
	expect_output '1>1 2>1' arrows '1,--,,50\n2,--,1,60' -c 1,3
	expect_output '1>1 2>2' arrows '1,-\n2,-' -r -
	expect_output 'a;>r; a;b;>a; r;>r;' arrows 'a;\tr;\na;b;\ta;'
	expect_output 'B;>A; C;>B; A;>A;' arrows 'k,p\nB;,A;\nC;,B;' -c k,p
	expect_output 'Li, Al>Li, Al Wu, Bo>Li, Al' arrows 'sep=;\nLi, Al;\nWu, Bo;Li, Al'
	expect_output '~(a|b)>/c ~(d|e)>/c /c>/c' arrows '~(a|b) /c;\n~(d|e) "/c";'
	expect_output '/a>/c /c>/c' arrows '"/a" /c;\n/c /c;'
}

@test "a first row that may be a heading, or a comment, gets a note whose advice works" {
	noted 'taken for a heading.*-H 0' 'py>python python>python' 'node,nodejs\npy,python'
	expect_output 'node>nodejs nodejs>nodejs' arrows 'node,nodejs' -H 0
	noted 'taken for a heading' 'Cy>Di Di>Di' 'Al,Bo,Sales\nCy,Di,6' -c 1,2
	noted 'taken for a comment.*-H 0' 'top>top' '#news,top\ntop,'
	expect_output '#news>top top>top' arrows '#news,top\ntop,' -H 0
	expect_output '1>1' arrows '#id,parent\n1,'
}

@test "a first row is a heading only if it plainly is one, and its names do not recur" {
	for heading in 'Old URL,New URL' parentId,mother_id sheep,dam ,parent; do
		expect_output '1>2 2>2' arrows "$heading\n1,2" -c 1,2
	done
	expect_output 'a>a b>a' arrows 'email,manager_email\na,\nb,a'
	noted 'taken for a heading.*-H 0' 'a>a b>a' 'Stelle;Knoten\na;\nb;a'
	expect_output 'src>src a>a' arrows 'src,src\na,a'
	expect_output 'child>parent x>child parent>parent' arrows 'child,parent\nx,child'
	expect_output 'A1>5 2>5 5>5' arrows 'A1,5\n2,5'
	noted '-H 0.*-H 1' 'New York>USA Lyon>France USA>USA France>France' 'New York,USA\nLyon,France'
	expect_output 'Lyon>France France>France' arrows 'New York,USA\nLyon,France' -H 1
	expect_output 'id>parent parent>parent' arrows 'id,parent' -H 0
	refused ': the table has a heading, but no rows' 'id,parent\n'
	refused ': the input has no rows' '# nothing\n\n'
}

@test "a heading that may run the other way is refused, and one under a title is obeyed or refused" {
	for heading in to,from parent,name 'PPID,PID' new_url,old_url bossName,name; do
		refused ':1: .*-c 2,1 .*-c 1,2' "$heading\na,b\nc,a"
	done
	refused ':1: .*-c 2,1' 'to,from\na,b' -H 1
	expect_output 'a>b b>b' arrows 'town,county\na,b' -H 1
	expect_output 'a>b b>b' arrows 'to,from\na,b' -c 1,2
	expect_output 'b>a a>a' arrows 'to,from\na,b' -c 2,1
	refused ':2: this line looks like a heading; if it is, give -H 2' 'Staff,\nname,boss\nAl,'
	expect_output 'Al>Al' arrows 'Staff,\nname,boss\nAl,' -H 2
	expect_output '1>1' arrows 'Staff,\nid,boss\n1,' -c id,boss
}

@test "a row with another separator gets a note, but a root with a blank in its name does not" {
	noted "'c d' lacks the separator" 'a>b b>c c d>c d c>c' 'a\tb\nb\tc\nc d'
	expect_output 'a>b b>c c>d d>d' arrows 'a\tb\nb\tc\nc d' -d ' '
	expect_output 'a>b b>c d c d>c d' arrows 'a\tb\nb\tc d\nc d'
}

@test "a mark makes a root, unless a row has that name" {
	for mark in '' -1 -1.0 NULL null '\\N' NA nan None '<NA>' n/a - nil '#N/A' False '(null)' '[NULL]' \
		00000000-0000-0000-0000-000000000000; do
		expect_output '1>1 2>1' arrows "1,$mark\n2,1"
	done
	expect_output 'NA>NA US>NA' arrows 'NA,\nUS,NA'
	expect_output 'x>x y>y z>x' arrows 'x,top\ny,?\nz,x' -r top -r '?'
	noted '-r 0' '1>0 0>0' '1,0'
	expect_output '1>1' arrows '1,0' -r 0
	expect_output '0>0 1>0' arrows '0,\n1,0'
	expect_output 'a>- ->-' arrows 'a,-' -r ''
}

@test "0 marks a root under a heading of ids, and NA does unless other parents lack rows too" {
	noted "taken to mark a root.*-r ''" '5>5 6>5' 'term_id,parent\n5,0\n6,5'
	expect_output '5>0 6>5 0>0' arrows 'term_id,parent\n5,0\n6,5' -r ''
	noted 'read as a point.*-r 0' '5>0 0>0' 'child_id,parent\n5,0'
	refused ":2: 'NA' may mark a root.*'EU'.*-r NA .*-r ''" 'land,region\nUS,NA\nFR,EU' -H 1
	expect_output 'US>NA FR>EU NA>NA EU>EU' arrows 'land,region\nUS,NA\nFR,EU' -H 1 -r ''
	noted "'EU' has no row" 'US>US FR>EU EU>EU' 'land,region\nUS,NA\nFR,EU' -H 1 -r NA
}

@test "where roots are marked, a parent with no row gets a note, and is refused if it is misspelt" {
	noted "the parent '9' has no row.* 2 rows have" '1>1 2>9 3>8 9>9 8>8' '1,\n2,9\n3,8'
	refused ":3: the parent 'ann' has no row, but 'Ann' has one, on line 2" 'name,boss\nAnn,\nBo,ann'
	refused ":2: the parent 'Al.*Wu' has no row, but 'Al Wu'" 'Al Wu,\nBo,Al\0302\0240Wu'
	noted "'ann' has no row" 'Ann>Ann Bo>ann ann>ann' 'name,boss\nAnn,\nBo,ann' -r ''
	expect_output '/Foo>/foo /bar>/Foo /foo>/foo' arrows '/Foo /foo\n/bar /Foo'
}

@test "among whole numbers, a parent that is written as a float is matched by its value" {
	expect_output '2>1 3>9 4>9 1>1 9>9' arrows '2,1.0\n3,9.0\n4,9'
	expect_output '1>1 2>1 3>2' arrows '1;\n2;1,0\n3;2.00'
	expect_output '100000>100000 7>100000' arrows '100000,NA\n7,1e+05'
	refused ':2: .*may have been rounded' '1234567890123456789,\n5,1.2345678901234568e+18'
	refused ':2: .*may have been rounded' '12345678,\n5,1.23457E+07'
	expect_output '1>1.0 1.0>1.0' arrows '1,1.0\n1.0,'
	expect_output '1.1>1.0 1.0>1.0' arrows '1.1,1.0'
}

@test "two successors are an error that gives both lines, unless -u chooses" {
	table='a,b\n# note\nb,x\n"a",c,"\n"\n'
	refused ":4: 'a' leads to 'c' here, but to 'b' on line 1; .*-u" "$table" -c 1,2
	expect_output 'a>b b>x x>x' arrows "$table" -c 1,2 -u first
	expect_output 'a>c b>x c>c x>x' arrows "$table" -c 1,2 -u last
	expect_error 2 '-u is' table2succ -u any
}

@test "a repeated row gets one note, and a repeated heading is skipped" {
	noted "'1' starts an earlier row too" '1>1 2>1' '1,\n2,1\n1,NULL\n2,1.0'
	expect_output '1>1 2>1' arrows 'id,parent\n1,\nid,parent\n2,1'
	expect_output '1>1 2>1' arrows '1,\n2,1\n1,1' -u first
}

@test "a bad row is an error with its line and its cause" {
	refused ':2: column 1 is empty' 'a,b\n,b'
	refused ':2: a quote in this row is never closed' 'a,b\n"b,c\nc,d'
	refused ':2: a quote in this row is never closed' 'a,b\n"b,c\nc,"d",e'
	refused ":2: the name 'b.x0ac' holds the control character 0x0a" 'a,b\n"b\nc",d'
	refused ':1: .*UTF-16 with no byte order mark' 'a\0,\0b\0\n\0'
	refused ': the input is a map already' '\0211SUCC'
	refused ': this is compressed by gzip' '\037\0213,'
}

@test "a name may have 64 KiB and a row 64 MiB, and no more" {
	name=$(printf %065536d 1)
	expect_output "$name>a a>a" arrows "$name\ta"
	refused ':2: the name .* longer than the limit of 64 KiB' "a,b\nb,${name}2"
	{ printf 'a,b\nb,' && repeated 1025 "$name" | tr -d '\n'; } >table
	expect_error 1 'table:2: the row is longer than the limit of 64 MiB' table2succ table
}

@test "a large table gives the same map and names on any number of threads" {
	generate shuffled forest 150000 1 | permfmt -t binary >map
	generate table urls forest 150000 1 >table
	cut -f 1 table >names
	PERMTOOLS_THREADS=1 table2succ table >one
	expect_file one env PERMTOOLS_THREADS=2 table2succ <table
	expect_file map permfmt -b 1 -t binary one
	expect_file names permstat -p -k point one
	generate table ids forest 150000 1 | table2succ | expect_file map permfmt -b 1 -t binary
	echo $'late\ta\nlate\tb' >>table
	expect_error 1 'table:150002: .* on line 150001' table2succ table
}

@test "each file is a record of its own" {
	echo 'a b' >one && echo '1;2' >two
	table2succ -H 0 one two | expect_output $'a\tb\nb\tb\n\n1\t2\n2\t2' permfmt
}

@test "a table that cannot fit is refused with the amount" {
	need_memory_limit
	generate table urls forest 400000 1 >table
	expect_error 1 'table: .*needs at least [0-9.]+ MiB' within_mib 24 table2succ table
}

@test "a row in brackets ends at the matching bracket, and no second row may follow it" {
	expect_output 'x>y y>y f(x)>x z>g(y) g(y)>g(y)' arrows '(x,y)\n(y,y)\n(f(x),x)\n(z,g(y))'
	expect_output 'p[0]>p[1] p[1]>p[1]' arrows '[p[0], p[1]],\n[p[1], p[1]]'
	expect_output 'x>y y>y :)>x' arrows '(x,y),\n(y,y),\n(":)",x));'
	expect_output 'x>y y>y z>x' arrows '(x,y),\n(y,y),\n(z,x) # (w,x)'
	refused ":3: '\(w,x\),' follows the row's closing bracket" '(x,y),\n(y,y),\n(z,x), (w,x),'
}
