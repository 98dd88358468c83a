package repair

import (
	"cmp"
	"slices"

	"github.com/winner/winner/internal/problem/cases"
)

const (
	shortRow       = 9  // numbers; even plain recursion takes microseconds on so few
	longestUnaided = 22 // that a solution can answer with its memo switched off

	longestWithoutMemo = 14 // on which a solution that has none gets a whole check
)

// rows are those on which candidates are tried before any gets a whole check.
type rows struct {
	short       [][]int64 // for every candidate: first those that failed, so that most die on one call
	long        [][]int64 // the other rows that failed, shortest first
	many        [][]int64 // for the finalists
	withoutMemo [][]int64 // nil if the failure shows only on rows too long for that
}

func rowsFor(f Failure) (r rows) {
	failed := slices.Clone(f.FailedRows)
	if after := f.Counterexample.After; after != nil { // a leak shows only in this order
		r.short, failed = append(slices.Clone(after), f.Counterexample.Nums), nil
	}
	slices.SortStableFunc(failed, func(a, b []int64) int { return cmp.Compare(len(a), len(b)) })
	for _, row := range failed {
		if len(row) <= shortRow {
			r.short = append(r.short, row)
		} else if len(r.short) == 0 && len(r.long) < 3 {
			r.long = append(r.long, row)
		}
	}

	few, many := 60, 400
	if cases.CostFor(f.Problem, f.Function != "") == cases.Process {
		few, many = 10, 20
	}
	plan := cases.Rows(cases.PlanFor(f.Problem, cases.Call).First)
	// Where every row is won, a change can pass by ignoring the row, which is no repair.
	r.short = slices.Concat(r.short, cases.Losable(f.Problem, few/3), spread(plan, few, shortRow))
	r.many = slices.Concat(cases.Losable(f.Problem, many/3), spread(plan, many, 13))
	if len(f.Counterexample.Nums) <= longestUnaided {
		r.withoutMemo = append(slices.Clone(r.many), f.Counterexample.Nums)
	}
	if !cases.AllowsExponential(f.Problem) { // a whole check would take long to find that a change has made it so
		r.many = append(r.many, cases.NewMaker(f.Problem, 1).Uniform(40))
	}
	// A later failure, such as a crash on a long row, must be mended too.
	if last := len(failed) - 1; last >= 0 && len(r.long) == 0 && len(failed[last]) > 200 {
		r.many = append(r.many, failed[last])
	}
	return r
}

// spread returns about count rows of at most this length, with each length in turn.
func spread(plan [][]int64, count, longest int) (picked [][]int64) {
	byLength := make([][][]int64, longest+1)
	for _, row := range plan {
		if len(row) <= longest {
			byLength[len(row)] = append(byLength[len(row)], row)
		}
	}
	for turn := 1; len(picked) < count && turn <= count; turn++ {
		for _, rows := range slices.Backward(byLength) {
			if turn <= len(rows) {
				picked = append(picked, rows[len(rows)-1-(turn*37)%len(rows)]) // the later ones have the larger numbers
			}
		}
	}
	return picked
}
