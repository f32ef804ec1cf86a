#!/usr/bin/env bats

load helpers

TOOLS=(ladder2perm frog2succ permpow permfmt permmul permorbits permlog permstat permwalk permapply permmake
	perm2ladder ladderdraw step2succ stepstat stepwalk amidakuji frogleap)

@test "-h and --help print the usage on standard output" {
	for tool in "${TOOLS[@]}"; do
		"$tool" -h >usage
		expect_match "^usage: $tool " "$(<usage)"
		expect_file usage "$tool" --help
	done
}

@test "--version names the tool and the one version" {
	version=$(sed -n 's/^version=//p' "$SOURCES/configure")
	for tool in "${TOOLS[@]}"; do
		expect_output "$tool (permtools) $version" "$tool" --version
	done
}

@test "an unknown option is a usage error that quotes it" {
	for tool in "${TOOLS[@]}"; do
		expect_error 2 "^$tool: unknown option '-Y'" "$tool" -Y
		expect_error 2 "^$tool: unknown option '--yes'" "$tool" --yes
	done
}

@test "an option that lacks its argument is a usage error" {
	expect_error 2 '-t needs FORMAT' permfmt -t
}

@test "options may be grouped, hold their argument, and follow operands" {
	lines '#succ n=3 base=1 repeat=2' 2 3 1 >map
	expect_output "$(record 3 1 2)" permpow -rt text map
	expect_output "$(record 3 1 2)" permpow -rttext map
	expect_output "$(record 3 1 2)" permpow map -t text -r
	record 2 3 1 >map
	expect_output "$(record 3 1 2)" permpow -1 map -t text
}

@test "the last of a repeated option wins" {
	record 2 1 | expect_output '2 1' permfmt -t text -t row
}

@test "-- ends the options" {
	record 2 1 >-h
	expect_output '2 1' permfmt -t row -- -h
	expect_output "$(record 2 1)" permpow -t text -- -1 -h
}

@test "files are read in order, and - is standard input" {
	record 1 >a
	record 2 1 >b
	record 3 2 1 | expect_output "$(lines '2 1' '3 2 1' 1)" permfmt -t row b - a
}

@test "PERMTOOLS_THREADS must be a number" {
	PERMTOOLS_THREADS=many expect_error 2 "PERMTOOLS_THREADS is 'many'" permpow 2
}

@test "a long option takes its argument after = or as the next word" {
	echo 2 3 1 >map
	expect_output 3 permstat --keys=order map
	expect_output 3 permwalk --steps 2 1 map
	expect_output '(0,1,2)' permfmt map --base=0 --to cycles --from=list
	expect_output $'a,,0' tablestat --keys=depth --root-mark= <<<'a,'
	expect_error 2 '--to needs FORMAT' permfmt --to
	expect_error 2 '--points takes no argument' permstat --points=1 map
	expect_output "$(permstat -k order map)" permstat --key=order map
	expect_error 2 "unknown option '--fro'" permstat --fro=list map
	expect_error 2 "unknown option '--keyz'" permstat --keyz=order map
}

@test "every option has a long name, which has one letter and one kind of argument in every tool" {
	for tool in "$PERMTOOLS_BUILD"/bin/*; do "$tool" --help; done >helps
	expect_status 1 grep '^  -[A-Za-z][^,]' helps
	sed -n 's/^  \(-[A-Za-z]\), \(--[a-z-]*\)\(=\{0,1\}\).*/\2 \1\3/p' helps | sort -u >options
	[ "$(grep -c . options)" -gt 60 ]
	expect_equal '' "$(cut -d' ' -f1 options | uniq -d)"
}

@test "help fits 80 columns, and explains the suite's words where it uses them" {
	for tool in "$PERMTOOLS_BUILD"/bin/*; do "$tool" --help; done >helps
	expect_equal '' "$(awk 'length > 80' helps)"
	expect_match 'A record is .*A repeat is ' "$(permpow --help)"
	expect_status 1 grep 'A repeat is' <<<"$(tablewalk --help)"
}
