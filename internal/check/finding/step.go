package finding

import (
	"fmt"
	"strings"
)

// This file has the first wrong step, and its kinds other than a wrong value (value.go) and a wrong move (work.go).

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
	which := []string{"which", "whose first number", "whose second number"}[f.Stands.Part]
	start := fmt.Sprintf("`%s` is %s, %s is right for %s.", f.Label, f.Value, which, f.Stands.phrase())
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
	FirstCall  int      // the line that starts the recursion, or 0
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
