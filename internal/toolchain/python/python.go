// Package python runs solutions in Python 3, under PyPy where CPython is too slow, and
// in Python 2.
package python

import (
	_ "embed"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

// Builder builds it.
var Builder = toolchain.Builder{Build: build, BuildVariants: buildVariants}

var (
	//go:embed winner_driver.py
	driver string
	//go:embed winner_host.py
	host string
	//go:embed winner_emulator.py
	emulator string
)

const file = protocol.Stem + ".py"

// features are numbered as 100 × major + minor.
var features = []toolchain.Feature{
	{Since: 309, What: "Python 3.9", Sign: `'type' object is not subscriptable|'(cache|lcm)'`},
	{Since: 310, What: "Python 3.10", Sign: `'(pairwise|bit_count|TypeAlias)'|` +
		`for \|: '(type|types\.Generic|_Generic)|` +
		`(zip|bisect\w*)\(\) (takes no|got an unexpected) keyword|(?m:^\s*match .+:$)`},
	{Since: 311, What: "Python 3.11", Sign: `name 'Self'`},
	{Since: 312, What: "Python 3.12", Sign: `'(batched|override)'|(?m:^\s*(type \w+ =|(def|class) \w+\[))`},
}

var missingModule = toolchain.Feature{
	What: "the module $1", Sign: `No module named '?([\w.]+)`, Remedy: "Install it, or remove what needs it.",
}

// The driver loads a function's file as the package "solution".
var missingHelper = toolchain.Feature{
	What: "$1$2.py", Sign: `No module named 'solution\.(\w+)|cannot import name '(\w+)' from 'solution'`,
	Remedy: "Put it beside the file.",
}

var missingPackage = toolchain.Feature{
	What: "the package that it is part of", Sign: `(?i)attempted relative import`,
	Remedy: "Put what it imports beside it, and import that by its plain name.",
}

// An interpreter is a Python that has been seen to work.
type interpreter struct {
	Path    string // its own, which starts faster than a version manager's shim
	Version int
	Folders []string
}

// describeSelf is valid in every version, and prints only ASCII whatever the paths hold.
const describeSelf = `import json, sys
print(json.dumps({"Path": sys.executable, "Version": 100 * sys.version_info[0] + sys.version_info[1],
    "Folders": [sys.prefix, getattr(sys, "base_prefix", sys.prefix)]}))`

// find returns the first of the named interpreters with a version from oldest to newest.
func find(w *toolchain.Workspace, oldest, newest int, names ...string) (interpreter, error) {
	return toolchain.FirstWorking(w, names, func(scratch *toolchain.Workspace, path string) (found interpreter, err error) {
		described, err := scratch.Query(`(?m)^(\{".*\})$`, path, "-c", describeSelf)
		if err == nil {
			err = json.Unmarshal([]byte(described), &found)
		}
		if err == nil && (found.Version < oldest || found.Version > newest) {
			err = finding.Refuse(finding.Unavailable, finding.Lacks{What: "Python 3.8 or later", Remedy: remedy})
		}
		found.Folders = append(found.Folders, toolchain.InstallationOf(found.Path)...)
		return found, err
	})
}

const remedy = "Put a newer python3 on PATH."

func findPyPy(w *toolchain.Workspace) (interpreter, error) { return find(w, 308, 399, "pypy3") }

func build(w *toolchain.Workspace) (*toolchain.Executable, error) {
	if w.Python2 {
		if python2, err := find(w, 207, 207, "python2", "python2.7"); err == nil {
			return buildPython2(w, python2)
		}
	}
	python, err := find(w, 308, 399, "python3", "python", "py")
	if w.Fallback {
		python, err = findPyPy(w)
	}
	if err != nil {
		return nil, err
	}
	use(w, python)
	w.Lacks = append(toolchain.Newer(python.Version, remedy, features...), missingHelper, missingModule, missingPackage)
	command := []string{python.Path, "-B", "-X", "utf8", "-W", "ignore"}
	exe := &toolchain.Executable{Workspace: w, Args: append(slices.Clone(command), "winner_driver.py", file)}
	switch {
	case w.Python2:
		w.Env = append(w.Env, "WINNER_PYTHON2=1")
		w.Lacks = append(notEmulated(syntax.SignsOfPython2(w.Tokens())), w.Lacks...)
		exe.Warnings = []finding.Finding{finding.RanAsPython2{Emulated: true}}
	case !w.AsFunction:
		exe.Args = append(slices.Clone(command), file)
		if limit := w.Problems[0].Time; limit > 0 && !w.Fallback && len(w.Tools.Find("pypy3")) > 0 {
			exe.Fallback = &protocol.Fallback{After: limit, Warning: finding.RanByPyPy{}}
		}
	}
	err = w.Write(map[string]string{file: saved(w, w.Text), "winner_driver.py": driver, "winner_emulator.py": emulator})
	if err != nil {
		return nil, err
	}
	return exe, compile(w, append(command, "winner_driver.py", "--compile"))
}

func use(w *toolchain.Workspace, python interpreter) {
	w.Installed = append(slices.Clone(python.Folders), filepath.SplitList(w.Tools.Getenv("PYTHONPATH"))...)
	w.Env = []string{"PYTHONHASHSEED=0"}
	if w.AsFunction {
		w.Env = append(w.Env, w.FunctionsVariable())
	}
}

// saved returns text as it is to be saved: in UTF-8, whatever it declares.
func saved(w *toolchain.Workspace, text string) string {
	if slices.Contains(w.Env, "WINNER_PYTHON2=1") {
		text = withPrintCalls(text)
	}
	return "\ufeff" + source.Pattern(`(?m)^([ \t]*#).*coding[:=].*`).Regexp().ReplaceAllString(text, "$1")
}

// compile checks the syntax with the driver, which then names the modules that the file
// imports and Python cannot find. Those that lie beside it are brought in, and so on.
func compile(w *toolchain.Workspace, command []string) error {
	for files := []string{file}; len(files) > 0; {
		out, err := w.Compile(slices.Concat(command, files))
		if err != nil {
			return err
		}
		files = nil
		for _, module := range source.Pattern(`(?m)^imports (\S+)$`).FindAll(out) {
			for _, name := range filesOf(w, module) {
				text, ok := w.TakeHelper(name)
				if !ok {
					continue
				}
				if err := w.Write(map[string]string{name: saved(w, text)}); err != nil {
					return err
				}
				files = append(files, name)
			}
		}
	}
	return nil
}

// filesOf returns the files that a module beside the solution may consist of.
func filesOf(w *toolchain.Workspace, module string) []string {
	names := []string{module + ".py"}
	entries, _ := os.ReadDir(filepath.Join(w.Folder(), module)) // most modules are no packages
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".py") {
			names = append(names, filepath.Join(module, entry.Name()))
		}
	}
	return names
}

func buildVariants(w *toolchain.Workspace, texts []string) (*toolchain.Batch, error) {
	original, err := build(w)
	if err != nil {
		return nil, err
	}
	command := slices.Clip(original.Args[:len(original.Args)-1])
	batch, files := &toolchain.Batch{StartUp: 150 * time.Millisecond}, map[string]string{"winner_host.py": host}
	for i, text := range texts {
		name := toolchain.VariantName(i) + ".py"
		files[name] = saved(w, text)
		batch.Variants = append(batch.Variants, &toolchain.Executable{Workspace: w, Args: append(command, name)})
	}
	if !slices.Contains(original.Warnings, finding.Finding(finding.RanAsPython2{})) {
		batch.Host = &toolchain.Executable{Workspace: w, Args: []string{command[0], "-B", "-X", "utf8", "winner_host.py"}}
	}
	return batch, w.Write(files)
}
