// Package check takes a solution's file to a report. It has the file built in the form
// that it turns out to have (form.go), has it judged, and may then look for the faulty line
// (trace.go). folder.go tells the solutions in a folder from their helpers and tests, and
// likeliest.go picks a student's one solution.
package check

import (
	"cmp"
	"context"
	"math"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/all"
	"github.com/winner/winner/internal/toolchain/process"
	"github.com/winner/winner/internal/toolchain/runner"
)

// Limits bound a check.
type Limits struct {
	Row process.Limits
	judge.Budget
	Wall time.Duration // for the whole file: the backstop for one that sleeps a little on every row
}

// DefaultLimits are generous, so that slow but right solutions pass.
var DefaultLimits = Limits{
	Row:    process.Limits{CPU: 10 * time.Second, Idle: 20 * time.Second, Memory: 2 << 30, Output: 32 << 20},
	Budget: judge.Budget{Total: 5 * time.Minute, Second: 6 * time.Second, PileUp: 200 << 20},
	Wall:   20 * time.Minute,
}

// A Checker checks files. It is safe for concurrent use if Progress is.
type Checker struct {
	Problem   string    // its name, or "" to take it from the function's
	Function  string    // the function's name, if it is not a usual one
	Rows      [][]int64 // if not nil, only these are run
	EveryKind bool      // see [judge.Judge]

	Limits   Limits
	Tools    *toolchain.Toolbox
	Sandbox  *process.Sandbox   // may be nil
	Progress func(doing string) // may be nil
}

// A File is a solution's file.
type File struct {
	Name string // what reports call it
	Path string
}

// A Report is the result for one file.
type Report struct {
	File
	Problem problem.Problem
	judge.Result

	Shown    []judge.Counterexample // with [Checker.Rows], the reply to each, right or wrong
	Helpers  []string               // the paths of the files that it uses
	Building time.Duration          // the part of the time that went on compiling

	// [Checker.Repair] sets these.
	Cause      finding.Finding // nil if no search was made
	Lines      []int           // to which the fault was traced
	Confirming time.Duration   // the part of its time that went on whole checks of changed copies

	request   toolchain.Request // as it was judged
	function  string            // "" for a program
	isProgram bool              // it was seen to read input, or to be right without
}

