/* The limits that Linux's control groups, version 1 or 2, put on a process in a container. */
#ifndef BASE_CGROUP_H
#define BASE_CGROUP_H

#include <stdint.h>

/*
 * Each gives the tightest limit of the process's group and of the groups above it, or UINT64_MAX if
 * there is none to be read. `root` is put before every path: it is "" except in tests.
 */
uint64_t cgroup_memory(const char *root);

/* A share of processor time counts as so many processors, rounded up. */
uint64_t cgroup_processors(const char *root);

#endif
