#!/usr/bin/env bats

load helpers

@test "a ladder is N M D on one line, and its rungs on the next" {
	record 3 1 2 | expect_output "$(lines '3 2 1' '1 2')" perm2ladder
	lines '#succ n=3 base=0' 1 2 0 | expect_output "$(lines '3 2 1' '2 1')" perm2ladder
}

@test "the identity has no rungs, and an empty second line" {
	record 1 2 3 | expect_output $'3 0 1\n' perm2ladder
	record 1 | expect_output $'1 0 1\n' perm2ladder
}

@test "there is a rung for each inversion, and every token ends where the permutation says" {
	for shape in cycle 2-cycles 10-cycles permutation; do
		for n in 2 7 64 300; do
			generate shuffled $shape $n $n >map
			perm2ladder map >fewest
			expect_equal "$n $(map_oracle inversions <map) 1" "$(sed 1q fewest)"
			expect_output "$(sed 1d map)" oracle ladder <fewest
			expect_file map eval 'ladder2perm fewest | permpow -t text'
		done
	done
}

@test "rungs are separated by single spaces, whatever their count is modulo a block" {
	for rungs in 1023 1024 1025 2048 300000; do
		{ echo "$((rungs + 1)) $rungs 1" && numbers 1 $rungs | paste -s -d ' ' -; } >answer
		permmake rotate $((rungs + 1)) | permpow -1 | expect_file answer perm2ladder
	done
}

@test "a count of rungs past 2^32 is exact" {
	expect_equal '100000 4999950000 1' "$(permmake reverse 1e5 | perm2ladder 2>/dev/null | sed 1q || true)"
}

@test "memory does not grow with the rungs" {
	need_memory_limit
	permmake reverse 5000 >map
	expect_file map eval 'within_mib 32 perm2ladder map | ladder2perm | permpow'
}

@test "the repeat becomes D, with no note" {
	for repeat in 0 18446744073709551615; do
		lines "#succ n=2 base=1 repeat=$repeat" 2 1 |
			expect_output "$(lines "2 1 $repeat" 1)" perm2ladder
	done
}

@test "a non-permutation, a map of no points and a second record are refused" {
	record 2 3 2 | expect_error 1 'points 1 and 3 .*a ladder needs a permutation' perm2ladder
	record | expect_error 1 'no points.* -n' perm2ladder
	{ record 1 && record 1; } | expect_error 1 'second record' perm2ladder
	[ ! -s "$STDOUT" ]
	expect_error 2 "'b' is one file too many" perm2ladder a b
}

@test "a full disk stops the writing of billions of rungs" {
	need_full_disk
	permmake reverse 1e6 >map
	expect_error 1 '^perm2ladder: stdout: ' eval 'perm2ladder map >/dev/full'
}
