# shellcheck shell=bash
# Loaded, after helpers, by the tests of readers. Each TEXT goes through printf's %b to permfmt.

# reads TEXT RECORDS [OPTION...]: it is read in silence. RECORDS is as brief() prints them.
reads() {
	printf '%b' "$1" >input
	expect_silent permfmt -t text "${@:3}" input || return
	expect_equal "$2" "$(brief <"$STDOUT")"
}

# notes TEXT RECORDS PATTERN [OPTION...]: the same, but with one note that matches.
notes() {
	printf '%b' "$1" >input
	expect_note "$3" permfmt -t text "${@:4}" input || return
	expect_equal "$2" "$(brief <"$STDOUT")"
}

# refuses TEXT PATTERN [OPTION...]: it is bad input. The file is named `input` in the message.
refuses() {
	printf '%b' "$1" >input
	expect_error 1 "$2" permfmt -t text "${@:3}" input
}

# brief: prints a text stream on one line, each record as its base, any repeat and its successors:
# "1: 2 3 1 | 0 repeat=5: 1 0".
brief() {
	awk '/^#/ { printf "%s%s%s:", (NR > 1 ? " | " : ""), substr($3, 6), ($4 ? " " $4 : ""); next }
		{ printf " %s", $0 }'
}
