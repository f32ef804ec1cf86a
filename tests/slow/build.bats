#!/usr/bin/env bats

load ../helpers

# One unoptimised build serves the whole file. The README's first command makes it, in a copy of the
# sources, and none of the calling make's settings reach it. A second folder is configured outside
# that copy, and borrows the objects.
setup_file() {
	unset MAKEFLAGS MFLAGS MAKELEVEL CPPFLAGS LDFLAGS LDLIBS DESTDIR
	export COPY=$BATS_FILE_TMPDIR/permtools OUT=$BATS_FILE_TMPDIR/out
	mkdir -p "$COPY/bin" "$OUT"
	cp -R "$SOURCES"/{configure,Makefile.in,README.md,.clang-format,.clang-tidy,src,man,tests} "$COPY"
	cp "$SOURCES"/bin/{amidakuji,frogleap} "$COPY/bin"
	find "$COPY" -type f | sort >"$BATS_FILE_TMPDIR/sources"
	(cd "$COPY" && env -i PATH="$PATH" CFLAGS=-O0 MAKEFLAGS=-j2 sh -c \
		"$(awk '/^```sh$/ { getline; print; exit }' README.md)") >"$BATS_FILE_TMPDIR/first"
	(cd "$OUT" && configure_like_debian)
	cp -R "$COPY/build" "$OUT"
	rm -f "$OUT"/build/*/*.d
	(cd "$COPY" && "${MAKE:-make}" distclean)
	build -j2
}

# shellcheck disable=SC2016 # dh_auto_configure leaves ${prefix} for make
configure_like_debian() {
	../permtools/configure CFLAGS=-O0 --build=x86_64-linux-gnu --prefix=/usr '--includedir=${prefix}/include' \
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
	for file in zsh amidakuji.c frogleap.c "$COPY"/src/cmd/*.c "$COPY"/man/*; do
		file=${file##*/}
		case $file in
		*.c) lines "$1"/{bin,share/bash-completion/completions}/"${file%.c}" ;;
		zsh) echo "$1/share/zsh/site-functions/_permtools" ;;
		*) echo "$1/share/man/man${file##*.}/$file" ;;
		esac
	done | sort
}

@test "the README's first command builds the tools and solves the sample" {
	expect_equal "$(lines 3 2 1 5 4)" "$(tail -n 5 "$BATS_FILE_TMPDIR/first")"
}

@test "a build outside the tree works where it is, and leaves the sources alone" {
	expect_output '1 1 3 1 1' "$OUT/bin/frogleap" <<<'5 2 4 1 2 4 7 10'
	expect_equal "$(sort "$BATS_FILE_TMPDIR/sources")" "$(find "$COPY" -type f | sort)"
	[ -s "$OUT/config.log" ]
}

@test "Debian's arguments and DESTDIR stage every program and page, and uninstall removes them" {
	build install DESTDIR="$PWD/a stage"
	expect_equal "$(installed_under 'a stage/usr')" "$(find 'a stage' -type f | sort)"
	build uninstall DESTDIR="$PWD/a stage"
	expect_equal '' "$(find 'a stage' ! -type d)"
}

@test "everyone may read and run what is installed, whatever the umask" {
	(umask 077 && build install prefix="$PWD/prefix")
	expect_equal '' "$(find prefix -type d ! -perm 755)"
	expect_equal '' "$(find prefix/bin -type f ! -perm 755; find prefix/share -type f ! -perm 644)"
}

@test "tools stripped and installed under a prefix solve both problems from another folder" {
	build install-strip prefix="$PWD/prefix"
	[ "$(size_of prefix/bin/permfmt)" -lt "$(size_of "$OUT/bin/permfmt")" ]
	expect_equal "$(installed_under prefix)" "$(find prefix -type f | sort)"
	expect_output "$(lines 3 2 1 5 4)" prefix/bin/amidakuji <<<'5 7 2 1 4 3 4 2 3 1'
	expect_output '1 1 3 1 1' prefix/bin/frogleap <<<'5 2 4 1 2 4 7 10'
	expect_output 256^1 prefix/bin/stepstat -k cycle-type -d 'uint8_t x' 'x = 5 * x + 1' x
	build uninstall prefix="$PWD/prefix"
	expect_equal '' "$(find prefix ! -type d)"
}

