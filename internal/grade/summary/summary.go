// Package summary writes one page on a class: its scores, and what to reteach. The page has no script, and
// fetches nothing.
package summary

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/report"
	"github.com/winner/winner/internal/grade"
)

// Start is what every such page starts with.
const Start = "<!doctype html>\n<!-- winner grade --summary -->\n"

var (
	//go:embed page.html
	page string
	//go:embed page.css
	style string
)

// A view is what the page shows.
type view struct {
	Problems           string
	All                []grade.Grade
	Passed, Failed     int
	Median             string // of the scores; "" if there are none
	Bars               []bar
	Groups             []group
	Near               []near
	Late, Unscored     []grade.Grade
	Gradebook          string
	Searched, HasTimes bool
	KnowsLate          bool
	Style              template.CSS
}

// A bar is the students in one range of scores. Its lengths are in the chart's units.
type bar struct {
	Label, Class     string
	Count, X, Height int
}

// A group is the students who fail for one cause.
type group struct {
	cause
	Grades  []grade.Grade
	Example grade.Grade
}

// near is a student who passes after a repair.
type near struct {
	grade.Grade
	Changes []finding.Change
}

// Page returns the page. searched tells whether repairs were looked for, and gradebook has what the teacher is
// told about filling one.
func Page(grades []grade.Grade, searched bool, gradebook []string) (string, error) {
	v := view{All: grades, Searched: searched, Gradebook: strings.Join(gradebook, "\n"), Style: template.CSS(style)}
	var scores []int
	var problems []string
	for _, g := range grades {
		v.KnowsLate = v.KnowsLate || g.Student.Site == grade.Canvas
		if v.HasTimes = v.HasTimes || !g.Student.HandedIn.IsZero(); g.Student.IsLate {
			v.Late = append(v.Late, g)
		}
		if g.Score == nil {
			v.Unscored = append(v.Unscored, g)
			continue
		}
		if scores, problems = append(scores, *g.Score), append(problems, g.Problem.Title); g.Verdict == finding.Pass {
			v.Passed++
			continue
		}
		v.Failed++
		v.addToGroup(g)
		if repair, ok := g.Cause.(finding.Repair); ok {
			v.Near = append(v.Near, near{g, repair.Changes})
		}
	}
	slices.Sort(scores)
	slices.Sort(problems)
	v.Problems, v.Bars = strings.Join(slices.Compact(problems), "; "), bars(scores, len(v.Unscored))
	if n := len(scores); n > 0 {
		v.Median = fmt.Sprint(float64(scores[(n-1)/2]+scores[n/2]) / 2)
	}
	slices.SortStableFunc(v.Groups, func(a, b group) int {
		return cmp.Or(len(b.Grades)-len(a.Grades), min(1, len(b.Teach))-min(1, len(a.Teach)))
	})
	slices.SortStableFunc(v.Near, func(a, b near) int { return len(a.Changes) - len(b.Changes) })

	var text strings.Builder
	t, err := template.New("").Funcs(helpers).Parse(page)
	if err == nil {
		err = t.Execute(&text, v)
	}
	return Start + text.String(), err
}

func (v *view) addToGroup(g grade.Grade) {
	c := causeOf(g.Report)
	i := slices.IndexFunc(v.Groups, func(other group) bool { return other.Title == c.Title })
	if i < 0 {
		i, v.Groups = len(v.Groups), append(v.Groups, group{cause: c, Example: g})
	}
	if v.Groups[i].Grades = append(v.Groups[i].Grades, g); clarity(g) > clarity(v.Groups[i].Example) {
		v.Groups[i].Example = g
	}
}

// clarity ranks a failure as an example. The best has its step traced, and one repair.
func clarity(g grade.Grade) (rank int) {
	if story := g.Story(); story != nil && story.Fault != nil {
		rank += 10
	}
	if repair, ok := g.Cause.(finding.Repair); ok {
		rank += max(1, 5-len(repair.Fixes))
	}
	return rank
}

func bars(scores []int, unscored int) (all []bar) {
	for tens := range 10 {
		all = append(all, bar{Label: fmt.Sprintf("%d–%d", 10*tens, 10*tens+9)})
	}
	all = append(all, bar{Label: "100", Class: "full"}, bar{Label: "none", Class: "none", Count: unscored})
	for _, score := range scores {
		all[score/10].Count++
	}
	tallest := slices.MaxFunc(all, func(a, b bar) int { return a.Count - b.Count }).Count
	for i, b := range all {
		all[i].X, all[i].Height = 60*i, (140*b.Count+tallest-1)/max(1, tallest)
	}
	return all
}

var helpers = template.FuncMap{
	"count": finding.Count,
	"minus": func(a, b int) int { return a - b },
	"trim":  strings.TrimSpace,
	"time":  func(g grade.Grade) string { return g.Student.HandedIn.Format(grade.TimeLayout) },
	"story": func(g grade.Grade) report.Blocks {
		return slices.Concat(report.Verdict(g.Report), report.Fix(g.Report))
	},
	"kind": func(b report.Block) string {
		return map[report.Kind]string{
			report.Heading: "heading", report.Paragraph: "prose", report.Item: "prose", report.Field: "field",
			report.Verbatim: "lines", report.Prints: "lines",
		}[b.Kind]
	},
	// spans cuts prose into its words and, between backquotes, its code.
	"spans": func(text string) (spans []struct{ Words, Code string }) {
		for parts := append(strings.Split(text, "`"), ""); len(parts) > 1; parts = parts[2:] {
			spans = append(spans, struct{ Words, Code string }{parts[0], parts[1]})
		}
		return spans
	},
}
