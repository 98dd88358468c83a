package repair

// This file finds which of a solution's lines may be changed.

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
)

// code is a solution's text, and what can be guessed of its structure.
type code struct {
	*syntax.Outline // of its slim form
	language        *syntax.Language
	cuts            []cut
	editable        []bool // for each token
	variables
}

// untouchable are the words of a line that imports something, or reaches files or processes.
var untouchable = strings.Fields(`import package use require using extern open fopen freopen ofstream ifstream fstream
	File Files FileReader FileWriter FileOutputStream Path Paths pathlib fs os shutil remove unlink rmdir rename
	system popen exec execv execl eval fork kill spawn subprocess child_process Runtime ProcessBuilder Command socket`)

// writing are the words of a line that may write to a file, in a solution that has opened one.
var writing = strings.Fields(`write writelines writeFileSync fwrite fputs fprintf Fprint Fprintln Fprintf truncate`)

// printing are the words of a line that only prints, in a solution that is a function.
var printing = strings.Fields(`print println printf fprintf Println Printf console cout cerr eprintln dbg assert`)

func parse(language *syntax.Language, text, entry string) *code {
	c := &code{language: language}
	text, tokens, cuts := slim(text, language.Scan(text))
	c.Outline, c.cuts = language.Outline(text, tokens, entry), cuts
	c.markEditable()
	c.findVariables()
	return c
}

// markEditable leaves out strings, what must not be touched, and code that is never run:
// leftover tests, and earlier attempts under other names.
func (c *code) markEditable() {
	c.editable = slices.Clone(c.Used)
	barred := untouchable
	if c.Has("open", "fopen", "Create", "OpenFile", "FileWriter", "FileOutputStream") {
		barred = slices.Concat(barred, writing)
	}
	barredTo := -1 // a call may go on past its line
	for first := 0; first < len(c.Tokens); {
		_, last := c.LineOf(first)
		line := c.Tokens[first : last+1]
		for i := first; i <= last; i++ {
			if c.At(i).Is(barred...) && !c.HasFunction(c.At(i).Text) {
				barredTo = max(barredTo, last, c.callEnd(i))
			}
		}
		isLeftover := c.Entry != "" && (line.Has(printing...) || line.Has(c.Entry) && len(c.Within(last)) == 0)
		if around := c.Within(first); len(around) == 1 && around[0].Name == "main" && c.Follow(first, "return", "0") {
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
	end := max(i, c.OperandEnd(i))
	startsBody := func(t source.Token) bool { return t.Is("=>", "function") }
	if body := slices.IndexFunc(c.Tokens[i:end+1], startsBody); body >= 0 {
		return i + body
	}
	return end
}
