package kattis_test

import (
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/kattis"
	"github.com/winner/winner/internal/problem/suite"
	"github.com/winner/winner/internal/testkit"
)

// A written package is what winner gen leaves on disk.
type written struct {
	*suite.Suite
	dir string
}

func forEachPackage(t *testing.T, test func(*testing.T, written)) {
	for _, p := range problem.All {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			testkit.Tool(t, "gcc")
			test(t, write(t, p))
		})
	}
}

// slowUnlessTypical leaves all but two problems to the slow tests. Between them those two
// have a list and a count, a verdict and a score, one game and several.
func slowUnlessTypical(t *testing.T, p problem.Problem) {
	t.Helper()
	if !p.CanBeLost() && p.MaxGames <= 1 {
		testkit.Slow(t)
	}
}

var suites sync.Map // from a problem's name to a function that builds its suite once

func write(t testing.TB, p problem.Problem) written {
	t.Helper()
	build, _ := suites.LoadOrStore(p.Name, sync.OnceValues(func() (*suite.Suite, error) { return suite.Build(p, 2718) }))
	s, err := build.(func() (*suite.Suite, error))()
	if err != nil {
		t.Fatal(err)
	}
	w := written{s, t.TempDir()}
	if err := s.Write(t.Context(), w.dir); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w written) glob(pattern string) []string {
	paths, _ := filepath.Glob(filepath.Join(w.dir, pattern))
	return paths
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// A program runs on an input, and returns all that it printed and its exit code.
type program func(input string) (output string, code int)

// compile builds a C file in the dialect that Kattis uses, and allows no warning.
func compile(t testing.TB, source string) program {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "program.exe")
	args := []string{"-O2", "-std=gnu17", "-Wall", "-Wextra", "-Werror", "-o", binary, source}
	if out, err := exec.Command(testkit.Tool(t, "gcc"), args...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return func(input string) (string, int) {
		cmd := exec.Command(binary)
		cmd.Stdin = strings.NewReader(input)
		out, _ := cmd.CombinedOutput()
		return strings.ReplaceAll(string(out), "\r\n", "\n"), cmd.ProcessState.ExitCode()
	}
}

func files(t *testing.T, p problem.Problem) map[string]string {
	t.Helper()
	list, err := kattis.Files(p)
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{}
	for _, f := range list {
		texts[f.Path] = f.Text
	}
	return texts
}

func TestLimitsAreTheJudges(t *testing.T) {
	want := map[string]struct{ seconds, memory string }{
		"leetcode": {"2", ""}, "stone-game": {"2", ""}, "gfg": {"2", ""},
		"cses": {"1", "512"}, "atcoder": {"2", "1024"}, "baekjoon": {"1", "256"},
	}
	for _, p := range problem.All {
		texts, want := files(t, p), want[p.Name]
		yaml := fmt.Sprintf("name: Either End\nsource: \"After %s\"\n", p.Title)
		if want.memory != "" {
			yaml += "limits:\n  memory: " + want.memory + "\n"
		}
		if texts[".timelimit"] != want.seconds+"\n" || texts["problem.yaml"] != yaml {
			t.Errorf("%s: got %q and\n%s", p.Name, texts[".timelimit"], texts["problem.yaml"])
		}
	}
}

func TestBothStatementsGiveTheQuestionAndTheLimits(t *testing.T) {
	want := map[string][]string{
		"leetcode": {
			"equal scores are a win for the first", "as in [1,5,2].", "n is from 1 to 20.", "from 0 to 10 000 000.",
			"Print one line with true if",
		},
		"stone-game": {
			"The higher score wins. Input", "as in [5,3,4,5].", "n is even, and from 2 to 500.", "from 1 to 500.",
			"sum of the numbers is odd", "Print one line with true if",
		},
		"gfg": {
			"as in [5,3,7,10].", "n is even, and from 2 to 1 000.", "from 1 to 1 000 000.",
			"Print one line with the first player's score.",
		},
		"cses": {
			"The first line has n.", "n is from 1 to 5 000.", "from -1 000 000 000 to 1 000 000 000.",
			"Print one line with the first player's score.",
		},
		"atcoder": {
			"The first line has n.", "n is from 1 to 3 000.", "from 1 to 1 000 000 000.",
			"Print one line with the first player's score minus",
		},
		"baekjoon": {
			"games, from 1 to 50.", "n is from 1 to 1 000.", "from 1 to 10 000.",
			"For each game, print one line with the first player's score.",
		},
	}
	markup := regexp.MustCompile(`<[^>]*>|\\[a-z]+\*?\{|[$}]`)
	plain := func(text string) string {
		text = html.UnescapeString(markup.ReplaceAllString(text, ""))
		return strings.Join(strings.Fields(strings.NewReplacer(`\,`, " ", "−", "-").Replace(text)), " ")
	}
	for _, p := range problem.All {
		texts := files(t, p)
		tex, page := plain(texts["problem_statement/problem.en.tex"]), plain(texts["problem.html"])
		for _, phrase := range want[p.Name] {
			if !strings.Contains(tex, phrase) {
				t.Errorf("%s: no %q in %s", p.Name, phrase, tex)
			}
		}
		// Kattis adds the samples to a statement itself, and DOMjudge does not.
		whole := "Either End " + tex
		for _, row := range p.Samples {
			whole += " " + plain("Sample Input: "+p.Input(row)+" Output: "+p.Output(row))
		}
		if page != whole || len(want[p.Name]) == 0 {
			t.Errorf("%s: the page reads\n%s\nwant\n%s", p.Name, page, whole)
		}
	}
}
