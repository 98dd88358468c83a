package runner

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/process"
)

// A host may have a small stack. It is sure to serve rows up to one length, and is tried up to another.
const longestForHost, longestTried = 64, 300

// runHost runs s, a host, on the variants of these names. It gives each the replies to every trial
// that one of them gets through, and then tells it that the variant is over. It reports whether the host started.
func (s Solution) runHost(ctx context.Context, names []string, trials protocol.Trials, patience time.Duration,
	each func(replies []judge.Reply, isOver bool),
) (started bool) {
	file, err := s.newInput(trials.Text())
	if err != nil {
		return false
	}
	defer file.remove()
	var meter process.Meter
	var spent time.Duration
	trial := 0
	output := s.newPrints(func(prints, said string) error {
		switch meter.Renew(); {
		case said != protocol.NextVariant:
			replies := trials.Read(trial, prints, said)
			if cpu := meter.Usage().CPU; replies != nil {
				replies[0].CPU, spent = cpu-spent, cpu
			}
			trial++
			each(replies, false)
		case started:
			trial = 0
			each(nil, true)
		default:
			started = true
		}
		return nil
	})
	command := s.command(0)
	command.Args = slices.Concat(command.Args, names)
	command.Env = append(command.Env, file.variable(), fmt.Sprint("WINNER_PATIENCE=", patience.Milliseconds()))
	command.Stdout, command.Stderr, command.Meter = output, output, &meter
	_, err = s.Workspace.Run(ctx, command)
	return started && err == nil
}

// hostVariants runs s, a host, and gives each the replies of every variant that it gets through.
func (s Solution) hostVariants(ctx context.Context, variants []int, trials protocol.Trials, patience time.Duration,
	each func(variant int, replies []judge.Reply),
) {
	for started := true; started && len(variants) > 0; variants = variants[min(1, len(variants)):] {
		var names []string
		for _, i := range variants {
			names = append(names, toolchain.VariantName(i))
		}
		var replies []judge.Reply
		started = s.runHost(ctx, names, trials, patience, func(more []judge.Reply, isOver bool) {
			if replies = append(replies, more...); isOver && len(variants) > 0 {
				each(variants[0], replies)
				variants, replies = variants[1:], nil
			}
		})
	}
}

// A hosted program is one whose short rows go to its host, since starting takes most of their time.
//
// A host only imitates a program's start, input and output. So it is believed on right answers once
// it has agreed with the program itself on one, and likewise on wrong answers. Where it gives no
// answer the program is run, and if the two ever disagree the host is not asked again.
type hosted struct {
	program
	believed map[bool]bool // by whether the answer is right
	isUnfit  bool
}

func isShort(row []int64) bool { return len(row) <= longestTried }

func (h *hosted) Run(ctx context.Context, rows [][]int64, round int, each func(judge.Reply) bool) error {
	const fewest = 4 // rows for which a host is worth starting
	short := slices.DeleteFunc(slices.Clone(rows), func(row []int64) bool { return !isShort(row) })
	if len(short) < fewest || round > 0 || h.isUnfit {
		return h.program.Run(ctx, rows, round, each)
	}
	ahead, stop := h.runAhead(ctx, short)
	defer stop()
	for i, row := range rows {
		var r judge.Reply
		if isShort(row) {
			r = <-ahead
		}
		isRight := r.Answer == h.Problem.Want(row)
		if r.Said != "" && h.believed[isRight] {
			if !each(r) {
				return nil
			}
			continue
		}
		own, err := h.runGames(ctx, rows[i:i+1], round)
		if err != nil {
			return err
		}
		if isShort(row) {
			h.isUnfit = r.Said != own[0].Said && (r.Said != "" || len(row) <= longestForHost)
			if r.Said != "" {
				h.believed[isRight] = true
				h.believed[!isRight] = h.believed[!isRight] || h.IsCopy // a copy is held to the solution's answers anyway
			}
		}
		if !each(own[0]) {
			return nil
		} else if isShort(row) && (h.isUnfit || r.Said == "") {
			stop()
			return h.Run(ctx, rows[i+1:], round, each)
		}
	}
	return nil
}

// runAhead starts the host. The channel has its replies, and is closed when it ends.
func (h *hosted) runAhead(ctx context.Context, rows [][]int64) (replies <-chan judge.Reply, stop func()) {
	const patience = time.Second
	ctx, cancel := context.WithCancel(ctx)
	ahead, host := make(chan judge.Reply, len(rows)), Solution{h.Host, h.Terms}
	if !h.IsCopy { // whose prints are its reports
		host.Quiet, host.MaxPrints = true, 0
	}
	host.Limits.CPU, host.Limits.Idle = min(h.Limits.CPU, 2*patience), min(h.Limits.Idle, 2*time.Second)
	go func() {
		defer close(ahead)
		sent := 0
		trials := protocol.NewTrials(h.Problem, false, rows, 1)
		host.runHost(ctx, []string{protocol.Stem}, trials, patience, func(replies []judge.Reply, isOver bool) {
			if sent++; isOver || replies == nil || sent > len(rows) {
				cancel()
			} else if ctx.Err() == nil {
				ahead <- replies[0]
			}
		})
	}()
	return ahead, func() {
		cancel()
		for range ahead { // until the host has ended
		}
	}
}
