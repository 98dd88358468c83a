package python

// This file is for Python 2, which LeetCode still offers. Where there is no python2,
// winner_emulator.py has Python 3 imitate the parts that solutions use.

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/toolchain"
)

//go:embed winner_driver2.py.txt
var driver2 string

func buildPython2(w *toolchain.Workspace, python2 interpreter) (*toolchain.Executable, error) {
	use(w, python2)
	w.Lacks = features[len(features)-2:] // the libraries, and no newer Python 3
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

// notEmulated are the parts of Python 2 that the emulator leaves out.
var notEmulated = toolchain.Features("It looks like Python 2, and there is no working python2 on PATH. Install it, or port the file.",
	toolchain.Feature{What: "Python 2's tabs", Sign: `inconsistent use of tabs`, Probe: "if 1:\n\t1\n        1"},
	toolchain.Feature{What: "Python 2's lists of keys", Sign: `'dict_(keys|values|items)'`, Probe: "{1: 1}.$1()[0]"},
	toolchain.Feature{What: "Python 2's $1", Sign: `named '(Queue|c?StringIO)'`, Probe: "import $1"},
	toolchain.Feature{
		What: "Python 2's syntax", Sign: `: error: `, Probe: "lambda (a, b): a",
		Tokens: "^except [\\w. ]+ ,|^raise \\w+ ,|`|lambda \\(|^def \\w+ \\((.* ,)? \\(|\\b0\\d",
	},
)

// withNewWords returns text with Python 3's spelling of what Python 2 spelt otherwise.
func withNewWords(text string) string {
	newWords := map[string]string{
		"has_key": "__contains__", "iteritems": "items", "iterkeys": "keys", "itervalues": "values",
	}
	tokens := syntax.Python.Scan(text)
	for i, t := range slices.Backward(tokens) {
		switch word, isOld := newWords[t.Text]; {
		case isOld:
			text = text[:t.Start] + word + text[t.End():]
		case t.Kind == source.Number:
			text = text[:t.Start] + strings.TrimSuffix(t.Text, "L") + text[t.End():]
		case tokens.Follow(i, "<", ">"):
			text = text[:t.Start] + "!=" + text[tokens[i+1].End():]
		}
	}
	return text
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
