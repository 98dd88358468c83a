package cli

// This file has what is particular to grading on Gradescope: its container, and its results.json.

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/report"
	"github.com/winner/winner/internal/grade"
)

// fitContainer has a runaway stopped by us, with a result, and not by Gradescope, without one. By default that
// allows 10 minutes and 768 MB. cgroup is the folder in which Linux may tell of another size.
func fitContainer(g *grade.Grader, cgroup fs.FS) {
	const spare = 208 << 20 // for us, and for what a solution takes between two readings
	memory := int64(768 << 20)
	for _, path := range []string{"memory.max", "memory/memory.limit_in_bytes"} {
		text, _ := fs.ReadFile(cgroup, path) // each version has only one of them
		if limit, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64); err == nil && limit < 1<<40 {
			memory = max(limit, 2*spare)
		}
	}
	g.Time, g.Checker.Tools.BuildMemory = 8*time.Minute, memory-spare
	g.Checker.Limits.Row.Memory = min(g.Checker.Limits.Row.Memory, memory-spare)
}

// gradescopeResults returns a results.json, as Gradescope's autograder specification has it. Any text
// whose format is not given would be shown as HTML.
func gradescopeResults(g grade.Grade) any {
	type test struct {
		Name         string `json:"name"`
		Score        int    `json:"score"`
		MaxScore     int    `json:"max_score"`
		Status       string `json:"status"`
		Output       string `json:"output"`
		OutputFormat string `json:"output_format"`
	}
	results := struct {
		Score            *int   `json:"score,omitempty"`
		Output           string `json:"output"`
		OutputFormat     string `json:"output_format"`
		TestOutputFormat string `json:"test_output_format"`
		Tests            []test `json:"tests"`
	}{g.Score, studentsReport(g), "text", "text", nil}
	if g.Score == nil { // the format has no way to leave a score open
		results.Tests = []test{{"Not graded: a person must look", 0, 100, "failed", printable(g.Note()), "text"}}
	}
	for _, part := range g.Parts {
		t := test{part.Name + ": " + part.About, pointsFor(part), part.Worth, "failed", "These rows were not all run.", "text"}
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
