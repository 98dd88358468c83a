// Package report puts what a check has found in order: as blocks for a terminal or a page to
// draw, and as a record for JSON. The verdict comes first, then the cause, and last the proof.
package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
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
	found := r.Counterexample
	if found != nil {
		if b.gap(); of != "" {
			b.field("Problem", r.Problem.Title)
		}
		b = append(b, Row(r.Problem, found)...)
	}
	if len(r.Findings) > 0 {
		b.gap()
		b.findings(r.Findings...)
	}
	if found != nil {
		b.prints(found)
	}
	return b
}

// shownRows returns the reply to each of the user's own rows.
func shownRows(r check.Report) (b Blocks) {
	for _, shown := range r.Shown {
		b.gap()
		b = append(b, Row(r.Problem, &shown)...)
		b.findings(shown.Findings...)
		b.prints(&shown)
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

// explanations returns the cause if a line was found, and otherwise the help for finding it.
func explanations(r check.Report) []finding.Finding {
	switch {
	case r.Lines != nil:
		return []finding.Finding{r.Cause}
	case r.Cause != nil:
		return append([]finding.Finding{r.Cause}, r.Help...)
	}
	return r.Help
}

// Cause returns the rest of the report.
func Cause(r check.Report) (b Blocks) {
	if r.Lines != nil {
		b.gap()
		b.findings(r.Cause)
	}
	// "Always true" is a symptom, of which the line says more.
	if m := r.Mistake; m != nil && (r.Lines == nil || m.ID != "always_true") {
		b.section("The mistake: %s (%s)", m.Phrase(), m.ID)
		if b.add(Paragraph, "%s", m.What); r.Lines == nil || m.ID == "state_leak" {
			b.add(Paragraph, "The fix: %s", m.Fix)
		}
	}
	if help := explanations(r); r.Lines == nil && help != nil {
		b.section("Where to look")
		b.findings(help...)
	}
	if found := r.Counterexample; found != nil && found.Said != "" && r.Shown == nil {
		b.proof(r.Problem, found)
	}
	for _, warning := range r.Warnings {
		b.add(Paragraph, "Warning: %s", finding.Text(warning))
	}
	return b
}

// proof plays out each opening, for the reader who doubts the answer.
func (b *Blocks) proof(p problem.Problem, found *judge.Counterexample) {
	openings, _ := lesson.Openings(found.Nums) // no problem's rows can overflow
	b.section("Why the answer for %s is %v", finding.Row(found.Nums), p.Value(found.Want))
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
		b.add(Item, "If the first player opens with %d from the %v, %s. %s",
			o.Moves[0].Takes, o.End, rest, lesson.AppendVerdict(nil, o.Outcome))
	}
	if n := len(found.Nums); 1 < n && n <= lesson.MaxLen {
		dare, flag := "Try to do better as the first player:", ""
		if found.Answer < found.Want {
			dare, flag = "Try to stop the first player:", "--second "
		}
		b.add(Verbatim, "%s\n  winner play %s%s", dare, flag, problem.Join(found.Nums, " "))
	}
}
