// Package trace finds the first step at which a solution goes wrong, by watching a copy of it run.
//
// This is algorithmic debugging (Shapiro, 1982), with the solver as the oracle. The copy reports its
// calls, the cells that it reads and writes, and what it adds to scores (instrument.go, operands.go).
// Those reports become steps (replay.go), and the steps of one recursion or table a family (family.go).
// Nothing says what their values mean, so every usual meaning is tried (place.go, meaning.go) and one is
// trusted only on evidence (choose.go, answer.go). Under it, the fault is at a wrong step whose inputs
// are right (story.go). A simulation has no such values, and is told by its game (plays.go, game.go),
// or else by its sums (sums.go).
package trace

import (
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/problem"
)

// maxLength is the longest row that is traced.
const maxLength = 24

// Suits reports whether a row is short enough to trace.
func Suits(nums []int64) bool { return len(nums) <= maxLength }

// A Trace is what a solution did on one row.
type Trace struct {
	judge.Counterexample // the row, and the solution's own reply

	Fault    finding.Finding // its first wrong step, or nil if none can be told
	Step     *finding.Step   // the same for JSON; nil also where the fault is no value and no move
	Suspects []int           // the lines that went into that step
	Cleared  []int           // those of them that cannot be called its cause, such as the ones that gave its right inputs
	Work     finding.Finding // its calls, cells or game, or nil
}

// An Analysis is what a copy's reports on several rows say.
type Analysis struct {
	*Copy
	problem problem.Problem
	runs    []*run
	plays   []play    // for each run, if it is a simulation
	best    *reading  // nil if it has no recursion and no table
	isSure  bool      // steps may be marked
	rivals  []reading // that fit nearly as well
}

// Analyse reads the copy's replies, in whose prints are its reports.
func (c *Copy) Analyse(p problem.Problem, replies []judge.Counterexample) *Analysis {
	a := c.replayAll(p, replies)
	families := c.families(a.runs)
	for _, f := range families {
		readings := c.readings(p, f)
		if len(readings) == 0 {
			readings = []reading{{family: f}}
		}
		best := readings[0]
		// A meaning that gets every result right rules out blaming a step under any other.
		if i := slices.IndexFunc(readings, reading.hasRightRoots); i >= 0 && !best.isPerfect() {
			best = readings[i]
		}
		isBetterTable := a.best != nil && a.best.family.isTable && best.fit() > a.best.fit() // than one of sums, say
		if a.best == nil || !a.best.isTrusted() && !a.best.hasRightRoots() && (best.isTrusted() || best.hasRightRoots() || isBetterTable) {
			a.best, a.rivals = &best, slices.DeleteFunc(readings, best.outdoes)
		}
	}
	// A step is marked only where the rivals agree, so it is enough that one of them bears out the places.
	a.isSure = slices.ContainsFunc(a.rivals, func(r reading) bool { return r.placing == a.best.placing && r.isTrusted() })
	a.plays = c.playsOf(p, a.runs, a.best)
	return a
}

func (c *Copy) replayAll(p problem.Problem, replies []judge.Counterexample) *Analysis {
	a := &Analysis{Copy: c, problem: p}
	for _, reply := range replies {
		a.runs = append(a.runs, c.replay(reply))
	}
	return a
}

// Rows returns those that were traced.
func (a *Analysis) Rows() (rows [][]int64) {
	for _, r := range a.runs {
		rows = append(rows, r.Nums)
	}
	return rows
}

// On returns the trace of the row at an index.
func (a *Analysis) On(k int) Trace {
	t := Trace{Counterexample: a.runs[k].Counterexample}
	switch {
	case a.tellGame(&t, k), a.tellSums(&t, k):
	case a.best != nil && len(a.best.family.nodes[k]) > 0:
		a.tellSteps(&t, k)
	default:
		a.tellShortcut(&t, k)
	}
	if t.Fault == nil && t.Verdict == finding.Crash {
		a.tellCrash(&t, k)
	}
	t.Suspects = a.withDeclarations(t.Suspects, t.Fault)
	return t
}

// Story returns the trace of the first failing row on which a fault can be told, best without doubt of
// where it began, or else of the first row.
func (a *Analysis) Story() Trace {
	story := a.On(0)
	for k, r := range a.runs {
		if !r.Fails() {
			continue
		}
		t := a.On(k)
		wrong, _ := t.Fault.(finding.WrongValue)
		result, _ := t.Fault.(finding.WrongResult)
		isOfNothing := result.IsPart && !result.IsOutside && result.Stands.Nums == nil // a longer row shows more
		if t.Fault != nil && wrong.Unclear == "" && !isOfNothing {
			return t
		} else if t.Fault != nil && (story.Fault == nil || !story.Fails()) {
			story = t
		}
	}
	return story
}
