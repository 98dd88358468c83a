package check

import (
	"testing"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/mistake"
)

func TestAMistakeIsBlamedOnlyBesideAStepOfItsKind(t *testing.T) {
	catalogue := map[string]mistake.Mistake{}
	for _, m := range append(mistake.For(problem.LeetCode), mistake.For(problem.CSES)...) {
		catalogue[m.ID] = m
	}
	value := func(how finding.How, nums ...int64) finding.WrongValue {
		return finding.WrongValue{How: how, Got: "0", Stands: finding.Stands{Nums: nums}}
	}
	for id, c := range map[string]struct{ agrees, differs finding.Finding }{
		"greedy":       {finding.BadMove{}, value(finding.Returned, 1, 2)},
		"parity":       {nil, value(finding.Stored, 1, 2)},
		"base_case":    {value(finding.NotFilled, 1), value(finding.NotFilled, 1, 2)},
		"overflow":     {value(finding.Wrapped, 1, 2), finding.Shortcut{}},
		"fill_order":   {value(finding.FilledLater, 1), value(finding.Stored, 1, 2)},
		"cooperation":  {value(finding.Stored, 1, 2), finding.BadMove{}},
		"other_answer": {finding.WrongResult{}, value(finding.Stored, 1, 2)},
		"tie":          {finding.WrongResult{}, finding.WrongResult{IsPart: true}},
		"off_by_one":   {nil, finding.WrongResult{IsPart: true}},
		"always_true":  {nil, finding.Shortcut{}},
	} {
		blamed := func(step finding.Finding) bool {
			r := Report{Traces: []trace.Trace{{Fault: step}}}
			r.Mistake = new(catalogue[id])
			return r.Blamed() != nil
		}
		if !blamed(c.agrees) || blamed(c.differs) {
			t.Errorf("%s is blamed beside %+v: %v, and beside %+v: %v", id, c.agrees, blamed(c.agrees), c.differs, blamed(c.differs))
		}
	}
}
