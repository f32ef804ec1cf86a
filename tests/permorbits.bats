#!/usr/bin/env bats

load helpers

# least_points FILE: spreads the least label along the arrows of text records, until none changes.
least_points() {
	awk '/^#/ { x = 0; next }
		{ from[++arrows] = ++x; to[arrows] = $1; least[x] = x; n = x > n ? x : n }
		END {
			do {
				changed = 0
				for (i = 1; i <= arrows; i++) {
					a = least[from[i]]; b = least[to[i]]
					if (a != b) changed = least[from[i]] = least[to[i]] = a < b ? a : b
				}
			} while (changed)
			for (x = 1; x <= n; x++) print least[x]
		}' "$1"
}

@test "each point goes to the least of its orbit under maps of any shapes and sizes" {
	seed=0
	for shapes in '2-cycles 2-cycles' 'map comb' '10-cycles deep-tree' 'permutation' 'star 2-cycles rho'; do
		for sizes in '700 90 30' '60 700 20'; do
			read -r -a size <<<"$sizes"
			i=0
			for shape in $shapes; do generate shuffled "$shape" "${size[i++]}" $((++seed)); done >maps
			least_points maps >answer
			expect_file answer eval 'permorbits maps | permfmt'
		done
	done
}

@test "the orbits of one large map are its basins" {
	generate shuffled map 100000 1 >./map
	permstat -c map | awk 'NR > 1 { print $3 }' | sort -n >answer
	permorbits map | permstat -c | awk 'NR > 1 { print $3 }' | sort -n | cmp - answer
}

@test "GAP finds the same orbits" {
	need_program gap
	for seed in 1 2; do generate shuffled 2-cycles $((500 - 100 * seed)) $seed; done >maps
	cat >script <<-END
		group := Group($(permfmt -t cycles maps | paste -s -d , -));;
		PrintTo("theirs", List([1 .. 400], x -> Minimum(Orbit(group, x))), "\n");
		QUIT;
	END
	expect_status 0 gap -q -A script
	permfmt -i 1 -t binary theirs >answer
	expect_file answer permorbits maps
}

@test "the base is kept, and must be the same in all" {
	expect_output $'#succ n=3 base=0\n0\n1\n0' permorbits -t text <<<'2 1 0'
	expect_output '#succ n=0 base=1' permorbits -t text <<<'()'
	record 2 1 >a
	expect_error 1 'base 0, but those before it have base 1' permorbits a - <<<'1 0'
}
