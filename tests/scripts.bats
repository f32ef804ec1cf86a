#!/usr/bin/env bats

load helpers

@test "the scripts find their tools through absolute, relative and chained symbolic links" {
	mkdir 'a folder' other
	ln -s "$PERMTOOLS_BUILD/bin/amidakuji" "$PERMTOOLS_BUILD/bin/frogleap" 'a folder'
	ln -s '../a folder/amidakuji' other/ladder
	ln -s '../a folder/frogleap' other/frog
	ln -s other/frog frog
	expect_output "$(lines 2 1)" other/ladder <<<'2 1 1 1'
	expect_output '2 1' ./frog <<<'2 1 1 1 2'
}

@test "the scripts run the tools beside them, not those on PATH" {
	for tool in ladder2perm frog2succ permpow permfmt; do
		lines '#!/bin/sh' 'exit 9' >$tool
		chmod +x $tool
	done
	PATH=$PWD:$PATH
	expect_output "$(lines 2 1)" amidakuji <<<'2 1 1 1'
	expect_output '2 1' frogleap <<<'2 1 1 1 2'
}

@test "the scripts take file names with spaces, or with a dash after --" {
	echo 2 1 1 1 >'-a ladder'
	echo 2 1 1 1 2 >'-some rocks'
	expect_output "$(lines 2 1)" amidakuji -- '-a ladder'
	expect_output '2 1' frogleap -- '-some rocks'
}

@test "the scripts fail when their first stage does, even after a good file" {
	echo 2 1 1 1 >ladder
	echo 2 1 1 1 2 >rocks
	expect_status 1 amidakuji ladder rocks
	expect_match '^ladder2perm: rocks:1: too many' "$(<"$STDERR")"
	expect_status 1 frogleap rocks ladder
	expect_match '^frog2succ: ladder:1: too few' "$(<"$STDERR")"
}

@test "the scripts fail when their last stage does" {
	need_full_disk
	expect_error 1 'cannot write' eval 'amidakuji >/dev/full' <<<'2 1 1 1'
	expect_error 1 'cannot write' eval 'frogleap >/dev/full' <<<'2 1 1 1 2'
}
