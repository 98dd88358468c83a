package disk

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/report"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/testkit"
	"github.com/winner/winner/internal/toolchain"
)

var tools = toolchain.NewToolbox(os.Environ())

func thorough() Checker {
	return Checker{Checker: check.Checker{Limits: check.DefaultLimits, Spares: 1}, Tools: tools}
}

// quick returns a Checker that cuts the second stage short, since most tests do not need it.
func quick() Checker {
	c := thorough()
	c.Limits.Second = 100 * time.Millisecond
	return c
}

// alone is quick without a spare processor, which builds ahead what may not be needed.
func alone() Checker {
	c := quick()
	c.Spares = 0
	return c
}

// A fixture is a solution from an archive, with what its heading expects:
//
//	-- file | problem[:function] verdict [mistake] | text in the report | !text not in it --
//
// The problem is "-" to leave it to the function's name. A text that starts with "step:" has it
// traced, and one that starts with "lines:" repaired too. A heading that ends in "| quick" stands for its
// archive in an ordinary run, and the rest are for [testkit.Slow]. A heading "+ file" is a file beside the one before.
//
// One that is to pass is there for its form, and gets 20 rows, unless it has the text "whole".
type fixture struct {
	name              string
	files             map[string]string
	problem, function string
	verdict, mistake  string
	texts             []string
	isSlow            bool
}

func fixtures(t testing.TB, archive string) (all []fixture) {
	t.Helper()
	parsed, err := txtar.ParseFile(archive)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range parsed.Files {
		if name, beside := strings.CutPrefix(file.Name, "+ "); beside {
			all[len(all)-1].files[name] = string(file.Data)
			continue
		}
		heading, isQuick := strings.CutSuffix(file.Name, " | quick")
		parts := strings.Split(heading, "|")
		for i := range parts {
			parts[i] = strings.TrimSpace(parts[i])
		}
		want := append(strings.Fields(parts[1]), "")
		problem, function, _ := strings.Cut(strings.TrimPrefix(want[0], "-"), ":")
		files := map[string]string{parts[0]: string(file.Data)}
		all = append(all, fixture{parts[0], files, problem, function, want[1], want[2], parts[2:], !isQuick})
	}
	return all
}

func fixtureNamed(t testing.TB, archive, name string) fixture {
	all := fixtures(t, archive)
	return all[slices.IndexFunc(all, func(f fixture) bool { return f.name == name })]
}

// expecting returns f with another verdict and other texts.
func (f fixture) expecting(verdict string, texts ...string) fixture {
	f.verdict, f.mistake, f.texts = verdict, "", texts
	return f
}

// with returns f with one change to its text.
func (f fixture) with(old, changed string) fixture {
	if !strings.Contains(f.files[f.name], old) {
		panic(fmt.Sprintf("%s has no %q", f.name, old))
	}
	f.files = maps.Clone(f.files)
	f.files[f.name] = strings.Replace(f.files[f.name], old, changed, 1)
	return f
}

// save writes files into a new folder, and returns it.
func save(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		os.MkdirAll(filepath.Dir(path), 0o700)
		if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// someRows returns short rows of the fixture's problem, half of them lost if any can be.
func (f fixture) someRows() (rows [][]int64) {
	p, _ := problem.Named(cmp.Or(f.problem, source.Pattern(`problem: (\S+)`).Find(strings.Join(f.texts, " ")), "leetcode"))
	m := cases.NewMaker(p, 1)
	for i := range 20 {
		rows = append(rows, m.Near(1+i%10, 100, int64(i%4/2-1)))
	}
	return rows
}

// run checks the fixture, and holds the report to its heading.
func (f fixture) run(t testing.TB, c Checker) Report {
	t.Helper()
	c.Problem, c.Function = f.problem, f.function
	if f.verdict == "pass" && c.Rows == nil && !slices.Contains(f.texts, "whole") {
		c.Rows = f.someRows()
	}
	path := filepath.Join(save(t, f.files), f.name)
	asks := func(what string) bool {
		return slices.ContainsFunc(f.texts, func(text string) bool { return strings.HasPrefix(strings.TrimPrefix(text, "!"), what) })
	}
	c.IsTracing = asks("step:") || asks("lines:")
	r, err := c.Check(t.Context(), File{f.name, path})
	if err == nil && asks("lines:") {
		err = c.Repair(t.Context(), &r)
	}
	if after, _ := os.ReadFile(path); err != nil || string(after) != f.files[f.name] {
		t.Fatalf("the file was changed, or: %v", err)
	}

	id, text := "", describe(r)
	if r.Mistake != nil {
		id = r.Mistake.ID
	}
	if found := r.Counterexample; found != nil && (!r.Problem.Allows(found.Nums) || found.Said != "" && found.Answer == found.Want) {
		t.Errorf("%+v is no counterexample", found)
	}
	if finding.Has[finding.NoSanitizer](r.Warnings) && f.verdict == "crash" {
		testkit.Missing(t, "needs the address sanitizer")
	}
	// Neither our own files, nor our byte order mark, nor the folder in which a file lies have a place in a report.
	hasOurs := source.Pattern(`winner[_-][sdcv]|\x{feff}`).In(text) || strings.Contains(text, filepath.Dir(path))
	if string(r.Verdict) != f.verdict || id != f.mistake || hasOurs {
		t.Errorf("got %s and %q, want %s and %q\n%s", r.Verdict, id, f.verdict, f.mistake, text)
	}
	for _, want := range f.texts {
		if want, absent := strings.CutPrefix(want, "!"); want != "whole" && strings.Contains(text, want) == absent {
			t.Errorf("about %q, the report is wrong:\n%s", want, text)
		}
	}
	return r
}

func describe(r Report) string {
	var helpers []string
	for _, path := range r.Helpers {
		helpers = append(helpers, filepath.Base(path))
	}
	text := fmt.Sprintf("%s\nwarnings: [%s]\nproblem: %s\nhelpers: %v\nlines: %v\n",
		finding.Text(r.Findings...), finding.Text(r.Warnings...), r.Problem.Name,
		slices.Compact(helpers), r.Lines)
	if found := r.Counterexample; found != nil {
		text += fmt.Sprintf("row: %.200s\ngot: %s\nprints: %s\n", fmt.Sprint(found.Nums), found.Said, found.Prints)
	}
	record := report.RecordOf(r.Report)
	if step := record.Step; step != nil {
		text += fmt.Sprintf("step: line %d, %v of %v, got %v, want %v\n",
			step.Line, []int{step.I, step.J}, step.Nums, step.Got, step.Want)
	}
	if r.Traces != nil || r.Cause != nil {
		text += slices.Concat(report.Verdict(r.Report), report.Fix(r.Report)).String()
	}
	return text
}

func runFixtures(t *testing.T, archive string, c Checker) {
	t.Parallel()
	for _, f := range fixtures(t, archive) {
		f.subtest(t, func(t *testing.T) { f.run(t, c) })
	}
}

func (f fixture) subtest(t *testing.T, test func(t *testing.T)) {
	t.Run(f.name, func(t *testing.T) {
		if t.Parallel(); f.isSlow {
			testkit.Slow(t)
		}
		testkit.Toolchain(t, f.name)
		test(t)
	})
}

func conformance(t testing.TB, folder, name string) fixture {
	return fixtureNamed(t, filepath.Join("../toolchain", folder, "testdata/conformance.txtar"), name)
}
