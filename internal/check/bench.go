package check

import (
	"context"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/repair"
)

// Repair looks for the faulty line of a solution that fails on a row, by running changed
// copies of it. If ctx ends, it says so in the report.
func (c Checker) Repair(ctx context.Context, report *Report) {
	if report.Counterexample == nil || c.Rows != nil {
		return
	}
	c.EveryKind = false
	found := repair.Search(ctx, repair.Failure{
		Language: report.request.Language, Text: report.request.Text, Function: report.function,
		Problem: report.Problem, Result: report.Result,
	}, bench{c, report})
	report.Cause, report.Lines = found.Cause, found.Lines
}

// A bench builds and checks the variants of one solution, as a [repair.Bench].
type bench struct {
	Checker
	failed *Report
}

func (b bench) Build(ctx context.Context, original string, variants []string) (repair.Batch, error) {
	b.progress("trying " + finding.Count(len(variants), "small change"))
	request := b.failed.request
	request.Text, request.NoSanitizers = original, b.failed.Verdict != finding.Crash
	terms := protocol.Terms{Problem: b.failed.Problem, Limits: b.Limits.Row, Quiet: true}
	return b.Machine.BuildVariants(ctx, request, variants, terms)
}

func (b bench) Check(ctx context.Context, text string) judge.Result {
	c, request := b.Checker, b.failed.request
	c.Progress = func(doing string) { b.progress("a likely repair: " + doing) }
	request.Text, request.AsFunction = text, false
	result := c.attempt(ctx, request).Result
	if request.Python2 = !request.Python2; b.failed.inBoth && result.Verdict == finding.Pass {
		result.Verdict = c.attempt(ctx, request).Verdict
	}
	return result
}
