package finding

// This file has what tells a learner why a solution is wrong.

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/problem"
)

// A Change replaces one whole line of the user's file.
type Change struct {
	Line int    `json:"line"`
	Was  string `json:"was"`
	Now  string `json:"now"`
}

// Repair is a change after which the file passes.
type Repair struct {
	Changes []Change
	Rows    int
}

func (f Repair) Words() Words {
	var lines []int
	var was, now []string
	for _, c := range f.Changes {
		lines, was, now = append(lines, c.Line), append(was, c.Was), append(now, c.Now)
	}
	indent := commonIndent(was)
	var diff strings.Builder
	for i := range f.Changes {
		fmt.Fprintf(&diff, "-   %s\n+   %s\n", strings.TrimPrefix(was[i], indent), strings.TrimPrefix(now[i], indent))
	}
	return prose("%s the cause. With this change it passes all %s:", linesAre(lines), Count(f.Rows, "row")).
		then(diff.String())
}

// linesAre writes "Line 7 is" or "Lines 7 and 8 are".
func linesAre(lines []int) string {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	if len(lines) == 1 {
		return "Line " + numbers[0] + " is"
	}
	return "Lines " + list(numbers, "and") + " are"
}

func commonIndent(lines []string) string {
	indent := lines[0][:len(lines[0])-len(strings.TrimLeft(lines[0], " \t"))]
	for _, line := range lines {
		for !strings.HasPrefix(line, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	return indent
}

// FaultyMemo is a memo without which the solution is right.
type FaultyMemo struct {
	Lines []int
	Texts []string
	Leaks bool // it is known to outlive the row
}

func (f FaultyMemo) Words() Words {
	meaning := "So either the key leaves out something that the result depends on, or two keys collide, " +
		"or what is stored is not what is returned, " +
		"or the value that stands for \"not computed\" is not what the memo starts with, or is a real one."
	if f.Leaks {
		meaning = "So it is the memo that keeps the results of an earlier row."
	}
	var shown strings.Builder
	indent := commonIndent(f.Texts)
	for i, line := range f.Lines {
		fmt.Fprintf(&shown, "%3d  %s\n", line, strings.TrimPrefix(f.Texts[i], indent))
	}
	return prose("%s the cause: with the memo switched off, it is right on every row short enough to try. %s",
		linesAre(f.Lines), meaning).then(shown.String())
}

// NoRepair is a search that found nothing.
type NoRepair struct {
	Tried    int
	CutShort bool // by its time
}

func (f NoRepair) Words() Words {
	switch {
	case f.CutShort:
		return prose("No repair was found in the time allowed for trying small changes.")
	case f.Tried == 0:
		return prose("No repair was looked for, since the changed copies could not be built.")
	}
	return prose("None of the %s that were tried makes it pass.", Count(f.Tried, "small change"))
}

// AlsoLosesTies is a second fault beside the mistake named.
type AlsoLosesTies struct{}

func (AlsoLosesTies) Words() Words {
	return prose("It also counts a tie as a loss. The first player wins a tie, so compare with >=.")
}

// EasierRow is another failing row, in which no two numbers are equal.
type EasierRow struct {
	Nums      []int64
	Want, Got string
}

func (f EasierRow) Words() Words {
	return prose("A row that is easier to trace: on %s the answer is %s, and it gives %s.", Row(f.Nums), f.Want, f.Got)
}

// A Move is one turn of a game.
type Move struct {
	End   winner.End
	Takes int64
	Other int64 // the number at the other end
	Slip  bool  // the other end is better
}

// AsPlay is the game with the fewest slips that ends as the solution says.
type AsPlay struct {
	Got   string
	Moves []Move
}

func (f AsPlay) Words() Words {
	var first string
	var turns []string
	slips := 0
	for i, m := range f.Moves {
		player, mark := []string{"first", "second"}[i%2], ""
		if m.Slip {
			slips++
		}
		if m.Slip && slips == 1 {
			mark = " <- the slip"
			first = fmt.Sprintf("the %s player to take %d from the %v at move %d, "+
				"where the %d at the other end is better",
				player, m.Takes, m.End, i+1, m.Other)
		}
		turns = append(turns, fmt.Sprintf("%s %d (%v)%s", player, m.Takes, m.End, mark))
	}
	if slips > 1 {
		first += ", and then " + Count(slips-1, "more slip")
	}
	return prose("Your %s needs %s: %s.", f.Got, first, strings.Join(turns, ", "))
}

// NoSuchGame is an answer that no line of play reaches.
type NoSuchGame struct {
	Got   string
	Tied  bool // and the question is who wins
	Large bool // the numbers are large enough to overflow
}

func (f NoSuchGame) Words() Words {
	reason := "A number must be counted twice or dropped."
	switch {
	case f.Tied:
		reason = "The scores are equal, and a tie counts as a win for the first player."
	case f.Large:
		reason = "A number must be counted twice or dropped, or a sum must lose digits."
	}
	return prose("No game on this row ends in your %s, however badly either side plays. %s", f.Got, reason)
}

// RightTable is the table to compare a solution's own with.
type RightTable struct {
	Nums   []int64
	Scores bool // the cells are the mover's scores, and not margins
}

func (f RightTable) Words() Words {
	const advice = "Print i, j and your own value for each sub-row, and find the shortest that differs. " +
		"--row runs your file on one row, and shows its prints."
	cells := make([][]string, len(f.Nums))
	width := 3
	for i := range f.Nums {
		cells[i] = make([]string, len(f.Nums))
		for j := i; j < len(f.Nums); j++ {
			outcome := problem.Solve(f.Nums[i : j+1])
			if cells[i][j] = fmt.Sprint(outcome.Margin()); f.Scores {
				cells[i][j] = fmt.Sprint(outcome.First)
			}
			width = max(width, len(cells[i][j]))
		}
	}
	if len(f.Nums) > 8 || (width+2)*len(f.Nums) > 70 {
		return prose("%s This prints the right table of margins:", advice).
			then("    winner explain " + problem.Join(f.Nums, " "))
	}
	table := "       "
	for j := range f.Nums {
		table += fmt.Sprintf("%*s", width+2, fmt.Sprint("j=", j))
	}
	for i, line := range cells {
		table += fmt.Sprintf("\n    i=%d", i)
		for _, cell := range line {
			table += fmt.Sprintf("%*s", width+2, cell)
		}
	}
	cell := "the margin"
	if f.Scores {
		cell = "the score"
	}
	return prose("Here is %s of the player to move on each sub-row i..j. %s", cell, advice).then(table)
}
