package cli

// This file draws grades: for a spreadsheet, for a program, for a student and for Gradescope.

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/report"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/grade"
	"github.com/winner/winner/internal/outdir"
)

func printGradesCSV(w io.Writer, grades []grade.Grade) error {
	text := bytes.NewBufferString("\ufeff") // without this mark, Excel does not read it as UTF-8
	table := csv.NewWriter(text)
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
	if err := table.WriteAll(rows); err != nil {
		return err
	}
	_, err := text.WriteTo(w)
	return err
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
	var text bytes.Buffer
	for _, g := range grades {
		line := struct {
			Student string `json:"student"`
			Score   *int   `json:"score"`
			report.Record
			ID   string `json:"id"`
			Late bool   `json:"late"`
		}{g.Student.Name, g.Score, recordOf(g.Report), g.Student.ID, g.Student.IsLate}
		line.Warnings = append(line.Warnings, g.Student.Notes...)
		if err := printJSON(&text, line); err != nil {
			return err
		}
	}
	_, err := text.WriteTo(w)
	return err
}

// studentsReport returns all that is known of one submission, and nothing of any other.
func studentsReport(g grade.Grade) string {
	var p page
	if g.Score == nil {
		p.line("No score yet: a person must look at this submission.")
	} else {
		p.line("Score: %d of 100, for %s.", *g.Score, g.Problem.Title)
	}
	p.gap()
	if g.Name == "" {
		p.blocks(report.Findings(g.Findings...))
		return p.String()
	}
	p.blocks(slices.Concat(report.Verdict(g.Report), report.Fix(g.Report)))
	return p.String()
}

func reportFiles(grades []grade.Grade) (files []outdir.File) {
	taken := map[string]bool{}
	for _, g := range grades {
		var p page
		p.line("%s", printable(g.Student.Name))
		p.WriteString(studentsReport(g))
		if g.Counterexample != nil {
			p.heading("Points, for each kind of row that is passed whole")
			for _, part := range g.Parts {
				p.line("  %d of %d  %-12s %s", pointsFor(part), part.Worth, part.Name, part.About)
			}
		}
		// Some systems take names that differ only in case for the same.
		stem := fileStem(g.Student.Name)
		name := stem
		for n := 2; taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprintf("%s (%d)", stem, n)
		}
		taken[strings.ToLower(name)] = true
		files = append(files, outdir.File{Path: name + ".txt", Text: p.String()})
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

// gradescopeResults returns a results.json, as Gradescope's autograder specification has it.
func gradescopeResults(g grade.Grade) any {
	type test struct {
		Name     string `json:"name"`
		Score    int    `json:"score"`
		MaxScore int    `json:"max_score"`
		Status   string `json:"status"`
		Output   string `json:"output"`
	}
	results := struct {
		Score  *int   `json:"score,omitempty"`
		Output string `json:"output"`
		Tests  []test `json:"tests"`
	}{Score: g.Score, Output: studentsReport(g)}
	if g.Score == nil { // the format has no way to leave a score open
		reason := printableLines(finding.Text(g.Findings...))
		results.Tests = []test{{"Not graded: a person must look", 0, 100, "failed", reason}}
	}
	for _, part := range g.Parts {
		t := test{part.Name + ": " + part.About, pointsFor(part), part.Worth, "failed", "These rows were not all run."}
		if part.Passed {
			t.Status, t.Output = "passed", ""
		} else if part.Failure != nil {
			var p page
			p.blocks(slices.Concat(report.Row(g.Problem, part.Failure), report.Findings(part.Failure.Findings...)))
			t.Output = p.String()
		}
		results.Tests = append(results.Tests, t)
	}
	return results
}
