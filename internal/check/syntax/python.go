package syntax

import "github.com/winner/winner/internal/check/source"

// Python is that language.
var Python = &Language{
	Name: "Python", Folder: "python", Extensions: []string{".py", ".py3"},
	Syntax: source.Syntax{HashComments: true, TripleQuotes: true}, Bool: "bool", Int: "int",
	MaxVariants: 1500,
	Crash:       `Traceback \(most recent call last\):\n(?:(?:[ \t].*)?\n)*(.+)`, InnerLast: true,
	Edits: pythonEdits,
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

// SignsOfPython2 tells whether a file that fails in Python 3 deserves a try in Python 2.
// Without a sign it does not: a / for a // would then pass, in a file that is not meant so.
func SignsOfPython2(tokens source.Tokens) Likelihood {
	likelihood := Unlikely
	for i, t := range tokens {
		next := tokens.At(i + 1)
		switch {
		case t.Is("xrange", "raw_input", "has_key", "iteritems", "itervalues", "iterkeys", "maxint", "izip", "imap"),
			t.Is("print") && next.Line == t.Line && (next.Kind != source.Operator || next.Is(">>")),
			t.Kind == source.Number && t.Text[len(t.Text)-1] == 'L',
			tokens.Follow(i, "<", ">"):
			return Likely
		case tokens.Follow(i, "class", "Solution", "(", "object", ")"): // LeetCode's starter for Python 2
			likelihood = Possible
		}
	}
	return likelihood
}
