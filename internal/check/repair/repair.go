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
	"github.com/winner/winner/internal/check/source"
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

func changesBetween(was, now string) (changes []finding.Change) {
	lines := strings.Split(now, "\n")
	for i, line := range strings.Split(was, "\n") {
		if line != lines[i] {
			changes = append(changes, finding.Change{Line: i + 1, Was: line, Now: lines[i]})
		}
	}
	return changes
}

// fixOf returns a change, which is the cause of a fault only if all its lines went into that. Where only the
// answer is wrong, almost any line can make up for that. So it must be the one that gives the answer, and either use
// nothing that is in doubt or change only who wins a tie. And a line that reads a bad cell is no cause of that if it
// still reads the cell. A base case for two numbers can always be put out of reach, whatever is wrong with it.
// And a step whose input may be wrong does not show that its own line is.
func fixOf(was, now string, fault trace.Trace) finding.Fix {
	fix := finding.Fix{Changes: changesBetween(was, now), Reason: fault.Fault, Nums: fault.Nums}
	if result, ok := fault.Fault.(finding.WrongResult); ok && !result.IsPart {
		isMoreThanTies := func(c finding.Change) bool {
			return strings.ReplaceAll(c.Was, "=", "") != strings.ReplaceAll(c.Now, "=", "")
		}
		if fault.Suspects = result.Lines; result.Uses != nil && slices.ContainsFunc(fix.Changes, isMoreThanTies) {
			return fix
		}
	}
	wrong, _ := fault.Fault.(finding.WrongValue)
	isElsewhere := func(c finding.Change) bool {
		stillReads := wrong.Read != "" && c.Line == wrong.Line && strings.Count(c.Now, wrong.Read) >= strings.Count(c.Was, wrong.Read)
		avoidsBaseCase := len(wrong.Nums) == 2 && wrong.Inputs == nil && wrong.Uses == nil && c.Line == wrong.Line-1 && test.In(c.Was)
		return !slices.Contains(fault.Suspects, c.Line) || slices.Contains(fault.Cleared, c.Line) ||
			stillReads && !loopHead.In(c.Was) || avoidsBaseCase || wrong.Unclear != "" && c.Line == wrong.Line
	}
	fix.IsCause = fault.Fault != nil && !slices.ContainsFunc(fix.Changes, isElsewhere)
	return fix
}

const loopHead, test source.Pattern = `\b(for|while)\b`, `\b(el)?if\b`

// repaired returns the outcome for a text that passes. It gives no reason that the story has told already.
func repaired(f Failure, story trace.Trace, text string, fixes []finding.Fix, rows int) (found Found) {
	told := story.Fault
	for i := len(fixes) - 1; i > 0; i-- { // two edits of one line are one fix, whose half-way state means nothing
		if a, b := fixes[i-1].Changes, fixes[i].Changes; len(a) == 1 && len(b) == 1 && a[0].Line == b[0].Line {
			a[0].Now, fixes = b[0].Now, slices.Delete(fixes, i, i+1)
		}
	}
	mayMakeUp := false // an earlier fix may, and so have caused the later faults itself
	for i := range fixes {
		fixes[i].IsLater, fixes[i].IsAnother = i > 0, told != nil
		fixes[i].IsCause = fixes[i].IsCause && !mayMakeUp
		mayMakeUp = mayMakeUp || told != nil && !fixes[i].IsCause
		if !fixes[i].IsCause || isRetold(fixes[i], told) {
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

// isRetold reports whether a fix's reason is the fault that has been told. One line may have several wrong
// steps, with different causes, but it makes the answer in one way on every row.
func isRetold(fix finding.Fix, told finding.Finding) bool {
	a, isResult := fix.Reason.(finding.WrongResult)
	b, _ := told.(finding.WrongResult)
	return told != nil && finding.Text(fix.Reason) == finding.Text(told) || isResult && a.Line == b.Line && !fix.IsLater
}
