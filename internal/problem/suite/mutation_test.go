package suite

import (
	"encoding/gob"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/problem/mistake"
)

var allProblems = flag.Bool("all", false, "run the mutation test on every problem, which takes minutes")

type request struct {
	Mutant int
	Rows   [][]int64
}

// harness answers requests for one mutant's margins, on some rows.
const harness = `package main
import ("encoding/gob"; "os"; "slices")
var _ = slices.Max[[]int]
func main() {
	for in, out := gob.NewDecoder(os.Stdin), gob.NewEncoder(os.Stdout); ; {
		var request struct{ Mutant int; Rows [][]int64 }
		if in.Decode(&request) != nil { return }
		var margins []int64
		for _, row := range request.Rows { margins = append(margins, mutants[request.Mutant](row)) }
		out.Encode(margins)
	}
}
var mutants = []func([]int64) int64{
`

// startMutants compiles the right solutions and all their mutants into one
// program. It returns their names, "" for a right one, and a way to run them.
func startMutants(t *testing.T) (names []string, run func(mutant int, rows [][]int64) []int64) {
	archive, err := txtar.ParseFile("testdata/mutants.txtar")
	if err != nil {
		t.Fatal(err)
	}
	program := harness
	for pair := range slices.Chunk(archive.Files, 2) {
		right := strings.TrimSpace(string(pair[0].Data))
		names, program = append(names, ""), program+right+",\n"
		for fault := range strings.Lines(string(pair[1].Data)) {
			old, changed, _ := strings.Cut(strings.TrimSpace(fault), " => ")
			if !strings.Contains(right, old) {
				t.Fatalf("%s lacks %q", pair[0].Name, old)
			}
			names = append(names, pair[0].Name+": "+strings.TrimSpace(fault))
			program += strings.Replace(right, old, changed, 1) + ",\n"
		}
	}
	source := filepath.Join(t.TempDir(), "main.go")
	if err := os.WriteFile(source, []byte(program+"}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("go", "run", source)
	cmd.Stderr = os.Stderr
	stdin, _ := cmd.StdinPipe()
	stdout, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { stdin.Close(); cmd.Wait() })
	requests, answers := gob.NewEncoder(stdin), gob.NewDecoder(stdout)
	return names, func(mutant int, rows [][]int64) (margins []int64) {
		requests.Encode(request{mutant, rows})
		if err := answers.Decode(&margins); err != nil {
			t.Fatalf("%s: %v", names[mutant], err)
		}
		return margins
	}
}

func TestMutants(t *testing.T) {
	const seeds = 20
	names, margins := startMutants(t)
	for _, p := range problem.All {
		if !p.CanBeLost() && !*allProblems {
			continue
		}
		answers := func(mutant int, rows [][]int64) []int64 {
			got := margins(mutant, rows)
			for i, margin := range got {
				o := problem.Solve(rows[i])
				got[i] = p.Answer((o.First+o.Second+margin)/2, margin)
			}
			return got
		}
		isRight := func(got int64, nums []int64) bool { return got == p.Want(nums) }
		caughtBy := func(mutant int, rows [][]int64) bool {
			for some := range slices.Chunk(rows, max(1, 2000/p.MaxLen)) {
				if !slices.EqualFunc(answers(mutant, some), some, isRight) {
					return true
				}
			}
			return false
		}

		var ours, uniform [seeds][][]int64
		for seed := range uint64(seeds) {
			m := cases.NewMaker(p, 1000+seed)
			for _, c := range build(t, p, seed+1).Cases {
				ours[seed] = append(ours[seed], c.Nums)
				uniform[seed] = append(uniform[seed], m.Random(int(m.Between(1, int64(p.MaxLen))), p.Max))
			}
		}

		checks := cases.Rows(cases.PlanFor(p, cases.Call).First)
		var faults, byOurs, byUniform int
		for mutant, name := range names {
			var own, random int
			for seed := range seeds {
				if name != "" && caughtBy(mutant, ours[seed]) {
					own++
				}
				if name != "" && caughtBy(mutant, uniform[seed]) {
					random++
				}
			}
			// A fault counts if any row at hand shows it, check's thousands included.
			changes := own+random > 0 || caughtBy(mutant, checks)
			if name == "" && changes {
				t.Fatalf("%s: solution %d is wrong without a fault", p.Name, mutant)
			}
			if !changes {
				continue
			}
			if known := mistake.Diagnose(p, checks, answers(mutant, checks)); known != nil {
				t.Logf("%s: left out, as it behaves as %s: %s", p.Name, known.ID, name)
				continue
			}
			if own < seeds {
				t.Logf("%s: caught by %d suites of %d: %s", p.Name, own, seeds, name)
			}
			faults, byOurs, byUniform = faults+1, byOurs+own, byUniform+random
		}
		share := func(caught int) float64 { return 100 * float64(caught) / float64(faults*seeds) }
		t.Logf("%s: %d faults change an answer; the suite catches %.1f%%, a uniform one %.1f%%",
			p.Name, faults, share(byOurs), share(byUniform))
		enough := 30
		if p.Asks == problem.Wins && !p.CanBeLost() {
			enough = 20 // every answer is true, so a fault that overrates the first player changes none
		}
		if faults < enough || share(byOurs) < 95 {
			t.Errorf("%s: want 95%% of at least %d faults", p.Name, enough)
		}
	}
}
