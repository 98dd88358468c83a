package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/winner/winner/internal/outdir"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/problem/kattis"
	"github.com/winner/winner/internal/problem/suite"
)

func newGen() *cobra.Command {
	var (
		name         = problem.LeetCode.Name
		dir          string
		length, seed int64
	)
	cmd := &cobra.Command{
		Use:   "gen",
		Short: "Write tests that wrong solutions cannot pass, or one long random row",
		Long: `With --out, write up to 60 tests for a problem under DIR/data, and show which
known mistakes each of them catches. DIR becomes a whole Kattis problem package,
with a statement, a validator and submissions, which DOMjudge can import.
With --length, print one random row of numbers from 0 to 10,000,000.
The same seed gives the same bytes on every platform.`,
		Example: `  winner gen --problem leetcode --out tests --seed 2718
  winner gen --length 100000000 | winner solve`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			given := cmd.Flags().Changed
			switch {
			case given("length") && (given("out") || given("problem")):
				return errors.New("--length prints one row, so it goes with neither --out nor --problem")
			case length < 0:
				return errors.New("--length cannot be negative")
			case given("length"):
				return printRandomRow(cmd.OutOrStdout(), length, uint64(seed))
			case dir == "":
				return errors.New("give --out DIR for a suite of tests, or --length N for one random row")
			}
			prob, _ := problem.Named(name) // the flag takes no other name
			return writeSuite(cmd, prob, uint64(seed), dir)
		},
	}
	addProblem(cmd, &name, "whose limits and file forms to use")
	cmd.Flags().StringVar(&dir, "out", "", "write the package into `DIR`, which must be new or empty")
	cmd.Flags().Int64Var(&length, "length", 0, "print a row of `N` numbers instead")
	cmd.Flags().Int64Var(&seed, "seed", 1, "another seed gives other rows")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	return cmd
}

func printRandomRow(w io.Writer, length int64, seed uint64) error {
	out, m := bufio.NewWriterSize(w, 1<<16), cases.NewMaker(problem.LeetCode, seed)
	if length == 0 {
		out.WriteString("[]\n")
	}
	for ; length > 0; length-- {
		gap := byte(' ')
		if length == 1 {
			gap = '\n'
		}
		digits := strconv.AppendInt(out.AvailableBuffer(), m.Between(m.Min, m.Max), 10)
		if _, err := out.Write(append(digits, gap)); err != nil {
			return err
		}
	}
	return out.Flush()
}

func writeSuite(cmd *cobra.Command, prob problem.Problem, seed uint64, dir string) error {
	if err := outdir.Check(dir); err != nil {
		return err
	}
	s, err := suite.Build(prob, seed)
	if err != nil {
		return err
	}
	catches := s.Catches()
	ctx, stop := interruptible(cmd)
	defer stop()
	if err := s.Write(ctx, dir); ctx.Err() != nil && err != nil {
		return exitInterrupted
	} else if err != nil {
		return err
	}

	var p page
	p.line("Wrote %d cases for %s to %s.", len(s.Cases), prob.Title, printable(filepath.Join(dir, "data")))
	p.line("Each answer was found by fusion and confirmed by the table.")
	p.paragraph("", packageNote(dir))
	p.heading("%-17s%-8s%s", "mistake", "fewest", "cases that catch its usual form")
	for _, c := range catches {
		p.wrap(fmt.Sprintf("%-17s%-8d", c.ID, c.Fewest), fmt.Sprintf("%25s", ""), ranges(c.Cases))
	}
	p.gap()
	p.paragraph("", `A mistake can be written in many ways. Under "fewest" is how many cases catch the way `+
		"that is hardest to catch.")
	return p.send(cmd.OutOrStdout())
}

// packageNote says what else is in dir, and whether Kattis's tools will refuse its name.
func packageNote(dir string) string {
	note := "With the statement, validator and submissions beside them, they make a Kattis problem package."
	if path, err := filepath.Abs(dir); err == nil && !kattis.ValidName(filepath.Base(path)) {
		note += " Before you run verifyproblem, rename the folder: it allows only a-z and 0-9 in the name."
	}
	return note
}

// ranges writes rising numbers, with a run as "03-07".
func ranges(numbers []int) (words []string) {
	for len(numbers) > 0 {
		n := 1
		for n < len(numbers) && numbers[n] == numbers[0]+n {
			n++
		}
		word := fmt.Sprintf("%02d", numbers[0])
		if n > 1 {
			word += fmt.Sprintf("-%02d", numbers[n-1])
		}
		words, numbers = append(words, word), numbers[n:]
	}
	return words
}
