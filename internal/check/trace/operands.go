package trace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
)

// This file finds the cells that a text reads and writes, and what it adds to.

// watchOperand watches the operand that starts with the name at token first, if it is worth that.
func (c *Copy) watchOperand(first int) {
	last := first
	for c.At(last+1).Is(".", "->") && c.IsName(last+2) && !c.At(last+3).Is("(") {
		last += 2
	}
	if !c.IsName(last) || c.isDeclared(first) {
		return
	}
	p := probe{token: first, name: c.Between(first, last)}
	if last = c.takeIndexes(&p, last); last < 0 {
		return
	}
	p.text, p.indexes = c.Between(first, last), len(p.notes)
	next, method := c.At(last+1), c.At(last+2)
	end := c.ExpressionEnd(last+2, c.Indented)
	for _, l := range c.loops {
		if l.Start < first && first < l.Body { // in Go nothing but the brace ends a loop's heading
			end = min(end, l.Body-1)
		}
	}
	switch {
	case next.Is("+=", "-="):
		c.watchAddition(p, next, last+2, end)
	case next.Is("=") && p.indexes == 0 && c.Follow(last+2, c.At(first).Text) && first == last && c.At(last+3).Is("+", "-"):
		if !slices.ContainsFunc(c.Tokens[last+4:max(last+4, end)], func(t source.Token) bool { return t.Is("?", "if") }) {
			c.watchAddition(p, c.At(last+3), last+4, end)
		}
	case next.Is(",") && !c.At(first-1).Is(",", "(") && c.Follow(last+3, "=", p.text) && c.At(last+5).Is("+", "-"):
		c.watchAddition(p, c.At(last+5), last+6, c.ExpressionEnd(last+6, false)) // as in  lead, i = lead + x, i + 1
	case next.Is("=") && p.indexes == 0:
		c.watchComprehension(p, last+2, end)
	case next.Is("=", "??=", "||=") && !c.isAmongTargets(first, last):
		c.watchWrite(p, last+2, end)
	case next.Is(".") && c.At(last+3).Is("(") && (p.indexes == 0 || p.indexes == 1 && method.Is(growing...)):
		c.watchMethod(p, method, last+4, c.Partner(last+3)-1)
	case p.indexes > 0 && c.isRead(first, last):
		c.watchUpdate(p, first, last)
		p.action = reads
		c.wrap(first, last, c.add(p), ")")
	}
}

// takeIndexes gives p the indexes that follow token last, and a field after them. It returns the
// last token of those, or −1 if they are no plain indexes.
func (c *Copy) takeIndexes(p *probe, last int) int {
	const generic source.Pattern = `^(list|dict|tuple|set|map|List|Dict|Tuple|Set|Optional|Deque|DefaultDict|Callable)$`
	for c.At(last+1).Is("[") && c.At(last+1).Line == c.At(last).Line {
		from, to := last+2, c.Partner(last+1)-1
		isType := generic.In(p.name) && (c.runtime.language == syntax.Go || c.Indented && c.At(p.token-1).Is(":", "[", ","))
		if from > to || isType || !c.isPure(from, to) || c.Tokens[from:to+1].Has(":", "::", "..", "..=") {
			return -1
		}
		switch {
		case c.Indented && c.Between(from, to) == "-1":
			p.notes = append(p.notes, "len("+c.Between(p.token, last)+") - 1")
		case c.At(from).Is("{") && c.Partner(from) == to:
			p.notes = append(p.notes, c.texts(from+1, to-1)...)
		case c.Indented:
			p.notes = append(p.notes, c.texts(from, to)...)
		default: // a comma there drops what is before it
			starts := c.Split(from, to)
			p.notes = append(p.notes, c.Between(starts[len(starts)-1], to))
		}
		last = to + 1
	}
	if p.notes != nil && c.At(last+1).Is(".") && !c.At(last+3).Is("(", "[", ".") && !c.At(last+2).Is("length") {
		p.field, last = c.Between(last+1, last+2), last+2
	}
	return last
}