// problems returns those that a file may be for, the likeliest first.
func (c Checker) problems() []problem.Problem {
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

// LikeliestProblem returns the problem that a file is taken to be for until more is known.
func (c Checker) LikeliestProblem() problem.Problem { return c.problems()[0] }

// Summary returns r without what only [Checker.Repair] needs, such as the solution's text.
func (r Report) Summary() Report {
	r.request, r.FailedRows = toolchain.Request{}, nil
	return r
}

// Check judges a file. It fails only if ctx ends, and leaves no process or file behind
// either way.
func (c Checker) Check(ctx context.Context, file File) (Report, error) {
	report := Report{File: file, Problem: c.LikeliestProblem()}
	text, err := source.Read(file.Path)
	language := syntax.Of(file.Path)
	switch {
	case err != nil:
		report.Refuse(finding.Refuse(finding.Unavailable, finding.Unreadable{Err: err}))
		return report, ctx.Err()
	case language == nil:
		unsupported := finding.Unsupported{Extension: filepath.Ext(file.Path), Known: syntax.Names()}
		report.Refuse(finding.Refuse(finding.Unavailable, unsupported))
		return report, ctx.Err()
	}

	var helpers []string
	text, start, end := source.Submitted(text)
	report = c.checkText(ctx, toolchain.Request{
		Language: language, Name: file.Name, Path: file.Path, Text: text,
		Sandbox: c.Sandbox, OnHelper: func(path string) { helpers = append(helpers, path) },
	})
	report.Helpers = helpers
	if start > 0 && (report.Verdict == finding.CompileError || report.Verdict == finding.Crash) {
		report.Findings = append(report.Findings, finding.OnlyMarkedPart{StartLine: start, EndLine: end})
	}
	return report, ctx.Err()
}

// Refuse gives r the verdict and the findings of an error that has ended its check.
func (r *Report) Refuse(err error) {
	refusal := finding.AsRefusal(err)
	r.Verdict, r.Findings = refusal.Verdict, refusal.Findings
}

// checkText judges a text that reads in two dialects in the one in which it gets further.
func (c Checker) checkText(ctx context.Context, request toolchain.Request) Report {
	tooSlow := finding.Refuse(finding.Timeout, finding.TooSlowInAll{Limit: c.Limits.Wall})
	ctx, cancel := context.WithTimeoutCause(ctx, c.Limits.Wall, tooSlow)
	defer cancel()

	first := c.attempt(ctx, request)
	if request.Language != syntax.Python || first.Verdict == finding.Pass || first.Verdict == finding.Timeout {
		return first
	}
	signs := syntax.SignsOfPython2(request.Tokens())
	if signs == syntax.Unlikely && !finding.Has[finding.CompilerSaid](first.Findings) {
		return first
	}
	request.OtherDialect = true
	second := c.attempt(ctx, request)
	if ahead := slices.Compare(second.reach(), first.reach()); ahead > 0 || ahead == 0 && signs == syntax.Likely {
		return second
	}
	return first
}

// reach tells how far a solution got, in a form that can be compared.
func (r Report) reach() []int {
	said, _ := finding.First[finding.CompilerSaid](r.Findings)
	switch {
	case r.Verdict == finding.Pass || finding.Has[finding.MayBeDialect](r.Findings):
		return []int{math.MaxInt}
	case r.Counterexample != nil:
		return []int{2, r.Passed, min(1, len(r.Counterexample.Said))}
	case said.Line == 0:
		return []int{1}
	}
	return []int{0, said.Line}
}

// An attempt is one check of one text, with the workspaces that it has opened.
type attempt struct {
	Checker
	ctx        context.Context
	report     Report
	workspaces []*toolchain.Workspace
}

func (c Checker) attempt(ctx context.Context, request toolchain.Request) Report {
	a := &attempt{Checker: c, ctx: ctx}
	defer a.close()
	a.report = Report{File: File{request.Name, request.Path}, Problem: c.LikeliestProblem()}
	var err error
	if a.report.Problem.IsFunction() {
		err = a.checkFunction(request)
	} else {
		err = a.checkProgram(request)
	}
	if err != nil {
		a.report.Refuse(err)
	}
	return a.report
}

func (a *attempt) close() {
	for _, w := range a.workspaces {
		w.Close()
	}
}

func (c Checker) progress(doing string) {
	if c.Progress != nil {
		c.Progress(doing)
	}
}

func (a *attempt) open(request toolchain.Request) (*toolchain.Workspace, error) {
	a.progress("compiling")
	w, err := a.Tools.Open(a.ctx, request)
	if err == nil {
		a.workspaces = append(a.workspaces, w)
	}
	return w, err
}

// build returns the request's solution, for the first of its problems.
func (a *attempt) build(request toolchain.Request) (s runner.Solution, err error) {
	defer func(start time.Time) { a.report.Building += time.Since(start) }(time.Now())
	s = runner.Solution{Problem: request.Problems[0], Limits: a.Limits.Row, MaxPrints: 1000}
	if a.Rows != nil {
		s.MaxPrints = 1 << 20
	}
	w, err := a.open(request)
	if err == nil {
		s.Executable, err = all.Builders[request.Language].Build(w)
	}
	return s, err
}

// judge runs a built solution on the rows, and fills in the report.
func (a *attempt) judge(s runner.Solution, function string) (err error) {
	p := s.Problem
	a.report.Problem, a.report.request, a.report.function = p, s.Request, function
	j := judge.Judge{
		Problem: p, Runner: s.Runner(), Budget: a.Limits.Budget, EveryKind: a.EveryKind, Progress: a.Progress,
	}
	if way := s.Executable.Fallback; way != nil {
		j.Runner, j.Unsanitized = a.withFallback(s, *way)
	}
	if a.Rows != nil {
		err = a.runRows(j.Runner)
	} else {
		a.report.Result, err = j.Investigate(a.ctx)
	}
	a.report.Warnings = slices.Concat(s.Warnings, a.report.Warnings)
	if a.report.Verdict == finding.Pass && p.Asks == problem.Wins && !p.CanBeLost() && a.Rows == nil {
		a.report.Findings = append(a.report.Findings, finding.AlwaysWon{File: s.Name, Function: function})
	}
	return err
}

// withFallback returns a runner that turns to the faster build when it must and, if that
// build differs in having no sanitizers, what gives it alone.
func (a *attempt) withFallback(s runner.Solution, way toolchain.Fallback) (both judge.Runner, plain func() judge.Runner) {
	faster := sync.OnceValue(func() judge.Runner {
		request := s.Request
		request.Fallback = true
		built, err := a.build(request)
		if built.Problem = s.Problem; err != nil {
			return nil
		}
		return built.Runner()
	})
	r := &runner.WithFallback{Usual: s.Runner(), Fallback: faster, Warning: way.Warning}
	if way.After > 0 {
		s.Limits.CPU = way.After
		r.ShortTry = s.Runner()
	}
	if way.Sanitized {
		return r, faster
	}
	return r, nil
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
		shown := judge.Counterexample{Nums: a.Rows[i], Want: p.Want(a.Rows[i]), Reply: reply}
		if report.Shown = append(report.Shown, shown); reply.Fails() && report.Counterexample == nil {
			report.Verdict, report.Findings = reply.Verdict, reply.Findings
			report.Counterexample, report.Passed = &shown, i
		}
	}
	return err
}
