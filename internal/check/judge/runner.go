package judge

import (
	"context"
	"slices"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
)

// A Runner is a solution that can be asked about rows.
type Runner interface {
	// Run gives each the reply to every row in turn, until each returns false. It starts
	// a fresh process, and another whenever one ends. Runs with different values of round
	// find different bytes in memory that they have not set.
	Run(ctx context.Context, rows [][]int64, round int, each func(Reply) bool) error

	// Cost tells whether rows share a process.
	Cost() cases.Cost
}

// InProcesses is [Runner.Run] for what runs rows until its process ends, and returns how many it gave to each.
func InProcesses(rows [][]int64, each func(Reply) bool, run func(rows [][]int64, each func(Reply) bool) (int, error)) error {
	for more := true; more && len(rows) > 0; {
		done, err := run(rows, func(r Reply) bool {
			more = each(r)
			return more
		})
		if err != nil {
			return err
		}
		rows = rows[done:]
	}
	return nil
}

// A Reply is what a solution did with one row.
type Reply struct {
	// A Runner sets Verdict only where there is no answer. [Ask] sets the rest.
	Verdict  finding.Verdict
	Answer   int64
	Said     string            // the answer as the solution wrote it, or "" if there is none
	Findings []finding.Finding // what to say if the row fails
	Warning  finding.Finding   // what to say of how it was run, or nil
	Prints   string            // the start of whatever else it printed

	Fresh  bool          // it was the first row of its process
	Took   time.Duration // the call alone, where that can be told
	CPU    time.Duration // its share of the process's time; right in sum, but coarse
	Memory int64         // the most that the process had used by then

	lane int // which of several runners gave it
}

// Fails reports whether the row was not passed.
func (r Reply) Fails() bool { return r.Verdict != finding.Pass }

// answered reports whether there is an answer, right or wrong.
func (r Reply) answered() bool { return r.Said != "" }

// Stops reports whether the process did not survive the row.
func (r Reply) Stops() bool { return r.Verdict == finding.Crash || r.Verdict == finding.Timeout }

// failsLike reports whether two replies are the same sort of failure.
func (r Reply) failsLike(other Reply) bool {
	return r.Verdict == other.Verdict && r.answered() == other.answered()
}

// Same reports whether two replies to a row are one behaviour.
func (r Reply) Same(other Reply) bool { return r.failsLike(other) && r.Answer == other.Answer }

// Ask returns the replies to the rows, each with its verdict. It ends early after a
// reply for which enough returns true.
func Ask(ctx context.Context, p problem.Problem, r Runner, rows [][]int64, round int, enough func(Reply) bool) (
	replies []Reply, err error,
) {
	err = r.Run(ctx, rows, round, func(reply Reply) bool {
		switch {
		case !reply.answered():
		case reply.Answer == p.Want(rows[len(replies)]):
			reply.Verdict, reply.Findings = finding.Pass, nil
		default:
			reply.Verdict = finding.Wrong
		}
		replies = append(replies, reply)
		return !enough(reply)
	})
	return replies, err
}

// AskApart is [Ask] for traces, which need each row's prints by themselves: a program that takes several
// games gets one at a time. An error ends the replies early.
func AskApart(ctx context.Context, p problem.Problem, r Runner, rows [][]int64, enough func(Reply) bool) (replies []Reply) {
	atOnce := len(rows)
	if p.MaxGames > 0 {
		atOnce = 1
	}
	for some := range slices.Chunk(rows, atOnce) {
		more, err := Ask(ctx, p, r, some, 0, enough)
		if replies = append(replies, more...); err != nil || slices.ContainsFunc(more, enough) {
			break
		}
	}
	return replies
}

// AreRight reports whether the replies are the right answers to the rows.
func AreRight(p problem.Problem, replies []Reply, rows [][]int64) bool {
	return slices.EqualFunc(replies, rows, func(r Reply, row []int64) bool { return r.answered() && r.Answer == p.Want(row) })
}

// Passes reports whether r is right on every row.
func Passes(ctx context.Context, p problem.Problem, r Runner, rows [][]int64) bool {
	replies, err := Ask(ctx, p, r, rows, 0, Reply.Fails)
	return err == nil && len(replies) == len(rows) && !replies[len(rows)-1].Fails()
}
