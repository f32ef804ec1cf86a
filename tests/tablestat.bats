#!/usr/bin/env bats
# tablestat. A table is given as a format of printf's %b.

load helpers

# stat_of TABLE OPTION...: the output, with a blank for each line end.
stat_of() {
	printf '%b' "$1" | tablestat "${@:2}" | paste -sd' ' -
}

# gives OUTPUT TABLE OPTION...: it prints exactly those bytes.
gives() {
	printf '%b' "$1" >answer
	printf '%b' "$2" | expect_file answer tablestat "${@:3}"
}

@test "every key agrees with its definition, on random forests in random dialects" {
	for seed in $(seq 200); do
		keys=$(tables keys "$seed")
		expect_file answer tablestat -k "$keys" table
	done
}

@test "every line stays in its place, byte for byte" {
	gives '\xef\xbb\xbfPay\r\nid;parent;pay;note;sum_pay\r\n1;;1,5;"a\r\nb";21,5\r\n\r\n;;;\r\n# x\r\n 2 ;"1";20;x;20,0' \
		'\xef\xbb\xbfPay\r\nid;parent;pay;note\r\n1;;1,5;"a\r\nb"\r\n\r\n;;;\r\n# x\r\n 2 ;"1";20;x' -k sum:pay
	gives '1,,0\n# so, no\n2,1,1\n(2 rows)\n' '1,\n# so, no\n2,1\n(2 rows)\n' -k depth
	gives 'id,parent,depth\n1,,0\nid,parent,depth\n2,1,1\n' 'id,parent\n1,\nid,parent\n2,1\n' -k depth
	gives 'a,,0\nb,a,1\n' '\xff\xfea\0,\0\n\0b\0,\0a\0\n\0' -k depth
}

@test "new cells line up after short rows, and under R's heading" {
	expect_output 'id,name,parent,depth 1,Al,,0 2,Bo,1,1' stat_of 'id,name,parent\n1,Al\n2,Bo,1' -k depth
	expect_output 'id,parent,root_id "1",5,NA,5 "2",6,5,5' stat_of 'id,parent\n"1",5,NA\n"2",6,5' -k root:id
}

@test "any other dialect comes out as its rows between tabs" {
	gives 'id\tparent\tdepth\na b\t\t0\nc|d\ta b\t1\n' '| id | parent |\n|-|-|\n| a b | |\n| c\\|d | a b |\n' -k depth
	gives 'PID\tPPID\tCMD\troot_cmd\n1\t0\tinit  -z\tinit  -z\n' 'PID PPID CMD\n1 0 init  -z\n' -c pid,ppid -r 0 -k root:cmd
	gives '/a\t/c\t2\n/b\t/c\t1\n' '# x\n/a /b;\n/b /c;\n' -F -k depth
}

@test "a new heading that is taken gains a number" {
	expect_output 'id,Parent,depth,depth_2,parent_2,depth_3,level_0_id 1,,7,0,,0,1' \
		stat_of 'id,Parent,depth\n1,,7' -k depth,parent -k depth,levels:id
}

@test "a new cell is quoted as needed, and never runs in a spreadsheet" {
	for pair in "=1+1 '=1+1" "-f(x) '-f(x)" "@a|b '@a|b" '-5 -5' '@ann @ann'; do
		expect_output "1,,${pair% *},${pair#* }" stat_of "1,,${pair% *}" -d, -c 1,2 -k root:3
	done
	expect_output "+a,,+a b!,+a,'+a/b!" stat_of '+a,\nb!,+a' -s / -k path
	expect_output 'a,,"1,5","1,5"' stat_of 'a,,"1,5"' -c 1,2 -k max:3
	gives 'a\t\t"x\ny"\t"x\ny"' 'a\t\t"x\ny"' -c 1,2 -k inherit:3
}

@test "a parent with no row is a root with a name and no other cell" {
	expect_output 'id,parent,n,root,root_n,path,path_n,path_sum_n 2,1,5,1,,1/2,/5,5' \
		stat_of 'id,parent,n\n2,1,5' -s / -k root,root:n,path,path:n,path-sum:n
}

@test "rows that repeat add up, and rows that -u drops count for nothing" {
	table='id,parent,n\na,,1\nb,a,2\nb,a,4\nc,b,8\nc,a,16'
	expect_output 'id,parent,n,sum_n a,,1,15 b,a,2,14 b,a,4,14 c,b,8,8 c,a,16,' stat_of "$table" -u first -k sum:n
	expect_output 'id,parent,n,sum_n a,,1,23 b,a,2,6 b,a,4,6 c,b,8, c,a,16,16' stat_of "$table" -u last -k sum:n
}

