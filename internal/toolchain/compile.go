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
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/toolchain/process"
)

// CallFile is what compilers are told to call the code that we add after a solution to
// call its function. An error there is about the call, and not about the user's lines.
const CallFile = "winner_call"

var buildLimits = process.Limits{CPU: 2 * time.Minute, Idle: time.Minute, Memory: 4 << 30, Output: 64 << 20}

// Compile runs a build step, and returns what it printed. The error for a step that fails
// is a [finding.Refusal]: a compile error if the solution is at fault, or else unavailable.
// A sandbox lets the step read the paths given as well.
func (w *Workspace) Compile(args []string, readable ...string) (string, error) {
	var printed strings.Builder
	command := process.Command{Args: args, Stdout: &printed, Stderr: &printed, Limits: buildLimits}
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
	}
	errs, first := firstErrors(out)
	line, _ := strconv.Atoi(citedLine.Find(errs))
	said := finding.CompilerSaid{Text: w.Rename(errs), Line: line}
	if lacks := lacking(w.Lacks, w.Rename(first)); lacks != nil {
		return out, finding.Refuse(finding.Unavailable, lacks, said)
	}
	isCited := func(file string) bool { return strings.Contains(out, file) }
	if !citedLine.In(out) && !linkError.In(out) && !isCited(CallFile) && !slices.ContainsFunc(w.helpers, isCited) {
		return out, w.broken(args[0], cmp.Or(said.Text, end.Status))
	}
	return out, finding.Refuse(finding.CompileError, said)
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
	said, _ := firstErrors(out)
	return "", cmp.Or(w.ctx.Err(), w.broken(args[0], w.Rename(said)))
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

// BlameCall mends the error of a step whose output cites [CallFile]. Either the file is
// faulty by itself, perhaps unfinished so that the error spilled past its end, or its
// function is not the one that the driver calls. compileAlone tells which.
func (w *Workspace) BlameCall(out string, err error, function string, compileAlone func() error) error {
	if !IsCompileError(err) || !strings.Contains(out, CallFile) {
		return err
	}
	return cmp.Or(compileAlone(), w.Uncallable(function))
}

const (
	citedLine source.Pattern = Stem + `\.\w+(?::|\(|", line )(\d+)`
	errorLine source.Pattern = `\berror\b|Error\b|^\S*` + Stem + `\.\w+:\d+(:\d+: [^nw ]|$)`
	linkError source.Pattern = `(?m)(?:` + Stem + `\.\w+:\d+: )?(?:undefined reference to|multiple definition of) [^;\n]+|` +
		`^ +"\S.*", referenced from|relocation truncated to fit`
	ownFrames source.Pattern = `(?s)\n+ +at [^\n]*(node:)?internal[/:].*` // Node's, below a syntax error
)

// firstErrors returns the part of a compiler's output that is worth reading, and the part
// of that which is about the first error. Later errors often follow from it.
func firstErrors(out string) (all, first string) {
	lines := slices.Compact(linkError.Regexp().FindAllString(out, -1)) // the linker's other lines name temporary files
	if lines == nil {
		lines = strings.Split(strings.TrimSpace(ownFrames.Regexp().ReplaceAllString(out, "")), "\n")
		lines = lines[max(0, slices.IndexFunc(lines, errorLine.In)):]
	}
	if len(lines) > 12 {
		lines = append(lines[:12], "...")
	}
	for i, line := range lines {
		lines[i] = Excerpt(line, 300)
	}
	end := 1
	for end < len(lines) && !source.Pattern(`\berror[ :\[]|^\S+:\d+:\d+: [^nw ]`).In(lines[end]) {
		end++
	}
	return strings.Join(lines, "\n"), strings.Join(lines[:end], "\n")
}

// Excerpt returns the start of text, in at most about so many bytes.
func Excerpt(text string, most int) string {
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "..."
	}
	return strings.Clone(text)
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
	return source.Pattern(`(\./)?`+Stem+`\.\w+`).Regexp().ReplaceAllLiteralString(folder.ReplaceAllString(text, ""), w.Name)
}

// ReadCrash looks for a runtime's report in what a solution printed before it ended. It
// reduces that to the line and the cause, since the rest, with its addresses, differs from
// run to run. The error is set if the cause is something that this machine lacks.
func (w *Workspace) ReadCrash(output string) (prints string, crash *finding.Crashed, err error) {
	output = strings.ReplaceAll(output, "\r\n", "\n")
	start := max(0, len(output)-256<<10)
	match := w.Language.Crash.Regexp().FindStringIndex(output[start:])
	if match == nil {
		return output, nil, nil
	}
	prints, report := output[:start+match[0]], output[start+match[0]:]
	cause := strings.TrimSpace(cmp.Or(w.Language.Crash.Regexp().FindStringSubmatch(report)[1:]...))
	crash = &finding.Crashed{File: w.Name, Cause: w.Rename(Excerpt(cause, 1000)), Sanitizer: sanitizerReport.In(report)}
	if places := citedLine.Regexp().FindAllStringSubmatch(report, -1); places != nil {
		if w.Language.InnerLast {
			places = places[len(places)-1:]
		}
		crash.Line, _ = strconv.Atoi(places[0][1])
	}
	if lacks := lacking(w.Lacks, w.Rename(cause)); lacks != nil {
		err = finding.Refuse(finding.Unavailable, lacks, *crash)
	}
	return prints, crash, err
}

const sanitizerReport source.Pattern = `AddressSanitizer|:\d+:\d+: runtime error`

// VariantName returns what variant i is called, in files and in compilers' errors.
func VariantName(i int) string { return fmt.Sprint("winner_variant_", i) }

// CompileVariants calls compile with the variants given, and again without those that its
// errors cite, until it succeeds. Where they cite none, it keeps the first half, since those
// are the likelier. It returns those that were built, which may be none.
func CompileVariants(variants []int, compile func(variants []int) (out string, err error)) ([]int, error) {
	const rounds = 12 // a compiler may report one sort of error at a time, or one error of syntax
	for range rounds {
		if len(variants) == 0 {
			break
		}
		out, err := compile(variants)
		if _, refused := errors.AsType[*finding.Refusal](err); !refused {
			return variants, err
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
	return nil, nil
}
