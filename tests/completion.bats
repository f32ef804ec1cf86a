#!/usr/bin/env bats

load helpers

# offered WORD...: what bash offers for the last word of a command.
offered() {
	cp "$SOURCES/src/completion/bash" "${1##*/}"
	# shellcheck disable=SC1090 # the copy above
	. "./${1##*/}"
	expect_match '-F _permtools' "$(complete -p "${1##*/}")" || return
	# shellcheck disable=SC2034 # the completion reads it
	COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
	_permtools "$1" "${*: -1}" "${*: -2:1}" || true
	echo "${COMPREPLY[*]}"
}

# completed LINE: the line after zsh has completed it, on a terminal of its own.
completed() {
	{ echo '#compdef permstat permfmt permmake' && cat "$SOURCES/src/completion/zsh"; } >_permtools
	zsh -f -s "$1" <<-'END'
		zmodload zsh/zpty
		zpty shell zsh -f -i
		zpty -w shell 'fpath=($PWD $fpath); autoload compinit; compinit -u -D; show() { print -r -- $BUFFER >line; exit }'
		zpty -w shell 'zle -N show; bindkey "^X" show; print READY$?'
		zpty -r shell seen '*READY0*'
		zpty -w -n shell "$1"$'\t\C-x'
		while zpty -r shell seen; do :; done
	END
	cat line
}

@test "bash offers each tool's options" {
	for tool in "$PERMTOOLS_BUILD"/bin/*; do
		expect_match '--help --version$' "$(offered "${tool##*/}" -)"
	done
	expect_output '-r --repeat -f --from -i --from-base -n --size -t --to -h --help --version' offered permpow -
	expect_output '' offered permpow 2 ''
}

@test "the values that bash offers for -f, -t and -k are those that the tool takes" {
	while read -r -a command; do
		expect_error 2 'must be' "${command[@]}" wrong
		expect_output "$(sed 's/.*must be \(one of \)*//; s/,//g' "$STDERR")" offered "${command[@]}" ''
	done <<-'END'
		permfmt -f
		permfmt -t
		permpow 2 -t
		ladderdraw -t
		permstat -t
		permstat -k
		permstat -p -k
		permstat -c -k
		permstat -pk
		permstat --cycles --keys
		permfmt --from
		tablewalk --to
		stepstat x x -t
	END
	expect_output 'points,longest-cycle' offered stepstat -k points,lon
	expect_output '' offered permwalk -k ''
	expect_output '0 1' offered permfmt --base ''
	expect_output 'c c++' offered stepwalk -L ''
	expect_output 'root cycle' offered stepstat -c -k ''
}

@test "bash completes long options, their values after =, and kinds, after any path" {
	expect_output '--from --from-base' offered permfmt --fr
	expect_output '--to=cycles' offered permfmt --to=cy
	expect_output 'cycles' offered permfmt --to = cy
	expect_output 'root,height' offered permstat --points --keys = root,he
	expect_output shuffle offered "$PERMTOOLS_BUILD/bin/permmake" -s 1 sh
	expect_output '' offered permmake shuffle ''
	# shellcheck disable=SC2088 # as it is typed
	HOME=$PERMTOOLS_BUILD expect_output shuffle offered '~/bin/permmake' sh
}

@test "zsh completes options and their values" {
	need_program zsh
	expect_output 'permfmt --version ' completed 'permfmt --v'
	expect_output 'permfmt -f cyclelist ' completed 'permfmt -f cyclel'
	expect_match '^permstat -p -k root,height' "$(completed 'permstat -p -k root,he')"
	expect_output 'permfmt --to=cycles ' completed 'permfmt --to=cy'
	expect_output 'permmake shuffle ' completed 'permmake sh'
}
