#!/usr/bin/env bats

load ../helpers

# A job is a tool and its operands, split at spaces. $FAULTY has the tools with fault/shim.c linked in.

# The jobs that write a stream.
WRITERS=(
	'ladder2perm ladder small.ladder' 'ladder2perm -t text ladder' 'frog2succ frog frog'
	'frog2succ -t text frog' 'permpow -r repeats' 'permpow 3 shuffle map' 'permpow -1 shuffle'
	'permpow 1e18 shuffle map rho' 'permpow -t text 2^99 small rho' 'permpow 1e18 large.shuffle'
	'permpow 1e18 large.map' 'permmul small shuffle map small' 'permmul -n 400 small.cycles'
	'permmul -e [small,shuffle]^9/small^shuffle small shuffle' 'permmul -E words named' 'permorbits small shuffle map'
	'permmake rotate 40000' 'permmake -s 1 map 40000' 'permmake -s 1 shuffle 300000'
	'step2succ -C step.c x=x*x%40009 x%40009' 'permmake -t text -s 1 cycle 9' 'permmake -e y=x*x;y^=y>>3;y%n 40000'
	'table2succ -c id,boss staff' 'table2succ -t text -r 0 links' 'permpow 2 links.binary staff.text'
	'permmul staff.text staff.text' 'permorbits staff.text'
	'permfmt -t binary repeats shuffle.text' 'permfmt -t text shuffle small'
)
READERS=(
	shuffle.{lines,row,cycles,json,npy,meataxe} '-f raw shuffle.raw' '-f lines two.lines'
	'-f rows two.row' '-f hex hex' counted pairs two.json gap range utf16 headed group indexed
	columns numbered meataxe.binary '-f list wrapped' '-f cyclelist gap.cycles' '-f rows -i 0 nauty'
)
WRITERS+=("${READERS[@]/#/permfmt -t binary }")
JOBS=(
	"${WRITERS[@]}" 'permfmt -t '{lines,row,cycles,json,npy,raw,meataxe}' shuffle' 'permfmt -t dot map'
	'permstat shuffle map rho' 'permstat -t json small map' 'permstat -k period shuffle'
	'permstat -p map' 'permstat -c map shuffle' 'permstat large.shuffle large.map'
	'permlog map map power power' 'permwalk -w weights -k 1e18 1 small' 'permwalk -w weights -q far small'
	'permwalk -k 1e18 1 large.shuffle' 'permlog shuffle shuffle small' 'permwalk 1 rho' 'permwalk -q steps map' 'permwalk -d targets rho'
	'permapply map shuffle.lines' 'permapply -s -H 1 shuffle shuffle.text' 'perm2ladder small'
	'perm2ladder -m 9000 -s 1 small' 'ladder2perm picture' 'ladderdraw -t table -p a,3 -T labels small.ladder'
	'ladderdraw small.ladder' 'ladderdraw -t svg -p 2 -T labels -B labels small.ladder'
	'stepstat -c -C step.c x=x*x%300007 x%300007' 'stepwalk -C step.c x=(x*x+1)%40009 x%40009'
	'permstat -p -k root,children,upstream,height,upstream-sum,tail-sum -w staff -W id,pay staff.text'
	'permstat -p -k depth large.map' 'permfmt -t tree links.binary' 'permwalk -r 1 staff.text' 'permwalk -m pairs staff.text'
	'stepwalk -j -C step.c -t x=7 x=x*5+1 x' 'stepwalk -C step.c -k 9 -p x x=x*5+1 x'
	'tablestat -c id,boss -k root,path:pay,sum:pay,left staff' 'tablestat -F links' 'tablestat links'
	'tablestat -c id,boss -j staff -q staff -k depth,path-product:j3 staff' 'tablewalk links'
	'tablewalk -c id,boss -a 2 -t '{tree,json,'newick -w pay'}' staff'
	'permstat --help' 'permmake --version'
)

# One job for each tool that reads, with `-` for an input.
FILTERS=(
	'ladder2perm -' 'frog2succ -' 'permpow 2 -' 'permfmt -' 'permmul -' 'permstat -' 'permwalk 1 -'
	'permwalk -q - map' 'permapply - labels' 'permapply small -' 'perm2ladder -' 'ladderdraw -'
	'ladderdraw -T - small.ladder' 'table2succ -' 'tablestat -k depth -' 'tablewalk -'
)

