#!/usr/bin/env bats

load helpers

# One unoptimised build serves the whole file. It is made from a copy of the sources, whose times a
# test may change, and none of the calling make's settings reach it.
setup_file() {
	unset MAKEFLAGS MFLAGS MAKELEVEL CPPFLAGS LDFLAGS LDLIBS DESTDIR
	export COPY=$BATS_FILE_TMPDIR/permtools OUT=$BATS_FILE_TMPDIR/out
	mkdir -p "$COPY/bin" "$OUT"
	cp -R "$SOURCES"/{configure,Makefile.in,src,man,tests} "$COPY"
	cp "$SOURCES"/bin/{amidakuji,frogleap} "$COPY/bin"
	find "$COPY" -type f | sort >"$BATS_FILE_TMPDIR/sources"
	configure_like_debian
	build -j2
}

configure() {
	(cd "$OUT" && ../permtools/configure CFLAGS=-O0 "$@")
}

# shellcheck disable=SC2016 # dh_auto_configure leaves ${prefix} for make
configure_like_debian() {
	configure --build=x86_64-linux-gnu --prefix=/usr '--includedir=${prefix}/include' \
		'--mandir=${prefix}/share/man' '--infodir=${prefix}/share/info' --sysconfdir=/etc \
		--localstatedir=/var --disable-option-checking --disable-silent-rules \
		'--libdir=${prefix}/lib/x86_64-linux-gnu' --runstatedir=/run --disable-maintainer-mode \
		--disable-dependency-tracking
}

build() {
	(cd "$OUT" && "${MAKE:-make}" "$@")
}

# installed_under PREFIX: the files that an installation must have, sorted.
installed_under() {
	local file
	for file in amidakuji.c frogleap.c "$COPY"/src/cmd/*.c "$COPY"/man/*; do
		file=${file##*/}
		case $file in
		*.c) echo "$1/bin/${file%.c}" ;;
		*) echo "$1/share/man/man${file##*.}/$file" ;;
		esac
	done | sort
}

@test "a build outside the tree works where it is, and leaves the sources alone" {
	expect_output '1 1 3 1 1' "$OUT/bin/frogleap" <<<'5 2 4 1 2 4 7 10'
	expect_equal "$(sort "$BATS_FILE_TMPDIR/sources")" "$(find "$COPY" -type f | sort)"
	[ -s "$OUT/config.log" ]
}

@test "Debian's arguments and DESTDIR stage every program and page, and uninstall removes them" {
	grep -q '^prefix = /usr$' "$OUT/Makefile" || configure_like_debian
	build install DESTDIR="$PWD/a stage"
	expect_equal "$(installed_under 'a stage/usr')" "$(find 'a stage' -type f | sort)"
	build uninstall DESTDIR="$PWD/a stage"
	expect_equal '' "$(find 'a stage' ! -type d)"
}

@test "tools installed under a prefix solve both problems from another folder" {
	configure --prefix="$PWD/prefix"
	build install
	expect_equal "$(installed_under prefix)" "$(find prefix -type f | sort)"
	expect_output "$(lines 3 2 1 5 4)" prefix/bin/amidakuji <<<'5 7 2 1 4 3 4 2 3 1'
	expect_output '1 1 3 1 1' prefix/bin/frogleap <<<'5 2 4 1 2 4 7 10'
	build uninstall
	expect_equal '' "$(find prefix ! -type d)"
}

@test "make rebuilds nothing until a header changes, and then the code that uses it" {
	# Fixed times, since a file system may not tell two moments of one second apart.
	find "$COPY" -exec touch -t 200101010000 {} +
	find "$OUT" -exec touch -t 200201010000 {} +
	touch -t 200301010000 before
	build
	expect_equal '' "$(find "$OUT" -type f -newer before)"
	touch "$COPY/src/map/tuning.h"
	build -j2 bin/permpow
	[ "$OUT/build/map/tuning.o" -nt before ]
	[ "$OUT/bin/permpow" -nt before ]
}

@test "configure refuses an unknown option, and a compiler that does not work" {
	ln -s "$COPY" sources
	expect_error 2 'unknown option --colour' sources/configure --colour
	expect_error 1 'cannot build a program' sources/configure CC=false
}

@test "any flag of the user's turns static linking off" {
	for setting in CFLAGS=-O1 LDFLAGS= "CC=${CC:-cc} -O1"; do
		(unset CFLAGS && "$COPY/configure" "$setting" >log)
		expect_status 1 grep -e -static Makefile
	done
}
