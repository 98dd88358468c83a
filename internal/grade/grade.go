// Package grade takes a class's download to a score for each student.
//
// download.go lists the download, class.go finds the level at which the students are, and
// students.go tells whose each file is. submission.go copies one student's files to a folder of
// their own, where the solution is found and checked.
package grade

import (
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/disk"
	"github.com/winner/winner/internal/problem/cases"
)

// A Grade is the result for one student.
type Grade struct {
	Student string
	Score   *int   // from 0 to 100, or nil where a person must look
	Parts   []Part // that add up to the score
	check.Report
}

// A Part is the points for one kind of row.
type Part struct {
	judge.KindResult
	Worth int
}

// A Grader grades students.
type Grader struct {
	Checker disk.Checker // its Sandbox, if any, is told of each student's own folder
	Repair  bool
	OnDone  func(done int) // may be nil; it is not called concurrently
}

// All grades the students on every processor. The grades are in the students' order. It
// fails only if ctx ends.
func (g Grader) All(ctx context.Context, students []Student) ([]Grade, error) {
	grades := make([]Grade, len(students))
	var next atomic.Int64
	var mu sync.Mutex
	done := 0
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(students)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				grades[i] = g.One(ctx, students[i])
				mu.Lock()
				if done++; g.OnDone != nil {
					g.OnDone(done)
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	return grades, ctx.Err()
}

// One grades one student. The grade means nothing if ctx has ended.
func (g Grader) One(ctx context.Context, student Student) Grade {
	report, err := g.check(ctx, student)
	if err != nil {
		report.Report = g.Checker.Refused("", err)
	}
	grade := Grade{Student: student.Name, Report: report.Summary()}
	grade.Score, grade.Parts = score(report.Report)
	return grade
}

func (g Grader) check(ctx context.Context, student Student) (report disk.Report, err error) {
	dir, err := os.MkdirTemp("", "winner-grade-")
	if err != nil {
		return report, err
	}
	defer os.RemoveAll(dir)
	root, err := os.OpenRoot(dir)
	if err != nil {
		return report, err
	}
	defer root.Close()
	s := submission{root: root}
	if err := s.copyAll(ctx, student.entries, nil, 0); err != nil {
		if cause, ok := errors.AsType[*fileError](err); ok {
			err = finding.Refuse(finding.Unavailable, finding.Unopened{Err: cause})
		}
		return report, err
	}

	c := g.Checker
	c.EveryKind, c.Sandbox = true, c.Sandbox.Granting(dir)
	folder := c.Open("", dir)
	switch files := folder.Likeliest(ctx); len(files) {
	case 0:
		none := finding.NoSolution{Files: append(names(folder.Files), s.left...)}
		return report, finding.Refuse(finding.Unavailable, none)
	case 1:
		report, err = folder.Check(ctx, files[0])
	default:
		return report, finding.Refuse(finding.Unavailable, finding.SeveralFiles{Files: names(files)})
	}
	if c.Trace(ctx, &report); err == nil && g.Repair {
		err = c.Repair(ctx, &report)
	}
	return report, err
}

func names(files []disk.File) (names []string) {
	for _, file := range files {
		names = append(names, file.Name)
	}
	return names
}

// score shares 100 points among the kinds of row, as evenly as whole numbers allow, and
// gives a kind's points only if all its rows are passed.
func score(r check.Report) (total *int, parts []Part) {
	if r.Verdict == finding.Unavailable || mayHideWork(r.Findings) {
		return nil, nil
	}
	total = new(0)
	kinds := cases.KindsFor(r.Problem)
	for i, kind := range kinds {
		part := Part{judge.KindResult{Kind: kind}, (100 + len(kinds) - 1 - i) / len(kinds)}
		if k := slices.IndexFunc(r.Kinds, func(result judge.KindResult) bool { return result.Kind == kind }); k >= 0 {
			part.KindResult = r.Kinds[k]
		}
		if parts = append(parts, part); part.Passed {
			*total += part.Worth
		}
	}
	return total, parts
}

// mayHideWork reports whether a file failed in a way that says nothing of its function. That
// may have another name, stand above a menu that never ends or that exits, or need a helper that
// was not handed in.
func mayHideWork(findings []finding.Finding) bool {
	neverLoaded := finding.Has[finding.WhileLoading](findings) && !finding.Has[finding.Crashed](findings)
	return neverLoaded || finding.Has[finding.NoFunction](findings) || finding.Has[finding.MissingHelper](findings)
}
