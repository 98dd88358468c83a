package check

import (
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem/mistake"
)

// Blamed returns the mistake that the answers match, if it may be given as their cause, and else nil. Many faults
// give the same answers, as a broken recurrence may play greedily, so the first wrong step must be of its kind.
func (r Report) Blamed() *mistake.Mistake {
	m := r.Mistake
	if m == nil || m.ID == "state_leak" {
		return m
	}
	is := func(ids ...string) bool { return slices.Contains(ids, m.ID) }
	agrees := false
	switch step := r.Story().Fault.(type) {
	case nil:
		agrees = r.Lines == nil || !is("always_true")
	case finding.BadMove, finding.Sums:
		agrees = is("greedy", "lookahead", "parity", "greedy_opponent")
	case finding.WrongResult:
		makesAnswer := func(line int) bool { return slices.Contains(step.Lines, line) }
		agrees = m.AfterPlay && !step.IsPart && (r.Lines == nil || slices.ContainsFunc(r.Lines, makesAnswer))
	case finding.WrongValue:
		agrees = is("greedy_opponent", "cooperation", "overflow") && step.How != finding.FilledLater ||
			is("tie", "settles_for_tie", "half_sum") && step.IsTruth ||
			is("base_case") && len(step.Nums) <= 1 && step.Got == "0" && step.How != finding.FilledLater ||
			is("fill_order") && step.How == finding.FilledLater
	}
	if !agrees {
		return nil
	}
	return m
}
