// Package process runs one command within limits, never through a shell, and
// leaves nothing that it started running.
package process

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os/exec"
	"sync"
	"time"
)

// Why a command was stopped.
var (
	ErrTime   = errors.New("it took too long")
	ErrIdle   = errors.New("it waited without working")
	ErrMemory = errors.New("it used too much memory")
	ErrOutput = errors.New("it printed too much")

	// Only in a sandbox.
	ErrTasks    = errors.New("it started too many processes or threads")
	ErrFileSize = errors.New("it wrote too large a file") // the kernel stops it, so only its own words tell
)

// Limits bound a command together with all that it starts.
type Limits struct {
	CPU    time.Duration // processor time, so that a busy machine stops nothing
	Idle   time.Duration // time on the wall during which it hardly runs
	Memory int64         // resident bytes
	Output int           // bytes printed
}

// nextReading returns how long a command of this age may run unwatched. Readings cost processor
// time, so they thin out, but to no more than a tenth of its age or of its limit apart.
func (l Limits) nextReading(age time.Duration) time.Duration {
	const longest = 50 * time.Millisecond // in which memory grows by little against its limit
	return max(pollEvery, min(age/10, l.CPU/10, longest))
}

// A Command is a program to run.
type Command struct {
	Args           []string
	Dir            string
	Env            []string // all of it
	Stdin          io.Reader
	Stdout, Stderr io.Writer // one pipe, if they are equal; an error from either stops the command
	Limits         Limits
	Meter          *Meter   // for a caller who follows the command as it runs; may be nil
	Sandbox        *Sandbox // nil to run it with the user's rights
	Builds         bool     // it is a compiler, whose files are to stay in Dir even from a sandbox
}

// A Result is how a command ended.
type Result struct {
	Stopped error  // why it was stopped, or nil if it ended by itself
	Status  string // such as "exit status 1"
	Success bool   // it ended by itself, with status 0
	Usage
}

// Usage is what a command has consumed.
type Usage struct {
	CPU    time.Duration
	Memory int64 // the most that was seen in use
	tasks  int   // processes and threads, in one reading, where the system tells
}

// Run runs c to its end. The error is set only if c could not start, or ctx ended.
func Run(ctx context.Context, c Command) (Result, error) {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	meter := cmp.Or(c.Meter, new(Meter))
	started := time.Now()
	meter.start(c.Limits, started)

	args := c.Args
	if c.Sandbox != nil {
		args = c.Sandbox.wrap(c)
	}
	cmd := exec.CommandContext(running, args[0], args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stdin = c.Dir, c.Env, c.Stdin
	writing := new(sync.Mutex)
	cmd.Stdout = meteredWriter{c.Stdout, meter, writing, &stop}
	cmd.Stderr = meteredWriter{c.Stderr, meter, writing, &stop}
	cmd.WaitDelay = time.Second // for pipes that a child of the command holds open
	group, within, err := start(cmd, c)
	if err != nil {
		return Result{}, errors.Join(context.Cause(ctx), err)
	}

	var watcher sync.WaitGroup
	watcher.Go(func() {
		defer group.kill()
		for {
			select {
			case <-running.Done():
				return
			case now := <-time.After(c.Limits.nextReading(time.Since(started))):
				reading, err := within.count(group.usage())
				if err = cmp.Or(err, meter.record(reading, now)); err != nil {
					stop(err)
				}
			}
		}
	})
	_ = cmd.Wait() // the process's state and the context's cause say more
	state, stopped := cmd.ProcessState, context.Cause(running)
	stop(nil)
	watcher.Wait()
	collectOrphans(cmd.Process.Pid)

	usage := meter.Usage()
	usage.CPU = max(usage.CPU, state.UserTime()+state.SystemTime())
	return Result{stopped, state.String(), state.Success() && stopped == nil, usage}, context.Cause(ctx)
}

// A meteredWriter counts what passes through it. Two are equal if they write to the
// same place, which has package exec give them one pipe.
type meteredWriter struct {
	to      io.Writer
	meter   *Meter
	writing *sync.Mutex
	stop    *context.CancelCauseFunc
}

func (w meteredWriter) Write(p []byte) (int, error) {
	w.writing.Lock()
	defer w.writing.Unlock()
	err := w.meter.recordOutput(len(p))
	if err == nil {
		_, err = w.to.Write(p)
	}
	if err != nil {
		(*w.stop)(err)
	}
	return len(p), err
}