@test "make rebuilds nothing until a header changes, and then only the code that uses it" {
	rm "$OUT"/build/map/tuning.o "$OUT"/build/io/crc.o
	expect_output '  CC build/io/crc.o' build V=0 build/io/crc.o
	build
	# Fixed times, since a file system may not tell two moments of one second apart.
	find "$COPY" -exec touch -t 200101010000 {} +
	find "$OUT" -exec touch -t 200201010000 {} +
	touch -t 200301010000 before
	build
	expect_equal '' "$(find "$OUT" -type f -newer before)"
	touch "$COPY/src/map/tuning.h"
	build -n bin/permpow >plan
	rm "$OUT"/build/*/*.d
	touch -t 200101010000 "$COPY/src/map/tuning.h"
	grep -q 'src/map/tuning\.c' plan
	grep -q -e '-o bin/permpow' plan
	expect_status 1 grep 'src/io/crc\.c' plan
}

@test "configure refuses an unknown option, and a compiler that does not work" {
	ln -s "$COPY" sources
	expect_error 2 'unknown option --colour' sources/configure --colour
	expect_error 1 'cannot build a program' sources/configure CC=false
	expect_error 1 'cannot link statically' sources/configure --enable-static CC='sh -c "! grep -q GNUC conftest.c"'
}

@test "configure clears away a folder that the compiler leaves, as -g does on macOS" {
	fake_compiler 'mkdir -p conftest.dSYM/Contents'
	expect_status 0 "$COPY/configure" CC=./fake
	expect_equal '' "$(find . -name 'conftest*')"
}

@test "configure adds _POSIX_C_SOURCE and -latomic only where the compiler needs them" {
	"$COPY/configure" CC=true
	expect_status 1 grep -e -D_POSIX_C_SOURCE -e -latomic Makefile
	# shellcheck disable=SC2016 # expanded by that script
	fake_compiler 'case "$(cat conftest.c) $*" in *POSIX_C_SOURCE=*-latomic* | *mkdtemp*=200809L*) ;;
		*mkdtemp* | *__atomic*) exit 1 ;; esac'
	"$COPY/configure" CC=./fake
	grep '^OWN_FLAGS = .*-D_POSIX_C_SOURCE' Makefile
	grep '^LIBS = .*-latomic' Makefile
}

@test "--host names a cross compiler, unless --build is the same" {
	unset CC
	fake_compiler true
	ln -s fake cc
	ln -s fake vax-bsd-gcc
	for build in vax-bsd=cc pdp11-bsd=vax-bsd-gcc; do
		PATH=$PWD:$PATH "$COPY/configure" --build="${build%=*}" --host=vax-bsd
		grep -x "CC = ${build#*=}" Makefile
	done
}

@test "two runs of make dist give the same bytes" {
	build dist
	mv "$OUT"/permtools-*.tar.gz first
	touch "$COPY/README.md"
	(umask 077 && TZ=JST-9 build dist)
	cmp first "$OUT"/permtools-*.tar.gz
	gzip -dc first | tar -tf - | grep '/src/map/map\.c$'
}

@test "only the limits that cover mapped pages on a system count there" {
	need_memory_limit
	echo '#include "base/system.h"
		int main(void) { return system_address_limit() != UINT64_MAX; }' >limited.c
	printf '#include <sys/resource.h>\n#undef RLIMIT_AS\n' >openbsd.h
	flags=(-D_GNU_SOURCE -I"$OUT" -I"$COPY/src" limited.c "$COPY/src/base/system.c" -pthread)
	cc -w -o openbsd -include openbsd.h "${flags[@]}"
	cc -w -o freebsd -U__linux__ "${flags[@]}"
	ulimit -d 500000
	expect_status 1 ./openbsd
	expect_status 0 ./freebsd
	expect_status 1 within_mib 500 ./freebsd
}

@test "ThreadSanitizer finds no race in any strategy" {
	flags=(-std=c11 -D_POSIX_C_SOURCE=200809L -g -fsanitize=thread -pthread)
	echo 'int main(void) { return 0; }' >probe.c
	{ compiler "${flags[@]}" -o probe probe.c && ./probe; } || skip 'ThreadSanitizer does not work here'
	flags+=(-DSEPARATE_ARRAYS -I"$PERMTOOLS_BUILD" -I"$SOURCES/src")
	compiler "${flags[@]}" -c "$SOURCES"/src/{base,io,map}/*.c "$SOURCES"/src/{record/labels,text/{decoder,literal,names,span}}.c
	mv image.o map_image.o # the survey has a file of that name too
	for check in check_power check_shape check_logarithm check_steps; do
		[ $check != check_steps ] ||
			compiler "${flags[@]}" -c "$SOURCES"/src/step/{condition,guard,heap,matches,orbit,replay,runner,space,tabulate}.c "$SOURCES"/src/step/survey/*.c
		compiler "${flags[@]}" -o $check "$SOURCES/tests/unit/$check.c" ./*.o
		TSAN_OPTIONS=halt_on_error=1 ./$check races
	done
}

# link_here ARGUMENT...: has make link permfmt and stepwalk in this folder, from the file's objects.
link_here() {
	echo 'int main(void) { return 0; }' >probe.c
	cc -static -o probe probe.c || skip 'there is no static C library'
	cp -R "$OUT/build" .
	find build -exec touch -r probe {} +
	rm -rf bin
	"${MAKE:-make}" -s srcdir="$COPY" "$@" bin/permfmt bin/stepwalk
}

EXITING=(bin/stepwalk -d '#include <stdlib.h>' -d 'int x' 'exit(0)' x)

@test "the tools are linked dynamically by default" {
	need_program readelf
	expect_match NEEDED "$(readelf -d "$OUT/bin/permfmt")"
}

@test "static linking, however it is asked for, does not reach the step tools" {
	need_program readelf
	"$COPY/configure" --enable-static CFLAGS=-O0
	for setting in LDLIBS= LDLIBS=-static LDFLAGS=--static CFLAGS=-static-pie 'CC=cc -static'; do
		link_here "$setting"
		expect_status 1 grep NEEDED <(readelf -d bin/permfmt)
		expect_output '2 1' bin/permfmt -t row <<<'(1,2)'
		CC="cc ${setting##*[= ]}" expect_error 1 'the step called exit' "${EXITING[@]}"
		cp "$OUT/Makefile" .
	done
}

@test "a step tool that a wrapper links statically refuses to run a step" {
	fake_compiler 'exec cc -static "$@"'
	cp "$OUT"/{Makefile,config.h} .
	link_here CC=./fake
	expect_error 1 'linked statically' "${EXITING[@]}"
}

@test "where a library's variables cannot be found, a condition gets its count or a refusal" {
	sed '/HAVE_PROGRAM_HEADERS/s/ 1$/ 0/' "$OUT/config.h" >config.h
	# shellcheck disable=SC2046 # a list
	compiler -I. -I"$COPY/src" -o blind "$COPY/src/base/system.c" "$OUT"/build/{cmd/stepwalk.o,libpermtools.a} \
		-pthread $(sed -n 's/^LOADER_LIBS = //p' "$OUT/Makefile")
	set -- -d 'uint8_t x; int n; int next(void) { x++; return ++n; }' 'next()' x
	expect_output 1000 ./blind -u 'n == 1000' "$@"
	expect_error 1 'may later' ./blind -u 'n == 1e9' "$@"
	expect_error 1 'not listed' ./blind -u 'next() % 3 == 2' "$@"
	expect_output 5 ./blind -u '++x == 6' "$@"
}
