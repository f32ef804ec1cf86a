#!/usr/bin/env bats
# A tool sends its finished answers before it waits. The limit on `read` only ends a broken run.

load helpers

# converse COMMAND...: starts it reading the FIFO `in`, which is descriptor 4. Its output is on 5.
converse() {
	mkfifo in out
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