# Most inputs outgrow a buffer. The large ones get threads, and arrays from mmap().
# shellcheck disable=SC2094 # a file is named after its kind
setup_file() {
	local n=34000 format
	PATH=$PERMTOOLS_BUILD/bin:$PERMTOOLS_BUILD/build/programs:$PATH
	mkdir "$BATS_FILE_TMPDIR/inputs"
	cd "$BATS_FILE_TMPDIR/inputs" || return
	for kind in shuffle map; do
		permmake -s 1 $kind $n >$kind
		permmake -s 1 $kind 270000 >large.$kind
	done
	permpow 1e18 map >power
	permmake -s 1 cycle 300 >small
	generate shuffled rho $n 1 | permfmt -t binary >rho
	generate ladder random $n 20000 5 1 >ladder
	generate ladder random 3 4 2 1 >small.ladder
	generate frog even $n 9 5 1 >frog
	generate queries steps $n 12000 1 >steps
	generate queries pairs $n 12000 1 >targets
	ladder2perm ladder small.ladder >repeats
	for format in lines row cycles json npy raw meataxe text; do
		permfmt -t $format shuffle >shuffle.$format
		permfmt -t $format small >small.$format
	done
	for format in lines row json; do permfmt -t $format small small >two.$format; done
	generate table urls forest 3000 1 >links
	table2succ links >links.binary
	lines id,boss,pay '1,,"0.5"' 2,1.0,7 3,1.0, >staff
	table2succ -t text -c id,boss staff >staff.text
	lines a b c >labels
	lines "a$(repeated 70000 ' ' | tr -d '\n')b" '|-| |' '| |-|' >picture
	lines 'a := (1,2);' 'b := (2,3,4);' >named
	lines ab2 "b'" >words
	numbers -100 199 >weights
	lines '1 1e18' >far
	echo 'unsigned long long x;' >step.c
	# A compiler that remembers what it has made, since each job is run again for each fault.
	cat >cc <<-'END'
		#!/bin/sh
		for word; do
			[ "$last" != -o ] || output=$word
			last=$word
		done
		made=$BATS_FILE_TMPDIR/$(grep -v include "$TMPDIR/step.c" | cksum | tr -d ' ')
		[ -f "$made" ] && exec cp "$made" "$output"
		cc "$@" && cp "$output" "$made"
	END
	chmod +x cc
	lines '02 00 01' >hex
	lines '3 9' '2 3 1' >counted
	lines '1 2' '2 3' '3 1' >pairs
	lines 'g := [ (1,2), (2,3,4) ];' >gap
	lines 'Group([ (1,2), (2,3) ])' >group
	lines ',0' 0,1 1,0 >indexed
	lines 'Columns 1 and 2' '2 3' 'Column 3' 1 >columns
	lines '[1] 2 3' '[3] 1' >numbered
	lines 'p = f([4]byte{1, 0, 3, 2})' >wrapped
	lines '[ [ 1, 2 ], [ 3 .. 5 ] ]' >gap.cycles
	lines '(0 1)' '   (2 3)' >nauty
	unhex ff ff ff ff 02 00 00 00 01 00 00 00 01 00 00 00 00 00 00 00 >meataxe.binary
	lines '[ 900, 899 .. 1 ]' >range
	lines '#succ n=2 base=1' '# a comment' 2 1 >headed
	unhex ff fe 32 00 20 00 31 00 >utf16
}

