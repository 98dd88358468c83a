package runner

import (
	"context"
	"errors"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/toolchain/process"
)

type function struct{ Solution }

func (function) Cost() cases.Cost { return cases.Call }

// Load runs the driver on no rows, to learn which function the solution has.
func (s Solution) Load(ctx context.Context) (protocol.Loaded, error) {
	loaded, _, err := function{s}.runProcess(ctx, nil, 0, nil)
	return loaded, err
}

func (f function) Run(ctx context.Context, rows [][]int64, round int, each func(judge.Reply) bool) error {
	return judge.InProcesses(rows, each, func(rows [][]int64, each func(judge.Reply) bool) (int, error) {
		_, done, err := f.runProcess(ctx, rows, round, each)
		return done, err
	})
}

var errEnough = errors.New("no more answers are needed")

// runProcess runs rows in one process, for as long as it lives and each returns true. It
// returns how many it gave to each.
func (f function) runProcess(ctx context.Context, rows [][]int64, round int, each func(judge.Reply) bool) (
	loaded protocol.Loaded, done int, err error,
) {
	rowsFile, err := f.newInput(protocol.Rows(rows))
	if err != nil {
		return loaded, 0, err
	}
	defer rowsFile.remove()
	stdin, err := f.newInput(f.Stdin)
	if err != nil {
		return loaded, 0, err
	}
	defer stdin.remove()

	var meter process.Meter
	var spent time.Duration
	var refused error
	finished := false
	output := f.newPrints(func(prints, said string) error {
		meter.Renew()
		switch {
		case finished:
		case loaded.Function == "":
			loaded, refused = f.ReadLoaded(said)
			finished = refused != nil || len(rows) == 0
		default:
			r, usage := protocol.ReadReply(f.Problem, f.Rename(said)), meter.Usage()
			r.Prints, r.Fresh, r.CPU, r.Memory = f.excerpt(prints), done == 0, usage.CPU-spent, usage.Memory
			done, spent = done+1, usage.CPU
			finished = !each(r) || done == len(rows)
		}
		if finished {
			return errEnough
		}
		return nil
	})
	command := f.command(round)
	command.Env = append(command.Env, rowsFile.variable())
	command.Stdin, command.Stdout, command.Stderr, command.Meter = stdin.File, output, output, &meter
	end, err := f.Workspace.Run(ctx, command)
	if err != nil || finished {
		return loaded, done, errors.Join(err, refused)
	}
	if end.Stopped == errChatty {
		// The rows that have been answered are run again, since they may leave something behind.
		answered, seen, first := done, 0, output.Rest()
		f.Quiet = true
		loaded, done, err = f.runProcess(ctx, rows, round, func(r judge.Reply) bool {
			if seen++; seen == answered+1 {
				f.quieted(&r, first)
			}
			return seen <= answered || each(r)
		})
		return loaded, max(answered, done), err
	}

	r, err := f.failure(end, output.Rest())
	switch {
	case err != nil:
		return loaded, done, err
	case loaded.Function == "":
		return loaded, done, finding.Refuse(r.Verdict, append(r.Findings, finding.WhileLoading{})...)
	case end.Stopped == process.ErrMemory && done > 0:
		return loaded, done, nil // it may only have piled up, so the row gets a new process
	}
	r.Fresh, r.CPU = done == 0, end.CPU-spent
	each(r)
	return loaded, done + 1, nil
}
