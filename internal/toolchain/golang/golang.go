// Package golang builds solutions in Go.
//
// It runs the compiler and the linker itself. The go command would want a build cache to
// write to, which a confined solution cannot share, and would mind the user's modules.
package golang

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

// Builder builds it.
var Builder = toolchain.Builder{Build: build, BuildVariants: buildVariants}

//go:embed driver.go.txt
var driver string

const file = protocol.Stem + ".go"

// supplied are imported for a function that uses them, as on LeetCode.
var supplied = strings.Fields(`bufio bytes cmp container/heap container/list errors fmt log maps math math/big
	math/bits math/rand os reflect slices sort strconv strings sync time unicode`)

// A job is a solution with what it has turned out to need.
type job struct {
	*toolchain.Workspace
	installation
	imports []string          // of those supplied
	helpers map[string]string // declarations from the files beside it, by name
	built   int
}

func start(w *toolchain.Workspace) (*job, error) {
	t, err := find(w)
	w.Installed, w.Lacks = []string{t.root}, features
	return &job{Workspace: w, installation: t, helpers: map[string]string{}}, err
}

// body returns text without its package clause, and with this name for its main.
func body(text, main string) string {
	tokens := syntax.Go.Scan(text)
	for i, t := range slices.Backward(tokens) {
		switch {
		case tokens.Follow(i, "func", "main", "("):
			text = text[:tokens[i+1].Start] + main + text[tokens[i+1].End():]
		case i == 0 && t.Is("package") && tokens.At(2).Is(";"):
			text = source.Blank(text, t.Start, tokens[2].End())
		case i == 0 && t.Is("package"):
			text = source.Blank(text, t.Start, max(t.End(), tokens.At(1).End()))
		}
	}
	return strings.ReplaceAll(text, "//go:build", "// go build")
}

// compile builds a program of the solution's text and our own file. Each name that the
// compiler finds undefined is supplied, if it is a usual package or is declared beside.
func (b *job) compile(text, own string) (*toolchain.Executable, string, error) {
	for {
		head := "package main\n"
		for _, pkg := range b.imports {
			head += fmt.Sprintf("import %q\n", pkg)
		}
		files := map[string]string{file: head + "//line " + file + ":1:1\n" + text, "winner_own.go": own}
		maps.Copy(files, b.helpers)
		b.built++
		name := fmt.Sprintf("winner_%d.exe", b.built)
		out, err := b.link(b.Workspace, files, name)
		if err == nil || !b.supply(out) {
			return &toolchain.Executable{Workspace: b.Workspace, Args: []string{filepath.Join(b.Dir, name)}}, out, err
		}
	}
}

// supply adds what it can of the names that are undefined, and reports whether that is any.
func (b *job) supply(errors string) (any bool) {
	for _, name := range source.Pattern(`(?m)^[^:]*\.go:\d+:\d+: undefined: (\w+)$`).FindAll(errors) {
		i := slices.IndexFunc(supplied, func(pkg string) bool { return path.Base(pkg) == name })
		isUsedAsPackage := source.Pattern(`\b` + name + `\.[A-Z]`).In(b.Text)
		if i >= 0 && isUsedAsPackage && b.AsFunction && !slices.Contains(b.imports, supplied[i]) {
			b.imports, any = append(b.imports, supplied[i]), true
		} else if helper := "winner_helper_" + name + "_.go"; b.helpers[helper] == "" {
			if text := declarationBeside(b.Workspace, name); text != "" {
				b.helpers[helper], any = text, true
			}
		}
	}
	return any
}

// withCall returns a function's text, followed by winnerCall.
func (b *job) withCall(text string) string {
	tokens := syntax.Go.Scan(text)
	function, i := b.DefinedFunction(tokens)
	if function == "" {
		return body(text, "_")
	}
	arguments := "nums"
	if parameters := toolchain.Parameters(tokens, i); len(parameters) == 2 && b.ProblemOf(function).TakesLength {
		if arguments = "nums, len(nums)"; toolchain.LengthComesFirst(parameters) {
			arguments = "len(nums), nums"
		}
	}
	const call = "%s\n//line %s:1:1\nfunc winnerCall(nums []int) interface{} { return %s(%s) }\n"
	return fmt.Sprintf(call, body(text, "_"), protocol.CallFile, function, arguments)
}

// driverFor returns the driver of these functions, by their variants' numbers.
func driverFor(function, entries string) string {
	return strings.NewReplacer("FUNCTION", function, "ENTRIES", entries).Replace(driver)
}

func build(w *toolchain.Workspace) (*toolchain.Executable, error) {
	b, err := start(w)
	if err != nil {
		return nil, err
	}
	if !w.AsFunction {
		return b.buildProgram()
	}
	compileAlone := func() error {
		_, _, err := b.compile(body(w.Text, "_"), "package main; func main() {}")
		return err
	}
	function, _ := w.DefinedFunction(w.Tokens())
	if function == "" {
		return nil, cmp.Or(compileAlone(), w.NoFunction())
	}
	exe, out, err := b.compile(b.withCall(w.Text), driverFor(function, "winnerCall"))
	return exe, w.BlameCall(out, err, function, compileAlone)
}

func buildVariants(w *toolchain.Workspace, texts []string) (*toolchain.Batch, error) {
	b, err := start(w)
	if err != nil {
		return nil, err
	}
	prepare := func(text string) string { return body(text, "winnerCall") + "\n" }
	if w.AsFunction {
		prepare = b.withCall
	}
	function, _ := w.DefinedFunction(w.Tokens())
	merger := toolchain.Merger{Prepare: prepare, Entry: "winnerCall", Split: declarations, Line: "//line %s:1:1", Null: "nil"}
	return merger.Build(w.Text, texts, func(text, entries string) (*toolchain.Executable, string, error) {
		own := driverFor(function, entries)
		if !w.AsFunction {
			own = `package main; import (winneros "os"; winnerstrconv "strconv")
				func main() {
					i, _ := winnerstrconv.Atoi(winneros.Getenv("WINNER_VARIANT"))
					[]func(){` + entries + `}[i]()
				}`
		}
		return b.compile(text, own)
	})
}
