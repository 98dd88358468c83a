package suite

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/winner/winner/internal/outdir"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/mistake"
	"github.com/winner/winner/internal/testkit"
)

var built = map[string]*Suite{} // by problem and seed

// build makes each suite once. The caller gets its own list of cases, but must not change their rows.
func build(t testing.TB, p problem.Problem, seed uint64) *Suite {
	t.Helper()
	key := fmt.Sprintf("%s, seed %d", p.Name, seed)
	if built[key] == nil {
		s, err := Build(p, seed)
		if err != nil {
			t.Fatalf("%s: %v", key, err)
		}
		built[key] = s
	}
	return &Suite{p, slices.Clone(built[key].Cases)}
}

// kinds are the rows that every suite must have, told by minimax and not by name.
func kinds(p problem.Problem, nums []int64) map[string]bool {
	n, large := len(nums), max(slices.Max(nums), -slices.Min(nums)) > p.Max/10
	is := map[string]bool{
		"shortest": n == p.MinLen, "longest": n == p.MaxLen, "negative": p.Min >= 0 || slices.Max(nums) < 0,
		"longest of zeros": n == p.MaxLen && slices.Max(nums[:n-1]) == p.Least() && slices.Min(nums) == p.Least(),
	}
	if n >= 3 && n <= 13 {
		left, right := nums[0]-testkit.Margin(nums[1:]), nums[n-1]-testkit.Margin(nums[:n-1])
		is[fmt.Sprint("tie, large ", large)] = max(left, right) == 0 || p.OddSum
		is[fmt.Sprint("loss by one, large ", large)] = max(left, right) == -1 || p.EvenLen
		is["win by one, odd"] = n%2 == 1 && max(left, right) == 1 || p.EvenLen
		is["only left"], is["only right"] = left >= 0 && right < 0, left < 0 && right >= 0
		is["only smaller"] = is["only left"] && nums[0] < nums[n-1] || is["only right"] && nums[0] > nums[n-1]
	}
	return is
}

func TestEverySuiteKeepsItsPromises(t *testing.T) {
	for _, p := range problem.All {
		for seed := range uint64(map[bool]int{true: 20, false: 2}[p.CanBeLost()]) {
			s := build(t, p, seed)
			has, losses := map[string]bool{}, 0
			for _, c := range s.Cases {
				for kind, is := range kinds(p, c.Nums) {
					has[kind] = has[kind] || is
				}
				if c.Answer == 0 {
					losses++
				}
			}
			fewLosses := p.CanBeLost() && 3*losses < len(s.Cases)
			if len(has) != 12 || strings.Contains(fmt.Sprint(has), ":false") || len(s.Cases) > 60 || fewLosses {
				t.Errorf("%s, seed %d: %d cases, %d false, %v", p.Name, seed, len(s.Cases), losses, has)
			}
			short := &Suite{p, slices.DeleteFunc(s.Cases, func(c Case) bool { return c.Sample || len(c.Nums) > 200 })}
			catches := short.Catches()
			for _, c := range catches {
				if c.Fewest < 2 || len(c.Cases) < c.Fewest || len(catches) != len(mistake.For(p)) {
					t.Errorf("%s, seed %d: a form of %s is caught %d times", p.Name, seed, c.ID, c.Fewest)
				}
			}
		}
	}
}

func TestAWrongAnswerIsNotConfirmed(t *testing.T) {
	s := build(t, problem.LeetCode, 1)
	s.Cases[7].Answer ^= 1
	if s.confirm() == nil {
		t.Error("it was")
	}
}

// readBack returns the rows of an input in p's form.
func readBack(p problem.Problem, text string) (rows [][]int64) {
	for i, line := range strings.Split(strings.TrimSpace(text), "\n") {
		// A program's input has a count on the line before each row.
		if isCount := !p.IsFunction() && (i+min(1, p.MaxGames))%2 == 0; isCount || i == 0 && p.MaxGames > 0 {
			continue
		}
		var row []int64
		if json.Unmarshal([]byte("["+strings.ReplaceAll(strings.Trim(line, "[]"), " ", ",")+"]"), &row) != nil {
			return nil
		}
		rows = append(rows, row)
	}
	return rows
}

