package golang

import (
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/toolchain"
)

// An installation is one of Go that has been seen to work.
type installation struct {
	command, root, tools, cache string
}

// Nothing is downloaded, and no module, workspace or setting of the user's takes part.
var isolated = []string{
	"GOENV=off", "GO111MODULE=on", "GOWORK=off", "GOPROXY=off", "GOTOOLCHAIN=local", "CGO_ENABLED=0",
}

func find(w *toolchain.Workspace) (installation, error) {
	return toolchain.FirstWorking(w, []string{"go"}, func(scratch *toolchain.Workspace, command string) (installation, error) {
		scratch.Env = isolated
		said, err := scratch.Query(`(?m)^((?:.+\n){3}.*go1\..*)`,
			command, "env", "GOROOT", "GOTOOLDIR", "GOCACHE", "GOVERSION")
		if err != nil {
			return installation{}, err
		}
		lines := strings.Split(said, "\n")
		return installation{command, lines[0], lines[1], lines[2]}, nil
	})
}

// has reports whether a package is one of the standard library's that any program may import.
func (t installation) has(pkg string) bool {
	files, _ := filepath.Glob(filepath.Join(t.root, "src", pkg, "*.go"))
	return files != nil && source.Pattern(`^[a-z0-9/]+$`).In(pkg) && !source.Pattern(`\b(cmd|internal|vendor|builtin)\b`).In(pkg)
}

const emptyMain = "\nfunc main() {}"

var features = append(protocol.Features("Put a newer go on PATH.",
	protocol.Feature{What: "Go 1.21", Sign: `undefined: (min|max|clear)\b`, Probe: "var _ = min(1)" + emptyMain},
	protocol.Feature{What: "Go 1.22", Sign: `cannot range over .*\bint\b`, Probe: "func main() { for range 1 {} }"},
	protocol.Feature{
		What: "a newer Go", Sign: `could not import (slices|maps|cmp|iter|math/rand/v2) `, Probe: `import _ "$1"` + emptyMain,
	},
	protocol.Feature{
		What: "Go 1.23", Sign: `undefined: slices\.(Concat|Repeat|Sorted|Collect|Backward|Values|All)\b`,
		Probe: `import "slices"; var _ = slices.Repeat([]int{}, 1)` + emptyMain,
	},
), protocol.Feature{
	What: "the package $1", Sign: `could not import (github.com/emirpasic/gods|gonum.org|golang.org/x/exp)/`,
	Probe: `import _ "$1/a"` + emptyMain, Remedy: "Only the standard library can be used here, so remove what needs it.",
})

// link compiles and links the files, and returns what the tools printed.
func (t installation) link(w *toolchain.Workspace, files map[string]string, program string) (string, error) {
	libraries, err := t.libraries(w, files)
	if err != nil {
		return "", err
	}
	names := slices.Sorted(maps.Keys(files))
	files["winner_libraries.txt"] = libraries
	if err := w.Write(files); err != nil {
		return "", err
	}
	compile := []string{filepath.Join(t.tools, "compile"), "-p", "main", "-e", "-complete", "-dwarf=false", "-pack",
		"-importcfg", "winner_libraries.txt", "-o", "winner.a"}
	if out, err := w.Compile(append(compile, names...), t.cache); err != nil {
		return out, err
	}
	link := []string{
		filepath.Join(t.tools, "link"), "-s", "-w", "-importcfg", "winner_libraries.txt", "-o", program, "winner.a",
	}
	return w.Compile(link, t.cache)
}

// libraries has the go command build the standard packages that the files import, and
// returns where they are, as the compiler wants it. The compiler reports any other import.
func (t installation) libraries(w *toolchain.Workspace, files map[string]string) (string, error) {
	packages := strings.Fields("fmt os runtime strconv strings syscall time unsafe") // our own code's, so that one list serves each build
	for _, text := range files {
		// After an error, the result still has what came before it.
		parsed, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.ImportsOnly)
		for _, spec := range parsed.Imports {
			if pkg, _ := strconv.Unquote(spec.Path.Value); t.has(pkg) {
				packages = append(packages, pkg)
			}
		}
	}
	slices.Sort(packages)
	const format = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"
	args := append([]string{t.command, "list", "-e", "-export", "-deps", "-f", format}, slices.Compact(packages)...)
	return toolchain.Probe(w, strings.Join(args, " "), func(scratch *toolchain.Workspace) (string, error) {
		scratch.Env = isolated
		return scratch.Query(`(?s)(packagefile .*)`, args...)
	})
}
