package repair

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/testkit"
)

func failure(name, text string) Failure {
	language, row := syntax.Of(name), []int64{1, 5, 2}
	return Failure{language, text, language.Functions(problem.LeetCode)[0], problem.LeetCode, judge.Result{
		Verdict: finding.Wrong, Counterexample: &judge.Counterexample{Nums: row}, FailedRows: [][]int64{row},
	}, nil}
}

// copiesOf returns the whole text with each change that a search would try.
func copiesOf(f Failure, most int) (texts []string) {
	c := parse(f.Language, f.Text, f.Function)
	for _, edits := range c.candidates(f, most) {
		texts = append(texts, apply(f.Text, inWhole(edits, c.cuts)))
	}
	return texts
}

func samples(t testing.TB) map[string]string {
	paths, _ := filepath.Glob("../../../solutions/*/*")
	texts := map[string]string{}
	for _, path := range paths {
		if syntax.Of(path) != nil && !strings.HasSuffix(path, "_test.go") {
			text, _ := os.ReadFile(path)
			texts[path] = string(text)
		}
	}
	if len(texts) < len(syntax.All) {
		t.Fatal(paths)
	}
	return texts
}

// Each slip is put into every sample that has the place for it. Undoing it must be among the
// candidates that the language's budget allows.
func TestACandidateUndoesEachSlip(t *testing.T) {
	for _, slip := range [][2]string{
		{">= 0", "> 0"}, {" >= 0", ""}, {"max(", "min("}, {"] - dp", "] + dp"}, {"[j - 1]", "[j]"}, {"[i + 1]", "[i + 2]"},
		{"[n - 1]", "[n]"}, {"j < n", "j <= n"}, {"nums[j]", "nums[i]"}, {"dp[i][j - 1]", "dp[j - 1][i]"},
		{"= nums[i];", "= 0;"}, {"nums[j] - dp[i][j - 1]", "dp[i][j - 1] - nums[j]"}, {"nums[i] - dp[i + 1][j]", "dp[i + 1][j]"},
		{"dp[i][j - 1]", "dp[i + 1][j]"}, {"(i + 1, j)", "(i, j + 1)"},
		{"[[0] * n for _ in range(n)]", "[[0] * n] * n"},
	} {
		tried := 0
		for path, text := range samples(t) {
			i := strings.LastIndex(text, slip[0])
			if i < 0 || strings.ContainsAny(text[strings.LastIndex(text[:i], "\n")+1:i], "#/") {
				continue
			}
			tried++
			f := failure(path, text[:i]+slip[1]+text[i+len(slip[0]):])
			packed := func(text string) string { return strings.ReplaceAll(text, " ", "") }
			candidates := copiesOf(f, f.Language.MaxVariants)
			if !slices.ContainsFunc(candidates, func(c string) bool { return packed(c) == packed(text) }) {
				t.Errorf("%s: none of %d candidates turns %q back into %q", path, len(candidates), slip[1], slip[0])
			}
		}
		if tried == 0 {
			t.Errorf("no sample has %q", slip[0])
		}
	}
}

