package lesson

import (
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/fusion"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/mistake"
)

// A Note is something particular to a row.
type Note struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

func (l *Lesson) notes() []Note {
	notes := l.demoNotes()
	if len(l.row) >= 2 {
		notes = append(notes, l.greedyNote())
	}
	if l.First == l.Second {
		notes = append(notes, Note{"A tie", fmt.Sprintf(
			"Both players end on %d. The rules give a tie to the first player, so a margin of 0 must give true.",
			l.First)})
	}
	if len(l.row) > 0 && len(l.row)%2 == 0 {
		notes = append(notes, l.parityNote())
	}
	if names := l.exposed(); len(names) > 0 {
		text := "Common mistakes that give the wrong answer on this row: " + strings.Join(names, "; ") + "."
		notes = append(notes, Note{"As a test", text})
	}
	return notes
}

// demoNotes says, on the row of a Demo, what its mistake does there.
func (l *Lesson) demoNotes() []Note {
	notes := []Note{}
	for _, m := range mistake.For(problem.LeetCode) {
		if s := stagings[m.ID]; slices.Equal(s.row, l.row) {
			wrong := s.attempt(s.row)
			text := fmt.Sprintf("%s So it gives %s.", wrong.Says, wrong.Answer)
			notes = append(notes, Note{"A mistake at work: " + m.Phrase(), text})
		}
	}
	return notes
}

// exposed names the mistakes that give the wrong answer on a row that LeetCode allows.
func (l *Lesson) exposed() (names []string) {
	if !problem.LeetCode.Allows(l.row) {
		return nil
	}
	for _, m := range mistake.For(problem.LeetCode) {
		if m.Forms[0](l.row) != problem.LeetCode.Want(l.row) {
			names = append(names, m.Phrase())
		}
	}
	return names
}

// greedyGame has one side take the larger end, left on ties, against perfect play.
func (l *Lesson) greedyGame(second bool) *Game {
	g := l.newGame(second)
	for !g.Over() {
		g.Take(largerEnd(position{row: l.row, lo: g.Lo, hi: g.Hi}))
	}
	return g
}

func (l *Lesson) greedyNote() Note {
	bothFirst, bothSecond := fusion.Scores(int64(l.First+l.Second), mistake.Greedy(l.row))
	for _, second := range []bool{false, true} {
		g := l.greedyGame(second)
		if len(g.Slips) == 0 {
			continue
		}
		s := g.Slips[0]
		yours, theirs := g.Scores()
		text := fmt.Sprintf("If the %s player always takes the larger end (the left of equal ones), "+
			"move %d goes wrong: it takes %d from the %v, where %d from the %v is better. "+
			"Against perfect play that player ends on %d to %d, which is %s short of the best.",
			g.You, s.Move, s.Took, s.End, s.Better, other(s.End), yours, theirs, Count(g.best()-yours, "point"))
		if (bothFirst >= bothSecond) != l.Outcome.FirstWins() {
			text += fmt.Sprintf(" With both greedy the game ends %d to %d, so a greedy program names the wrong winner.",
				bothFirst, bothSecond)
		}
		return Note{"Greedy goes wrong", text}
	}
	const bothGreedy = "If both players always take the larger end (the left of equal ones), "
	// Among equally good moves, greedy play may choose a line in which it errs later.
	if bothFirst != l.Outcome.First {
		return Note{"Greedy goes wrong", bothGreedy + fmt.Sprintf(
			"the game ends %d to %d, where perfect play ends %d to %d.", bothFirst, bothSecond, l.First, l.Second)}
	}
	return Note{"Greedy is lucky here", bothGreedy +
		"they get the scores of perfect play. That is not so in general: try 1 5 233 7."}
}

func (l *Lesson) parityNote() Note {
	var sums [2]Number
	for i, v := range l.Nums {
		sums[i%2] += v
	}
	text := fmt.Sprintf("The 1st, 3rd, ... numbers add up to %d, and the 2nd, 4th, ... to %d. "+
		"The first player can have either set: start at its end, then always take from the end that the opponent "+
		"just used. So an even length is never lost, which is why Stone Game (LeetCode 877) has no false test.",
		sums[0], sums[1])
	if sure := max(sums[0], sums[1]); sure < l.First {
		text += fmt.Sprintf(" That secures %d here, but it is only a floor: perfect play gets %d.", sure, l.First)
	}
	return Note{"An even length", text}
}
