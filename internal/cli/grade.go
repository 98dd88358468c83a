package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/grade"
	"github.com/winner/winner/internal/outdir"
	"github.com/winner/winner/internal/toolchain/process"
)

// A gradeRun is one run of the command.
type gradeRun struct {
	grade.Grader
	out                            string
	asJSON, gradescope, unconfined bool
}

func newGrade() *cobra.Command {
	var flags checkerFlags
	var run gradeRun
	cmd := &cobra.Command{
		Use:   "grade PATH",
		Short: "Grade a class, from a folder or a ZIP of submissions",
		Long: `Check each student's solution, and print a row of CSV for each student. PATH is a
folder or a ZIP from Canvas, Moodle or GitHub Classroom, or one with a file or a
folder for each student.

A pass scores 100. Otherwise the score counts the kinds of row that are passed
whole. It is empty, with the reason beside it, where a person must look.

Submissions are compiled and run under bubblewrap, with no network and no way to
your files. The exit code is 0 when grading is done, whatever the grades.`,
		Example: `  winner grade submissions.zip > grades.csv
  winner grade --problem cses --out reports homework/ > grades.csv`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			switch {
			case len(args) != 1:
				return errors.New("name one folder or ZIP of submissions, as in: winner grade submissions.zip")
			case run.asJSON && run.gradescope:
				return errors.New("--json and --gradescope each choose what is printed; give only one")
			case cmd.Flags().Changed("out") && run.out == "":
				return errors.New("--out needs the name of a folder")
			}
			if run.Checker, err = flags.checker(cmd); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd)
			defer stop()
			if err = run.run(ctx, cmd, args[0]); err != nil && ctx.Err() != nil {
				return exitInterrupted
			}
			return err
		},
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&run.out, "out", "",
		"also write a report for each student into `DIR`, which must be new or empty")
	cmd.Flags().BoolVar(&run.Repair, "repair", false, "put the faulty line and its repair in the reports")
	cmd.Flags().BoolVar(&run.asJSON, "json", false, "print one JSON object for each student")
	cmd.Flags().BoolVar(&run.gradescope, "gradescope", false, "take PATH as one submission, and print a results.json")
	cmd.Flags().BoolVar(&run.unconfined, "unconfined", false,
		"run the submissions with all your rights, without bubblewrap")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	return cmd
}

func (r *gradeRun) run(ctx context.Context, cmd *cobra.Command, path string) (err error) {
	if r.out != "" {
		if err := outdir.Check(r.out); err != nil {
			return err
		}
	}
	var ownOutput fs.FileInfo // as in "winner grade . > grades.csv", which is no student's
	if file, ok := cmd.OutOrStdout().(*os.File); ok {
		ownOutput, _ = file.Stat()
	}
	download, err := grade.Open(path, ownOutput)
	if err != nil {
		return err
	}
	defer download.Close()
	students := []grade.Student{download.AsOneStudent()}
	if !r.gradescope {
		if students, err = download.Students(); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		for _, note := range download.Notes {
			cmd.PrintErrln(printable(note))
		}
	}
	if err := r.confine(ctx, path); err != nil {
		return err
	}

	bar := newProgress(cmd.ErrOrStderr())
	r.OnDone = func(done int) { bar.show("graded %d of %d", done, len(students)) }
	grades, err := r.All(ctx, students)
	if bar.clear(); err != nil {
		return err
	}
	// Nothing is written until all are graded, so an interrupted run leaves no half of a class.
	if r.out != "" {
		if err := outdir.Write(ctx, r.out, reportFiles(grades)); err != nil {
			return err
		}
	}
	switch {
	case r.gradescope:
		return printJSON(cmd.OutOrStdout(), gradescopeResults(grades[0]))
	case r.asJSON:
		err = printGradesJSON(cmd.OutOrStdout(), grades)
	default:
		err = printGradesCSV(cmd.OutOrStdout(), grades)
	}
	cmd.PrintErr(gradesSummary(grades))
	return err
}

func (r *gradeRun) confine(ctx context.Context, path string) (err error) {
	if r.unconfined {
		return nil
	}
	hidden := []string{path, "/dev/stdout"}
	if r.out != "" {
		hidden = append(hidden, r.out)
	}
	if r.Checker.Sandbox, err = process.NewSandbox(ctx, hidden...); err != nil {
		return fmt.Errorf(`students' code cannot be confined: %w
On Linux, install the package bubblewrap, and allow it user namespaces. Elsewhere, or in a
container, grade in a virtual machine or a container that holds nothing else, and add
--unconfined: the submissions then run with all your rights`, err)
	}
	return nil
}

// gradesSummary tells what a teacher should not miss in a long table.
func gradesSummary(grades []grade.Grade) string {
	passed, unscored, problems := 0, 0, map[string]bool{}
	for _, g := range grades {
		if g.Score == nil {
			unscored++
			continue
		}
		if problems[g.Problem.Name] = true; g.Verdict == finding.Pass {
			passed++
		}
	}
	text := fmt.Sprintf("%s: %d with full marks, %d with less, and %d without a score, for you to look at.\n",
		finding.Count(len(grades), "student"), passed, len(grades)-passed-unscored, unscored)
	if len(problems) > 1 {
		text += fmt.Sprintf("They solved different problems (%s). Give --problem to hold them to one.\n",
			strings.Join(slices.Sorted(maps.Keys(problems)), ", "))
	}
	return text
}
