//go:build unix

package process

import (
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// StackSize returns the bytes of stack that a command's main thread gets. Judges allow
// a deep stack, and solutions rely on it. A limit can be given to a child only by
// inheritance, so the first call raises our own; Go's stacks do not depend on it.
var StackSize = sync.OnceValue(func() int64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_STACK, &limit) == nil {
		limit.Cur = min(limit.Max, 512<<20)
		if syscall.Setrlimit(syscall.RLIMIT_STACK, &limit) == nil {
			return int64(limit.Cur)
		}
	}
	return 2 << 20
})

// A group is a process and all that it starts.
type group struct {
	leader  int
	members []int // as last listed

	started     time.Time
	listAgainAt time.Duration // since then
	newest      int           // the machine's newest process at the last listing
}

func startGroup(cmd *exec.Cmd) (*group, error) {
	StackSize()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{leader: cmd.Process.Pid, started: time.Now()}, nil
}

func (g *group) kill() {
	_ = syscall.Kill(-g.leader, syscall.SIGKILL) // it fails if none is left
}

// An entry is a line of the system's table of processes.
type entry struct {
	id, parent int
	Usage
}

// add returns the usage of the leader and its descendants in the table, and notes
// them as the members.
func (g *group) add(table []entry) (total Usage) {
	g.members = []int{g.leader}
	for i := 0; i < len(g.members); i++ {
		for _, e := range table {
			if e.id == g.members[i] {
				total = Usage{total.CPU + e.CPU, total.Memory + e.Memory, total.tasks + e.tasks}
			} else if e.parent == g.members[i] && e.id != g.leader {
				g.members = append(g.members, e.id)
			}
		}
	}
	return total
}
