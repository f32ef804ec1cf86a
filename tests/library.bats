#!/usr/bin/env bats

load helpers

@test "vector and portable scanning agree with a naive scanner at every length and alignment" {
	check_scan
}

@test "vector and portable CRC-32C agree with bitwise division at every length and alignment" {
	check_crc
}

@test "vector and portable printing agree with printf at every length and alignment" {
	check_print
}

@test "vector and portable packing agree with shifts at every width, length and alignment" {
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

@test "a thread that cannot start changes no result" {
	check_no_threads
}

@test "ThreadSanitizer finds no race in any strategy" {
	read -r -a compile <<<"$(sed -n 's/^CC = //p' "$PERMTOOLS_BUILD/Makefile")"
	compile+=(-std=c11 -D_POSIX_C_SOURCE=200809L -g -fsanitize=thread -pthread)
	echo 'int main(void) { return 0; }' >probe.c
	{ "${compile[@]}" -o probe probe.c && ./probe; } || skip 'ThreadSanitizer does not work here'
	compile+=(-DSEPARATE_ARRAYS -I"$PERMTOOLS_BUILD" -I"$SOURCES/src")
	for layer in base io map; do
		mkdir $layer
		(cd $layer && "${compile[@]}" -c "$SOURCES/src/$layer"/*.c)
	done
	for check in check_power check_shape; do
		"${compile[@]}" -o $check "$SOURCES/tests/unit/$check.c" {base,io,map}/*.o
		TSAN_OPTIONS=halt_on_error=1 ./$check races
	done
}
