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

// A Sandbox confines commands with bubblewrap. A confined command can write only in
// its working folder, has no network, sees no other process, and takes all that it
// started with it when it ends. Of the machine's files it sees only the system's
// programs and libraries, and what it is granted.
type Sandbox struct {
	bwrap    string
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
	s := &Sandbox{bwrap: bwrap}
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
	} else if !end.Success {
		return nil, fmt.Errorf("bubblewrap does not work here: %s", cmp.Or(strings.TrimSpace(said.String()), end.Status))
	}
	return s, nil
}

// Granting returns a Sandbox in which these paths can be read too. It is nil if s is.
func (s *Sandbox) Granting(paths ...string) *Sandbox {
	if s == nil {
		return nil
	}
	return &Sandbox{s.bwrap, slices.Concat(s.readable, paths), s.hidden}
}

// wrap returns the command line that runs args confined, working in dir.
func (s *Sandbox) wrap(args []string, dir string) []string {
	line := []string{
		s.bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev",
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
	if dir != "" {
		line = append(line, "--bind", dir, dir, "--chdir", dir)
	}
	// The root and /dev are the sandbox's own and start out writable, and so does part
	// of /proc for root.
	line = append(line, "--remount-ro", "/dev", "--remount-ro", "/proc", "--remount-ro", "/", "--")
	return append(line, args...)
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
