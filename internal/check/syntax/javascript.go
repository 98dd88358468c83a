package syntax

import "github.com/winner/winner/internal/check/source"

// JavaScript is that language.
var JavaScript = &Language{
	Name: "JavaScript", Folder: "javascript", Extensions: []string{".js", ".cjs", ".mjs"},
	Syntax: source.Syntax{BackQuotes: true, Regexes: true},
	Bool:   "boolean", Int: "number", MaxVariants: 1500, Crash: nodeCrash,
	Edits:         javaScriptEdits,
	MissingImport: missingModule,
	Libraries:     modules,
}

// TypeScript is that language.
var TypeScript = &Language{
	Name: "TypeScript", Folder: "typescript", Extensions: []string{".ts"}, Syntax: JavaScript.Syntax,
	Bool: "boolean", Int: "number", MaxVariants: 800,
	Crash:         nodeCrash,
	Edits:         javaScriptEdits,
	MissingImport: missingModule,
	Libraries:     modules,
}

var javaScriptEdits = Edits{
	Words: map[string]string{
		"shift": "pop", "pop": "shift", "parseInt": "Number", "||=": "??=", "of": "in", "in": "of",
	},
	Wider: map[string]string{"Int32Array": "Float64Array", "Int16Array": "Int32Array", "Uint32Array": "Float64Array",
		"Float32Array": "Float64Array", "MIN_VALUE": "MIN_SAFE_INTEGER"},
	Huge: "1e18",
	Idioms: []Idiom{
		{Slip: `\.fill\(((?:new )?\w*Array\b.*|\[.*\])\)(;?)$`, Meant: ".fill(0).map(() => $1)$2"},
		{Slip: `(Array\([^()]*\))\.map\(`, Meant: "$1.fill(0).map("},
		{Slip: `(Array\([^()]*\))([);]|$)`, Meant: "$1.fill(0)$2"},
		{Slip: `^((?:\w+ )?\w+ = \w+)(;?)$`, Meant: "$1.slice()$2"},
		{Slip: `(\.split\([^()]*\))(;?)$`, Meant: "$1.map(Number)$2"},
		{Slip: `if \((\w+\[.*?\])\) `, Meant: "if ($1 !== undefined) "},
		{Slip: `^(\w+ = )`, Meant: "let $1"}, // a global that the calls of a recursion share
		{Slip: `>> ?1\b`, Meant: "/ 2"},
		{Slip: `^([\w.]+\(.*)`, Meant: "return $1"},
	},
}

// nodeCrash is how Node reports an error: the place, the line, a caret, and then the cause.
const nodeCrash source.Pattern = `\S+:\d+\n.*\n[ \t]*\^*\n+(.+)`

const missingModule source.Pattern = `Cannot find (?:module|package) '(.*?)'`

const modules = "assert lodash process readline @datastructures-js/queue @datastructures-js/deque @datastructures-js"
