package report

import (
	"slices"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
)

// A Record is a report as --json prints it. Its keys are permanent.
type Record struct {
	File           string           `json:"file"`
	Verdict        finding.Verdict  `json:"verdict"`
	Cases          int              `json:"cases"`
	Counterexample *counterexample  `json:"counterexample"`
	Mistake        *string          `json:"mistake"`
	Warnings       []string         `json:"warnings"`
	Message        string           `json:"message"`
	Problem        string           `json:"problem"`
	Lines          []int            `json:"lines"`
	Repair         []finding.Change `json:"repair"`
	Step           *finding.Step    `json:"step"`
}

type counterexample struct {
	Nums []int64 `json:"nums"`
	Want any     `json:"want"`
	Got  any     `json:"got"`
}

// RecordOf returns the record of a report.
func RecordOf(r check.Report) Record {
	p := r.Problem
	rec := Record{
		File: r.Name, Verdict: r.Verdict, Cases: r.Cases, Warnings: []string{}, Problem: p.Name,
		Lines: append([]int{}, r.Lines...),
	}
	for _, warning := range r.Warnings {
		rec.Warnings = append(rec.Warnings, finding.Text(warning))
	}
	// A state leak is caused by several rows, which the message gives.
	if found := r.Counterexample; found != nil && found.After == nil {
		rec.Counterexample = &counterexample{Nums: found.Nums, Want: p.Value(found.Want)}
		if found.Said != "" {
			rec.Counterexample.Got = p.Value(found.Answer)
		}
	}
	if r.Mistake != nil {
		rec.Mistake = &r.Mistake.ID
	}
	if repair, ok := r.Cause.(finding.Repair); ok {
		rec.Repair = repair.Changes
	}

	var steps []finding.Finding
	if story := r.Story(); story != nil {
		steps, rec.Step = told(*story), story.Step
	}
	rec.Message = finding.Text(slices.Concat(r.Findings, steps, searched(r))...)
	if r.Shown != nil {
		rec.Message = shownRows(r).String()
	}
	return rec
}
