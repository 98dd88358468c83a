package syntax

import "github.com/winner/winner/internal/check/source"

// Java is that language.
var Java = &Language{
	Name: "Java", Folder: "java", Extensions: []string{".java"},
	Syntax: source.Syntax{TripleQuotes: true}, Bool: "boolean", Int: "long",
	MaxVariants: 400, Edits: javaEdits,
	Crash:         `Exception in thread ".*?" (?:java.ExceptionInInitializerError\n(?s:.*?)Caused by: )?(.+)`,
	MissingImport: `error: package (\S+) does not exist`,
	Libraries: `java.io java.lang java.math java.text java.util java.util.concurrent java.util.function
		java.util.stream javafx.util java System`,
}

var javaEdits = Edits{
	Words: map[string]string{"static": "", "pollFirst": "pollLast", "pollLast": "pollFirst", "print": "println"},
	Wider: map[string]string{"int": "long", "short": "int", "byte": "int", "float": "double", "Integer": "Long"},
	Huge:  "1_000_000_000_000_000_000L",
	Idioms: []Idiom{
		{Slip: `Arrays\.fill\((\w+), (new .*)\);`, Meant: "Arrays.setAll($1, line -> $2);"},
		{Slip: `^(\w+\[\] \w+ = \w+);$`, Meant: "$1.clone();"},
		{Slip: `\b([\d.]+)f\b`, Meant: "${1}d"},
		{Slip: `\(int\) ?`, Meant: ""},
		{Slip: `^(\w+ = )`, Meant: "int $1"}, // a field that the calls of a recursion share
		{Slip: `^(\w+\.append\([^"']*\));$`, Meant: `$1.append('\n');`},
	},
}
