package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
)

// This file makes the copy. It knows no language's grammar: it wraps expressions, which it tells by
// their tokens, in two functions that each language's runtime supplies.
//
//	see(id, notes, value)   reports the value, and returns it
//	note(id, notes, value)  reports a value that belongs with the next one seen
//
// The middle argument is only there to be worked out first. So  dp[i][j] = x  becomes
//
//	dp[i][j] = see(7, note(9, note(8, none, i), j), x)

// What a probe watches.
type action int

const (
	calls   action = iota // a function starts; the notes are its arguments
	returns               // it ends
	reads                 // a cell; the notes are its indexes
	writes                // likewise, and after them the counters of the loops around it
	adds                  // something is added to a list, or to a variable; then the last note is what that held
)

// A probe is one watched place in the text.
type probe struct {
	action
	token      int      // where it starts
	name       string   // of the function, the table or the variable
	field      string   // such as ".first", after a cell's indexes
	text       string   // the cell as it is written
	shared     string   // of a call: a list from outside that it takes numbers off, which is its last note; or ""
	isKeyed    bool     // the cell is reached by get or put
	isArgument bool     // what is added to is a call's
	isUpdate   bool     // the cell is given the better of its own value and another
	choices    []string // of  (x ? a : b) += y,  b and a; its one index is x
	isMinus    bool     // what is added is taken away

	notes      []string // as they are written
	indexes    int      // how many of them are indexes
	items      int      // how many at the end are the value, which is a list; or 0
	isConstant bool
}

// A Copy is a solution that reports what it does.
type Copy struct {
	Text string

	*syntax.Outline // of the original
	runtime
	loops  []syntax.Loop
	probes []*probe // by the id of each value and note; a probe's ids follow one another, the value's first
	marks  []mark
}

// A mark is text to insert. Of those at one place, the lowest rank comes first.
type mark struct {
	at, rank int
	text     string
}

// Instrument returns the copy of a text, or nil if it is too long. entry is "" for a program.
func Instrument(language *syntax.Language, text, entry string) *Copy {
	tokens := language.Scan(text)
	if len(tokens) > syntax.MostTokens || len(tokens) == 0 {
		return nil
	}
	c := &Copy{Outline: language.Outline(text, tokens, entry), runtime: runtimes[language], probes: []*probe{nil}}
	c.loops = c.Loops()
	for _, f := range c.Functions {
		if c.isWatched(f) {
			c.watchFunction(f)
		}
	}
	for i, t := range c.Tokens {
		if t.Kind == source.Name && !c.At(i-1).Is(".", "->", "::") && c.isRun(i) {
			c.watchOperand(i)
		} else if t.Is("+=") && c.At(i-1).Is(")") && c.isRun(i) {
			c.watchChoice(c.Partner(i-1), i)
		}
	}
	slices.SortStableFunc(c.marks, func(a, b mark) int { return cmp.Or(a.at-b.at, a.rank-b.rank) })
	var copied strings.Builder
	from := 0
	for _, m := range c.marks {
		copied.WriteString(text[from:m.at] + m.text)
		from = m.at
	}
	c.Text = c.addedTo(copied.String() + text[from:] + "\n")
	return c
}

// isRun reports whether token i is in a statement that the solution may run.
func (c *Copy) isRun(i int) bool {
	first, _ := c.LineOf(i)
	f, inFunction := c.Innermost(i)
	if !c.Used[i] || c.At(first).Is("#", "@", "import", "from", "use") {
		return false
	}
	return inFunction && i > f.Body || !inFunction && c.EndsLines() && c.runtime.language != syntax.Go
}

// isWatched reports whether a function is the judge's, or is recursive and returns a value.
func (c *Copy) isWatched(f syntax.Function) bool {
	if !c.Used[f.Start] || c.IsMacro(f.Name) || !c.returnsAValue(f) {
		return false
	}
	// A lambda in C++ calls itself by its first parameter.
	own := append(c.Parameters(f), "self")
	reached := []syntax.Function{f}
	for k := 0; k < len(reached); k++ {
		for i := reached[k].Body; i < reached[k].End; i++ {
			if name := c.At(i).Text; !c.At(i + 1).Is("(") {
				continue
			} else if name == f.Name || k == 0 && slices.Contains(own, name) {
				return true
			}
			for _, g := range c.Functions {
				if g.Name == c.At(i).Text && g.Start != i && !slices.Contains(reached, g) {
					reached = append(reached, g)
				}
			}
		}
	}
	return f.Name == c.Entry
}

