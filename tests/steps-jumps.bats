#!/usr/bin/env bats
# stepwalk -j. linear.bats checks its algebra against walks; the values here are published ones.

load helpers

jump() {
	stepwalk -j -C "$BATS_TEST_DIRNAME/common/generators.h" "$@"
}

@test "xoshiro256 lands where its own jump function does, and has the full period" {
	local target='quad[0] = 0x8c7a153956b5f3d1, quad[1] = 0x701f1a713401d85e, quad[2] = 0x6527f66a65469085, quad[3] = 0x8386b786c4408050'
	{ jump -l -x -k 2^128 -p 'quad[0]' 'xoshiro()' quad || true; } | head -n 2 >got
	expect_equal "$(lines 0x1 0x8c7a153956b5f3d1)" "$(<got)"
	expect_output '1 2 3 4' jump -s "$target" -k -2^128 'xoshiro()' quad
	expect_output "$(lines 'tail 0' 'cycle 115792089237316195423570985008687907853269984665640564039457584007913129639935')" \
		jump 'xoshiro()' quad
}

@test "MRG32k3a jumps to the second stream of RngStreams" {
	expect_output '3692455944 1366884236 2968912127 335948734 4161675175 475798818' \
		jump -k 2^127 'mrg()' first%4294967087 second%4294944443
}

@test "the Mersenne Twister jumps whole rounds, and walks the rest" {
	expect_output 4123659995 jump -s 'sow(5489); for (int i = 0; i < 20000000; i++) twist()' -k 9999-2e7 -p 'twist()' 'twist()' table cursor
}

@test "a modulus that is not given is found, for one variable, several, or a carry with a table" {
	expect_output "$(lines 'tail 0' 'cycle 2147483646')" stepwalk -j -d 'int x = 1' 'x = 16807LL * x % 2147483647' x
	expect_output 209783453 stepwalk -j -k 1e18 -p a -d 'uint64_t a, b = 1' 'uint64_t t = (a + b) % 1000000007; a = b; b = t' a b
	set -- -k 3000001 -d 'uint32_t c = 5, q[8] = { 1, 2 }, i = 2' 'uint64_t t = 809430660ULL * q[i = (i + 1) % 8] + c; c = t >> 32; q[i] = t' c q i
	expect_output "$(stepwalk "$@")" stepwalk -j "$@"
}

@test "a carry that the first steps never make is found" {
	expect_output '0 64 5' stepwalk -j -k 2^70+5 -d 'uint64_t a, b, c' 'if (!++a && !++b) c++' c b a
}

@test "a distance modulo a power of two is exact, and -1 where there is none" {
	expect_output 18446744073709551615 stepwalk -j -t 'x = 0' -d 'uint64_t x = 1' 'x = x * 6364136223846793005 + 1' x
	expect_output -1 stepwalk -j -t 'x = 1' -d 'uint64_t x' 'x = x * 5 + 2' x
}

@test "a distance that is too far to search is an error, and never -1" {
	expect_error 1 'not within 2\^40 steps' stepwalk -j -t 'x = 5' -d 'uint64_t x = 1' 'x = (x + 0x9e3779b97f4a7c1) % 0x1fffffffffffffff' x
}

@test "a cycle that cannot be factored is an error that gives a multiple" {
	expect_error 1 'cannot find the cycle.*divides 174224571863520493293247799005065324265471$' \
		stepwalk -j -d 'bool a[137] = { 1 }' 'bool t = a[0] ^ a[21]; __builtin_memmove(a, a + 1, 136); a[136] = t' a
}

@test "a step that is not linear is refused, with the point where it is almost linear" {
	expect_error 1 'not linear' stepwalk -j -k 1e18 -d 'uint64_t x = 1' 'x ^= x >> 31; x *= 0x94d049bb133111eb' x
	expect_error 1 'not linear.* point 500000$' stepwalk -j -k 1e18 -d 'uint64_t x' 'x = x == 500000 ? 7 : x + 1' x
	expect_error 1 'not linear.* point 4294967295$' stepwalk -j -d 'uint32_t x' 'x += x < 0xffffffff' x
}

@test "an index that the state decides is refused, and is never given a value that would crash" {
	expect_error 1 'not linear' jump -s 'sow(1)' -k 1e18 'while (twist() % 3 == 0) continue' table cursor
}

@test "a small step or part is right whatever it does, and a guard for zero does not matter" {
	set -- -d 'uint16_t x = 1; uint32_t y = 1' 'x = x == 0x7777 ? 1 : x >> 1 ^ x % 2 * 0xb400; y += !y; y ^= y << 13; y ^= y >> 17; y ^= y << 5'
	expect_output "$(stepwalk -v -k 5000000 "$@" x y)" stepwalk -j -v -k 5000000 "$@" x y
	set -- -d 'int x = 6239' 'x = x * x / 100 % 10000' x%10000
	expect_output "$(lines 'tail 107' 'cycle 4')" stepwalk -j "$@"
}

@test "a small step goes back again and again, with no lap for each" {
	{ stepwalk -j -l -k -1 -d 'uint32_t x' 'x = (x + 1) % 4000037' x%4000037 || true; } | head -n 5001 >got
	expect_equal 3995037 "$(tail -n 1 got)"
}

@test "a long walk gets a note if its step is linear, and only then" {
	[ -x "$PERMTOOLS_BUILD/build/fault/stepwalk" ] || skip 'the linker has no --wrap'
	hasten_clock
	# The walk pauses, but only once, since a trial of the jump comes to that point many times.
	set -- -k 200000 -d '#include <poll.h>' -d '#include <sys/stat.h>' -d 'uint64_t x, y = 1' \
		-d 'void pause_once(const char *mark) { if (mkdir(mark, 0777) == 0) poll(0, 0, 250); }'
	expect_note '-j would answer' stepwalk "$@" 'if (++x == 5000) pause_once("one")' x
	expect_silent stepwalk "$@" 'if (++x == 5000) pause_once("two"); y = y * y + x' x y
}
