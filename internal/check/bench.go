package check

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/repair"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/all"
	"github.com/winner/winner/internal/toolchain/runner"
)

// searchTime is the backstop of a search, whose budget is otherwise a count of candidates.
const searchTime = 3 * time.Minute

// Repair looks for the faulty line of a solution that fails on a row, by running changed
// copies of it. It fails only if ctx ends.
func (c Checker) Repair(ctx context.Context, report *Report) error {
	if report.Counterexample == nil || c.Rows != nil {
		return nil
	}
	limited, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	c.EveryKind = false
	b := &bench{attempt: attempt{Checker: c, ctx: limited}, failed: report}
	defer b.close()
	found := repair.Search(limited, repair.Failure{
		Language: report.request.Language, Text: report.request.Text, Function: report.function,
		Problem: report.Problem, Result: report.Result,
	}, b)
	if ctx.Err() == nil {
		report.Cause, report.Lines, report.Confirming = found.Cause, found.Lines, b.confirming
	}
	return ctx.Err()
}

// A bench builds and runs the variants of one solution, as a [repair.Bench].
type bench struct {
	attempt
	failed     *Report
	batch      *toolchain.Batch
	confirming time.Duration
}

func (b *bench) Build(texts []string) (built []int) {
	request := b.failed.request
	request.OnHelper, request.NoSanitizers = nil, b.failed.Verdict != finding.Crash
	w, err := b.open(request)
	if err != nil {
		return nil
	}
	b.progress("building " + finding.Count(len(texts), "small change"))
	if b.batch, err = all.Builders[request.Language].BuildVariants(w, texts); err != nil {
		return nil
	}
	return slices.DeleteFunc(b.batch.Numbers(), func(i int) bool { return b.batch.Variants[i] == nil })
}

// solution returns an executable with so much processor time for a row, beyond starting.
func (b *bench) solution(exe *toolchain.Executable, patience time.Duration) runner.Solution {
	s := runner.Solution{Executable: exe, Problem: b.failed.Problem, Limits: b.Limits.Row}
	s.Limits.CPU = min(s.Limits.CPU, 60*time.Millisecond+b.batch.StartUp+patience)
	s.Limits.Idle, s.Limits.Output = 5*time.Second, 4<<20
	return s
}

func (b *bench) Runner(variant int, patience time.Duration) judge.Runner {
	return b.solution(b.batch.Variants[variant], patience).Runner()
}

func (b *bench) Sift(variants []int, rows [][]int64, patience time.Duration) (passing []int) {
	const longestForHost = 64 // a host has a small stack
	if b.batch.Host != nil && !slices.ContainsFunc(rows, func(row []int64) bool { return len(row) > longestForHost }) {
		host := b.solution(b.batch.Host, 3*patience)
		passing = b.inParallel(variants, func(share []int, tried func()) []int {
			passing, _ := host.Sift(b.ctx, share, rows, patience, tried) // a host that fails passes none
			return passing
		})
		// A host only imitates a program's input and output, which may not suit this one.
		if len(passing) > 0 || host.AsFunction {
			return passing
		}
	}
	if b.batch.StartUp > 0 {
		const mostProcesses = 80
		variants = variants[:min(len(variants), mostProcesses)]
	}
	return b.inParallel(variants, func(share []int, tried func()) []int {
		return slices.DeleteFunc(share, func(i int) bool {
			defer tried()
			return !judge.Passes(b.ctx, b.failed.Problem, b.Runner(i, patience), rows)
		})
	})
}

// inParallel deals the variants out to the processors, and returns those kept, in order.
func (b *bench) inParallel(variants []int, keep func(share []int, tried func()) []int) (kept []int) {
	shares := make([][]int, min(runtime.GOMAXPROCS(0), 1+len(variants)/20))
	for k, i := range variants {
		shares[k%len(shares)] = append(shares[k%len(shares)], i)
	}
	var mu sync.Mutex
	done := 0
	tried := func() {
		mu.Lock()
		defer mu.Unlock()
		done++
		b.progress(fmt.Sprintf("trying small changes, %d of %d", done, len(variants)))
	}
	var workers sync.WaitGroup
	for k := range shares {
		workers.Go(func() { shares[k] = keep(shares[k], tried) })
	}
	workers.Wait()
	return slices.Sorted(slices.Values(slices.Concat(shares...)))
}

func (b *bench) Check(text string) judge.Result {
	defer func(start time.Time) { b.confirming += time.Since(start) }(time.Now())
	c, request := b.Checker, b.failed.request
	if b.Progress != nil {
		c.Progress = func(doing string) { b.Progress("a likely repair: " + doing) }
	}
	request.Text, request.AsFunction, request.OnHelper = text, false, nil
	return c.attempt(b.ctx, request).Result
}
