package solutions

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/testkit"
)

func TestEverySourceFileIsASample(t *testing.T) {
	var shown []string
	for _, l := range Languages() {
		if Starter(l.Folder) == "" {
			t.Errorf("%s has no starter", l.Name)
		}
		for _, s := range l.Samples {
			shown = append(shown, s.Code)
		}
	}
	files, _ := filepath.Glob("*/*")
	for _, file := range files {
		if strings.HasSuffix(file, ".txt") || strings.HasSuffix(file, "_test.go") {
			continue
		}
		if code, err := os.ReadFile(file); err != nil || !slices.Contains(shown, string(code)) {
			t.Errorf("Languages lacks %s (%v)", file, err)
		}
	}
}

// winner check keeps to LeetCode's 20 numbers, so it would not see an array of a fixed size.
func TestTheCSamplesTakeLongRows(t *testing.T) {
	var calls, want string
	for _, n := range []int{21, 23, 25, 27, 101, 201} {
		row := testkit.RandomRow(uint64(n), n)
		list := strings.NewReplacer("[", "{", "]", "}", " ", ",").Replace(fmt.Sprint(row))
		calls += fmt.Sprintf("puts(predictTheWinner((int[])%s, %d) ? \"true\" : \"false\");\n", list, n)
		want += fmt.Sprintln(winner.Predict(row))
	}
	languages := Languages()
	for _, s := range languages[slices.IndexFunc(languages, func(l Language) bool { return l.Name == "C" })].Samples {
		code := s.Code + "#include <stdio.h>\nint main(void) {\n" + calls + "}\n"
		got := run(t, "sample.c", code, "gcc|clang -Wall -Werror FILE -o a.exe", "./a.exe")
		if !slices.Equal(strings.Fields(got), strings.Fields(want)) {
			t.Errorf("%s: got %q, want %q", s.Method, got, want)
		}
	}
}

// run writes code to a file of this name in a new folder, runs the commands there, and returns what the last printed.
func run(t *testing.T, file, code string, commands ...string) string {
	testkit.Toolchain(t, file)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, file), []byte(code), 0o666); err != nil {
		t.Fatal(err)
	}
	var out []byte
	for _, command := range commands {
		words := strings.Fields(strings.ReplaceAll(command, "FILE", file))
		program := filepath.Join(dir, words[0])
		if !strings.HasPrefix(words[0], "./") {
			program = testkit.Tool(t, strings.Split(words[0], "|")...)
		}
		cmd := exec.Command(program, words[1:]...)
		cmd.Dir = dir
		var err error
		if out, err = cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, out)
		}
	}
	return strings.TrimSpace(string(out))
}

const python = "python3|python FILE"

func TestThePythonStarterRunsOutsideLeetCode(t *testing.T) {
	// Python 3.14 reads an annotation only when it is asked for.
	run(t, "starter.py", Starter("python")+"Solution.predictTheWinner.__annotations__\n", python)
}

// The guide says that the empty row is true. winner check never tries it, since LeetCode does not.
func TestEverySampleTakesTheEmptyRow(t *testing.T) {
	const script = "console.log(predictTheWinner([]));"
	type caller struct {
		before, after string // the sample
		commands      []string
		slow          bool
	}
	callers := map[string]caller{
		"python":     {"", "print(Solution().predictTheWinner([]))", []string{python}, false},
		"javascript": {"", script, []string{"node FILE"}, false},
		"typescript": {"", script, []string{"tsc FILE", "node solution.js"}, true},
		"c": {"#include <stdio.h>\n", `int main(void) { puts(predictTheWinner(NULL, 0) ? "true" : "false"); }`,
			[]string{"gcc|clang FILE -o a.exe", "./a.exe"}, false},
		"cpp": {"#include <cstdio>\n",
			`int main() { std::vector<int> none; puts(Solution().predictTheWinner(none) ? "true" : "false"); }`,
			[]string{"g++|clang++ -std=c++17 FILE -o a.exe", "./a.exe"}, true},
		"java": {"class Main { public static void main(String[] args) {\n" +
			"System.out.println(new Solution().predictTheWinner(new int[0])); } }\n", "", []string{"java FILE"}, true},
		"rust": {"struct Solution;\n", `fn main() { println!("{}", Solution::predict_the_winner(vec![])); }`,
			[]string{"rustc FILE -o a.exe", "./a.exe"}, true},
	}
	for _, l := range Languages() {
		c, needed := callers[l.Folder] // Go's sample has a test beside it
		if !needed {
			continue
		}
		t.Run(l.Folder, func(t *testing.T) {
			if c.slow {
				testkit.Slow(t)
			}
			for _, s := range l.Samples {
				if got := run(t, l.File, c.before+s.Code+c.after, c.commands...); !strings.EqualFold(got, "true") {
					t.Errorf("%s: got %s", s.Method, got)
				}
			}
		})
	}
}
