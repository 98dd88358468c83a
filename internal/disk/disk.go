// Package disk checks solutions that are files on this computer. folder.go tells the solutions in a
// folder from their helpers and tests, and likeliest.go picks a student's one solution.
package disk

import (
	"context"
	"time"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/process"
	"github.com/winner/winner/internal/toolchain/runner"
)

// These go by the clock, and are backstops: a check's own budgets count processor time or tries.
const (
	checkTime  = 20 * time.Minute // for a file that sleeps a little on every row
	searchTime = 3 * time.Minute
)

// A Checker checks files, and leaves no process or file behind.
type Checker struct {
	check.Checker
	Tools   *toolchain.Toolbox
	Sandbox *process.Sandbox // may be nil

	AnyStyle bool // see [Checker.Restyled]; a judge would not
}

// A File is a solution's file.
type File struct {
	Name string // what reports call it
	Path string
}

// A Report is the result for one file.
type Report struct {
	check.Report
	Path    string
	Helpers []string // the paths of the files that it uses
}

// at returns the checker for the file at a path.
func (c Checker) at(path string, onHelper func(path string)) check.Checker {
	site := toolchain.Site{Path: path, Sandbox: c.Sandbox, OnHelper: onHelper}
	c.Machine = runner.Machine{Tools: c.Tools, Site: site, Progress: c.Progress}
	return c.Restyled(path).Checker
}

// Check judges a file. It fails only if ctx ends.
func (c Checker) Check(ctx context.Context, file File) (r Report, err error) {
	text, err := toolchain.ReadSource(file.Path)
	if r.Path = file.Path; err != nil {
		r.Report = c.Refused(file.Name, finding.Refuse(finding.Unavailable, finding.Unreadable{Err: err}))
		return r, ctx.Err()
	}
	tooSlow := finding.Refuse(finding.Timeout, finding.TooSlowInAll{Limit: checkTime})
	limited, cancel := context.WithTimeoutCause(ctx, checkTime, tooSlow)
	defer cancel()
	r.Report = c.at(file.Path, func(path string) { r.Helpers = append(r.Helpers, path) }).Check(limited, file.Name, text)
	r.Findings = append(r.Findings, r.onHowItWasSaved()...)
	return r, ctx.Err()
}

// Repair is [check.Checker.Repair]. It fails only if ctx ends, and then leaves r as it was.
func (c Checker) Repair(ctx context.Context, r *Report) error {
	limited, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	searched := r.Report
	if c.at(r.Path, nil).Repair(limited, &searched); ctx.Err() == nil {
		r.Report = searched
	}
	return ctx.Err()
}
