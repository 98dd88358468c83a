package checking

import (
	"context"
	"errors"
	"fmt"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem/cases"
)

// Runner implements [check.Solution].
func (s solution) Runner() judge.Runner { return s }

// Cost implements [judge.Runner].
func (solution) Cost() cases.Cost { return cases.Call }

// Load implements [check.Solution].
func (s solution) Load(ctx context.Context) (protocol.Loaded, error) {
	loaded, _, err := s.runJob(ctx, nil, nil)
	return loaded, err
}

// Run implements [judge.Runner].
func (s solution) Run(ctx context.Context, rows [][]int64, _ int, each func(judge.Reply) bool) error {
	if !s.request.AsFunction {
		return finding.Refuse(finding.Unavailable, isProgram(s.request.Name))
	}
	return judge.InProcesses(rows, each, func(rows [][]int64, each func(judge.Reply) bool) (int, error) {
		_, done, err := s.runJob(ctx, rows, each)
		return done, err
	})
}

// runJob runs rows in one job, for as long as it lasts and each returns true. It returns how many it gave to each.
func (s solution) runJob(ctx context.Context, rows [][]int64, each func(judge.Reply) bool) (
	loaded protocol.Loaded, done int, err error,
) {
	var r run
	complete := func(reply judge.Reply, prints string) judge.Reply {
		reply.Prints, reply.Fresh = s.rename(protocol.Excerpt(prints, s.terms.MaxPrints)), done == 0
		if done++; r.isHushed {
			reply.Warning = finding.PrintsDropped{}
		}
		return reply
	}
	r.OnMark = func(prints, said string) (err error) {
		if loaded.Function == "" {
			loaded, err = s.request.ReadLoaded(said)
		} else {
			// A browser's clock is coarse. A call that it takes for instant would make any other look far slower.
			reply := protocol.ReadReply(s.terms.Problem, said)
			if reply.CPU, reply.Took = reply.Took, reply.Took+s.grain; !each(complete(reply, prints)) {
				return errEnough
			}
		}
		if err == nil && done == len(rows) {
			return errEnough
		}
		return err
	}
	if err := s.do(ctx, s.job(answerRows, protocol.Rows(rows)), &r); errors.Is(err, errEnough) {
		return loaded, done, nil
	} else if err != nil {
		return loaded, done, err
	}

	if r.How == overflowed && s.language == syntax.Python && !s.isDeep {
		s.isDeep = true
		loaded, more, err := s.runJob(ctx, rows[done:], each)
		return loaded, done + more, err
	}
	var row []int64
	if loaded.Function != "" {
		row = rows[done]
	}
	if done > 0 && (r.How == tooLarge || r.How == deniedMemory || r.How == lost) {
		return loaded, done, nil // it may only have piled up, so the row gets a new job
	}
	if r.How == lost {
		if s.losses++; s.losses == 1 {
			return s.runJob(ctx, rows, each) // a browser may end a frame for reasons of its own
		}
	}
	reply, err := s.failure(ctx, r.end, row)
	switch {
	case err != nil:
		return loaded, done, err
	case loaded.Function == "":
		return loaded, done, finding.Refuse(reply.Verdict, append(reply.Findings, finding.WhileLoading{})...)
	}
	each(complete(reply, r.Rest()))
	return loaded, done, nil
}

// shallow is the longest row on which no recursion that ends can use up a browser's stack.
const shallow = 24

// failure describes how a job ended without answering a row. The error is set if that is not the solution's fault.
func (s solution) failure(ctx context.Context, e end, row []int64) (r judge.Reply, err error) {
	r.Verdict = finding.Crash
	switch limits := s.terms.Limits; {
	case e.How == tooSlow:
		r.Verdict, r.CPU = finding.Timeout, limits.CPU
		r.Findings = []finding.Finding{prose("It gave no answer within %v.", limits.CPU)}
	case e.How == tooLarge:
		r.Findings = []finding.Finding{finding.TooMuchMemory{Limit: limits.Memory}}
		if e.Cause != "" {
			r.Findings[0] = prose("It was stopped for %s.", e.Cause)
		}
	case e.How == lost && s.hasItsMemory(ctx):
		r.Findings = []finding.Finding{finding.TooMuchMemory{Limit: limits.Memory}}
	case e.How == exited:
		r.Findings = []finding.Finding{finding.EndedEarly{Status: "exit status " + e.Cause}}
	case e.How == raised, e.How == overflowed && len(row) <= shallow:
		crash := finding.Crashed{File: s.request.Name, Line: max(0, e.Line), Cause: s.rename(e.Cause)}
		r.Findings, err = s.explain(ctx, crash.Cause, crash.Line, crash)
	default:
		err = finding.Refuse(finding.Unavailable, browserLimit(e))
	}
	return r, err
}

// hasItsMemory reports whether the browser lets JavaScript of our own take all that a solution may. If it
// ends a solution all the same, again and again, that has taken more.
func (s solution) hasItsMemory(ctx context.Context) bool {
	const program = "for (let i = 0, all = []; i < %d; i++) for (let k = 0, part = all[i] = []; k < 1 << 17; k++) part[k] = k / 3"
	probe, r := solution{s.session, s.request, fmt.Sprintf(program, s.Row.Memory>>20), protocol.Terms{Limits: s.Row}}, run{}
	probe.request.AsFunction = false
	return s.language == syntax.JavaScript && s.do(ctx, probe.job(runProgram, ""), &r) == nil && r.How == exited
}
