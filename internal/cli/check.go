package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/winner/winner/internal/check"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/report"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/disk"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/solve/input"
	"github.com/winner/winner/internal/toolchain"
)

func addProblem(cmd *cobra.Command, name *string, usage string) {
	var names []string
	for _, p := range problem.All {
		names = append(names, p.Name)
	}
	addChoice(cmd, name, "problem", usage, names...)
}

// interruptible returns a context that ends at Ctrl-C and its like.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
}

// checkerFlags are the flags that check and grade share.
type checkerFlags struct{ problem, function string }

func (f *checkerFlags) add(cmd *cobra.Command) {
	f.problem = problem.LeetCode.Name
	addProblem(cmd, &f.problem, "which judge's version; without it, the function's name tells")
	cmd.Flags().StringVar(&f.function, "function", "", "the function's `NAME`, if it is not a usual one")
}

func (f *checkerFlags) checker(cmd *cobra.Command) (disk.Checker, error) {
	c := disk.Checker{Tools: toolchain.NewToolbox(os.Environ())}
	c.Function, c.Limits, c.IsTracing = f.function, check.DefaultLimits, true
	if cmd.Flags().Changed("problem") {
		c.Problem = f.problem
	}
	if cmd.Flags().Changed("function") && !regexp.MustCompile(`^[\pL_][\pL\pN_]*$`).MatchString(f.function) {
		return c, fmt.Errorf("--function takes a name such as canWin, and not %q", f.function)
	}
	return c, nil
}

func newCheck() *cobra.Command {
	var (
		flags checkerFlags
		rows  []string
		run   checkRun
	)
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "Find the smallest row that breaks a solution, and the line at fault",
		Long: `Run a solution, as it is, on rows chosen to break wrong ones. Show the smallest
row on which it fails, look for the line at fault, and prove the right answer.
A folder stands for the solutions in it.

Python, Java, C++, C, Go, JavaScript, TypeScript and Rust work, with the toolchain
on PATH. This is no sandbox: a solution runs with all your rights, and so do the
changed copies that --repair tries. For a class, use "winner grade".

Exit code 0: all pass. 1: one fails. 2: none fails, but one could not be checked.`,
		Example: `  winner check Solution.java
  winner check --problem cses removal.cpp
  winner check --row 1,5,233,7 solution.py
  winner check --json attempts/`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(args) == 0 {
				return errors.New("name a solution file or a folder, as in: winner check Solution.java")
			}
			if run.Checker, err = flags.checker(cmd); err != nil {
				return err
			}
			for _, row := range rows {
				nums, err := input.One(strings.NewReader(row), input.Options{TextBox: true, Skipped: func(note string) {
					cmd.PrintErrln("--row:", printable(note))
				}})
				if err != nil {
					return fmt.Errorf("--row %q: %w", row, err)
				}
				run.Rows = append(run.Rows, nums)
			}
			return run.run(cmd, args)
		},
	}
	flags.add(cmd)
	cmd.Flags().StringArrayVar(&rows, "row", nil, "run only this `ROW`, and show what it prints; may be repeated")
	cmd.Flags().BoolVar(&run.repair, "repair", false,
		"look for the faulty line; on for a single file, unless --repair=false")
	cmd.Flags().BoolVar(&run.asJSON, "json", false, "print one JSON object for each file")
	return cmd
}

// A checkRun is one run of the command.
type checkRun struct {
	disk.Checker
	repair, asJSON bool

	out     io.Writer
	bar     *progress
	reports []check.Report
}

// A target is a file to check, and the folder in which it was found, if it was not named.
type target struct {
	disk.File
	folder *disk.Folder
}

func (r *checkRun) run(cmd *cobra.Command, args []string) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	r.out, r.bar = cmd.OutOrStdout(), newProgress(cmd.ErrOrStderr())
	r.Spares = min(1, runtime.GOMAXPROCS(0)-1) // no more, since a runaway takes 2 GiB in each
	var label string
	r.Progress = func(doing string) { r.bar.show("%s: %s", label, doing) }

	targets := r.targets(args)
	if !cmd.Flags().Changed("repair") {
		isOther := func(t target) bool { return syntax.Of(t.Path) == nil }
		r.repair = len(slices.DeleteFunc(slices.Clone(targets), isOther)) == 1
	}
	passedOver := map[disk.Role][]string{}
	for i, t := range targets {
		label = fmt.Sprintf("%s (%d of %d)", t.Name, i+1, len(targets))
		checkFile := r.Check
		if t.folder != nil {
			if role := t.folder.RoleOf(ctx, t.File); role != disk.Solution && role != disk.Stray {
				passedOver[role] = append(passedOver[role], printable(t.Name))
				continue
			}
			checkFile = t.folder.Check
		}
		checked, err := checkFile(ctx, t.File)
		if err == nil {
			err = r.show(ctx, checked)
		}
		if r.bar.clear(); ctx.Err() != nil {
			return exitInterrupted
		} else if err != nil {
			return err
		}
	}
	r.bar.clear()
	printPassedOver(cmd.ErrOrStderr(), passedOver)
	return r.finish(ctx)
}

func (r *checkRun) targets(args []string) (targets []target) {
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() {
			targets = append(targets, target{File: disk.File{Name: arg, Path: arg}})
			continue
		}
		folder := r.Open(arg, arg)
		for _, file := range folder.Files {
			targets = append(targets, target{file, folder})
		}
	}
	return targets
}

// show prints the verdict at once, and the rest after the search for the faulty line.
func (r *checkRun) show(ctx context.Context, checked disk.Report) error {
	var p page
	if len(r.reports) > 0 {
		p.gap()
	}
	r.reports = append(r.reports, checked.Report)
	if r.bar.clear(); !r.asJSON {
		p.blocks(report.Verdict(checked.Report))
		if err := p.send(r.out); err != nil {
			return err
		}
	}
	if r.repair {
		_ = r.Repair(ctx, &checked) // after an interrupt, what is known without it is still printed
		r.bar.clear()
	}
	if r.asJSON {
		return printJSON(r.out, recordOf(checked.Report))
	}
	p.blocks(report.Fix(checked.Report))
	return p.send(r.out)
}

func (r *checkRun) finish(ctx context.Context) error {
	switch {
	case ctx.Err() != nil:
		return exitInterrupted
	case len(r.reports) == 0:
		return fmt.Errorf("no solutions found; looked for files in %s", strings.Join(syntax.Names(), ", "))
	case len(r.reports) > 1 && !r.asJSON:
		printSummary(r.out, r.reports)
	}
	var code error
	for _, checked := range r.reports {
		switch checked.Verdict {
		case finding.Pass:
		case finding.Unavailable:
			code = exitBadInput
		default:
			return exitFails
		}
	}
	return code
}

func printPassedOver(w io.Writer, files map[disk.Role][]string) {
	for role, reason := range []string{
		disk.Helper: "as helpers", disk.Test: "as tests", disk.Other: "as in no supported language",
		disk.FolderLink: "as links to folders, which are followed only when named",
	} {
		names := files[disk.Role(role)]
		if len(names) > 6 {
			names = append(names[:5], fmt.Sprintf("and %d more", len(names)-5))
		}
		if len(names) > 0 {
			fmt.Fprintf(w, "Passed over, %s: %s\n", reason, strings.Join(names, ", "))
		}
	}
}
