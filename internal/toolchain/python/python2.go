package python

// This file is for Python 2, which LeetCode still offers. Where there is no python2,
// winner_emulator.py has Python 3 imitate the parts that solutions use.

import (
	_ "embed"
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

//go:embed winner_driver2.py.txt
var driver2 string

func buildPython2(w *toolchain.Workspace, python2 interpreter) (*toolchain.Executable, error) {
	use(w, python2)
	w.Lacks = []toolchain.Feature{missingModule, missingPackage}
	if err := w.Write(map[string]string{file: saved(w, w.Text), "winner_driver.py": driver2}); err != nil {
		return nil, err
	}
	exe := &toolchain.Executable{
		Workspace: w, Args: []string{python2.Path, "-B", file}, Warnings: []finding.Finding{finding.RanAsPython2{}},
	}
	if w.AsFunction {
		exe.Args = []string{python2.Path, "-B", "winner_driver.py", file}
	}
	return exe, compile(w, []string{python2.Path, "-B", "winner_driver.py", "--compile"})
}

// notEmulated returns the errors that may come from what the emulator leaves out.
func notEmulated(signs syntax.Likelihood) []toolchain.Feature {
	sign := source.Pattern(`not supported between instances|'dict_(keys|values|items)'|inconsistent use of tabs|` +
		`'(has_key|iter(items|keys|values)|i(zip|map|filter)|cmp|unicode|basestring|next|letters|Queue|c?StringIO)'`)
	switch signs {
	case syntax.Unlikely:
		return nil
	case syntax.Likely:
		sign += `|: error: ` // any error of syntax
	}
	return []toolchain.Feature{{Sign: sign, Instead: finding.MayBeDialect{}}}
}

// withPrintCalls returns text with parentheses around what each print statement prints.
func withPrintCalls(text string) string {
	tokens := syntax.Python.Scan(text)
	if tokens.Has("print_function") {
		return text
	}
	for i, t := range slices.Backward(tokens) {
		if before := tokens.At(i - 1); !t.Is("print") || before.Line == t.Line && !before.Is(":", ";") {
			continue
		}
		last := i
		for next := tokens.At(last + 1); next.Line == tokens[last].Line && !next.Is(";"); next = tokens.At(last + 1) {
			last = max(last+1, tokens.Partner(last+1))
		}
		if !tokens.At(i+1).Is("(") || tokens.Partner(i+1) != last { // else it is a call already
			text = text[:t.End()] + "(" + text[t.End():tokens[last].End()] + ")" + text[tokens[last].End():]
		}
	}
	return text
}
