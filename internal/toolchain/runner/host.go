package runner

// A host tries many variants of a solution in one process, where a process for each would
// be slow. Its arguments name the variants. WINNER_ROWS names a file with a line for each
// trial: the right answers, a bar, and the input. For a function that is one row, and
// true is 1; for a program it is the whole input, with a semicolon for each line end.
//
//	1|1 5 233 7
//	8|4;4 5 1 3;
//
// The host writes the mark and "ready", and then for each variant "passes" or "fails". A
// trial gets WINNER_PATIENCE milliseconds of processor time. A variant that ends the host
// has failed, and a new host goes on from the next.

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/toolchain"
	"github.com/winner/winner/internal/toolchain/process"
)

// Sift runs s, a host, and returns those of the variants that are right on every row. It
// calls tried after each.
func (s Solution) Sift(ctx context.Context, variants []int, rows [][]int64, patience time.Duration, tried func()) (
	passing []int, err error,
) {
	trials, err := s.newInput(s.trials(rows))
	if err != nil {
		return nil, err
	}
	defer trials.remove()
	for len(variants) > 0 {
		var meter process.Meter
		ready := false
		output := &transcript{onMark: func(_, said string) error {
			if meter.Renew(); ready && len(variants) > 0 {
				if said == "passes" {
					passing = append(passing, variants[0])
				}
				variants = variants[1:]
				tried()
			}
			ready = true
			return nil
		}}
		command := s.command(0)
		command.Args = slices.Clone(command.Args)
		for _, i := range variants {
			command.Args = append(command.Args, toolchain.VariantName(i))
		}
		command.Env = append(command.Env, trials.variable(), fmt.Sprint("WINNER_PATIENCE=", patience.Milliseconds()))
		command.Stdout, command.Stderr, command.Meter = output, output, &meter
		if _, err := s.Workspace.Run(ctx, command); err != nil || !ready {
			return passing, err
		}
		variants = variants[min(1, len(variants)):]
	}
	return passing, nil
}

func (s Solution) trials(rows [][]int64) string {
	var text strings.Builder
	// Games go in pairs, which is enough to show what one leaves behind for the next.
	for games := range slices.Chunk(rows, 1+min(1, s.Problem.MaxGames)) {
		if s.AsFunction {
			fmt.Fprintf(&text, "%d|%s\n", s.Problem.Want(games[0]), problem.Join(games[0], " "))
			continue
		}
		answers := strings.Join(strings.Fields(s.Problem.Output(games...)), " ")
		fmt.Fprintf(&text, "%s|%s\n", answers, strings.ReplaceAll(s.Problem.Input(games...), "\n", ";"))
	}
	return text.String()
}
