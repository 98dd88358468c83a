// Package grade takes a class's download to a score for each student.
//
// download.go lists the download, class.go finds the level at which the students are, and
// students.go tells whose each file is, by the names that sites.go and canvas.go read. submission.go
// copies one student's files to a folder of their own, where the solution is found and checked.
// The packages under this one take the grades on, to a gradebook and to a page on the class.
package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/disk"
	"github.com/winner/winner/internal/problem/cases"
)

// A Grade is the result for one student.
type Grade struct {
	Student Student
	Score   *int   // from 0 to 100, or nil where a person must look
	Parts   []Part // that add up to the score
	check.Report

	Candidates []Grade // where several files could be the solution, each that was run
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
	Time    time.Duration  // by the clock, for each student; 0 to leave it to the check's own limits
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
func (g Grader) One(ctx context.Context, student Student) (grade Grade) {
	defer func() {
		if cause := recover(); cause != nil { // the rest of the class is still graded
			grade = Grade{Student: student, Report: g.Checker.Refused("", fmt.Errorf("winner itself failed: %v", cause))}
		}
	}()
	if g.Time > 0 {
		var cancel context.CancelFunc
		tooSlow := finding.Refuse(finding.Timeout, finding.TooSlowInAll{Limit: g.Time})
		ctx, cancel = context.WithTimeoutCause(ctx, g.Time, tooSlow)
		defer cancel()
	}
	grade, err := g.check(ctx, student.entries)
	if err != nil {
		grade.Report = g.Checker.Refused("", err)
	}
	student.Notes, student.entries = slices.Concat(student.Notes, grade.Student.Notes), nil
	grade.Student = student
	return grade
}

// check returns the grade for some entries. Of its student it sets only the notes.
func (g Grader) check(ctx context.Context, entries []entry) (grade Grade, err error) {
	dir, err := os.MkdirTemp("", "winner-grade-")
	if err != nil {
		return grade, err
	}
	defer os.RemoveAll(dir)
	root, err := os.OpenRoot(dir)
	if err != nil {
		return grade, err
	}
	defer root.Close()
	s := submission{root: root}
	if err := s.copyAll(ctx, entries, nil, 0); err != nil {
		if cause, ok := errors.AsType[*fileError](err); ok {
			err = finding.Refuse(finding.Unavailable, finding.Unopened{Err: cause})
		}
		return grade, err
	}

	c := g.Checker
	c.EveryKind, c.IsTracing, c.AnyStyle, c.Sandbox = true, true, true, c.Sandbox.Granting(dir)
	folder := c.Open("", dir)
	files := s.withoutProse(ctx, folder, folder.Likeliest(ctx))
	gradeOf := func(file disk.File) Grade {
		report, _ := folder.Check(ctx, file) // if the time is up, that is its verdict
		if g.Repair && len(files) == 1 {
			_ = c.Repair(ctx, &report) // and the verdict stands without this
		}
		return s.graded(c, report)
	}
	switch len(files) {
	case 0:
		return grade, finding.Refuse(finding.Unavailable, finding.NoSolution{Files: append(names(folder.Files), s.left...)})
	case 1:
		return gradeOf(files[0]), nil
	}
	return among(files, gradeOf)
}

// graded returns the grade for a report on one of the submission's files.
func (s *submission) graded(c disk.Checker, r disk.Report) Grade {
	grade := Grade{Report: r.Summary()}
	notes := &grade.Student.Notes
	if r.Name == s.typed {
		*notes = append(*notes, fmt.Sprintf("It was typed into the site, and read as %s.", syntax.Of(r.Name).Name))
	}
	if function := c.Restyled(r.Path).Function; function != c.Function {
		*notes = append(*notes, fmt.Sprintf("Its function is called %s, and was taken all the same.", function))
	}
	// Where we have chosen how to read it, a failure before the first row may be of our making.
	if isChosen := *notes != nil || source.IsNotebook(r.Name); !isChosen || r.Cases > 0 {
		grade.Score, grade.Parts = score(r.Report)
	}
	return grade
}

// among is for several files that could each be the solution. Unless all of them pass, a person must choose,
// and the error gives the result of each.
func among(files []disk.File, gradeOf func(disk.File) Grade) (grade Grade, err error) {
	const mostToRun = 12
	var results []string
	passed := 0
	for _, file := range files {
		result := "not run"
		if syntax.Of(file.Path) != nil && len(grade.Candidates) < mostToRun {
			each := gradeOf(file)
			if result = string(each.Verdict); each.Score != nil {
				result += fmt.Sprint(", ", *each.Score)
			}
			if grade.Candidates = append(grade.Candidates, each); each.Verdict == finding.Pass {
				passed++
			}
		}
		results = append(results, fmt.Sprintf("%s (%s)", file.Name, result))
	}
	if passed < len(files) {
		return grade, finding.Refuse(finding.Unavailable, finding.SeveralFiles{Files: results})
	}
	grade = grade.Candidates[0]
	grade.Student.Notes = append(grade.Student.Notes, fmt.Sprintf("%d files could be the solution, and each passes.", passed))
	return grade, nil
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
// may have another name, stand above a menu that never ends or that exits, need a helper that
// was not handed in, or have been misread.
func mayHideWork(findings []finding.Finding) bool {
	neverLoaded := finding.Has[finding.WhileLoading](findings) && !finding.Has[finding.Crashed](findings)
	return neverLoaded || finding.Has[finding.NoFunction](findings) || finding.Has[finding.MissingHelper](findings) ||
		finding.Has[finding.NotUTF8](findings)
}

// Note says in a line how the work was read, and why it has no full marks or what it was warned of.
func (g Grade) Note() string {
	text := finding.Text(g.Findings...)
	switch found := g.Counterexample; {
	case finding.Has[finding.NotUTF8](g.Findings):
		text = finding.Text(finding.NotUTF8{})
	case found != nil:
		text = fmt.Sprintf("On %s: expected %v, got %s. %s",
			finding.Row(found.Nums), g.Problem.Value(found.Want), cmp.Or(found.Said, "no answer"),
			finding.Text(found.Findings...))
	case g.Verdict == finding.Pass:
		text = finding.Text(g.Warnings...)
	}
	text = protocol.Excerpt(strings.Join(strings.Fields(text), " "), 400)
	return strings.TrimSpace(strings.Join(append(slices.Clip(g.Student.Notes), text), " "))
}
