package runner

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/toolchain"
)

// A batch is the variants of one solution, as a [repair.Batch].
type batch struct {
	*toolchain.Batch
	*toolchain.Workspace
	terms    protocol.Terms
	progress func(doing string) // may be nil
}

func (b batch) Built() []int {
	return slices.DeleteFunc(b.Numbers(), func(i int) bool { return b.Variants[i] == nil })
}

// solution returns an executable with so much processor time for a row, beyond starting.
func (b batch) solution(exe *toolchain.Executable, patience time.Duration, keepsPrints bool) Solution {
	s := Solution{exe, b.terms}
	s.Limits.CPU = min(s.Limits.CPU, 60*time.Millisecond+b.StartUp+patience)
	s.Limits.Idle, s.Limits.Output = 5*time.Second, 128<<10 // on a short row, only a copy that runs away reports more
	if !keepsPrints {
		s.MaxPrints, s.Limits.Output = 0, 4<<20
	}
	return s
}

func (b batch) Runner(variant int, patience time.Duration) judge.Runner {
	return b.solution(b.Variants[variant], patience, false).Runner()
}

func (b batch) Sift(ctx context.Context, variants []int, rows [][]int64, patience time.Duration) []int {
	p := b.terms.Problem
	if b.Host != nil && !slices.ContainsFunc(rows, func(row []int64) bool { return len(row) > longestForHost }) {
		// A host cannot tell a wrong answer, and so runs every row that it is given. Most
		// variants fail on the first few.
		passing, host := variants, b.solution(b.Host, 3*patience, false)
		var suits atomic.Bool // it only imitates a program's input and output, which may not suit this one
		for _, count := range slices.Compact([]int{min(4, len(rows)), min(16, len(rows)), len(rows)}) {
			if len(passing) <= 2 && count < len(rows) {
				continue
			}
			// Games go in pairs, which is enough to show what one leaves behind for the next.
			trials := protocol.NewTrials(p, b.AsFunction, rows[:count], 2)
			passing = b.inParallel(passing, func(share []int, tried func(int, bool)) {
				host.hostVariants(ctx, share, trials, patience, func(i int, replies []judge.Reply) {
					suits.CompareAndSwap(false, len(replies) == count && replies[count-1].Said != "")
					tried(i, judge.AreRight(p, replies, rows[:count]))
				})
			})
		}
		if suits.Load() || b.AsFunction {
			return passing
		}
	}
	if b.StartUp > 0 {
		const mostProcesses = 80
		variants = variants[:min(len(variants), mostProcesses)]
	}
	return b.inParallel(variants, func(share []int, tried func(int, bool)) {
		for _, i := range share {
			tried(i, judge.Passes(ctx, p, b.Runner(i, patience), rows))
		}
	})
}

func (b batch) Replies(ctx context.Context, variants []int, rows [][]int64, patience time.Duration, each func(int, []judge.Reply)) {
	p := b.terms.Problem
	b.inParallel(variants, func(share []int, tried func(int, bool)) {
		take := func(i int, replies []judge.Reply) {
			each(i, replies)
			tried(i, false)
		}
		if b.Host != nil {
			trials := protocol.NewTrials(p, b.AsFunction, rows, 1)
			b.solution(b.Host, 3*patience, true).hostVariants(ctx, share, trials, patience, take)
			return
		}
		for _, i := range share {
			r := b.solution(b.Variants[i], patience, true).Runner()
			take(i, judge.AskApart(ctx, p, r, rows, judge.Reply.Stops))
		}
	})
}

// inParallel deals the variants out to the processors. It returns, in order, those that try has kept.
func (b batch) inParallel(variants []int, try func(share []int, tried func(variant int, keep bool))) (kept []int) {
	shares := make([][]int, min(runtime.GOMAXPROCS(0), 1+len(variants)/8))
	for k, i := range variants {
		shares[k%len(shares)] = append(shares[k%len(shares)], i)
	}
	var mu sync.Mutex
	done := 0
	tried := func(variant int, keep bool) {
		mu.Lock()
		defer mu.Unlock()
		if done++; b.progress != nil {
			b.progress(fmt.Sprintf("trying small changes, %d of %d", done, len(variants)))
		}
		if keep {
			kept = append(kept, variant)
		}
	}
	var workers sync.WaitGroup
	for _, share := range shares {
		workers.Go(func() { try(share, tried) })
	}
	workers.Wait()
	slices.Sort(kept)
	return kept
}