func TestIdioms(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.java", "boolean predictTheWinner(int i) {\n return f(i++, --j);\n}", "f(i + 1, j - 1)"},
		{"a.java", "boolean predictTheWinner(int i) {\n if (i == j) return a[i];\n}", "if (i > j) return 0;"},
		{"a.java", "boolean predictTheWinner(int n, int k) {\n return k % 2 == 0;\n}", "(n - k) % 2"},
		{"a.java", "boolean predictTheWinner(int sum) {\n return f(1) >= 0;\n}", "2 * f(1) - sum >= 0"},
		{"a.java", "boolean predictTheWinner(int s) {\n x = s / 2 + d[n - 1] / 2;\n}", "x = (s + d[n - 1]) / 2;"},
		{"a.java", "boolean predictTheWinner(int i) {\n for (;;);\n}", "for (;;)\n"},
		{"a.java", "int sum;\nboolean predictTheWinner(int i) {\n sum += i;\n}", " sum = 0; sum += i;"},
		{"a.c", "#define MIN(a, b) a < b ? a : b\nbool predictTheWinner() { return MIN(1, 2); }", "b) (a < b ? a : b)\n"},
		{"a.c", "bool predictTheWinner(int n) {\n if (n > 3) return true;\n return f(n);\n}", "{\n\n return f(n)"},
		{"a.js", "function predictTheWinner(a) {\n left = a[0];\n}", "let left = a[0]"},
		{"a.js", "function predictTheWinner(a) {\n return [f(a, 1), 0];\n}", "return [0, f(a, 1)];"},
		{"a.py", "def predictTheWinner(a):\n x, y = f(a[:1])\n", "y, x = f"},
		{"a.py", "def predictTheWinner(a):\n x, y = f(a[:1])\n", "f(a[1:])"},
		{"a.py", "def predictTheWinner(self):\n self.x = 1\n return x\n", "return self.x\n"},
		{"a.py", "def predictTheWinner(a, i, j):\n x = a[j]\n return a[i]\n", "return max(a[i], a[j])"},
	} {
		f := failure(c.name, c.text)
		candidates := copiesOf(f, f.Language.MaxVariants)
		if !slices.ContainsFunc(candidates, func(text string) bool { return strings.Contains(text, c.want) }) {
			t.Errorf("no candidate has %q:\n%s", c.want, c.text)
		}
	}
}

func TestStringsImportsFilesAndProcessesAreLeftAlone(t *testing.T) {
	// Each line that ends in KEEP must stay as it is, and so must every string.
	for name, text := range map[string]string{
		"a.py": `from math import floor as n2  # KEEP
import functools, os; k = 1 + 2  # KEEP
def predictTheWinner(nums):
    log = open("a + 1 < b.txt", "w", 1 + 1)  # KEEP
    os.remove(names[k - 1])  # KEEP
    subprocess.run(  # KEEP
        commands[k + 1],  # KEEP
    )
    memo, name = {}, "abs(x[1:]) + 1 > 0"
    def f(i):
        if i in memo and os.path.exists(names[i]): return memo[i]  # KEEP
        memo[i] = f(i - 1)
    x = 1 + \
        2; log.write(names[k - 1])  # KEEP
    return nums[0] - len('min' + name) > 0
`,
		"a.cpp": `#include <vector> // KEEP
bool predictTheWinner(vector<int> &a) {
    int k = 1; const char *s = "a[0] < 1";
    if (k > 0) system(s + 1); // KEEP
    FILE *f = fopen(s + k, "r"); // KEEP
    return a[k - 1] > '1';
}
`,
	} {
		f := failure(name, text)
		c := parse(f.Language, text, f.Function)
		copies := append(c.copies(c.findMemo().switchedOff), copiesOf(f, 1e6)...)
		if len(copies) < 20 {
			t.Fatalf("%s has %d copies", name, len(copies))
		}
		literals := func(text string) (all []string) {
			for _, token := range f.Language.Scan(text) {
				if token.Kind == source.Literal {
					all = append(all, token.Text)
				}
			}
			return all
		}
		for _, changed := range copies {
			lines := strings.Split(changed, "\n")
			for i, line := range strings.Split(text, "\n") {
				if strings.HasSuffix(line, "KEEP") && lines[i] != line {
					t.Fatalf("%s: %s became %s", name, line, lines[i])
				}
			}
			if !slices.Equal(literals(changed), literals(text)) {
				t.Fatalf("%s: a string is changed in\n%s", name, changed)
			}
		}
	}
}

func keepsItsLines(t interface{ Fatalf(string, ...any) }, name, text string) {
	f := failure(name, text)
	c := parse(f.Language, text, f.Function)
	c.findMemo() // which must not panic either
	for _, changed := range copiesOf(f, 1e6) {
		if strings.Count(changed, "\n") != strings.Count(text, "\n") {
			t.Fatalf("%s\nbecame\n%s", text, changed)
		}
	}
}

