package lesson

import "github.com/winner/winner"

// This file plays games by the rules of wrong solutions, so that the guide can
// show their moves. Package mistake knows only their final answers, and the tests
// hold the two together. Some rules search every game, so rows must be short.

// A position is a game in progress: row[lo..hi] is left, and the first player is ahead by lead.
type position struct {
	row    []int64
	lo, hi int
	lead   int64
}

// A rule chooses an end for whoever is to move.
type rule func(position) winner.End

func (p position) firstMoves() bool { return (p.lo+len(p.row)-1-p.hi)%2 == 0 }

func (p position) at(end winner.End) int64 { return p.row[[]int{p.lo, p.hi}[end]] }

func (p position) after(end winner.End) position {
	if p.firstMoves() {
		p.lead += p.at(end)
	} else {
		p.lead -= p.at(end)
	}
	if end == winner.Left {
		p.lo++
	} else {
		p.hi--
	}
	return p
}

// playOut finishes the game by a rule, and returns the moves and the first player's final lead.
func (p position) playOut(choose rule) (ends []winner.End, lead int64) {
	for p.lo <= p.hi {
		end := winner.Left
		if p.lo < p.hi {
			end = choose(p)
		}
		ends, p = append(ends, end), p.after(end)
	}
	return ends, p.lead
}

func playedBy(choose rule, row []int64) []winner.End {
	ends, _ := position{row: row, hi: len(row) - 1}.playOut(choose)
	return ends
}

// better returns the end that is worth more, and the left of equal ones.
func better(worth func(winner.End) int64) winner.End {
	if worth(winner.Left) >= worth(winner.Right) {
		return winner.Left
	}
	return winner.Right
}

// bestForFirst returns the end that leaves the first player furthest ahead, if play goes on by the rule.
func bestForFirst(p position, then rule) winner.End {
	return better(func(end winner.End) int64 {
		_, lead := p.after(end).playOut(then)
		return lead
	})
}

func largerEnd(p position) winner.End { return better(p.at) }

func twoMovesAhead(p position) winner.End {
	return better(func(end winner.End) int64 {
		next := p.after(end)
		return p.at(end) - next.at(largerEnd(next))
	})
}

func againstGreedy(p position) winner.End {
	if p.firstMoves() {
		return bestForFirst(p, againstGreedy)
	}
	return largerEnd(p)
}

func cooperating(p position) winner.End { return bestForFirst(p, cooperating) }

// settling keeps to the left end unless that leaves the mover behind.
func settling(p position) winner.End {
	_, lead := p.after(winner.Left).playOut(settling)
	if lead == 0 || (lead > 0) == p.firstMoves() {
		return winner.Left
	}
	return winner.Right
}

// byParity opens a row of odd length at its larger end. Whoever then faces an even
// length collects its odd or its even places, whichever add up to more.
func byParity(p position) winner.End {
	if left := p.hi - p.lo + 1; left%2 == 1 {
		return largerEnd(p)
	}
	even := position{row: p.row, hi: len(p.row) - 1}
	if len(p.row)%2 == 1 {
		even = even.after(largerEnd(even))
	}
	var sums [2]int64
	for i := even.lo; i <= even.hi; i++ {
		sums[i%2] += p.row[i]
	}
	if wantsOdd := sums[1] > sums[0]; wantsOdd == (p.lo%2 == 1) {
		return winner.Left
	}
	return winner.Right
}
