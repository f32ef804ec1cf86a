#!/usr/bin/env bats

load helpers

# values ARGUMENT...: what permmul makes, as cycles on one line.
values() {
	permmul "$@" | permfmt -t cycles | paste -s -d ' ' -
}

two_generators() {
	lines 'a := (1,2,3);' 'b := (2,4);' >gens
}

@test "seeded words have the values that they were made with" {
	for seed in 1 2 3; do
		words generators $seed 0 >gens
		words words $seed 150 >list
		words values $seed 150 >answer
		expect_file answer eval 'permmul -E list gens | permfmt -t row'
	done
}

@test "GAP gives seeded words the same values" {
	need_program gap
	words gap 4 200 >list
	words generators 4 0 | tee gens >script
	printf 'PrintTo("theirs", [%s], "\\n"); QUIT;\n' "$(paste -s -d , list)" >>script
	expect_status 0 gap -q -A script
	permfmt -t row -n 23 theirs >answer
	expect_file answer eval 'permmul -E list gens | permfmt -t row'
}

@test "powers bind to the last letter, and products go from the left" {
	two_generators
	expect_equal "$(values -e 'a*(b^2)' -e '(a/b)*a' -e '(a/b)*a' -e 'a*a*b' -e 'a*b*a*b' gens)" \
		"$(values -e 'ab^2' -e 'a/b a' -e a/ba -e a2b -e abab gens)"
	expect_output '(1,4,3) (2,4,3) () () (1,3,2) (1,3,2)' values -e 'a^b' -e '[a,b]' -e '' -e '()' \
		-e $'a\xe2\x80\x99' -e $'a\xe2\x80\xb2' gens
}

@test "a run is split if there is one way, and a name is never split" {
	lines 'g := (1,2,3,4,5);' 'g1 := (1,2);' 'h := (2,3);' 'hg := (4,5);' >gens
	expect_output '(1,2) (4,5) (1,3,5,2,4) (1,3,4,5)' values -e g1 -e hg -e g12 -e gh3 gens
	expect_error 2 "'g1h' splits into names in more than one way" permmul -e g1h gens
	expect_error 2 "'k12' is not a name" permmul -g g,k1,h,i -e k12 gens
}

@test "a malformed word is bad usage, with its column and cause" {
	two_generators
	while IFS='|' read -r word column cause; do
		expect_error 2 "^permmul: column $column of .*: .*$cause" permmul -e a -e "$word" gens
		expect_no_record
	done <<-'END'
		a c|3|'c' is not a name; the names are 'a', 'b'$
		a abc|3|'abc' is not a name, nor made of names
		a*|3|ends where a name or a bracket should be
		*a|1|'\*' stands where
		a**b|3|'\*' stands where
		(ab|4|ends where '\)' should be
		ab)|3|'\)' stands where
		[a]|3|']' stands where ',' should be
		[a,b,a]|5|',' stands where ']' should be
		a 2|3|a power touches its base
		a^ba|2|add brackets
		a^b2|2|add brackets
		a^b'|2|add brackets
		a^2^3|4|add brackets
		a2^3|3|add brackets
		a^1e9|2|needs brackets
		a^0x10|2|needs brackets
		a^(2^3^4)|4|'2\^3\^4' is not a number
		a^-b|3|'-b' is not a name
		a''|3|stands where
	END
	expect_error 2 'column 3 ' permmul -g $'\xce\xb1,b' -e $'\xce\xb1 c' gens
}

@test "brackets nest 100 deep, and a word may be long" {
	two_generators
	open=$(repeated 100 '(' | tr -d '\n') close=$(repeated 100 ')' | tr -d '\n')
	expect_output '(1,2,3)' values -e "${open}a$close" gens
	expect_error 2 'column 101 .*nested more than 100 deep' permmul -e "(${open}a$close)" gens
	repeated 100001 ab | tr -d '\n' >long
	expect_equal "$(values -e '(ab)^100001' gens)" "$(values -E long gens)"
}

@test "a file of words has a word a line, as people save them" {
	two_generators
	printf '\357\273\277a # first\r\n  # none\r\n\r\na\tb' >list
	expect_output '(2,4) (1,2,3) () (1,4,2,3)' values -E list -e b gens
	expect_output '(2,4)' values -E - gens <<<b
	lines a b 'a)' >list
	expect_error 2 '^permmul: list:3: column 2 ' permmul -E list gens
	cp "$STDOUT" cut
	expect_status 1 permfmt cut
	expect_error 1 'must hold words' permmul -E /dev/null gens
	expect_error 2 'both be standard input' permmul -E -
}

