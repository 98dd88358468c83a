package finding

// This file has what tells a learner why a solution is wrong.

import (
	"fmt"
	"strconv"
	"strings"
)

// A Change replaces one whole line of the user's file.
type Change struct {
	Line int    `json:"line"`
	Was  string `json:"was"`
	Now  string `json:"now"`
}

// A Fix is one edit of a repair.
type Fix struct {
	Changes   []Change
	IsCause   bool    // it is on a line that went into the first wrong step
	IsLater   bool    // that is a step of the file with the fixes before it
	IsAnother bool    // the report has told of a different step, which may have the same cause
	Reason    Finding // that step, where it is another than the report has told of; or nil
	Nums      []int64 // the row on which it was taken
}

func (f Fix) Words() Words {
	var lines []int
	var was []string
	for _, c := range f.Changes {
		lines, was = append(lines, c.Line), append(was, c.Was)
	}
	indent := commonIndent(was)
	var diff strings.Builder
	for _, c := range f.Changes {
		fmt.Fprintf(&diff, "-   %s\n+   %s\n", strings.TrimPrefix(c.Was, indent), strings.TrimPrefix(c.Now, indent))
	}
	text := fmt.Sprintf("Change %s:", linesNamed(lines))
	if verb := map[bool]string{true: "is", false: "are"}[len(lines) == 1]; f.IsCause {
		text = fmt.Sprintf("L%s %s the cause:", linesNamed(lines)[1:], verb)
	}
	if brief, ok := f.Reason.(interface{ Brief() string }); ok {
		text = brief.Brief() + " " + text
		if f.IsLater {
			text = fmt.Sprintf("With that mended, a fault is left, on %s. %s", Row(f.Nums), text)
		} else if f.IsAnother {
			text = fmt.Sprintf("On %s there is a fault too. %s", Row(f.Nums), text)
		}
	} else if f.IsCause && f.IsLater {
		text = strings.Replace(text, "the cause", "the cause of the step that was shown first", 1)
	}
	return Words{Prose: text}.then(diff.String())
}

// Repair is the fixes after which the file passes.
type Repair struct {
	Fixes   []Fix
	Changes []Change // all of them together
	Rows    int
}

// Words are those that follow the fixes.
func (f Repair) Words() Words {
	switch {
	case len(f.Fixes) > 1:
		return prose("With these %d changes it passes all %s.", len(f.Fixes), Count(f.Rows, "row"))
	case f.Fixes[0].IsCause:
		return prose("With this change it passes all %s.", Count(f.Rows, "row"))
	}
	return prose("That is one change with which it passes all %s. It may only make up for a fault elsewhere.", Count(f.Rows, "row"))
}

// ShortRepair is a repair of a recursion without a memo, which can be tried on short rows only.
type ShortRepair struct {
	Repair
	Longest int
}

func (f ShortRepair) Words() Words {
	return prose("%s Those have at most %d numbers. For longer ones it needs a memo too, "+
		"since it works out the same sub-rows again and again.", f.Repair.Words().Prose, f.Longest)
}

// linesNamed writes "line 7" or "lines 7 and 8".
func linesNamed(lines []int) string {
	var numbers []string
	for _, line := range lines {
		numbers = append(numbers, strconv.Itoa(line))
	}
	if len(lines) == 1 {
		return "line " + numbers[0]
	}
	return "lines " + list(numbers, "and")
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
	Lines      []int
	Texts      []string
	Leaks      bool // it is known to outlive the row
	SharesKeys bool // two calls that need different answers are known to have one key
}

func (f FaultyMemo) Words() Words {
	meaning := "So either the key leaves out something that the result depends on, or two keys collide, " +
		"or what is stored is not what is returned, " +
		"or the value that stands for \"not computed\" is not what the memo starts with, or is a real one."
	if f.Leaks {
		meaning = "So it is the memo that keeps the results of an earlier row."
	} else if f.SharesKeys {
		meaning = "Its key must tell apart any two calls whose answers can differ."
	}
	var shown strings.Builder
	indent := commonIndent(f.Texts)
	for i, line := range f.Lines {
		fmt.Fprintf(&shown, "%3d  %s\n", line, strings.TrimPrefix(f.Texts[i], indent))
	}
	return prose("With the memo on %s switched off, it is right on every row short enough to try. %s",
		linesNamed(f.Lines), meaning).then(shown.String())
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
	case f.Tried == 1:
		return prose("The one small change that was tried does not make it pass.")
	}
	return prose("None of the %s that were tried makes it pass.", Count(f.Tried, "small change"))
}

// AlsoLeaks is a second fault beside one that shows on a row by itself.
type AlsoLeaks struct{}

func (AlsoLeaks) Words() Words {
	return prose("Some of its answers also depend on the rows that came before, as when a memo outlives its call.")
}

// AlsoLosesTies is a second fault beside the mistake named.
type AlsoLosesTies struct{}

func (AlsoLosesTies) Words() Words {
	return prose("It also counts a tie as a loss. The first player wins a tie.")
}
