package repair

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/winner/winner/internal/check/ahead"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/problem/cases"
)

// This file looks for one change that makes a solution pass.

const (
	firstWave     = 24 // changes that are built first; each wave goes four times as far
	mostFinalists = 12 // that get some hundreds of rows
	mostChecks    = 3  // that get a whole check
)

// A search is of one text.
type search struct {
	Failure
	ctx         context.Context
	bench       Bench
	buildsAhead bool
	code        *code
	story       trace.Trace // that a report on it tells
	rows        rows

	tried, finalists, checks int
	memoIsFaulty             bool
}

// A wave is some changes that are built together.
type wave struct {
	changes [][]edit
	ahead.Build[Batch]
}

func (s *search) newWave(changes [][]edit, atOnce bool) wave {
	build := func(ctx context.Context) (Batch, error) {
		return s.bench.Build(ctx, s.Failure, s.code.Text, s.code.copies(changes))
	}
	return wave{changes, ahead.Of(s.ctx, atOnce && len(changes) > 0, build, Batch.Close)}
}

// once looks among at most so many changes for one that passes, or else for a faulty memo.
func (s *search) once(most int) Found {
	memo := s.code.findMemo()
	var changes [][]edit
	if s.Verdict != finding.Timeout {
		changes = memo.switchedOff
	}
	memoVariants := len(changes)
	changes = append(changes, s.code.candidates(s.Failure, min(most, s.mostCandidates()), s.story)...)

	// Most repairs are among the first few changes, and building the rest takes a compiler seconds.
	between := func(from, to int) [][]edit { return changes[min(from, len(changes)):min(to, len(changes))] }
	to := memoVariants + firstWave
	now, atOnce := s.newWave(between(0, to), false), s.buildsAhead // the second is built beside the first
	defer func() { now.Drop() }()
	for isOver := false; len(now.changes) > 0 && !isOver; to, memoVariants, atOnce = 4*to, 0, false {
		next, found := s.newWave(between(to, 4*to), atOnce), Found{}
		found, isOver = s.try(now, memoVariants, func() {
			next.Drop() // a whole check needs the processors more
			next = s.newWave(next.changes, false)
		})
		if now.Drop(); found.text != "" {
			next.Drop()
			return found
		}
		now = next
	}
	switch cutShort := s.ctx.Err() != nil; {
	case s.memoIsFaulty && !cutShort:
		return memo.blame(s.Failure, s.story)
	case len(changes) == 0 && !cutShort:
		return Found{} // such as an empty function
	default:
		return Found{Cause: finding.NoRepair{Tried: s.tried, CutShort: cutShort}}
	}
}

// try looks for a repair in a wave, whose first changes switch the memo off. The search is over if its
// budget has run out.
func (s *search) try(w wave, memoVariants int, beforeCheck func()) (found Found, isOver bool) {
	batch, err := w.Get()
	if err != nil {
		return found, true
	}
	built := batch.Built()
	s.tried += len(slices.DeleteFunc(slices.Clone(built), func(i int) bool { return i < memoVariants }))
	for i := range s.survivors(batch, built) {
		if i < memoVariants {
			s.memoIsFaulty = s.memoIsFaulty ||
				s.rows.withoutMemo != nil && judge.Passes(s.ctx, s.Problem, batch.Runner(i, 2*time.Second), s.rows.withoutMemo)
			continue
		}
		if s.finalists++; s.finalists > mostFinalists || s.memoIsFaulty && s.finalists > mostFinalists/2 {
			return found, true
		}
		// An edit that makes every lookup miss passes too, where rows are short, and is no repair.
		if s.memoIsFaulty && s.isExponential(batch.Runner(i, 100*time.Millisecond)) ||
			len(batch.Sift(s.ctx, []int{i}, s.rows.many, s.patienceFor(s.rows.many))) == 0 {
			continue
		}
		beforeCheck()
		for _, edits := range s.leanestFirst(w.changes[i]) {
			text := apply(s.Text, inWhole(edits, s.code.cuts))
			result := s.bench.Check(s.ctx, text, s.Problem.MaxLen, false)
			if result.Verdict == finding.Pass && !(s.memoIsFaulty && finding.Has[finding.Exponential](result.Warnings)) {
				return Found{Lines: []int{}, text: text, rows: result.Cases}, true
			}
		}
		if s.checks++; s.checks == mostChecks {
			return found, true
		}
	}
	return found, false
}