// returnsAValue goes by a function's heading or, where that need not say, by its body.
func (c *Copy) returnsAValue(f syntax.Function) bool {
	switch {
	case c.runtime.language == syntax.Go:
		return !c.At(f.Body-1).Is(")") || !c.At(c.Partner(f.Body-1)-1).Is(f.Name, "func")
	case c.runtime.language == syntax.Rust:
		return c.Tokens[f.Start:f.Body].Has("->")
	case c.nothing == "" || f.Name == c.Entry || !c.At(f.Start-1).Is("def") && !c.At(f.Body).Is("{"):
		return !c.At(f.Start - 1).Is("void")
	}
	for i := f.Body; i <= f.End; i++ {
		if c.At(i).Is("return") && c.ExpressionEnd(i+1, true) > i {
			return true
		}
	}
	return false
}

// add gives a probe its ids, and returns the call of see up to its last argument.
func (c *Copy) add(p probe) string {
	id, notes := len(c.probes), c.none
	c.probes = append(c.probes, &p)
	for _, text := range p.notes {
		notes = fmt.Sprintf(c.note, len(c.probes), notes, text)
		c.probes = append(c.probes, &p)
	}
	return fmt.Sprintf(c.see, id, notes)
}

// wrap puts text around the tokens from first to last, outside any wrapping that comes later.
func (c *Copy) wrap(first, last int, before, after string) {
	c.marks = append(c.marks, mark{c.At(first).Start, 1 + len(c.Tokens) - last, before}, mark{c.At(last).End(), -first, after})
}

func (c *Copy) insertAfter(i int, text string) {
	c.marks = append(c.marks, mark{c.At(i).End(), 0, text})
}

func (c *Copy) watchFunction(f syntax.Function) {
	start := probe{action: calls, token: f.Start, name: f.Name, notes: c.Parameters(f), shared: c.sharedRow(f)}
	if start.shared != "" {
		start.notes = append(start.notes, start.shared)
	}
	call := c.add(start) + "0)"
	ending := probe{action: returns, token: f.End}
	body := f.Body
	for c.Indented && body < f.End && !c.At(body).Is(":") {
		body = max(body, c.Partner(body)) + 1
	}
	switch isLambda := c.Indented && !c.At(f.Start-1).Is("def"); {
	case isLambda || c.At(body).Is("=>"):
		id := len(c.probes)
		c.add(probe{action: returns, token: body + 1})
		c.wrap(body+1, f.End, fmt.Sprintf(c.see, id, call), ")")
		return
	case c.Indented && c.At(body+1).Line == c.At(body).Line:
		c.insertAfter(body, call+";")
	case c.Indented:
		indent := "\n" + c.Outline.Text[c.At(body+1).Start-c.Column(body+1):c.At(body+1).Start]
		c.insertAfter(body, indent+call)
		// A function that runs off its end is left from the outside in.
		c.marks = append(c.marks, mark{c.At(f.End).End(), len(c.Tokens) - f.Start, indent + c.add(ending) + c.nothing + ")"})
	case c.runtime.language == syntax.Rust: // the body is its last expression
		ending.token--
		c.wrap(body, f.End, "{"+call+";"+c.add(ending), ")}")
	default:
		if c.At(body+1).Kind == source.Literal { // "use strict"
			body++
		}
		if c.insertAfter(body, ";"+call+";"); c.nothing != "" {
			c.insertAfter(f.End-1, ";"+c.add(ending)+c.nothing+")")
		}
	}
	for i := body; i <= f.End; i++ {
		if inner, _ := c.Innermost(i); c.At(i).Is("return") && inner == f && !c.isInClosure(f, i) {
			c.watchValue(probe{action: returns, token: i}, i+1, c.ExpressionEnd(i+1, c.runtime.language != syntax.Rust))
		}
	}
}

