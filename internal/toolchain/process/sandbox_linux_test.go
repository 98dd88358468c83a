package process

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/winner/winner/internal/testkit"
)

// confined returns a script as a command in a sandbox, in a folder that has the file "built".
func confined(t *testing.T, script string) (Command, *strings.Builder) {
	t.Helper()
	sandbox, err := NewSandbox(t.Context())
	if err != nil {
		testkit.Missing(t, err.Error())
	}
	dir, out := t.TempDir(), new(strings.Builder)
	if err := os.WriteFile(filepath.Join(dir, "built"), []byte("ours"), 0o600); err != nil {
		t.Fatal(err)
	}
	limits := usual
	limits.Memory, limits.Output = 2<<30, 1<<20
	return Command{
		Args: []string{"/bin/sh", "-c", script}, Dir: dir, Env: []string{"PATH=/usr/bin:/bin", "LC_ALL=C"},
		Stdout: out, Stderr: out, Limits: limits, Sandbox: sandbox,
	}, out
}

func TestOnlyABuildLeavesFiles(t *testing.T) {
	for builds, want := range map[bool]string{false: "1 ours", true: "2 theirs\n"} {
		c, out := confined(t, "cat built; echo new > new && cat new; echo theirs > built")
		c.Builds = builds
		_, err := Run(t.Context(), c)
		left, _ := os.ReadDir(c.Dir)
		text, _ := os.ReadFile(filepath.Join(c.Dir, "built"))
		if got := fmt.Sprintf("%d %s", len(left), text); err != nil || got != want || !strings.HasPrefix(out.String(), "oursnew\n") {
			t.Errorf("%q is left, want %q; %v\n%s", got, want, err, out)
		}
	}
}

func TestWhatARunWritesIsLimited(t *testing.T) {
	const fills = "for i in 1 2 3 4 5; do head -c 30000000 /dev/zero > $i || exit; done; sleep 10"
	c, out := confined(t, fills)
	if _, err := Run(t.Context(), c); err != nil || c.Sandbox.hasSize && !strings.Contains(out.String(), "No space left") {
		t.Errorf("%v\n%s", err, out)
	}

	c.Sandbox.hasSize, c.Limits.Memory = false, 100<<20 // with an old bubblewrap, the files count as memory
	if end, err := Run(t.Context(), c); err != nil || end.Stopped != ErrMemory {
		t.Errorf("%+v, %v", end, err)
	}

	c, _ = confined(t, "head -c 100000000 /dev/zero >&0")
	input, err := os.Create(filepath.Join(c.Dir, "input"))
	if err != nil {
		t.Fatal(err)
	}
	defer input.Close()
	c.Stdin = input
	_, err = Run(t.Context(), c)
	if info, _ := input.Stat(); err != nil || info.Size() != maxWritten {
		t.Errorf("its input has grown to %d bytes; %v", info.Size(), err)
	}
}

func TestARunsProcessesAreLimited(t *testing.T) {
	for count, want := range map[int]error{50: nil, MaxTasks + 50: ErrTasks} {
		wait := map[bool]string{true: "sleep 0.2", false: "wait"}[want == nil]
		c, _ := confined(t, fmt.Sprintf("for i in $(seq %d); do sleep 60 & done; %s", count, wait))
		if end, err := Run(t.Context(), c); err != nil || end.Stopped != want {
			t.Errorf("with %d: %+v, %v", count, end, err)
		}
	}
}

func TestTheKernelEndsACommandFirst(t *testing.T) {
	c, out := confined(t, "cat /proc/self/oom_score_adj")
	if _, err := Run(t.Context(), c); err != nil || out.String() != "1000\n" {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestAppArmorIsNamed(t *testing.T) {
	for _, said := range []string{"setting up uid map: Permission denied", "loopback: Failed RTM_NEWADDR: Operation not permitted"} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "bwrap"), []byte("#!/bin/sh\necho bwrap: "+said+" >&2; exit 1"), 0o700); err != nil {
			t.Fatal(err)
		}
		t.Setenv("PATH", dir)
		if _, err := NewSandbox(t.Context()); !errors.Is(err, ErrAppArmor) || !strings.Contains(err.Error(), said) {
			t.Error(err)
		}
	}
}
