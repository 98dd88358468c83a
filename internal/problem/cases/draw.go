package cases

// This file has the ways of drawing numbers that the kinds use.

import (
	"math/bits"
	"slices"

	"github.com/winner/winner/internal/problem"
)

// low and high return a number at most this far from the smallest and the largest.
func (m *Maker) low(within int64) int64  { return m.Min + m.Between(0, within) }
func (m *Maker) high(within int64) int64 { return m.Max - m.Between(0, within) }

// nearness is how far from an extreme a number may be, in each of three styles.
func (m *Maker) nearness(style int) int64 {
	return []int64{m.span()/10_000 + 3, min(50, m.span()/10), m.span() / 10}[style]
}

func shortest(m *Maker, _, variation int) []int64 {
	switch variation {
	case 0:
		return m.Repeat(m.MinLen, m.Least())
	case 1:
		return m.row(m.MinLen, func(int) int64 { return m.high(m.span() / 4) })
	}
	return m.Fit(slices.Sorted(slices.Values(m.Uniform(m.MinLen + 1))))
}

// longest gives the rows that take the most time, or reach the largest sum or margin
// of either sign. Only an odd length can be lost.
func longest(m *Maker, _, variation int) []int64 {
	n, near := m.MaxLen, m.nearness(0)
	switch variation {
	case 0:
		return m.Uniform(n)
	case 1:
		return m.row(n, func(int) int64 { return m.high(near) })
	case 2:
		return m.lopsided(n-1+n%2, near)
	case 3:
		return reversed(m.lopsided(n-n%2, 0))
	case 4:
		return m.row(n, func(int) int64 { return m.low(near * min(1, m.Least()-m.Min)) })
	}
	return m.Repeat(n, m.Least())
}

// oneOpening returns a close game that turns on the opening: the left end is the
// only good one, or the right, or the smaller.
func oneOpening(m *Maker, n, variation int) []int64 {
	for try := 0; ; try++ {
		row := m.Near(n, m.size(variation), 2-int64(m.Length(n)%2)) // won by one
		last := len(row) - 1
		left := row[0] - problem.Solve(row[1:]).Margin()
		right := row[last] - problem.Solve(row[:last]).Margin()
		onlyLeft, onlyRight := left >= 0 && right < 0, left < 0 && right >= 0
		onlySmaller := onlyLeft && row[0] < row[last] || onlyRight && row[0] > row[last]
		if []bool{onlyLeft, onlyRight, onlySmaller}[variation/2] || try == 100 || last < 3 {
			return row
		}
	}
}

func manyEqual(m *Maker, n, style int) []int64 {
	if style == 0 {
		return m.Random(n, 2)
	}
	other := m.pick(1, 1, 5, m.span())
	return m.row(n, func(int) int64 { return m.Least() + m.pick(0, 0, other) })
}

// lopsided returns numbers that are near the smallest and the largest by turns.
func (m *Maker) lopsided(n int, within int64) []int64 {
	return m.row(n, func(i int) int64 { return m.byTurns(i, within) })
}

func (m *Maker) byTurns(place int, within int64) int64 {
	if place%2 == 0 {
		return m.low(within)
	}
	return m.high(within)
}

// bigLead favours one player in the first half of the row and the other in the
// second. Its sub-rows have the largest margins that a close game can, so narrow
// integers, floats and too small an "infinity" go wrong.
func bigLead(m *Maker, n, _ int) []int64 {
	cut, within := n/4*2+int(m.pick(0, 0, 1)), m.nearness(int(m.pick(0, 2)))
	row := m.row(n, func(i int) int64 {
		if i < cut {
			return m.byTurns(i+1, within)
		}
		return m.byTurns(i, within)
	})
	if m.pick(0, 1) == 0 {
		return reversed(row)
	}
	return row
}

func extremes(m *Maker, n, style int) []int64 {
	return m.row(n, func(int) int64 { return m.byTurns(int(m.pick(0, 1)), m.nearness(style)) })
}

// hugeSum has one number near the least, without which an odd length of large numbers
// could not be close.
func hugeSum(m *Maker, n, style int) []int64 {
	row := m.row(n, func(int) int64 { return m.high(m.nearness(style)) })
	if len(row)%2 == 1 {
		row[m.Between(0, int64(len(row)-1))] = m.Least() + m.Between(0, m.nearness(style))
	}
	return m.Fit(row)
}

