package check

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/winner/winner/internal/check/ahead"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/problem"
)

// A reporter is the copy of a solution that reports its steps, built.
type reporter struct {
	*trace.Copy
	Built
}

var errTooLong = errors.New("it is too long to trace")

// expectFailure has the copy built beside the solution itself, while the spare processor is idle. C and C++ wait for
// a row to fail, since only after a crash does their copy need sanitizers.
func (a *attempt) expectFailure(request protocol.Request) {
	if !a.IsTracing || a.Spares == 0 || request.Language == syntax.C || request.Language == syntax.CPP {
		return
	}
	if function, _ := request.DefinedFunction(request.Tokens()); request.AsFunction == (function != "") {
		a.startTracing(request, function, finding.Wrong)
	}
}

// startTracing begins the build of the copy for a solution that fails in this way, if that can be done meanwhile.
func (a *attempt) startTracing(request protocol.Request, function string, failure finding.Verdict) {
	if !a.IsTracing || a.reporter.Get != nil && function == a.watched {
		return
	} else if a.reporter.Drop != nil {
		a.reporter.Drop() // the solution is not what it looked like
	}
	a.watched = function
	a.reporter = ahead.Of(a.ctx, a.Spares > 0 && failure != finding.Timeout, func(ctx context.Context) (r reporter, err error) {
		if r.Copy = trace.Instrument(request.Language, request.Text, function); r.Copy == nil {
			return r, errTooLong
		}
		request.Text, request.IsCopy, request.NoSanitizers = r.Text, true, failure != finding.Crash
		r.Built, err = a.Machine.Build(ctx, request)
		return r, err
	}, func(r reporter) { r.Close() })
}

// trace runs the copy, and finds the first step that is wrong. It leaves the report as it is unless the
// copy builds, and gives the solution's own replies.
func (a *attempt) trace() {
	r := &a.report
	own := slices.Concat(r.Shown, r.Samples)
	isTraceable := func(s judge.Counterexample) bool { return trace.Suits(s.Nums) && s.Verdict != finding.Timeout }
	own = slices.DeleteFunc(own, func(s judge.Counterexample) bool { return !isTraceable(s) })
	if !slices.ContainsFunc(own, judge.Counterexample.Fails) && !slices.ContainsFunc(r.Shown, isTraceable) {
		return
	}
	a.progress("tracing")
	a.startTracing(r.request, r.function, r.Verdict)
	watched, err := a.reporter.Get()
	if err != nil {
		return
	}
	terms := a.tracedTerms(r.Problem)
	terms.Limits.CPU = min(terms.Limits.CPU, 3*time.Second)
	runner := watched.On(terms).Runner()

	isOwn := func(copied judge.Reply, s judge.Counterexample) bool { return copied.Same(s.Reply) }
	replies := judge.AskApart(a.ctx, r.Problem, runner, rowsOf(own), func(judge.Reply) bool { return false })
	differs := -1 // the last such row, which is the longest
	for i, reply := range replies {
		if !isOwn(reply, own[i]) {
			differs = i
		}
	}
	leaks := r.Shown == nil && differs > 0 && isOwn(replies[0], own[0])
	if leaks { // or so it seems. Only the first row had a fresh start, so one more gets that, from both
		alone := func(r judge.Runner) []judge.Reply {
			return judge.AskApart(a.ctx, terms.Problem, r, rowsOf(own[differs:differs+1]), judge.Reply.Stops)
		}
		copied, original := alone(runner), alone(a.runner)
		if len(original) == 0 {
			return
		}
		own[differs].Reply = original[0]
		own, replies = []judge.Counterexample{own[0], own[differs]}, append(replies[:1], copied...)
	}
	if !slices.EqualFunc(replies, own, isOwn) {
		return
	} else if leaks {
		r.Findings = append(r.Findings, finding.AlsoLeaks{})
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
