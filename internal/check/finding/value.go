package finding

import (
	"fmt"
	"strings"
)

// This file has a call or a cell whose value is wrong, and what it stands for, in the solution's own names.

// Stands is what a value stands for, and what that is.
type Stands struct {
	Nums      []int64 // what is left of the row
	IsScore   bool    // and not a margin
	IsWaiting bool    // it is of the player who is not to move
	Player    string  // "first" or "second", where the solution tells that player from the other
	IsTruth   bool    // it is whether that player wins
	IsPair    bool    // the other player's follows it
	Part      int     // which number of a pair is meant, from 1; or 0
	SoFar     []string

	Want            string
	ByLeft, ByRight string // what it is after each move
	RightIsBetter   bool
	Lead            int64 // by which that player ends ahead
}

// phrase writes "the mover's score on [5, 7]".
func (s Stands) phrase() string {
	figure, left, toMove := "margin", Row(s.Nums), ""
	if s.IsScore {
		figure = "score"
	}
	player, other := "the mover", "the waiting player"
	if s.IsWaiting {
		player, other = other, player
	}
	if s.Player != "" {
		other = map[string]string{"first": "the second", "second": "the first"}[s.Player]
		if player = "the " + s.Player + " player"; s.IsWaiting && len(s.Nums) > 0 {
			toMove = ", with " + other + " to move"
		}
	}
	given := fmt.Sprintf("given %s and %s left", strings.Join(s.SoFar, ", "), left)
	switch {
	case s.IsTruth:
		return fmt.Sprintf("whether %s wins, %s%s", player, given, toMove)
	case s.SoFar != nil:
		return fmt.Sprintf("%s's final %s, %s%s", player, figure, given, toMove)
	case s.IsPair:
		return fmt.Sprintf("%s's and %s's %ss on %s%s", player, other, figure, left, toMove)
	case len(s.Nums) == 0, len(s.Nums) == 1 && !s.IsWaiting: // a margin and a score are the same, so neither is claimed
		return fmt.Sprintf("what %s gets from %s", player, left)
	}
	return fmt.Sprintf("%s's %s on %s%s", player, figure, left, toMove)
}

// why gives the reason for Want.
func (s Stands) why() string {
	last := len(s.Nums) - 1
	switch {
	case s.IsTruth && s.Lead == 0:
		return "with perfect play the scores end level, and a tie goes to the first player."
	case s.IsTruth:
		side := map[bool]string{true: "ahead", false: "behind"}[s.Lead > 0]
		return fmt.Sprintf("with perfect play that player ends %d %s.", max(s.Lead, -s.Lead), side)
	case last < 0:
		return "nothing is left to take."
	case last == 0:
		return fmt.Sprintf("the mover takes the %d, and the game is over.", s.Nums[0])
	case s.ByLeft == s.ByRight:
		return "either end leads to that."
	}
	const format = "the mover takes the %d on the %s, since the %d on the %s would make it %s."
	if s.RightIsBetter {
		return fmt.Sprintf(format, s.Nums[last], "right", s.Nums[0], "left", s.ByLeft)
	}
	return fmt.Sprintf(format, s.Nums[0], "left", s.Nums[last], "right", s.ByRight)
}

// How is the way in which a wrong value came about.
type How int

// The ways. From Found on, a cell is read that holds what no line was seen to work out.
const (
	Returned How = iota
	RanOffItsEnd
	SharesAKey
	Stored
	Found
	NotFilled
	FilledLater
	Overwritten
	Wrapped // the cell's type has too few bits for what was put there
)

// WrongValue is the first wrong call or cell whose inputs were not wrong.
type WrongValue struct {
	Quote
	How
	Label, Got string
	Stands
	Or     *Stands  // what else it may stand for, for which it is wrong too; or nil
	Inputs []string // some that are right, as "dp[1][1] = 7", or "dp[1] = 7 for [7]" in a rolling table

	AlsoRead []string // the other cells that it read, but for the row's own numbers, written likewise
	Uses     []string // the variables and helpers on its line, whose values are not judged
	IsUpdate bool     // the line keeps the better of the cell's value and another

	Unclear string // an input that is wrong under some of the meanings that fit, written likewise; or ""
	Caller  string // of a call with nothing left, which many recursions never mean to make; or ""

	Read      string // a cell that is read, as the line writes it
	Key       string // of the memo
	Other     string // the call that shares that key, or the value that was overwritten
	OtherLine int    // that fills the cell, or might have replaced its value
}

