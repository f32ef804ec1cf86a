#!/usr/bin/env bats
# The limits of control groups, read from files laid out as the kernel shows them.

load helpers

# member LINE...: the process's groups.
member() {
	mkdir -p proc/self
	lines "$@" >proc/self/cgroup
}

# setting PATH VALUE: a file under /sys/fs/cgroup.
setting() {
	mkdir -p "$(dirname "sys/fs/cgroup/$1")"
	echo "$2" >"sys/fs/cgroup/$1"
}

@test "with no control groups, or none that sets a limit, there is none" {
	expect_output 'none none' limits .
	member 0::/job 'no colons' ''
	setting job/memory.max max
	setting job/cpu.max 'max 100000'
	expect_output 'none none' limits .
}

@test "version 2 gives the tightest limit of a group and those above it" {
	member 0::/batch/job
	setting batch/job/memory.max 3000
	setting batch/memory.max 2000
	setting other/memory.max 1000
	setting batch/job/cpu.max '150000 100000'
	setting batch/cpu.max '400000 100000'
	expect_output '2000 2' limits .
}

@test "memory.high is a limit, as memory.max is" {
	member 0::/job
	setting job/memory.max 3000
	setting job/memory.high 2500
	expect_output '2500 none' limits .
	setting job/memory.high max
	expect_output '3000 none' limits .
}

@test "a container that is its own top group has its limits there" {
	member 0::/
	setting memory.max 5000
	setting cpu.max '1000 100000'
	expect_output '5000 1' limits .
}

@test "version 1 has a tree for each controller" {
	member 5:cpuset:/wrong 4:memory:/a/b 3:cpu,cpuacct:/c 0::/
	setting memory/a/b/memory.limit_in_bytes 9223372036854771712
	setting memory/a/memory.limit_in_bytes 7000
	setting cpu/c/cpu.cfs_quota_us 300000
	setting cpu/c/cpu.cfs_period_us 100000
	setting cpu/cpu.cfs_quota_us -1
	setting cpu/wrong/cpu.cfs_quota_us 1
	setting cpu/wrong/cpu.cfs_period_us 1
	expect_output '7000 3' limits .
}

@test "under version 1, a container may see the host's name for a group that is mounted as the top" {
	member 4:memory:/docker/1f2e
	setting memory/memory.limit_in_bytes 8000
	expect_output '8000 none' limits .
}
