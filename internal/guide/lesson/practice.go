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
	games := everyGame(position{row: row, hi: len(row) - 1}, nil, true)
	return Exercise{"[" + problem.Join(row, ", ") + "]", games, openings}
}

// everyGame returns each way to go on after these moves, left before right. A game stays best while no move but
// the first costs its player anything. Where both ends are equally good, either will do.
func everyGame(p position, ends []winner.End, best bool) (games []PaperGame) {
	if p.lo == p.hi { // the last number leaves no choice
		line := moves(p.row, append(ends, winner.Left))
		var taken []int64
		for _, m := range line {
			taken = append(taken, m.Takes)
		}
		first, second := finalScores(line)
		return []PaperGame{{problem.Join(taken, ", "), first, second, best}}
	}
	margin := func(p position) int64 { return problem.Solve(p.row[p.lo : p.hi+1]).Margin() }
	for _, end := range []winner.End{winner.Left, winner.Right} {
		slips := len(ends) > 0 && p.at(end)-margin(p.after(end)) < margin(p)
		games = append(games, everyGame(p.after(end), append(ends, end), best && !slips)...)
	}
	return games
}
