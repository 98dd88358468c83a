package checking

import (
	"slices"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/report"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/trace"
	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/guide/web/api"
)

// A View is a report in the stages in which the page gives help. static/result.js draws it.
type View struct {
	IsFinal bool            `json:"isFinal"` // or else the fix is still looked for
	Verdict finding.Verdict `json:"verdict"`
	Mistake string          `json:"mistake"`

	Headline string  `json:"headline"`
	Notes    []Block `json:"notes"` // shown with it

	Row  []Block `json:"row"`  // the row that fails, or the reader's own
	Link string  `json:"link"` // that row in an address, or "" if the guide cannot show it

	Step    []Block  `json:"step"` // the first that is wrong
	Line    int      `json:"line"` // of that step, or else of a crash or a compiler's error, or 0
	Picture *Picture `json:"picture"`

	Fix     []Block          `json:"fix"`
	Changes []finding.Change `json:"changes"`
}

// A Block is a [report.Block], with its kind by name.
type Block struct {
	Kind  string `json:"kind"`
	Label string `json:"label"`
	Text  string `json:"text"`
}

var kinds = map[report.Kind]string{
	report.Heading: "heading", report.Paragraph: "paragraph", report.Item: "item", report.Field: "field",
	report.Verbatim: "verbatim", report.Prints: "prints",
}

// flags matches what a report says of the command's flags, which the page does not have.
const flags source.Pattern = `, or check it with --function|^--json .*|(?s:.*)\n +winner play .*`

// forPage returns the blocks that the page draws.
func forPage(blocks report.Blocks) []Block {
	kept := []Block{}
	for _, b := range blocks {
		if b.Kind != report.Prints {
			b.Text = flags.Regexp().ReplaceAllString(b.Text, "")
		}
		if kind := kinds[b.Kind]; kind != "" && b.Text != "" {
			kept = append(kept, Block{kind, b.Label, b.Text})
		}
	}
	return kept
}

func viewOf(r check.Report, isFinal bool) *View {
	v := &View{IsFinal: isFinal, Verdict: r.Verdict, Row: []Block{}, Step: []Block{}, Fix: []Block{}}
	if r.Mistake != nil {
		v.Mistake = r.Mistake.ID
	}
	// The first stage is the report of a solution that was not traced, but on the row that was.
	untraced := r
	untraced.Traces = nil
	for _, t := range r.Traces {
		untraced.Traces = append(untraced.Traces, trace.Trace{Counterexample: t.Counterexample})
	}
	first := forPage(report.Verdict(untraced))
	v.Headline, v.Notes = first[0].Text, first[1:]

	story := r.Story()
	if story == nil && r.Traces != nil { // the reader's own row, on which it is right
		story = &r.Traces[0]
	} else if story == nil && r.Shown != nil {
		story = &trace.Trace{Counterexample: r.Shown[0]}
	}
	v.Line = lineOf(r.Findings)
	if story != nil {
		v.Row, v.Notes, v.Picture = v.Notes, []Block{}, pictureOf(*story)
		if len(story.Nums) <= lesson.MaxLen {
			v.Link = api.Link(story.Nums)
		}
		if story.Fault != nil {
			v.Step = forPage(report.Findings(story.Fault))
			v.Line = lineOf(append([]finding.Finding{story.Fault}, r.Findings...))
		}
	}
	for _, warning := range r.Warnings {
		v.Notes = append(v.Notes, Block{Kind: "warning", Text: finding.Text(warning)})
	}
	if r.Warnings = nil; isFinal {
		v.Fix = slices.DeleteFunc(forPage(report.Fix(r)), func(b Block) bool { return b.Kind == "heading" })
	}
	if repair, ok := r.Cause.(finding.Repair); ok {
		v.Changes = repair.Changes
	}
	return v
}

// lineOf returns the line of the first finding that has one, or 0.
func lineOf(findings []finding.Finding) int {
	for _, f := range findings {
		switch f := f.(type) {
		case interface{ Quoted() finding.Quote }:
			return f.Quoted().Line
		case finding.Crashed:
			return f.Line
		case finding.CompilerSaid:
			return f.Line
		case finding.Uncallable:
			return f.Line
		}
	}
	return 0
}
