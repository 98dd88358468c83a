package check

import (
	"context"
	"slices"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/problem"
)

// Trace runs a copy of a solution that reports its steps, and finds the first that is wrong. It
// leaves the report as it is unless the copy builds, and gives the solution's own replies.
func (c Checker) Trace(ctx context.Context, r *Report) {
	own := slices.Concat(r.Shown, r.Samples)
	isTraceable := func(s judge.Counterexample) bool { return trace.Suits(s.Nums) && s.Verdict != finding.Timeout }
	own = slices.DeleteFunc(own, func(s judge.Counterexample) bool { return !isTraceable(s) })
	if !slices.ContainsFunc(own, judge.Counterexample.Fails) && !slices.ContainsFunc(r.Shown, isTraceable) {
		return
	}
	c.progress("tracing")
	watched := trace.Instrument(r.request.Language, r.request.Text, r.function)
	if watched == nil {
		return
	}
	request := r.request
	request.Text, request.IsCopy, request.NoSanitizers = watched.Text, true, r.Verdict != finding.Crash
	built, err := c.Machine.Build(ctx, request)
	if err != nil {
		return
	}
	defer built.Close()
	terms := c.tracedTerms(r.Problem)
	terms.Limits.CPU = min(terms.Limits.CPU, 3*time.Second)
	runner := built.On(terms).Runner()

	replies := judge.AskApart(ctx, r.Problem, runner, rowsOf(own), func(judge.Reply) bool { return false })
	if !slices.EqualFunc(replies, own, func(copied judge.Reply, s judge.Counterexample) bool { return copied.Same(s.Reply) }) {
		return
	}
	reported := slices.Clone(own)
	for i := range reported {
		reported[i].Prints = replies[i].Prints
	}
	r.analysis = watched.Analyse(r.Problem, reported)

	// A trace is shown with the solution's own prints, and not with the copy's.
	withOwnPrints := func(t trace.Trace) trace.Trace {
		t.Reply = own[slices.IndexFunc(own, func(s judge.Counterexample) bool { return slices.Equal(s.Nums, t.Nums) })].Reply
		return t
	}
	if r.Shown == nil {
		r.Traces = []trace.Trace{withOwnPrints(r.analysis.Story())}
	}
	k := 0
	for _, shown := range r.Shown {
		if r.Traces = append(r.Traces, trace.Trace{Counterexample: shown}); isTraceable(shown) {
			r.Traces[len(r.Traces)-1], k = withOwnPrints(r.analysis.On(k)), k+1
		}
	}
}

// tracedTerms are those on which a copy reports its steps.
func (c Checker) tracedTerms(p problem.Problem) protocol.Terms {
	return protocol.Terms{Problem: p, Limits: c.Limits.Row, Quiet: true, MaxPrints: 4 << 20}
}

func rowsOf(samples []judge.Counterexample) (rows [][]int64) {
	for _, s := range samples {
		rows = append(rows, s.Nums)
	}
	return rows
}

// Story returns the trace of the first row that fails, or one with only the counterexample. It is nil
// if there is none.
func (r Report) Story() *trace.Trace {
	if i := slices.IndexFunc(r.Traces, trace.Trace.Fails); i >= 0 {
		return &r.Traces[i]
	} else if r.Counterexample != nil {
		return &trace.Trace{Counterexample: *r.Counterexample}
	}
	return nil
}
