#!/usr/bin/env bats

load helpers

# outcome TEXT: of the picture that printf's %b makes of it.
outcome() {
	printf '%b' "$1" | ladder2perm | permpow | permfmt -t row
}

@test "whatever ladderdraw draws is read back" {
	for seed in 1 2 3 4 5 6 7 8; do
		n=$((seed * seed))
		generate ladder random $n $((seed > 1 ? 5 * n : 0)) 2 $seed >./ladder
		ladder2perm ladder | permpow >answer
		numbers 1 $n | sed 's/.*1/佐藤 &/; s/.*2/-/; s/.*3//; s/.*4/# a|b, (c)/' >labels
		for options in '' '-p 1' "-e -p 1,$n -T labels" '-c -T labels' '-B labels'; do
			expect_file answer eval "ladderdraw $options ladder | ladder2perm | permpow"
		done
	done
}

@test "so is the widest picture" {
	echo 500 3 1 1 499 2 >ladder
	repeated 500 "$(repeated 1000 7 | tr -d '\n')" >labels
	amidakuji ladder >answer
	expect_file answer eval 'ladderdraw -T labels ladder | amidakuji'
	expect_file answer eval 'ladderdraw -B labels ladder | amidakuji'
}

@test "pictures are read as people type and save them" {
	while read -r picture; do
		expect_output '3 1 2' outcome "$picture"
	done <<-'END'
		|-| |\n| |-|
		\xef\xbb\xbfPuzzle 1\r\n\r\n1 2 3\r\n|-| |  \r\n| |-|\t\r\n1 2 3\r\n\r\n
		+---+   |\n|   +---+\n
		\t|-------|\t|\n        |\t|-------|\n
		Ａ　Ｂ　Ｃ\n｜ー｜　｜\n｜　｜－｜\n
		├─┤　│\n│　│　│\n│  ├─┤\n
		├┤│\n│├┤\n
		╟─╢ ║\n║ ╠═╣\n
		\xff\xfe|\0-\0|\0 \0|\0\n\0|\0 \0|\0-\0|\0
	END
	expect_output "$(echo 3 2 1 1 2 | ladderdraw)" ladderdraw <<<$'|-| |\n| |-|'
}

@test "a damaged picture gets one message, with its line and column" {
	while IFS='@' read -r picture place cause; do
		expect_error 1 "^ladder2perm: stdin:${place%,*}: column ${place#*,}: .*$cause" ladder2perm < <(printf '%b' "$picture")
	done <<-'END'
		| | |\n|-|-|@2,3@two rungs meet at line 2
		├─┼─┤@1,3@two rungs meet
		| | |\n| |@2,5@has 2 lines, but its first has 3
		| |\n| | |@2,5@has 3 lines
		|  |  |\n| |   |@2,3@line 2 of the ladder has shifted.* column 4
		|-- |@1,4@does not fill its gap
		-| |@1,1@outside
		| |-@1,4@outside
		├ ┤@1,1@does not go on
		| | |\n|=| |\n| | |@2,2@'=' is neither
		|=| |\n| | |@1,2@'=' is neither
		| | |\n| |~|@2,4@'~' is neither
		   | | |\n-> |-| | <-@2,2@'>' is neither
		+==+  +\n|  |  |@1,2@'=' is neither
		┌─┐ ╷\n│ │ │@1,1@is neither
		|-|\n\n|-|@2,1@goes on below
		|-|\na b\n|-|@2,1@goes on below
	END
}

@test "labels may hold a plus, or open a comment" {
	for texts in '+100 +50 0' 'A+ B+ O+' 'Go C C++' '/* b c'; do
		tr ' ' '\n' <<<"$texts" >labels
		expect_output $'2\n1\n3' eval 'echo 3 1 1 1 | ladderdraw -T labels -B labels | amidakuji'
	done
}

@test "a stray line beside a ladder of numbers is never passed over in silence" {
	expect_error 1 'a whole ladder in numbers stands beside' ladder2perm <<<$'3 2 1\n1 2\n|'
	expect_error 1 'stdin:3: a whole ladder in numbers' ladder2perm <<<$'+-----+\n3 2 1\n1 2'
	expect_error 1 'a whole ladder in numbers' ladder2perm <<<$'2 1 1\n1\n|-| | |'
	{ echo 3 2 1 1 2 | ladderdraw && lines '2 1 1' 1; } | expect_error 1 'a whole ladder in numbers' ladder2perm
	expect_note 'since line 1' ladder2perm <<<$'+-----+\n3 2 1'
}

@test "numbers stay numbers, whatever their comments hold" {
	expect_output '1 3 2' outcome '3 1 1 2 /* it was\n|-| |\n*/\n'
	expect_output '2 1' outcome '# |-|\n2 1 1\n1\n'
	expect_error 1 "'\|-\|' .*not a number" ladder2perm <<<$'2 2 1\n1\n1\n|-|'
}

# labelled TOP BOTTOM: who gets what under -l, on one line, with these rows around one ladder.
labelled() {
	lines "$1" '|       |-------|' '|-------|       |' "$2" >picture
	ladderdraw -l -t table picture | tr '\t' '>' | paste -s -d , -
}

@test "a picture's own labels get a note, and -l uses them in every output" {
	expect_output 'Ann>pie,Bo>jam,<Cy>>tea' labelled 'Ann     Bo      <Cy>' 'tea pie jam'
	expect_note 'use -l' ladderdraw -t table picture
	expect_output $'Bo\tjam' ladderdraw -l -t table -p Bo picture
	expect_match '&lt;Cy&gt;</text>' "$(ladderdraw -l -t svg picture)"
	ladderdraw -l picture | expect_output "$(ladderdraw -l -t table picture)" ladderdraw -l -t table
}

@test "labels may hold spaces, be wide, or be missing from some lines" {
	expect_output 'Ann Lee>win,Bo>,Cy Ng>' labelled 'Ann Lee  Bo  Cy Ng' '       win'
	expect_output '1>松,2>梅,3>竹' labelled '' '竹　松　梅'
	expect_output '1>a b c,2>,3>' labelled '' '      a b c'
	expect_output '1>b,2>c,3>a' labelled '' 'a b c'
}

@test "only the nearest rows of text are labels" {
	lines 'The draw' 'a   b' '' '|---|' '' 'x   y' 'Good luck' >picture
	expect_output $'a\ty\nb\tx' ladderdraw -l -t table picture
}

@test "labels that match no lines are refused under -l, unless a file replaces them" {
	lines 'a b c d' '|---|' 'x   y' >picture
	expect_error 1 'picture:1: these labels do not match.*-T or -B' ladderdraw -l picture
	lines p q >top
	expect_output $'p\ty\nq\tx' ladderdraw -l -t table -T top picture
	expect_output $'p\tq\nq\tp' ladderdraw -t table -T top -B top picture
	printf 'a   \xff\n|---|\n' | expect_error 1 'not UTF-8' ladderdraw -l
}

@test "a picture whose labels are its lines' numbers gets no note" {
	echo 2 1 1 1 | ladderdraw | expect_output $'1\t2\n2\t1' ladderdraw -t table
}
