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
	"slices"
	"strings"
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

	// Check judges a text in the ordinary way, and may trace it if it fails.
	Check(ctx context.Context, text string, traces bool) Failure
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
	Cause finding.Finding // a Repair, a FaultyMemo or a NoRepair
	Lines []int

	text string // that has passed
	rows int    // so many
}

// The budget of a search. It counts candidates, so the same file gets the same report.
const (
	firstWave     = 80 // changes that are built first; each wave goes four times as far
	mostFinalists = 12 // that get some hundreds of rows
	mostFixes     = 3
	mostChecks    = 3 // that get a whole check
)

type search struct {
	Failure
	Batch
	ctx  context.Context
	rows rows

	tried, finalists, checks int
	memoIsFaulty             bool
}

// Search looks for the fewest changes that make the solution pass. Where no one change does, it keeps
// one that mends the first wrong step, and goes on from there.
func Search(ctx context.Context, f Failure, bench Bench) Found {
	first := searchOnce(ctx, f, bench)
	found, now := first, f
	var fixes []finding.Fix
	for len(fixes) < mostFixes-1 && found.Lines == nil && ctx.Err() == nil {
		text, fault, ok := steer(ctx, now, bench)
		if !ok {
			break
		}
		fixes = append(fixes, fixOf(now.Text, text, fault))
		if now = bench.Check(ctx, text, true); now.Verdict == finding.Pass {
			return repaired(f, text, fixes, now.Cases)
		} else if now.Counterexample == nil {
			break
		}
		found = searchOnce(ctx, now, bench)
	}
	switch {
	case found.text != "":
		return repaired(f, found.text, append(fixes, fixOf(now.Text, found.text, now.story())), found.rows)
	case ctx.Err() != nil:
		return Found{Cause: finding.NoRepair{CutShort: true}}
	}
	return first
}

// story returns the trace that a report on f tells.
func (f Failure) story() trace.Trace {
	if f.Analysis == nil {
		return trace.Trace{}
	}
	return f.Analysis.Story()
}

// searchOnce looks for one change that makes the solution pass, or else for a faulty memo.
func searchOnce(ctx context.Context, f Failure, bench Bench) Found {
	s := search{Failure: f, ctx: ctx, rows: rowsFor(f)}
	if len(f.Language.Scan(f.Text)) > syntax.MostTokens {
		return Found{}
	}
	c := parse(f.Language, f.Text, f.Function)
	memo := c.findMemo()
	var changes [][]edit
	if f.Verdict != finding.Timeout {
		changes = memo.switchedOff
	}
	memoVariants := len(changes)
	changes = append(changes, c.candidates(f, f.story(), s.mostCandidates())...)

	// Most repairs are among the first few changes, and building the rest takes a compiler seconds.
	for from, to := 0, memoVariants+firstWave; from < len(changes); from, to = to, 4*to {
		wave := changes[from:min(to, len(changes))]
		var err error
		if s.Batch, err = bench.Build(ctx, f, c.Text, c.copies(wave)); err != nil {
			return Found{Cause: finding.NoRepair{Tried: s.tried, CutShort: ctx.Err() != nil}}
		}
		found, isOver := s.try(max(0, memoVariants-from), func(i int) (string, Failure) {
			text := apply(f.Text, inWhole(wave[i], c.cuts))
			return text, bench.Check(ctx, text, false)
		})
		if s.Close(); found.text != "" {
			return found
		} else if isOver {
			break
		}
	}
	if s.memoIsFaulty && ctx.Err() == nil {
		return memo.blame(f)
	}
	if s.tried == 0 && ctx.Err() == nil {
		return Found{} // such as an empty function
	}
	return Found{Cause: finding.NoRepair{Tried: s.tried, CutShort: ctx.Err() != nil}}
}

