package finding

import (
	"fmt"
	"strings"
)

// This file has the first wrong step of a recursion or a table, in the solution's own names.

// A Step is the first wrong one as JSON has it: with nums[i..j] left, a line gave Got where Want is right.
type Step struct {
	Line int     `json:"line"`
	Nums []int64 `json:"nums"`
	I    int     `json:"i"`
	J    int     `json:"j"`
	Got  any     `json:"got"`
	Want any     `json:"want"`
}

// A Quote is a line of the user's file.
type Quote struct {
	Line int
	Text string
}

// Quoted returns the line that a finding is about.
func (q Quote) Quoted() Quote { return q }

func (q Quote) under(w Words) Words {
	if len(q.Text) > 200 {
		q.Text = strings.ToValidUTF8(q.Text[:200], "") + "..."
	}
	return w.then(fmt.Sprintf("%3d  %s", q.Line, q.Text))
}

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
	if f.Uses != nil {
		text += fmt.Sprintf(" The fault may also lie in `%s`.", strings.Join(f.Uses, "` or `"))
	}
	return f.under(Words{Prose: text})
}

// WrongStarter is a result that is the wrong player's, since a test of odd and even tells the turn wrongly.
type WrongStarter struct {
	Quote
	Label, Value string
	Stands       Stands
	ByLength     bool // it is of how many numbers are left, and so is right for some rows
}

// Brief is the finding without its line.
func (f WrongStarter) Brief() string {
	how := "have the two players' turns the wrong way round"
	if f.ByLength {
		how = "take the turn from how many numbers are left, and not from how many have been taken"
	}
	return fmt.Sprintf("Its values %s (line %d). So on this row they are the second player's: `%s` is %s, which is %s.",
		how, f.Line, f.Label, f.Value, f.Stands.phrase())
}

func (f WrongStarter) Words() Words { return f.under(Words{Prose: f.Brief()}) }

// WrongResult is a wrong answer that is made from a right result.
type WrongResult struct {
	Quote
	Got, Want string // the answers

	Lines   []int    // the one that is quoted, and any other that may have made the answer
	Uses    []string // the line's other variables, in which the fault may lie
	IsApart bool     // the line is not known to use the result

	IsGame        bool     // the result is that of a game without a losing move
	Scores        [2]Score // of its first and its second player, where they were seen
	Label, Value  string
	Stands        Stands
	AreAllRight   bool // the steps before it are too
	ErrsElsewhere bool // but some on another row may not be
	IsPart        bool // it is not the whole row's
	IsOutside     bool // nor any sub-row's
}

// Brief is the finding without its line.
func (f WrongResult) Brief() string {
	start := fmt.Sprintf("`%s` is %s, which is right for %s.", f.Label, f.Value, f.Stands.phrase())
	where := map[bool]string{true: " on this row"}[f.ErrsElsewhere]
	switch {
	case f.IsGame:
		start = "No move of this game loses anything that matters."
		for k, score := range f.Scores {
			if how := map[bool]string{false: "added to", true: "taken from"}[score.IsMinus]; score.Name != "" {
				start += fmt.Sprintf(" The %s player's numbers are %s `%s`.", []string{"first", "second"}[k], how, score.Name)
			}
		}
	case f.IsOutside:
		start = fmt.Sprintf("Every step within the row is right. But the answer is made from `%s`, "+
			"which stands for no part of it.", f.Label)
	case f.AreAllRight:
		start = "Every step is right" + where + ". " + start
	}
	if f.IsPart && !f.IsOutside {
		start += " But that is not the whole row."
	}
	does := map[bool]string{false: "turns the result into", true: "makes"}[f.IsApart]
	who := fmt.Sprint("Line ", f.Line)
	if len(f.Lines) > 1 {
		who = "One of " + linesNamed(f.Lines)
	}
	text := fmt.Sprintf("%s %s %s the answer, and gives %s where %s is right.", start, who, does, f.Got, f.Want)
	if f.Uses != nil && !f.IsPart {
		text += fmt.Sprintf(" The fault is there, or in `%s`.", strings.Join(f.Uses, "` or `"))
	}
	return text
}

func (f WrongResult) Words() Words { return f.under(Words{Prose: f.Brief()}) }

// StopsShort is a rolling line whose loops end before they come to the whole row.
type StopsShort struct {
	Quote
	Label string  // the last of the longest cells
	Nums  []int64 // its sub-row
}

// Brief is the finding without its line.
func (f StopsShort) Brief() string {
	return fmt.Sprintf("Its values are right as far as they go, but the loops from line %d never come to the whole row. "+
		"The furthest that they get is `%s`, for %s.", f.Line, f.Label, Row(f.Nums))
}

func (f StopsShort) Words() Words { return f.under(Words{Prose: f.Brief()}) }

// Shortcut is a constant that is returned without any step.
type Shortcut struct {
	Quote
	Got string
}

// Brief is the finding without its line.
func (f Shortcut) Brief() string {
	return fmt.Sprintf("Line %d returns %s, with no call made and no cell filled.", f.Line, f.Got)
}

func (f Shortcut) Words() Words { return f.under(Words{Prose: f.Brief()}) }

// CrashedIn is the call or the cell that a solution was working on when it crashed.
type CrashedIn struct {
	Quote
	Label      string // "" if it was in none
	IsCell     bool
	Nums       []int64  // what that stands for, if it is known
	Read, Cell string   // the read that was out of bounds, as it is written and as it came out; or ""
	Calls      []string // the first of a recursion that never ends, in place of all the rest
}

// Brief is the finding without its line.
func (f CrashedIn) Brief() string {
	if f.Calls != nil {
		callees := strings.Join(f.Calls[1:], "`, which calls `")
		return fmt.Sprintf("The recursion reaches no base case: `%s` calls `%s`, and so on.", f.Calls[0], callees)
	}
	text := ""
	if f.Label != "" {
		text = fmt.Sprintf("It was %s `%s`", map[bool]string{true: "filling", false: "in the call"}[f.IsCell], f.Label)
		if f.Nums != nil {
			text += fmt.Sprintf(", for the sub-row %s of %s", Row(f.Nums), Count(len(f.Nums), "number"))
		}
		text += ". "
	}
	switch {
	case f.Read == "":
		return fmt.Sprintf("%sLine %d crashed there.", text, f.Line)
	case f.Read == f.Cell:
		return fmt.Sprintf("%sLine %d reads `%s`, which is outside the array.", text, f.Line, f.Read)
	}
	return fmt.Sprintf("%sLine %d reads `%s`. That is `%s`, which is outside the array.", text, f.Line, f.Read, f.Cell)
}

func (f CrashedIn) Words() Words { return f.under(Words{Prose: f.Brief()}) }
