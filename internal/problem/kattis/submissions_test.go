package kattis_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/problem/mistake"
)

// judge runs a submission on the files under data/, as far as its first wrong answer.
// It returns the name of that file, or "".
func (w written) judge(t *testing.T, submission program, pattern string) string {
	for _, path := range w.glob(pattern) {
		out, code := submission(read(t, path))
		if code != 0 {
			t.Fatalf("exit code %d on %s", code, filepath.Base(path))
		}
		if out != read(t, strings.TrimSuffix(path, "in")+"ans") {
			return filepath.Base(path)
		}
	}
	return ""
}

func TestTheAcceptedSubmission(t *testing.T) {
	forEachPackage(t, func(t *testing.T, w written) {
		p := w.Problem
		accepted := compile(t, filepath.Join(w.dir, "submissions", "accepted", "table.c"))
		if failed := w.judge(t, accepted, "data/*/*.in"); failed != "" {
			t.Errorf("the accepted submission fails on %s", failed)
		}
		if rows := largestInput(p); !answers(accepted, p.Input(rows...), p.Output(rows...)) {
			t.Error("the accepted submission fails on the largest input")
		}
	})
}

func TestWrongSubmissions(t *testing.T) {
	forEachPackage(t, func(t *testing.T, w written) {
		p := w.Problem
		slowUnlessTypical(t, p)
		wrong := map[string]program{}
		for _, source := range w.glob("submissions/wrong_answer/*") {
			id := strings.TrimSuffix(filepath.Base(source), ".c")
			wrong[id] = remembering(compile(t, source))
			if w.judge(t, wrong[id], "data/secret/*.in") == "" {
				t.Errorf("%s passes the secret data", id)
			}
		}
		if _, leaks := wrong["state_leak"]; leaks != (p.MaxGames > 1) {
			t.Errorf("is there a state_leak.c? %v", leaks)
		}

		// A suite catches each form whatever its seed, so also a program that behaves as one.
		for _, m := range mistake.For(p) {
			for _, c := range w.Cases {
				if len(c.Nums) > 200 {
					break // the longer ones are slow, and no suite relies on them
				}
				if want := fmt.Sprintln(p.Value(m.Forms[0](c.Nums))); !answers(wrong[m.ID], p.Input(c.Nums), want) {
					t.Errorf("%s.c does not answer %v as the mistake does, with %s", m.ID, c.Nums, want)
				}
			}
		}
	})
}

// remembering starts the program only once for each input.
func remembering(run program) program {
	outputs, codes := map[string]string{}, map[string]int{}
	return func(input string) (string, int) {
		if _, known := codes[input]; !known {
			outputs[input], codes[input] = run(input)
		}
		return outputs[input], codes[input]
	}
}

func answers(submission program, input, want string) bool {
	out, code := submission(input)
	return code == 0 && out == want
}

// largestInput is as many random rows as p allows, each of the greatest length.
func largestInput(p problem.Problem) [][]int64 {
	return slices.Repeat([][]int64{cases.NewMaker(p, 1).Uniform(p.MaxLen)}, max(1, p.MaxGames))
}

// BenchmarkAccepted runs the accepted submission on the largest input, with the start
// of its process, and reports the share of the time limit that it takes.
func BenchmarkAccepted(b *testing.B) {
	for _, p := range problem.All {
		b.Run(p.Name, func(b *testing.B) {
			w, rows := write(b, p), largestInput(p)
			accepted := compile(b, filepath.Join(w.dir, "submissions", "accepted", "table.c"))
			input, want := p.Input(rows...), p.Output(rows...)
			var limit float64
			if _, err := fmt.Sscan(read(b, filepath.Join(w.dir, ".timelimit")), &limit); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				if !answers(accepted, input, want) {
					b.Fatal("wrong answer")
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)/limit, "%limit")
		})
	}
}
