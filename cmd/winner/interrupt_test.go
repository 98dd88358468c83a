//go:build linux

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/winner/winner/internal/testkit"
)

// The solution starts a copy of itself that would outlive it, notes both process
// ids, and then hangs or exits.
const spawner = `func init() {
	if os.Getenv("CHILD") == "true" {
		time.Sleep(5 * time.Minute)
		os.Exit(0)
	}
}

func predictTheWinner(nums []int) bool {
	child := exec.Command("/proc/self/exe")
	child.Env = []string{"CHILD=true"}
	child.Stdout = os.Stdout
	child.Start()
	os.WriteFile("litter.txt", nil, 0o600)
	os.WriteFile(os.Getenv("PIDS"), []byte(fmt.Sprintln(os.Getpid(), child.Process.Pid)), 0o600)
	if os.Getenv("HANG") == "true" {
		time.Sleep(time.Hour)
	}
	panic("done")
}`

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting for ", what)
		}
	}
}

func saved(t testing.TB, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestARunLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args     string
		signal   os.Signal
		wantCode int
	}{
		{"check --repair=false a.go", nil, 1},
		{"check a.go", os.Interrupt, 130},
		{"check a.go", syscall.SIGQUIT, 130},
		{"grade --unconfined --out reports a.go", os.Interrupt, 130},
	} {
		home, temp := filepath.Dir(saved(t, "a.go", "import \"os/exec\"\n"+spawner)), t.TempDir()
		pids := filepath.Join(home, "pids")
		var printed strings.Builder
		cmd := exec.Command("winner", strings.Fields(c.args)...) // TestMain puts it on PATH
		cmd.Dir, cmd.Stdout = home, &printed
		cmd.Env = append(os.Environ(), "TMPDIR="+temp, "PIDS="+pids, fmt.Sprint("HANG=", c.signal != nil))
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		var started []byte
		eventually(t, "the solution to start", func() bool {
			started, _ = os.ReadFile(pids)
			return strings.HasSuffix(string(started), "\n")
		})
		if c.signal != nil {
			cmd.Process.Signal(c.signal)
		}
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != c.wantCode || c.signal != nil && printed.Len() > 0 {
			t.Errorf("%s: got %v, want exit code %d\n%s", c.args, err, c.wantCode, &printed)
		}
		for _, pid := range strings.Fields(string(started)) {
			eventually(t, "process "+pid+" to end", func() bool {
				stat, err := os.ReadFile("/proc/" + pid + "/stat")
				return err != nil || strings.Contains(string(stat), ") Z ")
			})
		}
		litter, _ := os.ReadDir(temp)
		if own, _ := os.ReadDir(home); len(litter) > 0 || len(own) != 2 {
			t.Errorf("left behind: %v and %v", litter, own)
		}
	}
}

func TestAPipeOrADeviceIsRefused(t *testing.T) {
	pipe, device := filepath.Join(t.TempDir(), "a.py"), filepath.Join(t.TempDir(), "b.py")
	if err := errors.Join(syscall.Mkfifo(pipe, 0o600), os.Symlink("/dev/zero", device)); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"check", pipe}, {"check", device}, {"check", filepath.Dir(pipe)}, {"grade", pipe}} {
		cmd := exec.Command("winner", args...)
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(out), "is a pipe") {
			t.Errorf("%v: %v\n%s", args, cmd.ProcessState, out)
		}
	}
}

// watch runs the command on a new terminal, and presses Ctrl-C once that shows the text.
func watch(t *testing.T, text string, args ...string) (screen string, code int) {
	master, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	if err != nil {
		testkit.Missing(t, err.Error())
	}
	defer master.Close()
	number, err := unix.IoctlGetInt(int(master.Fd()), unix.TIOCGPTN)
	unlockErr := unix.IoctlSetPointerInt(int(master.Fd()), unix.TIOCSPTLCK, 0)
	terminal, openErr := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	cmd := exec.Command("winner", args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = terminal, terminal, terminal
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := errors.Join(err, unlockErr, openErr, cmd.Start(), terminal.Close()); err != nil {
		t.Fatal(err)
	}
	for buffer, pressed := make([]byte, 4096), false; err == nil; {
		var n int
		n, err = master.Read(buffer)
		if screen += string(buffer[:n]); !pressed && strings.Contains(screen, text) {
			master.WriteString("\x03")
			pressed = true
		}
	}
	cmd.Wait()
	return screen, cmd.ProcessState.ExitCode()
}

func TestCtrlCDuringTheSearchKeepsTheVerdict(t *testing.T) {
	t.Parallel()
	// It is slow to start, so that the search lasts.
	path := saved(t, "a.go", `func init() { time.Sleep(150 * time.Millisecond) }
func predictTheWinner(a []int) bool { n := len(a); return a[0]-a[n-1] >= a[n/2] }`)
	screen, code := watch(t, "small change", "check", path)
	if want := `(?s)gives a wrong answer.*Why the answer.*small change`; code != 130 || !regexp.MustCompile(want).MatchString(screen) {
		t.Errorf("exit code %d\n%s", code, screen)
	}
}

func TestGradingShowsItsProgress(t *testing.T) {
	t.Parallel()
	class := filepath.Dir(saved(t, "a.go", "func init() { time.Sleep(time.Second); os.Exit(1) }\n"+
		"func predictTheWinner([]int) bool { return true }"))
	if screen, _ := watch(t, "student,score", "grade", "--unconfined", class); !strings.Contains(screen, "graded 1 of 1") {
		t.Error(screen)
	}
}

func TestASignalWhileCopiesAreBuiltLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	// This compiler sends the signal to its parent, once it is given the copies.
	cc := saved(t, "cc", "#!/bin/sh\ngrep -qs winner_variants winner_solution.c && kill -$SIGNAL $PPID && exec sleep 300\n"+
		"exec "+testkit.Tool(t, "gcc", "clang")+` "$@"`)
	os.Chmod(cc, 0o700)
	path := saved(t, "a.c", "bool predictTheWinner(int *a, int n) { return a[0] > 0; }")
	for args, signal := range map[string]string{"check": "INT", "grade --repair --unconfined": "TERM"} {
		cmd, temp := exec.Command("winner", append(strings.Fields(args), path)...), t.TempDir()
		cmd.Env = append(os.Environ(), "TMPDIR="+temp, "CC="+cc, "SIGNAL="+signal)
		out, _ := cmd.CombinedOutput()
		if litter, _ := os.ReadDir(temp); cmd.ProcessState.ExitCode() != 130 || len(litter) > 0 {
			t.Errorf("%s: %v, and left %v\n%s", args, cmd.ProcessState, litter, out)
		}
	}
}
