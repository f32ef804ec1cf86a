#!/usr/bin/env bats

load helpers

# by_walking MAP WEIGHTS QUERIES: takes every step, with bc for the sums.
by_walking() {
	{
		awk '!/^#/ { print "f[" ++x "] = " $1 }' "$1"
		awk '{ print "w[" NR "] = " $1 }' "$2"
		awk '{ print "x = " $1 "; s = 0; for (k = " $2 "; k > 0; k--) { s = s + w[x]; x = f[x] }; x; s" }' "$3"
	} | bc | paste - -
}

@test "sums are those of plain walking, past 2^64 and below zero" {
	need_program bc
	awk 'BEGIN { srand(1); for (i = 0; i < 40; i++) printf "%s%d%09d%09d\n", rand() < .5 ? "-" : "", 1 + rand() * 17, rand() * 1e9, rand() * 1e9 }' >weights
	awk 'BEGIN { srand(2); for (i = 0; i < 120; i++) print 1 + i % 40, int(rand() * (i < 60 ? 12 : 150)) }' >queries
	for shape in map permutation rho deep-tree comb; do
		generate shuffled $shape 40 1 >./map
		by_walking map weights queries >answer
		expect_file answer permwalk -w weights -q queries map
		for line in 1 30 70 90 110; do
			read -r x k < <(sed -n ${line}p queries)
			expect_output "$(sed -n ${line}p answer)" permwalk -w weights -k "$k" "$x" map
		done
	done
	grep -Eq $'\t-[0-9]{21}' answer
}

@test "the greatest weights and steps are summed exactly" {
	record 2 3 2 >map
	while read -r sum weights; do
		echo "$weights" >weights
		expect_output $'2\t'"$sum" permwalk -w weights -k 2^64-1 1 map
		expect_output $'2\t'"$sum" permwalk -w weights -q - map <<<'1 18446744073709551615'
	done <<-END
		340282366920938463426481119284349108225 18446744073709551615 18446744073709551615 18446744073709551615
		-170141183460469231713240559642174554107 5 -18446744073709551615 -1
		0 0 -7 7
		0 9223372036854775807 -1 0
	END
}

@test "weights are read as people save them" {
	record 2 3 1 >map
	for text in 'weight\r\n-4\r\n5\r\n+6\r\n' '[-4, 5, 6]' '-4.000e+00 5.0 0x6' '"-4",5,6'; do
		printf '%b' "$text" >weights
		expect_status 0 permwalk -w weights -k 4 1 map
		expect_equal $'2\t3' "$(<"$STDOUT")"
	done
}

@test "a long list of weights keeps each sign, however it is spelled" {
	permmake -e '(x + 1) % n' 600 >map
	awk 'BEGIN { split("%d|-%d|\"-%d\"|-0x%x|-%d.5|+%d", forms, "|"); split(" |\n|, |\r\n|,", gaps, "|")
		for (i = 0; i < 600; i++) printf "%s" forms[1 + i % 6], i ? gaps[1 + i % 5] : "", i }' >weights
	expect_output $'1\t-59950.0' permwalk -w weights -k 600 1 map
}

@test "weights that do not fit the map are refused" {
	record 2 3 1 >map
	while IFS='|' read -r text cause; do
		expect_error 1 "^permwalk: stdin.*$cause" permwalk -w - -k 1 1 map <<<"$text"
	done <<-'END'
		1 2|3 points, but there are weights for 2
		3 1 2 3|more weights than the map's 3 points
		1 2.5.1 3|not a number
		1,,-2,3|empty cell
		1 2 -1e37|too large
		[1, 2, 3|a weight or ']'
		[1, 2, 3] 4|the end
	END
}

@test "-k goes where permpow does, for any exponent" {
	generate shuffled rho 500 1 >./rho
	generate shuffled permutation 500 1 >./permutation
	for steps in 0 1 77 499 500 2^64-1 2^64 3^1e18+5; do
		expect_output "$(permpow $steps rho | permfmt | sed -n 9p)" permwalk -k $steps 9 rho
	done
	for steps in -1 -1e30+1; do
		expect_output "$(permpow $steps permutation | permfmt | sed -n 9p)" permwalk -k $steps 9 permutation
	done
}

@test "-k goes backwards only on a cycle, and -w only with -k or -q" {
	record 2 3 4 2 >map
	expect_output 4 permwalk -k -1 2 map
	expect_error 1 'point 1 is on no cycle' permwalk -k -1 1 map
	expect_error 1 "5 is not one of the map's points" permwalk -k 1 5 map
	expect_error 2 'with -w, -k is .*at most' permwalk -w map -k 2^64 1 map
	expect_error 2 'with -w, -k is ' permwalk -w map -k -1 1 map
	expect_error 2 '-w needs -k or -q' permwalk -w map -d map map
	expect_error 2 'both be standard input' permwalk -w - -k 1 1
}

@test "a table's point is refused if it may have been rounded, or if a NUL follows its digits" {
	seq 123460 >map
	echo 1.23460e+05,7 >weights
	expect_output $'123460\t7' permwalk -w weights -W 1,2 -k 1 123460 map
	echo 1.2346e+05,7 >weights
	expect_error 1 'weights:1: .* may have been rounded' permwalk -w weights -W 1,2 -k 1 1 map
	printf '1\0009,7\n' >weights
	expect_error 1 'weights:1: .* is not a point' permwalk -w weights -W 1,2 -k 1 1 map
	printf 'a,b\nb,a\n' | table2succ >named
	printf 'a 1\0009\n' >queries
	expect_error 1 'queries:1: .* is not a number' permwalk -q queries named
}
