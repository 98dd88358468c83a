package process

import "golang.org/x/sys/unix"

// Bubblewrap does not wait for the first process inside its sandbox. That orphan would fall to the
// machine's init, which in a container may never collect it: a thousand zombies for each program
// that is graded. So it falls to us.

func adoptOrphans() error { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// collectOrphans waits for what is left of a group that has been killed. The first process of a
// sandbox ends last, so nothing that was inside is running afterwards.
func collectOrphans(leader int) {
	for {
		if _, err := unix.Wait4(-leader, nil, 0, nil); err != nil && err != unix.EINTR {
			return // none is left
		}
	}
}
