package syntax

import "github.com/winner/winner/internal/check/source"

// Go is that language.
var Go = &Language{
	Name: "Go", Folder: "go", Extensions: []string{".go"},
	Syntax: source.Syntax{BackQuotes: true}, Bool: "bool", Int: "int",
	MaxVariants: 800, Edits: goEdits,
	Crash:         `(?:runtime: goroutine stack exceeds(?s:.*?))?((?:panic|fatal error): .+)`,
	MissingImport: `could not import (\S+)`,
	Libraries:     "bufio bytes cmp container/heap container/list fmt maps math math/bits os slices sort strconv strings",
}

var goEdits = Edits{
	Words: map[string]string{":=": "=", "=": ":=", "Print": "Println", "Fprint": "Fprintln"},
	Wider: map[string]string{
		"int32": "int64", "int16": "int", "float32": "float64", "MinInt32": "MinInt64", "MaxInt32": "MaxInt64",
	},
	Huge: "1e18",
	Idioms: []Idiom{
		{Slip: `^(\w+ :?= )(\w+)(?:\[:\])?$`, Meant: "${1}append($2[:0:0], $2...)"},
		{Slip: `^(\w+\[\w+\] = )(\w+)$`, Meant: "${1}append($2[:0:0], $2...)"},
		{Slip: `^for (\w+) := range (\w+) \{`, Meant: "for $1 := len($2) - 1; $1 >= 0; $1-- {"},
		{Slip: `^for (\w+) := range (\w+) \{`, Meant: "for $1 := $2 - 1; $1 >= 0; $1-- {"},
		{Slip: `^(var \w+ int(?:64)?)$`, Meant: "$1 = -1e18"},
		{Slip: `^for (\w+) := range`, Meant: "for _, $1 := range"},
	},
}
