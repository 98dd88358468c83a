package disk

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/mistake"
	"github.com/winner/winner/internal/testkit"
)

func TestMistakes(t *testing.T) { runFixtures(t, "testdata/mistakes.txtar", quick()) }
func TestForms(t *testing.T)    { runFixtures(t, "testdata/forms.txtar", alone()) }
func TestFaults(t *testing.T)   { runFixtures(t, "testdata/faults.txtar", alone()) }
func TestFiles(t *testing.T)    { runFixtures(t, "testdata/files.txtar", alone()) }
func TestProblems(t *testing.T) { runFixtures(t, "testdata/problems.txtar", alone()) }
func TestSlips(t *testing.T)    { runFixtures(t, "testdata/slips.txtar", quick()) }

func TestVerdicts(t *testing.T) { runFixtures(t, "testdata/verdicts.txtar", alone()) }
func TestTraces(t *testing.T)   { runFixtures(t, "testdata/traces.txtar", alone()) }
func TestRepairs(t *testing.T)  { runFixtures(t, "testdata/repairs.txtar", alone()) }
func TestHosts(t *testing.T)    { runFixtures(t, "testdata/hosts.txtar", thorough()) }

func TestPrintsFailNoRightSolutionAndTheFirstAreKept(t *testing.T) {
	t.Parallel()
	c := quick()
	c.Rows = [][]int64{{1, 5, 2}, slices.Repeat([]int64{7}, 18), {1, 5, 233, 7}}
	for _, f := range fixtures(t, "testdata/prints.txtar") {
		f.subtest(t, func(t *testing.T) {
			r := f.expecting("pass", "prints were dropped").run(t, c)
			for _, shown := range r.Shown[:min(2, len(r.Shown))] {
				if !source.Pattern(`^(at|checking) `).In(shown.Prints) {
					t.Errorf("%v printed %.50q", shown.Nums, shown.Prints)
				}
			}
		})
	}
}

func TestRareFaults(t *testing.T) {
	runFixtures(t, "testdata/rare.txtar", thorough())
}

func TestUnrulyCode(t *testing.T) {
	c := quick()
	c.Limits.Row.CPU, c.Limits.Row.Idle, c.Limits.Row.Memory = 2*time.Second, 3*time.Second, 300<<20
	runFixtures(t, "testdata/unruly.txtar", c)
}

// Every language has the same fixtures, in its own folder.
func TestConformance(t *testing.T) {
	t.Parallel()
	const want = "[marked:pass tie:wrong syntax:compile_error index:crash empty:compile_error program:wrong]"
	for _, language := range syntax.All {
		folder := strings.Replace(language.Folder, "go", "golang", 1)
		archive := filepath.Join("..", "toolchain", folder, "testdata", "conformance.txtar")
		var got []string
		for _, f := range fixtures(t, archive) {
			got = append(got, strings.TrimSuffix(f.name, language.Extensions[0])+":"+f.verdict)
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s has %v", archive, got)
		}
		t.Run(language.Folder, func(t *testing.T) { runFixtures(t, archive, quick()) })
	}
}

func TestEveryMistakeHasAFixture(t *testing.T) {
	written := fixtures(t, "testdata/mistakes.txtar")
	for _, p := range problem.All {
		for _, m := range append(mistake.For(p), mistake.StateLeak(p)) {
			if !slices.ContainsFunc(written, func(f fixture) bool { return f.mistake == m.ID }) {
				t.Errorf("no solution makes the mistake %s", m.ID)
			}
		}
	}
}

const rightInGo = `func predictTheWinner(a []int) bool { return f(a) >= 0 }
func f(a []int) int {
	d := make([]int, len(a)+1)
	for w := range a {
		for i := range len(a) - w {
			d[i] = max(a[i]-d[i+1], a[i+w]-d[i])
		}
	}
	return d[0]
}
`

func goFixture(old, changed string) fixture {
	return fixture{name: "a.go", files: map[string]string{"a.go": rightInGo}}.with(old, changed)
}