// isInClosure reports whether token i lies in a function without a name, within f.
func (c *Copy) isInClosure(f syntax.Function, i int) bool {
	for k := i - 1; k > f.Body && !c.Indented; k = min(k, c.Partner(k)) - 1 {
		opener := c.At(c.Partner(k-1) - 1)
		if c.At(k).Is("{") && (c.At(k-1).Is("=>", "->", "|") || c.At(k-1).Is(")") && opener.Is("function", "func", "]")) {
			return true
		}
	}
	return false
}

// watchValue watches the expression from first to last, which ends the statement that p starts.
func (c *Copy) watchValue(p probe, first, last int) {
	p.isConstant = c.isConstant(first, last)
	items, isGo := c.Split(first, last), c.runtime.language == syntax.Go
	switch {
	case c.Indented && first > last:
		c.insertAfter(last, " "+c.add(p)+c.nothing+")")
		return
	case c.Indented:
		c.wrap(first, last, " "+c.add(p)+"(", "))")
		return
	case c.At(first).Is("{") && c.Partner(first) == last && !c.EndsLines():
		first, last = first+1, last-1
		items = c.Split(first, last)
	case first <= last && !(isGo && (p.isConstant || len(items) > 1)):
		c.wrap(first, last, " "+c.add(p), ")")
		return
	}
	// What is left cannot be an argument: no value, several, or a constant whose type Go would change.
	// So a statement before it reports it.
	value := cmp.Or(c.nothing, c.none)
	if f, _ := c.Innermost(p.token); isGo && first > last && c.At(f.Body-4).Is("(") {
		value = c.At(f.Body - 3).Text // the result has a name
	} else if first <= last && len(items) == 1 && isGo {
		value = c.Between(first, last)
	} else if first <= last && c.isPure(first, last) {
		p.notes, p.items = append(p.notes, c.texts(first, last)...), len(items)
	}
	end := max(p.token, c.ExpressionEnd(p.token+1, true))
	if c.At(end + 1).Is(";") {
		end++
	}
	if isGo {
		value = strings.Replace(value, "nil", `""`, 1)
		c.wrap(p.token, end, c.add(p)+value+");", "")
	} else {
		c.wrap(p.token, end, "{"+c.add(p)+value+");", "}")
	}
}

// texts returns the parts, between commas, of the tokens from first to last.
func (c *Copy) texts(first, last int) (parts []string) {
	starts := append(c.Split(first, last), last+2)
	for k := range len(starts) - 1 {
		if starts[k] <= starts[k+1]-2 {
			parts = append(parts, c.Between(starts[k], starts[k+1]-2))
		}
	}
	return parts
}

func (c *Copy) isConstant(first, last int) bool {
	const constant source.Pattern = `^(?i:true|false|null\w*|none|nil|float|\w*inf\w*|\w*m(in|ax)_?\w+|\w+_m(in|ax)|integer|long)$`
	return !slices.ContainsFunc(c.Tokens[first:last+1], func(t source.Token) bool {
		return t.Kind == source.Name && !constant.In(t.Text) || t.Is("[")
	})
}

// isPure reports whether working out these tokens once more changes nothing.
func (c *Copy) isPure(first, last int) bool {
	const harmless source.Pattern = `^(?i:len|size|length|max|min|abs|str|tuple|make_pair|to_string|pair|of|aslist|sum|\w+_sub)$`
	for i := first; i <= last; i++ {
		isCall := c.At(i).Is("(") && c.IsName(i-1) && !harmless.In(c.At(i-1).Text) && !c.isFormula(c.At(i-1).Text)
		if isCall || c.At(i).Is("++", "--", "=", "+=", "-=", ":=") {
			return false
		}
	}
	return true
}

// isFormula reports whether the text has a function or a macro of this name that only does arithmetic, as for a flat index.
func (c *Copy) isFormula(name string) bool {
	k := slices.IndexFunc(c.Functions, func(f syntax.Function) bool { return f.Name == name })
	if k < 0 || slices.ContainsFunc(c.Functions[k+1:], func(f syntax.Function) bool { return f.Name == name }) {
		return false
	}
	for i := c.Functions[k].Body; i <= c.Functions[k].End; i++ {
		t := c.At(i)
		isArithmetic := t.Is("+", "-", "*", ")", "{", "}", ";", ":", "=>") || t.Is("(") && !c.IsName(i-1)
		if !isArithmetic && t.Kind != source.Name && t.Kind != source.Number {
			return false
		}
	}
	return true
}
