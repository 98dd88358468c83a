// Package kattis makes the files that turn a folder of test data into a Kattis
// problem package, in the version called "legacy", which DOMjudge imports too.
//
// The validator and the submissions are in C, so one compiler runs them all, and
// the plain table is fast enough for every judge's time limit.
package kattis

import (
	"cmp"
	"embed"
	"fmt"
	"regexp"
	"strings"
	"text/template"
	"time"

	"github.com/winner/winner/internal/outdir"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/mistake"
)

// defaultTime is the time limit where the judge publishes none.
const defaultTime = 2 * time.Second

//go:embed templates
var templates embed.FS

// ValidName reports whether Kattis's tools take a package in a folder of this name.
func ValidName(folder string) bool { return regexp.MustCompile(`^[a-z0-9]+$`).MatchString(folder) }

// Files returns all of p's package but data/. There is a wrong submission for each
// mistake that is possible in p. It answers as the mistake's usual form does, so
// data that catches the form rejects the submission.
func Files(p problem.Problem) ([]outdir.File, error) {
	type recipe struct {
		path, template string
		view           view
	}
	plain := view{Problem: p}
	recipes := []recipe{
		{".timelimit", "timelimit", plain},
		{"problem.yaml", "problem.yaml", plain},
		{"problem.html", "problem.html", view{Problem: p, Markup: html{}}},
		{"problem_statement/problem.en.tex", "problem.tex", view{Problem: p, Markup: latex{}}},
		{"input_validators/validate.c", "validate.c", plain},
		{"submissions/accepted/table.c", "table.c", plain},
	}
	mistakes := mistake.For(p)
	if p.MaxGames > 1 {
		mistakes = append(mistakes, mistake.StateLeak(p))
	}
	for _, m := range mistakes {
		name := m.ID + ".c"
		recipes = append(recipes, recipe{"submissions/wrong_answer/" + name, name, view{Problem: p, Mistake: m}})
	}

	set, err := template.ParseFS(templates, "templates/*.tmpl", "templates/submissions/*.tmpl")
	if err != nil {
		return nil, err
	}
	files := make([]outdir.File, len(recipes))
	for i, r := range recipes {
		var text strings.Builder
		if err := set.ExecuteTemplate(&text, r.template+".tmpl", r.view); err != nil {
			return nil, fmt.Errorf("making %s: %w", r.path, err)
		}
		files[i] = outdir.File{Path: r.path, Text: text.String()}
	}
	return files, nil
}

// A view is what a template sees.
type view struct {
	problem.Problem
	Markup  markup          // for a statement
	Mistake mistake.Mistake // for a wrong submission
}

func (v view) AsksWins() bool   { return v.Asks == problem.Wins }
func (v view) AsksFirst() bool  { return v.Asks == problem.First }
func (v view) Seconds() float64 { return cmp.Or(v.Time, defaultTime).Seconds() }
func (v view) Mebibytes() int64 { return v.Memory >> 20 }

// ExampleRow is the input of the first sample, without its line break.
func (v view) ExampleRow() string { return strings.TrimSpace(v.Input(v.Samples[0])) }
