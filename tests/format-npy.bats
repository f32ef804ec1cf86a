#!/usr/bin/env bats

load helpers
load format

# header DICTIONARY [VERSION]: prints, as text for printf's %b, a header of under 255 characters.
header() {
	printf '\\x93NUMPY\\x0%d\\x00\\x%02x\\x00' "${2-1}" $((${#1} + 1))
	[ "${2-1}" = 1 ] || printf '\\x00\\x00'
	printf '%s\\n' "$1"
}

# array TYPE SHAPE BYTES [FORTRAN_ORDER]: the same for a whole file. BYTES are as hex() prints them.
array() {
	local bytes=${3:+ $3}
	header "{'descr': '$1', 'fortran_order': ${4-False}, 'shape': ($2), }"
	printf '%s' "${bytes// /\\x}"
}

@test "integers of every size and byte order are read, counted from 0" {
	reads "$(array '|u1' 2, '01 01')" '0: 1 1'
	reads "$(array '|i1' 2, '01 00')" '0: 1 0' -f npy
	reads "$(array '<i2' 2, '01 00 00 00')" '0: 1 0'
	reads "$(array '>u2' 2, '00 01 00 00')" '0: 1 0'
	reads "$(array '>i4' 2, '00 00 00 01 00 00 00 00')" '0: 1 0'
	reads "$(array '<i8' 1, '00 00 00 00 00 00 00 00')" '0: 0'
	reads "$(array '>u8' 1, '00 00 00 00 00 00 00 01')" '1: 1'
	reads "$(array '<u4' 0, '')" '0:'
}

@test "whole floats are read, and a negative zero is 0" {
	reads "$(array '>f2' 4, '42 00 40 00 3c 00 80 00')" '0: 3 2 1 0'
	reads "$(array '<f4' 2, '00 00 80 3f 00 00 00 00')" '0: 1 0'
	reads "$(array '>f8' 1, '3f f0 00 00 00 00 00 00')" '1: 1'
}

@test "a float that is a fraction, negative, infinite, NaN or perhaps rounded is refused" {
	for bytes in '38 00' '3e 00' 'bc 00' '7c 00' '7e 00' '00 01' '68 00'; do
		refuses "$(array '>f2' 2, "00 00 $bytes")" 'byte 70: element 1 is (not a whole number|negative)'
	done
}

@test "an integer that is negative or past 2^32 is refused" {
	refuses "$(array '|i1' 2, '00 fe')" 'element 1 is negative'
	refuses "$(array '<i2' 2, '00 00 ff ff')" 'element 1 is negative; if it marks a root'
	refuses "$(array '>u8' 1, '00 00 00 02 00 00 00 00')" 'element 0 is too large'
}

@test "each row of a matrix is a record, in C's order or Fortran's" {
	reads "$(array '|u1' '2, 3' '00 01 02 02 02 01')" '0: 0 1 2 | 0: 2 2 1'
	reads "$(array '|u1' '2, 3' '00 02 01 02 02 01' True)" '0: 0 1 2 | 0: 2 2 1'
}

@test "a single column is one record, unless each row is a map of one point" {
	reads "$(array '|u1' '3, 1' '02 00 01')" '0: 2 0 1'
	notes "$(array '|u1' '2, 1' '00 00')" '0: 0 | 0: 0' 'save it with one dimension'
	reads "$(array '|u1' 2, '00 00')" '0: 0 0'
}

@test "an array that holds n counts from 1, with a note where -n leaves room for 0" {
	reads "$(array '|u1' 3, '03 01 02')" '1: 3 1 2'
	notes "$(array '|u1' 3, '03 01 02')" '1: 3 1 2 4' 'use -i 0' -n 4
	reads "$(array '|u1' 3, '03 01 02')" '0: 3 1 2 3' -n 4 -i 0
	refuses "$(array '|u1' 3, '04 01 02')" "4 is not one of the record's 4 points" -n 4 -i 0
}

@test "arrays saved one after another are all read, but nothing else may follow" {
	reads "$(array '|u1' 1, 00)$(array '|u1' 2, '01 00')" '0: 0 | 0: 1 0'
	refuses "$(array '|u1' 1, '00 00')" 'byte 69: no \.npy array starts here'
	refuses '0 1\n' 'byte 0: no \.npy array starts here' -f npy
}

@test "versions 1 to 3 are read, with keys in any order and Python 2's long integers" {
	for version in 1 2 3; do
		reads "$(header '{"shape":(1L,2L,),"fortran_order":False,"descr":"|u1"}  ' $version)\x01\x00" '0: 1 0'
	done
	refuses "$(header '{}' 4)" 'byte 6: \.npy version 4\.0 is unknown'
	refuses '\x93NUMPY\x01\x01' 'version 1\.1 is unknown'
}

@test "a type or a shape that cannot hold maps is refused and quoted" {
	for type in '|b1' '|O' '<c8' '<U1' '<f1' '<f16' '|i4' '<i3'; do
		refuses "$(array "$type" 1, 00)" "${type#?}.* where it needs a type of integers or floats"
	done
	for shape in '' 1 '1, 1, 1' '0, 1' '1, 0' '1, x' '-1,' '18446744073709551616,'; do
		refuses "$(array '|u1' "$shape" 00)" 'where it needs a shape of one dimension'
	done
}

@test "a header that is not the three keys in a dictionary is refused" {
	refuses "$(header '[]')" 'needs a dictionary'
	refuses "$(header "{'descr': '|u1', 'shape': (1,)}")" 'needs the keys'
	refuses "$(header "{'size': 1}")" 'needs the keys'
	refuses "$(header "{'descr")" 'needs the keys'
	refuses "$(array '|u1' 1, 00 Maybe)" 'needs True or False'
	refuses "$(array '|u1' "1,), 'x': (" 00)" "needs the dictionary's end"
}

@test "every prefix of a file is refused" {
	printf '%b' "$(array '<u2' 2, '01 00 00 00')" >whole
	for size in 1 5 6 7 8 9 10 40 67 68 69 70 71; do
		first_bytes $size whole | expect_error 1 'cut short|no \.npy array' permfmt -f npy
	done
	drip <whole | expect_output '1 0' permfmt -t row
}

@test "a header that lies about a size costs no memory" {
	need_memory_limit
	for shape in '4000000000,' '4000000000, 1' '18446744073709551615, 18446744073709551615'; do
		printf '%b' "$(array '|u1' "$shape" '00 00' True)" >liar
		expect_error 1 'cut short after 2 of' within_mib 200 permfmt liar
	done
	printf '\223NUMPY\2\0\377\377\377\377{' >liar
	expect_error 1 'claims 4294967295 bytes; the limit is 65536' within_mib 200 permfmt liar
}

@test "under -f parents a negative element marks a root" {
	reads "$(array '<i2' 4, 'f1 d8 00 00 ff ff 02 00')" '0: 0 0 2 2' -f parents
	reads "$(array '>i2' '2, 2' 'ff 80 00 00 00 01 ff ff')" '0: 0 0 | 0: 1 1' -f parents
	reads "$(array '<f2' '2, 1' '00 bc 00 00')" '0: 0 0' -f parents
	reads "$(array '|u1' 3, '00 01 02')" '1: 1 1 2' -f parents
	refuses "$(array '|u1' 2, 'ff 00')" '255 is not one of' -f parents
}

@test "an array whose rows are parts of one map is refused, and -f flat reads it" {
	refuses "$(array '|u1' '2, 2' '03 00 01 02')" 'use -f flat'
	reads "$(array '|u1' '2, 2' '03 00 01 02')" '0: 3 0 1 2' -f flat
}
