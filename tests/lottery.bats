#!/usr/bin/env bats

load helpers

# gaps_used FILE: how many gaps of a ladder have a rung.
gaps_used() {
	sed 1d "$1" | tr ' ' '\n' | sort -u | grep -c .
}

rungs_in() {
	awk '{ print $2; exit }' "$1"
}

people() {
	echo 3 2 1 1 2 >ladder
	lines Ann Bo Cy >names
	lines tea - 'a long holiday' >prizes
}

@test "-m keeps the outcome, with the rungs asked for or the fewest more" {
	for n in 2 3 10 41 2100; do
		permmake -s $n shuffle $n >map
		perm2ladder map >shortest
		fewest=$(rungs_in shortest)
		for more in -1 0 1 2 75; do
			perm2ladder -m $((fewest + more < 0 ? 0 : fewest + more)) -s $n map >ladder
			expect_equal $((more < 0 ? fewest : fewest + more + more % 2)) "$(rungs_in ladder)"
			expect_file map eval 'ladder2perm ladder | permpow'
		done
	done
}

@test "no gap is bare once there are rungs enough, and none is wasted before that" {
	for seed in 1 2 3 4 5; do
		echo '(1,2)(5,7)' | perm2ladder -n 10 -m 16 -s $seed >ladder
		expect_equal 9 "$(gaps_used ladder)"
		permmake identity 3000 | perm2ladder -m 4000 -s $seed >ladder
		expect_equal 2000 "$(gaps_used ladder)"
	done
}

@test "rungs are spread over the width and the height" {
	for seed in 1 2 3 4 5; do
		permmake -s $seed shuffle 12 | perm2ladder -m 96 -s $seed | ladderdraw | sed 's/├───/L/g; s/│   /./g; s/┤   /./g' >picture
		awk 'NR == FNR { rows = NR; next }
			{ for (i = 1; i <= 11; i++) count[2 * FNR > rows, i > 4, i > 7] += substr($0, i, 1) == "L" }
			END { for (part in count) if (count[part] < 6) exit 1 }' picture picture
	done
}

@test "a seed gives the same bytes everywhere, and no seed gives others" {
	permmake reverse 5 >map
	expect_output $'5 16 1\n3 4 3 1 4 3 2 4 1 3 4 2 3 1 2 1' perm2ladder -m 16 -s 1 map
	[ "$(perm2ladder -m 200 map)" != "$(perm2ladder -m 200 map)" ]
	expect_error 2 '-s needs -m' perm2ladder -s 1 map
	expect_note 'one line can have no rungs' perm2ladder -m 5 <<<1
	expect_equal '1 0 1' "$(<"$STDOUT")"
}

@test "the table says who gets what, as the ladder's map does" {
	people
	expect_output $'Ann\ta long holiday\nBo\ttea\nCy\t-' ladderdraw -t table -T names -B prizes ladder
	expect_output $'Bo\ttea' ladderdraw -t table -T names -B prizes -p Bo ladder
	generate ladder random 30 200 3 1 >./ladder
	expect_output "$(amidakuji ladder)" eval 'ladderdraw -t table ladder | cut -f 2'
}

@test "a covered picture tells nothing of the prizes' places, and fits the revealed one" {
	people
	sort prizes >sorted
	for format in text svg; do
		ladderdraw -t $format -c -p 1,2 -T names -B prizes ladder >covered
		expect_file covered ladderdraw -t $format -c -p 1,2 -T names -B sorted ladder
		expect_status 1 grep -e holiday -e tea covered
	done
	expect_equal "$(ladderdraw -t svg -e -T names -B prizes ladder | head -n 1)" "$(head -n 1 covered)"
	expect_equal "$(ladderdraw -e -B prizes ladder | sed '$d')" "$(ladderdraw -c -B prizes ladder | sed '$d')"
	expect_error 2 'which -t table would show' ladderdraw -c -t table ladder
}

@test "traced tokens that meet are all drawn heavy" {
	people
	expect_output "$(lines 'Ann  Bo  Cy' ' ┃    ┃   │' ' ┣━━━━┫   │' ' ┃    ┡━━━┪' ' ┃    │   ┃' ' 1    2   3')" \
		ladderdraw -T names -p 'Bo, 1,Ann' ladder
}

@test "each of 500 paths has a colour of its own" {
	echo 500 1 1 7 >ladder
	ladderdraw -t svg -p "$(numbers 1 500 | paste -s -d , -)" ladder >picture
	expect_equal 500 "$(sed -n 's/^<path fill="none" stroke="\(#[0-9a-f]\{6\}\)".*/\1/p' picture | sort -u | grep -c .)"
}

@test "digits are a line, and anything else is a label that occurs once" {
	echo 4 0 1 >ladder
	lines 4 3-1 Bo Bo >names
	expect_output $'4\t1\n3-1\t2' ladderdraw -t table -T names -p 3-1,1 ladder
	expect_output $'Bo\t4' ladderdraw -t table -T names -p 4 ladder
	expect_error 1 "2 lines have the label 'Bo'" ladderdraw -T names -p Bo ladder
	for list in Cy '1,' -1; do
		expect_error 2 'neither a line.s number nor a top label' ladderdraw -T names -p "$list" ladder
	done
}
