package judge

import (
	"cmp"
	"context"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem/cases"
)

// WithFallback is a Runner that turns to a fallback of the solution for rows that are
// too much for the usual one, as the long rows may be for CPython or for a sanitizer.
type WithFallback struct {
	Usual    Runner
	ShortTry Runner          // Usual with a shorter limit, tried first; may be nil
	Fallback func() Runner   // returns nil if it cannot be built
	Warning  finding.Finding // for when it is needed

	tooLong int // the length from which Usual is too slow, or 0
	tried   int // the longest row that the fallback has had
}

// Cost implements [Runner].
func (w *WithFallback) Cost() cases.Cost { return w.Usual.Cost() }

// Run implements [Runner].
func (w *WithFallback) Run(ctx context.Context, rows [][]int64, round int, each func(Reply) bool) error {
	more := true
	for more && len(rows) > 0 {
		short := 0
		for short < len(rows) && w.isWorthTrying(rows[short]) {
			short++
		}
		first := w.Usual
		if w.ShortTry != nil {
			first = w.ShortTry
		}
		var tooMuch *Reply
		err := first.Run(ctx, rows[:short], round, func(r Reply) bool {
			if isTooMuch(r) {
				tooMuch = &r
				return false
			}
			rows, more = rows[1:], each(r)
			return more
		})
		if err != nil {
			return err
		}
		if tooMuch == nil && short > 0 {
			continue
		}
		if w.ShortTry != nil {
			tooMuch = nil // that was not the whole limit
		}
		r, err := w.hardRow(ctx, rows[0], round, tooMuch)
		if err != nil {
			return err
		}
		rows, more = rows[1:], each(r)
	}
	return nil
}

// isWorthTrying reports whether a row goes to the usual build first. One that is longer than any
// before gets a brief try all the same, since it may crash there, as a deep recursion does.
func (w *WithFallback) isWorthTrying(row []int64) bool {
	return w.tooLong == 0 || len(row) < w.tooLong || w.ShortTry != nil && len(row) > w.tried
}

func isTooMuch(r Reply) bool {
	return finding.Has[finding.TooSlow](r.Findings) || finding.Has[finding.TooMuchMemory](r.Findings)
}

// hardRow tries a row on the fallback. If that gives no answer, the usual one decides;
// usual is its reply, if it has already had its whole limit.
func (w *WithFallback) hardRow(ctx context.Context, row []int64, round int, usual *Reply) (
	r Reply, err error,
) {
	keep := func(reply Reply) bool { r = reply; return false }
	// No build makes a short row quick enough, if it is slow at all.
	if len(row) > 12 && w.Fallback() != nil {
		if err := w.Fallback().Run(ctx, [][]int64{row}, round, keep); err == nil && r.Said != "" {
			r.Warning = w.Warning
			w.tooLong, w.tried = min(cmp.Or(w.tooLong, len(row)), len(row)), max(w.tried, len(row))
			return r, nil
		}
	}
	if usual != nil {
		return *usual, nil
	}
	if w.ShortTry != nil && r.Verdict == finding.Crash {
		w.ShortTry, w.tooLong, w.Fallback = nil, 0, func() Runner { return nil } // it cannot run this solution
	}
	err = w.Usual.Run(ctx, [][]int64{row}, round, keep)
	return r, err
}
