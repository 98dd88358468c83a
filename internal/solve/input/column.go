package input

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// A header that starts with an empty cell, or with what an index is called.
	indexHeader = regexp.MustCompile(`(?i)^ ?"?(|index|idx|id|#|no\.|unnamed: 0)"?([,;\t])[^,;\t]`)
	// pandas heads a column that has no name with a 0.
	unnamedSeries = regexp.MustCompile(`^((""|)[,;]"?0"?\s+[^,;\n]+[,;]|\t0\r?\n0\t)`)
	// R's write.table gives the index no header, and puts it in quotes.
	rowNameOfR = regexp.MustCompile(`^"1"([ ,;\t])[-\d]+$`)
)

// indexSeparator returns what follows the index on each line, if the text from
// here on is a column with an index, as pandas and R write it, or else "".
func (p *parser) indexSeparator(header string) string {
	line := p.restOfLine()
	if match := indexHeader.FindStringSubmatch(header); match != nil {
		separator := match[2]
		names := strings.Split(strings.TrimRight(header, separator), separator)
		switch {
		case strings.Count(header, separator) != strings.Count(line, separator) || slices.Contains(names[1:], "") ||
			strings.Count(strings.TrimRight(line, separator), separator) >= len(names): // it heads other columns
		case separator == "\t" && (p.gap.tab || len(fields(line)) < 2): // the tab was an indent
		case len(names) > 2 || p.Format != Auto && p.Format != Row:
			p.fail("the first column is an index, by its header; remove it")
		default:
			return separator
		}
	}
	if match := rowNameOfR.FindStringSubmatch(line); match != nil && header != "" && p.Format == Auto {
		return match[1]
	}
	if p.Format == Auto && len(fields(line)) == 2 && !strings.ContainsAny(line, ",;\t") && p.gap.blanks == 0 {
		// On a screen, a table's header is indented, and a Series has a footer.
		lines := sampleLines(p.sample())
		footer := len(lines) > 1 && slices.Contains(lines[len(lines)-1], "dtype:")
		if footer || strings.HasPrefix(header, " ") && isIndexed(lines) {
			return " "
		}
	}
	return ""
}

// column reads one number from each line, after its index.
func (p *parser) column(separator string) {
	p.skipped = append(p.skipped, "the index in the first column")
	for p.skipEmptyLines() {
		line := p.restOfLine()
		if strings.Contains(line, "dtype: ") {
			if p.pass(line); p.skipEmptyLines() {
				p.found("after the end of the column")
			}
			break
		}
		index, value, _ := strings.Cut(line, separator)
		if len(fields(value)) == 0 {
			p.fail("%s is an index with no value after it; fill it in or remove the line", quote(index))
		}
		p.pass(index + separator)
		p.endSpacing()
		if p.take(); p.passSeparator() {
			p.found("after an index and its value; keep one column of whole numbers, without thousands separators")
		}
	}
	p.endGame()
}

// tableAdvice returns what to add to the refusal of a cell if the text from here on is
// a table with a column of words, or else "". A mistyped row is no table: the
// header or the next line must have as many cells, and a word in the same place.
func (p *parser) tableAdvice(header string) string {
	const separators = "\t;,"
	line := p.restOfLine()
	if !strings.ContainsAny(line, separators) {
		return ""
	}
	others := []string{header}
	if p.Format != Lines && p.Format != Games { // these must answer a line without waiting for the next
		lines := strings.FieldsFunc(p.sample(), endsLine)
		others = append(others, lines[min(1, len(lines)):min(2, len(lines))]...)
	}
	for _, separator := range separators {
		own := cells(line, separator)
		for _, other := range others {
			theirs := cells(other, separator)
			if len(own) < 2 || len(own) != len(theirs) {
				continue
			}
			for i, cell := range own {
				if (cell == "" || hasWord(cell)) && hasWord(theirs[i]) {
					return fmt.Sprintf("; the text has %d columns, so keep only the column of numbers", len(own))
				}
			}
		}
	}
	return ""
}

func hasWord(cell string) bool {
	return slices.ContainsFunc(fields(cell), func(field string) bool { return !isNumber(field) })
}

// cells splits a line of CSV, in which a quoted cell may hold the separator.
func cells(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(uncommented(line)))
	reader.Comma, reader.LazyQuotes = separator, true
	record, _ := reader.Read() // it fails only on an empty line, which has no cells
	return record
}

// printedByR reads a vector as R prints it: each line starts with its first
// number's place.
func (p *parser) printedByR() {
	for p.refuseIfCounted(); p.skipNewlines(); p.numbersOfLine() {
		place := "[" + strconv.FormatInt(p.length+1, 10) + "] "
		if !strings.HasPrefix(p.restOfLine(), place) {
			p.found("where R would go on with %q; give one vector", place)
		}
		p.pass(place)
		p.endSpacing()
	}
	p.endGame()
}
