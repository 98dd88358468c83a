package driver

import (
	_ "embed"
	"strings"

	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
)

// The JavaScript files.
var (
	//go:embed driver.cjs
	JavaScript string
	//go:embed quiet.cjs
	JavaScriptQuiet string
)

// NewerNode is the remedy for one that is too old.
const NewerNode = "Put a newer node on PATH."

// JavaScriptFeatures are the newer parts of the language, and the libraries that a solution may import.
var JavaScriptFeatures = append(protocol.Features(NewerNode,
	protocol.Feature{What: "Node 16", Sign: `SyntaxError`, Tokens: `\?\.|\?\?`, Probe: "[]?.a ?? 1"},
	protocol.Feature{What: "Node 16", Sign: `SyntaxError`, Tokens: `(\|\||&&|\?\?)=|\d_\d`, Probe: "let a; a ||= 1_0"},
	protocol.Feature{What: "Node 16", Sign: `Cannot find module 'node:(fs|readline)'`, Probe: "require('node:$1')"},
	protocol.Feature{What: "Node 18", Sign: `structuredClone is not defined`, Probe: "structuredClone(1)"},
	protocol.Feature{
		What: "Node 20", Sign: `\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with) is not a function`,
		Probe: "[1].$1(() => 0)",
	},
), protocol.Feature{
	What: "the module $1", Probe: "require('$1')", Remedy: install,
	Sign: `Cannot find (?:module|package) '(lodash|mathjs|tstl|@datastructures-js/(?:queue|deque|priority-queue))'`,
})

const install = "Install it in node_modules beside the file, or name its folder in NODE_PATH."

// supplied is a library whose names a function has without importing them.
func supplied(library, names string) protocol.Feature {
	return protocol.Feature{
		What: "LeetCode's library " + library, Sign: source.Pattern(`: (` + names + `) is not defined`), Remedy: install,
		Probe: "try { globalThis.$1 = require('" + library + "') } catch {} $1",
	}
}

// LeetCodeLibraries are those that LeetCode supplies to a function.
var LeetCodeLibraries = []protocol.Feature{
	supplied("lodash", "_"), supplied("@datastructures-js/queue", "Queue"), supplied("@datastructures-js/deque", "Deque"),
	supplied("@datastructures-js/priority-queue", "PriorityQueue|MinPriorityQueue|MaxPriorityQueue"),
}

// WithoutExports blanks the word export, so that a file that imports nothing can be
// loaded as a plain script, as LeetCode loads it.
func WithoutExports(text string) string {
	tokens := syntax.JavaScript.Scan(text)
	for i, t := range tokens {
		end := i
		switch {
		case !t.Is("export") || tokens.At(i-1).Is(".") || tokens.At(i+1).Is(":"):
			continue
		case tokens.At(i + 1).Is("{"):
			end = tokens.Partner(i + 1)
		case tokens.At(i + 1).Is("default"):
			end++
		}
		text = source.Blank(text, t.Start, tokens[end].End())
	}
	return text
}

// ForJavaScript returns text with what lets the driver see into it, even if loading it stops
// part way.
func ForJavaScript(text string, asFunction bool) string {
	if text = WithoutExports(text); !asFunction {
		return text
	}
	head := "globalThis.winnerLookUp = (name) => eval(name); "
	if syntax.JavaScript.Scan(text).At(0).Is(`"use strict"`, `'use strict'`) {
		head = `"use strict"; ` + head
	}
	if strings.HasPrefix(text, "#!") {
		head += "//"
	}
	return head + text
}
