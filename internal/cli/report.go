package cli

// This file draws a check's report for people. The verdict comes first, then the cause,
// and last the proof.

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/problem"
)

// findings writes each finding's prose as a paragraph, and then its verbatim lines.
func (p *page) findings(findings ...finding.Finding) {
	for _, f := range findings {
		words := f.Words()
		if words.Prose != "" {
			p.paragraph("  ", printable(words.Prose))
		}
		for line := range strings.Lines(printableLines(words.Verbatim)) {
			p.line("  %s", strings.TrimSuffix(line, "\n"))
		}
	}
}

// writeVerdict writes what is known before any search for the faulty line.
func writeVerdict(p *page, r check.Report) {
	name, of := printable(r.Name), ""
	if r.Problem.Name != problem.LeetCode.Name && r.Cases > 0 {
		of = " of " + r.Problem.Title
	}
	switch {
	case r.Verdict == finding.Pass && r.Shown != nil:
		p.line("%s is right on the %s given.", name, finding.Count(r.Cases, "row"))
	case r.Verdict == finding.Pass && of == "":
		p.line("%s passes all %d cases. That is strong evidence, not proof.", name, r.Cases)
	case r.Verdict == finding.Pass:
		p.line("%s passes all %d cases%s.\nThat is strong evidence, not proof.", name, r.Cases, of)
	case finding.Has[finding.NoFunction](r.Findings) && !finding.Has[finding.CompilerSaid](r.Findings):
		p.line("%s has no function to check.", name)
	default:
		p.line("%s %s.", name, finding.Headlines[r.Verdict])
	}
	if r.Shown != nil {
		writeShownRows(p, r)
		return
	}
	found := r.Counterexample
	if found != nil {
		if p.gap(); of != "" {
			p.line("  Problem   %s", r.Problem.Title)
		}
		writeRow(p, r.Problem, found)
	}
	if len(r.Findings) > 0 {
		p.gap()
		p.findings(r.Findings...)
	}
	if found != nil {
		writePrints(p, found)
	}
}

// writeShownRows writes the reply to each of the user's own rows.
func writeShownRows(p *page, r check.Report) {
	for _, shown := range r.Shown {
		p.gap()
		writeRow(p, r.Problem, &shown)
		p.findings(shown.Findings...)
		writePrints(p, &shown)
	}
}

func writeRow(p *page, prob problem.Problem, found *judge.Counterexample) {
	p.hanging("  Row       ", finding.Row(found.Nums))
	if len(found.Nums) > 20 && found.After == nil && found.Fails() {
		p.line("            --json gives the whole row")
	}
	p.line("  Expected  %v", prob.Value(found.Want))
	p.line("  Got       %s", printable(cmp.Or(found.Said, "no answer")))
}

func writePrints(p *page, found *judge.Counterexample) {
	if strings.TrimSpace(found.Prints) != "" {
		p.heading("What it printed for this row")
		for line := range strings.Lines(printableLines(strings.TrimSuffix(found.Prints, "\n")) + "\n") {
			p.WriteString("  | " + line)
		}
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

// writeCause writes the rest of the report.
func writeCause(p *page, r check.Report) {
	if r.Lines != nil {
		p.gap()
		p.findings(r.Cause)
	}
	// "Always true" is a symptom, of which the line says more.
	if m := r.Mistake; m != nil && (r.Lines == nil || m.ID != "always_true") {
		p.heading("The mistake: %s (%s)", m.Phrase(), m.ID)
		if p.paragraph("  ", m.What); r.Lines == nil || m.ID == "state_leak" {
			p.paragraph("  ", "The fix: "+m.Fix)
		}
	}
	if help := explanations(r); r.Lines == nil && help != nil {
		p.heading("Where to look")
		p.findings(help...)
	}
	if found := r.Counterexample; found != nil && found.Said != "" && r.Shown == nil {
		// The help may have been about another row.
		writeProof(p, r.Problem, found, r.Lines == nil && finding.Has[finding.EasierRow](r.Help))
	}
	for _, warning := range r.Warnings {
		p.paragraph("  ", "Warning: "+printable(finding.Text(warning)))
	}
}

// writeProof plays out each opening, for the reader who doubts the answer.
func writeProof(p *page, prob problem.Problem, found *judge.Counterexample, nameRow bool) {
	openings, _ := lesson.Openings(found.Nums) // no problem's rows can overflow
	about := ""
	if nameRow && len(found.Nums) <= 9 {
		about = " for " + finding.Row(found.Nums)
	} else if nameRow {
		about = " for the first row"
	}
	p.heading("Why the answer%s is %v", about, prob.Value(found.Want))
	for _, o := range openings {
		var turns []string
		for _, m := range o.Moves[1:min(len(o.Moves), 20)] {
			turns = append(turns, fmt.Sprintf("%s %d (%s)", m.Player, m.Takes, m.End))
		}
		if len(o.Moves) > 20 {
			turns = append(turns, "and so on")
		}
		text := fmt.Sprintf("If the first player opens with %d from the %v, ", o.Moves[0].Takes, o.End)
		if len(turns) == 0 {
			text += "the game is over. "
		} else {
			text += "perfect play goes on: " + strings.Join(turns, ", ") + ". "
		}
		p.hanging("  - ", string(lesson.AppendVerdict([]byte(text), o.Outcome)))
	}
	if len(found.Nums) <= lesson.MaxLen {
		dare, flag := "Try to do better as the first player:", ""
		if found.Answer < found.Want {
			dare, flag = "Try to stop the first player:", "--second "
		}
		p.line("  %s\n    winner play %s%s", dare, flag, problem.Join(found.Nums, " "))
	}
}

func printSummary(w io.Writer, checked []check.Report) {
	fmt.Fprintln(w)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "file\tverdict\tmistake\tfails on")
	passed := 0
	for _, c := range checked {
		verdict, mistake, row := string(c.Verdict), "", ""
		if c.Verdict == finding.Pass {
			passed++
		}
		if len(c.Warnings) > 0 {
			verdict += " (warning)"
		}
		if c.Mistake != nil {
			mistake = c.Mistake.ID
		}
		if found := c.Counterexample; found != nil {
			if row = "[" + problem.Join(found.Nums, ",") + "]"; len(row) > 30 {
				row = fmt.Sprintf("%d numbers", len(found.Nums))
			}
		}
		name := strings.ReplaceAll(printable(c.Name), "\t", " ")
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", name, verdict, cmp.Or(mistake, "-"), cmp.Or(row, "-"))
	}
	table.Flush()
	fmt.Fprintf(w, "\n%d of %d pass.\n", passed, len(checked))
}
