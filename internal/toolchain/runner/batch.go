package runner

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/process"
)

// A batch is the variants of one solution, as a [repair.Batch].
type batch struct {
	*toolchain.Batch
	*toolchain.Workspace
	terms protocol.Terms
}

func (b batch) Built() []int {
	return slices.DeleteFunc(b.Numbers(), func(i int) bool { return b.Variants[i] == nil })
}

// solution returns an executable with so much processor time for a row, beyond starting.
func (b batch) solution(exe *toolchain.Executable, patience time.Duration) Solution {
	s := Solution{exe, b.terms}
	s.Limits.CPU = min(s.Limits.CPU, 60*time.Millisecond+b.StartUp+patience)
	s.Limits.Idle, s.Limits.Output = 5*time.Second, 4<<20
	return s
}

func (b batch) Runner(variant int, patience time.Duration) judge.Runner {
	return b.solution(b.Variants[variant], patience).Runner()
}

func (b batch) Sift(ctx context.Context, variants []int, rows [][]int64, patience time.Duration) []int {
	const longestForHost = 64 // a host has a small stack
	if b.Host != nil && !slices.ContainsFunc(rows, func(row []int64) bool { return len(row) > longestForHost }) {
		// A host cannot tell a wrong answer, and so runs every row that it is given. Most
		// variants fail on the first few.
		passing, host := variants, b.solution(b.Host, 3*patience)
		for _, count := range slices.Compact([]int{min(4, len(rows)), min(16, len(rows)), len(rows)}) {
			passing = inParallel(passing, func(share []int) []int { return host.sift(ctx, share, rows[:count], patience) })
		}
		// It only imitates a program's input and output, which may not suit this one.
		if len(passing) > 0 || host.AsFunction {
			return passing
		}
	}
	if b.StartUp > 0 {
		const mostProcesses = 80
		variants = variants[:min(len(variants), mostProcesses)]
	}
	return inParallel(variants, func(share []int) []int {
		return slices.DeleteFunc(share, func(i int) bool {
			return !judge.Passes(ctx, b.terms.Problem, b.Runner(i, patience), rows)
		})
	})
}

// inParallel deals the variants out to the processors, and returns those kept, in order.
func inParallel(variants []int, keep func(share []int) []int) []int {
	shares := make([][]int, min(runtime.GOMAXPROCS(0), 1+len(variants)/20))
	for k, i := range variants {
		shares[k%len(shares)] = append(shares[k%len(shares)], i)
	}
	var workers sync.WaitGroup
	for k := range shares {
		workers.Go(func() { shares[k] = keep(shares[k]) })
	}
	workers.Wait()
	return slices.Sorted(slices.Values(slices.Concat(shares...)))
}

// sift runs s, a host, and returns those of the variants that are right on every row. A host that
// cannot start passes none.
func (s Solution) sift(ctx context.Context, variants []int, rows [][]int64, patience time.Duration) (passing []int) {
	trials := protocol.NewTrials(s.Problem, s.AsFunction, rows)
	file, err := s.newInput(trials.Text())
	if err != nil {
		return nil
	}
	defer file.remove()
	for len(variants) > 0 {
		var meter process.Meter
		var said []string
		ready := false
		output := s.newPrints(func(_, text string) error {
			if meter.Renew(); text != protocol.NextVariant {
				said = append(said, text)
				return nil
			}
			if ready && len(variants) > 0 {
				if trials.AreRight(said) {
					passing = append(passing, variants[0])
				}
				variants = variants[1:]
			}
			ready, said = true, nil
			return nil
		})
		command := s.command(0)
		command.Args = slices.Clone(command.Args)
		for _, i := range variants {
			command.Args = append(command.Args, toolchain.VariantName(i))
		}
		command.Env = append(command.Env, file.variable(), fmt.Sprint("WINNER_PATIENCE=", patience.Milliseconds()))
		command.Stdout, command.Stderr, command.Meter = output, output, &meter
		if _, err := s.Workspace.Run(ctx, command); err != nil || !ready {
			break
		}
		variants = variants[min(1, len(variants)):]
	}
	return passing
}
