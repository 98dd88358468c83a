package repair

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
)

// This file proposes changes to whole lines.

// widen proposes wider types on the line that starts at token first.
func (e *editor) widen(first, last int) {
	line := e.Tokens[first : last+1]
	if line.Has("for", "main") || line.Has(e.Entry) && e.problem.Asks == problem.Wins || e.isScanned(line) {
		return
	}
	for i := first; i <= last; i++ {
		if wider, ok := e.language.Edits.Wider[e.At(i).Text]; ok && !e.At(i-1).Is("long", "unsigned") {
			e.replace(i, i, wider, possible, "widen").isForScale = true
		}
	}
}

// isScanned reports whether the line declares what scanf fills. Its format is a string, so
// it cannot be changed to match, and a wider type would then work only by luck.
func (e *editor) isScanned(line source.Tokens) bool {
	for i, t := range e.Tokens {
		for k := i + 2; t.Is("scanf") && k < e.Partner(i+1); k++ {
			if e.IsName(k) && e.At(k-1).Is("&", ",") && line.Has(e.At(k).Text) {
				return true
			}
		}
	}
	return false
}

// commonIdioms suit several languages.
var commonIdioms = []syntax.Idiom{
	// A base case that a step of two can pass over.
	{Slip: `^(if ?\(?\w+) ?(?:===?|>=) ?(\w+[):]?[ {]*return )[^;}]+`, Meant: "$1 > ${2}0"},
	{Slip: `([\w\[\]().]+) (//?) 2 ([+-]) ([\w\[\](). -]+?) //? 2`, Meant: "($1 $3 $4) $2 2"},
	{Slip: `(\w+ ?& ?1) ?([=!]=)`, Meant: "($1) $2"},
	{Slip: `^((?:if|for|while) ?\(.*\));( ?\{)?$`, Meant: "$1$2"},
	{Slip: `\b(?:Math\.|std::)?abs\(`, Meant: "("},

	// The whole row, counted from 0 and from 1.
	{Slip: `([(\[,] ?)0(, ?|\]\[)(\w+) ?- ?1\b`, Meant: "${1}1$2$3"},
	{Slip: `([(\[,] ?)1(, ?|\]\[)(\w+)([,)\]])`, Meant: "${1}0$2$3 - 1$4"},

	// A counting loop turned round, for a table that is filled in the wrong order.
	{Slip: `(\w+)( :?= ?)([^;]+); ?\w+ ?< ?([^;=]+); ?(?:\w+\+\+|\+\+\w+)`, Meant: "$1$2$4 - 1; $1 >= $3; $1--"},
	{Slip: `(\w+)( :?= ?)([^;]+); ?\w+ ?<= ?([^;]+); ?(?:\w+\+\+|\+\+\w+)`, Meant: "$1$2$4; $1 >= $3; $1--"},
	{Slip: `(\w+)( :?= ?)([^;]+); ?\w+ ?>= ?([^;]+); ?(?:\w+--|--\w+)`, Meant: "$1$2$4; $1 <= $3; $1++"},
	{Slip: `(\w+)( :?= ?)([^;]+); ?\w+ ?> ?([^;=]+); ?(?:\w+--|--\w+)`, Meant: "$1$2$4 + 1; $1 <= $3; $1++"},
}

// changeLine proposes changes to the line whose tokens are from first to last.
func (e *editor) changeLine(first, last int) {
	if !e.editable[first] {
		return
	}
	was := e.Between(first, last)
	whole := edit{start: e.At(first).Start, end: e.At(last).End(), line: e.At(first).Line, cost: common - 1}
	for _, idiom := range slices.Concat(e.language.Edits.Idioms, commonIdioms) {
		whole.text = idiom.Slip.Regexp().ReplaceAllString(was, idiom.Meant)
		isLost := func(t source.Token) bool { return t.Kind == source.Literal && !strings.Contains(whole.text, t.Text) }
		if whole.text != was && !slices.ContainsFunc(e.Tokens[first:last+1], isLost) {
			whole.twin = string(idiom.Slip)
			e.edits = append(e.edits, whole)
		}
	}
	e.widen(first, last)
	e.compareMargin(first, last)
	e.dropShortcut(first, last)
	e.resetSums(first)
	if e.Indented && first > 0 {
		e.reindent(first, last)
	}
}

// compareMargin proposes ">= 0" after a margin that the judge's function returns as it is.
func (e *editor) compareMargin(first, last int) {
	f, inFunction := e.Innermost(first)
	if e.problem.Asks != problem.Wins || !inFunction || f.Name != e.Entry {
		return
	}
	if e.At(last).Is(";") {
		last--
	}
	isResult := e.At(first).Is("return", "bool", "boolean") || last+1 == f.End
	line := e.Tokens[first : last+1]
	if isResult && !line.Has(">=", ">", "<", "<=", "true", "false", "True", "False", "}") {
		e.replace(last, last, e.At(last).Text+" >= 0", usual, "")
	}
}

// reindent moves a statement out of the block that it ends, or into the one before it.
func (e *editor) reindent(first, last int) {
	above, _ := e.LineOf(first - 1)
	column := e.Column(first)
	isWithinBlock := last+1 < len(e.Tokens) && e.Column(last+1) >= column && e.Column(above) <= column
	if e.At(last).Is(":") || e.At(first-1).Is(":") || isWithinBlock {
		return
	}
	start := e.At(first).Start
	for k := above; k >= 0; k-- { // each block that is open there, innermost first
		if lineStart, _ := e.LineOf(k); k == lineStart && e.Column(k) != column {
			indent := e.Text[e.At(k).Start-e.Column(k) : e.At(k).Start]
			moved := edit{start: start - column, end: start, text: indent, line: e.At(first).Line, cost: common}
			e.edits = append(e.edits, moved)
		}
		if e.At(k).Is("def") {
			break
		}
	}
}

// dropShortcut proposes to do without a line such as "if (a[0] > half) return true".
func (e *editor) dropShortcut(first, last int) {
	const shortcut source.Pattern = `^if\b.*\breturn ([Tt]rue|[Ff]alse);?( ?\};?)?$`
	if shortcut.In(e.Between(first, last)) && !e.At(last+1).Is("else", "elif") {
		dropped := e.replace(first, last, "", rare, "")
		dropped.start -= e.Column(first)
	}
}

// resetSums proposes to start a function's or a loop's body, whose first line this is, by
// clearing a sum that the body adds to and that may be left over from the last row.
func (e *editor) resetSums(first int) {
	// In Python only a simple statement can follow another on its line.
	isSimple := !e.At(first).Is("for", "if", "while", "def", "@")
	if startsBody := e.At(first-1).Is("{") || e.Indented && e.At(first-1).Is(":") && isSimple; !startsBody {
		return
	}
	heading, _ := e.LineOf(first - 2)
	isEntry := e.Entry != "" && e.Tokens[heading:first].Has(e.Entry)
	if !isEntry && (e.problem.MaxGames == 0 || !e.Tokens[heading:first].Has("for", "while", "solve")) {
		return
	}
	for i := range e.Tokens {
		if name := i - 1; e.At(i).Is("+=") && e.IsName(name) {
			if e.At(i - 2).Is(".") {
				name -= 2
			}
			e.replace(first, first, e.Between(name, i-1)+" = 0; "+e.At(first).Text, possible, "")
		}
	}
}
