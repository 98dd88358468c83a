package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/report"
	"github.com/winner/winner/internal/problem"
)

// This file draws a check's report for a terminal.

// blocks writes a part of a report. Any of its text may be a solution's own.
func (p *page) blocks(blocks report.Blocks) {
	for _, b := range blocks {
		text := printableLines(b.Text)
		switch b.Kind {
		case report.Heading:
			p.line("%s", text)
		case report.Gap:
			p.gap()
		case report.Paragraph:
			p.paragraph("  ", printable(b.Text))
		case report.Item:
			p.hanging("  - ", text)
		case report.Field:
			p.hanging(fmt.Sprintf("  %-10s", b.Label), printable(b.Text))
		case report.Verbatim, report.Prints:
			margin := map[report.Kind]string{report.Verbatim: "  ", report.Prints: "  | "}[b.Kind]
			for line := range strings.SplitSeq(text, "\n") {
				p.line("%s%s", margin, line)
			}
		}
	}
}

func recordOf(r check.Report) report.Record {
	record := report.RecordOf(r)
	record.Message = printableLines(record.Message)
	return record
}

func printJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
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
