package cli

// This file draws grades: for a spreadsheet, for a program and for a student.

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/report"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/grade"
	"github.com/winner/winner/internal/grade/gradebook"
	"github.com/winner/winner/internal/outdir"
)

func printGradesCSV(w *bytes.Buffer, grades []grade.Grade) error {
	w.WriteString("\ufeff") // without this mark, Excel does not read it as UTF-8
	table := csv.NewWriter(w)
	table.UseCRLF = true
	rows := [][]string{{"student", "score", "verdict", "problem", "file", "mistake", "note"}}
	for _, g := range grades {
		score, mistake := "", ""
		if g.Score != nil {
			score = fmt.Sprint(*g.Score)
		}
		if g.Mistake != nil {
			mistake = g.Mistake.ID
		}
		rows = append(rows, []string{
			cell(g.Student.Name), score, string(g.Verdict), g.Problem.Name, cell(g.Name), mistake, cell(g.Note()),
		})
	}
	return table.WriteAll(rows)
}

// formulaStart matches where a spreadsheet would see a formula begin. Some split a line at
// semicolons, whatever its quotes, so a cell may also begin after one.
var formulaStart = regexp.MustCompile(`(^|;)(\s*[=+\-@])`)

// cell returns text in a form that a spreadsheet shows, and does not run. Its blanks stay, since two names
// may differ in nothing else.
func cell(text string) string {
	return formulaStart.ReplaceAllString(printable(text), "$1'$2")
}

func printGradesJSON(w io.Writer, grades []grade.Grade) error {
	for _, g := range grades {
		line := struct {
			Student string `json:"student"`
			Score   *int   `json:"score"`
			report.Record
			ID   string `json:"id"`
			Late bool   `json:"late"`
		}{g.Student.Name, g.Score, recordOf(g.Report), g.Student.ID, g.Student.IsLate}
		line.Warnings = append(line.Warnings, g.Student.Notes...)
		if err := printJSON(w, line); err != nil {
			return err
		}
	}
	return nil
}

// studentsReport returns all that is known of one submission, and nothing of any other.
func studentsReport(g grade.Grade) string {
	var p page
	if g.Score == nil {
		p.line("No score yet: a person must look at this submission.")
	} else {
		p.line("Score: %d of 100, for %s.", *g.Score, g.Problem.Title)
	}
	for _, note := range g.Student.Notes {
		p.paragraph("", printable(note))
	}
	if p.gap(); g.Name != "" {
		p.blocks(explained(g.Report))
		return p.String()
	}
	p.blocks(report.Findings(g.Findings...))
	for _, candidate := range g.Candidates {
		p.gap()
		p.blocks(explained(candidate.Report))
	}
	return p.String()
}

// explained returns a whole report. At a terminal a repair takes the place of what its mistake is about, but
// this is all that the student is told.
func explained(r check.Report) report.Blocks {
	blocks := slices.Concat(report.Verdict(r), report.Fix(r))
	m := r.Blamed()
	if m == nil || strings.Contains(blocks.String(), m.Fix) {
		return blocks
	}
	return append(blocks, report.Blocks{
		{Kind: report.Gap}, {Kind: report.Heading, Text: m.Title}, {Kind: report.Paragraph, Text: m.What + " " + m.Fix},
	}...)
}

// reportFiles returns a report for each student. With a book from Moodle, they are named for uploading.
func reportFiles(grades []grade.Grade, book *gradebook.Book) (files []outdir.File) {
	taken := map[string]bool{}
	for i, g := range grades {
		var p page
		p.line("%s", printable(g.Student.Name))
		p.WriteString(studentsReport(g))
		if g.Counterexample != nil && g.Score != nil {
			p.heading("Points, for each kind of row that is passed whole")
			for _, part := range g.Parts {
				p.line("  %d of %d  %-12s %s", pointsFor(part), part.Worth, part.Name, part.About)
			}
		}
		var stems []string
		if book != nil {
			stems = book.FeedbackStems(i, fileStem)
		}
		if stems == nil {
			stems = []string{fileStem(g.Student.Name)}
		}
		for _, stem := range stems {
			name := stem
			for n := 2; taken[strings.ToLower(name)]; n++ { // some systems take names that differ only in case for the same
				name = fmt.Sprintf("%s (%d)", stem, n)
			}
			taken[strings.ToLower(name)] = true
			files = append(files, outdir.File{Path: name + ".txt", Text: p.String()})
		}
	}
	return files
}

func pointsFor(part grade.Part) int {
	if part.Passed {
		return part.Worth
	}
	return 0
}

// fileStem returns a student's name in a form that every system takes for a file's.
func fileStem(name string) string {
	const unsafe source.Pattern = `[\pC<>:"/\\|?*]|^[.\s-]|^(?i:con|prn|aux|nul|com\d|lpt\d)$`
	return strings.TrimSuffix(protocol.Excerpt(unsafe.Regexp().ReplaceAllString(name, "_"), 200), "...")
}
