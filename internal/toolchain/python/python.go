// Package python runs solutions in Python 3, under PyPy where CPython is too slow, and
// in Python 2.
package python

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/driver"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/toolchain"
)

// Builder builds it.
var Builder = toolchain.Builder{Build: build, BuildVariants: buildVariants}

const file = protocol.Stem + ".py"

// newName is a name that the standard library has had since a version.
func newName(version, names string) protocol.Feature {
	return protocol.Feature{
		What: "Python " + version, Sign: source.Pattern(`(?:name|module '\w+' has no attribute) '(` + names + `)'`),
		Probe: "from functools import *; from itertools import *; from math import *; from typing import *; $1",
	}
}

var features = append(protocol.Features(remedy,
	newName("3.9", "cache|lcm"), newName("3.10", "pairwise|TypeAlias"), newName("3.11", "Self"),
	protocol.Feature{What: "Python 3.9", Sign: `'type' object is not subscriptable`, Probe: "list[int]"},
	protocol.Feature{What: "Python 3.10", Sign: `'int' object has no attribute 'bit_count'`, Probe: "(1).bit_count()"},
	protocol.Feature{What: "Python 3.10", Sign: `for \|: '(type|types\.Generic|_Generic)`, Probe: "int | None"},
	protocol.Feature{What: "Python 3.10", Sign: `zip\(\) takes no keyword`, Probe: "zip(strict=True)"},
	protocol.Feature{What: "Python 3.10", Sign: `invalid syntax`, Tokens: `^match .* :$`, Probe: "match 1:\n case _: 1"},
), driver.PythonLibraries...)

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

func build(w *toolchain.Workspace) (*toolchain.Executable, error) {
	if w.Python2 {
		if python2, err := find(w, 207, 207, "python2", "python2.7"); err == nil {
			return buildPython2(w, python2)
		}
	}
	python, err := find(w, 308, 399, "python3", "python", "py")
	isForPyPy := w.Tokens().Has("pypyjit", "__pypy__") && len(w.Tools.Find("pypy3")) > 0
	if w.Fallback || isForPyPy {
		python, err = find(w, 308, 399, "pypy3")
	}
	if err != nil {
		return nil, err
	}
	use(w, python)
	w.Lacks = features
	command := []string{python.Path, "-B", "-X", "utf8", "-W", "ignore"}
	exe := &toolchain.Executable{Workspace: w, Args: append(slices.Clone(command), "winner_driver.py", file), Stdin: "\n"}
	switch {
	case w.Python2:
		w.Env = append(w.Env, "WINNER_PYTHON2=1")
		w.Lacks = slices.Concat(driver.NotEmulated, features)
		exe.Warnings = []finding.Finding{finding.RanAsPython2{Emulated: true}}
	case !w.AsFunction:
		exe.Args = append(slices.Clone(command), file)
		exe.Host = hostOf(exe)
		if limit := w.Problems[0].Time; limit > 0 && !w.Fallback && !isForPyPy && len(w.Tools.Find("pypy3")) > 0 {
			exe.Fallback = &protocol.Fallback{After: limit, Warning: finding.RanByPyPy{}}
		}
	}
	w.QuietSettings = []string{"PYTHONPATH=winner_quiet" + string(filepath.ListSeparator) + w.Tools.Getenv("PYTHONPATH")}
	err = w.Write(map[string]string{
		file: saved(w, w.Text), "winner_driver.py": driver.Python, "winner_emulator.py": driver.PythonEmulator,
		"winner_quiet/sitecustomize.py": driver.PythonQuiet, "winner_host.py": driver.PythonHost,
	})
	if err != nil {
		return nil, err
	}
	return exe, compile(w, append(command, "winner_driver.py", "--compile"))
}

func use(w *toolchain.Workspace, python interpreter) {
	w.Installed = append(slices.Clone(python.Folders), filepath.SplitList(w.Tools.Getenv("PYTHONPATH"))...)
	w.Env = append(w.Env, "PYTHONHASHSEED=0")
}

// saved returns text as it is to be saved.
func saved(w *toolchain.Workspace, text string) string {
	return driver.ForPython(text, slices.Contains(w.Env, "WINNER_PYTHON2=1"))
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
	if !slices.Contains(original.Warnings, finding.Finding(finding.RanAsPython2{})) {
		original.Host = hostOf(original)
	}
	return original.Interpreted(texts, func(text string) string { return saved(w, text) })
}

func hostOf(exe *toolchain.Executable) *toolchain.Executable {
	return &toolchain.Executable{Workspace: exe.Workspace, Args: []string{exe.Args[0], "-B", "-X", "utf8", "winner_host.py"}}
}