@test "a product is exact to 36 digits, and has no zeros at its end" {
	expect_output 'a,,0.50,0.5 b,a,-4,-2 c,b,,-2' stat_of 'a,,0.50\nb,a,-4\nc,b,' -c 1,2 -k path-product:3
	expect_output 0.000000000000000000000000000000000002 eval "stat_of 'a,,1.5e-18\nb,a,1e-18' -c 1,2 -k path-product:3 | sed 's/.*,//'"
	expect_error 1 'stdin:2: .*more than 36 digits' stat_of 'a,,1e18\nb,a,1e18' -c 1,2 -k path-product:3
}

@test "-F changes only the parents, in any dialect" {
	gives '# moved\n/a  /c;\n/b  /c; # old\n/x  /c;\n' '# moved\n/a  /b;\n/b  /c; # old\n/x  /a;\n' -F
	gives 'from,to,n\r\na, "c, d" ,1\r\nb,"c, d",2\r\n"c, d",NULL,3' 'from,to,n\r\na, b ,1\r\nb,"c, d",2\r\n"c, d",NULL,3' -c 1,2 -F
	gives '| 3 | 1 |\n| 2 | 1 |\n' '| 3 | 2 |\n| 2 | 1 |\n' -F
}

@test "-j adds the columns of another table, by heading or as j2" {
	lines 'code;city;size' '2;Rome;1,5' '9;Oslo;1' '1;;2' >extra
	expect_output '1,,,,"3,5" 2,1,Rome,Rome,"1,5"' stat_of '1,\n2,1' -j extra -k inherit:city,inherit:j2,sum:size
	expect_error 1 "extra:2: 'Rome' is not a number" stat_of '1,\n2,1' -j extra -k sum:city
	expect_error 1 'extra: no cell of the first column is the name of a row' stat_of 'a,' -j extra -k depth
	echo '2;Lyon;1' >>extra
	expect_error 1 "extra:5: '2' has a row on line 2 too" stat_of '1,\n2,1' -j extra -k depth
}

@test "-q prints another table, with empty cells and one note for unknown names" {
	printf '# hits\r\nread;taxon\r\nr1;2\r\n\r\nr2;8\r\nr3;\r\nr4;9\r\nr5;1' >hits
	expect_note "'8' is the name of no row; 2 such" stat_of '1,\n2,1' -q hits -Q taxon -k depth,path
	expect_equal '# hits read;taxon;depth;path r1;2;1;1 > 2  r2;8;; r3;;; r4;9;; r5;1;0;1' "$(tr -d '\r' <"$STDOUT")"
	lines 'Al Wu' Bo >names
	gives 'Al Wu\t0\nBo\t1\n' 'Al Wu,\nBo,Al Wu' -q names -k depth
}

@test "the table of -q takes constant memory" {
	need_memory_limit
	lines 1, 2,1 >table
	repeated 4000000 'a long name of a read,2' | within_mib 32 tablestat -q - -Q 2 -k root table | uniq -c >counts
	expect_match '^ *4000000 a long name of a read,2,1$' "$(<counts)"
}

@test "with no key it prints the counts, and then every problem with its line" {
	expect_output 'rows 3 roots 2 leaves 2 depth 1' stat_of 'id,parent\n1,\n2,1\n3,'
	lines id,parent 1, 2,3 3,2 4,9 5,1 5,4 6,6 >table
	expect_error 1 'table: the table has 4 problems' tablestat table
	expect_equal "$(lines "table:3: the rows make a loop: '2' -> '3' -> '2'" "table:5: the parent '9' has no row" \
		"table:7: '5' has a second parent, '4'; line 6 gives it '1'" \
		"table:8: '6' is its own parent, though other roots are not")" "$(sed 1,4d "$STDOUT")"
	expect_output 'rows 2 roots 1 leaves 1 depth 1' stat_of '1,1\n2,1'
}

