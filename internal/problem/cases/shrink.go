package cases

import (
	"iter"
	"slices"

	"github.com/winner/winner/internal/problem"
)

// shrinkBudget bounds the work of one Shrink, in units of effort. It counts rows
// and not time, so that the result is the same on every machine.
const shrinkBudget = 20_000

// effort estimates what it takes to run a solution on a row of n numbers.
func effort(p problem.Problem, cost Cost, n int) int {
	work := 1 + n*n/20_000 // a table
	if AllowsExponential(p) {
		work = 1 + 1<<n>>12
	}
	if cost == Process {
		return 80 + work
	}
	return work
}

// Shrink returns a smaller row that p allows and that fails as nums does, or nums itself.
// firstFailing is given candidates, and returns the index of the first that
// fails, or −1.
func Shrink(p problem.Problem, cost Cost, nums []int64, firstFailing func(rows [][]int64) int) []int64 {
	passed := map[string]bool{}
	for budget := shrinkBudget; ; {
		var rows [][]int64
		spend := 0
		for row := range candidates(p, nums) {
			if spend >= budget || len(rows) == 200 {
				break
			}
			if key := problem.Join(row, " "); compare(row, nums) < 0 && !passed[key] {
				passed[key] = true
				rows, spend = append(rows, row), spend+effort(p, cost, len(row))
			}
		}
		if len(rows) == 0 {
			return nums
		}
		if i := firstFailing(rows); i >= 0 {
			nums = rows[i]
			for _, untried := range rows[i+1:] {
				delete(passed, problem.Join(untried, " "))
				spend -= effort(p, cost, len(untried))
			}
		}
		budget -= spend
	}
}

// candidates yields simpler rows, the boldest first. Any change tends to destroy
// a near tie, so for one of those each is also offered with its margin restored.
func candidates(p problem.Problem, nums []int64) iter.Seq[[]int64] {
	margin := problem.Solve(nums).Margin()
	return func(yield func([]int64) bool) {
		for row := range simpler(p, nums) {
			if !p.AllowsLength(len(row)) {
				continue
			}
			if row = p.Fit(slices.Clone(row)); !yield(row) {
				return
			}
			if abs(margin) > 1 {
				continue
			}
			// From either end, since tuning may just undo the change.
			for _, start := range []int{0, len(row) - 1} {
				if tuned := slices.Clone(row); tune(p.Limits, tuned, margin, start) && !yield(p.Fit(tuned)) {
					return
				}
			}
		}
	}
}

func simpler(p problem.Problem, nums []int64) iter.Seq[[]int64] {
	n := len(nums)
	// scaled moves nums[i:j] towards the least value, by one part in so many.
	scaled := func(i, j int, parts int64) []int64 {
		row := slices.Clone(nums)
		for k := i; k < j; k++ {
			if excess := row[k] - p.Least(); excess != 0 {
				row[k] -= max(1, abs(excess)/parts) * (excess / abs(excess))
			}
		}
		return row
	}
	return func(yield func([]int64) bool) {
		more := true
		offer := func(row []int64) { more = more && yield(row) }
		for cut := n / 2; cut > 2; cut /= 2 {
			keep := p.Length(n - cut)
			offer(nums[:keep])
			offer(nums[n-keep:])
		}
		if n > 100 {
			offer(nums[:p.Length(n-2)])
			offer(nums[:p.Length(n-1)])
			return // what fails only on long rows depends on little but the length
		}
		for i := 0; i+3 <= n; i++ { // as if fused: the length stays odd or even
			offer(slices.Concat(nums[:i], []int64{nums[i] - nums[i+1] + nums[i+2]}, nums[i+3:]))
		}
		for _, cut := range []int{2, 1} {
			for i := 0; i+cut <= n; i++ {
				offer(slices.Concat(nums[:i], nums[i+cut:]))
			}
		}
		if n > 2 {
			offer(nums[1 : n-1])
		}
		for _, parts := range []int64{1, 2, 8, 1 << 40} {
			offer(scaled(0, n, parts))
			for i := range n {
				offer(scaled(i, i+1, parts))
			}
			if parts == 8 && weight(nums) > 100*int64(n) {
				return // steps of one would never end
			}
		}
	}
}