// The digests pin the bytes of seed 1; CI checks them in 32 bits too. They change
// when the plan or the catalogue does.
func TestWrittenFiles(t *testing.T) {
	digests := map[string]string{
		"leetcode": "f5059ea0e7f4bd86", "cses": "3e9883f072c51674", "atcoder": "2b7cc6aaeb9ce5fc",
		"stone-game": "a423fbcac509829f", "gfg": "dc9b96fa956423e8", "baekjoon": "dd4e34f048fc13f6",
	}
	for _, p := range problem.All {
		s, dir := build(t, p, 1), filepath.Join(t.TempDir(), "new", "folder")
		if err := s.Write(t.Context(), dir); err != nil {
			t.Fatal(err)
		}
		inputs, _ := fs.Glob(os.DirFS(dir), "data/s*/*.in")
		if len(inputs) != len(s.Cases) || !strings.HasPrefix(inputs[0], "data/sample/01-") {
			t.Fatalf("%s: %v", p.Name, inputs)
		}
		digest := sha256.New()
		for i, name := range inputs {
			in, _ := os.ReadFile(filepath.Join(dir, name))
			ans, _ := os.ReadFile(filepath.Join(dir, strings.TrimSuffix(name, "in")+"ans"))
			fmt.Fprintf(digest, "%s\n%s%s", name, in, ans)
			rows, answers := readBack(p, string(in)), strings.Fields(string(ans))
			if !reflect.DeepEqual(rows, s.Cases[i].Games()) || len(answers) != len(rows) {
				t.Fatalf("%s does not read back", name)
			}
			for k, row := range rows {
				if len(row) > 15 {
					continue
				}
				first, second := testkit.Minimax(row)
				want := map[problem.Question]any{
					problem.Wins: first >= second, problem.First: first, problem.Margin: first - second,
				}
				if answers[k] != fmt.Sprint(want[p.Asks]) {
					t.Errorf("%s: the answer is %q, want %v", name, answers[k], want[p.Asks])
				}
			}
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != digests[p.Name] {
			t.Errorf("%s: digest %s, want %s", p.Name, got, digests[p.Name])
		}

		shared := 0
		for _, c := range build(t, p, 2).Cases {
			if slices.ContainsFunc(s.Cases, func(d Case) bool { return !c.Sample && slices.Equal(c.Nums, d.Nums) }) {
				shared++
			}
		}
		if shared > 8 {
			t.Errorf("%s: seeds 1 and 2 share %d secret cases", p.Name, shared)
		}
	}
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	s, home := build(t, problem.LeetCode, 1), t.TempDir()
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	err1 := s.Write(interrupted, home)
	s.Cases[30].Name = "no\x00file has this name"
	err2 := s.Write(t.Context(), filepath.Join(home, "a", "b"))
	if left, err := os.ReadDir(home); err != nil || err1 == nil || err2 == nil || len(left) > 0 {
		t.Errorf("got %v and %v, leaving %v, %v", err1, err2, left, err)
	}
}

// Another run may have got there first, or the last file may fail to move.
func TestAFailedMoveLeavesOnlyWhatWasThere(t *testing.T) {
	files := []outdir.File{{Path: "data/a"}, {Path: "problem.yaml"}, {Path: "submissions/b"}}
	for _, taken := range []string{"data", "submissions"} {
		dir := t.TempDir()
		if err := os.MkdirAll(filepath.Join(dir, taken, "theirs"), 0o777); err != nil {
			t.Fatal(err)
		}
		err := outdir.Write(t.Context(), dir, files)
		top, _ := fs.Glob(os.DirFS(dir), "*")
		inner, _ := fs.Glob(os.DirFS(dir), "*/*")
		if left := append(top, inner...); err == nil || !slices.Equal(left, []string{taken, taken + "/theirs"}) {
			t.Errorf("got %v, leaving %v", err, left)
		}
	}
}

// BenchmarkSuite does all that winner gen does.
func BenchmarkSuite(b *testing.B) {
	for _, p := range problem.All {
		b.Run(p.Name, func(b *testing.B) {
			for b.Loop() {
				clear(built)
				s := build(b, p, 1)
				s.Catches()
				if err := s.Write(b.Context(), b.TempDir()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
