package runner

import (
	"context"
	"io"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/problem/cases"
)

type program struct{ Solution }

func (p program) Cost() cases.Cost { return cases.CostFor(p.Problem, false) }

func (p program) Run(ctx context.Context, rows [][]int64, round int, each func(judge.Reply) bool) error {
	for len(rows) > 0 {
		replies, err := p.runGames(ctx, rows[:p.gamesInOneRun(rows)], round)
		if err != nil {
			return err
		}
		for _, r := range replies {
			if !each(r) {
				return nil
			}
		}
		rows = rows[len(replies):]
	}
	return nil
}

// gamesInOneRun returns how many of the rows go into one input: as many as the problem
// allows, but together no more work than one longest row, since they share its limit.
func (p program) gamesInOneRun(rows [][]int64) int {
	count, work := 1, len(rows[0])*len(rows[0])
	for ; count < min(len(rows), p.Problem.MaxGames); count++ {
		if work += len(rows[count]) * len(rows[count]); work > p.Problem.MaxLen*p.Problem.MaxLen {
			break
		}
	}
	return count
}

// runGames returns the replies to some of the first rows, at least one.
//
// A run that fails as a whole does not say which game is to blame, since its output may
// have been buffered. That is the last game of the shortest input that fails.
func (p program) runGames(ctx context.Context, rows [][]int64, round int) ([]judge.Reply, error) {
	replies, failure, _, err := p.runOnce(ctx, rows, round)
	if failure == nil || err != nil {
		return replies, err
	}
	for good, bad := 0, len(rows); good+1 < bad; {
		try := (good + bad) / 2
		if failure.Verdict == finding.Timeout {
			try = good + 1 // so that only one more run uses up its time
		}
		shorter, failed, _, err := p.runOnce(ctx, rows[:try], round)
		switch {
		case err != nil:
			return nil, err
		case failed != nil:
			bad, failure = try, failed
		default:
			good, replies = try, shorter
		}
	}
	failure.Fresh = len(replies) == 0
	return append(replies, *failure), nil
}

// runOnce runs the program on one input. It returns a reply to each row, or else one failure.
func (p program) runOnce(ctx context.Context, rows [][]int64, round int) (
	replies []judge.Reply, failure *judge.Reply, hasRead bool, err error,
) {
	// A file and not a pipe, since programs open /dev/stdin or map it.
	stdin, err := p.newInput(p.Problem.Input(rows...))
	if err != nil {
		return nil, nil, false, err
	}
	defer stdin.remove()
	stdout, stderr := &answers{most: p.Limits.Output}, p.newPrints(nil)
	command := p.command(round)
	command.Stdin, command.Stdout, command.Stderr = stdin.File, stdout, stderr
	end, err := p.Workspace.Run(ctx, command)
	if err != nil {
		return nil, nil, false, err
	}
	if end.Stopped == errChatty {
		p.Quiet = true
		if replies, failure, hasRead, err = p.runOnce(ctx, rows, round); failure != nil {
			p.quieted(failure, stderr.Rest())
		} else if err == nil {
			p.quieted(&replies[0], stderr.Rest())
		}
		return replies, failure, hasRead, err
	}
	offset, _ := stdin.Seek(0, io.SeekCurrent)
	hasRead = offset > 0

	words := strings.Fields(stdout.String())
	if !end.Success || len(words) == 0 {
		r, err := p.failure(end, stdout.String()+stderr.Rest())
		isRight := strings.Join(words, "\n")+"\n" == p.Problem.Output(rows...)
		if r.CPU, r.Took = end.CPU, end.CPU; end.Stopped == nil && stderr.Printed() == 0 && isRight {
			r.Findings = []finding.Finding{finding.BadExit{Status: end.Status}}
		}
		return nil, &r, hasRead, err
	}
	if replies, failure = protocol.ReadOutput(p.Problem, stdout.String(), len(rows)); failure != nil {
		failure.Prints, failure.CPU = p.excerpt(stdout.String()+stderr.Rest()), end.CPU
	}
	for i := range replies {
		r, share := &replies[i], end.CPU/time.Duration(len(rows))
		r.Prints, r.Fresh, r.Memory, r.CPU, r.Took = p.excerpt(stderr.Rest()), i == 0, end.Memory, share, share
	}
	return replies, failure, hasRead, nil
}

// ReadsInput reports whether a program is seen to read its input: it moves through the
// file, or does different things with two of them.
func (s Solution) ReadsInput(ctx context.Context) bool {
	var seen [2]string
	for i, row := range [][]int64{{3, 9, 1, 2}, {80, 15, 30, 7, 7, 100}} {
		replies, failure, hasRead, err := program{s}.runOnce(ctx, [][]int64{row}, 0)
		switch {
		case err != nil || hasRead:
			return hasRead
		case failure != nil && failure.Verdict == finding.Timeout:
			return false
		case failure == nil:
			seen[i] = replies[0].Said + finding.Text(replies[0].Findings...)
		}
	}
	return seen[0] != seen[1]
}
