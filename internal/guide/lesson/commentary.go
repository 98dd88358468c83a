package lesson

import "fmt"

// This file has what the person is told during a game and after it.

// What to say of a row from Deal, and after a call of Undo.
const (
	AboutDeal     = "This row can be won, but not by always taking the larger end."
	Undone        = "Your last move is taken back."
	NothingToUndo = "There is no move to undo."
)

// Welcome says which side the person has.
func (g *Game) Welcome() string {
	return fmt.Sprintf("You are the %s player. A tie counts for the first.", g.You)
}

// Announce tells of one of the game's moves.
func (g *Game) Announce(m Move) string {
	who := "The opponent takes"
	if m.Player == g.You {
		who = "You take"
	}
	return fmt.Sprintf("%s %d from the %s.", who, m.Takes, m.End)
}

// Hint names a best move in a game that is not over.
func (g *Game) Hint() string {
	end := g.plan[0]
	cost := g.cost(other(end))
	switch {
	case g.Lo == g.Hi:
		return fmt.Sprintf("Only %d is left.", g.at(end))
	case cost == 0:
		return fmt.Sprintf("Take %d from the %v; the other end is just as good.", g.at(end), end)
	}
	return fmt.Sprintf("Take %d from the %v. The other end would cost you %s.",
		g.at(end), end, Count(cost, "point"))
}

// Result gives the scores in a sentence.
func (g *Game) Result() string {
	yours, theirs := g.Scores()
	switch {
	case !g.Over():
		return fmt.Sprintf("You have %d, and the opponent has %d.", yours, theirs)
	case yours == theirs && g.You == "first":
		return fmt.Sprintf("A tie, %d to %d, which counts as a win for you, the first player.", yours, theirs)
	case yours == theirs:
		return fmt.Sprintf("A tie, %d to %d, which counts as a win for the opponent, the first player.", yours, theirs)
	case yours > theirs:
		return fmt.Sprintf("You win, %d to %d.", yours, theirs)
	}
	return fmt.Sprintf("You lose, %d to %d.", yours, theirs)
}

// Review says what each slip so far cost, and how that compares with perfect play.
func (g *Game) Review() (lines []string) {
	for _, s := range g.Slips {
		lines = append(lines, fmt.Sprintf(
			"Move %d cost you %s: you took %d from the %v, and %d from the %v was better.",
			s.Move, Count(s.Cost, "point"), s.Took, s.End, s.Better, other(s.End)))
	}
	switch {
	case len(lines) > 0:
		theirs := g.lesson.First + g.lesson.Second - g.best()
		return append(lines, fmt.Sprintf("Perfect play would have given you %d to %d.", g.best(), theirs))
	case g.Over() && !g.hadChoice():
		return []string{"The row was too short to give you a choice."}
	case g.Over():
		return []string{"You played perfectly: no other moves would have scored more."}
	}
	return nil
}

// hadChoice reports whether the person's first turn comes with two or more numbers left.
func (g *Game) hadChoice() bool {
	if g.You == "second" {
		return len(g.Nums()) > 2
	}
	return len(g.Nums()) > 1
}

// Farewell is what to say when the person stops, at the end of the game or before it.
func (g *Game) Farewell() (lines []string) {
	if !g.Over() {
		lines = append(lines, "The game is left unfinished.")
	}
	return append(append(lines, g.Result()), g.Review()...)
}
