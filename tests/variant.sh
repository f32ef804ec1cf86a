# shellcheck shell=sh
# For scripts that make calls in the build folder, and that need a build of their own under build/.
# They set $top to the top of the sources first.

# The settings of the calling make are not those of the variant.
unset MAKEFLAGS MFLAGS MAKELEVEL CC AR CFLAGS CPPFLAGS LDFLAGS LDLIBS DESTDIR
: "${MAKE:=make}"
jobs=-j$(getconf _NPROCESSORS_ONLN)

die() {
	echo "$0: $1" >&2
	exit 1
}

# need PROGRAM PACKAGE
need() {
	command -v "$1" >/dev/null || die "$1 is missing; on Debian, install $2"
}

# enter NAME: moves into build/NAME. $top stays relative, since make cannot name a path with spaces.
enter() {
	mkdir -p "build/$1"
	cd "build/$1" || exit
	case $top in
	/*) ;;
	*) top=$(echo "build/$1" | sed 's|[^/][^/]*|..|g')/$top ;;
	esac
}

# build TARGET CONFIGURE-ARGUMENT...
build() {
	target=$1
	shift
	"$top/configure" "$@" >/dev/null
	"$MAKE" -s "$jobs" "$target"
}

# build_sanitized TARGET FLAGS CONFIGURE-ARGUMENT: with clang. It sets $flags and $linking.
build_sanitized() {
	need clang clang
	[ -d "$(clang -print-runtime-dir)" ] ||
		die "clang's sanitizers are missing; on Debian, install libclang-rt-dev"
	flags="$2 -gline-tables-only -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all"
	# With these a program links in half the time, and starts in three quarters.
	linking='-no-pie -static-libgcc'
	if command -v ld.lld >/dev/null; then linking="$linking -fuse-ld=lld"; fi
	build "$1" "$3" CC=clang CFLAGS="$flags" LDFLAGS="$linking"
}