// isDeclared reports whether token i is a name that is being declared, as in int a[9], b[9].
func (c *Copy) isDeclared(i int) bool {
	leadsOn := func(t source.Token) bool {
		return t.Is("return", "else", "in", "of", "if", "elif", "while", "and", "or", "not", "is", "yield", "assert",
			"case", "range", "do", "print", "cin", "match")
	}
	if before := c.At(i - 1); before.Kind == source.Name && before.Line == c.At(i).Line && !leadsOn(before) {
		return !c.At(i+1).Is("=") || !c.Indented
	}
	if c.EndsLines() || !c.At(i-1).Is(",", "*", "&", ">", ">>") {
		return false
	}
	start := i
	for ; start > 0 && !c.At(start-1).Is(";", "}") && !c.At(start-1).Opens(); start = c.Partner(start - 1) {
		if start-1 == c.Partner(start-1) && c.At(start-1).Is("=") && !c.Tokens[start:i].Has(",") {
			return false // it is in a value
		}
	}
	second := c.At(start + 1)
	isType := second.Kind == source.Name || second.Is("<", "::") && !c.Tokens[start:i].Has("<<", "cin") ||
		c.At(start).Is(syntax.Keywords...)
	return c.At(start).Kind == source.Name && !leadsOn(c.At(start)) && isType && !c.At(start-1).Is("(")
}

// isAmongTargets reports whether an operand is one of several that are assigned at once.
func (c *Copy) isAmongTargets(first, last int) bool {
	if !c.EndsLines() {
		return false
	}
	k := last + 1
	for c.At(k).Is(",") && c.OperandEnd(k+1) > k {
		k = c.OperandEnd(k+1) + 1
	}
	isInList := c.At(first-1).Is(",") && (c.Indented || c.runtime.language == syntax.Go) || k > last+1
	if c.At(k).Is("]", ")") && c.At(first-1).Is(",", "[", "(") {
		return c.At(k + 1).Is("=")
	}
	return isInList && c.At(k).Is("=", ":=")
}

// isRead reports whether only the value of a cell is wanted, and not its place or its type.
func (c *Copy) isRead(first, last int) bool {
	before, next := c.At(first-1), c.At(last+1)
	isAssigned := strings.HasSuffix(next.Text, "=") && !next.Is("==", "===", "!=", "!==", "<=", ">=")
	isOwner := next.Is(".", "->", "?.", "(") && !c.At(last+2).Is("min", "max", "unwrap", "toString", "to_string")
	isType := next.Kind == source.Name && next.Line == c.At(last).Line && c.runtime.language == syntax.Go
	isLookup := c.runtime.language == syntax.Go && before.Is(":=", "=") && c.At(first-3).Is(",") && !next.Is(",") // v, ok := m[k]
	return !isAssigned && !isOwner && !isType && !isLookup && !next.Is("++", "--") && !before.Is("++", "--") &&
		!(before.Is("&") && !c.EndsOperand(first-2)) && !before.Is("sizeof") && !c.At(first-2).Is("sizeof", "decltype") &&
		!c.isAmongTargets(first, last)
}

// counters returns those of the loops around token i, within its function.
func (c *Copy) counters(i int) (names []string) {
	f, _ := c.Innermost(i)
	for _, l := range c.loops {
		if f.Start <= l.Start && l.Body <= i && i <= l.End {
			names = append(names, l.Counters...)
		}
	}
	return names
}

func (c *Copy) watchWrite(p probe, first, last int) {
	for k := first; k <= last && c.Indented; k = max(k, c.Partner(k)) + 1 {
		if c.At(k).Is("=") { // as in a[i] = b = c
			first = k + 1
		}
	}
	// A loop that fills a whole table with one value may run millions of times.
	isDiagonal := p.indexes > 1 && p.notes[0] == p.notes[1]
	isChosen := c.Tokens[max(0, p.token-12):p.token].Has("if", "else", "elif")
	isLine := c.At(first).Is("new", "make") && p.indexes == 1 && !p.isKeyed
	if first > last || c.isConstant(first, last) && !isDiagonal && !isChosen || isLine {
		return
	}
	p.action, p.notes = writes, append(p.notes, c.counters(p.token)...)
	c.watchValue(p, first, last)
}

// watchUpdate takes the statement  chmax(d[i][j], x);  for a write to that cell, as it is in contests' templates.
func (c *Copy) watchUpdate(p probe, first, last int) {
	name, end := first-2, c.Partner(first-1)
	isOwn := c.HasFunction(c.At(name).Text) || c.IsMacro(c.At(name).Text)
	isStatement := c.At(first-1).Is("(") && c.At(name-1).Is(";", "{", "}", ")", "else") && c.At(end+1).Is(";")
	if c.runtime.language.Preprocessor && isOwn && isStatement && c.At(last+1).Is(",") && len(c.Split(first, end-1)) == 2 {
		p.action, p.isUpdate, p.notes = writes, true, slices.Concat(p.notes, c.counters(first))
		c.wrap(name, end, c.add(p)+"(", ", "+p.text+"))")
	}
}

