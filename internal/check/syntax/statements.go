package syntax

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
)

// This file finds where expressions, statements and loops end.

// EndsLines reports whether a statement may end with its line, and need no semicolon.
func (o *Outline) EndsLines() bool { return o.Indented || o.language.BackQuotes }

// StartsStatement reports whether token i starts a line, and does not go on from the line before.
func (o *Outline) StartsStatement(i int) bool {
	before, t := o.At(i-1), o.At(i)
	if !o.EndsLines() || before.Line+strings.Count(before.Text, "\n") >= t.Line {
		return false
	}
	if o.Indented {
		return !before.Is(`\`)
	}
	isUnfinished := before.Kind == source.Operator && !before.Closes() && !before.Is("++", "--")
	return !isUnfinished && (t.Kind != source.Operator || t.Is("++", "--", "{", "}"))
}

// ExpressionEnd returns the last token of the expression that starts at token i, or i − 1 if none
// does. A comma ends it, unless it may be a list.
func (o *Outline) ExpressionEnd(i int, mayBeList bool) int {
	questions, angles := 0, 0
	for k := i; k < len(o.Tokens); k = o.Partner(k) + 1 {
		switch t := o.At(k); {
		case t.Closes(), t.Is(";"), o.StartsStatement(k) && (k > i || o.At(k-1).Is("return")),
			t.Is(",") && !mayBeList && angles == 0, t.Is(":") && questions == 0 && !o.Indented, t.Is("for"):
			return k - 1
		case t.Is("?"):
			questions++
		case t.Is(":"):
			questions--
		case t.Is("<") && o.At(k+2).Is(",", "long") && (o.At(k+1).Is(Keywords...) || typeName.In(o.At(k+1).Text)):
			angles++
		case t.Is(">", ">>"):
			angles = 0
		}
	}
	return len(o.Tokens) - 1
}

const typeName source.Pattern = `^([A-Z][a-z]\w+|ll|LL)$`

// statementEnd returns the last token of the statement that starts at token i, where blocks have braces.
func (o *Outline) statementEnd(i int) int {
	switch {
	case o.At(i).Is("{"):
		return o.Partner(i)
	case o.At(i+1).Is("(") && (o.At(i).Is("for", "while", "if") || o.isLoopMacro(i)):
		end := o.statementEnd(o.Partner(i+1) + 1)
		if o.At(i).Is("if") && o.At(end+1).Is("else") {
			return o.statementEnd(end + 2)
		}
		return end
	}
	end := o.ExpressionEnd(i, true)
	if o.At(end + 1).Is(";") {
		end++
	}
	return max(i, end)
}

func (o *Outline) isLoopMacro(i int) bool {
	return slices.ContainsFunc(o.Functions, func(f Function) bool {
		return f.Name == o.At(i).Text && f.Start != i && o.At(f.Start-1).Is("define") && o.At(f.Body).Is("for")
	})
}

// A Loop is told by the indexes of its tokens.
type Loop struct {
	Start, Body, End int
	Counters         []string // the variables that its heading counts with
}

// Loops returns the loops, in the order in which they start.
func (o *Outline) Loops() (loops []Loop) {
	for i, t := range o.Tokens {
		isMacro := o.isLoopMacro(i)
		if !isMacro && !t.Is("for", "while", "loop") || o.Indented && !o.StartsStatement(i) && i > 0 {
			continue
		}
		l := Loop{Start: i, Body: i + 1}
		if o.Indented || o.language == Go || o.language == Rust {
			for opener := map[bool]string{true: ":", false: "{"}[o.Indented]; l.Body < len(o.Tokens) && !o.At(l.Body).Is(opener); {
				l.Body = max(l.Body, o.Partner(l.Body)) + 1
			}
		} else {
			l.Body = max(i+1, o.Partner(i+1)) + 1
		}
		if l.End = o.statementEnd(l.Body); o.Indented {
			l.End = o.BlockEnd(i)
		}
		for k := i + 1; k < l.Body && !o.At(k).Is(";", "in", "of", "range"); k++ {
			isFirst := k <= i+2 && (isMacro || t.Is("while")) && !o.At(k+1).Is("(", ".", "::", "[")
			isSet := t.Is("for") && (o.At(k+1).Is("=", ":=", "in", "of") || o.At(k+1).Is(",") && o.At(k-1).Is("for"))
			if o.IsName(k) && !o.At(k-1).Is(".") && (isFirst || isSet) {
				l.Counters = append(l.Counters, o.At(k).Text)
			}
		}
		loops = append(loops, l)
	}
	return loops
}

// Parameters returns the names of a function's parameters.
func (o *Outline) Parameters(f Function) (names []string) {
	first, last := f.Start+1, f.Body-1
	if open := slices.IndexFunc(o.Tokens[first:f.Body], func(t source.Token) bool { return t.Is("lambda") }); open >= 0 {
		first += open + 1
	} else {
		for first < last && !o.At(first).Is("(") {
			first = max(first, o.Partner(first)) + 1
		}
		first, last = first+1, o.Partner(first)-1
	}
	nameIsLast := !o.EndsLines() && o.language != Rust // its type comes first
	name, angles, isDone := "", 0, false
	for k := first; k <= last+1; k = max(k, o.Partner(k)) + 1 {
		switch t := o.At(k); {
		case k > last || t.Is(",") && angles == 0:
			if name != "" {
				names = append(names, name)
			}
			name, isDone = "", false
		case t.Is("<", ">", ">>", ">>>"):
			angles += strings.Count(t.Text, "<") - strings.Count(t.Text, ">")
		case t.Is("=", ":"):
			isDone = true
		case o.IsName(k) && angles == 0 && !isDone:
			name, isDone = t.Text, !nameIsLast
		}
	}
	return names
}