// what says what happened.
func (f WrongValue) what() string {
	read := fmt.Sprintf("Line %d reads `%s`", f.Line, f.Label)
	switch f.How {
	case RanOffItsEnd:
		return fmt.Sprintf("`%s` reached the end of its function without a return, and so gave %s.", f.Label, f.Got)
	case SharesAKey:
		return fmt.Sprintf("`%s` returned %s from `%s`, where `%s` had left it. "+
			"The two calls share a key, and need different answers.", f.Label, f.Got, f.Key, f.Other)
	case Stored:
		text := fmt.Sprintf("Line %d set `%s` to %s", f.Line, f.Label, f.Got)
		if f.IsUpdate {
			text = fmt.Sprintf("After line %d, `%s` is %s", f.Line, f.Label, f.Got)
		}
		if f.OtherLine > 0 {
			text += fmt.Sprintf(", and line %d did not replace that", f.OtherLine)
		}
		return text + "."
	case Found:
		return fmt.Sprintf("%s, and finds %s.", read, f.Got)
	case NotFilled:
		return fmt.Sprintf("%s, which no line has set: it still holds %s.", read, f.Got)
	case FilledLater:
		return fmt.Sprintf("%s before it is written: it still holds %s, and line %d fills it only later.", read, f.Got, f.OtherLine)
	case Wrapped:
		return fmt.Sprintf("%s and finds %s. Line %d had put %s there, which the table's type cannot hold.",
			read, f.Got, f.OtherLine, f.Other)
	case Overwritten:
		return fmt.Sprintf("%s and finds %s, although line %d had put %s there. The cell has not kept that, "+
			"as when the lines of a table are all one list, or its type cannot hold the number.", read, f.Got, f.OtherLine, f.Other)
	}
	return fmt.Sprintf("`%s` returned %s.", f.Label, f.Got)
}

func (f WrongValue) stands() string {
	subject := []string{"It", "Its first number", "Its second number"}[f.Part]
	if f.How == SharesAKey {
		subject = "This one"
	}
	link := ", which is"
	if f.Or != nil {
		return fmt.Sprintf("%s stands either for %s (%s), or for %s (%s), and is neither",
			subject, f.phrase(), f.Want, f.Or.phrase(), f.Or.Want)
	} else if strings.Contains(strings.Replace(f.phrase(), Row(f.Nums), "", 1), ",") {
		link = ". That is"
	}
	return fmt.Sprintf("%s stands for %s%s %s", subject, f.phrase(), link, f.Want)
}

// Brief is the finding without its reasons.
func (f WrongValue) Brief() string { return f.what() + " " + f.stands() + "." }

func (f WrongValue) Words() Words {
	text := fmt.Sprintf("%s %s: %s", f.what(), f.stands(), f.why())
	if f.Or != nil {
		text = f.Brief()
	}
	if f.Inputs != nil {
		text += fmt.Sprintf(" Of the values that it used, these are right in themselves: %s.", strings.Join(f.Inputs, ", "))
	}
	if f.AlsoRead != nil {
		text += fmt.Sprintf(" It %sused %s.", map[bool]string{true: "also "}[f.Inputs != nil], strings.Join(f.AlsoRead, ", "))
	}
	if f.Unclear != "" {
		text += fmt.Sprintf(" The fault may lie in a value that it used, such as %s, whose meaning is not clear.", f.Unclear)
	}
	if f.Caller != "" {
		text += fmt.Sprintf(" Or else the fault is that `%s` makes this call at all.", f.Caller)
	}
	if f.Uses != nil {
		text += fmt.Sprintf(" The fault may also lie in `%s`.", strings.Join(f.Uses, "` or `"))
	}
	return f.under(Words{Prose: text})
}