# Links the inputs into the test's folder, and lets a job be split without matching file names.
prepare() {
	ln -s "$BATS_FILE_TMPDIR"/inputs/* .
	set -f
	export PERMTOOLS_THREADS=2 CC=./cc
}

need_shim() {
	FAULTY=$PERMTOOLS_BUILD/build/fault
	[ -f "$FAULTY/linked" ]
	[ -x "$FAULTY/permfmt" ] || skip 'the linker has no --wrap'
	prepare
}

# with_fault KIND AT JOB
with_fault() {
	: >faults
	# shellcheck disable=SC2086 # a job is a list
	FAULT=$1 FAULT_AT=$2 "$FAULTY"/$3
}

# each_call_fails KIND PATTERN JOB...: fails call 1, 2 and so on, until a job makes no such call.
each_call_fails() (
	local job at status messages total=0
	[ "$1" != allocate ] || find_leaks
	for job in "${@:3}"; do
		for ((at = 1; ; at++)); do
			with_fault "$1" $at "$job" >"$STDOUT" 2>"$STDERR" && status=0 || status=$?
			[ -s faults ] || break
			IFS= read -r -d '' messages <"$STDERR" || true
			[[ $status -eq 1 && $messages == "${job%% *}: "*"$2"*$'\n' && $messages != *$'\n'?* ]] ||
				complain "status $status; it should be 1, with one line that says: $2" "$1 $at: $job"
			# By the time of the close, the whole stream has left.
			[[ $1 == close || " ${WRITERS[*]} " != *" $job "* ]] || next_stage_fails "$1 $at: $job"
		done
		[ "$status" -eq 0 ] || complain "status $status with no fault" "$job"
		[[ $at -gt 1 || ($1 == read && $job =~ ^permmake|--help) ]] || complain "no $1 failed" "$job"
		total=$((total + at - 1))
	done
	echo "# $total faults injected: $1" >&3
)

# The stage that is run here is the same each time, so a sanitizer would learn nothing from it.
next_stage_fails() {
	local status=0
	[ -z "${PERMTOOLS_SANITIZED-}" ] || return 0
	permfmt -t binary <"$STDOUT" >/dev/null 2>&1 || status=$?
	[ $status -eq 1 ] || complain "the next stage had status $status" "$1"
}

# unharmed_by KIND JOB...: each job meets the fault, and writes what it does without it.
# shellcheck disable=SC2086 # a job is a list
unharmed_by() {
	local job total=0
	for job in "${@:2}"; do
		$job >expected
		expect_file expected with_fault "$1" 0 "$job"
		[ -s faults ] || complain "no fault: $1" "$job"
		total=$((total + $(wc -l <faults)))
	done
	echo "# $total faults injected: $1" >&3
}

@test "the jobs cover every tool" {
	for source in "$SOURCES"/src/cmd/*.c; do
		tool=${source##*/}
		expect_match " ${tool%.c} " " ${JOBS[*]}"
	done
}

@test "any allocation may fail: one message, status 1, and the next stage fails too" {
	need_shim
	each_call_fails allocate 'out of memory' "${JOBS[@]}"
}

@test "any read may fail: one message, status 1, and the next stage fails too" {
	need_shim
	each_call_fails read 'cannot read' "${JOBS[@]}" 'permmake shuffle 9'
}

@test "any write may fail: one message, status 1, and the next stage fails too" {
	need_shim
	each_call_fails write 'cannot write' "${JOBS[@]}"
}

@test "an output that fails to close is an error" {
	need_shim
	each_call_fails close 'stdout: cannot write' "${JOBS[@]}"
}

@test "short reads and writes change no byte" {
	need_shim
	unharmed_by short "${JOBS[@]}"
}

@test "EINTR changes no byte" {
	need_shim
	unharmed_by interrupted "${JOBS[@]}"
}

@test "EAGAIN changes no byte" {
	need_shim
	unharmed_by again "${JOBS[@]}"
}

@test "threads that cannot start change no byte" {
	need_shim
	grep -q 'HAVE_ATOMICS 1' "$PERMTOOLS_BUILD/config.h" || skip 'this build has no threads'
	unharmed_by thread 'permpow '{1e18,-1,3}' large.shuffle' 'permpow 1e18 large.map' \
		'permstat large.shuffle large.map' 'permmul large.map large.shuffle' \
		{step2succ,stepstat}' -C step.c x=x*x%300007 x%300007'
}

# once_blocked COMMAND...: runs it when the tool has met its first EAGAIN, or after 30 seconds.
once_blocked() {
	local waited
	for ((waited = 0; waited < 30; waited++)); do
		[ -s faults ] || sleep 1
	done
	"$@"
}

@test "a tool waits for a non-blocking pipe that is empty" {
	need_shim
	once_blocked cat shuffle | expect_file shuffle.lines with_fault nonblocking 0 permfmt
	[ -s faults ]
}

@test "a tool waits for a non-blocking pipe that is full" {
	need_shim
	permfmt large.map >expected
	with_fault nonblocking 0 'permfmt large.map' | once_blocked cmp expected -
	[ -s faults ]
}

@test "a closed standard input is an error for every tool" {
	prepare
	for job in "${FILTERS[@]}"; do
		expect_error 1 "^${job%% *}: stdin: cannot read" eval "$job <&-"
	done
}

@test "a closed standard output is an error for every job" {
	prepare
	for job in "${JOBS[@]}"; do
		expect_error 1 "^${job%% *}: stdout: cannot write" eval "\$job >&-"
	done
}

@test "a closed standard error changes neither output nor status" {
	prepare
	expect_file shuffle.lines eval 'permfmt shuffle 2>&-'
	expect_status 1 eval 'permfmt shuffle missing 2>&-'
}

@test "a folder is refused wherever a tool takes a file" {
	prepare
	mkdir folder
	for job in "${FILTERS[@]}"; do
		job="$job "
		expect_error 1 "^${job%% *}: folder: cannot (open|read)" eval "${job/ - / folder }"
	done
}
