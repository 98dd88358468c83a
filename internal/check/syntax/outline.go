package syntax

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
)

// An Outline is a solution's text, and what can be guessed of its structure from its tokens.
type Outline struct {
	source.Tokens
	Text      string
	Entry     string     // the function that the judge calls, or "" for a program
	Indented  bool       // blocks are told by indentation
	Functions []Function // in the order in which they start
	Used      []bool     // for each token: it is not in a leftover test, or in an attempt under another name

	language *Language
}

// MostTokens is the longest text that is outlined. Real solutions have a few hundred.
const MostTokens = 5000

// Outline returns that of a text with these tokens.
func (l *Language) Outline(text string, tokens source.Tokens, entry string) *Outline {
	o := &Outline{Tokens: tokens, Text: text, Entry: entry, Indented: l.HashComments, language: l}
	for i := range tokens {
		if f, ok := o.functionAt(i); ok {
			o.Functions = append(o.Functions, f)
		}
	}
	o.markUsed()
	return o
}

func (o *Outline) markUsed() {
	used := map[string]bool{o.Entry: true, "main": o.Entry == "", "__init__": true, "constructor": true, "run": true}
	o.Used = make([]bool, len(o.Tokens))
	for again := true; again; {
		again = false
		for i := 0; i < len(o.Tokens); i++ {
			k := slices.IndexFunc(o.Functions, func(f Function) bool { return f.Start == i })
			if k >= 0 && !used[o.At(i).Text] {
				i = o.Functions[k].End
			} else if o.Entry != "" && o.Follow(i, "if", "__name__") {
				i = o.BlockEnd(i)
			} else if !o.Used[i] {
				o.Used[i], used[o.At(i).Text], again = true, true, true
				_, code, _ := strings.Cut(o.At(i).Text, "{") // a string may have some, as in `${f(0)}`
				for _, f := range o.Functions {
					used[f.Name] = used[f.Name] || strings.Contains(code, f.Name+"(")
				}
			}
		}
	}
}

// A Function is told by the indexes of its tokens. A macro counts as one.
type Function struct {
	Name             string
	Start, Body, End int // its name, its body's first token, and its last
}

// Contains reports whether token i is part of f.
func (f Function) Contains(i int) bool { return f.Start <= i && i <= f.End }

// Keywords are those of all the languages together, and their commonest types.
var Keywords = strings.Fields(`if elif else for while do switch case catch return in of is not and or new def fn func
	function lambda let var const mut static final auto class struct impl pub public private protected void int long
	short unsigned signed bool boolean char float double sizeof as range self this true false True False None null nil
	undefined import break continue try except with yield assert match loop nonlocal global usize i32 i64 int64 number _`)

// onlyIn gives the languages that have a keyword, for those that others like as a name.
var onlyIn = map[string][]*Language{
	"func": {Go}, "fn": {Rust}, "loop": {Rust}, "match": {Rust, Python}, "range": {Python, Go}, "number": {TypeScript},
	"final": {Java, CPP}, "new": {JavaScript, TypeScript, Java, CPP, Go, Rust},
	"try": {Python, JavaScript, TypeScript, Java, CPP},
}

// IsName reports whether token i is a name, and no keyword.
func (o *Outline) IsName(i int) bool {
	t := o.At(i)
	if own, ok := onlyIn[t.Text]; ok {
		return !slices.Contains(own, o.language)
	}
	return t.Kind == source.Name && !t.Is(Keywords...)
}

// LineOf returns the indexes of the first and the last token on the line of token i.
func (o *Outline) LineOf(i int) (first, last int) {
	for first = i; o.At(first-1).Line == o.At(i).Line; first-- {
	}
	for last = i; o.At(last+1).Line == o.At(i).Line; last++ {
	}
	return first, last
}

// Between returns the text of the tokens from first to last.
func (o *Outline) Between(first, last int) string { return o.Text[o.At(first).Start:o.At(last).End()] }

// Column returns how far into its line token i starts.
func (o *Outline) Column(i int) int {
	return o.At(i).Start - 1 - strings.LastIndexByte(o.Text[:o.At(i).Start], '\n')
}

// BlockEnd returns the last token of the indented block whose heading starts at token i.
func (o *Outline) BlockEnd(i int) int {
	last := i
	for ; last+1 < len(o.Tokens); last = max(last+1, o.Partner(last+1)) {
		if o.At(last+1).Line > o.At(last).Line && o.Column(last+1) <= o.Column(i) && !o.At(last+1).Is("{") {
			break
		}
	}
	return last
}

