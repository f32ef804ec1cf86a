#!/usr/bin/env bats
# The questions that people ask of trees. unit/check_upstream.c checks their mathematics.
# shellcheck disable=SC2094,SC2016 # files are named after their kind; the $ are sed's

load helpers

# The cycle 1 2 3, with 4 and its children 5 and 6 under 1; and the root 7.
make_map() {
	record 2 3 1 1 4 4 7 >map
}

# rows ROW...: a line each, with tabs for its spaces.
rows() {
	lines "$@" | tr ' ' '\t'
}

@test "-p -k prints the chosen columns of each point, with no heading" {
	make_map
	expect_output "$(rows '2 6 2 0 1' '1 6 0 0 1' '1 6 0 0 1' '2 3 1 1 1' '0 1 0 2 1' '0 1 0 2 1' '0 1 0 0 7')" \
		permstat -p -k children,upstream,height,depth,root map
	expect_output "$(permstat -p map | sed 1d)" permstat -p -k point,successor,tail,cycle,root map
	expect_output "$(rows '1 0' '2 1' '2 2')" permstat -p -k record,point <<<$'#succ n=1 base=0\n0\n#succ n=2 base=1\n2\n1'
}

@test "-c -k prints the chosen columns of each cycle, and its members last" {
	record 3 1 2 1 5 >map
	expect_output "$(rows '1 4 1 1 3 2' '1 1 0 5')" permstat -c -k record,basin,tail,members map
	expect_error 2 'members must be the last' permstat -c -k members,root map
	expect_error 2 "-k is 'height'.*basin" permstat -c -k height map
	expect_error 2 "-k is 'basin'.*height" permstat -p -k basin map
}

@test "a second -k gets a note that shows the comma" {
	make_map
	expect_note 'write -k points,cycles' permstat -k points -k cycles map
	expect_equal 2 "$(<"$STDOUT")"
	expect_note 'write -k points,cycles' stepstat -k points -k cycles -d 'char x' 'x = 0' x:2
}

@test "a long chain needs no deep stack" {
	generate ordered path 2000000 1 | permstat -p -k upstream,height |
		expect_output "$(rows '2000000 1999999' '1 0')" sed -n '1p; $p'
}

@test "sums are exact, and have the decimal places of the longest weight" {
	make_map
	expect_output "$(rows '9007199254740994.310 0.000' '0.300 0.100' '0.205 0.305' '-0.005 0.095' '0.000 0.000')" \
		eval 'permstat -p -k upstream-sum,tail-sum -w - map | sed 2,3d' <<<'9007199254740993 1e-2 0x1 .10 0.205 -5e-3 -0.0'
	expect_output $'1\t116666666666666666.55' permwalk -w - -k 1e18-1 1 map <<<'0.1 0.25 0 0 0 0 0'
}

@test "sums keep 36 digits: decimal places are rounded, and whole digits never" {
	record 2 2 >map
	expect_output 200000000000000000000.000000000000002 eval 'permstat -p -k upstream-sum -w - map | tail -1' <<<'2e20 1.5e-15'
	expect_output 200000000000000000000.000000000000001 eval 'permstat -p -k upstream-sum -w - map | tail -1' <<<'1.49e-15 2e20'
	expect_error 1 'stdin:2: the numbers are too large' permwalk -w - -k 1 1 map <<<$'9e35\n9e35'
}

@test "a column of numbers is read in the one convention that fits it all" {
	lines a,a b,a | table2succ >map
	total() { printf '%b' "$1" | permstat -p -k upstream-sum -w - "${@:2}" map | sed 2d; }
	expect_output 1212,75 total 'who;pay\na;12,5\nb;1.200,25'
	expect_output 1212,5 total 'a;1.200\nb;12,5'
	expect_output 11500.50 total 'a\t9,000.50\nb\t2.5E+3'
	expect_output 2150 total 'a\t1,200\nb\t950'
	expect_output 951.200 total 'a\t1.200\nb\t950'
	expect_output 1,700 total 'who;pay\na;1,200\nb;0,500'
	expect_error 1 "stdin:1: '1.200' may have thousands or decimal places.*-D" total 'a;1.200\nb;950'
	expect_output 2150 total 'a;1.200\nb;950' -D ,
	expect_output 951.200 total 'a;1.200\nb;950' -D .
	expect_error 1 "stdin:2: '1,5' is not a number in a column with decimal points" total 'a;0.5\nb;1,5'
	expect_error 1 "stdin:1: '1,23,456' is not a number" total 'a;1,23,456\nb;1'
}

