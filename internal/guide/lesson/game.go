package lesson

import (
	"math/rand/v2"

	"github.com/winner/winner"
)

// A Game is a person against a perfect opponent. It is always the person's turn,
// until it is over.
type Game struct {
	You    string // "first" or "second"
	Lo, Hi int    // what is left is Nums[Lo..Hi]
	Slips  []Slip

	lesson *Lesson
	ends   []winner.End // all moves so far
	plan   []winner.End // perfect play from here
}

// A Slip is a move that was not optimal.
type Slip struct {
	Move         int // counted from 1, over both players
	End          winner.End
	Took, Better Number
	Cost         Number // in the mover's final score
}

// NewGame starts a game on a row of at most MaxLen numbers.
func NewGame(nums []int64, second bool) (*Game, error) {
	l, err := solved(nums)
	if err != nil {
		return nil, err
	}
	return l.newGame(second), nil
}

func (l *Lesson) newGame(second bool) *Game {
	g := &Game{You: "first", Hi: len(l.row) - 1, lesson: l, plan: l.Ends}
	if second {
		g.You = "second"
		g.reply()
	}
	return g
}

func other(end winner.End) winner.End { return winner.Left + winner.Right - end }

// Over reports whether the row is used up.
func (g *Game) Over() bool { return g.Lo > g.Hi }

// Nums returns the whole row.
func (g *Game) Nums() []Number { return g.lesson.Nums }

// Left returns the numbers that are still in the row.
func (g *Game) Left() []Number { return g.lesson.Nums[g.Lo : g.Hi+1] }

// Moves returns the moves so far.
func (g *Game) Moves() []Move { return moves(g.lesson.row, g.ends) }

// Scores returns the person's score so far, and the opponent's.
func (g *Game) Scores() (yours, theirs Number) {
	for _, m := range g.Moves() {
		if m.Player == g.You {
			yours += Number(m.Takes)
		} else {
			theirs += Number(m.Takes)
		}
	}
	return yours, theirs
}

// best is the person's score under perfect play.
func (g *Game) best() Number {
	if g.You == "first" {
		return g.lesson.First
	}
	return g.lesson.Second
}

func (g *Game) at(end winner.End) Number { return g.lesson.Nums[[]int{g.Lo, g.Hi}[end]] }

// cost is what taking this end loses of the mover's final score. That is half of
// what it loses of the margin; the margins are halved first, as they may overflow.
func (g *Game) cost(end winner.End) Number {
	left, right := g.lesson.options(g.Lo, g.Hi)
	return max(left, right)>>1 - []Number{left, right}[end]>>1
}

// Take makes the person's move, and the opponent's reply. After the end of the
// game it does nothing.
func (g *Game) Take(end winner.End) {
	if g.Over() {
		return
	}
	if cost := g.cost(end); cost > 0 {
		g.Slips = append(g.Slips, Slip{len(g.ends) + 1, end, g.at(end), g.at(other(end)), cost})
	}
	g.move(end)
	g.reply()
}

func (g *Game) reply() {
	if !g.Over() {
		g.move(g.plan[0])
	}
}

// move keeps to the line that solve shows for as long as the person does.
func (g *Game) move(end winner.End) {
	if g.ends = append(g.ends, end); end == winner.Left {
		g.Lo++
	} else {
		g.Hi--
	}
	if end == g.plan[0] {
		g.plan = g.plan[1:]
	} else {
		g.plan, _ = winner.Moves(g.lesson.row[g.Lo : g.Hi+1]) // part of a row that fits
	}
}

// Undo takes back the person's last move and the reply to it, if there is one.
func (g *Game) Undo() bool {
	var yours []winner.End
	for turn, m := range g.Moves() {
		if m.Player == g.You {
			yours = append(yours, g.ends[turn])
		}
	}
	if len(yours) == 0 {
		return false
	}
	*g = *g.lesson.newGame(g.You == "second")
	for _, end := range yours[:len(yours)-1] {
		g.Take(end)
	}
	return true
}

// Deal returns a short row that this side can win, but not greedily.
func Deal(rng *rand.Rand, second bool) []int64 {
	for {
		// The numbers differ, so there is only one way to be greedy.
		var row []int64
		for _, v := range rng.Perm(20)[:5+rng.IntN(3)] {
			row = append(row, int64(v+1))
		}
		l, _ := solved(row) // short and small
		g := l.greedyGame(second)
		if yours, theirs := g.Scores(); 2*g.best() > yours+theirs && yours < theirs {
			return row
		}
	}
}
