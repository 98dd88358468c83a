package check

// This file finds out whether a solution is a function or a program, and for which
// problem. It does so by building and running it, so all its advice has been tried.

import (
	"slices"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
)

// loadFunction builds the text as a function, and has its driver say which that is.
func (a *attempt) loadFunction(request protocol.Request) (s solution, function string, err error) {
	request.AsFunction = true
	request.Problems = slices.DeleteFunc(a.Problems(), func(p problem.Problem) bool { return !p.IsFunction() })
	if s, err = a.build(request); err != nil {
		return s, "", err
	}
	loaded, err := s.On(s.Terms).Load(a.ctx)
	if s.Problem = request.ProblemOf(loaded.Function); loaded.Warning != nil {
		s.Warnings = append(s.Warnings, loaded.Warning)
	}
	return s, loaded.Function, err
}

func (a *attempt) otherFunction(s solution, function string) error {
	other := finding.OtherFunction{Name: function, Title: s.Problem.Title, Given: a.Problem}
	return finding.Refuse(finding.Unavailable, other)
}

func (a *attempt) checkFunction(request protocol.Request) error {
	s, function, err := a.loadFunction(request)
	switch {
	case err == nil && a.Problem != "" && s.Problem.Name != a.Problem:
		return a.otherFunction(s, function)
	case err == nil:
		return a.judge(s, function)
	}

	refusal := finding.AsRefusal(err)
	request.Problems = a.Problems()
	isMissing := finding.Has[finding.NoFunction](refusal.Findings)
	isMentioned := request.Tokens().Has(request.Functions()...)
	if defined, _ := request.DefinedFunction(request.Tokens()); a.Problem == "" {
		a.report.Problem = request.ProblemOf(defined)
	}
	if uncallable, ok := finding.First[finding.Uncallable](refusal.Findings); ok {
		a.report.Problem = request.ProblemOf(uncallable.Name)
	} else if refusal.Verdict == finding.Unavailable || isMentioned && !isMissing {
		return err
	}
	if isProgram, err := a.tryAsProgram(request); isProgram {
		a.report.IsProgram = true
		return err
	}
	if !isMentioned && !isMissing { // whatever else is wrong with the file, this is too
		missing := finding.AsRefusal(request.NoFunction())
		return finding.Refuse(missing.Verdict, append(refusal.Findings, missing.Findings...)...)
	}
	return err
}

// tryAsProgram is for a file without a function that can be called. If it is a whole
// program, it is judged in the form that a generated suite has, or told its problem.
func (a *attempt) tryAsProgram(request protocol.Request) (isProgram bool, err error) {
	own := a.Problems()[0]
	own.Sanitizes = false // the judge of a suite has none
	if a.Problem == "" {
		own.Macros = nil // every judge's, since any may turn out to be the one
		for _, p := range problem.All {
			own.Macros = append(own.Macros, p.Macros...)
		}
	}
	request.Problems = []problem.Problem{own}
	s, err := a.build(request)
	switch {
	case err != nil:
		return false, nil
	case a.Problem != "" && a.solves(s, own):
		return true, a.judge(s, "")
	case !a.readsInput(s):
		return false, nil
	}
	found := finding.IsProgram{}
	for _, p := range problem.All {
		if found.Solves == "" && p.Name != a.Problem && a.solves(s, p) {
			found.Solves = p.Name
		}
		if !p.IsFunction() {
			found.Candidates = append(found.Candidates, p.Name)
		}
	}
	if a.Problem != "" && found.Solves == "" {
		return true, a.judge(s, "")
	}
	return true, finding.Refuse(finding.Unavailable, found)
}

func (a *attempt) checkProgram(request protocol.Request) error {
	request.Problems = a.Problems()[:1]
	s, err := a.build(request)
	built := err == nil
	if built {
		err = a.judge(s, "")
	}
	const soon = 20 // rows; a solution that gets further is for this problem
	if r := a.report; err == nil && (a.isHasty || r.Verdict == finding.Pass || r.Verdict == finding.Timeout || r.Passed > soon) {
		a.report.IsProgram = true
		return nil
	}
	a.report.IsProgram = built && a.readsInput(s)
	if !a.report.IsProgram && request.Tokens().Has(request.Language.Functions(problem.All...)...) {
		if s, function, err := a.loadFunction(request); err == nil {
			a.report.Result = judge.Result{}
			return a.otherFunction(s, function)
		}
	}
	hasAnswered := a.report.Counterexample != nil && a.report.Counterexample.Said != ""
	for _, p := range problem.All {
		// Printing true solves a problem that cannot be lost, and is no sign of meaning to. A program that
		// has answered does not expect the brackets of a function's problem, and may spin on them.
		isLikely := !p.IsFunction() || !hasAnswered && (p.Asks != problem.Wins || p.CanBeLost())
		if err == nil && p.Name != a.Problem && isLikely && a.solves(s, p) {
			a.report.Findings = append(a.report.Findings, finding.SolvesAnother{Problem: p.Name, Title: p.Title})
			break
		}
	}
	return err
}

// briefly returns s with less time, for input that it may not be meant for.
func briefly(s solution) solution {
	s.Limits.CPU, s.Limits.Idle = min(s.Limits.CPU, 2*time.Second), min(s.Limits.Idle, 5*time.Second)
	return s
}

// solves reports whether a program is right on p's samples and a few more short rows.
func (a *attempt) solves(s solution, p problem.Problem) bool {
	a.progress("trying it as " + p.Name)
	m, rows := cases.NewMaker(p, 1), slices.Clone(p.Samples)
	for n := 3; n <= 6; n++ {
		rows = append(rows, m.Random(n, 100))
	}
	s.Problem = p
	return judge.Passes(a.ctx, p, briefly(s).runner(), rows)
}

// readsInput gives a program input in each form, since it may print nothing for a wrong one.
func (a *attempt) readsInput(s solution) bool {
	forms := []problem.Problem{s.Problem, problem.CSES, problem.Baekjoon}
	return slices.ContainsFunc(forms, func(p problem.Problem) bool {
		s.Problem = p
		return s.On(briefly(s).Terms).ReadsInput(a.ctx)
	})
}

// onLosableRows tries a solution to a problem that is always won on rows that can be lost.
func (a *attempt) onLosableRows(s solution, function string) finding.AlwaysWon {
	rows := cases.Losable(s.Problem, map[cases.Cost]int{cases.Call: 200, cases.Process: 24}[s.runner().Cost()])
	replies, _ := judge.Ask(a.ctx, s.Problem, briefly(s).runner(), rows, 0, judge.Reply.Fails) // fewer say as much
	found := finding.AlwaysWon{File: s.request.Name, Function: function, Tried: len(replies)}
	if i := slices.IndexFunc(replies, judge.Reply.Fails); i >= 0 {
		found.Nums, found.Got = rows[i], replies[i].Said
	}
	return found
}
