#!/usr/bin/env bats

load helpers

@test "json is a list a line" {
	{ record 3 1 1 && record && record 1; } | expect_output "$(lines '[3,1,1]' '[]' '[1]')" permfmt -t json
	record 3 1 1 | expect_output '[2,0,0]' permfmt -t json -b 0
}

@test "cycles start at their least points, in rising order, without the fixed points" {
	record 6 2 7 3 1 5 4 8 | expect_output '(1,6,5)(3,7,4)' permfmt -t cycles
	{ record 1 2 && record && record 2 1; } | expect_output "$(lines '()' '()' '(1,2)')" permfmt -t cycles
}

@test "in base 0 a fixed 0 is written, so that the base is read back" {
	record 1 3 2 | expect_output '(0)(1,2)' permfmt -t cycles -b 0
	record 1 2 | expect_output '(0)' permfmt -t cycles -b 0
	record 2 1 | expect_output '(0,1)' permfmt -t cycles -b 0
	record 1 3 2 | expect_output '0 2 1' eval 'permfmt -t cycles -b 0 | permfmt -t row'
}

@test "meataxe has a header a record, and counts from 1" {
	lines '#succ n=2 base=0' 1 0 '#succ n=1 base=0' 0 >maps
	expect_output "$(lines 'permutation degree=2' 2 1 'permutation degree=1' 1)" permfmt -t meataxe maps
}

@test "cycles and meataxe refuse a map that is no permutation" {
	for format in cycles meataxe; do
		record 2 3 2 | expect_error 1 "points 1 and 3 .*-t $format needs a permutation" permfmt -t $format
		[ ! -s "$STDOUT" ]
	done
}

@test "raw is 32-bit little-endian entries from 0" {
	record 3 1 1 | expect_output '02 00 00 00 00 00 00 00 00 00 00 00' eval 'permfmt -t raw | hex'
}

@test "npy is version 1.0, with the entries of raw at a multiple of 64 bytes" {
	{
		printf '\223NUMPY\1\0v\0%-117s\n' "{'descr': '<u4', 'fortran_order': False, 'shape': (2,), }"
		unhex 01 00 00 00 00 00 00 00
	} >answer
	record 2 1 | expect_file answer permfmt -t npy
}

@test "npy and raw refuse a second record" {
	for format in npy raw; do
		{ record 1 && record 1; } | expect_error 1 "second record, but -t $format" permfmt -t $format
	done
}

@test "a base that the format cannot have is a usage error" {
	expect_error 2 'npy always counts from 0' permfmt -t npy -b 1
	expect_error 2 'raw always counts from 0' permfmt -t raw -b 1
	expect_error 2 'meataxe always counts from 1' permfmt -t meataxe -b 0
}

@test "a format that goes one way only is a usage error in the other" {
	expect_error 2 "'dot'.*pairs" permfmt -f dot
	expect_error 2 "'pairs'.*dot" permfmt -t pairs
}

@test "dot has an edge a point, those of cycles first and styled apart from the tails" {
	record 2 3 2 | expect_status 0 permfmt -t dot
	expect_match '^digraph .*edge [^>]*2 -> 3;[^>]*3 -> 2;[^>]*edge [^>]*1 -> 2;.}$' "$(<"$STDOUT")"
	expect_equal 3 "$(grep -c -e '->' "$STDOUT")"
}

@test "what each writer prints is read back, with -f and, but for raw, without" {
	for n in 7 300 70000; do
		generate shuffled permutation $n 3 >map
		for format in lines row json cycles meataxe npy text binary raw; do
			permfmt -t $format map >written
			expect_file map permfmt -t text -b 1 -n $n -f $format written
			[ $format = raw ] || permfmt -t text -b 1 -n $n written | cmp - map
		done
	done
}

@test "several records are read back from each writer that holds several" {
	{ record 2 3 1 && record 2 1 && record 4 3 2 1; } >maps
	for format in lines row json meataxe; do
		permfmt -t $format maps | expect_file maps permfmt -t text -f $format
	done
	permfmt -t cycles maps | expect_file maps permfmt -t text -f rows
}

@test "large permutations are written as cycles that follow the definition, and are read back" {
	permmake -s 1 cycle 140000 -t text >one
	permmake -s 2 shuffle 140000 -t text >long
	permpow -t text 20000 one >short
	permpow -t text 70000 one >pairs
	for map in one long short pairs; do
		awk 'NR > 1 { f[NR - 1] = $1 } END {
			for (x = 1; x < NR; x++) {
				if (!f[x] || f[x] == x) continue
				for (y = x; f[y]; y = z) { printf "%s%d", (y == x ? "(" : ","), y; z = f[y]; f[y] = 0 }
				printf ")"
			}
			print ""
		}' $map >answer
		expect_file answer permfmt -t cycles $map
		expect_file $map permfmt -t text -n 140000 answer
	done
}
