package input

import (
	"fmt"
	"strings"
)

// A parser reads one text. Each method starts on its first token and leaves the
// scanner on the token after its last.
type parser struct {
	scanner
	row
	spacing spacing
	skipped []string // what to tell of the titles, until it is told
	table   string   // what to add to the refusal of a cell; see tableAdvice
	inLists bool     // the text is lists, so numbers may be written as in code
	pending bool     // a list has closed, and its game is not yet finished
}

func (p *parser) fail(format string, args ...any) { check(p.line, fmt.Errorf(format, args...)) }

// found fails, with the current token and where or how it stands.
func (p *parser) found(how string, args ...any) {
	what := quote(string(p.token()))
	if p.atLineEnd() {
		what = "the end of the line"
	}
	p.fail("found %s %s", what, fmt.Sprintf(how, args...))
}

func (p *parser) atLineEnd() bool { return p.kind == newline || p.kind == endOfText }

// skipNewlines passes empty lines, and reports whether there is more text.
func (p *parser) skipNewlines() bool {
	for p.kind == newline {
		p.next()
	}
	return p.kind != endOfText
}

// mark passes a comma or semicolon, if there is one.
func (p *parser) mark() bool {
	if p.kind != ',' && p.kind != ';' {
		return false
	}
	p.gap = gap{mark: p.kind, newline: p.gap.newline}
	p.next()
	return true
}

// value returns the number that the current token spells.
func (p *parser) value() int64 {
	switch p.kind {
	case word:
	case unclosed:
		p.fail("the quote before %s is never closed", quote(string(p.token()[1:])))
	case ',', ';':
		p.fail("an empty field before %s; a number is missing", quote(string(p.token())))
	case '(':
		p.found("where a number should be; write a negative one with a minus")
	default:
		p.found("where a number should be%s", p.table)
	}
	v, ok := parsePlain(p.token())
	if !ok {
		var err error
		v, err = parseNumber(string(p.token()), p.inLists)
		if err != nil {
			p.fail("%w%s", err, p.table)
		}
	}
	return v
}

// take adds the current number to the row, with any run that follows it.
func (p *parser) take() {
	v := p.value()
	repeatable := p.checkGap()
	p.add(v, p.line)
	if repeatable {
		p.takeRun()
	}
	p.passNumber(p.batch[len(p.batch)-1])
}

// passNumber moves past the current number, which is v.
func (p *parser) passNumber(v int64) {
	p.spacing.last, p.spacing.lastEnd, p.spacing.lastLine = v, p.offset+int64(p.pos), p.line
	p.gap = gap{}
	p.next()
}

// endGame finishes the current game.
func (p *parser) endGame() {
	p.endSpacing()
	if len(p.skipped) > 0 && p.Skipped != nil {
		p.Skipped("skipped " + strings.Join(p.skipped, ", "))
	}
	p.skipped, p.pending = nil, false
	p.finish(p.line)
}
