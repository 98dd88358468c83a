package check

import (
	"context"
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/syntax"
)

// checkText judges a text. One that could be Python 2 as well as 3 gets the verdict of the one in
// which it gets further.
func (c Checker) checkText(ctx context.Context, request protocol.Request) Report {
	chosen := c.attempt(ctx, request)
	if request.Language != syntax.Python || chosen.Verdict == finding.Timeout {
		return chosen
	}
	signs := syntax.SignsOfPython2(request.Tokens())
	switch {
	case signs == syntax.NotPython2, signs != syntax.Python2Header && chosen.Verdict == finding.Pass,
		signs == syntax.NoSign && !finding.Has[finding.CompilerSaid](chosen.Findings): // or a / for a // would pass
		return chosen
	case chosen.Verdict == finding.Pass:
		c.Limits.Second = 0 // the other can only add a warning
	}
	request.Python2 = true
	other := c.attempt(ctx, request)
	if other.Verdict == finding.Unavailable && signs == syntax.NoSign || ctx.Err() != nil {
		return chosen
	}
	ahead := slices.Compare(other.reach(), chosen.reach())
	if chosen.Verdict != finding.Pass && (ahead > 0 || ahead == 0 && signs == syntax.Python2Words) {
		chosen, other = other, chosen
	}
	if found := other.Counterexample; signs == syntax.Python2Header && found != nil && other.Verdict != chosen.Verdict {
		chosen.inBoth = true
		chosen.Warnings = append(chosen.Warnings, finding.PythonsDiffer{
			InPython2: other.request.Python2, Verdict: other.Verdict, Nums: found.Nums,
		})
	}
	return chosen
}

// reach tells how far a solution got, in a form that can be compared.
func (r Report) reach() []int {
	said, _ := finding.First[finding.CompilerSaid](r.Findings)
	switch {
	case r.Verdict == finding.Pass:
		return []int{4}
	case finding.Has[finding.Lacks](r.Findings) && r.Verdict == finding.Unavailable: // it may be right
		return []int{3}
	case r.Counterexample != nil:
		return []int{2, r.Passed}
	case said.Line == 0:
		return []int{1}
	}
	return []int{0, said.Line}
}
