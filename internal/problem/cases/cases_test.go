package cases

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/testkit"
)

func TestPlansKeepToTheLimitsAndReachThem(t *testing.T) {
	for _, p := range problem.All {
		for _, cost := range []Cost{Call, Process} {
			t.Run(fmt.Sprintf("%s, cost %d", p.Name, cost), func(t *testing.T) {
				if cost == Call && !AllowsExponential(p) {
					testkit.Slow(t) // thousands of long rows
				}
				checkPlan(t, p, cost)
			})
		}
	}
}

// A repair of a recursion without a memo is checked on a problem that is cut down so.
func TestPlansKeepToAShorterLimit(t *testing.T) {
	for _, p := range problem.All {
		p.MaxLen = 14
		for _, cost := range []Cost{Call, Process} {
			plan := PlanFor(p, cost)
			for _, c := range slices.Concat(plan.First, plan.Second()) {
				if err := p.Check(c.Nums); err != nil {
					t.Fatalf("%s, %s: %v", p.Name, c.Kind.Name, err)
				}
			}
		}
	}
}

func checkPlan(t *testing.T, p problem.Problem, cost Cost) {
	plan := PlanFor(p, cost)
	for _, c := range slices.Concat(plan.First, plan.Second()) {
		if err := p.Check(c.Nums); err != nil {
			t.Fatalf("%s, %s: %v", p.Name, c.Kind.Name, err)
		}
	}
	// Grades count kinds, so each must have rows in the first stage, and no row another kind.
	for _, k := range Kinds {
		isOfKind := func(c Case) bool { return c.Kind == k }
		counts := slices.Contains(KindsFor(p), k)
		if slices.ContainsFunc(plan.First, isOfKind) != counts || !counts && slices.ContainsFunc(plan.Second(), isOfKind) {
			t.Errorf("%s, cost %d: the kind %s is not in every plan", p.Name, cost, k.Name)
		}
	}
	rows := Rows(plan.First)
	all := slices.Concat(rows...)
	full := len(slices.DeleteFunc(rows, func(row []int64) bool { return len(row) < p.MaxLen }))
	if full == 0 || full > 10 || slices.Min(all) != p.Min || slices.Max(all) != p.Max {
		t.Errorf("%s: %d rows of full length, values %d to %d", p.Name, full, slices.Min(all), slices.Max(all))
	}
	if !reflect.DeepEqual(Rows(plan.First), Rows(firstStage(p, cost))) {
		t.Errorf("%s: the rows change from call to call", p.Name)
	}
}

func TestLeetCodeHasEveryTinyRowAndNearTiesOfEveryOddLength(t *testing.T) {
	type sort struct {
		length int
		margin int64
		large  bool
	}
	seen, count := map[string]bool{}, map[sort]int{}
	for _, row := range Rows(PlanFor(problem.LeetCode, Call).First) {
		if seen[problem.Join(row, " ")] = true; len(row) <= 13 {
			count[sort{len(row), testkit.Margin(row), slices.Max(row) > 1e5}]++
		}
	}
	for row := range testkit.EveryRow(7, 0, 2) {
		if len(row) > 0 && !seen[problem.Join(row, " ")] {
			t.Fatalf("%v is missing", row)
		}
	}
	for n := 3; n <= 13; n += 2 {
		for _, s := range []sort{{n, 0, false}, {n, 0, true}, {n, -1, false}, {n, -1, true}} {
			if count[s] < 10 {
				t.Errorf("%d rows like %+v", count[s], s)
			}
		}
	}
}

