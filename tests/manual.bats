#!/usr/bin/env bats
# An example is a transcript: "$ " starts a command, "> " continues it, and the rest is its output.

load helpers

# transcript FILE: prints the examples of a manual page or of the README, with a form feed after each.
transcript() {
	awk '/^(\.Ed|```)$/ && inside { inside = 0; print "\f" }
		inside { print }
		/^(\.Bd -literal|```console)/ { inside = 1 }' "$1" |
		case $1 in
		*.md) cat ;;
		*) sed 's/^\\&//; s/\\e/\\/g' ;;
		esac
}

python3() {
	command "${PYTHON:-python3}" "$@"
}

# lacking EXAMPLE: prints the name of an optional program that it needs and that is not here.
lacking() {
	case $1 in
	*'python3 '*) python3 -c 'import numpy' 2>/dev/null || echo NumPy ;;
	*'| dot '*) command -v dot >/dev/null || echo Graphviz ;;
	*' parallel '*) [[ $(parallel --version 2>/dev/null) == *GNU* ]] || echo 'GNU parallel' ;;
	esac
}

# run_examples FILE...: runs the examples of each file in order, in a folder for that file.
run_examples() {
	local file example missing=''
	for file; do
		mkdir "${file##*/}"
		transcript "$file" >examples
		expect_match '\$ ' "$(<examples)"
		while IFS= read -r -d $'\f' example; do
			example=${example#$'\n'}
			if [ -n "$(lacking "$example")" ]; then
				missing=$(lacking "$example")
				continue
			fi
			printf %s "$example" | sed -n 's/^[$>] //p' >commands
			printf %s "$example" | sed '/^[$>] /d' >expected
			# A list without end is ended by SIGPIPE.
			[[ $example != *' -l '*'| head '* ]] || sed -i.old '1s|^|set +o pipefail; |' commands
			expect_file expected eval "cd ${file##*/} && export HOME=\$PWD && { $(<commands); } 2>&1"
		done <examples
	done
	[ -z "$missing" ] || skip "an example needs $missing"
}

@test "the README's examples print what it shows" {
	run_examples "$SOURCES/README.md"
}

@test "the examples of each tool's page print what it shows" {
	run_examples "$SOURCES"/man/*.1
}

@test "the examples of the formats print what their pages show" {
	run_examples "$SOURCES"/man/*.5
}

@test "the examples of the general pages print what they show" {
	run_examples "$SOURCES"/man/permtools.7
}

@test "each tool has a page, whose synopsis and list name the options of its --help" {
	for tool in "$PERMTOOLS_BUILD"/bin/*; do
		page=$SOURCES/man/${tool##*/}.1
		helped=$("$tool" --help | sed -n 's/^  -\([A-Za-gi-z]\), .*/\1/p' | sort)
		expect_match "Nm ${tool##*/}" "$(<"$page")"
		expect_equal "$helped" "$(sed -n '/^\.Sh SYNOPSIS/,/^\.Sh DESCRIPTION/p' "$page" | letters)"
		expect_equal "$helped" "$(sed -n '/^\.It Fl/p' "$page" | letters)"
	done
}

@test "each long option is in its tool's page" {
	for tool in "$PERMTOOLS_BUILD"/bin/*; do
		"$tool" --help | sed -n 's/^  -\([A-Za-gi-z]\), --\([a-z-]*\).*/Fl \1 , Fl -\2/p' >wanted
		while read -r pair; do
			grep -Eq "$pair( |\$)" "$SOURCES/man/${tool##*/}.1" || complain "the manual lacks $pair" "$tool"
		done <wanted
	done
}

# letters: prints the option letters in mdoc text, sorted, once each.
letters() {
	awk '{ for (i = 2; i <= NF; i++) if ($(i - 1) ~ /^\.?Fl$/ && $i !~ /^-/)
		for (j = 1; j <= length($i); j++) print substr($i, j, 1) }' | sort -u
}