@test "bad input gets one error, and no part of the table" {
	lines id,parent,pay 1,,5 2,1,much >table
	lines 1, 2,3 3,2 >loop
	while IFS='|' read -r status cause options; do
		# shellcheck disable=SC2086
		expect_error "$status" "$cause" tablestat $options
		expect_equal '' "$(<"$STDOUT")"
	done <<-'END'
		1|table:3: 'much' is not a number|-k depth,sum:pay table
		1|no column is headed 'wage'; the heading has 'id', 'parent', 'pay'|-k sum:wage table
		1|no row has a column 4|-k root:4 table
		1|loop:2: the rows make a loop: '2' -> '3' -> '2'|-F loop
		2|the key 'level' is unknown.*levels|-k level table
		2|the key 'sum' needs a column|-k sum table
		2|the key 'depth:pay' takes no column|-k depth:pay table
		2|need -k|-j table table
		2|both be standard input|-q - -k depth
	END
}

@test "a large table is the same on any number of threads, and agrees with permstat" {
	generate table urls forest 150000 1 >big
	paste big <(table2succ big | permstat -p -k root,depth,upstream,height) >answer
	for threads in 1 2; do
		PERMTOOLS_THREADS=$threads expect_file answer tablestat -k root,depth,upstream,height big
	done
	PERMTOOLS_THREADS=1 tablestat -k path,sum:4,levels -c 1,2 answer >one
	PERMTOOLS_THREADS=2 expect_file one eval 'cat answer | tablestat -k path,sum:4,levels -c 1,2'
}

@test "a long chain needs no deep stack" {
	awk 'BEGIN { print "1,"; for (i = 2; i <= 500000; i++) print i "," i - 1 }' >chain
	expect_output 500000,499999,499999,1,500001,500000 eval 'tablestat -k depth,leaves,right,max:1 chain | tail -1'
	expect_output "$(seq 3000 | paste -sd/ -)" eval "sed 3000q chain | tablestat -s / -k path | sed -n '\$s/.*,//p'"
}

@test "a table that cannot fit is refused with the amount" {
	need_memory_limit
	generate table urls forest 400000 1 >./table
	expect_error 1 'table: .*needs at least [0-9.]+ MiB' within_mib 24 tablestat -k depth table
}

@test "a heading that picks columns which link nothing is refused, and a count of children picks none" {
	expect_error 1 'picks the columns 1,3, which link no row.* 2,3 do' stat_of 'id,kind,parent_kind\n1,a,\n2,b,a' -k depth
	expect_error 1 'columns 1,3, .* 1,2 do' stat_of 'id,boss,parental_leave\n1,,no\n2,1,yes' -k depth
	expect_output 'id,parent,children,depth 1,,1,0 2,1,0,1' stat_of 'id,parent,children\n1,,1\n2,1,0' -k depth
}

@test "a column of dashes is data, and a row that starts with # or a fence may be any row" {
	gives '1\t\t--\t5\t11\n2\t1\t--\t6\t6' '1\t\t--\t5\n2\t1\t--\t6' -c 1,2 -k sum:4
	gives 'a,id,parent,b,depth\nx,1,,x,0\n#1,2,1,"a\n# b",1\n```c,3,1,x,1' 'a,id,parent,b\nx,1,,x\n#1,2,1,"a\n# b"\n```c,3,1,x' -k depth
}

@test "-j and -q match ids by value, and guess nothing silently" {
	lines id,name,parent,pay 1,Al,,5 2,Bo,1,6 >table
	lines id,bonus,pay 2.0,7,1 >extra
	expect_output $'bonus,sum_bonus\n7,7' eval 'tablestat -j extra -q extra -k sum:bonus table | cut -d, -f 2,4'
	expect_error 1 "two columns are headed 'pay'.*j2" tablestat -j extra -k sum:pay table
	expect_note "'9' is the name of no row" tablestat -q - -Q who -k depth table <<<$'ticket,who\nT1,1\nT2,2\n#3,9'
	expect_equal '#3,9,' "$(tail -n 1 "$STDOUT")"
	lines Al, Bo,Al >table
	expect_note "'Bo Li' is the name of no row" tablestat -q - -k depth table <<<$'Bo\nBo Li'
	expect_note "'Zed' .*taken for a heading" tablestat -q - -k depth table <<<$'Zed\nBo'
}

@test "a value is matched in any row of a name, and a number that vanishes gets a note" {
	expect_output 'id,parent,v,v_c 1,,a, 2,1,b,2 2,1,c,2' stat_of 'id,parent,v\n1,,a\n2,1,b\n2,1,c' -k v=c
	expect_note 'counts as 0' stat_of 'id,parent,v\n1,,0.5\n2,1,1e-40' -k min:v
	expect_error 1 "'1.000' may have thousands" stat_of 'id;parent\n1;\n1000;1\n3;1.000' -k depth
}