// watchComprehension takes  d = [x for i in range(n)]  for a loop that writes d[i].
func (c *Copy) watchComprehension(p probe, first, last int) {
	end := c.ExpressionEnd(first+1, false)
	if !c.Indented || !c.At(first).Is("[") || c.Partner(first) != last || c.At(first+1).Is("[") ||
		!c.At(end+1).Is("for") || !c.Follow(end+3, "in", "range", "(") || len(c.Split(end+6, last-2)) > 1 {
		return
	}
	p.notes, p.indexes, p.text = []string{c.At(end + 2).Text}, 1, p.name+"["+c.At(end+2).Text+"]"
	c.watchWrite(p, first+1, end)
}

func (c *Copy) watchAddition(p probe, sign source.Token, first, last int) {
	if first <= last && !c.isConstant(first, last) && !c.At(first).Is("{") {
		if p.action, p.isMinus = adds, sign.Text[0] == '-'; !sign.Is(growing...) {
			p.notes = append(p.notes, p.text)
		}
		c.watchValue(p, first, last)
	}
}

// watchChoice watches  (x ? a : b) += y,  as C++ has it, from its first token up to the one that adds.
func (c *Copy) watchChoice(first, sign int) {
	if c.At(sign-5).Is("?") && c.At(sign-3).Is(":") && c.isPure(first, sign-1) {
		text := c.Between(first, sign-1)
		c.watchAddition(probe{
			token: sign - 2, name: text, text: text, choices: []string{c.At(sign - 2).Text, c.At(sign - 4).Text},
			notes: []string{"!!(" + c.Between(first+1, sign-6) + ")"}, indexes: 1,
		}, c.At(sign), sign+1, c.ExpressionEnd(sign+1, false))
	}
}

// isTakenFrom reports whether token i is a list from which an end is taken there.
func (c *Copy) isTakenFrom(i int) bool {
	const taking source.Pattern = `^(pop(left|_front|_back)?|shift|(poll|remove)(First|Last))$`
	return c.IsName(i) && c.At(i+1).Is(".") && taking.In(c.At(i+2).Text)
}

// sharedRow returns a list that a recursion takes numbers off, and that is not its own, as one that backtracks does.
func (c *Copy) sharedRow(f syntax.Function) string {
	for i := f.Body; i <= f.End && f.Name != c.Entry; i++ {
		if !c.isTakenFrom(i) {
			continue
		} else if c.At(i-1).Is(".") && c.At(i-2).Is("self", "this") {
			return c.Between(i-2, i)
		}
		isOwn := c.At(i-1).Is(".", "->") || slices.Contains(c.Parameters(f), c.At(i).Text)
		for k := f.Body; k <= f.End; k++ {
			isSet := c.At(k+1).Is("=", ":=") || c.isDeclared(k) || c.isAmongTargets(k, k) || c.At(k-1).Is("for")
			isOwn = isOwn || c.At(k).Text == c.At(i).Text && isSet
		}
		if !isOwn {
			return c.At(i).Text
		}
	}
	return ""
}

// growing are the methods that add to a list.
var growing = []string{"append", "push", "add", "push_back"}

// watchMethod watches a call with the arguments from first to last, if it uses a map or grows a list.
func (c *Copy) watchMethod(p probe, method source.Token, first, last int) {
	starts := c.Split(first, last)
	if first > last {
		return
	}
	if method.Is(growing...) && len(starts) == 1 {
		c.watchAddition(p, method, first, last)
		// Each line of a rolling table may be grown so.
		if length, ok := map[string]string{"append": "len(%s)", "push": "%s.length"}[method.Text]; ok && c.EndsLines() &&
			c.runtime.language != syntax.Go && p.indexes == 0 && len(c.counters(first)) > 1 {
			p.notes, p.indexes = []string{fmt.Sprintf(length, p.name)}, 1
			c.watchWrite(p, first, last)
		}
		return
	}
	keyEnd := append(starts, last+2)[1] - 2
	if !c.isPure(first, keyEnd) || c.Tokens[first:keyEnd+1].Has("{", "new") {
		return
	}
	p.notes, p.indexes, p.isKeyed = []string{c.Between(first, keyEnd)}, 1, true
	switch {
	case method.Is("get") && len(starts) == 1 && !c.At(last+2).Is(".", "["):
		p.action, p.text = reads, c.Between(p.token, last+1)
		c.wrap(p.token, last+1, c.add(p), ")")
	case method.Is("put", "set", "insert") && len(starts) == 2 && !c.At(starts[1]).Is("{") && !c.isConstant(starts[1], last):
		c.watchWrite(p, starts[1], last)
	}
}