// functionAt returns the function whose name is token i.
func (o *Outline) functionAt(i int) (f Function, ok bool) {
	f = Function{Name: o.At(i).Text, Start: i}
	switch {
	case !o.IsName(i):
		return f, false
	case o.Indented && o.At(i+1).Is("=") && (o.At(i+2).Is("lambda") || o.Follow(i+3, "(", "lambda")):
		f.Body = i + slices.IndexFunc(o.Tokens[i:], func(t source.Token) bool { return t.Is(":") })
		f.End = o.ExpressionEnd(f.Body+1, false)
		return f, f.Body > i
	case o.Indented:
		f.Body, f.End = o.Partner(i+1)+1, o.BlockEnd(max(0, i-1))
		return f, o.At(i - 1).Is("def")
	case o.Follow(i-2, "#", "define"):
		_, f.End = o.LineOf(i)
		if f.Body = i + 1; o.At(i+1).Start == o.At(i).End() { // it has parameters
			f.Body = o.Partner(i+1) + 1
		}
		return f, true
	}
	open := i + 1 // of the parameters, perhaps after "= function", ":= func" or "= [&]"
	if o.At(open).Is("=", ":=") {
		if open++; o.At(open).Is("function", "func", "[") {
			open = o.Partner(open) + 1
		}
	} else if first, _ := o.LineOf(i); o.At(i-1).Is(".", "new") ||
		o.Tokens[first:i].Has("for", "if", "while", "match") {
		return f, false
	}
	if !o.At(open).Is("(") {
		return f, false
	}
	// A result type and the like may stand between the parameters and the body.
	end := o.Partner(open)
	for f.Body = end + 1; f.Body < min(len(o.Tokens), end+12); f.Body = max(f.Body, o.Partner(f.Body)) + 1 {
		switch t := o.At(f.Body); {
		case t.Is("{"):
			f.End = o.Partner(f.Body)
			// rep(i, n) { ... } is a loop written as a macro.
			return f, open > i+1 || !o.IsMacro(f.Name)
		case t.Is("=>") && !o.At(f.Body+1).Is("{"):
			f.End = o.ExpressionEnd(f.Body+1, false)
			return f, open > i+1
		case t.Is("(", "[", ",") && t.Line == o.At(end).Line && f.Body > end+1, t.Is("(") && o.language == Go:
		case t.Kind != source.Name && !t.Is("->", "=>", ":", "<", ">", ">>", "::"), t.Is("if", "for", "while", "return"):
			return f, false
		}
	}
	return f, false
}

// HasFunction reports whether the text defines a function of this name.
func (o *Outline) HasFunction(name string) bool {
	return slices.ContainsFunc(o.Functions, func(f Function) bool { return f.Name == name })
}

// IsMacro reports whether it defines a macro of this name.
func (o *Outline) IsMacro(name string) bool {
	return slices.ContainsFunc(o.Functions, func(f Function) bool {
		return f.Name == name && o.At(f.Start-1).Is("define")
	})
}

// Within returns the functions that token i is in, outermost first.
func (o *Outline) Within(i int) []Function {
	return slices.DeleteFunc(slices.Clone(o.Functions), func(f Function) bool { return !f.Contains(i) })
}

// Innermost returns the function that most closely surrounds token i, if any does.
func (o *Outline) Innermost(i int) (f Function, ok bool) {
	for _, f := range slices.Backward(o.Functions) {
		if f.Contains(i) {
			return f, true
		}
	}
	return f, false
}

// An operand is a name or a number with all that follows it in a.b[i](j), or else something
// in parentheses.

// EndsOperand reports whether token i can be the last of an operand.
func (o *Outline) EndsOperand(i int) bool {
	return o.IsName(i) || o.At(i).Kind == source.Number || o.At(i).Is(")", "]")
}

// OperandEnd returns the last token of the operand that starts at token i, or i − 1 if none does.
func (o *Outline) OperandEnd(i int) int {
	if !o.IsName(i) && o.At(i).Kind != source.Number && !o.At(i).Is("(", "self", "this") {
		return i - 1
	}
	for last := o.Partner(i); ; {
		switch next := o.At(last + 1); {
		case next.Is("(", "[") && next.Line == o.At(last).Line:
			last = max(last+1, o.Partner(last+1))
		case next.Is(".", "::", "->") && o.At(last+2).Kind == source.Name:
			last += 2
		default:
			return last
		}
	}
}

// Split returns where each part starts, of the tokens from first to last that commas separate.
func (o *Outline) Split(first, last int) []int {
	starts := []int{first}
	for k := first; k <= last; k = max(k, o.Partner(k)) + 1 {
		if o.At(k).Is(",") {
			starts = append(starts, k+1)
		}
	}
	return starts
}
