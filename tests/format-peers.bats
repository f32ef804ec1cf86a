#!/usr/bin/env bats

load helpers

# numpy: runs the Python on standard input, with NumPy as np.
numpy() {
	{ echo 'import numpy as np' && cat; } | "${PYTHON:-python3}" -
}

need_numpy() {
	numpy 2>/dev/null || skip 'NumPy is not installed; PYTHON may name another Python'
}


@test "NumPy loads what permfmt writes" {
	need_numpy
	generate shuffled permutation 1000 1 >map
	for format in npy raw lines text json; do
		permfmt -t $format -b 0 map >map.$format
	done
	permfmt -t row -b 0 map map map map map >answer
	expect_file answer numpy <<-'END'
		import json
		print(*np.load('map.npy'))
		print(*np.fromfile('map.raw', '<u4'))
		print(*np.loadtxt('map.lines', int))
		print(*np.loadtxt('map.text', int))
		print(*json.load(open('map.json')))
	END
}

@test "what NumPy saves and prints is read" {
	need_numpy
	numpy <<-'END'
		a = np.arange(100) * 37 % 100
		m = np.array([a, a[::-1], a // 2])
		np.savetxt('list', a, '%d')
		np.savetxt('rows', m, '%d')
		for order in '<>':
		    for kind in 'i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8'.split():
		        np.save('list.%d%s' % (ord(order), kind), a.astype(order + kind))
		for major in 1, 2, 3:
		    with open('list.v%d' % major, 'wb') as file:
		        np.lib.format.write_array(file, a, (major, 0))
		np.savetxt('list.floats', a, header='successor')
		np.save('rows.c', m)
		np.save('rows.fortran', np.asfortranarray(m))
		for name, array in ('list', a), ('rows', m):
		    print(array, file=open(name + '.str', 'w'))
		    print(repr(array.astype('u1')), file=open(name + '.repr', 'w'))
		print(np.arange(5000), file=open('abridged', 'w'))
	END
	for file in list.*; do
		expect_file list permfmt "$file"
	done
	for file in rows.*; do
		expect_file rows permfmt -t row "$file"
	done
	expect_error 1 'left out' permfmt abridged
}

@test "GAP reads what permfmt writes, and what GAP prints is read" {
	need_program gap
	for n in 2 9 10 11 30 99 100 101 1200; do
		permmake -s $n -t text shuffle $n
		permmake -s $n cycle $((2 * n)) | permpow -t text $n
	done >maps
	permfmt -t text -n 2400 maps >answer
	cat >script <<-END
		all := [$(permfmt -t cycles maps | paste -s -d , -)];;
		lists := [$(permfmt -t json maps | paste -s -d , -)];;
		PrintTo("list", all, "\n");
		PrintTo("string", String(all), "\n");
		PrintTo("images", lists, "\n");
		PrintTo("transformations", List(lists, Transformation), "\n");
		for p in all do AppendTo("named", "p := ", p, ";\n"); od;
		PrintTo("ranges", [[1 .. 3], [4, 3 .. 1]], "\n");
		Print(all = List(lists, PermList), "\n");
		QUIT;
	END
	expect_output true gap -q -A script
	for file in list string images transformations named; do
		expect_status 0 permfmt -t text -n 2400 $file
		cmp answer "$STDOUT"
	done
	expect_output "$(lines '1 2 3' '4 3 2 1')" permfmt -t row ranges
}

@test "Graphviz finds exactly the map's edges in what permfmt writes" {
	need_program dot
	permmake -e 'x * x / 10 % n' 100 >map
	permfmt map | awk '{ print NR - 1, $1 }' >answer
	permfmt -t dot map | expect_status 0 dot -Tplain
	awk '$1 == "edge" { print $2, $3 }' "$STDOUT" | sort -n | cmp - answer
}

@test "a permutation matrix that NumPy saved is refused, unless -f npy is given" {
	need_numpy
	numpy <<<'np.save("matrix.npy", np.eye(3)[[1, 2, 0]])'
	expect_error 1 'permutation matrix.*-f npy' permfmt matrix.npy
	expect_output "$(lines '0 1 0' '0 0 1' '1 0 0')" permfmt -f npy -t row matrix.npy
}
