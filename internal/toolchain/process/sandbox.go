package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// The limits of a confined command. docs/teaching.md states them.
const (
	MaxTasks     = 512      // processes and threads, unless it builds
	maxWritten   = 64 << 20 // bytes in all, unless it builds
	maxBuiltFile = 1 << 30  // bytes; a table that starts as {-1} is in the program's file whole
)

// ErrAppArmor is in the error of [NewSandbox] where that seems to be what stops bubblewrap.
var ErrAppArmor = errors.New("AppArmor seems to deny it user namespaces, as on Ubuntu from 24.04 on")

// A Sandbox confines commands with bubblewrap. A confined command can write only in
// its working folder, has no network, sees no other process, and takes all that it
// started with it when it ends. Of the machine's files it sees only the system's
// programs and libraries, and what it is granted.
//
// Only a compiler's files reach the disk. Any other command works in a small folder in memory, which
// has links to those files and ends with it.
type Sandbox struct {
	bwrap    string
	hasSize  bool // it has the flag --size, which came with 0.7
	readable []string
	hidden   []string
}

// systemPaths are what programs need in order to start, and compilers to work. The
// rest of /etc stays out of sight. docs/teaching.md lists these.
var systemPaths = []string{
	"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64",
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/java*", "/nix/store",
}

// NewSandbox returns a Sandbox that has been seen to work here. The hidden paths
// stay out of sight even where they lie within something readable.
func NewSandbox(ctx context.Context, hidden ...string) (*Sandbox, error) {
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		return nil, errors.New("bubblewrap (bwrap) is not on PATH")
	}
	usage, _ := exec.CommandContext(ctx, bwrap, "--help").CombinedOutput() // one that fails does so again below
	s := &Sandbox{bwrap: bwrap, hasSize: strings.Contains(string(usage), "--size ")}
	for _, pattern := range systemPaths {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		s.readable = append(s.readable, paths...)
	}
	for _, path := range hidden {
		s.hidden = append(s.hidden, resolve(path))
	}
	if err := adoptOrphans(); err != nil {
		return nil, err
	}
	var said strings.Builder
	end, err := Run(ctx, Command{
		Args: []string{"/bin/sh", "-c", ":"}, Stdout: &said, Stderr: &said, Sandbox: s,
		Limits: Limits{CPU: time.Minute, Idle: time.Minute, Memory: 1 << 30, Output: 1 << 20},
	})
	if err != nil {
		return nil, fmt.Errorf("bubblewrap does not start: %w", err)
	} else if !end.Success && blamesAppArmor(said.String()) {
		return nil, fmt.Errorf("bubblewrap does not work here: %w (%s)", ErrAppArmor, strings.TrimSpace(said.String()))
	} else if !end.Success {
		return nil, fmt.Errorf("bubblewrap does not work here: %s", cmp.Or(strings.TrimSpace(said.String()), end.Status))
	}
	return s, nil
}

// blamesAppArmor reports whether bubblewrap has failed as it does where AppArmor lets it make a user
// namespace, and then denies it every right in there.
func blamesAppArmor(said string) bool {
	setting, _ := os.ReadFile("/proc/sys/kernel/apparmor_restrict_unprivileged_userns") // only Ubuntu's kernels have it
	return strings.HasPrefix(string(setting), "1") && os.Geteuid() != 0 ||
		strings.Contains(said, "setting up uid map: Permission denied") ||
		strings.Contains(said, "RTM_NEWADDR: Operation not permitted")
}

// Granting returns a Sandbox in which these paths can be read too. It is nil if s is.
func (s *Sandbox) Granting(paths ...string) *Sandbox {
	if s == nil {
		return nil
	}
	return &Sandbox{s.bwrap, s.hasSize, slices.Concat(s.readable, paths), s.hidden}
}

// wrap returns the command line that runs c confined.
func (s *Sandbox) wrap(c Command) []string {
	line := []string{
		s.bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev",
		"--info-fd", "3", "--block-fd", "4", // see start
	}
	for _, path := range s.readable {
		line = append(line, "--ro-bind-try", path, path)
	}
	for _, path := range s.hidden {
		info, err := os.Stat(path)
		switch {
		case err != nil || !slices.ContainsFunc(s.readable, func(r string) bool { return contains(r, path) }):
		case info.IsDir():
			line = append(line, "--tmpfs", path, "--remount-ro", path)
		default:
			line = append(line, "--ro-bind", os.DevNull, path)
		}
	}
	if c.Dir != "" {
		line = append(append(line, s.workingFolder(c)...), "--chdir", c.Dir)
	}
	// The root and /dev are the sandbox's own and start out writable, and so does part
	// of /proc for root.
	line = append(line, "--remount-ro", "/dev", "--remount-ro", "/proc", "--remount-ro", "/", "--")
	return append(line, c.Args...)
}

// builtFolder comes before the path at which a command can read what its folder has on the disk.
const builtFolder = "/winner-built"

// workingFolder returns the flags that give c its folder, at the path that it has outside.
func (s *Sandbox) workingFolder(c Command) (flags []string) {
	if c.Builds {
		return []string{"--bind", c.Dir, c.Dir}
	}
	if s.hasSize {
		flags = []string{"--size", fmt.Sprint(maxWritten)}
	}
	built := filepath.Join(builtFolder, c.Dir)
	flags = append(flags, "--tmpfs", c.Dir, "--ro-bind", c.Dir, built)
	entries, _ := os.ReadDir(c.Dir) // without them the command fails, and says what it lacks
	for _, e := range entries {
		flags = append(flags, "--symlink", filepath.Join(built, e.Name()), filepath.Join(c.Dir, e.Name()))
	}
	return flags
}

// resolve returns the absolute path, with links followed as far as it exists.
func resolve(path string) string {
	path, _ = filepath.Abs(path)
	real, _ := filepath.EvalSymlinks(path)
	return cmp.Or(real, path)
}

// contains reports whether path is the folder or lies within it.
func contains(folder, path string) bool {
	rel, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rel)
}
