#include "step/cc/tmpdir.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/machine.h"

extern char **environ;

static struct {
	char path[TMPDIR_PATH_MOST];
	bool exists;
	DIR *listing; /* opened beforehand and never closed: a signal handler may not allocate */
	pid_t child;  /* the program that is running, and its process group; or 0 */
} tmpdir;

/* Holds signals back, so that a handler never sees the folder half changed. */
static sigset_t
hold_signals(void)
{
	sigset_t held, before;

	(void)sigfillset(&held);
	(void)sigprocmask(SIG_BLOCK, &held, &before);
	return before;
}

/*
 * A compiler that is being killed may still add a file, so the folder is emptied again if need be.
 */
static void
remove_folder(void)
{
	enum { TRIES = 100 };

	for (int tries = 0; tries < TRIES && rmdir(tmpdir.path) != 0 && errno != ENOENT; tries++) {
		rewinddir(tmpdir.listing);
		for (const struct dirent *entry; (entry = readdir(tmpdir.listing));)
			if (unlinkat(dirfd(tmpdir.listing), entry->d_name, 0) != 0)
				(void)unlinkat(dirfd(tmpdir.listing), entry->d_name, AT_REMOVEDIR);
	}
}

void
tmpdir_close(void)
{
	if (!tmpdir.exists)
		return;
	const sigset_t before = hold_signals();

	if (tmpdir.child > 0 && kill(-tmpdir.child, SIGKILL) == 0)
		(void)waitpid(tmpdir.child, NULL, 0);
	remove_folder();
	tmpdir.exists = false;
	(void)sigprocmask(SIG_SETMASK, &before, NULL);
}

static bool
make_folder(struct report *report)
{
	static char parent[TMPDIR_PATH_MOST]; /* kept, since tmpdir_run() changes TMPDIR */
	const char *const given = getenv("TMPDIR");

	if (!parent[0])
		(void)snprintf(parent, sizeof parent, "%s", given && *given ? given : "/tmp");
	errno = ENAMETOOLONG;
	if (snprintf(tmpdir.path, sizeof tmpdir.path, "%s%s/permtools-XXXXXX", path_prefix(parent),
	             parent) < TMPDIR_PATH_MOST &&
	    mkdtemp(tmpdir.path)) {
		if ((tmpdir.listing = opendir(tmpdir.path)))
			return true;
		const int error = errno;

		(void)rmdir(tmpdir.path);
		errno = error;
	}
	return fail(report, "cannot make a folder in %s: %s; name another with TMPDIR",
	            quote(parent, strlen(parent)).text, strerror(errno));
}

bool
tmpdir_open(struct report *report)
{
	const sigset_t before = hold_signals();
	const bool made = tmpdir.exists = tmpdir.exists || make_folder(report);

	(void)sigprocmask(SIG_SETMASK, &before, NULL);
	return made;
}

struct tmpdir_path
tmpdir_path(const char *name)
{
	struct tmpdir_path path;

	(void)snprintf(path.text, sizeof path.text, "%s/%s", tmpdir.path, name);
	return path;
}

bool
tmpdir_create(struct output *out, const char *name, struct report *report)
{
	const int fd = open(tmpdir_path(name).text, O_WRONLY | O_CREAT | O_TRUNC, 0600);

	if (fd < 0)
		return fail_system(report, tmpdir.path, "cannot write");
	output_open(out, fd, report);
	out->name = tmpdir.path;
	return true;
}

/* Returns 0 or an error's number. It has a process group of its own, so all of it can be killed. */
static int
spawn(char *const *words, const char *log, const sigset_t *mask)
{
	posix_spawn_file_actions_t files;
	posix_spawnattr_t attributes;
	int error = posix_spawn_file_actions_init(&files);

	if (error != 0)
		return error;
	if ((error = posix_spawnattr_init(&attributes)) == 0) {
		if (!(error = posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY,
		                                               0)) &&
		    !(error = posix_spawn_file_actions_addopen(
			      &files, 1, log, O_WRONLY | O_CREAT | O_TRUNC, 0600)) &&
		    !(error = posix_spawn_file_actions_adddup2(&files, 1, 2)) &&
		    !(error = posix_spawnattr_setsigmask(&attributes, mask)) &&
		    !(error = posix_spawnattr_setflags(
			      &attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK)))
			error = posix_spawnp(&tmpdir.child, words[0], &files, &attributes, words,
			                     environ);
		(void)posix_spawnattr_destroy(&attributes);
	}
	(void)posix_spawn_file_actions_destroy(&files);
	return error;
}

/* Where a program cannot be found, some systems say so only by its exit status. */
enum run_outcome
tmpdir_run(char *const *words, const char *log)
{
	enum { NOT_FOUND = 127 };
	const sigset_t before = hold_signals();
	int status = -1;

	(void)signal(SIGCHLD, SIG_DFL);
	const int error =
		setenv("TMPDIR", tmpdir.path, true) != 0 || setenv("LC_ALL", "C", true) != 0
			? errno
			: spawn(words, tmpdir_path(log).text, &before);

	tmpdir.child = error == 0 ? tmpdir.child : 0;
	(void)sigprocmask(SIG_SETMASK, &before, NULL);
	while (error == 0 && waitpid(tmpdir.child, &status, 0) < 0 && errno == EINTR)
		continue;
	tmpdir.child = 0;
	errno = error != 0 ? error : ENOENT;
	if (error != 0 || (WIFEXITED(status) && WEXITSTATUS(status) == NOT_FOUND))
		return RUN_NOT_STARTED;
	return status == 0 ? RUN_SUCCEEDED : RUN_FAILED;
}
