#!/usr/bin/env bats

load helpers

# Long runs of floats, hex and quoted numbers take a fast path, and the last few never do.

# spelled FORMAT SEPARATOR [ODD]: the file `plain` in a format of printf, with ODD for number 100.
spelled() {
	awk -v format="$1" -v separator="$2" -v odd="${3-}" \
		'{ printf "%s" (NR == 100 && odd != "" ? odd : format), (NR > 1 ? separator : ""), $1 } END { print "" }' plain
}

@test "each spelling of a long list is read as the plain one" {
	permmake -s 1 map 30000 | permfmt >plain
	for format in %.18e %.1f %.4E 0x%x 0X%08X '"%d"' '"%.5e"'; do
		for separator in '\n' '\r\n' ' ' ',' ', ' '\t'; do
			spelled "$format" "$separator" >input
			expect_file plain permfmt -i 1 -f list input
		done
	done
	spelled %02x ' ' >input
	expect_file plain permfmt -i 1 -f hex input
}

@test "a bad cell amid a long run is refused on its own line" {
	permmake -s 1 map 300 | permfmt >plain
	while IFS='|' read -r format odd cause; do
		spelled "$format" '\n' "$odd" >input
		expect_error 1 "^permfmt: input:100: .*$cause" permfmt input
	done <<-'END'
		%.18e|1.000000000000000001e+02|not a whole number
		%.18e|1.500000000000000000e+00|not a whole number
		%.18e|1.000000000000000000e-01|not a whole number
		%.18e|-1.000000000000000000e+00|negative
		%.18e|1.844674407370955161700e+19|too large
		%.18e|1.0e+01x|not a number
		%.18e|3.010000000000000000e+02|not one of the record's
		0x%x|0x10000000000000001|too large
		0x%x|0x1g|not a number
		"%d"|"1 2"|not a number
	END
}

@test "a float that may have been rounded is doubted amid exact ones" {
	permmake -s 1 map 200000 | permfmt >plain
	spelled %.18e '\n' 1.2346e+05 >input
	expect_error 1 'input:100: 123460 is written with too few digits' permfmt input
}
