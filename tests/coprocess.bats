#!/usr/bin/env bats
# A tool sends its finished answers before it waits. The limit on `read` only ends a broken run.

load helpers

# converse COMMAND...: starts it reading the FIFO `in`, which is descriptor 4. Its output is on 5.
converse() {
	rm -f in out && mkfifo in out
	"$@" >out 3>&- &
	TOOL=$!
	exec 5<out 4>in
}

hear() {
	local line
	read -r -t 60 line <&5
	expect_equal "$1" "$line"
}

hang_up() {
	exec 4>&-
	cat <&5 >rest
	wait "$TOOL"
}

@test "permwalk answers each query before the next is sent" {
	record 2 3 1 >map
	converse permwalk -q in map
	echo 1 1 >&4 && hear 2
	printf '2 1\r\n' >&4 && hear 3
	hang_up
}

@test "permwalk answers each query in names before the next is sent" {
	lines 'a b' 'c b' | table2succ >map
	converse permwalk -d in map
	echo a b >&4 && hear 1
	printf 'b c\r\n' >&4 && hear -1
	hang_up
}

@test "permstat answers for each binary record before the next is sent" {
	converse permstat -k period in
	record 2 1 | permfmt -t binary >&4 && hear 2
	record 2 3 1 | permfmt -t binary >&4 && hear 3
	hang_up
}

@test "a pipeline answers each problem before the next is sent" {
	converse sh -c 'frog2succ in | permpow | permpow 1 | permfmt -t row'
	echo 5 2 4 1 2 4 7 10 >&4 && hear '1 1 3 1 1'
	printf '3 1 1\r\n1 5 6 \r\n' >&4 && hear '2 3 2'
	hang_up
	converse sh -c 'ladder2perm in | permpow | permfmt -t row'
	lines '5 7 2' '1 4 3 4 2 3 1' >&4 && hear '3 2 1 5 4'
	echo 2 0 1 >&4 && hear '1 2'
	hang_up
	converse sh -c 'ladder2perm in | permpow | permfmt -t row'
	lines 'Case 1:' '3 2 1' '1 2' >&4 && hear '3 1 2'
	hang_up
	converse permfmt -t row in
	unhex ff fe 5b 00 32 00 2c 00 31 00 5d 00 0a 00 >&4 && hear '2 1'
	hang_up
}

@test "a pipeline answers each map of text before the next is sent" {
	while IFS='|' read -r options first second; do
		converse sh -c "permpow $options 2 in | permstat -k cycle-type"
		printf '%b\n' "$first" >&4 && hear 2^2
		printf '%b\n' "$second" >&4 && hear 3^1
		hang_up
	done <<-'END'
		-f rows|2 3 4 1|2 3 1
		-f lines|2\n3\n4\n1\n|2\n3\n1\n
		-f counted|4\n2 3 4 1|3\n2 3 1
		|[1, 2, 3, 0]|[1, 2, 0]
		|array([1, 2, 3, 0])|array([1, 2, 0])
		-f rows -i 1|(1,2,3,4)|(1,2,3)
		-i 1|(1 2 3 4);|(1 2 3);
	END
}

@test "answers leave before a tool waits to open a named pipe" {
	record 2 1 >map
	mkfifo in out
	permstat -k period map in >out 3>&- &
	exec 5<out
	hear 2
	record 1 >in
	hear 1
	wait $!
}

@test "a stream's last byte is still held back while its writer waits" {
	record 2 1 | permfmt -t binary >whole
	converse permpow 1 in
	cat whole >&4
	dd bs=1 count=$(($(size_of whole) - 1)) <&5 >early 2>/dev/null
	hang_up
	expect_equal 1 "$(size_of rest)"
	cat early rest | cmp - whole
}
