#!/usr/bin/env bats

load helpers

# A line of progress, and the spaces that wipe it.
SHOWN=$'\r[a-z0-9]+: reading, [0-9]+ M *\r'
WIPED=$'\r +\r'

@test "a terminal gets the text stream" {
	need_terminal
	expect_output "$(lines '#succ n=2 base=1 repeat=3' 2 1)" terminal ladder2perm <<<'2 1 3 1'
	expect_output "$(lines '#succ n=2 base=1 repeat=3' 2 1)" terminal frog2succ <<<'2 1 3 1 2'
	record 2 1 | expect_output "$(record 1 2)" terminal permpow 2
}

@test "binary output to a terminal is a usage error" {
	need_terminal
	for tool in ladder2perm frog2succ permpow permfmt; do
		expect_status 2 terminal $tool -t binary
		expect_match "^$tool: -t binary is not for a terminal[[:print:]]*$" "$(<"$STDOUT")"
	done
}

@test "a terminal gets a whole record even when the next one fails" {
	need_terminal
	echo 2 1 1 1 >good
	expect_status 1 terminal ladder2perm good missing
	expect_match $'^#succ n=2 base=1 repeat=1\n2\n1\nladder2perm: missing' "$(<"$STDOUT")"
}

# until_progress COMMAND...: repeats it until progress is on the file `screen`. The count only keeps
# a broken tool from running for ever.
until_progress() {
	for ((round = 0; round < 2000; round++)); do
		if grep -q reading screen; then return; fi
		"$@"
	done
}

@test "a working stage shows progress and wipes it before a message; a waiting one stays quiet" {
	need_terminal
	hasten_clock
	# Quoted numbers are slow to read, so little input makes much work.
	repeated 500000 '"1"' >rungs
	: >screen
	status=0
	{ echo 2 1e18 1 && until_progress cat rungs; } |
		terminal sh -c 'ladder2perm | permpow >/dev/null' >screen || status=$?
	expect_equal 1 $status
	expect_match "^($SHOWN)+${WIPED}ladder2perm: [[:print:]]*too few[[:print:]]*"$'\n'"permpow: [[:print:]]*ladder2perm failed$" \
		"$(<screen)"
	expect_status 1 grep 'permpow: reading' screen
}

# The twin gets half as much again as the tool on the terminal, so it works for longer.
feed_both() {
	cat map map map >&4 &
	cat map map
	wait $!
}

@test "progress is wiped on success, and never goes to a file" {
	need_terminal
	hasten_clock
	{ echo '#succ n=200000 base=1' && repeated 200000 '"1"'; } >map
	: >screen
	mkfifo twin
	permfmt twin >/dev/null 2>messages 3>&- &
	twin=$!
	until_progress feed_both 4>twin | terminal sh -c 'permfmt >/dev/null' >screen
	wait $twin
	expect_match "^($SHOWN)+$WIPED$" "$(<screen)"
	expect_equal '' "$(<messages)"
}
