package lesson

import (
	"fmt"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/mistake"
)

// A Demo is a common mistake at work on a row, beside perfect play.
type Demo struct {
	mistake.Mistake
	Row          []int64
	Wrong, Right Attempt
}

// An Attempt is how one method deals with a row.
type Attempt struct {
	Moves  []Move // those that it counts, which may be too few
	Says   string
	Answer string
}

// A staging is how to show one mistake: a row chosen to make it plain, and the method.
type staging struct {
	row     []int64
	attempt func(row []int64) Attempt
}

// stagings has one for each mistake that is possible in LeetCode's problem, by its id.
var stagings = map[string]staging{
	"greedy": {row: []int64{5, 8, 1, 2}, attempt: playing(largerEnd,
		"Each player takes the larger end, whatever that uncovers.")},
	"lookahead": {row: []int64{6, 9, 4, 3}, attempt: playing(twoMovesAhead,
		"Each move is valued by its number, less the largest reply.")},
	"greedy_opponent": {row: []int64{1, 4, 3, 9, 7}, attempt: playing(againstGreedy,
		"The first player plans on an opponent who always takes the larger end.")},
	"settles_for_tie": {row: []int64{2, 5, 1, 7, 3}, attempt: playing(settling,
		"Each player keeps to the left end if it leads to a tie or better.")},
	"always_true": {row: []int64{4, 9, 1}, attempt: playing(cooperating,
		"With max on both turns, the opponent picks whatever helps the first player.")},
	"parity": {row: []int64{2, 4, 1, 3, 8, 2, 1}, attempt: playing(byParity,
		"The first player takes the larger end. An even length is left, on which the second keeps to the odd "+
			"or the even places, whichever add up to more.")},
	"tie":        {row: []int64{3, 5, 2}, attempt: tieCountedAsLoss},
	"half_sum":   {row: []int64{3, 8, 4}, attempt: halfTheSum},
	"base_case":  {row: []int64{7, 9, 6}, attempt: lastMoveWorthNothing},
	"off_by_one": {row: []int64{2, 7, 3}, attempt: lastNumberLeftOut},
}

// Demos shows each mistake that a solution to LeetCode's problem can make.
func Demos() (demos []Demo) {
	for _, m := range mistake.For(problem.LeetCode) {
		s := stagings[m.ID]
		demos = append(demos, Demo{m, s.row, s.attempt(s.row), scored("Both play perfectly.", perfectLine(s.row))})
	}
	return demos
}

func perfectLine(row []int64) []Move {
	ends, _ := winner.Moves(row) // the rows here are far from overflow
	return moves(row, ends)
}

// finalScores returns both scores at the end of a line of play.
func finalScores(line []Move) (first, second int64) {
	if len(line) == 0 {
		return 0, 0
	}
	return line[len(line)-1].First, line[len(line)-1].Second
}

// scored is the attempt that plays this line, for this reason, and compares the two scores.
func scored(reason string, line []Move) Attempt {
	first, second := finalScores(line)
	return Attempt{line, fmt.Sprintf("%s The game ends %d to %d.", reason, first, second), fmt.Sprint(first >= second)}
}

func playing(choose rule, reason string) func([]int64) Attempt {
	return func(row []int64) Attempt { return scored(reason, moves(row, playedBy(choose, row))) }
}

func tieCountedAsLoss(row []int64) Attempt {
	line := perfectLine(row)
	first, second := finalScores(line)
	says := fmt.Sprintf("The play is right, and then it asks whether %d > %d.", first, second)
	return Attempt{line, says, fmt.Sprint(first > second)}
}

func halfTheSum(row []int64) Attempt {
	line := perfectLine(row)
	first, second := finalScores(line)
	sum := first + second
	says := fmt.Sprintf("The play is right, but in integers %d / 2 is %d, so it asks whether %d >= %d.",
		sum, sum/2, first, sum/2)
	return Attempt{line, says, fmt.Sprint(first >= sum/2)}
}

func lastMoveWorthNothing(row []int64) Attempt {
	var bestOfShortGame rule
	leadBeforeLastMove := func(p position) int64 {
		for p.lo < p.hi {
			p = p.after(bestOfShortGame(p))
		}
		return p.lead
	}
	bestOfShortGame = func(p position) winner.End {
		return better(func(end winner.End) int64 {
			if p.firstMoves() {
				return leadBeforeLastMove(p.after(end))
			}
			return -leadBeforeLastMove(p.after(end))
		})
	}
	line := moves(row, playedBy(bestOfShortGame, row))
	last := len(line) - 1
	return scored(fmt.Sprintf("The last number taken, the %d, counts as 0.", line[last].Takes), line[:last])
}

func lastNumberLeftOut(row []int64) Attempt {
	last := len(row) - 1
	reason := fmt.Sprintf("It reads dp[0][%d] for dp[0][%d], so the %d is never played.", last-1, last, row[last])
	return scored(reason, perfectLine(row[:last]))
}
