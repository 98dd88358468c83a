package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/grade"
	"github.com/winner/winner/internal/grade/gradebook"
	"github.com/winner/winner/internal/grade/summary"
	"github.com/winner/winner/internal/outdir"
	"github.com/winner/winner/internal/toolchain/process"
)

// A gradeRun is one run of the command.
type gradeRun struct {
	grade.Grader
	out, summary, gradebook, column string
	asJSON, gradescope, unconfined  bool
	showsRepairs                    bool // to students and programs; the summary may have them without

	book      *gradebook.Book
	bookNotes []string
}

func newGrade() *cobra.Command {
	var flags checkerFlags
	var run gradeRun
	cmd := &cobra.Command{
		Use:   "grade PATH",
		Short: "Grade a class, from a folder or a ZIP of submissions",
		Long: `Check each student's solution, and print a row of CSV for each student. PATH is a
folder or a ZIP from Canvas, Moodle, Blackboard, Brightspace or Gradescope, or
one with a file or a folder for each student. With --gradebook, print your own
export instead, with one column filled, ready to import.

A pass scores 100. Otherwise the score counts the kinds of row that are passed
whole. It is empty, with the reason beside it, where a person must look.

Submissions are compiled and run under bubblewrap, with no network and no way to
your files. The exit code is 0 when grading is done, whatever the grades.`,
		Example: `  winner grade submissions.zip > grades.csv
  winner grade --problem cses --out reports --summary class.html homework/
  winner grade --gradebook export.csv --column "Week 5" hw.zip > import.csv`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(args) != 1 {
				return errors.New("name one folder or ZIP of submissions, as in: winner grade submissions.zip")
			} else if err := run.checkFlags(cmd); err != nil {
				return err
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
	cmd.Flags().StringVar(&run.summary, "summary", "", "also write a page on what to reteach, as HTML, to `FILE`")
	cmd.Flags().StringVar(&run.gradebook, "gradebook", "", "print this `FILE`, exported from the site, with --column filled")
	cmd.Flags().StringVar(&run.column, "column", "", "the `NAME` of the gradebook's column to fill")
	cmd.Flags().BoolVar(&run.showsRepairs, "repair", false, "put the faulty line and its repair in the reports")
	cmd.Flags().BoolVar(&run.asJSON, "json", false, "print one JSON object for each student")
	cmd.Flags().BoolVar(&run.gradescope, "gradescope", false, "take PATH as one submission, and print a results.json")
	cmd.Flags().BoolVar(&run.unconfined, "unconfined", false,
		"run the submissions with all your rights, without bubblewrap")
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	return cmd
}

func (r *gradeRun) checkFlags(cmd *cobra.Command) error {
	for _, name := range []string{"out", "summary", "gradebook"} {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s needs a name after it", name)
		}
	}
	switch {
	case r.asJSON && r.gradescope, r.gradebook != "" && (r.asJSON || r.gradescope):
		return errors.New("--json, --gradescope and --gradebook each choose what is printed; give only one")
	case r.column != "" && r.gradebook == "":
		return errors.New("--column names a column of the file that --gradebook names; give both")
	case r.summary != "" && filepath.Clean(r.summary) == filepath.Clean(r.out):
		return errors.New("--out names a folder and --summary a file; give them different names")
	}
	r.Repair = r.showsRepairs || r.summary != "" && !cmd.Flags().Changed("repair")
	return nil
}

func (r *gradeRun) run(ctx context.Context, cmd *cobra.Command, path string) error {
	if err := r.checkFiles(); err != nil {
		return err
	}
	download, err := grade.Open(path, r.ownFiles(cmd)...)
	if err != nil {
		return err
	}
	defer download.Close()
	students := []grade.Student{download.AsOneStudent()}
	if r.gradescope {
		fitContainer(&r.Grader, os.DirFS("/sys/fs/cgroup"))
	} else if students, err = download.Students(); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	} else if 2*len(students) <= runtime.GOMAXPROCS(0) { // processors that no other student needs
		r.Checker.Spares = 1
	}
	printNotes(cmd, download.Notes)
	if r.book != nil {
		if err := cmp.Or(r.book.CheckNames(filepath.Base(path), filepath.Base(r.gradebook)), r.book.Match(students)); err != nil {
			return fmt.Errorf("%s: %w", r.gradebook, err)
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
	return r.write(context.WithoutCancel(ctx), cmd, grades)
}

func (r *gradeRun) checkFiles() (err error) {
	if r.out != "" {
		err = outdir.Check(r.out)
	}
	if r.summary != "" && err == nil {
		err = checkSummary(r.summary)
	}
	if r.gradebook != "" && err == nil {
		r.book, err = readGradebook(r.gradebook, r.column)
	}
	return err
}

// ownFiles returns those that are no student's even within the download, as in "winner grade . > grades.csv".
func (r *gradeRun) ownFiles(cmd *cobra.Command) (own []fs.FileInfo) {
	for _, path := range []string{r.out, r.summary, r.gradebook} {
		if info, err := os.Stat(path); err == nil {
			own = append(own, info)
		}
	}
	for _, stream := range []io.Writer{cmd.OutOrStdout(), cmd.ErrOrStderr()} {
		if file, ok := stream.(*os.File); ok {
			info, _ := file.Stat() // nil is the same as no other
			own = append(own, info)
		}
	}
	return own
}

func (r *gradeRun) confine(ctx context.Context, path string) (err error) {
	if r.unconfined {
		return nil
	}
	hidden := []string{path, "/dev/stdout", r.out, r.summary, r.gradebook}
	hidden = slices.DeleteFunc(hidden, func(p string) bool { return p == "" })
	switch r.Checker.Sandbox, err = process.NewSandbox(ctx, hidden...); {
	case errors.Is(err, process.ErrAppArmor):
		return fmt.Errorf(`students' code cannot be confined: %w
Give bwrap an AppArmor profile that allows them; docs/teaching.md has one, under Confinement.
Or grade in a virtual machine or a container that holds nothing else, and add --unconfined`, err)
	case err != nil:
		return fmt.Errorf(`students' code cannot be confined: %w
On Linux, install the package bubblewrap, and allow it user namespaces. Elsewhere, or in a
container, grade in a virtual machine or a container that holds nothing else, and add
--unconfined: the submissions then run with all your rights`, err)
	}
	return nil
}

// write writes each result, whether or not another fails.
func (r *gradeRun) write(ctx context.Context, cmd *cobra.Command, grades []grade.Grade) error {
	shown := grades
	if !r.showsRepairs {
		shown = slices.Clone(grades)
		for i := range shown {
			shown[i].Cause, shown[i].Lines = nil, nil
		}
	}
	var printed bytes.Buffer
	errs := []error{r.print(&printed, shown)}
	if r.out != "" {
		files := reportFiles(shown, r.book)
		errs = append(errs, rescue(ctx, outdir.Write(ctx, r.out, files), "the reports are", files))
	}
	if r.summary != "" {
		page, err := summary.Page(grades, r.Repair, r.bookNotes)
		if err == nil {
			copied := []outdir.File{{Path: "summary.html", Text: page}}
			err = rescue(ctx, writeSummary(ctx, r.summary, page), "the summary is", copied)
		}
		errs = append(errs, err)
	}
	// This comes last, since a closed pipe ends the program.
	_, err := cmd.OutOrStdout().Write(printed.Bytes())
	errs = append(errs, rescue(ctx, err, "the grades are", []outdir.File{{Path: "grades", Text: printed.String()}}))
	if !r.gradescope {
		cmd.PrintErr(gradesSummary(grades))
		printNotes(cmd, r.bookNotes)
	}
	return errors.Join(errs...)
}

func (r *gradeRun) print(w *bytes.Buffer, grades []grade.Grade) error {
	switch {
	case r.gradescope:
		return printJSON(w, gradescopeResults(grades[0]))
	case r.asJSON:
		return printGradesJSON(w, grades)
	case r.book == nil:
		return printGradesCSV(w, grades)
	}
	file, notes, err := r.book.Fill(grades)
	r.bookNotes = notes
	w.Write(file)
	return err
}

func printNotes(cmd *cobra.Command, notes []string) {
	for _, note := range notes {
		cmd.PrintErrln(printable(note))
	}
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
