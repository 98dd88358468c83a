package toolchain

// This file runs build steps, and turns what compilers and runtimes say into findings
// about the user's own file.

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/toolchain/process"
)

var buildLimits = process.Limits{CPU: 2 * time.Minute, Idle: time.Minute, Memory: 4 << 30, Output: 64 << 20}

// Compile runs a build step, and returns what it printed, less any source
// that it quoted. The error for a step that fails
// is a [finding.Refusal]: a compile error if the solution is at fault, or else unavailable.
// A sandbox lets the step read the paths given as well.
func (w *Workspace) Compile(args []string, readable ...string) (string, error) {
	var printed strings.Builder
	command := process.Command{Args: args, Stdout: &printed, Stderr: &printed, Limits: buildLimits, Builds: true}
	command.Limits.Memory = min(buildLimits.Memory, cmp.Or(w.Tools.BuildMemory, buildLimits.Memory))
	end, err := w.Run(w.ctx, command, readable...)
	out := strings.ReplaceAll(printed.String(), "\r\n", "\n")
	if w.Prefix != "" { // from a quoted first line, and from under it
		out = strings.NewReplacer(w.Prefix, "", "\n"+strings.Repeat(" ", len(w.Prefix)), "\n").Replace(out)
	}
	switch {
	case w.ctx.Err() != nil || end.Success:
		return out, err
	case err != nil:
		return out, w.broken(args[0], err.Error())
	case end.Stopped != nil:
		return out, finding.Refuse(finding.CompileError, finding.CompilerStopped{Why: end.Stopped})
	case w.Sandbox != nil && source.Pattern(`(?m)^\S+: .* File size limit exceeded`).In(out):
		return out, finding.Refuse(finding.Unavailable, finding.CompilerStopped{Why: process.ErrFileSize})
	}
	d := protocol.ReadDiagnostic(out)
	d.Text = w.Rename(d.Text)
	findings, err := w.explain(w.Rename(d.First), d.Line, d.CompilerSaid)
	switch isCited := func(file string) bool { return strings.Contains(d.All, file) }; {
	case err != nil:
		return d.All, err
	case !d.BlamesSolution && !slices.ContainsFunc(w.helpers, isCited):
		return d.All, w.broken(args[0], cmp.Or(d.Text, end.Status))
	}
	return d.All, finding.Refuse(finding.CompileError, findings...)
}

func (w *Workspace) broken(tool, said string) error {
	return finding.Refuse(finding.Unavailable, finding.ToolBroken{Language: w.Language.Name, Tool: tool, Said: said})
}

// Query runs a tool with no solution involved, and returns the first group of answer in
// what it prints. A tool that prints no such thing is broken.
func (w *Workspace) Query(answer source.Pattern, args ...string) (string, error) {
	out, err := w.Compile(args)
	if found := answer.Find(out); err == nil && found != "" {
		return found, nil
	}
	return "", cmp.Or(w.ctx.Err(), w.broken(args[0], w.Rename(protocol.ReadDiagnostic(out).Text)))
}

// IsCompileError reports whether err is the solution's own failure to compile.
func IsCompileError(err error) bool {
	return err != nil && finding.AsRefusal(err).Verdict == finding.CompileError
}

// Hint puts a finding before the compiler's words in err.
func Hint(err error, hint finding.Finding) error {
	refusal := finding.AsRefusal(err)
	return finding.Refuse(refusal.Verdict, append([]finding.Finding{hint}, refusal.Findings...)...)
}

// BlameCall mends the error of a step whose output cites [protocol.CallFile]. Either the file is
// faulty by itself, perhaps unfinished so that the error spilled past its end, or its
// function is not the one that the driver calls. compileAlone tells which.
func (w *Workspace) BlameCall(out string, err error, function string, compileAlone func() error) error {
	if !IsCompileError(err) || !strings.Contains(out, protocol.CallFile) {
		return err
	}
	return cmp.Or(compileAlone(), w.Uncallable(function))
}

// Rename puts the user's file in place of our copy, and hides where the files lie.
func (w *Workspace) Rename(text string) string {
	if w.Path != "" {
		text = strings.ReplaceAll(text, w.Folder()+"/", "")
	}
	if !strings.Contains(text, "winner") {
		return text
	}
	folder := regexp.MustCompile(`(?:(?:file://)?` + regexp.QuoteMeta(w.Dir) + `|[^\s"'(]*winner-check-\d+)[/\\]?`)
	return source.Pattern(`(\./)?`+protocol.Stem+`\.\w+`).Regexp().ReplaceAllLiteralString(folder.ReplaceAllString(text, ""), w.Name)
}

// ExplainCrash is [protocol.Request.ReadCrash], with hints. The error is set if the cause is
// something that this machine lacks.
func (w *Workspace) ExplainCrash(output string) (prints string, findings []finding.Finding, err error) {
	prints, crash := w.ReadCrash(output)
	if crash != nil {
		crash.Cause = w.Rename(crash.Cause)
		findings, err = w.explain(crash.Cause, crash.Line, *crash)
	}
	return prints, findings, err
}

// VariantName returns what variant i is called, in files and in compilers' errors.
func VariantName(i int) string { return fmt.Sprint("winner_variant_", i) }

// Compile calls compile with the variants given, and again without those that its errors cite,
// until it succeeds. Where they cite none, it keeps the first half, since those are the likelier.
// It adds to b those that were built, which may be none. Their program must run the one whose
// number is in the variable WINNER_VARIANT.
func (b *Batch) Compile(variants []int, compile func(variants []int) (program *Executable, out string, err error)) error {
	const rounds = 12 // a compiler may report one sort of error at a time, or one error of syntax
	for round := 0; round < rounds && len(variants) > 0; round++ {
		program, out, err := compile(variants)
		if err == nil {
			for _, i := range variants {
				variant := *program
				variant.Settings = []string{fmt.Sprint("WINNER_VARIANT=", i)}
				b.Variants[i] = &variant
			}
		}
		if _, refused := errors.AsType[*finding.Refusal](err); !refused {
			return err
		}
		// A linker cites only the function, by the name that a Merger gave it.
		cited := slices.Concat(source.Pattern(`winner_variant_(\d+)(?:\.\w+)?:\d`).FindAll(out),
			source.Pattern("in function `.*_v(\\d+)\\b").FindAll(out))
		before := len(variants)
		variants = slices.DeleteFunc(slices.Clone(variants), func(i int) bool {
			return slices.Contains(cited, strconv.Itoa(i))
		})
		if len(variants) == before {
			variants = variants[:before/2]
		}
	}
	return nil
}
