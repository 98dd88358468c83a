// Package solve turns a stream of text into results, one for each game in it.
//
// One goroutine parses while the caller's solves (pipeline.go). A row is fused as
// it arrives and never stored, unless its moves or a textbook method are asked
// for (solver.go).
package solve

import (
	"io"

	"github.com/winner/winner"
	"github.com/winner/winner/dp"
	"github.com/winner/winner/internal/solve/input"
)

// maxHeld is the most numbers kept in memory at once. Tests lower it.
var maxHeld = 200_000_000

// Options say how to read and solve. The zero value streams, by the linear method.
type Options struct {
	Format input.Format
	Method string // "table", "memo" or "rolling"; anything else means linear
	Moves  bool   // fill in each result's Nums and Moves

	// Skipped, if not nil, is called as [input.Options] describes.
	Skipped func(note string)
	// Progress, if not nil, is called whenever all the text read so far has been
	// solved, with its size in bytes. If idle, no more is at hand, and the writer
	// of the text may be waiting for the results. An error stops the work.
	Progress func(read int64, idle bool) error
}

// A Result is a solved game.
type Result struct {
	winner.Outcome
	Length  int64
	Opening winner.End // the best first move, unless the row is empty
	Takes   int64      // the number that it takes

	Nums  []int64      // the row, with Options.Moves; the next game overwrites it
	Moves []winner.End // a line of perfect play, with Options.Moves
}

// setOpening records the first move, given the numbers at the two ends.
func (r *Result) setOpening(fromLeft bool, left, right int64) {
	r.Opening, r.Takes = winner.Right, right
	if fromLeft {
		r.Opening, r.Takes = winner.Left, left
	}
}

// Text solves the games in text and passes each result to emit, in order. It
// stops at the first fault in the text or error from emit. Every callback runs on
// the caller's goroutine.
func Text(text io.Reader, opts Options, emit func(Result) error) error {
	reading := input.Options{Format: opts.Format, Limited: "--method " + opts.Method}
	whole := &wholeRowSolver{emit: emit}
	var solver input.Sink = whole
	switch {
	case opts.Method == "table":
		reading.MaxLen, whole.margin = dp.MaxTableLen, tableMargin
	case opts.Method == "memo":
		reading.MaxLen, whole.margin = dp.MaxTableLen, dp.Memo
	case opts.Method == "rolling":
		reading.MaxLen, whole.margin = dp.MaxRollingLen, dp.Rolling
	case opts.Moves:
		reading.MaxLen, reading.Limited = int64(maxHeld), "--moves, at 18 bytes of memory a number,"
	default:
		solver = &streamSolver{emit: emit}
	}
	return readInBackground(text, reading, solver, opts)
}
