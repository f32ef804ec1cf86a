#!/usr/bin/env bats
# -f list and -f cycles through any wrapper, and -f cyclelist.

load helpers
load format

@test "-f list passes over the words and wrappers of any language" {
	while IFS= read -r text; do
		reads "$text" '0: 2 0 1' -f list
	done <<-'END'
		var mix = [3]byte{0x2, 0x0, 0x1}
		[]int{2, 0, 1}
		const P: [u8; 3] = [2, 0, 1];
		let p = vec![2, 0, 1];
		int[] p = new int[]{2, 0, 1};
		std::array<int, 3> p{{2, 0, 1}};
		fromList [2,0,1]
		Shuffled(Some.make([2, 0, 1], seed=7, name="a"), check())
		{"n": 3, "time": 0.5, "p": [2, 0, 1]}
		const data = {\n  p: [\n    2,\n    0,\n    1\n  ]\n};
		Foo([2,\n 0,\n 1])
		Row 1: (2, 0, 1) of size(3)\nThe end
		Foo([2L, 0L, np.int64(1)])
	END
}

@test "-f cycles does too, and a word between cycles starts a new record" {
	reads 'Generator: (1,2)(3,4)\nGenerator: (2,3)\nNodes: 7\n|Aut|: 8\nTotal time: 0.00 seconds\n' \
		'1: 2 1 4 3 | 1: 1 3 2' -f cycles
	reads 'Perm((1,2)(3,4)) and Perm(2,3)' '1: 2 1 4 3 | 1: 1 3 2' -f cycles
	reads 'Perm(1,2)\nPerm()\nPerm(2,3)' '1: 2 1 | 1: | 1: 1 3 2' -f cycles
	reads 'Permutation Group with generators [(1,2), (2,3)]' '1: 2 1 | 1: 1 3 2' -f cycles
}

@test "operators change the meaning, and stay refused" {
	for text in 'array([2, 0, 1])[::-1]' 'f([2, 0, 1]).T' "p = [2 0 1]'" 'p = -[2, 0, 1]' 'p = q * [2, 0, 1]' \
		'f([2, 0, 1])^-1' '[2, 0, 1] @ q' 'p = ~f([2, 0, 1])' '[2, 0, 1] + [3]'; do
		refuses "$text" "may be an operator|':' stands" -f list
	done
	for text in '(1,2,3)^-1' '(1,2)*(2,3)' '(1,2,3)^(1,2)' 'g := (1,2,3) / h' 'Sym(4)!(1,2)' '(1,2,3)²' '(1,2)·(2,3)' '(1,2)×(2,3)'; do
		refuses "$text" 'may be an operator' -f cycles
	done
}

@test "no number is passed over unless something labels it" {
	for text in 'roll([2, 0, 1], 1)' '[NaN, 0, 1]' '[x, 1, 0]' '[1, 0] 0 1' '[1, 0] and 0 1' '[[1, 0], ...]'; do
		refuses "$text" 'outside any list|not a number|left out' -f list
	done
	refuses '[3]byte{1, 0}' 'declared with 3' -f list
	refuses '{"a": 1}' 'no lists among the words' -f list
}

@test "wrappers nest 16 deep, however deep the input goes" {
	reads "$(repeated 16 'f(')[1, 0]$(repeated 16 ')')" '0: 1 0' -f list
	for opening in '[' 'f(' 'Group(' '{a:'; do
		{ echo '[1, 0];' && repeated 100000 "$opening"; } >deep
		expect_error 1 'deep:1[89]: .*nested more than 16 deep' permfmt -f list deep
	done
}

@test "-f cyclelist takes each innermost list or tuple for a cycle of one permutation" {
	while IFS= read -r text; do
		reads "$text" '1: 4 1 5 2 3' -f cyclelist
	done <<-'END'
		[ [ 1, 4, 2 ], [ 3, 5 ] ]
		[(1, 4, 2), (3, 5)]
		((1, 4, 2), (3, 5))
		[Vecsmall([1, 4, 2]), Vecsmall([3, 5])]
		{"cycles": [[1, 4, 2], [3, 5]]}
		[1, 4, 2]\n[3, 5]
	END
	reads 'Permutation([[1, 2]])' '0: 0 2 1' -f cyclelist
	reads '[ [ 2 .. 4 ], [ 5 ] ]' '1: 1 3 4 2 5' -f cyclelist
	reads 'Permutation(((1, 2),), size=4)' '0: 0 2 1 3' -f cyclelist
	refuses '(123)(45)' 'part them with commas' -f cyclelist
	refuses '[[1, 2], [2, 3]]' 'point 2 stands twice' -f cyclelist
}

@test "under -f cyclelist, each list of cycles is a record" {
	reads '[[0, 1]]\n[]\n[[1, 2]]\n' '0: 1 0 | 0: | 0: 0 2 1' -f cyclelist
	reads 'a = (0, 1)\nb = (2, 3); [1, 2]' '0: 1 0 | 0: 0 1 3 2 | 0: 0 2 1' -f cyclelist
	reads '[[[0, 1]], [[0, 1], [2, 3]]]' '0: 1 0 | 0: 1 0 3 2' -f cyclelist
}

@test "under -f cyclelist, bare numbers are a tour, which may end where it began" {
	reads '1\n3\n2\n' '1: 3 1 2' -f cyclelist
	reads '0 2 1 0' '0: 2 0 1' -f cyclelist
	refuses '1 2 1 3' 'point 1 stands twice' -f cyclelist
}
