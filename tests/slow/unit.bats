#!/usr/bin/env bats

load ../helpers
find_leaks

@test "vector and portable scanning agree with a naive scanner at every length and alignment" {
	check_scan
}

@test "vector and portable CRC-32C agree with bitwise division at every length and alignment" {
	check_crc
}

@test "vector and portable printing agree with printf at every length and alignment" {
	check_print
}

@test "packing agrees with shifts at every width, length and alignment" {
	check_pack
}

@test "numerals and exponents have the values and residues of their decimal forms" {
	check_numerals
}

@test "every strategy agrees with doubling on all maps of up to 6 points" {
	check_power small
}

@test "every strategy agrees with doubling on seeded shapes" {
	check_power shapes
}

@test "every strategy agrees with doubling on 2 and 5 threads" {
	check_power threads
}

@test "shapes, cycles and queries agree with walking on all maps of up to 6 points" {
	check_shape small
}

@test "shapes, cycles and queries agree with walking on seeded shapes" {
	check_shape shapes
}

@test "shapes and cycles agree with walking on 2 and 5 threads" {
	check_shape threads
}

@test "logarithms agree with trying every power on all pairs of maps of up to 4 points" {
	check_logarithm small
}

@test "logarithms agree with trying every power on seeded shapes, and on 2 and 5 threads" {
	check_logarithm shapes
	check_logarithm threads
}

@test "surveys and orbits of steps agree with walking on all maps of up to 5 points" {
	check_steps small
}

@test "surveys and orbits of steps agree with walking on seeded shapes" {
	check_steps shapes
}

@test "surveys of steps agree with walking on 2 and 5 threads" {
	check_steps threads
}

@test "a thread that cannot start changes no result" {
	check_no_threads
}

@test "a cycle that was made to avoid one cut's samples is still cut by the next" {
	check_samples
}

@test "the number of threads holds while the processors change" {
	check_affinity || skip_if_77 $?
}

@test "a product of maps of mixed sizes is that of multiplying in order" {
	check_product
}

@test "big numbers agree with bc" {
	need_program bc
	big_sums 1 >program
	expect_equal "$(repeated 1000 0)" "$(bc <program)"
}

@test "subtree totals, descendants and meetings follow their definitions, on all small maps and on large ones" {
	check_upstream
}

@test "a long walk ends and sums the same with shortcuts as without" {
	check_walks
}
