package python

// This file is for Python 2, which LeetCode still offers. Where there is no python2,
// winner_emulator.py has Python 3 imitate the parts that solutions use.

import (
	_ "embed"

	"github.com/winner/winner/internal/check/driver"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/toolchain"
)

//go:embed winner_driver2.py.txt
var driver2 string

func buildPython2(w *toolchain.Workspace, python2 interpreter) (*toolchain.Executable, error) {
	use(w, python2)
	w.Lacks = driver.PythonLibraries // and no newer Python 3
	if err := w.Write(map[string]string{file: saved(w, w.Text), "winner_driver.py": driver2}); err != nil {
		return nil, err
	}
	exe := &toolchain.Executable{
		Workspace: w, Args: []string{python2.Path, "-B", file}, Warnings: []finding.Finding{finding.RanAsPython2{}},
		Stdin: "\n",
	}
	if w.AsFunction {
		exe.Args = []string{python2.Path, "-B", "winner_driver.py", file}
	}
	return exe, compile(w, []string{python2.Path, "-B", "winner_driver.py", "--compile"})
}
