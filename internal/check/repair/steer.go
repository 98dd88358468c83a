package repair

import (
	"slices"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
)

// steer returns the text with the change that moves its first wrong steps furthest on, and a step that it mends, if any.
// It is not ok if no change to the lines that went into those steps moves them at all.
func (s *search) steer() (text string, fault trace.Trace, ok bool) {
	f, c, ctx := s.Failure, s.code, s.ctx
	if isWrongIdea := f.Mistake != nil && f.Mistake.ID == "greedy_opponent"; f.Analysis == nil || isWrongIdea {
		return "", fault, false
	}
	faults := f.Analysis.FirstFaults()
	if faults == nil {
		return "", fault, false
	}
	// faultsAt returns those into which all the lines of a change went.
	faultsAt := func(edits []edit) []trace.Trace {
		return slices.DeleteFunc(slices.Clone(faults), func(t trace.Trace) bool {
			return slices.ContainsFunc(edits, func(e edit) bool { return !slices.Contains(t.Suspects, e.line) })
		})
	}
	changes := slices.DeleteFunc(c.candidates(f, f.Language.MaxVariants, faults...), func(edits []edit) bool {
		return len(faultsAt(edits)) == 0
	})
	// The first changes nothing: it is the batch's original.
	changes = append([][]edit{nil}, changes[:min(len(changes), mostAtOnce)]...)
	var copies []*trace.Copy
	var texts []string
	for _, text := range c.copies(changes) {
		watched := trace.Instrument(f.Language, text, f.Function)
		if watched == nil {
			return "", fault, false
		}
		copies, texts = append(copies, watched), append(texts, watched.Text)
	}
	batch, err := s.bench.Build(ctx, f, texts[0], texts[1:])
	if err != nil {
		return "", fault, false
	}
	defer batch.Close()

	samples := f.Analysis.Rows()
	for _, row := range cases.Plain(f.Problem, cases.Process) { // a crash leaves few
		if len(samples) < 5 && len(row) > len(samples[len(samples)-1]) {
			samples = append(samples, row)
		}
	}
	rows := slices.Clip(samples)
	for _, fault := range faults[:min(len(faults), 2)] {
		rows = append(rows, enlarged(f.Problem, fault.Nums)...)
	}
	progress, further := make([]trace.Progress, len(copies)), make([][]judge.Counterexample, len(copies))
	batch.Replies(ctx, batch.Built(), rows, 200*time.Millisecond, func(i int, replies []judge.Reply) {
		if len(replies) < len(rows) && !slices.ContainsFunc(replies, judge.Reply.Stops) { // it has died without a word
			replies = append(replies, judge.Reply{Verdict: finding.Crash})
		}
		reported := make([]judge.Counterexample, len(replies))
		for k, reply := range replies {
			reported[k] = judge.Counterexample{Nums: rows[k], Reply: reply}
		}
		usual := min(len(samples), len(reported))
		progress[i+1], further[i+1] = f.Analysis.ProgressOf(copies[i+1], reported[:usual]), reported[usual:]
	})
	own, best := f.Analysis.Progress(), 0
	breaksTie := func(i int) bool {
		return f.Analysis.ProgressOf(copies[i], further[i]).Compare(f.Analysis.ProgressOf(copies[best], further[best])) > 0
	}
	for i, p := range progress {
		if order := p.Compare(progress[best]); p.Exceeds(own) && (best == 0 || order > 0 || order == 0 && breaksTie(i)) {
			best = i
		}
	}
	faults = faultsAt(changes[best])
	if i := slices.IndexFunc(faults, progress[best].Mends); i >= 0 {
		fault = faults[i]
	}
	return apply(f.Text, inWhole(changes[best], c.cuts)), fault, best > 0
}

// enlarged returns a row with larger numbers, if the problem allows that. A small constant may do for a small row by chance.
func enlarged(p problem.Problem, row []int64) (rows [][]int64) {
	larger := slices.Clone(row)
	for i := range larger {
		larger[i] *= 21
	}
	if len(row) > 0 && p.Allows(larger) {
		rows = append(rows, larger)
	}
	return rows
}
