package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/mistake"
	"github.com/winner/winner/internal/testkit"
	"github.com/winner/winner/internal/toolchain/process"
)

// These are permanent. Add lines to testdata/interface.txt; never change one.
func TestTheInterfaceIsPinned(t *testing.T) {
	pinned, err := os.ReadFile("testdata/interface.txt")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, cmd := range newRoot().Commands() {
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			// A flag that gains a choice gains a line, and still bears out its old one.
			options := strings.Split(f.Value.Type(), "|")
			for n := range options {
				line := fmt.Sprintf("%s --%s %s, default %q\n", cmd.Name(), f.Name, strings.Join(options[:n+1], "|"), f.DefValue)
				if n+1 == len(options) || strings.Contains(string(pinned), line) {
					got.WriteString(line)
				}
			}
		})
	}
	for _, args := range []string{
		"solve --json --moves 1", "explain --json 1", "check --json missing.py",
		"grade --json --unconfined testdata/interface.txt",
	} {
		out, _, _ := run("", strings.Fields(args)...)
		var record map[string]any
		if err := json.Unmarshal([]byte(out), &record); err != nil {
			t.Fatal(args, err)
		}
		for _, key := range slices.Sorted(maps.Keys(record)) {
			fmt.Fprintf(&got, "%s key %s %T\n", strings.Fields(args)[0], key, record[key])
		}
	}
	for _, verdict := range slices.Sorted(maps.Keys(finding.Headlines)) {
		fmt.Fprintln(&got, "verdict", verdict)
	}
	ids := map[string]bool{mistake.StateLeak(problem.LeetCode).ID: true}
	for _, p := range problem.All {
		for _, m := range mistake.For(p) {
			ids[m.ID] = true
		}
	}
	manual, _ := os.ReadFile("../../docs/check.md")
	for _, id := range slices.Sorted(maps.Keys(ids)) {
		if fmt.Fprintln(&got, "mistake", id); !strings.Contains(string(manual), "| `"+id+"` |") {
			t.Errorf("docs/check.md does not list %s", id)
		}
	}
	for line := range strings.Lines(string(pinned)) {
		if !strings.Contains(got.String(), line) {
			t.Errorf("no longer true: %s", line)
		}
	}
	for line := range strings.Lines(got.String()) {
		if !strings.Contains(string(pinned), line) {
			t.Errorf("not pinned: %s", line)
		}
	}
}

func TestTheREADMEIsTrue(t *testing.T) { runExamples(t, "README.md") }

func TestTheManualOfCheckIsTrue(t *testing.T) {
	testkit.Slow(t)
	runExamples(t, "docs/check.md")
}

// runExamples runs a page's examples, in which a line of three dots stands for any lines.
func runExamples(t *testing.T, path string) {
	t.Chdir("../..")
	page, err := os.ReadFile(path)
	examples := regexp.MustCompile("(?s)```console\n\\$ (?:go run ./cmd/)?winner (.*?)\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(examples) == 0 || len(examples) != strings.Count(string(page), "```console") {
		t.Fatal(len(examples), err)
	}
	for _, example := range examples {
		t.Run(example[1], func(t *testing.T) {
			testkit.Toolchain(t, example[1])
			if strings.HasPrefix(example[1], "grade") {
				for _, file := range []string{".py", ".c", ".js"} {
					testkit.Toolchain(t, file)
				}
				if _, err := process.NewSandbox(t.Context()); err != nil {
					testkit.Missing(t, err.Error())
				}
			}
			want := regexp.MustCompile(`\A` + strings.ReplaceAll(regexp.QuoteMeta(example[2]), "\\.\\.\\.\n", `(?s:.*)`) + `\z`)
			got, errs, _ := run("", strings.Fields(example[1])...)
			// A slow machine gets through fewer rows.
			count := regexp.MustCompile(`all [\d,]+ rows`)
			got = count.ReplaceAllString(got, count.FindString(example[2]))
			if got = strings.NewReplacer("\ufeff", "", "\r", "").Replace(got); !want.MatchString(got) {
				t.Errorf("got:\n%s%s", got, errs)
			}
		})
	}
}
