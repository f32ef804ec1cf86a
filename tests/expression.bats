#!/usr/bin/env bats

load helpers

# table EXPR N [OPTION...]: the successors, on one line.
table() {
	permmake -e "$@" | permfmt -t row
}

# quietly COMMAND...: for a table that is not C's, and so comes with a note.
quietly() {
	"$@" 2>/dev/null
}

# malformed PATTERN EXPR [OPTION...]
malformed() {
	expect_error 2 "^permmake: .*$1" permmake -e "${@:2}" 4
}

# copies COUNT TEXT: all on one line.
copies() {
	repeated "$@" | tr -d '\n'
}

# tables_in_c BITS N: prints the table that the C compiler makes of each line of `programs`.
tables_in_c() {
	awk -v type="uint$1_t" -v n="$2" 'BEGIN { print "#include <stdint.h>\n#include <stdio.h>" }
		{ printf "static %s f%d(%s x, %s n) { %s }\n", type, NR, type, type, $0 }
		END {
			print "int main(void) { unsigned x, n = " n ";"
			for (i = 1; i <= NR; i++)
				printf "for (x = 0; x < n; x++) printf(\"%%u%%c\", (unsigned)f%d(x, n), %s);\n",
					i, "x + 1 < n ? 32 : 10"
			print "return 0; }"
		}' programs >programs.c
	compiler -std=c11 -w -fwrapv -o compiled programs.c
	./compiled
}

# agrees_with_c BITS: random programs give what the C compiler makes of them, but for the few that
# are refused for the remainder of a negative number. The 263 points are more than a block.
agrees_with_c() {
	local program answer
	statements "$1" 150 "$1" >programs
	tables_in_c "$1" 263 >answers
	while read -r program && read -r answer <&4; do
		if permmake -w "$1" -e "$program" 263 >map 2>message; then
			cat map
			echo "$answer" >>accepted
		else
			expect_match 'takes % of a number below 0' "$(<message)" >&2
		fi
	done <programs 4<answers >maps
	[ "$(wc -l <accepted)" -gt 75 ]
	expect_file accepted permfmt -t row maps
}

@test "random programs on uint64_t mean what they mean in C" {
	agrees_with_c 64
}

@test "under -w 32, random programs on uint32_t mean what they mean in C" {
	agrees_with_c 32
}

@test "pasted code gets a message exactly where the C compiler makes another table of it" {
	for bits in 8 16 32 64; do
		snippets $bits "${SNIPPETS:-80}" 1 >programs
		tables_in_c $bits 256 >answers
		same=0 noted=0
		while read -r program && read -r answer <&4; do
			if [ "$(table "$program" 256 -w $bits 2>note)" = "$answer" ]; then
				expect_equal '' "$(<note)"
				same=$((same + 1))
			else
				expect_match 'note: .*step2succ|takes % of a number below 0' "$(<note)"
				noted=$((noted + 1))
			fi
		done <programs 4<answers
		echo "# $bits bits: $same the same as C and silent, $noted noted" >&3
		[ $same -gt 0 ]
		all_noted=$((${all_noted-0} + noted))
	done
	[ "$all_noted" -gt 0 ]
}

@test "a note names the least x at which C differs, and C's result" {
	expect_note "x = 16 the result is 0, but C's types would make it 16" permmake -w 8 -e 'x * x >> 4' 256
	expect_note "x = 65535 " permmake -w 16 -e '(x + 1) / 2' 2^16
	expect_note "x = 0 this is undefined with C's types" permmake -w 32 -e 'x >> 32' 4
}

@test "a test of the sign is refused" {
	for test in 'x < 0' 'x >= 0' '0 > x'; do
		expect_error 1 'tests for a sign.*step2succ' permmake -e "$test" 2
	done
}

@test "a ^ that looks like a power is refused in an expression with %" {
	for text in '(x^2+1)%n' '2^x % n' '(x^3) % 7'; do
		expect_error 2 'xor and not a power' permmake -e "$text" 8
	done
	expect_output '3 4 1 2 7 0 5 6' table '((x ^ 2) + 1) % n' 8
	expect_output '1 0 3 2' table '(x^1)%n' 4
	expect_output '2 3 0 1' table '(x^0x2)%n' 4
	expect_output '2 3 0 1' table 'x^2' 4
	expect_output '0 1 2 3' table '(x>>2^x)%n' 4
}