func TestMemoryThatPilesUpPastTheLimitStillPasses(t *testing.T) {
	c := quick()
	c.Limits.Row.Memory, c.Limits.PileUp = 300<<20, 100<<20
	const keeps = "{ kept = append(kept, bytes.Repeat([]byte{1}, 100_000)); return f(a) >= 0 }\nvar kept [][]byte"
	goFixture("{ return f(a) >= 0 }", keeps).expecting("pass", "piles up", "whole").run(t, c)
}

func TestTheSameFileGetsTheSameReport(t *testing.T) {
	testkit.Slow(t)
	f := goFixture("a[i+w]-d[i]", "a[i+w]+d[i]")
	f = f.expecting("wrong", "lines: [6]")
	f.mistake = "always_true"
	if first, second := describe(f.run(t, quick())), describe(f.run(t, quick())); first != second {
		t.Errorf("%s\n%s", first, second)
	}
}

func TestOwnRowsAreRunAndShown(t *testing.T) {
	c := quick()
	c.Rows = [][]int64{{1, 5, 2}, {4, 4}, {1, 5, 233, 7}}
	r := goFixture("return f(a) >= 0", "fmt.Println(f(a)); return f(a) > 0").expecting("wrong", "row: [4 4]").run(t, c)
	var got []string
	for _, shown := range r.Shown {
		got = append(got, fmt.Sprint(shown.Verdict, " ", shown.Said, " ", shown.Prints))
	}
	if want := []string{"pass false -2\n", "wrong false 0\n", "pass true 222\n"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	c.Rows = [][]int64{{1, -5, 2}}
	goFixture("", "").expecting("unavailable", "outside the limits", "-5 is not").run(t, c)
}

func TestHelpersAndTestsAreNotTakenForSolutions(t *testing.T) {
	testkit.Slow(t)
	testkit.Toolchain(t, "a.py")
	const uses = "from lead import lead\n"
	const helper = "def lead(a):\n    return max(a[0] - lead(a[1:]), a[-1] - lead(a[:-1])) if a else 0\n"
	for problem, c := range map[string]struct {
		files map[string]string
		want  []Role
	}{
		"": {map[string]string{
			"a/lead.py":           helper,
			"a/mine.py":           uses + "def predictTheWinner(a):\n    return lead(a[:5]) >= 0\n",
			"a/notes.pdf":         "",
			"a/run.py":            "from mine import predictTheWinner\nprint(predictTheWinner([1]))\n",
			"a/tests/test_all.py": "import pytest\n",
			"b/lead.py":           helper,
			"b/.idea/x.py":        "",
		}, []Role{Helper, Solution, Other, Test, Test, Stray}},
		"atcoder": {map[string]string{
			"lead.py": helper, "test.py": uses + "input()\nprint(lead(list(map(int, input().split()))[:5]))\n",
		}, []Role{Helper, Solution}},
	} {
		checker := quick()
		checker.Problem = problem
		folder := checker.Open("class", save(t, c.files))
		var got []Role
		for _, file := range folder.Files {
			got = append(got, folder.RoleOf(t.Context(), file))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v have the roles %v, want %v", folder.Files, got, c.want)
		}
	}
}

func TestAStarterDefinesItsProblemsFunction(t *testing.T) {
	for _, language := range syntax.All {
		for _, p := range problem.All {
			if !p.IsFunction() {
				continue
			}
			starter := language.Starter(p)
			tokens := language.Scan(starter)
			if tokens.Defines(language.Functions(p)...) < 0 || p.Asks != problem.Wins && tokens.Has(language.Bool) {
				t.Errorf("%s, %s:\n%s", language.Name, p.Name, starter)
			}
			if text := finding.Text(finding.NoFunction{Starter: starter}); !strings.Contains(text, p.Parameter) {
				t.Errorf("%s, %s:\n%s", language.Name, p.Name, text)
			}
		}
	}
}
