// Package driver has what runs a solution in Python or JavaScript, wherever that is: in a process of the
// command, or in a worker of the guide's page. It has the drivers' own source, the changes that a text needs
// for them, and what an interpreter may lack. Package protocol has what the drivers say.
package driver

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
)

// The Python files. All but the last are to be saved under their own names.
var (
	//go:embed winner_driver.py
	Python string
	//go:embed winner_host.py
	PythonHost string
	//go:embed winner_emulator.py
	PythonEmulator string
	//go:embed sitecustomize.py
	PythonQuiet string
)

// ForPython returns text as it is to be saved: in UTF-8, whatever it declares, and perhaps for the emulator.
func ForPython(text string, isEmulated bool) string {
	if isEmulated {
		text = withNewWords(withPrintCalls(text))
	}
	return "\ufeff" + source.Pattern(`(?m)^([ \t]*#).*coding[:=].*`).Regexp().ReplaceAllString(text, "$1")
}

// PythonLibraries are those that a judge has beside the standard one.
var PythonLibraries = []protocol.Feature{{
	What: "the module $1", Probe: "import $1", Remedy: "Install it, or remove what needs it.",
	Sign: `No module named '?(sortedcontainers|numpy|scipy|numba|networkx|sympy|more_itertools|atcoder|resource)('|$)`,
}, {
	What: "PyPy", Sign: `No module named '(pypyjit|__pypy__)'`, Probe: "__import__('$1')", Remedy: "Put pypy3 on PATH.",
}}

// NotEmulated are the parts of Python 2 that the emulator leaves out.
var NotEmulated = protocol.Features(
	"It looks like Python 2, and there is no working python2 on PATH. Install it, or port the file.",
	protocol.Feature{What: "Python 2's tabs", Sign: `inconsistent use of tabs`, Probe: "if 1:\n\t1\n        1"},
	protocol.Feature{What: "Python 2's lists of keys", Sign: `'dict_(keys|values|items)'`, Probe: "{1: 1}.$1()[0]"},
	protocol.Feature{What: "Python 2's $1", Sign: `named '(Queue|c?StringIO)'`, Probe: "import $1"},
	protocol.Feature{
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
