#!/usr/bin/env bats

load helpers

@test "the sample frog is solved" {
	expect_output '1 1 3 1 1' frogleap <<<$'5 2 4\n1 2 4 7 10'
}

@test "of two rocks at the same distance the frog takes the left one" {
	expect_output '3 1 1 2' frogleap <<<$'4 2 1\n1 2 3 10'
	expect_output '2 1 2' frogleap <<<$'3 1 1\n1 2 3'
}

@test "frog2succ writes one jump, with m as the repeat" {
	expect_output "$(lines '#succ n=4 base=1 repeat=9' 3 1 1 2)" \
		frog2succ -t text <<<'4 2 9 1 2 3 10'
}

@test "with k = 0 or m = 0 the frog stays where it is" {
	expect_output '1 2 3' frogleap <<<'3 0 5 1 2 4'
	expect_output '1 2 3' frogleap <<<'3 2 0 1 2 4'
	expect_output 1 frogleap <<<'1 0 1 0'
}

@test "positions may span 0 to 2^63 - 1" {
	for k in 1 2 3 4; do
		echo 5 $k 1 0 4611686018427387903 4611686018427387904 9223372036854775806 \
			9223372036854775807 >rocks
		oracle frog <rocks >answer
		expect_file answer frogleap rocks
	done
}

@test "seeded frogs with many ties agree with sorting the distances" {
	jumps=(1 1 2 5 1000000000000000000 18446744073709551615)
	for seed in {1..36}; do
		n=$((2 + seed * 7 % 61))
		generate frog ties $n $((seed * seed % n)) "${jumps[seed % 6]}" "$seed" >rocks
		oracle frog <rocks >answer
		expect_file answer frogleap rocks
	done
}

@test "every spacing of rocks agrees with sorting the distances, for windows past a batch too" {
	for kind in ties even wide clusters growing; do
		for sizes in '5000 1' '5000 30' '1300 512' '700 699'; do
			# shellcheck disable=SC2086 # n and k
			generate frog $kind $sizes 1 7 >rocks
			oracle frog <rocks >answer
			expect_file answer frogleap rocks
			PERMTOOLS_CPU=portable expect_file answer frogleap rocks
		done
	done
}

@test "each small k agrees with sorting the distances, up to a last rock at 2^63 - 1" {
	for k in {0..13}; do
		{
			generate frog ties 1099 "$k" 1 "$k" | sed '1s/^1099/1100/'
			echo 9223372036854775807
		} >rocks
		oracle frog <rocks >answer
		expect_file answer frogleap rocks
	done
}

@test "a frog of the largest contest size is solved" {
	generate frog wide 1000000 3 1000000000000000000 1 >rocks
	oracle frog <rocks >answer
	expect_file answer frogleap rocks
}

@test "on a million even rocks with a wide window, the frog jumps as far left as it can" {
	generate frog even 1000000 200000 1 1 >rocks
	# Near either end the window is held by the end, and the frog goes to its other side.
	{ repeated 100000 200001 && numbers 1 800000 && repeated 100000 800000; } >answer
	expect_file answer eval 'frog2succ rocks | permpow | permfmt'
}

@test "positions that do not increase are named with their file and line" {
	lines '5 2 4' '1 2 4 3 10' >rocks.in
	expect_error 1 \
		'^frog2succ: rocks.in:2: rock 4 at 3 is not after rock 3 at 4; positions must increase$' \
		frog2succ rocks.in
	expect_error 1 'rock 2 at 7 is not after rock 1 at 7' frog2succ <<<'2 1 1 7 7'
}

@test "a repeated position is caught on either side of a batch's end" {
	for rock in 511 512 513 514 1024 1025 2049 3000; do
		{ echo 3000 2 1 && numbers 1 $((rock - 1)) && numbers $((rock - 1)) 2999; } >rocks
		expect_error 1 "rocks:$((rock + 1)): rock $rock at" frog2succ rocks
	done
}

@test "k must be below n, n 1 to 2^32, and positions below 2^63" {
	expect_error 1 'k is 3; .*below n = 3' frog2succ <<<'3 3 1 1 2 3'
	expect_error 1 'n is 0' frog2succ <<<'0 0 1'
	expect_error 1 'n is 4294967297' frog2succ <<<'4294967297 0 1'
	expect_error 1 'rock 2 is at 9223372036854775808' frog2succ <<<'2 1 1 0 9223372036854775808'
}

@test "too few or too many positions are refused" {
	expect_error 1 'too few .* 2 of 3' frog2succ <<<'3 1 1 1 2'
	expect_error 1 'too many .* 4 follows' frog2succ <<<'3 1 1 1 2 3 4'
}
