// Package check takes a solution's text to a report. It has the text built in the form that it
// turns out to have (form.go), and has it judged. It may then trace it (tracing.go), and look for a
// repair (bench.go).
//
// Neither it nor any package under it touches a file, a process or a clock: a [Machine] does.
package check

import (
	"cmp"
	"context"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/winner/winner/internal/check/ahead"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
)

// Limits bound a check.
type Limits struct {
	Row protocol.Limits
	judge.Budget
}

// DefaultLimits are generous, so that slow but right solutions pass.
var DefaultLimits = Limits{
	Row:    protocol.Limits{CPU: 10 * time.Second, Idle: 20 * time.Second, Memory: 2 << 30, Output: 32 << 20},
	Budget: judge.Budget{Total: 5 * time.Minute, Second: 6 * time.Second, PileUp: 200 << 20},
}

// A Checker checks solutions. It is safe for concurrent use if Progress is.
type Checker struct {
	Problem   string    // its name, or "" to take it from the function's
	Function  string    // the function's name, if it is not a usual one
	Rows      [][]int64 // if not nil, only these are run
	EveryKind bool      // see [judge.Judge]
	IsTracing bool      // look inside a solution that fails, or that is given Rows

	// Spares is how many more processes may run at once, each within the limits. Progress must then be
	// safe for concurrent use.
	Spares int

	Limits   Limits
	Machine  Machine
	Progress func(doing string) // may be nil

	isHasty bool // see [judge.Judge]
	longest int  // if not 0, no row has more numbers
}

// A Report is the result for one file.
type Report struct {
	Name    string // what the file is called
	Problem problem.Problem
	judge.Result

	Shown     []judge.Counterexample // with [Checker.Rows], the reply to each, right or wrong
	IsProgram bool                   // it was seen to read input, or to be right without

	// With [Checker.IsTracing], a trace of each of Shown or else, if there is one, of a row that fails.
	Traces []trace.Trace

	// [Checker.Repair] sets these.
	Cause finding.Finding // nil if no search was made
	Lines []int           // to which the fault was traced

	request  protocol.Request // as it was judged
	analysis *trace.Analysis
	inBoth   bool   // it is Python, and a repair must hold in Python 2 and 3
	function string // "" for a program
}

// Problems returns those that a file may be for, the likeliest first.
func (c Checker) Problems() []problem.Problem {
	first, _ := problem.Named(cmp.Or(c.Problem, problem.LeetCode.Name))
	if c.Function != "" {
		first.Functions, first.Parameter, first.MaxGames = []string{c.Function}, cmp.Or(first.Parameter, "nums"), 0
		return []problem.Problem{first}
	}
	others := slices.DeleteFunc(slices.Clone(problem.All), func(p problem.Problem) bool {
		return p.Name == first.Name || !p.IsFunction()
	})
	return append([]problem.Problem{first}, others...)
}

// Summary returns r without what only [Checker.Repair] needs, such as the solution's text.
func (r Report) Summary() Report {
	r.request, r.FailedRows, r.Samples, r.analysis = protocol.Request{}, nil, nil, nil
	return r
}

// Check judges the text of a file, whose name tells its language. If ctx ends with a
// [finding.Refusal] as its cause, that is the verdict.
func (c Checker) Check(ctx context.Context, name, text string) Report {
	language := syntax.Of(name)
	if language == nil {
		unsupported := finding.Unsupported{Extension: path.Ext(path.Base(name)), Known: syntax.Names()}
		return c.Refused(name, finding.Refuse(finding.Unavailable, unsupported))
	}
	text, start, end := source.Submitted(text)
	report := c.checkEither(ctx, protocol.Request{Language: language, Name: name, Text: text})
	if start > 0 && (report.Verdict == finding.CompileError || report.Verdict == finding.Crash) {
		report.Findings = append(report.Findings, finding.OnlyMarkedPart{StartLine: start, EndLine: end})
	}
	return report
}

// Refused returns the report on a file whose check an error has prevented.
func (c Checker) Refused(name string, err error) Report {
	r := Report{Name: name, Problem: c.Problems()[0]}
	r.refuse(err)
	return r
}

// refuse gives r the verdict and the findings of an error that has ended its check.
func (r *Report) refuse(err error) {
	refusal := finding.AsRefusal(err)
	r.Verdict, r.Findings = refusal.Verdict, refusal.Findings
}

// An attempt is one check of one text, with what it has built.
type attempt struct {
	Checker
	ctx    context.Context
	report Report
	built  []Built
	runner judge.Runner // of the solution itself, once it is judged

	reporter ahead.Build[reporter] // zero until it is asked for
	watched  string                // the reporter's function; "" for a program
}

func (c Checker) attempt(ctx context.Context, request protocol.Request) Report {
	a := &attempt{Checker: c, ctx: ctx}
	defer a.close()
	a.report = Report{Name: request.Name, Problem: c.Problems()[0]}
	var err error
	if a.report.Problem.IsFunction() {
		err = a.checkFunction(request)
	} else {
		err = a.checkProgram(request)
	}
	if err != nil {
		a.report.refuse(err)
	} else if c.IsTracing {
		a.trace()
	}
	return a.report
}

