// Package judge asks a solution about rows, and works out the smallest row on which it
// fails and why. It knows a solution only as a [Runner], and never reads a clock.
//
// The rows are run in stages.go. A failure is confirmed, shrunk and named in
// failure.go, and one that passes is measured in measure.go.
package judge

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/problem/mistake"
)

// A Judge checks one solution to one problem.
type Judge struct {
	Problem problem.Problem
	Runner  Runner
	Spares  []Runner // more of the same, which may run while it does

	// Unsanitized returns the solution built without sanitizers. It is nil, or returns nil,
	// where there is no such other build.
	Unsanitized func() Runner

	Budget    Budget
	EveryKind bool               // for a grade: go on after a crash, to learn which kinds of row pass
	IsHasty   bool               // for a repair: stop at the first failure, and do not explain it
	Progress  func(doing string) // may be nil

	OnFailure func(finding.Verdict) // told of each row that fails in the first stage, at once; may be nil
}

// A Budget bounds a check as a whole.
type Budget struct {
	Total  time.Duration // processor time for the first stage
	Second time.Duration // and for the second, which may end early
	PileUp int64         // bytes of memory that earn a warning
}

// A Result is how a solution fared.
type Result struct {
	Verdict  finding.Verdict
	Cases    int               // how many rows were run, not counting confirming and shrinking
	Findings []finding.Finding // what was observed
	Warnings []finding.Finding

	// The rest is for a failure.
	Counterexample *Counterexample
	Mistake        *mistake.Mistake
	Samples        []Counterexample // rows to trace it on, the best for that first; not all of them fail
	Passed         int              // how many rows passed before the first that failed
	FailedRows     [][]int64        // a few of those that failed, short ones first

	Kinds []KindResult // with EveryKind
}

// A Counterexample is a row on which the solution fails.
type Counterexample struct {
	Nums []int64
	Want int64
	Reply

	After [][]int64 // other rows without which it passes, as for a state leak
}

// A KindResult is how a solution fared on one kind of row.
type KindResult struct {
	*cases.Kind
	Passed  bool
	Failure *Counterexample // nil if it passed, or if timeouts ended the check before any failed
}

// A trial is a row and the reply to it.
type trial struct {
	cases.Case
	Reply
	later []cases.Case // the rows that were planned to follow it
}

func (j Judge) counterexample(nums []int64, r Reply) *Counterexample {
	return &Counterexample{Nums: nums, Want: j.Problem.Want(nums), Reply: r}
}

// Investigate runs the problem's rows, and explains the first failure.
func (j Judge) Investigate(ctx context.Context) (Result, error) {
	plan := cases.PlanFor(j.Problem, j.Runner.Cost())
	trials, err := j.firstStage(ctx, plan.First)
	firstStage := trials
	if err == nil && !slices.ContainsFunc(trials, trial.Fails) {
		var more []trial
		more, err = j.secondStage(ctx, plan.Second(), trials)
		trials = slices.Concat(trials, more)
	}

	result := Result{Verdict: finding.Pass, Cases: len(trials)}
	for _, t := range trials {
		if t.Warning != nil && !slices.Contains(result.Warnings, t.Warning) {
			result.Warnings = append(result.Warnings, t.Warning)
		}
	}
	if j.EveryKind {
		result.Kinds = j.byKind(plan.First, trials)
	}
	switch first := slices.IndexFunc(trials, trial.Fails); {
	case first >= 0 && j.IsHasty:
		result.Verdict = trials[first].Verdict
	case first >= 0:
		// The failure stands, whatever has cut the rest short.
		j.explain(ctx, &result, trials, first)
	case err != nil:
		return result, err
	default:
		if ran, planned := len(trials)-len(firstStage), len(plan.Second()); ran < planned {
			result.Findings = append(result.Findings,
				finding.FewerRows{Ran: ran, Planned: planned, Budget: j.Budget.Second})
		}
		result.Warnings = slices.Concat(result.Warnings,
			j.overJudgesLimits(ctx, firstStage), j.memoryInUse(ctx, firstStage), j.growth(ctx, firstStage))
	}
	return result, nil
}

// ask is [Ask] for the solution, telling of its progress.
func (j Judge) ask(ctx context.Context, doing string, rows [][]int64, round int, enough func(Reply) bool) (
	[]Reply, error,
) {
	if j.Runner.Cost() == cases.Process { // no row can leave anything behind for the next
		j.Runner = j.runners()
	}
	done := 0
	return Ask(ctx, j.Problem, j.Runner, rows, round, func(r Reply) bool {
		if done++; j.Progress != nil {
			j.Progress(fmt.Sprintf("%s, row %d of %d", doing, done, len(rows)))
		}
		return enough(r)
	})
}

func (j Judge) progress(doing string) {
	if j.Progress != nil {
		j.Progress(doing)
	}
}

func (j Judge) runners() together { return append(together{j.Runner}, j.Spares...) }

// askOne returns the reply to one row in a fresh process, or one without a verdict if
// the check was cut short.
func (j Judge) askOne(ctx context.Context, doing string, row []int64) Reply {
	if replies, _ := j.ask(ctx, doing, [][]int64{row}, 0, Reply.Stops); len(replies) > 0 {
		return replies[0]
	}
	return Reply{}
}

// unsanitized returns a Judge of the build without sanitizers, if there is one.
func (j Judge) unsanitized() (plain Judge, ok bool) {
	if j.Unsanitized == nil {
		return j, false
	}
	if r := j.Unsanitized(); r != nil {
		j.Runner, j.Spares, ok = r, nil, true
	}
	return j, ok
}
