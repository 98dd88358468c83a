package syntax

import "github.com/winner/winner/internal/check/source"

// Rust is that language.
var Rust = &Language{
	Name: "Rust", Folder: "rust", Extensions: []string{".rs"},
	Syntax: source.Syntax{Lifetimes: true}, SnakeCase: true,
	Bool: "bool", Int: "i64",
	MaxVariants: 300, Edits: rustEdits,
	Crash: `\n?thread '.*?' (?:\(\d+\) )?(?:panicked at \S+:\n(.+)|panicked at '(.+)'|(has overflowed its stack))`,
	MissingImport: "(?:unresolved imports?|can't find crate for|file not found for module|" +
		"undeclared crate or module|unlinked crate|missing crate) `([^`]+)`",
	Libraries: "std::cmp std::collections std::io std::iter std::mem std::vec std core itertools proconio",
}

var rustEdits = Edits{
	Words: map[string]string{"..": "..=", "..=": "..", "pop_front": "pop_back", "pop_back": "pop_front"},
	Wider: map[string]string{"i32": "i64", "i16": "i32", "u32": "i64", "u64": "i64", "f32": "f64"},
	Huge:  "1_000_000_000_000_000_000",
	Idioms: []Idiom{
		{Slip: ` in \((.*)\)\.rev\(\)`, Meant: " in $1"},
		{Slip: ` in (.*\.\..*) \{$`, Meant: " in ($1).rev() {"},
	},
}
