package check

import (
	"context"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/repair"
)

// Repair looks for the changes that make a solution pass, by running changed copies of it. It goes
// further if the solution has been traced. If ctx ends, it says so in the report.
func (c Checker) Repair(ctx context.Context, report *Report) {
	if report.Counterexample == nil || c.Rows != nil {
		return
	}
	c.EveryKind = false
	c.planAhead(report.Problem, report.function != "", true) // a repair will need every row
	found := repair.Search(ctx, report.failure(), bench{c, report}, c.Spares > 0)
	report.Cause, report.Lines = found.Cause, found.Lines
}

func (r *Report) failure() repair.Failure {
	return repair.Failure{
		Language: r.request.Language, Text: r.request.Text, Function: r.function, Problem: r.Problem, Result: r.Result,
		Analysis: r.analysis,
	}
}

// A bench builds and checks the variants of one solution, as a [repair.Bench].
type bench struct {
	Checker
	failed *Report
}

func (b bench) Build(ctx context.Context, f repair.Failure, original string, variants []string) (repair.Batch, error) {
	b.progress("building " + finding.Count(len(variants), "small change"))
	request := b.failed.request
	request.Text, request.IsCopy, request.NoSanitizers = original, true, f.Verdict != finding.Crash
	return b.Machine.BuildVariants(ctx, request, variants, b.tracedTerms(f.Problem))
}

func (b bench) Check(ctx context.Context, text string, longest int, traces bool) repair.Failure {
	c, request := b.Checker, b.failed.request
	c.Progress = func(doing string) { b.progress("a likely repair: " + doing) }
	request.Text, request.AsFunction = text, false
	c.IsTracing, c.isHasty, c.longest = traces, !traces, longest
	r := c.attempt(ctx, request)
	if request.Python2 = !request.Python2; b.failed.inBoth && r.Verdict == finding.Pass {
		if other := c.attempt(ctx, request); other.Verdict != finding.Pass {
			return repair.Failure{Result: judge.Result{Verdict: other.Verdict}}
		}
	}
	return r.failure()
}
