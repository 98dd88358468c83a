package judge

import (
	"context"
	"sync"

	"github.com/winner/winner/internal/problem/cases"
)

// together is a Runner that deals the rows out to several runners of one solution. The replies come
// in the order of the rows, so a report does not depend on how many there are.
type together []Runner

func (t together) Cost() cases.Cost { return t[0].Cost() }

func (t together) Run(ctx context.Context, rows [][]int64, round int, each func(Reply) bool) error {
	return deal(ctx, t, rows, each, func(ctx context.Context, lane int, share [][]int64, put func(Reply) bool) error {
		return t[lane].Run(ctx, share, round, func(r Reply) bool {
			r.lane = lane
			return put(r)
		})
	})
}

// deal gives the tasks to the runners' lanes in turn. The lanes work at the same time, and each puts one
// result for each task of its share. take gets those in the order of the tasks, until it returns false.
func deal[Task, Result any](ctx context.Context, runners together, tasks []Task, take func(Result) bool,
	work func(ctx context.Context, lane int, share []Task, put func(Result) bool) error,
) error {
	lanes := min(len(runners), len(tasks))
	if lanes <= 1 {
		return work(ctx, 0, tasks, take)
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	results, errs := make([]chan Result, lanes), make([]error, lanes)
	for lane := range lanes {
		var share []Task
		for i := lane; i < len(tasks); i += lanes {
			share = append(share, tasks[i])
		}
		results[lane] = make(chan Result, len(share))
		workers.Go(func() {
			defer close(results[lane])
			errs[lane] = work(ctx, lane, share, func(r Result) bool {
				results[lane] <- r
				return ctx.Err() == nil
			})
		})
	}
	for i := range tasks {
		if r, ok := <-results[i%lanes]; !ok {
			return errs[i%lanes]
		} else if !take(r) {
			break
		}
	}
	return nil
}