@test "a record is named by -g, or its declaration, or its file" {
	mkdir in.d
	echo '(1,2)' >in.d/s.cycles.txt
	lines 'static const int table[3] = {0, 2, 1};' >c.h
	lines 'x = [2, 3, 1]' 'list := [ (1,2), (3,4) ];' 'let y: number[] = [1, 3, 2];' >several
	expect_output '(1,2) (1,2,3) (2,3)' values -e s -e x -e y in.d/s.cycles.txt several
	expect_output '(0)(1,2)' values -e table c.h
	expect_output '(1,2,3)' values -f list -e p <<<'p := Wrap([2, 3, 1]);'
	expect_output '(3,4)' values -g 'p, q,G.1,s' -e G.1 several
	expect_output '(1,2)' values -g Ａ -e Ａ in.d/s.cycles.txt
	expect_error 2 "'list' is not a name" permmul -e list several
	{ record 2 1 && record 1 2; } >pair
	expect_error 2 'have no names, so give them some with -g' permmul -e pair pair
	expect_error 2 'have no names' permmul -e stdin <in.d/s.cycles.txt
}

@test "names that clash or miscount are errors, but only for a word" {
	lines 'a := (1,2);' 'a := (2,3);' >gens
	expect_error 1 "records 1 and 2 are both named 'a'.* -g" permmul -e a gens
	expect_output '(1,3,2)' values gens
	expect_output '(2,3)' values -g a,b -e b gens
	expect_error 1 '-g gives 3 names, but the input has 2 records' permmul -g a,b,c -e a gens
	for names in 'a,' 1,2 'a b,c' "a',b"; do
		expect_error 2 '^permmul: -g has ' permmul -g "$names" -e a gens
	done
	expect_error 2 'needs -e or -E' permmul -g a,b gens
}

@test "a name may not hold what a word would read as an operator, however it is typed" {
	two_generators
	for name in 'a′' "a’" 'a＊a' '２'; do
		expect_error 2 '^permmul: -g has ' permmul -g "a,$name" -e "$name" gens
	done
}

@test "maps that are no permutations are multiplied and raised, but not inverted" {
	record 2 3 3 >f
	record 2 1 3 4 >a
	expect_output $'3 3 3 4\n3 3 3 4\n3 1 3 4' eval "permmul -e f2 -e 'f^(1e30)' -e 'f^a' f a | permfmt -t row"
	for word in "f'" a/f 'a^f' '[a,f]' '(a f)^-9' "(f^a)'"; do
		expect_error 1 "'f' is not a permutation" permmul -e "$word" f a
	done
}

@test "every value has the size of the largest generator, and their one base" {
	record 2 1 >a
	record 1 2 3 4 >b
	expect_output "$(record 2 1 3 4 && record 1 2 3 4)" permmul -t text -e a -e '' a b
	permfmt -t text -b 0 b >c
	expect_error 1 'base 0, but those before it have base 1' permmul -e a a c
}

@test "a word on many points is the product of its letters" {
	generate shuffled permutation 300000 1 >a
	generate shuffled cycle 200000 2 >b
	permpow -1 b >inverse
	permpow 1e18 a | permmul a inverse - b >answer
	PERMTOOLS_THREADS=3 expect_file answer permmul -e 'a (a^(1e18))^b' a b
}

@test "an error lists only the first of many names" {
	printf 'generator%d := (1,2);\n' {1..20} >gens
	expect_error 2 "the names are 'generator1', .* and more$" permmul -e x gens
}

@test "a commutator of a cube's faces is refused, and -c reads it as cubers do" {
	lines 'R := (1,2,3);' 'U := (2,3,4,5);' 'Rw := (1,5);' 'A := (1,4,2);' >gens
	for word in '[R, U]' '[Rw2, U]' "[R U R', U]"; do
		expect_error 2 'use -c; .*write Comm' permmul -e "$word" gens
	done
	expect_output "$(values -e "R U R' U'" -e "R' U' R U" gens)" values -c -e '[R, U]' -e 'Comm(R, U)' gens
	expect_output "$(values -e "R' U' R U" -e "A' R' A R" gens)" values -e 'Comm(R, U)' -e '[A, R]' gens
	expect_error 2 'needs -e or -E' permmul -c gens
}

@test "[a: b] is a b a', with or without -c" {
	two_generators
	expect_output "$(values -e "a b a'" -e "(b a a b')2" gens)" values -e '[a: b]' -e '[b:a2]2' gens
	expect_output "$(values -e "a b a b' a' a'" gens)" values -c -e '[a: [b, a]]' gens
	expect_error 2 "column 2 .*':b' stands where" permmul -e a:b gens
	expect_error 2 "':' stands where ','" permmul -e 'Comm(a : b)' gens
}

@test "a name may hold a colon" {
	two_generators
	expect_output '(1,2,3)' values -g a:1,b -e a:1 gens
}

@test "GAP's spellings of the empty word are the identity" {
	two_generators
	expect_output '() (2,4)' values -e '<identity ...>' -e 'b*<identity> of ...' gens
}
