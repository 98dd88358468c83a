// Package report puts what a check has found in order: as blocks for a terminal or a page to
// draw, and as a record for JSON. It tells one story, on one row: the row, what the code did, what is
// right, and the fix.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/problem"
)

// Verdict returns what is known before any search for a repair.
func Verdict(r check.Report) (b Blocks) {
	name, of := strings.ReplaceAll(r.Name, "\n", `\n`), ""
	if r.Problem.Name != problem.LeetCode.Name && r.Cases > 0 {
		of = " of " + r.Problem.Title
	}
	switch {
	case r.Verdict == finding.Pass && r.Shown != nil:
		b.add(Heading, "%s is right on the %s given.", name, finding.Count(r.Cases, "row"))
	case r.Verdict == finding.Pass && of == "":
		b.add(Heading, "%s passes all %d cases. That is strong evidence, not proof.", name, r.Cases)
	case r.Verdict == finding.Pass:
		b.add(Heading, "%s passes all %d cases%s.\nThat is strong evidence, not proof.", name, r.Cases, of)
	case finding.Has[finding.NoFunction](r.Findings) && !finding.Has[finding.CompilerSaid](r.Findings):
		b.add(Heading, "%s has no function to check.", name)
	default:
		b.add(Heading, "%s %s.", name, finding.Headlines[r.Verdict])
	}
	if r.Shown != nil {
		return append(b, shownRows(r)...)
	}
	story := r.Story()
	if story != nil {
		if b.gap(); of != "" {
			b.field("Problem", r.Problem.Title)
		}
		b = append(b, Row(r.Problem, &story.Counterexample)...)
	}
	if findings := observed(r); len(findings) > 0 {
		b.gap()
		b.findings(findings...)
	}
	if story != nil {
		b.prints(&story.Counterexample)
		b.steps(*story)
	}
	// The reader who is shown no step may doubt the answer.
	if story != nil && story.Fault == nil && story.Said != "" {
		b.proof(r.Problem, &story.Counterexample)
	}
	return b
}

// observed returns the findings, with those about the counterexample's reply put as about the story's.
func observed(r check.Report) []finding.Finding {
	if story := r.Story(); story != nil && r.Counterexample.After == nil {
		return slices.Concat(story.Findings, r.Findings[min(len(r.Counterexample.Findings), len(r.Findings)):])
	}
	return r.Findings
}

// told returns what a trace has to say. Beside a wrong step, only a game or a small table adds anything.
func told(t trace.Trace) []finding.Finding {
	work, hasSteps := t.Work.(finding.Work)
	switch _, isValue := t.Fault.(finding.WrongValue); {
	case t.Fault == nil && hasSteps:
		return []finding.Finding{work.First(8)}
	case isValue && work.Grid() != nil && len(t.Nums) > 2 && len(t.Nums) <= 5:
		return []finding.Finding{t.Fault, work}
	case hasSteps:
		return []finding.Finding{t.Fault}
	}
	return present(t.Work, t.Fault)
}

func present(findings ...finding.Finding) []finding.Finding {
	return slices.DeleteFunc(findings, func(f finding.Finding) bool { return f == nil })
}

func (b *Blocks) steps(t trace.Trace) {
	if findings := told(t); len(findings) > 0 {
		b.section("What it did")
		b.findings(findings...)
	}
}

// shownRows returns the reply to each of the user's own rows, and all that the solution did there.
func shownRows(r check.Report) (b Blocks) {
	for i, shown := range r.Shown {
		b.gap()
		b = append(b, Row(r.Problem, &shown)...)
		b.findings(shown.Findings...)
		if b.prints(&shown); r.Traces != nil && (r.Traces[i].Work != nil || r.Traces[i].Fault != nil) {
			b.section("What it did")
			b.findings(present(r.Traces[i].Work, r.Traces[i].Fault)...)
		}
	}
	return b
}

// Row returns a row with the right answer and the solution's.
func Row(p problem.Problem, found *judge.Counterexample) (b Blocks) {
	b.field("Row", finding.Row(found.Nums))
	if len(found.Nums) > 20 && found.After == nil && found.Fails() {
		b.field("", "--json gives the whole row")
	}
	b.field("Expected", p.Value(found.Want))
	b.field("Got", cmp.Or(found.Said, "no answer"))
	return b
}

func (b *Blocks) prints(found *judge.Counterexample) {
	if strings.TrimSpace(found.Prints) != "" {
		b.section("What it printed for this row")
		b.add(Prints, "%s", strings.TrimRight(found.Prints, "\r\n"))
	}
}

// searched returns what a search has found.
func searched(r check.Report) (findings []finding.Finding) {
	repair, _ := r.Cause.(finding.Repair)
	short, _ := r.Cause.(finding.ShortRepair)
	for _, fix := range slices.Concat(repair.Fixes, short.Fixes) {
		findings = append(findings, fix)
	}
	return present(append(findings, r.Cause)...)
}

// Fix returns the rest of the report: what to change, and any warnings.
func Fix(r check.Report) (b Blocks) {
	m := r.Blamed()
	if m != nil || r.Cause != nil {
		b.section("The fix")
	}
	if m != nil {
		text := fmt.Sprintf("The mistake is %s (%s).", m.Phrase(), m.ID)
		if r.Story().Fault == nil && m.ID != "state_leak" { // no step bears it out
			text = fmt.Sprintf("Its answers are all those of a known mistake: %s (%s).", m.Phrase(), m.ID)
		}
		if r.Lines == nil || m.ID == "state_leak" {
			text += " " + m.What + " " + m.Fix
		}
		b.add(Paragraph, "%s", text)
	}
	if b.findings(searched(r)...); len(b) > 0 && len(r.Warnings) > 0 {
		b.gap()
	}
	for _, warning := range r.Warnings {
		b.add(Paragraph, "Warning: %s", finding.Text(warning))
	}
	return b
}

// proof plays out each opening, for the reader who doubts the answer.
func (b *Blocks) proof(p problem.Problem, found *judge.Counterexample) {
	openings, _ := lesson.Openings(found.Nums) // no problem's rows can overflow
	b.section("Why the answer is %v", p.Value(found.Want))
	for _, o := range openings {
		var turns []string
		for _, m := range o.Moves[1:min(len(o.Moves), 20)] {
			turns = append(turns, fmt.Sprintf("%s %d (%s)", m.Player, m.Takes, m.End))
		}
		if len(o.Moves) > 20 {
			turns = append(turns, "and so on")
		}
		rest := "the game is over"
		if len(turns) > 0 {
			rest = "perfect play goes on: " + strings.Join(turns, ", ")
		}
		verdict := string(lesson.AppendVerdict(nil, o.Outcome))
		if o.Outcome.Margin() == 0 && p.Asks != problem.Wins {
			verdict = fmt.Sprintf("It is a tie, %d to %[1]d.", o.Outcome.First)
		}
		b.add(Item, "If the first player opens with %d from the %v, %s. %s", o.Moves[0].Takes, o.End, rest, verdict)
	}
	if n := len(found.Nums); 1 < n && n <= lesson.MaxLen {
		dare, flag := "Try to do better as the first player:", ""
		if found.Answer < found.Want {
			dare, flag = "Try to stop the first player:", "--second "
		}
		b.add(Verbatim, "%s\n  winner play %s%s", dare, flag, problem.Join(found.Nums, " "))
	}
}
