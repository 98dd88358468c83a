// Package cases makes rows that tell right solutions from wrong ones, and shrinks
// a row on which one fails. The kinds of row are in kinds.go; check, gen and grade
// all draw on them.
package cases

import (
	"math/rand/v2"
	"slices"

	"github.com/winner/winner/internal/problem"
)

// A Maker draws rows that a problem allows. Where the limits rule out the length or
// the margin asked for, it gives the nearest that it can. The same seed gives the
// same rows on every platform.
type Maker struct {
	problem.Problem
	rng *rand.Rand
}

// NewMaker returns a Maker for p.
func NewMaker(p problem.Problem, seed uint64) *Maker {
	return &Maker{p, rand.New(rand.NewPCG(seed, 486))}
}

// Between returns a number from lo to hi.
func (m *Maker) Between(lo, hi int64) int64 { return lo + m.rng.Int64N(hi-lo+1) }

// pick returns one of the choices.
func (m *Maker) pick(choices ...int64) int64 { return choices[m.Between(0, int64(len(choices)-1))] }

// span is the distance from the smallest allowed value to the largest.
func (m *Maker) span() int64 { return m.Max - m.Min }

// row returns about n numbers, each from value, which is given its place.
func (m *Maker) row(n int, value func(place int) int64) []int64 {
	row := make([]int64, m.Length(n))
	for i := range row {
		row[i] = value(i)
	}
	return m.Fit(row)
}

// Random returns about n uniform numbers, at most size away from the least value.
func (m *Maker) Random(n int, size int64) []int64 {
	l := m.Within(size)
	return m.row(n, func(int) int64 { return m.Between(l.Min, l.Max) })
}

// Uniform returns about n numbers from the whole range.
func (m *Maker) Uniform(n int) []int64 { return m.Random(n, m.span()) }

// Repeat returns about n numbers that repeat the values.
func (m *Maker) Repeat(n int, values ...int64) []int64 {
	return m.row(n, func(i int) int64 { return values[i%len(values)] })
}

// Near returns a row like Random's with the margin given. Uniform rows almost never
// come near a tie, and that is where wrong solutions show.
func (m *Maker) Near(n int, size, margin int64) []int64 {
	return m.tuned(m.Within(size), margin, func() []int64 { return m.Random(n, size) })
}

// tuned draws rows until one can be changed a little, within the limits l, so that
// it has this margin. Some limits allow no such row, so in the end any will do.
func (m *Maker) tuned(l problem.Limits, margin int64, draw func() []int64) []int64 {
	for try := 0; ; try++ {
		row := draw()
		if tune(l, row, possible(l, len(row), margin), int(m.Between(0, int64(len(row)-1)))) || try == 30 {
			return m.Fit(row)
		}
	}
}

// possible returns a margin near the one given that n numbers can have. An even
// length has none below 0, and a margin is odd just when the sum is.
func possible(l problem.Limits, n int, margin int64) int64 {
	if n%2 == 0 {
		margin = max(0, abs(margin)-1)
	}
	if l.OddSum {
		margin |= 1
	}
	return margin
}

// tune changes row, within the limits of value, towards the target margin, and
// reports whether it got there. It tries the places in turn, beginning at start.
//
// Changing one number by d changes the margin by at most d, and by exactly d
// while the same line of play stays best. So the step to try is the distance.
func tune(l problem.Limits, row []int64, target int64, start int) bool {
	distance := func() int64 { return abs(problem.Solve(row).Margin() - target) }
	d := distance()
	for try := 0; d > 0 && try < min(3*len(row), 60); try++ {
		i := (start + try) % len(row)
		for _, step := range []int64{-d, d} {
			old := row[i]
			row[i] = l.Clamp(old + step)
			if closer := distance(); closer < d {
				d = closer
				break
			}
			row[i] = old
		}
	}
	return d == 0
}

func reversed(row []int64) []int64 {
	row = slices.Clone(row)
	slices.Reverse(row)
	return row
}

func abs(v int64) int64 { return max(v, -v) }
