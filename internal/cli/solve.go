package cli

import (
	"bufio"
	"cmp"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/winner/winner/internal/solve"
	"github.com/winner/winner/internal/solve/input"
)

type solveFlags struct {
	method, print string
	format        input.Format
	moves, json   bool
}

func newSolve() *cobra.Command {
	flags := solveFlags{method: "linear"}
	cmd := &cobra.Command{
		Use:   "solve [ROW]",
		Short: "Say who wins, the scores and the best opening",
		Long: `Say who wins, both scores and the best opening, for a row of any size. Several
games give one result each, in order. With no ROW, read standard input.
` + rowHelp,
		Example: `  winner solve 1 5 233 7
  winner solve --moves "[3, -9, 1, 2]"
  winner solve --json --format lines games.txt
  winner solve --format counted --print first < test.in`,
		RunE: func(cmd *cobra.Command, args []string) error { return runSolve(cmd, origins(args), flags) },
	}
	addMethod(cmd, &flags.method)
	addFormat(cmd, &flags.format)
	addChoice(cmd, &flags.print, "print", "print only this value, as a judge wants it", "wins", "first", "margin")
	cmd.Flags().BoolVar(&flags.moves, "moves", false, "show who takes what")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print one JSON object for each game")
	return cmd
}

func addMethod(cmd *cobra.Command, method *string) {
	addChoice(cmd, method, "method", "how to find the answer", "linear", "table", "memo", "rolling")
}

func runSolve(cmd *cobra.Command, from []origin, flags solveFlags) error {
	if flags.print != "" && (flags.json || flags.moves) {
		return errors.New("--print gives one bare value, so it goes with neither --json nor --moves")
	}
	out := &resultWriter{Writer: bufio.NewWriterSize(cmd.OutOrStdout(), 1<<16), flags: flags}
	bar, isScreen := newProgress(cmd.ErrOrStderr()), isTerminal(cmd.OutOrStdout())
	for _, src := range from {
		if len(from) > 1 {
			out.heading = printable(src.label())
		}
		before := out.results
		err := src.read(cmd, func(text io.Reader, size int64) error {
			opts := solve.Options{Format: flags.format, Method: flags.method, Moves: flags.moves}
			opts.Skipped = func(note string) {
				bar.clear()
				src.noteSkipped(cmd)(note)
			}
			opts.Progress = func(read int64, idle bool) error {
				if out.results > before && isScreen {
					bar.clear() // the results show progress, and would run into its line
				} else {
					showRead(bar, read, size)
				}
				if idle {
					return out.Flush()
				}
				return nil
			}
			return solve.Text(text, opts, out.write)
		})
		bar.clear()
		if err := cmp.Or(out.Flush(), err); err != nil {
			return err
		}
	}
	return nil
}

// showRead shows how much of a text of this size, or of unknown size 0, is done.
func showRead(bar *progress, read, size int64) {
	switch megabytes := read / 1e6; {
	case megabytes > 0 && size > 0:
		bar.show("read %d MB of %d", megabytes, size/1e6)
	case megabytes > 0:
		bar.show("read %d MB", megabytes)
	}
}
