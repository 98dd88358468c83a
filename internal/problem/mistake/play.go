package mistake

import "github.com/winner/winner/internal/problem"

// This file has the strategies that play the game badly; tables.go has those
// that compute it badly.

// A strategy is a wrong solution. Its rows are never empty.
type strategy func(nums []int64) guess

// A guess is what a solution takes for the first player's score and the margin.
type guess struct{ first, margin int64 }

func sum(nums []int64) (total int64) {
	for _, v := range nums {
		total += v
	}
	return total
}

func fromMargin(nums []int64, margin int64) guess { return guess{(sum(nums) + margin) / 2, margin} }
func fromScore(nums []int64, first int64) guess   { return guess{first, 2*first - sum(nums)} }

func perfect(nums []int64) guess { return fromScore(nums, problem.Solve(nums).First) }

func alwaysTrue([]int64) guess { return guess{} }

func tieLoses(s strategy) strategy {
	return func(nums []int64) guess { return guess{margin: s(nums).margin - 1} }
}

func halfRoundedDown(nums []int64) guess { return guess{margin: perfect(nums).first - sum(nums)/2} }

func swapped(nums []int64) guess {
	g := perfect(nums)
	return guess{g.margin, g.first}
}

// take returns the number at one end, and what is left.
func take(row []int64, left bool) (int64, []int64) {
	if left {
		return row[0], row[1:]
	}
	return row[len(row)-1], row[:len(row)-1]
}

// A rule rates taking one end of a row of two or more.
type rule func(taken int64, rest []int64, left bool) int64

func largerEnd(taken int64, _ []int64, _ bool) int64 { return taken }

func lessNeighbour(taken int64, rest []int64, left bool) int64 {
	return taken + smallerNeighbour(taken, rest, left)
}

func smallerNeighbour(_ int64, rest []int64, left bool) int64 {
	uncovered, _ := take(rest, left)
	return -uncovered
}

// search is minimax over so many moves, the mover's own included.
func search(depth int) rule {
	if depth == 1 {
		return largerEnd
	}
	reply := search(depth - 1)
	return func(taken int64, rest []int64, _ bool) int64 {
		if len(rest) == 0 {
			return taken
		}
		return taken - max(reply.rate(rest, true), reply.rate(rest, false))
	}
}

func (r rule) rate(row []int64, left bool) int64 {
	taken, rest := take(row, left)
	return r(taken, rest, left)
}

func (r rule) prefersLeft(row []int64, leftOnTies bool) bool {
	if len(row) == 1 {
		return true
	}
	left, right := r.rate(row, true), r.rate(row, false)
	return left > right || left == right && leftOnTies
}

// played is a game in which both players follow r.
func (r rule) played(leftOnTies bool) strategy {
	return func(nums []int64) guess {
		var margin, taken int64
		for row, sign := nums, int64(1); len(row) > 0; sign = -sign {
			taken, row = take(row, r.prefersLeft(row, leftOnTies))
			margin += sign * taken
		}
		return fromMargin(nums, margin)
	}
}

// Greedy returns the margin when both players take the larger end, and the left
// one on ties.
func Greedy(nums []int64) int64 { return rule(largerEnd).played(true)(nums).margin }

func alternatePlaces(nums []int64) guess {
	var margin int64
	for i, v := range nums {
		margin += v * int64(1-i%2*2)
	}
	return fromMargin(nums, margin)
}

func betterParity(nums []int64) guess {
	margin := alternatePlaces(nums).margin
	return fromMargin(nums, max(margin, -margin))
}

// openThenParity values an even length by its better parity class. An odd one
// is first opened: at the larger end, or else at whichever then looks better.
func openThenParity(atLarger bool) strategy {
	thenParity := rule(func(taken int64, rest []int64, _ bool) int64 { return taken - betterParity(rest).margin })
	return func(nums []int64) guess {
		if len(nums)%2 == 0 {
			return betterParity(nums)
		}
		opening := thenParity
		if atLarger {
			opening = largerEnd
		}
		return fromMargin(nums, thenParity.rate(nums, opening.prefersLeft(nums, true)))
	}
}

// settles has each player keep the first end tried if it does not lose the game.
func settles(leftFirst bool) strategy {
	var final func(row []int64, lead int64) int64 // the mover's lead, now and at the end
	final = func(row []int64, lead int64) int64 {
		if len(row) == 0 {
			return lead
		}
		taken, rest := take(row, leftFirst)
		if result := -final(rest, -lead-taken); result >= 0 || len(rest) == 0 {
			return result
		}
		taken, rest = take(row, !leftFirst)
		return -final(rest, -lead-taken)
	}
	return func(nums []int64) guess { return guess{margin: final(nums, 0)} }
}
