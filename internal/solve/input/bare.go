package input

import (
	"errors"
	"fmt"
	"strings"
)

// bare reads numbers without brackets to the end of the text. header is the last
// title before them.
func (p *parser) bare(header string) {
	switch p.Format {
	case Auto:
		p.inferred(header)
	case Row:
		for p.skipEmptyLines() {
			p.numbersOfLine()
		}
	case Lines:
		for ; p.skipEmptyLines(); p.endGame() {
			p.numbersOfLine()
		}
		return
	case Counted:
		sample, line := p.sample(), p.line
		count := p.readCount()
		for p.skipEmptyLines() {
			p.numbersOfLine()
		}
		p.checkCount(line, count, sample, header)
	case Games:
		p.games()
	}
	p.endGame()
}

// skipEmptyLines also passes a spreadsheet's empty rows, and reports whether
// there is more text.
func (p *parser) skipEmptyLines() bool {
	for p.skipNewlines() && p.kind != word && p.skipEmptyCells() {
	}
	return p.kind != endOfText
}

// skipEmptyCells passes the rest of the line, if it is nothing but separators.
func (p *parser) skipEmptyCells() bool {
	if p.kind != ',' && p.kind != ';' || strings.Trim(p.restOfLine(), ",; \t") != "" {
		return false
	}
	for p.mark() {
	}
	return true
}

// passSeparator passes what follows a bare number on its line, and reports whether
// the line has more.
func (p *parser) passSeparator() bool { return !(p.mark() && p.skipEmptyCells()) && !p.atLineEnd() }

// numbersOfLine reads to the end of the line, and reports whether it had several
// numbers.
func (p *parser) numbersOfLine() (several bool) {
	for p.take(); p.passSeparator(); several = true {
		p.take()
	}
	return several
}

// inferred reads one game: a line, a column, or a count and its numbers.
func (p *parser) inferred(header string) {
	sample := p.sample()
	line, first := p.line, p.value()
	p.checkGap()
	if p.passNumber(first); p.passSeparator() {
		p.add(first, line)
		if p.numbersOfLine(); p.skipEmptyLines() {
			p.value()
			d := layoutError{"these lines may be one game or one game each", "use --format row or --format lines"}
			p.unclear(p.line, advise(d, sample, header, 0))
		}
		return
	}
	p.endSpacing()
	for p.hold(first, line); p.skipEmptyLines(); {
		if p.numbersOfLine() {
			p.drop()
		}
	}
	if p.held == nil {
		p.checkCount(line, first, sample, header)
	} else if first == p.length && first > 0 {
		cause := fmt.Sprintf("%d may be a count of the numbers after it, or the first number of the row", first)
		p.unclear(line, layoutError{cause, "use --format counted or --format row"})
	}
}

// readCount passes a number that is no part of a row.
func (p *parser) readCount() int64 {
	count := p.value()
	p.passNumber(count)
	p.passSeparator()
	p.endSpacing()
	return count
}

// checkCount fails unless the row has the length that this line gave.
func (p *parser) checkCount(line int, count int64, sample, header string) {
	if p.endSpacing(); count == p.length { // a thousands separator is the likelier cause of a wrong count
		return
	}
	d := layoutError{wrongCount(count, p.length), "if that is no count but the row's first number, use --format row"}
	p.unclear(line, advise(d, sample, header, p.line-line))
}

func wrongCount(count, length int64) string {
	return fmt.Sprintf("the count is %d, but the row after it has length %d", count, length)
}

// games reads a count of games and the games, and finishes all but the last.
func (p *parser) games() {
	first := p.line
	games := p.readCount()
	if games < 1 {
		check(first, fmt.Errorf("the count of games is %d; give at least one", games))
	}
	for game := range games {
		if game > 0 {
			p.endGame()
		}
		if !p.skipEmptyLines() {
			check(first, fmt.Errorf("the count of games is %d, but the text ends after %d", games, game))
		}
		line := p.line
		p.count = p.readCount()
		ownLine := p.atLineEnd()
		for p.length < p.count && p.skipEmptyLines() {
			p.take()
			p.passSeparator()
		}
		if p.length != p.count {
			check(line, errors.New(wrongCount(p.count, p.length)))
		}
		if ownLine && !p.atLineEnd() {
			p.found("after the %d numbers that line %d counts", p.count, line)
		}
	}
	if p.skipEmptyLines() {
		p.found("after the last game; line %d counts %d of them", first, games)
	}
}