// leanestFirst returns a change to many twins and, before it, the same without those that seem needless. Each
// of two has been tried alone, and only long rows can tell which types must be wide.
func (s *search) leanestFirst(edits []edit) [][]edit {
	if len(edits) < 3 || edits[0].isForScale {
		return [][]edit{edits}
	}
	var fewer [][]edit
	for k := range edits {
		fewer = append(fewer, slices.Delete(slices.Clone(edits), k, k+1))
	}
	w := s.newWave(fewer, false)
	defer w.Drop()
	batch, err := w.Get()
	if err != nil {
		return [][]edit{edits}
	}
	needed := slices.Clone(edits)
	for _, k := range slices.Backward(batch.Sift(s.ctx, s.sift(batch, batch.Built()), s.rows.many, s.patienceFor(s.rows.many))) {
		needed = slices.Delete(needed, k, k+1)
	}
	if len(needed) == 0 || len(needed) == len(edits) {
		return [][]edit{edits}
	}
	return [][]edit{needed, edits}
}

func (s *search) mostCandidates() int {
	switch {
	case s.Verdict == finding.Timeout && len(s.rows.long) == 0:
		return 80 // each that does not end the loop uses up its patience
	case len(s.Counterexample.Nums) > 200:
		return 120 // only the first few that survive the short rows get so long a row
	}
	return s.Language.MaxVariants
}

// survivors yields the variants that [search.sift] keeps. In a small wave the first few are sifted by
// themselves, since the repair is often there, and each variant that never ends takes a while.
func (s *search) survivors(batch Batch, variants []int) iter.Seq[int] {
	parts := [][]int{variants}
	if few := firstWave / 3; few < len(variants) && len(variants) < 2*firstWave {
		parts = [][]int{variants[:few], variants[few:]}
	}
	return func(yield func(int) bool) {
		for _, part := range parts {
			for _, i := range s.sift(batch, part) {
				if !yield(i) {
					return
				}
			}
		}
	}
}

// sift tries the short rows on all the variants, and the long rows that failed on those left.
func (s *search) sift(batch Batch, variants []int) []int {
	// A program may spend its time on a table of full size, however short the row.
	patience, took := 15*time.Millisecond, s.Counterexample.Took
	if len(s.Counterexample.Nums) <= shortRow {
		patience += 4 * took
	} else if s.Function == "" {
		patience += min(4*took, time.Second)
	}
	variants = batch.Sift(s.ctx, variants, s.rows.short, patience)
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
	return batch.Sift(s.ctx, variants[:min(len(variants), most)], s.rows.long, patience)
}

// patienceFor returns the time that a finalist gets for each of these rows, of which the last is the longest.
func (s *search) patienceFor(rows [][]int64) time.Duration {
	if len(rows[len(rows)-1]) > 200 {
		return 2 * time.Second
	}
	return 300*time.Millisecond + min(4*s.Counterexample.Took, 2*time.Second)
}

// isExponential tries a row far too long for plain recursion. A solution with a table of
// fixed size crashes on it, and is then left to the ordinary check's measure of growth.
func (s *search) isExponential(r judge.Runner) bool {
	longer := s.Problem
	longer.MaxLen = 101
	row := cases.NewMaker(longer, 1).Near(101, longer.Max, -1)
	replies, _ := judge.Ask(s.ctx, longer, r, [][]int64{row}, 0, judge.Reply.Fails)
	return slices.ContainsFunc(replies, func(r judge.Reply) bool { return r.Verdict == finding.Timeout })
}
