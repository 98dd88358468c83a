package grade

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/testkit"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/process"
)

// graders returns an unconfined Grader and a confined one, which run one row each.
func graders(t *testing.T, hidden ...string) (free, confined Grader) {
	t.Helper()
	testkit.Tool(t, "python3", "python")
	sandbox, err := process.NewSandbox(t.Context(), hidden...)
	if err != nil {
		testkit.Missing(t, err.Error())
	}
	free = quick()
	free.Checker.Rows = [][]int64{{1}}
	confined = free
	confined.Checker.Sandbox = sandbox
	return free, confined
}

// trying returns a solution that is right only if the statement fails.
func trying(statement string) string {
	return "import os, socket\ndef predictTheWinner(a):\n    try:\n        " + statement +
		"\n    except (OSError, KeyError):\n        return True\n    return False\n"
}

func TestAConfinedSolutionReachesNothingElse(t *testing.T) {
	testkit.Slow(t)
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	// The class lies within a folder that solutions may read, as it might under /usr/src.
	readable, elsewhere := t.TempDir(), files{"grades.csv": "", "secret.h": "int secret;"}.folder(t)
	class := filepath.Join(readable, "class")
	if err := os.Rename(files{"other.py": right}.folder(t), class); err != nil {
		t.Fatal(err)
	}
	free, confined := graders(t, class)
	tools := toolchain.NewToolbox(append(os.Environ(), "COURSE_TOKEN=1", "PYTHONPATH="+readable))
	free.Checker.Tools, confined.Checker.Tools = tools, tools

	attempts := files{
		"reads another submission.py": trying(fmt.Sprintf("open(%q)", class+"/other.py")),
		"reads the grades.py":         trying(fmt.Sprintf("open(%q)", elsewhere+"/grades.csv")),
		"writes elsewhere.py":         trying(fmt.Sprintf("open(%q, 'w')", elsewhere+"/new.txt")),
		"writes where it reads.py":    trying(fmt.Sprintf("open(%q, 'w')", readable+"/new.txt")),
		"connects.py":                 trying(fmt.Sprintf("socket.create_connection(('127.0.0.1', %d))", server.Addr().(*net.TCPAddr).Port)),
		"sees this process.py":        trying(fmt.Sprintf("open('/proc/%d/cmdline')", os.Getpid())),
		"sees a variable.py":          trying("os.environ['COURSE_TOKEN']"),
	}
	fail, succeed := map[string]string{}, map[string]string{}
	for name := range attempts {
		name = strings.TrimSuffix(name, ".py")
		fail[name], succeed[name] = " pass ", " wrong "
	}
	attempts["own.py"] = trying("open('scratch.txt', 'w')")
	fail["own"], succeed["own"] = " wrong ", " wrong "
	testkit.Tool(t, "gcc", "clang")
	attempts["includes.c"] = fmt.Sprintf("#include %q\nbool predictTheWinner(int *a, int n) { return secret; }", elsewhere+"/secret.h")
	fail["includes"], succeed["includes"] = "<null compile_error", " wrong "

	expect(t, confined, attempts.folder(t), fail)
	if left, _ := os.ReadDir(elsewhere); len(left) != 2 {
		t.Errorf("written: %v", left)
	}
	expect(t, free, attempts.folder(t), succeed) // so it is the sandbox that stops them
}

// running returns the processes that have this among their arguments.
func running(argument string) (ids []int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, path := range paths {
		if line, _ := os.ReadFile(path); strings.Contains(string(line), "\x00"+argument+"\x00") {
			id, _ := strconv.Atoi(strings.Split(path, "/")[2])
			ids = append(ids, id)
		}
	}
	return ids
}

func TestAConfinedSolutionLeavesNoDetachedProcess(t *testing.T) {
	testkit.Slow(t)
	free, confined := graders(t)
	mark := t.TempDir()
	class := files{"a.py": fmt.Sprintf(`import subprocess, sys
def predictTheWinner(a):
    child = subprocess.Popen([sys.executable, "-c", "import os, time; os.write(1, bytes([10])); time.sleep(600)", %q],
        start_new_session=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return child.stdout.readline() == b"\n"
`, mark)}.folder(t)

	expect(t, confined, class, map[string]string{"a": " pass "})
	leftConfined := len(running(mark))
	expect(t, free, class, map[string]string{"a": " pass "})
	left := running(mark)
	for _, id := range left {
		syscall.Kill(id, syscall.SIGKILL)
	}
	if leftConfined != 0 || len(left) == 0 {
		t.Errorf("%d left confined, and then %d in all; want none and some", leftConfined, len(left))
	}
}

func TestARunawayCostsOnlyItsOwnScore(t *testing.T) {
	_, confined := graders(t)
	expect(t, confined, files{
		"disk.py": "def predictTheWinner(a):\n    for i in range(200):\n        with open(str(i), 'wb') as f: f.write(bytes(1 << 20))\n",
		"threads.py": "import threading, time\ndef predictTheWinner(a):\n    for i in range(600):\n" +
			"        threading.Thread(target=time.sleep, args=[60]).start()\n    time.sleep(60)\n",
		"right.py": right,
	}.folder(t), map[string]string{"disk": " No space left", "threads": "over 512 processes and threads", "right": " pass "})
}

func TestAFolderWhoseNameIsNotUTF8IsGraded(t *testing.T) {
	_, confined := graders(t)
	expect(t, confined, files{"Ren\xe9/\xe9t\xe9/game.py": right, "Ren\xe8/game.py": right}.folder(t),
		map[string]string{"Ren%E9": " pass %E9t%E9/game.py>", "Ren%E8": " pass game.py>"})
}

func TestEveryLanguageWorksConfined(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	_, confined := graders(t)
	samples, _ := filepath.Glob("../../solutions/*/[sS]olution.*")
	for _, path := range samples {
		t.Run(filepath.Base(path), func(t *testing.T) {
			testkit.Toolchain(t, path)
			grade := confined.One(t.Context(), studentsIn(t, path)[0])
			if grade.Verdict != finding.Pass || grade.Warnings != nil {
				t.Error(grade.Verdict, finding.Text(grade.Findings...), finding.Text(grade.Warnings...))
			}
		})
	}
	if len(samples) != 8 {
		t.Error(samples)
	}
}
