package grade

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/disk"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/testkit"
	"github.com/winner/winner/internal/toolchain"
)

var tools = toolchain.NewToolbox(os.Environ())

// quick returns an unconfined Grader that cuts the second stage short.
func quick() Grader {
	g := Grader{Checker: disk.Checker{Tools: tools}}
	g.Checker.Limits = check.DefaultLimits
	g.Checker.Limits.Second = 100 * time.Millisecond
	return g
}

const (
	lead = `def lead(a):
    d = list(a)
    for w in range(1, len(a)):
        d = [max(a[i] - d[i + 1], a[i + w] - d[i]) for i in range(len(a) - w)]
    return d[0]
`
	entryPoint = "def predictTheWinner(a):\n    return lead(a) >= 0\n"
	right      = lead + entryPoint
	greedy     = `def predictTheWinner(a):
    return sum((-1) ** k * a.pop(0 if a[0] >= a[-1] else -1) for k in range(len(a))) >= 0
`
)

// expect grades a download, and wants each student's outcome to hold the text given.
func expect(t *testing.T, g Grader, path string, want map[string]string) []Grade {
	t.Helper()
	grades, err := g.All(t.Context(), studentsIn(t, path))
	if err != nil || len(grades) != len(want) {
		t.Fatalf("%d grades for %d students, %v", len(grades), len(want), err)
	}
	for _, grade := range grades {
		score := "null"
		if grade.Score != nil {
			score = fmt.Sprint(*grade.Score)
		}
		got := fmt.Sprintf("<%s %s %s> %s", score, grade.Verdict, filepath.ToSlash(grade.Name), grade.Note())
		if text, ok := want[grade.Student.Name]; !ok || !strings.Contains(got, text) || strings.Contains(got, "winner-") {
			t.Errorf("%s got %s\nwant %s", grade.Student.Name, got, text)
		}
	}
	return grades
}

func TestScoresCountKindsOfRow(t *testing.T) {
	t.Parallel()
	testkit.Tool(t, "python3", "python")
	g := quick()
	g.Checker.Limits.Row.CPU = time.Second
	var told []int
	g.OnDone = func(done int) { told = append(told, done) }
	grades := expect(t, g, files{
		"a loop.py": "def predictTheWinner(a):\n    while True: pass\n",
		"crash.py":  strings.Replace(right, ">= 0", ">= 0 * a[1]", 1),
		"greedy.py": greedy,
		"menu.py":   right + "while True: pass\n",
		"exits.py":  right + "raise SystemExit\n",
		"raises.py": right + "1 / 0\n",
		"right.py":  right,
		"helper.py": "import margins\n" + right,
		"typo.py":   "import functool\n" + right,
		"syntax.py": "def predictTheWinner(a)\n",
		"tie.py":    strings.Replace(right, ">= 0", "> 0", 1),
		"true.py":   "def predictTheWinner(a):\n    return True\n",
	}.folder(t), map[string]string{
		"a loop": "<0 timeout", "crash": "<88 crash", "greedy": "<6 wrong", "right": "<100 pass",
		"syntax": "<0 compile_error", "tie": "<94 wrong", "true": "<18 wrong",
		"menu": "<null timeout", "exits": "<null crash", "raises": "<0 crash",
		"helper": "<null crash", "typo": "<0 crash",
	})
	// The first student finishes last.
	if !slices.IsSortedFunc(grades, func(a, b Grade) int { return strings.Compare(a.Student.Name, b.Student.Name) }) {
		t.Error("the grades are not in the students' order")
	}
	if !slices.Equal(told, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}) {
		t.Errorf("the progress was %v", told)
	}
}

func TestTheKindsOfEveryProblemAreWorthAHundred(t *testing.T) {
	for _, p := range problem.All {
		_, parts := score(check.Report{Problem: p})
		total := 0
		for _, part := range parts {
			if total += part.Worth; part.Worth < parts[0].Worth-1 {
				t.Errorf("%s: %s is worth only %d", p.Name, part.Name, part.Worth)
			}
		}
		if total != 100 {
			t.Errorf("%s: the kinds are worth %d", p.Name, total)
		}
	}
}

func TestTheSolutionIsFoundOrAPersonIsAsked(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	testkit.Tool(t, "python3", "python")
	expect(t, quick(), files{
		"helped/game.py": "from lead import lead\n" + entryPoint, "helped/lead.py": lead,
		"helped/test_game.py": "from game import *\nassert predictTheWinner([1])\n",
		"littered/game.py":    right, "littered/game.py~": greedy, "littered/.ipynb_checkpoints/game.py": greedy,
		"littered/venv/x.py": greedy, "littered/env/Lib/site-packages/x.py": greedy,
		"littered/__MACOSX/._game.py": "\x00",
		"copied/game.py":              right, "copied/game (1).py": right,
		"zipped.zip":   files{"hw/inner.zip": files{"game.py": right}.zipped()}.zipped(),
		"several/a.py": right, "several/b.py": greedy,
		"kotlin/game.py": greedy, "kotlin/Game.kt": "",
		"starter/starter.py": greedy, "starter/mine.py": lead,
		"given/tests/right.py": right, "given/mine.py": lead,
		"scratch/game.py": greedy, "scratch/unused.py": lead,
		"renamed.py": strings.Replace(right, "predictTheWinner", "canWin", 1),
		"paper.pdf":  "%PDF", "notebook.ipynb": "{}", "ruby.rb": "def f; end", "nothing/": "",
	}.folder(t), map[string]string{
		"helped": "<100 pass game.py>", "littered": "<100 pass game.py>", "copied": "<100 pass game",
		"zipped":  "<100 pass zipped.zip/hw/inner.zip/game.py>",
		"several": "<null unavailable > Several files could be the solution: a.py (pass, 100) and b.py (wrong, 6)",
		"kotlin":  "could be the solution: game.py (wrong, 6) and Game.kt (not run)", "starter": "could be the solution: starter.py (wrong, 6) and mine.py (compile_error)",
		"given": "<null unavailable > Several files", "scratch": "<6 wrong game.py>",
		"renamed":  "<null compile_error renamed.py> It defines no function",
		"paper":    "<null unavailable > No solution in a supported language was found. The submission has paper.pdf",
		"notebook": "not a notebook as Jupyter saves one", "ruby": "has ruby.rb", "nothing": "<null unavailable > The submission is empty",
	})
}

