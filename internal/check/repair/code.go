package repair

// This file finds the functions of a solution, and which of its lines may be changed.

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
)

// code is a solution's text, and what can be guessed of its structure.
type code struct {
	source.Tokens
	language *syntax.Language
	text     string // slim
	cuts     []cut
	entry    string // the function that the judge calls, or "" for a program
	indented bool   // blocks are told by indentation

	functions []function // in the order in which they start
	editable  []bool     // for each token
	variables
}

// A function is told by the indexes of its tokens. A macro counts as one.
type function struct {
	name             string
	start, body, end int // its name, its body's first token, and its last
}

func (f function) contains(i int) bool { return f.start <= i && i <= f.end }

var keywords = strings.Fields(`if elif else for while do switch case catch return in of is not and or new def fn func
	function lambda let var const mut static final auto class struct impl pub public private protected void int long
	short unsigned signed bool boolean char float double sizeof as range self this true false True False None null nil
	undefined break continue try except with yield assert match loop nonlocal global usize i32 i64 int64 number _`)

// untouchable are the words of a line that imports something, or reaches files or processes.
var untouchable = strings.Fields(`import package use require using extern open fopen freopen ofstream ifstream fstream
	File Files FileReader FileWriter FileOutputStream Path Paths pathlib fs os shutil remove unlink rmdir rename
	system popen exec execv execl eval fork kill spawn subprocess child_process Runtime ProcessBuilder Command socket`)

// writing are the words of a line that may write to a file, in a solution that has opened one.
var writing = strings.Fields(`write writelines writeFileSync fwrite fputs fprintf Fprint Fprintln Fprintf truncate`)

// printing are the words of a line that only prints, in a solution that is a function.
var printing = strings.Fields(`print println printf fprintf Println Printf console cout cerr eprintln dbg assert`)

func parse(language *syntax.Language, text, entry string) *code {
	c := &code{Tokens: language.Scan(text), language: language, entry: entry}
	if c.indented = language.Syntax.HashComments; len(c.Tokens) > mostTokens {
		return c
	}
	c.text, c.Tokens, c.cuts = slim(text, c.Tokens)
	for i := range c.Tokens {
		if f, ok := c.functionAt(i); ok {
			c.functions = append(c.functions, f)
		}
	}
	c.markEditable()
	c.findVariables()
	return c
}

func (c *code) isName(i int) bool { return c.At(i).Kind == source.Name && !c.At(i).Is(keywords...) }

// lineOf returns the indexes of the first and the last token on the line of token i.
func (c *code) lineOf(i int) (first, last int) {
	for first = i; c.At(first-1).Line == c.At(i).Line; first-- {
	}
	for last = i; c.At(last+1).Line == c.At(i).Line; last++ {
	}
	return first, last
}

// between returns the text of the tokens from first to last.
func (c *code) between(first, last int) string { return c.text[c.At(first).Start:c.At(last).End()] }

// column returns how far into its line token i starts.
func (c *code) column(i int) int {
	return c.At(i).Start - 1 - strings.LastIndexByte(c.text[:c.At(i).Start], '\n')
}

// blockEnd returns the last token of the indented block whose heading starts at token i.
func (c *code) blockEnd(i int) int {
	last := i
	for ; last+1 < len(c.Tokens); last = max(last+1, c.Partner(last+1)) {
		if c.At(last+1).Line > c.At(last).Line && c.column(last+1) <= c.column(i) && !c.At(last+1).Is("{") {
			break
		}
	}
	return last
}

