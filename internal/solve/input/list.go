package input

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxDepth is how deeply brackets may nest.
const maxDepth = 8

func (p *parser) atBracket() bool { return p.kind == '[' || p.kind == '{' || p.kind == '(' }

func (p *parser) refuseIfCounted() {
	if p.Format == Counted || p.Format == Games {
		p.fail("found a list, but --format %s reads counts and bare numbers", p.Format)
	}
}

// lists reads lists and objects to the end of the text.
func (p *parser) lists() {
	p.inLists = true
	for p.refuseIfCounted(); p.skipNewlines(); p.endList() {
		head := p.passHead()
		if p.atLineEnd() && p.skipNewlines() {
			head += p.passHead()
		}
		p.list(head, 1)
		// What follows on the line may make it another row, as in "[0] * 5".
		if p.mark(); !p.atLineEnd() && !p.atBracket() && !anyHead.MatchString(p.restOfLine()) {
			p.found("after a list; give the list alone, with no other column")
		}
	}
	if p.Format == Row {
		p.endGame()
	}
}

// endList finishes the game of the list that closed last, now that nothing after
// it can change it.
func (p *parser) endList() {
	if p.pending && p.Format != Row {
		p.endGame()
	}
}

// A bracket is an open list or object.
type bracket struct {
	opener, closer kind
	line, depth    int
}

// open passes an opening bracket.
func (p *parser) open(depth int) bracket {
	if !p.atBracket() {
		p.found("where a list in brackets should be")
	}
	if depth > maxDepth {
		p.fail("brackets nest too deeply; the limit is %d", maxDepth)
	}
	b := bracket{p.kind, kind(")]}"[strings.IndexByte("([{", byte(p.kind))]), p.line, depth}
	p.next()
	p.skipNewlines()
	return b
}

// more reports whether b has another item. If not, it passes the closing bracket.
func (p *parser) more(b bracket) bool {
	switch p.skipNewlines(); p.kind {
	case b.closer:
		p.next()
		return false
	case endOfText:
		check(b.line, fmt.Errorf(`the "%c" is never closed; the text may have been cut short`, b.opener))
	case ')', ']', '}':
		p.found(`where the "%c" on line %d needs "%c"`, b.opener, b.line, b.closer)
	case unclosed:
		p.value()
	}
	return true
}

// list reads a list of numbers, an object, or a list of those. A call such as
// array([1, 5]) is a list of one list.
func (p *parser) list(head string, depth int) {
	p.endList()
	b := p.open(depth)
	if b.opener == '{' && p.atKey() {
		p.object(b)
		return
	}
	if p.passArgument(b) {
		p.mark()
	}
	p.passKey(b)
	inner, nested := p.passInnerHead()
	if !nested {
		p.numbers(head, b)
		return
	}
	for {
		if nested {
			p.list(inner, depth+1)
		} else if !p.passArgument(b) {
			p.found("among lists; a list holds either numbers or lists")
		}
		if p.skipNewlines(); p.mark() && b.opener != '(' {
			p.endList()
		}
		if !p.more(b) {
			return
		}
		inner, nested = p.passInnerHead()
	}
}

// numbers reads the numbers of b.
func (p *parser) numbers(head string, b bracket) {
	before, trailingMark := p.length, false
	for p.more(b) {
		if p.passKey(b); p.atBracket() {
			p.found("in a row; a list holds either numbers or lists")
		}
		if p.token()[0] == 'n' && numpyScalar.Match(p.token()) {
			p.next()
			call := p.open(b.depth)
			if p.take(); p.more(call) {
				p.found(`where ")" should be`)
			}
		} else {
			p.take()
		}
		p.skipNewlines()
		trailingMark = p.mark()
	}
	if cause := misleading(head, b.opener, p.length-before, trailingMark, p.spacing.separator); cause != "" {
		check(b.line, errors.New(cause))
	}
	p.endSpacing()
	p.pending = true
}

// atKey reports whether the current token is a word with a colon after it.
func (p *parser) atKey() bool {
	i := 0
	for p.kind == word && i < maxHeading && p.peek(i) >= 0 && (isBlank(p.peek(i)) || endsLine(p.peek(i))) {
		i++
	}
	return p.kind == word && p.peek(i) == ':'
}

// object reads the row under the key "nums".
func (p *parser) object(b bracket) {
	found := false
	for p.more(b) {
		if !p.atKey() || !slices.Contains([]string{`"nums"`, `'nums'`, `nums`}, string(p.token())) {
			p.skipItem(b)
			continue
		}
		if found {
			p.fail(`the object has two "nums" keys`)
		}
		for range 2 { // the key and its colon
			p.next()
			p.skipNewlines()
		}
		var head string
		if head, found = p.passInnerHead(); !found {
			p.found(`after "nums", which must be a list`)
		}
		p.list(head, b.depth+1)
		p.skipNewlines()
		if p.mark(); p.skipNewlines() && p.kind != b.closer && !p.atKey() {
			p.found(`where a key should be`)
		}
	}
	if !found {
		check(b.line, errors.New(`the object has no "nums" key`))
	}
}

// skipItem passes one token of b, or a bracket with all that it holds.
func (p *parser) skipItem(b bracket) {
	if !p.atBracket() {
		p.next()
		return
	}
	for inner := p.open(b.depth + 1); p.more(inner); {
		p.skipItem(inner)
	}
}
