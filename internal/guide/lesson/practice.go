package lesson

import (
	"github.com/winner/winner"
	"github.com/winner/winner/internal/problem"
)

// This file has what a reader does before seeing the solution.

// Guesses are the replies to a reader who has predicted the winner.
type Guesses struct {
	First  string `json:"first"` // to one who said the first player
	Second string `json:"second"`
}

// Guesses returns the reply to each prediction.
func (l *Lesson) Guesses() Guesses {
	if l.Outcome.FirstWins() {
		return Guesses{
			First:  "Right. Now play it as the first player: can you find the win?",
			Second: "Not this time. Play it as the first player, and look for the win.",
		}
	}
	return Guesses{
		First:  "Not this time. Play it as the first player, and see what goes wrong.",
		Second: "Right. Now play it as the second player: can you find the win?",
	}
}

// An Exercise is a row to work out on paper, with what the reader should find.
type Exercise struct {
	Text     string
	Games    []PaperGame
	Openings []Opening
}

// A PaperGame is one way to play an exercise's row.
type PaperGame struct {
	Taken         string // the numbers, in the order of taking
	First, Second int64
	Best          bool // both play perfectly after the opening
}

// OnPaper returns the exercise. Its row is the shortest kind on which a sub-row
// repeats, and the smaller end is the better opening.
func OnPaper() Exercise {
	row := []int64{4, 9, 2, 3}
	openings, _ := Openings(row) // far from overflow
	e := Exercise{Text: "[" + problem.Join(row, ", ") + "]", Openings: openings}
	for _, line := range everyGame(row) {
		var taken []int64
		for _, m := range line {
			taken = append(taken, m.Takes)
		}
		first, second := finalScores(line)
		e.Games = append(e.Games, PaperGame{problem.Join(taken, ", "), first, second, perfectAfterOpening(row, line)})
	}
	return e
}

// perfectAfterOpening reports whether no move but the first costs its player anything.
// Where both ends are equally good, either will do.
func perfectAfterOpening(row []int64, line []Move) bool {
	p := position{row: row, hi: len(row) - 1}
	margin := func(p position) int64 { return problem.Solve(row[p.lo : p.hi+1]).Margin() }
	for turn, m := range line {
		end := winner.Left
		if m.Index != p.lo {
			end = winner.Right
		}
		if turn > 0 && p.at(end)-margin(p.after(end)) < margin(p) {
			return false
		}
		p = p.after(end)
	}
	return true
}

// everyGame returns each way to play a short row that is not empty, left before
// right. The last number leaves no choice, so n numbers have 2ⁿ⁻¹ games.
func everyGame(nums []int64) (games [][]Move) {
	choices := len(nums) - 1
	for bits := range 1 << choices {
		ends := make([]winner.End, len(nums))
		for turn := range choices {
			ends[turn] = winner.End(bits >> (choices - 1 - turn) & 1)
		}
		games = append(games, moves(nums, ends))
	}
	return games
}
