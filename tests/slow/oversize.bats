#!/usr/bin/env bats

load ../helpers

# Inputs that claim or hold far too much end in a message, within a cap on memory and on time.

MAP_READERS=(
	'permpow 2' permmul permorbits permstat 'permstat -p' 'permwalk 1' 'permwalk -q /dev/null'
	'permapply - /dev/null' perm2ladder 'permfmt -t '{binary,cycles,dot}
)
CONTEST_READERS=(ladder2perm frog2succ ladderdraw)

# capped COMMAND...: with 64 MiB, a 1 MiB stack and 2 seconds of processor time. A sanitizer needs
# unlimited address space, and gets only the cap on time.
capped() {
	ulimit -t 2
	if [ -n "${PERMTOOLS_SANITIZED-}" ]; then "$@"; else ulimit -s 1024 && within_mib 64 "$@"; fi
}

# all_refuse PATTERN JOB...: each refuses the file `input`, whether it can see the size or not.
# shellcheck disable=SC2086 # a job is a list
all_refuse() {
	local job
	for job in "${@:2}"; do
		expect_error 1 "^${job%% *}: .*($1)" capped $job <input
		expect_error 1 "^${job%% *}: .*($1)" capped $job < <(cat input 2>/dev/null || true)
	done
}

need_caps() {
	[ -n "${PERMTOOLS_SANITIZED-}" ] || need_memory_limit
}

# run_of COUNT TEXT: prints it that many times, on one line with no end.
run_of() {
	repeated "$1" "$2" | tr -d '\n'
}

@test "a stream header that claims 2^32 points is refused by every tool" {
	need_memory_limit
	unhex 89 53 55 43 43 01 04 00 00 00 00 00 01 00 00 00 00 00 00 00 00 00 00 00 >input
	all_refuse 'cut short|needs at least' "${MAP_READERS[@]}"
	lines '#succ n=4294967296 base=1' 1 >input
	all_refuse 'cut short|needs at least' "${MAP_READERS[@]}"
}

@test "a foreign header that claims 2^32 points is refused by every tool" {
	need_memory_limit
	lines 'permutation degree=4294967296' 1 >input
	all_refuse '4294967296|needs at least' "${MAP_READERS[@]}"
	unhex ff ff ff ff ff ff ff ff 01 00 00 00 00 00 00 00 >input
	all_refuse 'cut short' "${MAP_READERS[@]}"
	lines 4294967296 1 >input
	all_refuse '4294967296|needs at least' "${MAP_READERS[@]/%/ -f counted}"
	{
		unhex 93 4e 55 4d 50 59 01 00 76 00
		printf '%-117s\n' "{'descr': '<u4', 'fortran_order': False, 'shape': (4294967296,), }"
	} >input
	all_refuse 'cut short|needs at least' "${MAP_READERS[@]}"
}

@test "a contest header that claims 2^32 points is refused by every tool" {
	need_memory_limit
	echo 4294967296 4294967295 1 1 2 >input
	all_refuse 'too few|needs at least|too (large|big)|permpow' "${CONTEST_READERS[@]}"
}

@test "a few bytes that name billions of points are refused with the memory needed" {
	need_memory_limit
	for text in '(1,4000000000)' '[1..4000000000]' 'Permutation(3999999999)'; do
		echo "$text" >input
		all_refuse 'needs at least [0-9.]+ GiB' "${MAP_READERS[@]}"
	done
	record 1 >input
	all_refuse 'needs at least [0-9.]+ GiB' {'permpow 2',permmul,permstat,perm2ladder}' -n 2^32'
	all_refuse 'needs at least [0-9.]+ GiB' 'permmake '{shuffle,cycle}' 2^32'
}

@test "a megabyte of digits is refused by every tool" {
	need_caps
	record 1 >map
	for start in '' '(1,' '#succ n=1 base=1\n' '1 1 1 0x' '1e' '1.'; do
		{ printf '%b' "$start" && run_of 1024 "$(run_of 1024 9)" && echo; } >input
		all_refuse "'[0-9xe.]*99999" "${MAP_READERS[@]}"
	done
	{ run_of 1024 "$(run_of 1024 9)" && echo; } >input
	all_refuse "'99999" "${CONTEST_READERS[@]}" 'permwalk -'{q,d}' - map'
}

@test "an operand of a hundred thousand digits is an exact exponent, and too large for the rest" {
	need_caps
	nines=$(run_of 100000 9)
	record 2 3 4 5 6 7 1 >map
	# 10^100000 - 1 is 3 modulo 7, and 3 to that power is 6.
	expect_output "$(record 4 5 6 7 1 2 3)" capped permpow -t text "$nines" map
	expect_output "$(record 7 1 2 3 4 5 6)" capped permpow -t text "3^$nines" map
	expect_error 2 'must be at most' capped permmake identity "$nines"
	expect_error 2 'must be at most' capped permwalk "2^$nines" map
	expect_error 2 '^permmake: .*99999' capped permmake -e "$nines" 1
}

@test "deeply nested brackets are refused by every tool" {
	need_caps
	for opening in '[' '(' '{' 'Cycles[{' 'array([' 'Permutation(' 'Group(' 'f('; do
		{ run_of 200000 "$opening" && echo 1; } >input
		all_refuse . "${MAP_READERS[@]}"
	done
	all_refuse . "${CONTEST_READERS[@]}"
}

@test "a deeply nested expression is refused, and a long flat one works" {
	need_caps
	for opening in '(' '~' '- ' 'x=' 'x?x:' 'x?' 'x+('; do
		expect_error 2 '^permmake: .*(deep|nest)' capped permmake -e "$(run_of 30000 "$opening")x" 2
	done
	expect_output "$(lines '#succ n=2 base=0' 0 1)" capped permmake -t text -e "$(run_of 2000 'x|')x" 2
}
