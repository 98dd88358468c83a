// Package repair finds the faulty line of a solution, by trying small changes to it until
// one passes.
//
// The changes work on tokens, and know little of any language: code.go finds functions and
// variables, edits.go, operands.go, game.go and lines.go propose changes, candidates.go ranks
// them, and memo.go finds a memo and switches it off. A change may be nonsense, since a false one
// costs only its time: nothing is offered until the changed file has passed an ordinary check.
package repair

import (
	"context"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
)

// A Failure is a solution, and how it failed on a row.
type Failure struct {
	Language *syntax.Language
	Text     string
	Function string // "" for a program
	Problem  problem.Problem
	judge.Result
	Analysis *trace.Analysis // nil if it could not be traced
}

// A Bench builds and checks changed copies of a solution, which are called its variants.
type Bench interface {
	// Build builds together the variants of original, which fails as f does.
	Build(ctx context.Context, f Failure, original string, variants []string) (Batch, error)

	// Check judges a text in the ordinary way, on rows of up to so many numbers. Unless it traces, it tells only the
	// verdict of one that fails.
	Check(ctx context.Context, text string, longest int, traces bool) Failure
}

// A Batch knows its variants by their indexes. Patience is processor time for a row.
type Batch interface {
	// Built returns the variants that have compiled.
	Built() []int

	// Sift returns, in order, the variants that are right on every row. It may let through
	// some that are not.
	Sift(ctx context.Context, variants []int, rows [][]int64, patience time.Duration) []int

	// Replies gives each, perhaps concurrently, each variant's replies, up to a row that it does not survive.
	Replies(ctx context.Context, variants []int, rows [][]int64, patience time.Duration, each func(int, []judge.Reply))

	Runner(variant int, patience time.Duration) judge.Runner
	Close()
}

// Found is the outcome of a search.
type Found struct {
	Cause finding.Finding // a Repair, a ShortRepair, a FaultyMemo or a NoRepair
	Lines []int

	text string // that has passed
	rows int    // so many
}

// The budget of a search. It counts candidates, so the same file gets the same report.
const (
	mostFixes  = 3
	mostAtOnce = 120 // changes that are tried after one has been kept, or traced to find one to keep
)

// Search looks for the fewest changes that make the solution pass. Where no one change does, it keeps
// one that mends the first wrong step, and goes on from there. If it builds ahead, it has a second
// wave of changes built while it tries the first.
func Search(ctx context.Context, f Failure, bench Bench, buildsAhead bool) Found {
	if len(f.Language.Scan(f.Text)) > syntax.MostTokens {
		return Found{}
	} else if !f.lacksAMemo() {
		return mend(ctx, f, bench, buildsAhead)
	}
	f.Problem.MaxLen = longestWithoutMemo
	found := mend(ctx, f, bench, buildsAhead)
	if repair, ok := found.Cause.(finding.Repair); ok {
		found.Cause = finding.ShortRepair{Repair: repair, Longest: longestWithoutMemo}
	}
	return found
}

// lacksAMemo reports whether a solution fails on a short row, and would be too slow for the long ones whatever is changed.
func (f Failure) lacksAMemo() bool {
	return !cases.AllowsExponential(f.Problem) && len(f.Counterexample.Nums) <= longestWithoutMemo &&
		f.Analysis != nil && f.Analysis.Recomputes() && parse(f.Language, f.Text, f.Function).findMemo().switchedOff == nil
}

// mend is [Search] for the rows that f's problem allows.
func mend(ctx context.Context, f Failure, bench Bench, buildsAhead bool) Found {
	newSearch := func(f Failure) *search {
		s := &search{Failure: f, ctx: ctx, bench: bench, buildsAhead: buildsAhead, rows: rowsFor(f)}
		if s.code = parse(f.Language, f.Text, f.Function); f.Analysis != nil {
			s.story = f.Analysis.Story()
		}
		return s
	}
	s := newSearch(f)
	first, told := s.once(f.Language.MaxVariants), s.story
	found := first
	var fixes []finding.Fix
	for len(fixes) < mostFixes-1 && found.Lines == nil && ctx.Err() == nil {
		text, fault, ok := s.steer()
		if !ok {
			break
		}
		fixes = append(fixes, fixOf(s.Text, text, fault))
		now := bench.Check(ctx, text, f.Problem.MaxLen, true)
		if now.Verdict == finding.Pass {
			return repaired(f, told, text, fixes, now.Cases)
		} else if now.Counterexample == nil {
			break
		}
		s = newSearch(now)
		found = s.once(2 * mostAtOnce)
	}
	switch {
	case found.text != "":
		return repaired(f, told, found.text, append(fixes, fixOf(s.Text, found.text, s.story)), found.rows)
	case ctx.Err() != nil:
		return Found{Cause: finding.NoRepair{CutShort: true}}
	}
	return first
}
