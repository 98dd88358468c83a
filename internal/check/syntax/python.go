package syntax

import "github.com/winner/winner/internal/check/source"

// Python is that language.
var Python = &Language{
	Name: "Python", Folder: "python", Extensions: []string{".py", ".py3", ".ipynb"},
	Syntax: source.Syntax{HashComments: true, TripleQuotes: true}, Bool: "bool", Int: "int",
	MaxVariants: 1500,
	Crash:       `Traceback \(most recent call last\):\n(?:(?:[ \t].*)?\n)*(.+)`, InnerLast: true,
	Edits: pythonEdits,
	MissingImport: `(?:ModuleNotFound|Import)Error: (?:No module named '?(?:solution\.)?([\w.]+)|` +
		`cannot import name '(\w+)' from 'solution'|attempted relative import)`,
	Libraries: `array bisect collections copy dataclasses enum fractions functools heapq itertools math numba numpy
		operator os random scipy sortedcontainers string sys threading typing unittest`,
}

var pythonEdits = Edits{
	Words: map[string]string{"/": "//", "//": "/", "any": "all", "all": "any", "popleft": "pop", "pop": "popleft"},
	Huge:  "10**18",
	Idioms: []Idiom{
		{
			Slip:  `\[(\[.*\] ?\* ?[^\]]+|\[.* for .*\])\] ?\* ?(\w+(?:\(\w+\))?|\(.*\))`,
			Meant: "[$1 for _ in range($2)]",
		},
		{Slip: `^([\w.]+ = \w+)$`, Meant: "$1[:]"},
		{Slip: `in (range\(.*\)):`, Meant: "in reversed($1):"},
		{Slip: `in reversed\((.*)\):`, Meant: "in $1:"},
		{Slip: `(in range\([^,]*,[^,]*)\):`, Meant: "$1, -1):"},
		{Slip: `(in range\([^,]*,[^,]*), ?-1\):`, Meant: "$1):"},
		{Slip: `\[(?::1|:-1)\]`, Meant: "[1:]"},
		{Slip: `\[(?:-1:|1:)\]`, Meant: "[:-1]"},
		{Slip: `\.pop\(0\)`, Meant: ".pop()"},
		{Slip: `\.pop\(\)`, Meant: ".pop(0)"},
		{Slip: `^if ([\w.]+\[.*\]):`, Meant: "if $1 is not None:"},
		{Slip: `^if not ([\w.]+\[.*\]):`, Meant: "if $1 is None:"},
		{Slip: `\bis not\b`, Meant: "is"},
		{Slip: `\bis None`, Meant: "is not None"},
		{Slip: `^([\w.]+\(.*)`, Meant: "return $1"},
		{Slip: `= (map\(.*\))$`, Meant: "= list($1)"},
		{Slip: `= (input\(\)\.split\(\))$`, Meant: "= list(map(int, $1))"},
	},
}

// Python2Signs tell how far a file seems to be meant as Python 2, which LeetCode still offers.
type Python2Signs int

// The signs, from none to the strongest.
const (
	NotPython2    Python2Signs = iota // it has syntax of Python 3's
	NoSign                            // either could read it, as far as its tokens tell
	Python2Header                     // it has the header of LeetCode's starter for Python 2
	Python2Words                      // it has words that only Python 2 knows
)

// SignsOfPython2 returns those in a file.
func SignsOfPython2(tokens source.Tokens) Python2Signs {
	signs := NoSign
	for i, t := range tokens {
		next := tokens.At(i + 1)
		switch {
		case t.Is("->", ":=", "nonlocal"), t.Is("f") && next.Kind == source.Literal,
			t.Is("def") && hasAnnotation(tokens, i+2):
			return NotPython2
		case t.Is("xrange", "raw_input", "has_key", "iteritems", "itervalues", "iterkeys", "maxint", "izip", "imap"),
			t.Is("print") && next.Line == t.Line && (next.Kind != source.Operator || next.Is(">>")),
			t.Kind == source.Number && t.Text[len(t.Text)-1] == 'L',
			tokens.Follow(i, "<", ">"):
			signs = Python2Words
		case tokens.Follow(i, "class", "Solution", "(", "object", ")"):
			signs = max(signs, Python2Header)
		}
	}
	return signs
}

// hasAnnotation reports whether the parameters that open at a token have one.
func hasAnnotation(tokens source.Tokens, open int) bool {
	for i, end := open, tokens.Partner(open); i < end; i++ {
		if tokens[i].Is("(", ",") && tokens.At(i+2).Is(":") {
			return true
		}
	}
	return false
}
