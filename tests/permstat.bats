#!/usr/bin/env bats

load helpers

# A 2-cycle with a tail of two, and a fixed point with a tail of one.
example() {
	record 2 3 4 3 5 5
}

# cycles_of LENGTH...: a permutation with cycles of these lengths.
cycles_of() {
	# shellcheck disable=SC2046 # a word a successor
	record $(lines "$@" | awk '{ for (i = 2; i <= $1; i++) print n + i; print n + 1; n += $1 }')
}

# agrees_with_walking FILE: the summary and both tables do.
agrees_with_walking() {
	for form in summary=-- points=-p cycles=-c; do
		map_oracle "${form%=*}" <"$1" >answer
		expect_file answer permstat "${form#*=}" "$1"
	done
}

@test "the summary has a key and its value on each line, and -k prints the value alone" {
	example >map
	lines 'points 6' 'permutation no' 'image 4' 'fixed 1' 'cycles 2' 'cyclic 3' 'longest-cycle 2' \
		'longest-tail 2' 'period 2' 'sign none' 'cycle-type 1^1 2^1' >summary
	expect_file summary permstat map
	while read -r key value; do
		expect_output "$value" permstat -k "$key" map
	done <summary
}

@test "the tables are tab-separated under a header, in the map's base" {
	example | permfmt -t text -b 0 >map
	lines 'root cycle basin tail' '2 2 4 2' '4 1 2 1' | tr ' ' '\t' >answer
	expect_file answer permstat -c map
	lines 'point successor tail cycle root' '0 1 2 2 2' '1 2 1 2 2' '2 3 0 2 2' '3 2 0 2 2' \
		'4 4 0 1 4' '5 4 1 1 4' | tr ' ' '\t' >answer
	expect_file answer permstat -p map
}

@test "JSON has an object a line, with a boolean, a null sign and the period as a string" {
	example >map
	{
		printf '{"file":"map","points":6,"permutation":false,"image":4,"fixed":1,"cycles":2,'
		printf '"cyclic":3,"longest-cycle":2,"longest-tail":2,"period":"2","sign":null,'
		printf '"cycle-type":[[1,1],[2,1]]}\n'
		printf '{"file":"-","points":2,"permutation":true,"image":2,"fixed":0,"cycles":1,'
		printf '"cyclic":2,"longest-cycle":2,"longest-tail":0,"period":"2","sign":-1,'
		printf '"cycle-type":[[2,1]]}\n'
	} >answer
	record 2 1 | expect_file answer permstat -t json map -
}

@test "JSON escapes quotes, backslashes and control characters in a file's name" {
	record 1 >$'a"b\\c\nd\te\x7f é'
	expect_status 0 permstat -t json a*
	expect_equal '{"file":"a\"b\\c\u000ad\u0009e\u007f é"' "$(cut -d , -f 1 "$STDOUT")"
}

@test "JSON replaces the bytes of a file's name that are not UTF-8" {
	record 1 >$'a\xff\xe3\x81' || skip 'file names must be UTF-8 here'
	expect_status 0 permstat -t json a*
	expect_equal "{\"file\":\"a$(repeated 3 $'\xef\xbf\xbd' | tr -d '\n')\"" \
		"$(cut -d , -f 1 "$STDOUT")"
}

@test "a blank line separates the summaries or tables of records, but not single values" {
	example >a
	record 2 3 1 >b
	for form in -- -p -c; do
		{ permstat $form a && echo && permstat $form b; } >answer
		cat a b | expect_file answer permstat $form
	done
	expect_output "$(lines 2 3)" permstat -k period a b
}

@test "every shape agrees with walking, in every form" {
	for shape in cycle 2-cycles 10-cycles permutation map path rho comb broom deep-tree \
		binary-tree star; do
		generate shuffled $shape 1001 1 >map
		agrees_with_walking map
	done
}

@test "maps past the cache's threshold agree with walking, on several threads" {
	for shape in permutation map rho; do
		generate shuffled $shape 270000 2 >map
		PERMTOOLS_THREADS=3 agrees_with_walking map
	done
}

@test "long cycles are sorted by length, and equal ones counted together" {
	cycles_of 5000 4096 3 5000 4095 4097 >map
	expect_output '3^1 4095^1 4096^1 4097^1 5000^2' permstat -k cycle-type map
}

@test "the period is exact far past 64 bits" {
	# shellcheck disable=SC2046 # a word a length
	cycles_of $(numbers 1 100) >map
	expect_output 69720375229712477164533808935312303556800 permstat -k period map
	# shellcheck disable=SC2046
	cycles_of $(numbers 200 450) >map
	map_oracle summary <map >answer
	expect_file answer permstat map
}

@test "a period keeps the zeros inside it" {
	cycles_of 1024 15625 7 9 >map
	expect_output 1008000000 permstat -k period map
}

@test "the map on no points is an even permutation of period 1" {
	record | expect_status 0 permstat -t json
	expect_match '"permutation":true,.*"period":"1","sign":1,"cycle-type":\[\]' "$(cat "$STDOUT")"
	record | expect_output $'root\tcycle\tbasin\ttail' permstat -c
}

@test "a repeat is not applied, and a note says so" {
	lines '#succ n=2 base=1 repeat=2' 2 1 | expect_note permpow permstat -k period
	expect_equal 2 "$(cat "$STDOUT")"
}

@test "the records before a bad one are still described" {
	{ example && lines '#succ n=2 base=1' 3 1; } | expect_error 1 '^permstat: stdin:9' permstat -k points
	expect_equal 6 "$(cat "$STDOUT")"
}

@test "under any memory limit, a table is either right or refused with the amount" {
	need_memory_limit
	generate shuffled map 1000000 1 | permfmt -t binary >large
	permstat -c large >answer
	expect_error 1 MiB within_mib 12 permstat -c large
	for mib in $(numbers 13 32); do
		if within_mib "$mib" permstat -c large >table 2>message; then
			cmp answer table
		else
			expect_match '^permstat: .*MiB' "$(cat message)"
		fi
	done
}

@test "-k takes keys between commas and prints them between tabs, and order is the period" {
	record 2 3 1 5 4 | expect_output $'6\t5\t2^1 3^1\t6' permstat -k order,points,cycle-type,period
}

@test "two forms at once, or an unknown one, are bad usage" {
	expect_error 2 'only one of' permstat -p -c
	expect_error 2 'only one of' permstat -t json -k sign
	expect_error 2 "'length'.* period" permstat -k length
	expect_error 2 "-k is ''" permstat -k period,
	expect_error 2 "'xml'.* json" permstat -t xml
}
