package input

import (
	"cmp"
	"fmt"
	"math"

	"github.com/winner/winner"
)

// batchSize is how many numbers a sink gets at a time.
const batchSize = 4096

// A row is the game being read. It checks the limits number by number, so that
// a refusal has the right line although the sink gets whole batches.
type row struct {
	Options
	sink  Sink
	batch []int64

	length int64  // not counting a held number
	weight uint64 // the sum of the absolute values, likewise
	count  int64  // the length at which the text said that the game ends, or 0

	// A first number that may be a count is held back.
	held       []int64 // that number, or nil
	heldWeight uint64
	heldErr    error // the first limit passed, if held proves part of the row
	heldLine   int   // where it was passed
}

func abs(v int64) uint64 { return uint64((v ^ v>>63) - v>>63) }

// limit returns the error for a row of this size, if it is too large.
func (r *row) limit(length int64, weight uint64) error {
	switch {
	case length > r.MaxLen:
		return fmt.Errorf("the row is too long: %s takes at most %d numbers", r.Limited, r.MaxLen)
	case weight > math.MaxInt64:
		return winner.ErrOverflow
	}
	return nil
}

func (r *row) hold(v int64, line int) {
	r.held, r.heldWeight, r.heldErr, r.heldLine = []int64{v}, abs(v), r.limit(1, abs(v)), line
}

// drop forgets the held number, which was a count.
func (r *row) drop() { r.held, r.heldWeight, r.heldErr = nil, 0, nil }

func (r *row) add(v int64, line int) {
	r.length, r.weight = r.length+1, r.weight+abs(v)
	if r.held != nil && r.heldErr == nil {
		r.heldErr, r.heldLine = r.limit(r.length+1, r.weight+r.heldWeight), line
	}
	if err := r.limit(r.length, r.weight); err != nil {
		check(r.heldLine, r.heldErr)
		check(line, err)
	}
	if len(r.batch) == cap(r.batch) {
		check(line, r.sink.Append(r.batch))
		r.batch = r.batch[:0]
	}
	r.batch = append(r.batch, v)
}

// room returns the part of the batch that numbers of at most runMax can fill
// with no limit in reach.
func (r *row) room() []int64 {
	if r.weight+r.heldWeight > math.MaxInt64-batchSize*runMax {
		return nil
	}
	free := r.batch[len(r.batch):cap(r.batch)]
	return free[:max(0, min(int64(len(free)), min(r.MaxLen-1, cmp.Or(r.count, r.MaxLen))-r.length))]
}

// finish ends the game, and makes ready for the next.
func (r *row) finish(line int) {
	check(r.heldLine, r.heldErr)
	check(line, r.sink.Append(r.batch))
	r.batch, r.length, r.weight = r.batch[:0], 0, 0
	check(line, r.sink.Finish(r.held))
}