@test "the remainder of a negative number is refused, unless wrapping leaves it right" {
	for text in '(x-3)%n' '(2*(x-3)+1)%n' '-x%n' 'y = x - 3; y %= n; return y;'; do
		expect_error 1 'takes % of a number below 0.*\(x \+ n - 3\) % n' permmake -e "${text/#y/uint64_t y}" 10
	done
	expect_output '7 8 9 0 1 2 3 4 5 6' table '(x + n - 3) % n' 10
	expect_output '7 8 9 0 1 2 3 4 5 6' table '(x - 3 + n) % n' 10
	expect_output '0 1 2 0 1 2 3 4 5 6' table 'x < 3 ? x : (x - 3) % n' 10
	expect_output '5 6 7 0 1 2 3 4' table '(x-3)%n' 8
}

@test "a return of other than the x that was assigned gets a note" {
	expect_note 'x is assigned, but' permmake -w 8 -e 'x = x * 5 + 1; return x >> 4;' 256
	expect_note "C's types" permmake -w 8 -e 'x = x * 45 >> 3; return x ^ x >> 4;' 256
	for ending in 'x % n' 'x % 2' 'x & 1'; do
		expect_output '1 0' table "x = x + 1; return $ending;" 2
	done
}

@test "ordinary generators are silent" {
	expect_status 0 permmake -w 16 -e 'x * 2053 + 13849' 2^16
	{
		permmake -w 17 -e 'x ^= x << 3; x ^= x >> 5; x ^= x << 1; return x;' 2^17
		permmake -w 32 -e 'x * 2654435761u >> 24' 256
		permmake -e '(1103515245 * x + 12345) & ((1 << 10) - 1)' 1024
	} >maps 2>>"$STDERR"
	expect_equal '' "$(<"$STDERR")"
}

@test "an expression is tabulated from x = 0, in base 0" {
	expect_output "$(lines '#succ n=3 base=0' 1 2 0)" permmake -t text -e '(x + 1) % n' 3
	expect_output "$(lines '#succ n=0 base=0')" permmake -t text -e '1 / 0' 0
	awk 'BEGIN { for (x = 0; x < 10000; x++) print int(x * x / 100) % 10000 }' >answer
	expect_file answer eval "permmake -e 'x*x/100%n' 10000 | permfmt"
}

@test "n is whole even when it is 2^32 and operations are cut to 32 bits" {
	expect_equal "$(lines 4294967295 0 1)" \
		"$(permmake -t text -w 32 -e '(x - 1) % n' 2^32 2>/dev/null | sed '1d; 4q' || true)"
}

@test "-w cuts the result of every operation, not just the last" {
	expect_output '0 1 0 1' quietly table 'x << 1 >> 1' 4 -w 2
	expect_output '3 2 1 0' table '~x' 4 -w 2
	expect_output '0 1 0 1' table '+x' 4 -w 1
	expect_output '3 1 1 1' table 'x ? 5 : 7' 4 -w 2
	expect_output '2 2 2 2' table 't = 6; t' 4 -w 2
}

@test "a xorshift of full period has one fixed point and one cycle" {
	permmake -w 16 -e 'x ^= x << 7; x ^= x >> 9; x ^= x << 8' 2^16 >map
	expect_output '1^1 65535^1' permstat -k cycle-type map
}

@test "every value is unsigned, even a comparison's" {
	expect_output '1 1' quietly table '-1 > 0' 2
	expect_output '0 1' quietly table '-(x > 0) >> 63' 2
}

@test "a declared variable keeps only what fits its type" {
	expect_output '2 3 0 1' table 'uint8_t t = 254, u; t += x; u = t + 256; u / 254 * 2 + u % 2' 4
	expect_output '1 1' table 't = 257; uint8_t t; t' 2
	expect_output '1 0' table 'const uint64_t t = 1 - x' 2
}

@test "comments, line ends, empty statements and return are as in C" {
	expect_output '1 0' table $'t = 1;; // one\n/* less */ return t - x;' 2
}

@test "choices group to the right, and may hold assignments" {
	expect_output '3 2 0 0' table 'x == 0 ? 3 : x == 1 ? 2 : 0' 4
	expect_output '2 1 2 1' table 'x & 1 ? (t = 1) : (t = 2); t' 4
}

@test "the side not taken raises no error" {
	expect_output '0 3 1 1' table 'x ? 3 / x : 0' 4
	expect_output '0 0 1 0' table 'x && 3 % x' 4
	expect_output '1 1 1 0' table '!x || 2 / x' 4
	expect_output '1 0 0 0' table 'x > 0 ? 0 : 1 << 64 * x' 4
	expect_output '0 0 3 1' table 'x ? x > 1 ? 3 / (x - 1) : 0 : 0' 4
	expect_output '0 1 1 1' table 'x && (t = 1); x ? t : 0' 4
}

