package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/solve"
	"github.com/winner/winner/internal/solve/input"
)

func newExplain() *cobra.Command {
	var (
		method = "table"
		format input.Format
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "explain [ROW]",
		Short: "Work through the solution on your own numbers",
		Long: `Give the answer, then work through a method step by step, for a row of up to
100 numbers. With no ROW, read standard input.
` + rowHelp,
		Example: `  winner explain 1 5 233 7
  winner explain --method linear 3 9 1 2 8`,
		RunE: func(cmd *cobra.Command, args []string) error {
			nums, err := readOneRow(cmd, args, format)
			if err != nil {
				return err
			}
			l, err := lesson.New(nums)
			if err != nil {
				return err
			}
			if asJSON {
				return printLessonJSON(cmd.OutOrStdout(), l)
			}
			var p page
			drawExplanation(&p, l, nums, method)
			return p.send(cmd.OutOrStdout())
		},
	}
	addMethod(cmd, &method)
	addFormat(cmd, &format)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result, the moves and the table as JSON")
	return cmd
}

// readOneRow returns the row for a lesson or a game.
func readOneRow(cmd *cobra.Command, args []string, format input.Format) (nums []int64, err error) {
	from := origins(args)
	if len(from) > 1 {
		return nil, fmt.Errorf("%s takes one row, but these arguments are not numbers and would be %d files",
			cmd.Name(), len(from))
	}
	err = from[0].read(cmd, func(text io.Reader, _ int64) (err error) {
		nums, err = input.One(text, input.Options{
			Format: format, MaxLen: lesson.MaxLen, Limited: cmd.Name(), Skipped: from[0].noteSkipped(cmd),
		})
		return err
	})
	return nums, err
}

func printLessonJSON(w io.Writer, l *lesson.Lesson) error {
	n := len(l.Nums)
	table := make([][]*int64, n)
	for i := range table {
		table[i] = make([]*int64, n)
	}
	for _, c := range l.Cells {
		table[c.I][c.J] = new(int64(c.Value))
	}
	cells, err := json.Marshal(table)
	if err != nil {
		return err
	}
	fields := appendJSONFields(nil, solve.Result{Outcome: l.Outcome, Length: int64(n), Moves: l.Ends}, true)
	_, err = fmt.Fprintf(w, "{%s,\"table\":%s}\n", fields, cells)
	return err
}
