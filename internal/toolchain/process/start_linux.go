package process

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"

	"golang.org/x/sys/unix"
)

// A confinement is the inside of a sandbox, as a solution runs in it. It is zero for any other command.
type confinement struct {
	root, folder string // as they are reached from outside
}

// start starts cmd, which runs c. Bubblewrap names its first process on one pipe, and holds it back
// until another closes. In between, that process gets the limits that all the later ones inherit.
func start(cmd *exec.Cmd, c Command) (g *group, within confinement, err error) {
	if c.Sandbox == nil {
		if g, err = startGroup(cmd); err == nil {
			sacrifice(cmd.Process.Pid)
		}
		return g, within, err
	}
	info, tells, err := os.Pipe()
	if err != nil {
		return nil, within, err
	}
	defer info.Close()
	defer tells.Close()
	waits, release, err := os.Pipe()
	if err != nil {
		return nil, within, err
	}
	defer waits.Close()
	defer release.Close()

	cmd.ExtraFiles = []*os.File{tells, waits}
	g, err = startGroup(cmd)
	var first struct {
		ID int `json:"child-pid"`
	}
	if tells.Close(); err != nil || json.NewDecoder(info).Decode(&first) != nil || first.ID == 0 {
		return g, within, err // if bubblewrap has failed, its status and its words say how
	}
	limit := func(resource int, most uint64) {
		// This fails if the process has ended, or has a lower limit already.
		_ = unix.Prlimit(first.ID, resource, &unix.Rlimit{Cur: most, Max: most}, nil)
	}
	sacrifice(first.ID)
	limit(unix.RLIMIT_CORE, 0)
	if c.Builds {
		limit(unix.RLIMIT_FSIZE, maxBuiltFile)
		return g, within, nil
	}
	limit(unix.RLIMIT_FSIZE, maxWritten) // its standard input is a file on the disk
	// This holds it until a reading stops it. Before Linux 5.14 it counts all that the user runs, and
	// root is exempt.
	others, _ := load()
	limit(unix.RLIMIT_NPROC, uint64(others+2*MaxTasks))
	return g, confinement{fmt.Sprintf("/proc/%d/root", first.ID), c.Dir}, nil
}

// sacrifice has the kernel end a process before any other, and before us, if memory runs out.
func sacrifice(id int) {
	_ = os.WriteFile(fmt.Sprintf("/proc/%d/oom_score_adj", id), []byte("1000"), 0) // it may have ended
}

// count returns a reading with the memory that the working folder takes, and an error if it has too
// many processes.
func (c confinement) count(reading Usage) (Usage, error) {
	const perFile = 1 << 10 // bytes of the kernel's, however empty the file
	if c.root == "" {
		return reading, nil
	}
	// Until the sandbox is set up, that path leads to the folder on the disk.
	var inside unix.Statfs_t
	if unix.Access(c.root+builtFolder+c.folder, unix.F_OK) == nil && unix.Statfs(c.root+c.folder, &inside) == nil {
		reading.Memory += int64(inside.Blocks-inside.Bfree)*int64(inside.Bsize) + int64(inside.Files-inside.Ffree)*perFile
	}
	if reading.tasks > MaxTasks {
		return reading, ErrTasks
	}
	return reading, nil
}