// try looks for a repair in the batch, whose first variants have the memo switched off. check gives
// one a whole check. The search is over if its budget has run out.
func (s *search) try(memoVariants int, check func(variant int) (string, Failure)) (found Found, isOver bool) {
	built := s.Built()
	s.tried += len(slices.DeleteFunc(slices.Clone(built), func(i int) bool { return i < memoVariants }))
	survivors := s.sift(built)
	for len(survivors) > 0 && survivors[0] < memoVariants {
		s.memoIsFaulty = s.memoIsFaulty || s.isRightOn(survivors[0], s.rows.withoutMemo)
		survivors = survivors[1:]
	}
	for _, i := range survivors {
		if s.finalists++; s.finalists > mostFinalists || s.memoIsFaulty && s.finalists > mostFinalists/2 {
			return found, true
		}
		// An edit that makes every lookup miss passes too, where rows are short, and is no repair.
		if s.memoIsFaulty && s.isExponential(i) || !s.isRightOn(i, s.rows.many) {
			continue
		}
		text, result := check(i)
		if result.Verdict == finding.Pass && !(s.memoIsFaulty && finding.Has[finding.Exponential](result.Warnings)) {
			return Found{Lines: []int{}, text: text, rows: result.Cases}, true
		}
		if s.checks++; s.checks == mostChecks {
			return found, true
		}
	}
	return found, false
}

func (s search) mostCandidates() int {
	switch {
	case s.Verdict == finding.Timeout && len(s.rows.long) == 0:
		return 80 // each that does not end the loop uses up its patience
	case len(s.Counterexample.Nums) > 200:
		return 120 // only the first few that survive the short rows get so long a row
	}
	return s.Language.MaxVariants
}

// sift tries the short rows on all the variants, and the long rows that failed on those left.
func (s search) sift(variants []int) []int {
	// A program may spend its time on a table of full size, however short the row.
	patience, took := 15*time.Millisecond, s.Counterexample.Took
	if len(s.Counterexample.Nums) <= shortRow {
		patience += 4 * took
	} else if s.Function == "" {
		patience += min(4*took, time.Second)
	}
	variants = s.Sift(s.ctx, variants, s.rows.short, patience)
	if len(s.rows.long) == 0 || len(variants) == 0 {
		return variants
	}
	most, longest := 200, len(s.rows.long[len(s.rows.long)-1])
	switch patience += 4*took + 50*time.Millisecond; {
	case s.Verdict == finding.Timeout && longest > 200:
		most, patience = 4, time.Second
	case s.Verdict == finding.Timeout:
		most = 30
	case longest > 200:
		most, patience = 16, 10*time.Second
	case cases.AllowsExponential(s.Problem):
		patience += time.Second
	}
	return s.Sift(s.ctx, variants[:min(len(variants), most)], s.rows.long, patience)
}

func (s search) isRightOn(variant int, rows [][]int64) bool {
	return len(rows) > 0 && judge.Passes(s.ctx, s.Problem, s.Runner(variant, 2*time.Second), rows)
}

// isExponential tries a row far too long for plain recursion. A solution with a table of
// fixed size crashes on it, and is then left to the ordinary check's measure of growth.
func (s search) isExponential(variant int) bool {
	longer := s.Problem
	longer.MaxLen = 101
	row := cases.NewMaker(longer, 1).Near(101, longer.Max, -1)
	r := s.Runner(variant, 100*time.Millisecond)
	replies, _ := judge.Ask(s.ctx, longer, r, [][]int64{row}, 0, judge.Reply.Fails)
	return slices.ContainsFunc(replies, func(r judge.Reply) bool { return r.Verdict == finding.Timeout })
}

func changesBetween(was, now string) (changes []finding.Change) {
	lines := strings.Split(now, "\n")
	for i, line := range strings.Split(was, "\n") {
		if line != lines[i] {
			changes = append(changes, finding.Change{Line: i + 1, Was: line, Now: lines[i]})
		}
	}
	return changes
}

// fixOf returns a change, which is the cause of a fault only if all its lines went into that.
func fixOf(was, now string, fault trace.Trace) finding.Fix {
	fix := finding.Fix{Changes: changesBetween(was, now), Reason: fault.Fault}
	isElsewhere := func(c finding.Change) bool { return !slices.Contains(fault.Suspects, c.Line) }
	fix.IsCause = fault.Fault != nil && !slices.ContainsFunc(fix.Changes, isElsewhere)
	return fix
}

func repaired(f Failure, text string, fixes []finding.Fix, rows int) (found Found) {
	told := f.story().Fault
	for i := range fixes {
		if fixes[i].IsLater = i > 0; !fixes[i].IsCause || told != nil && finding.Text(fixes[i].Reason) == finding.Text(told) {
			fixes[i].Reason = nil
		}
	}
	repair := finding.Repair{Fixes: fixes, Changes: changesBetween(f.Text, text), Rows: rows}
	for _, c := range repair.Changes {
		found.Lines = append(found.Lines, c.Line)
	}
	found.Cause = repair
	return found
}