// A repair is reported line for line, so no edit may move one, however odd the text.
func TestEditsKeepEveryLineInItsPlace(t *testing.T) {
	texts := samples(t)
	paths := slices.Sorted(maps.Keys(texts))
	testkit.Check(t, func(t *rapid.T) {
		path := rapid.SampledFrom(paths).Draw(t, "sample")
		text := texts[path]
		for range rapid.IntRange(0, 6).Draw(t, "changes") {
			i := rapid.IntRange(0, len(text)).Draw(t, "at")
			end := min(len(text), i+rapid.IntRange(0, 12).Draw(t, "cut"))
			text = text[:i] + rapid.SampledFrom([]string{"", "\n", "(", ")", "[", "}", `"`, " if ", ","}).Draw(t, "put") + text[end:]
		}
		keepsItsLines(t, path, text)
	})
}

func FuzzEdits(f *testing.F) {
	for path, text := range samples(f) {
		f.Add(filepath.Ext(path), text)
	}
	f.Fuzz(func(t *testing.T, extension, text string) {
		if syntax.Of(extension) != nil && len(text) < 2000 {
			keepsItsLines(t, extension, text)
		}
	})
}

// A fakeBench takes a text to be right on the short rows if it has seemsRight, and to pass a
// whole check if it has passes.
type fakeBench struct {
	seemsRight, passes []string
	texts              []string
	checked            int
}

func hasAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func (b *fakeBench) Build(_ context.Context, _ Failure, _ string, texts []string) (Batch, error) {
	b.texts = texts
	return b, nil
}

func (b *fakeBench) Close() {}

func (b *fakeBench) Replies(context.Context, []int, [][]int64, time.Duration, func(int, []judge.Reply)) {
}

func (b *fakeBench) Built() (built []int) {
	for i := range b.texts {
		built = append(built, i)
	}
	return built
}

func (b *fakeBench) Sift(_ context.Context, variants []int, _ [][]int64, _ time.Duration) []int {
	return slices.DeleteFunc(variants, func(i int) bool { return !hasAny(b.texts[i], b.seemsRight) })
}

func (b *fakeBench) Runner(int, time.Duration) judge.Runner { return perfect{} }

func (b *fakeBench) Check(_ context.Context, text string, _ int, _ bool) Failure {
	if b.checked++; hasAny(text, b.passes) {
		return Failure{Result: judge.Result{Verdict: finding.Pass}}
	}
	return Failure{Result: judge.Result{Verdict: finding.Wrong}}
}

type perfect struct{}

func (perfect) Cost() cases.Cost { return cases.Call }

func (perfect) Run(_ context.Context, rows [][]int64, _ int, each func(judge.Reply) bool) error {
	for _, row := range rows {
		if !each(judge.Reply{Said: "right", Answer: problem.LeetCode.Want(row)}) {
			break
		}
	}
	return nil
}

func TestOnlyWhatPassesAWholeCheckIsOffered(t *testing.T) {
	const text = "def predictTheWinner(a):\n    return lead(a) > 0\n"
	both := []string{"> -1", ">= 0"}
	for want, bench := range map[string]*fakeBench{
		"return lead(a) >= 0": {seemsRight: both, passes: both}, // the more natural of two
		"return lead(a) > -1": {seemsRight: both, passes: both[:1]},
		"None of the":         {seemsRight: []string{"return"}},
	} {
		found := Search(t.Context(), failure("a.py", text), bench, true)
		repair, _ := found.Cause.(finding.Repair)
		if got := finding.Text(found.Cause) + fmt.Sprint(repair.Changes); !strings.Contains(got, want) || bench.checked > mostChecks {
			t.Errorf("after %d checks, got %s\nwant %s", bench.checked, got, want)
		}
	}
}

func TestLongCommentsAndStringsAreNotCopiedButStayInTheRepair(t *testing.T) {
	long := strings.Repeat("# a comment\n", 20_000)
	text := long + "def predictTheWinner(a):\n     + long + \n" + long + "    return lead(a) > 0 " + long
	bench := &fakeBench{seemsRight: []string{">= 0"}, passes: []string{strings.Replace(text, "> 0", ">= 0", 1)}}
	found := Search(t.Context(), failure("a.py", text), bench, true)
	if size := len(strings.Join(bench.texts, "")); !slices.Equal(found.Lines, []int{40_003}) || size > len(long) {
		t.Errorf("the lines are %v, after copies of %d bytes", found.Lines, size)
	}
}