@test "a list of whole weights has whole sums, however they are written" {
	record 2 1 >map
	expect_output "$(lines 12 12)" permstat -p -k upstream-sum -w - map <<<'5.000e+00 7.0'
	expect_output "$(lines 12.500 12.500)" permstat -p -k upstream-sum -w - map <<<'5.000e+00 7.5'
}

@test "the weights of a named map are a table, whose rows add up" {
	lines b,a c,b | table2succ >map
	sums() { printf '%b' "$1" | permstat -p -k upstream-sum -w - "${@:2}" map | paste -sd' ' -; }
	expect_output '3.50 2.00 3.50' sums 'name;pay\r\nb;1.50\r\nc;1\r\nc;1.0\r\na;\r\na;NULL'
	expect_output '2.00 2.00 2.00' sums 'Pay in May\nx,who,pay\n"1,2",c,2.00' -W who,pay
	expect_error 1 "stdin:2: no point is named 'z'" sums 'a 1\nz 1'
	expect_error 1 "stdin:1: 'some' is not a number" sums 'a some\nb 1'
	expect_error 1 'stdin:1: pick two of the 3 columns with -W' sums 'name,age,pay\na,1,2'
	expect_error 1 'a point and its weight' sums '1\n2\n3'
	expect_output $'a\t3.5' permwalk -w - -k 2 c map <<<$'b 1.5\nc 2'
	table2succ -H 0 <<<'#b,a' >map
	expect_output '1 3' sums '#b,1\na,2'
}

@test "-W makes the weights of a numbered map a table too" {
	make_map
	expect_output $'1\t2.5' permwalk -w - -W 2,1 -k 2 5 map <<<$'2 5\n0.5 4'
	expect_error 1 "stdin:1: 8 is not one of the map's points" permwalk -w - -W 1,2 -k 2 5 map <<<'8 1'
}

@test "weights go with a sum, and with one map" {
	make_map
	numbers 1 7 >weights
	expect_error 2 '-w goes with' permstat -p -k upstream-sum map
	expect_error 2 '-w goes with' permstat -p -w weights map
	expect_error 2 '-W .*needs -w' permwalk -W 1,2 1 map
	expect_error 2 'both be standard input' permstat -p -k tail-sum -w -
	expect_error 1 'second record' permstat -p -k tail-sum -w weights map map
}

@test "permwalk lists descendants, lineages and meetings" {
	make_map
	expect_output "$(lines 1 3 4 2 5 6)" permwalk -r 1 map
	expect_output "$(lines 4 5 6)" permwalk -r 4 map
	expect_output "$(rows '5 4 1 2 3' 7)" permwalk -p - map <<<$'5\n7'
	expect_output "$(rows '4 1 1' '1 2 1' '2 1 0' -1)" permwalk -m - map <<<$'5 6\n5 3\n1 2\n1 7'
	expect_error 1 'stdin:1: the line has more than one number' permwalk -p - map <<<'1 2'
	expect_error 2 'give only one' permwalk -r -k 1 1 map
}

@test "a query is not taken for a comment if names look like comments" {
	printf '"##x",a\n"# y",a\na,\n' | table2succ -H 0 >map
	expect_output $'##x\ta\n# y\ta\na' permwalk -p - map <<<$'##x\n# y\na'
	echo b,a | table2succ -H 0 >map
	expect_output $'b\ta' permwalk -p - map <<<$'## points\nb\n# the end'
}

@test "-p -k goes where permpow does, for any exponent" {
	generate shuffled map 300 1 >map
	generate shuffled permutation 300 1 >permutation
	numbers 1 300 >points
	for job in 0=map 9=map 2^64-1=map 3^1e18+5=map -7=permutation; do
		expect_output "$(permpow "${job%=*}" "${job#*=}" | permfmt)" permwalk -k "${job%=*}" -p points "${job#*=}"
	done
	expect_error 1 'points:[0-9]+: point [0-9]+ is on no cycle' permwalk -k -1 -p points map
}

@test "a tree is drawn from each point of each cycle, with children in order" {
	record 3 2 1 1 4 4 1 5 7 >map
	expect_output "$(lines '1 -> 3' '├── 4' '│   ├── 5' '│   │   └── 8' '│   └── 6' '└── 7' '    └── 9' '3 -> 1' 2)" \
		permfmt -t tree map
}

@test "a tree may be 1000 deep, and no more" {
	generate ordered path 1001 1 | expect_output "$(printf '%3996s└── 1001' '')" eval 'permfmt -t tree | tail -n 1'
	generate ordered path 1002 1 >map
	expect_error 1 '1001 deep.*at most 1000' permfmt -t tree map
}
