#!/usr/bin/env bats

load helpers

product() {
	permmul "$@" | permfmt -t row
}

@test "the first map acts first" {
	record 2 1 3 >a
	record 1 3 2 >b
	expect_output '3 1 2' product a b
	expect_output '2 3 1' product b a
}

@test "the records of all files, of any sizes, multiply as each point is followed through them" {
	{ generate shuffled permutation 300 1 && generate shuffled map 5000 2; } >first
	{ generate shuffled cycle 17 3 && generate shuffled permutation 6000 4; } >second
	generate shuffled rho 900 5 >third
	awk '/^#/ { map++; x = 0; next }
		{ to[map, ++x] = $1 }
		END {
			for (start = 1; start <= 6000; start++) {
				x = start
				for (i = 1; i <= map; i++) if ((i, x) in to) x = to[i, x]
				print x
			}
		}' first second third >answer
	expect_file answer eval 'permmul first - third <second | permfmt'
}

@test "a large permutation times its inverse is the identity, on any threads" {
	generate shuffled permutation 600000 1 | permfmt -t binary >map
	permpow -1 map >inverse
	permmake identity 600000 >answer
	for threads in 1 3; do
		PERMTOOLS_THREADS=$threads expect_file answer permmul map inverse
	done
}

@test "one map is its own product, and keeps its base" {
	lines '#succ n=3 base=0' 1 1 0 >map
	expect_file map permmul -t text map
}

@test "maps of different bases are refused, naming the second" {
	record 2 1 >one
	lines '#succ n=2 base=0' 1 0 >zero
	expect_error 1 '^permmul: zero: .*base 0.*base 1.*permfmt -b' permmul one zero
	expect_no_record
}

@test "a map of no points changes nothing, whatever its base" {
	record >empty
	lines '#succ n=2 base=0' 1 0 >map
	expect_file map permmul -t text empty map empty
	expect_file empty permmul -t text empty empty
}

@test "repeats are dropped with one note in all" {
	lines '#succ n=3 base=1 repeat=5' 2 3 1 >map
	expect_note 'repeat of 5 .*permpow' permmul -t text map map
	expect_equal "$(record 3 1 2)" "$(cat "$STDOUT")"
}

@test "a repeat of 1 needs no note" {
	lines '#succ n=2 base=1 repeat=1' 2 1 | expect_output '2 1' product
}

@test "a bad or empty factor leaves no product" {
	record 2 1 >good
	lines '#succ n=2 base=1' 2 >short
	expect_error 1 '^permmul: short' permmul good short
	expect_no_record
	expect_error 1 'empty' permmul good -
}