func TestAStarterBesideOtherWorkGetsNoScore(t *testing.T) {
	testkit.Slow(t)
	t.Parallel()
	testkit.Tool(t, "python3", "python")
	const starter, asked = "def predictTheWinner(a):\n    pass\n", "<null unavailable > Several files could be the solution"
	class, want := files{}, map[string]string{}
	for student, c := range map[string]struct{ found, beside, text, want string }{
		"renamed":   {starter, "mine.py", strings.Replace(right, "predictTheWinner", "wins", 1), asked},
		"as a test": {starter, "test_game.py", right, asked},
		"markdown":  {starter, "answer.md", right, asked},
		"no ending": {starter, "answer", right, asked},
		"on paper":  {strings.Replace(starter, "pass", "return False", 1), "answer.pdf", "", asked},
		"harness":   {starter + "for row in []:\n    predictTheWinner(row)\n", "answer.pdf", "", asked},
		"as text":   {greedy, "game.py.txt", right, asked},
		"packed":    {greedy, "final.rar", "", asked},

		"untouched": {starter, "README", "", "<0 wrong game.py>"},
		"tested":    {starter, "run.py", "from game import *\nprint(predictTheWinner([1]))\n", "<0 wrong game.py>"},
		"lacking":   {"from absent import lead\n" + entryPoint, "lead.py", lead, "<null crash game.py>"},
		"reported":  {greedy, "report.pdf", "", "<6 wrong game.py>"},
		"mistyped":  {greedy + "(", "report.pdf", "", "<0 compile_error game.py>"},
	} {
		class[student+"/game.py"], class[student+"/"+c.beside], want[student] = c.found, c.text, c.want
	}
	expect(t, quick(), class.folder(t), want)
}

func TestWhatTscHasWrittenIsNoSecondSolution(t *testing.T) {
	g := quick()
	g.Checker.Tools = toolchain.NewToolbox(nil) // only the choice matters
	const text = "function predictTheWinner(a) { return a.length > 0; }\n"
	expect(t, g, files{
		"a/src/game.ts": text + "// typed", "a/dist/game.js": text, "b/game.ts": text + "// typed", "b/game.js": text,
	}.folder(t), map[string]string{"a": "src/game.ts>", "b": "Several files"})
}

func TestAMissingToolchainGivesNoScore(t *testing.T) {
	g := quick()
	g.Checker.Tools = toolchain.NewToolbox(nil)
	expect(t, g, files{"a.py": right}.folder(t), map[string]string{"a": "<null unavailable a.py> Checking Python needs python3"})
}

func TestABadArchiveCostsOnlyItsStudent(t *testing.T) {
	outside, temp := files{"game.py": right}.folder(t), t.TempDir()
	t.Setenv("TMPDIR", temp)
	many, nested := files{}, files{"a.txt": ""}.zipped()
	for i := range maxFiles + 1 {
		many[fmt.Sprint(i, ".txt")] = ""
	}
	for range maxZipDepth {
		nested = files{"a.zip": nested}.zipped()
	}
	class := files{
		"broken.zip": "PK", "many.zip": many.zipped(), "nested.zip": nested,
		"class.zip":    files{"a_11_901_x.py": right, "b_12_902_x.py": right}.zipped(),
		"climbs.zip":   files{"../../../escaped.py": right}.zipped(),
		"absolute.zip": files{filepath.ToSlash(outside) + "/escaped.txt": ""}.zipped(),
		"deep.zip":     files{strings.Repeat("d/", maxDepth) + "a.py": right}.zipped(),
		"large.zip":    files{}.zipped(declaring(zip.FileHeader{Name: "a.zip", UncompressedSize64: maxOwnBytes + 1})),
		"locked.zip":   files{}.zipped(declaring(zip.FileHeader{Name: "a.py", Flags: 1})),
		"link.zip":     files{}.zipped(linking("game.py", filepath.Join(outside, "game.py"))),
		"through.zip":  files{}.zipped(linking("out", outside), declaring(zip.FileHeader{Name: "out/escaped.txt"})),
	}
	want := map[string]string{
		"broken": "broken.zip: zip: not a valid zip file", "many": "over 2000 files", "nested": "over 3 deep",
		"class":  "a download of 2 students",
		"climbs": "leads out of its folder", "absolute": "No solution", "deep": "over 40 folders deep",
		"large": "over 128 MiB", "locked": "locked with a password", "link": "not followed", "through": "not followed",
	}
	dir := class.folder(t)
	if os.Symlink(outside, filepath.Join(dir, "linked")) == nil {
		want["linked"] = "not followed"
	}
	for _, grade := range expect(t, quick(), dir, want) {
		if grade.Score != nil {
			t.Errorf("%s has a score", grade.Student.Name)
		}
	}
	beyond, _ := os.ReadDir(outside)
	if litter, _ := os.ReadDir(temp); len(litter) > 0 || len(beyond) != 1 {
		t.Errorf("left behind: %v and %v", litter, beyond)
	}
}