// mixedSizes draws the number of binary digits first, and often lands beside a power
// of two.
func mixedSizes(m *Maker, n, _ int) []int64 {
	return m.row(n, func(int) int64 {
		power := int64(1) << m.Between(0, int64(bits.Len64(uint64(m.span()))))
		v := m.pick(m.Between(0, power), m.Between(0, power), power-1, power)
		if m.Min < m.Least() {
			v *= m.pick(1, -1)
		}
		return m.Least() + v
	})
}

func pattern(m *Maker, n, variation int) []int64 {
	repeated := [][]int64{{m.Least()}, {m.Min, m.Max}, {m.Max}, {m.Max, m.Min}}
	if variation < len(repeated) {
		return m.Repeat(n, repeated[variation]...)
	}
	row := m.Random(n, m.pick(small, m.span()))
	half := len(row) / 2
	switch variation -= len(repeated); variation {
	case 0: // rising
		slices.Sort(row)
	case 1: // falling
		hill(row, 0)
	case 2: // the same from either end
		copy(row[len(row)-half:], reversed(row[:half]))
	case 3:
		hill(row, half)
	default: // a valley
		slices.Sort(row[:half])
		slices.Sort(row[half:])
		slices.Reverse(row[:half])
	}
	return m.Fit(row)
}

// hill sorts a row so that it rises before the place top, and falls from there on.
func hill(row []int64, top int) []int64 {
	slices.Sort(row[:top])
	slices.Sort(row[top:])
	slices.Reverse(row[top:])
	return row
}

func negative(m *Maker, n, variation int) []int64 {
	size := []int64{small, -m.Min, -m.Min}[variation]
	top := []int64{1, 1, size - size/100}[variation]
	return m.row(n, func(int) int64 { return -m.Between(top, size) })
}

// ramp returns numbers that rise for nine tenths of the row, and then fall. A solution that
// fuses peaks must hold nearly all of them, and then fuse them in long chains.
func (m *Maker) ramp(n int) []int64 {
	row := m.Uniform(n)
	return hill(row, len(row)*9/10)
}

// structures are the ways in which a row can have the look of a special case, for which a
// solution may have a shortcut. Each changes a random row.
var structures = []func(m *Maker, row []int64){
	func(m *Maker, row []int64) { // a long sorted run, between a few other numbers
		spare := int64(len(row)+2) / 4
		run := row[m.Between(0, spare/2) : int64(len(row))-m.Between(0, spare)]
		if slices.Sort(run); m.pick(0, 0, 1) == 1 {
			slices.Reverse(run)
		}
	},
	func(m *Maker, row []int64) { // the same numbers in the odd places as in the even ones
		for i, from := range m.rng.Perm(len(row) / 2) {
			row[2*i+1] = row[2*from]
		}
	},
	func(m *Maker, row []int64) { // equal neighbours
		for i := 1; i < len(row); i++ {
			row[i] = row[i-int(m.pick(0, 1))]
		}
	},
	func(m *Maker, row []int64) { // the same from either end, but for the middle
		for i := range m.Between(0, int64(len(row)/2)) {
			row[int64(len(row))-1-i] = row[i]
		}
	},
	func(m *Maker, row []int64) { // one number worth about as much as half of the others, or all
		place, share := m.Between(0, int64(len(row)-1)), m.pick(1, 2)
		row[place] = 0
		row[place] = weight(row)/share + m.Between(-1, 1)
	},
	func(m *Maker, row []int64) { // numbers that run together, if they are written without a gap
		for i := range row {
			row[i] = m.pick(1, 1, 1, 2, 11, 12, 21)
		}
	},
	func(m *Maker, row []int64) { // a short stretch, repeated
		for period, i := int(m.Between(2, 4)), 0; i < len(row); i++ {
			row[i] = row[i%period]
		}
	},
}

// structured draws a row with one of the structures. Tuning would spoil that, so it takes the
// best of several. A verdict goes wrong in the closest game. A figure goes wrong in the least
// close, since rows that look so even are often taken for ties.
func structured(m *Maker, n, variation int) (best []int64) {
	promise := func(row []int64) int64 {
		distance := abs(2*problem.Solve(row).Margin() + 1)
		if m.Asks == problem.Wins {
			return -distance
		}
		return distance
	}
	size := m.pick(small, small, 100, m.span())
	for range m.pick(1, 8, 30) {
		row := m.Random(n, size)
		structures[variation](m, row)
		if m.Fit(row); best == nil || promise(row) > promise(best) {
			best = row
		}
	}
	return best
}