// inventProblem returns random limits that allow at least one row.
func inventProblem(rng *rand.Rand) problem.Problem {
	upTo := func(sizes ...int64) int64 { return rng.Int64N(sizes[rng.IntN(len(sizes))]) }
	for {
		l := problem.Limits{MinLen: 1 + int(upTo(1, 3, 30)), EvenLen: rng.IntN(2) == 0, OddSum: rng.IntN(2) == 0}
		l.MaxLen = l.MinLen + int(upTo(1, 3, 30))
		l.Min = upTo(1, 3, 1000) - upTo(1, 3, 1e9)
		l.Max = l.Min + upTo(1, 3, 20, 1e9)
		if l.AllowsLength(l.MinLen) || l.AllowsLength(l.MinLen+1) {
			return problem.Problem{Name: "invented", Asks: problem.Question(rng.IntN(3)), Limits: l}
		}
	}
}

func TestEveryRowMadeOrShrunkIsAllowedWhateverTheLimits(t *testing.T) { tryInventedProblems(t, 5) }

func TestManyInventedProblems(t *testing.T) {
	testkit.Slow(t)
	tryInventedProblems(t, 30)
}

func tryInventedProblems(t *testing.T, count int) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range count {
		p := inventProblem(rng)
		allowed := func(row []int64) {
			var sum int64
			for _, v := range row {
				sum += v
			}
			if n := len(row); n < p.MinLen || n > p.MaxLen || slices.Min(row) < p.Min || slices.Max(row) > p.Max ||
				p.EvenLen && n%2 != 0 || p.OddSum && sum%2 == 0 {
				t.Fatalf("%+v does not allow %v", p.Limits, row)
			}
		}
		rows := slices.Concat(Rows(firstStage(p, Process)), Plain(p, Process))
		m := NewMaker(p, rng.Uint64())
		for _, k := range append(AnyLength(p), Shortest, Longest) {
			for i := range k.Variations {
				rows = append(rows, m.Draw(k, rng.IntN(70), i))
			}
		}
		for _, row := range rows {
			allowed(row)
		}
		allowed(Shrink(p, Process, rows[rng.IntN(len(rows))], func(candidates [][]int64) int {
			for _, row := range candidates {
				allowed(row)
			}
			return rng.IntN(len(candidates)+1) - 1
		}))
	}
}

func TestDistinctRowsHaveNoNumberTwice(t *testing.T) {
	for _, p := range problem.All {
		rows := Plain(p, Process)
		for _, row := range rows {
			if len(slices.Compact(slices.Sorted(slices.Values(row)))) != len(row) {
				t.Errorf("%s: %v", p.Name, row)
			}
		}
		if len(rows) < 15 {
			t.Errorf("%s: only %d rows", p.Name, len(rows))
		}
	}
}

func TestShrink(t *testing.T) {
	leet, cses := NewMaker(problem.LeetCode, 3), NewMaker(problem.CSES, 3)
	for name, c := range map[string]struct {
		p         problem.Problem
		start     []int64
		fails     func(row []int64) bool
		length    int
		maxWeight int64
	}{
		"a loss by one": {problem.LeetCode, leet.Near(15, 1e7, -1),
			func(row []int64) bool { return testkit.Margin(row) == -1 }, 3, 1},
		"a tie with a large number": {problem.LeetCode, leet.Near(15, 1e7, 0),
			func(row []int64) bool { return len(row)%2 == 1 && testkit.Margin(row) == 0 && slices.Max(row) > 1000 },
			3, 2400},
		"a negative number": {problem.CSES, cses.Random(12, 1e9),
			func(row []int64) bool { return slices.Min(row) < 0 }, 1, 1},
		"a short array": {problem.CSES, cses.Random(999, 1e9),
			func(row []int64) bool { return len(row) > 500 }, 503, 1e12},
	} {
		got := Shrink(c.p, Call, c.start, func(rows [][]int64) int {
			return slices.IndexFunc(rows, func(row []int64) bool {
				if !c.p.Allows(row) {
					t.Fatalf("%s: %v is outside the limits", name, row)
				}
				return c.fails(row)
			})
		})
		if !c.fails(got) || len(got) > c.length || weight(got) > c.maxWeight {
			t.Errorf("%s: shrank to %d numbers: %.60s", name, len(got), problem.Join(got, " "))
		}
	}
}
