package runner

// A driver loads a solution and calls its function. WINNER_ROWS names a file with a line
// for each row: its length, and then its numbers. Once the solution is loaded, the driver
// writes one of
//
//	␞winner ready predictTheWinner
//	␞winner ready predictTheWinner AssertionError   (leftover code stopped with this)
//	␞winner uncallable predictTheWinner
//	␞winner missing
//
// and then after each call the nanoseconds taken and the value returned:
//
//	␞winner 1200 true
//
// Standard input holds one empty line, so that a driver can tell whether it has been read.

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/process"
)

type function struct{ Solution }

func (function) Cost() cases.Cost { return cases.Call }

// Loaded is what a driver says once it has loaded the solution.
type Loaded struct {
	Function string
	Warning  finding.Finding // may be nil
}

// Load runs the driver on no rows, to learn which function the solution has.
func (s Solution) Load(ctx context.Context) (Loaded, error) {
	loaded, _, err := function{s}.runProcess(ctx, nil, 0, nil)
	return loaded, err
}

func (f function) Run(ctx context.Context, rows [][]int64, round int, each func(judge.Reply) bool) error {
	for more := true; more && len(rows) > 0; {
		_, done, err := f.runProcess(ctx, rows, round, func(r judge.Reply) bool {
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

var errEnough = errors.New("no more answers are needed")

// runProcess runs rows in one process, for as long as it lives and each returns true. It
// returns how many it gave to each.
func (f function) runProcess(ctx context.Context, rows [][]int64, round int, each func(judge.Reply) bool) (
	loaded Loaded, done int, err error,
) {
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&text, len(row), problem.Join(row, " "))
	}
	rowsFile, err := f.newInput(text.String())
	if err != nil {
		return loaded, 0, err
	}
	defer rowsFile.remove()
	stdin, err := f.newInput("\n")
	if err != nil {
		return loaded, 0, err
	}
	defer stdin.remove()

	var meter process.Meter
	var spent time.Duration
	var refused error
	finished := false
	output := &transcript{onMark: func(prints, said string) error {
		meter.Renew()
		switch {
		case finished:
		case loaded.Function == "":
			loaded, refused = f.readLoaded(said)
			finished = refused != nil || len(rows) == 0
		default:
			r, usage := f.readReply(said), meter.Usage()
			r.Prints, r.Fresh, r.CPU, r.Memory = f.excerpt(prints), done == 0, usage.CPU-spent, usage.Memory
			done, spent = done+1, usage.CPU
			finished = !each(r) || done == len(rows)
		}
		if finished {
			return errEnough
		}
		return nil
	}}
	command := f.command(round)
	command.Env = append(command.Env, rowsFile.variable())
	command.Stdin, command.Stdout, command.Stderr, command.Meter = stdin.File, output, output, &meter
	end, err := f.Workspace.Run(ctx, command)
	if err != nil || finished {
		return loaded, done, errors.Join(err, refused)
	}

	r, err := f.failure(end, string(output.pending))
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

func (f function) readLoaded(said string) (loaded Loaded, err error) {
	switch words := append(strings.Fields(said), "", "", ""); {
	case words[0] == "uncallable":
		return loaded, f.Uncallable(words[1])
	case words[0] != "ready" || words[1] == "":
		return loaded, f.NoFunction()
	case words[2] != "":
		return Loaded{words[1], finding.Leftovers{Error: words[2]}}, nil
	default:
		return Loaded{Function: words[1]}, nil
	}
}

func (f function) readReply(said string) (r judge.Reply) {
	took, value, _ := strings.Cut(said, " ")
	nanoseconds, _ := strconv.ParseInt(took, 10, 64)
	r.Took, r.Said = time.Duration(nanoseconds), value

	number, err := strconv.ParseInt(value, 10, 64)
	isNumber, wantsNumber := err == nil && value != "-0", f.Problem.Asks != problem.Wins
	switch {
	case wantsNumber && isNumber:
		r.Answer = number
	case !wantsNumber && (value == "true" || value == "True"):
		r.Answer, r.Said = 1, "true"
	case !wantsNumber && (value == "false" || value == "False"):
		r.Said = "false"
	case !wantsNumber && isNumber: // LeetCode takes any number but 0 for true
		r.Answer, r.Findings = min(1, max(number, -number)), []finding.Finding{finding.ReturnedNumber{Value: value}}
		if r.Answer != number {
			r.Warning = finding.NumberForTruth{}
		}
	default:
		r.Verdict, r.Said = finding.Wrong, ""
		shown := f.Rename(toolchain.Excerpt(value, 200))
		r.Findings = []finding.Finding{finding.NotAnAnswer{Value: shown, WantsNumber: wantsNumber}}
	}
	return r
}