func (a *attempt) close() {
	if a.reporter.Drop != nil {
		a.reporter.Drop()
	}
	for _, b := range a.built {
		b.Close()
	}
}

func (c Checker) progress(doing string) {
	if c.Progress != nil {
		c.Progress(doing)
	}
}

// planAhead has a spare processor make the rows, which takes as long as a small build.
func (c Checker) planAhead(p problem.Problem, isFunction, bothStages bool) {
	if c.Spares == 0 {
		return
	}
	go func() {
		if plan := cases.PlanFor(p, cases.CostFor(p, isFunction)); bothStages {
			plan.Second()
		}
	}()
}

// A solution is a request that has been built, and the terms on which it is run.
type solution struct {
	Built
	protocol.Terms
	request protocol.Request
}

func (s solution) runner() judge.Runner { return s.On(s.Terms).Runner() }

// build returns the request's solution, for the first of its problems.
func (a *attempt) build(request protocol.Request) (s solution, err error) {
	a.progress("compiling")
	a.planAhead(request.Problems[0], request.AsFunction, false)
	if !request.Fallback {
		a.expectFailure(request)
	}
	s.request, s.Terms = request, protocol.Terms{Problem: request.Problems[0], Limits: a.Limits.Row, MaxPrints: 1000}
	if a.Rows != nil {
		s.MaxPrints = 64 << 10
	}
	if s.Built, err = a.Machine.Build(a.ctx, request); err == nil {
		a.built = append(a.built, s.Built)
	}
	return s, err
}

// judge runs a built solution on the rows, and fills in the report.
func (a *attempt) judge(s solution, function string) (err error) {
	p := s.Problem
	p.MaxLen = cmp.Or(a.longest, p.MaxLen)
	a.report.Problem, a.report.request, a.report.function = p, s.request, function
	newRunner, unsanitized := a.runnersOf(s)
	j := judge.Judge{
		Problem: p, Runner: newRunner(), Unsanitized: unsanitized,
		Budget: a.Limits.Budget, EveryKind: a.EveryKind, IsHasty: a.isHasty,
		Progress: a.Progress, OnFailure: func(how finding.Verdict) { a.startTracing(s.request, function, how) },
	}
	a.runner = j.Runner
	for range a.Spares {
		j.Spares = append(j.Spares, newRunner())
	}
	if a.Rows != nil {
		err = a.runRows(j.Runner)
		if !slices.ContainsFunc(a.report.Shown, func(s judge.Counterexample) bool { return s.Verdict == finding.Timeout }) {
			a.report.Samples = j.Evidence(a.ctx)
		}
	} else {
		a.report.Result, err = j.Investigate(a.ctx)
	}
	a.report.Warnings = slices.Concat(s.Warnings, a.report.Warnings)
	if a.report.Verdict == finding.Pass && p.Asks == problem.Wins && !p.CanBeLost() && a.Rows == nil {
		a.report.Findings = append(a.report.Findings, a.onLosableRows(s, function))
	}
	return err
}

// runnersOf returns what makes a solution's runners, which turn to its faster build when they must. If
// that build differs in having no sanitizers, plain gives it alone.
func (a *attempt) runnersOf(s solution) (usual, plain func() judge.Runner) {
	way := s.Fallback
	if way == nil {
		return s.runner, nil
	}
	build := sync.OnceValues(func() (solution, error) {
		request := s.request
		request.Fallback = true
		return a.build(request)
	})
	faster := func() judge.Runner {
		built, err := build()
		if built.Problem = s.Problem; err != nil {
			return nil
		}
		return built.runner()
	}
	usual = func() judge.Runner {
		r := &judge.WithFallback{Usual: s.runner(), Fallback: faster, Warning: way.Warning}
		if brief := s; way.After > 0 {
			brief.Limits.CPU = way.After
			r.ShortTry = brief.runner()
		}
		return r
	}
	if way.Sanitized {
		return usual, faster
	}
	return usual, nil
}

// runRows runs the user's own rows, in one process as a judge would.
func (a *attempt) runRows(r judge.Runner) error {
	p, report := a.report.Problem, &a.report
	for _, row := range a.Rows {
		if err := p.Check(row); err != nil {
			return finding.Refuse(finding.Unavailable, finding.RowNotAllowed{Nums: row, Title: p.Title, Why: err})
		}
	}
	replies, err := judge.Ask(a.ctx, p, r, a.Rows, 0, func(judge.Reply) bool { return false })
	report.Verdict, report.Cases = finding.Pass, len(replies)
	for i, reply := range replies {
		if reply.Warning != nil && !slices.Contains(report.Warnings, reply.Warning) {
			report.Warnings = append(report.Warnings, reply.Warning)
		}
		shown := judge.Counterexample{Nums: a.Rows[i], Want: p.Want(a.Rows[i]), Reply: reply}
		if report.Shown = append(report.Shown, shown); reply.Fails() && report.Counterexample == nil {
			report.Verdict, report.Findings = reply.Verdict, reply.Findings
			report.Counterexample, report.Passed = &shown, i
		}
	}
	return err
}