// functionAt returns the function whose name is token i.
func (c *code) functionAt(i int) (f function, ok bool) {
	f = function{name: c.At(i).Text, start: i}
	switch {
	case !c.isName(i):
		return f, false
	case c.indented:
		f.body, f.end = c.Partner(i+1)+1, c.blockEnd(max(0, i-1))
		return f, c.At(i - 1).Is("def")
	case c.Follow(i-2, "#", "define"):
		_, f.end = c.lineOf(i)
		if f.body = i + 1; c.At(i+1).Start == c.At(i).End() { // it has parameters
			f.body = c.Partner(i+1) + 1
		}
		return f, true
	}
	open := i + 1 // of the parameters, perhaps after "= function", ":= func" or "= [&]"
	if c.At(open).Is("=", ":=") {
		if open++; c.At(open).Is("function", "func", "[") {
			open = c.Partner(open) + 1
		}
	} else if first, _ := c.lineOf(i); c.At(i-1).Is(".", "new") ||
		c.Tokens[first:i].Has("for", "if", "while", "match") {
		return f, false
	}
	if !c.At(open).Is("(") {
		return f, false
	}
	// A result type and the like may stand between the parameters and the body.
	for f.body = c.Partner(open) + 1; f.body < min(len(c.Tokens), c.Partner(open)+8); f.body++ {
		if t := c.At(f.body); t.Is("{") {
			f.end = c.Partner(f.body)
			// rep(i, n) { ... } is a loop written as a macro.
			return f, open > i+1 || !c.isMacro(f.name)
		} else if t.Kind != source.Name && !t.Is("->", "=>", ":", "<", ">", "[", "]", "::") ||
			t.Is("if", "for", "return") {
			break
		}
	}
	return f, false
}

func (c *code) defines(name string) bool {
	return slices.ContainsFunc(c.functions, func(f function) bool { return f.name == name })
}

func (c *code) isMacro(name string) bool {
	return slices.ContainsFunc(c.functions, func(f function) bool {
		return f.name == name && c.At(f.start-1).Is("define")
	})
}

// within returns the functions that token i is in, outermost first.
func (c *code) within(i int) []function {
	return slices.DeleteFunc(slices.Clone(c.functions), func(f function) bool { return !f.contains(i) })
}

// innermost returns the function that most closely surrounds token i, if any does.
func (c *code) innermost(i int) (f function, ok bool) {
	for _, f := range slices.Backward(c.functions) {
		if f.contains(i) {
			return f, true
		}
	}
	return f, false
}

// markEditable leaves out strings, what must not be touched, and code that is never run:
// leftover tests, and earlier attempts under other names.
func (c *code) markEditable() {
	used := map[string]bool{c.entry: true, "main": c.entry == "", "__init__": true, "constructor": true, "run": true}
	c.editable = make([]bool, len(c.Tokens))
	for again := true; again; {
		again = false
		for i := 0; i < len(c.Tokens); i++ {
			k := slices.IndexFunc(c.functions, func(f function) bool { return f.start == i })
			if k >= 0 && !used[c.At(i).Text] {
				i = c.functions[k].end
			} else if c.entry != "" && c.Follow(i, "if", "__name__") {
				i = c.blockEnd(i)
			} else if !c.editable[i] {
				c.editable[i], used[c.At(i).Text], again = true, true, true
			}
		}
	}
	barred := untouchable
	if c.Has("open", "fopen", "Create", "OpenFile", "FileWriter", "FileOutputStream") {
		barred = slices.Concat(barred, writing)
	}
	barredTo := -1 // a call may go on past its line
	for first := 0; first < len(c.Tokens); {
		_, last := c.lineOf(first)
		line := c.Tokens[first : last+1]
		for i := first; i <= last; i++ {
			if c.At(i).Is(barred...) && !c.defines(c.At(i).Text) {
				barredTo = max(barredTo, last, c.callEnd(i))
			}
		}
		isLeftover := c.entry != "" && (line.Has(printing...) || line.Has(c.entry) && len(c.within(last)) == 0)
		if around := c.within(first); len(around) == 1 && around[0].name == "main" && c.Follow(first, "return", "0") {
			barredTo = max(barredTo, last) // no edit of it can help
		}
		for i := first; i <= last; i++ {
			if first <= barredTo || isLeftover && !line.Has("return", "=>", "lambda") ||
				c.At(i).Kind == source.Literal {
				c.editable[i] = false
			}
		}
		first = last + 1
	}
}

// callEnd returns the last token of the operand that starts at token i, short of the body of
// a function that it is given, as in require("readline").on("close", () => { ... }).
func (c *code) callEnd(i int) int {
	end := max(i, c.operandEnd(i))
	startsBody := func(t source.Token) bool { return t.Is("=>", "function") }
	if body := slices.IndexFunc(c.Tokens[i:end+1], startsBody); body >= 0 {
		return i + body
	}
	return end
}
