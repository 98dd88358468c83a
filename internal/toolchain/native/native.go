// Package native has what C and C++ share: the compiler, the sanitizers, the loop of the
// driver and the building of variants.
package native

import (
	"cmp"
	_ "embed"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

var (
	//go:embed driver/driver.h
	driverHeader string
	//go:embed driver/driver.c
	driver string
	//go:embed driver/host.c
	host string
	//go:embed driver/quiet.h
	quiet string
)

// A Recipe is what C and C++ each add.
type Recipe struct {
	Variable  string   // of the environment, that may name the compiler
	Compilers []string // else the first of these that works
	Standards []string // the first that the compiler knows is used

	Sanitizers    string            // for a judge that has none itself
	Files         map[string]string // for the workspace; winner_headers.h is what a function is supplied with
	Flags         []string
	FunctionFlags []string // for a function only
	Features      []protocol.Feature

	// Call returns a definition of winner_call that calls the function, as driver.h
	// declares its type, or "" if the preprocessed tokens have no such function.
	Call func(tokens source.Tokens, function string) string

	// OnError is given a build that failed to compile, and may try it again with more flags.
	OnError func(b *Job, said string, err error, again func(flags ...string) error) error
}

// A Job is one solution on its way through a recipe.
type Job struct {
	*toolchain.Workspace
	Recipe
	Compiler   Compiler
	NoHeaders  bool // leave out the headers that the judge supplies
	file       string
	function   string
	call       string
	executable int      // how many have been built
	companions []string // the source files beside its own headers, such as util.c for util.h
}

// MissingHeader is a feature that is a header, of one of these names.
func MissingHeader(names, remedy string) protocol.Feature {
	return protocol.Feature{
		What: "$1", Sign: source.Pattern(`fatal error: '?(` + names + `)(?:: No such file|' file not found)`),
		Probe: "#include <$1>\nint main() {}", Remedy: remedy,
	}
}

// Install is the remedy for a library that is missing.
const Install = "Install it, name its folder in CPATH, or remove what needs it."

// start finds the compiler and, in a function's file, the function.
func (r Recipe) start(w *toolchain.Workspace) (*Job, error) {
	compiler, err := r.findCompiler(w)
	if err != nil {
		return nil, err
	}
	b := &Job{Workspace: w, Recipe: r, Compiler: compiler, file: protocol.Stem + w.Language.Extensions[0]}
	w.Installed = append(toolchain.InstallationOf(compiler.Args[0]), filepath.SplitList(w.Tools.Getenv("CPATH"))...)
	w.Lacks = r.Features
	w.Env = append(w.Env, "LC_ALL=C")
	files := map[string]string{
		b.file: w.Text + "\n", "winner_driver.h": driverHeader, "winner_quiet.h": quiet,
	}
	if err := cmp.Or(w.Write(r.Files), w.Write(files)); err != nil {
		return nil, err
	}
	// Preprocessing the standard headers is slow. It is needed only to find the solution's own, or a function among macros.
	tokens := w.Tokens()
	if source.Pattern(`#\s*include\s*[^\s<]`).In(w.Text) || w.AsFunction && tokens.Has("#") {
		tokens, err = b.preprocess()
	}
	if err != nil || !w.AsFunction {
		return b, err
	}
	for _, b.function = range w.Functions() {
		if b.call = r.Call(tokens, b.function); b.call != "" {
			return b, nil
		}
	}
	return nil, cmp.Or(b.compileAlone(), w.NoFunction())
}

// command returns the compiler with the flags that every step has, and then these.
func (b *Job) command(flags ...string) []string {
	args := slices.Concat(b.Compiler.Args, b.Flags, []string{"-fdiagnostics-color=never", "-iquote", b.Folder()})
	if b.AsFunction {
		args = append(args, b.FunctionFlags...)
	}
	if b.IsCopy && b.Language == syntax.C {
		args = append(args, "-fgnu89-inline") // or a plain inline function would need the optimiser in order to link
	}
	for _, macro := range b.ProblemOf(b.function).Macros {
		args = append(args, "-D"+macro)
	}
	return append(args, flags...)
}

// preprocess returns the solution as the compiler sees it, with its own headers and
// without the system's.
func (b *Job) preprocess() (source.Tokens, error) {
	if _, err := b.Compile(b.command("-E", b.file, "-o", "winner_preprocessed")); err != nil {
		return nil, err
	}
	text, err := b.Read("winner_preprocessed")
	var own strings.Builder
	inOwn := false
	for line := range strings.Lines(text) {
		// A line such as `# 1 "a.h" 1 3` tells which file follows.
		quote := strings.IndexByte(line, '"')
		if !strings.HasPrefix(line, "# ") || quote < 0 {
			if inOwn && line[0] != '#' {
				own.WriteString(line)
			}
			continue
		}
		quoted, _ := strconv.QuotedPrefix(line[quote:])
		path, _ := strconv.Unquote(quoted)
		helper, isHelper := strings.CutPrefix(filepath.ToSlash(path), filepath.ToSlash(b.Folder())+"/")
		if isHelper = isHelper && !strings.HasSuffix(path, "/"); isHelper {
			b.Uses(helper)
			companion := strings.TrimSuffix(helper, filepath.Ext(helper)) + filepath.Ext(b.Path)
			if _, ok := b.Beside(companion); ok && companion != helper && !slices.Contains(b.companions, companion) {
				b.companions = append(b.companions, companion)
			}
		}
		inOwn = isHelper || path == b.file
	}
	return syntax.C.Scan(own.String()), err
}

func (b *Job) headers() []string {
	if !b.AsFunction || b.NoHeaders {
		return nil
	}
	return []string{"-include", "winner_headers.h"}
}

// compileAlone returns the errors that the file has without our call after it.
func (b *Job) compileAlone() error {
	if err := b.Write(map[string]string{b.file: b.Text + "\n"}); err != nil {
		return err
	}
	flags := []string{"-O0"}
	_, err := b.Compile(b.command(slices.Concat(flags, b.precompiled(flags), b.headers(), []string{"-fsyntax-only", b.file})...))
	return err
}

// link builds a program of text. The driver is part of it if the text starts that.
func (b *Job) link(text string, flags ...string) (*toolchain.Executable, string, error) {
	b.executable++
	name := fmt.Sprintf("winner_%d.exe", b.executable)
	exe := &toolchain.Executable{Workspace: b.Workspace, Args: []string{filepath.Join(b.Dir, name)}}
	inputs := slices.Concat(b.precompiled(flags), b.headers(), []string{b.file})
	if b.AsFunction && !b.NoHeaders {
		inputs = append(inputs, "-DWINNER_FUNCTION", "-include", "winner_quiet.h")
	} else if b.Tokens().Has("cerr", "clog", "stderr") {
		inputs = append(inputs, "-include", "winner_quiet.h")
	}
	// What we add is compiled apart, out of reach of the solution's macros, and without
	// the headers, which take a C++ compiler most of its time.
	added := host
	if strings.Contains(text, "WINNER_START") {
		added, inputs = driver, append(inputs, "-include", "winner_driver.h")
		if !b.AsFunction {
			added += host // for its large pages
		}
	} else if runtime.GOOS != "windows" {
		exe.HostItself()
	}
	if !b.AsFunction && (b.IsCopy || b.sanitizerFlags() != nil) {
		added = "#define WINNER_LARGE_PAGES\n" + added
	}
	ours, err := object(b.Workspace, b.Compiler.Args, b.Language.Extensions[0], added)
	if err != nil {
		return nil, "", err
	}
	inputs = append(inputs, ours)
	if err := b.Write(map[string]string{b.file: text + "\n"}); err != nil {
		return nil, "", err
	}
	compile := func() (string, error) {
		return b.Compile(b.command(slices.Concat(flags, inputs, []string{"-lm", "-o", name})...))
	}
	out, err := compile()
	if err != nil && b.companions != nil && source.Pattern(`undefined reference|Undefined symbols`).In(out) {
		for _, companion := range b.companions {
			b.Uses(companion)
			inputs = append(inputs, filepath.Join(b.Folder(), companion))
		}
		out, err = compile()
	}
	return exe, out, err
}

// sanitizerFlags returns those for the judge of the function that was found.
func (b *Job) sanitizerFlags() []string {
	switch {
	case b.Fallback || b.NoSanitizers || !b.Compiler.Sanitizes:
		return nil
	case b.ProblemOf(b.function).Sanitizes:
		return []string{"-fsanitize=address,undefined", "-fno-sanitize-recover=undefined"}
	}
	// Overflow is left to wrap, as it does on such a judge, and is named by its results.
	return []string{"-fsanitize=" + b.Sanitizers}
}

// withCall returns text followed by the call of its function.
func (b *Job) withCall(text string) string {
	return fmt.Sprintf("%s\n\n#line 1 %q\n%s\n", text, protocol.CallFile, b.call)
}

// Build is [toolchain.Builder.Build].
func (r Recipe) Build(w *toolchain.Workspace) (*toolchain.Executable, error) {
	b, err := r.start(w)
	if err != nil {
		return nil, err
	}
	text, usual := w.Text, append(b.sanitizerFlags(), "-O1", "-g1")
	if w.Fallback {
		usual = []string{"-O2"}
	} else if w.NoSanitizers {
		usual = []string{"-O0"}
	}
	if w.AsFunction {
		text = b.withCall(text) + fmt.Sprintf("WINNER_START(winner_answer_rows(%q, winner_call))", b.function)
	}
	exe, out, err := b.link(text, usual...)
	err = w.BlameCall(out, err, b.function, b.compileAlone)
	if toolchain.IsCompileError(err) && !finding.Has[finding.Uncallable](finding.AsRefusal(err).Findings) {
		err = r.OnError(b, out, err, func(flags ...string) (err error) {
			exe, _, err = b.link(text, slices.Concat(usual, flags)...)
			return err
		})
	}
	switch {
	case err != nil:
		return nil, err
	case !b.Compiler.Sanitizes:
		exe.Warnings = []finding.Finding{finding.NoSanitizer{}}
	case !w.Fallback && !w.ProblemOf(b.function).Sanitizes:
		exe.Fallback = &protocol.Fallback{Sanitized: true, Warning: finding.RanUnsanitized{}}
	}
	return exe, nil
}
