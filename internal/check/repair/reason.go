package repair

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/trace"
)

// This file gives each change of a repair its reason, and tells whether it may be called the cause.

func changesBetween(was, now string) (changes []finding.Change) {
	lines := strings.Split(now, "\n")
	for i, line := range strings.Split(was, "\n") {
		if line != lines[i] {
			changes = append(changes, finding.Change{Line: i + 1, Was: line, Now: lines[i]})
		}
	}
	return changes
}

// fixOf returns a change, which is the cause of a fault only if all its lines went into that. Where only the
// answer is wrong, almost any line can make up for that. So it must be the one that gives the answer, and either use
// nothing that is in doubt or change only who wins a tie. And a line that reads a bad cell is no cause of that if it
// still reads the cell. A base case for two numbers can always be put out of reach, whatever is wrong with it.
// And a step whose input may be wrong does not show which line is.
func fixOf(was, now string, fault trace.Trace) finding.Fix {
	fix := finding.Fix{Changes: changesBetween(was, now), Reason: fault.Fault, Nums: fault.Nums}
	if result, ok := fault.Fault.(finding.WrongResult); ok && !result.IsPart {
		isMoreThanTies := func(c finding.Change) bool {
			return strings.ReplaceAll(c.Was, "=", "") != strings.ReplaceAll(c.Now, "=", "")
		}
		if fault.Suspects = result.Lines; result.Uses != nil && slices.ContainsFunc(fix.Changes, isMoreThanTies) {
			return fix
		}
	}
	wrong, _ := fault.Fault.(finding.WrongValue)
	isElsewhere := func(c finding.Change) bool {
		stillReads := wrong.Read != "" && c.Line == wrong.Line && strings.Count(c.Now, wrong.Read) >= strings.Count(c.Was, wrong.Read)
		avoidsBaseCase := len(wrong.Nums) == 2 && wrong.Inputs == nil && wrong.Uses == nil && c.Line == wrong.Line-1 && test.In(c.Was)
		return !slices.Contains(fault.Suspects, c.Line) || slices.Contains(fault.Cleared, c.Line) ||
			stillReads && !loopHead.In(c.Was) || avoidsBaseCase
	}
	fix.IsCause = fault.Fault != nil && wrong.Unclear == "" && !slices.ContainsFunc(fix.Changes, isElsewhere)
	return fix
}

const loopHead, test source.Pattern = `\b(for|while)\b`, `\b(el)?if\b`

// repaired returns the outcome for a text that passes. It gives no reason that the story has told already.
func repaired(f Failure, story trace.Trace, text string, fixes []finding.Fix, rows int) (found Found) {
	told := story.Fault
	for i := len(fixes) - 1; i > 0; i-- { // two edits of one line are one fix, whose half-way state means nothing
		if a, b := fixes[i-1].Changes, fixes[i].Changes; len(a) == 1 && len(b) == 1 && a[0].Line == b[0].Line {
			a[0].Now, fixes = b[0].Now, slices.Delete(fixes, i, i+1)
		}
	}
	mayMakeUp := false // an earlier fix may, and so have caused the later faults itself
	for i := range fixes {
		fixes[i].IsLater, fixes[i].IsAnother = i > 0, told != nil
		fixes[i].IsCause = fixes[i].IsCause && !mayMakeUp
		mayMakeUp = mayMakeUp || told != nil && !fixes[i].IsCause
		if !fixes[i].IsCause || isRetold(fixes[i], told) {
			fixes[i].Reason = nil
		}
	}
	repair := finding.Repair{Fixes: fixes, Changes: changesBetween(f.Text, text), Rows: rows}
	for _, c := range repair.Changes {
		found.Lines = append(found.Lines, c.Line)
	}
	found.Cause = repair
	return found
}

// isRetold reports whether a fix's reason is the fault that has been told. One line may have several wrong
// steps, with different causes, but it makes the answer in one way on every row.
func isRetold(fix finding.Fix, told finding.Finding) bool {
	a, isResult := fix.Reason.(finding.WrongResult)
	b, _ := told.(finding.WrongResult)
	return told != nil && finding.Text(fix.Reason) == finding.Text(told) || isResult && a.Line == b.Line && !fix.IsLater
}
