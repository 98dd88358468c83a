package judge

import (
	"context"
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem/cases"
)

// This file picks the rows on which a failure is traced. Their replies are known, so that a copy can
// be held to them.

// samples returns a row that fails as the counterexample does and is easy to follow, then the
// counterexample, and then some of the trials, which show what the solution's values mean.
func (j Judge) samples(ctx context.Context, found *Counterexample, shows func([]int64) bool, trials []trial) []Counterexample {
	samples := []Counterexample{*found}
	if !isEasy(found.Nums) && (len(found.Nums) > 1 || found.Verdict == finding.Wrong) {
		rows := cases.Plain(j.Problem, j.Runner.Cost())
		i, reply, _ := j.firstLike(ctx, "looking for a plain row", found.Reply, rows, shows)
		if i >= 0 && (reply.Fresh || j.askOne(ctx, "confirming", rows[i]).Same(reply)) {
			samples = slices.Insert(samples, 0, *j.counterexample(rows[i], reply))
		}
	}
	// Of each length, the first that passes and the first that fails.
	type sort struct {
		length int
		fails  bool
	}
	seen, longest := map[sort]bool{}, 6
	if j.Problem.EvenLen {
		longest = 8
	}
	for _, t := range trials {
		s := sort{len(t.Nums), t.Fails()}
		if j.Runner.Cost() == cases.Process || j.Problem.MaxGames > 0 { // each will take a process
			s.fails = false
		}
		if 3 <= s.length && s.length <= longest && !seen[s] && t.answered() && isEasy(t.Nums) &&
			!slices.Equal(t.Nums, samples[0].Nums) {
			seen[s], samples = true, append(samples, *j.counterexample(t.Nums, t.Reply))
		}
	}
	if len(seen) < 3 && found.Verdict == finding.Wrong { // as where most trials have large numbers
		samples = append(samples, j.Evidence(ctx)...)
	}
	return samples
}

// isEasy reports whether a reader can follow a row, and each value shows where it came from.
func isEasy(row []int64) bool {
	return cases.IsPlain(row) && max(slices.Max(row), -slices.Min(row)) <= 100
}

// Evidence returns the replies to a few rows that show what a solution's values mean.
func (j Judge) Evidence(ctx context.Context) (samples []Counterexample) {
	var rows [][]int64
	for _, row := range slices.Backward(cases.Plain(j.Problem, cases.Process)) {
		if len(row) >= 3 && !slices.ContainsFunc(rows, func(other []int64) bool { return len(other) == len(row) }) {
			rows = slices.Insert(rows, 0, row)
		}
	}
	replies, _ := j.ask(ctx, "tracing", rows, 0, Reply.Stops) // fewer are less evidence, and no more
	for i, r := range replies {
		if !r.Stops() {
			samples = append(samples, *j.counterexample(rows[i], r))
		}
	}
	return samples
}
