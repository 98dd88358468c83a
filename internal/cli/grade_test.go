package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/disk"
	"github.com/winner/winner/internal/grade"
	"github.com/winner/winner/internal/testkit"
	"github.com/winner/winner/internal/toolchain"
)

func TestGradeRefusesToRunUnconfinedUnlessAsked(t *testing.T) {
	t.Setenv("PATH", "")
	out, errs, code := run("", "grade", "../../examples/class")
	if out != "" || code != 2 || !strings.Contains(errs, "bubblewrap") || !strings.Contains(errs, "--unconfined") {
		t.Errorf("exit %d\n%s%s", code, out, errs)
	}
}

func TestWhatAppearsDuringTheGradingIsKeptAndSoAreTheResults(t *testing.T) {
	testkit.Tool(t, "python3", "python")
	home, temp := t.TempDir(), t.TempDir()
	t.Chdir(home)
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	// This submission stands for another program, which writes where the results are to go.
	meddles := fmt.Sprintf("import os\nos.chdir(%q)\nos.makedirs('out', exist_ok=True)\n"+
		"for name in 'out/a.txt', 'page.html':\n    with open(name, 'w') as f: f.write('theirs')\n", home)
	if err := os.WriteFile("a.py", []byte(meddles), 0o600); err != nil {
		t.Fatal(err)
	}
	out, errs, code := run("", "grade", "--unconfined", "--out", "out", "--summary", "page.html", "a.py")
	saved, _ := filepath.Glob(filepath.Join(temp, "winner-saved-*", "*"))
	if code != 2 || !strings.Contains(out, "\na,") || len(saved) != 2 || !strings.Contains(errs, filepath.Dir(saved[0])) {
		t.Errorf("exit %d, with %v saved\n%s%s", code, saved, out, errs)
	}
	for _, name := range []string{"out/a.txt", "page.html"} {
		if text, _ := os.ReadFile(name); string(text) != "theirs" {
			t.Errorf("%s has %q", name, text)
		}
	}
}

func TestGradescopesContainerBoundsTheLimits(t *testing.T) {
	for limit, want := range map[string]int64{
		"": 560, "max\n": 560, "9223372036854771712\n": 560, "805306368\n": 560, "402653184\n": 208, "6442450944\n": 2048,
	} {
		g := grade.Grader{Checker: disk.Checker{Tools: toolchain.NewToolbox(nil)}}
		g.Checker.Limits = check.DefaultLimits
		fitContainer(&g, fstest.MapFS{"memory.max": {Data: []byte(limit)}})
		if got := g.Checker.Limits.Row.Memory >> 20; got != want || g.Time == 0 || g.Time >= 10*time.Minute {
			t.Errorf("with %q: %d MiB and %v", limit, got, g.Time)
		}
	}
}

func TestACellIsNeverAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "\t+1": "'\t+1", "-1": "'-1", "@a": "'@a", "a; =1": "a;' =1", "a\r\n=1": `a\r\n=1`, " a  b ": " a  b ",
		"Ä-名 = 1": "Ä-名 = 1", "\x1b[2J": `\x1b[2J`,
	} {
		if got := cell(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestEveryStudentGetsAReportOfTheirOwnWithinTheFolder(t *testing.T) {
	var grades []grade.Grade
	for _, name := range []string{"a", "A", "../a", `a/b`, `a\b`, "CON", "-rf", strings.Repeat("名", 100)} {
		grades = append(grades, grade.Grade{Student: grade.Student{Name: name}})
	}
	var got []string
	for _, file := range reportFiles(grades, nil) {
		got = append(got, file.Path)
	}
	want := "a.txt|A (2).txt|_._a.txt|a_b.txt|a_b (2).txt|_.txt|_rf.txt|" + strings.Repeat("名", 66) + ".txt"
	if strings.Join(got, "|") != want {
		t.Error(got)
	}
}