@test "an error in evaluation names the least x at fault" {
	expect_error 1 'x = 2999 the result is 3000, not below N = 3000' permmake -e 'x + 1' 3000
	expect_error 1 'x = 700 .*divides by zero' permmake -e '1 / (x - 700)' 3000
	expect_error 1 'x = 3 .*divides by zero' permmake -e '1 % (x - 5); 1 % (x - 3)' 9
	expect_error 1 'x = 0 .*divides by zero' permmake -e 'x / 0' 9
	expect_error 1 'x = 64 .*shifts by more than 63' permmake -e '1 >> x' 99
	expect_error 1 'x = 0 .*shifts by more than 63' permmake -e 'x << 64' 9
	expect_error 1 'x = 1 the result' permmake -e '1 / (x - 2); x * 9' 9
	expect_error 1 'x = 2 .*not assigned' permmake -e 'x < 2 && (t = 1); t' 9
	expect_error 1 'x = 0 .*not assigned' permmake -e 'uint8_t t; t' 9
}

@test "an x past the last point raises no error" {
	expect_output '0 0 1' table '1 / (3 - x)' 3
}

@test "an error in evaluation fails the next stage too" {
	expect_error 1 'x = 99999 the result' permmake -e 'x + 1' 100000
	mv "$STDOUT" map
	expect_error 1 '^permstat: .*because permmake failed' permstat map
}

@test "two decimal constants around ^ are refused as a likely power" {
	malformed "'2\^16' is xor, not a power" 'x % 2^16'
	expect_output '3 3 3 3' table '2 ^ 0x1' 4
}

@test "a constant that is octal, fractional or too large is refused" {
	malformed "'010' would be octal" 010
	malformed "'1.5' is no integer" 1.5
	malformed "'1e3' is no integer" 1e3
	malformed "'0x' is not a number" 0x
	malformed 'too large' 18446744073709551616
	malformed 'too long' "0x$(copies 70 0)"
}

@test "a syntax error quotes the text at fault" {
	malformed 'the end comes where a value should' ''
	malformed "'\* 2' comes where a value should" 'x + * 2'
	malformed "the end comes where '\)' should" '(x'
	malformed "'x' comes where '\)' should" '(uint8_t x'
	malformed "'; 2' comes where ':' should" 'x ? 1; 2'
	malformed "'x' comes where an operator or ';' should" '2 x'
	malformed "'\* open' comes where a value should" 'x /* open'
	malformed "'x' follows the return" 'return 1; x'
	malformed "'3' comes where a variable's name should" 'uint8_t 3'
	malformed "the end comes where a variable's name should" 'x + ++'
}

@test "a program that ends in a bare declaration has no value" {
	for ending in '' ';' ';;'; do
		malformed 'the end comes where a value should' "uint8_t t = 1, u$ending"
	done
}

@test "an unknown name is refused, and a word of C with the way around it" {
	malformed "'y' is unknown" 'x + y'
	malformed "'t' is unknown" 't += 1'
	malformed "'if' is not supported.*\?:" 'if (x) x = 1'
	malformed "'unsigned' is not supported.*uint32_t" '(unsigned)x'
	malformed "'uint8_t' is a type" 'x + uint8_t(x)'
	malformed "'uint64_t' is wider than -w" '(uint64_t)x' -w 32
	malformed "'48271ULL' is wider than -w" 'x * 48271ULL % n' -w 32
}

@test "nesting stops at 200 levels, of any kind" {
	expect_output '0 1' table "$(copies 200 '(')x$(copies 200 ')')" 2
	malformed 'nested more than 200' "$(copies 201 '(')x$(copies 201 ')')"
	for level in '(' '~' 't=' 'x?0:' '(uint8_t)'; do
		malformed 'nested more than 200' "$(copies 5000 "$level")x"
	done
}

@test "variables stop at 256, and operations at 65536" {
	assignments=$(numbers 1 254 | sed 's/.*/v&=x;/')
	expect_output '0 1' table "$assignments v254" 2
	malformed 'more than 256 variables' "$assignments t = x"
	malformed 'more than 256 variables' "$assignments uint8_t t = x"
	malformed 'more than 65536 operations' "$(copies 33000 1+)x"
}

@test "an expression too large for memory is a failure, not bad usage" {
	need_memory_limit
	expect_error 1 'MiB' within_mib 64 permmake -e "$(copies 30000 0+)x" 4
}

@test "each comparison gives 0 or 1" {
	expect_output '1 1 0 0' table 'x < 2' 4
	expect_output '1 1 1 0' table 'x <= 2' 4
	expect_output '0 0 0 1' table 'x > 2' 4
	expect_output '0 0 1 1' table 'x >= 2' 4
	expect_output '0 0 1 0' table 'x == 2' 4
	expect_output '1 1 0 1' table 'x != 2' 4
}
