package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"
)

// A page is text for people, fitted to lineWidth. It has no colour, so it reads
// the same when piped.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	p.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func (p *page) gap() { p.WriteString("\n") }

func (p *page) heading(format string, args ...any) {
	p.gap()
	p.line(format, args...)
}

func (p *page) paragraph(indent, text string) { p.wrap(indent, indent, phrases(text)) }

// hanging is a paragraph whose later lines line up after its label.
func (p *page) hanging(label, text string) {
	p.wrap(label, strings.Repeat(" ", width(label)), phrases(text))
}

// phrases cuts text where a line may break: at blanks, but not within a short formula or quotation.
func phrases(text string) (parts []string) {
	joinsNext := false
	for word := range strings.FieldsSeq(text) {
		isOperator := slices.Contains([]string{"+", "-", "*", "/", "=", "<=", ">="}, word)
		if last := len(parts) - 1; last >= 0 && (isOperator || joinsNext) && len(parts[last])+len(word) < 56 {
			parts[last] += " " + word
		} else {
			parts = append(parts, word)
		}
		joinsNext = isOperator || strings.Count(parts[len(parts)-1], "`")%2 == 1
	}
	return parts
}

// wrap fills lines with words, which it never breaks.
func (p *page) wrap(first, later string, words []string) {
	line := first
	for i, word := range words {
		switch {
		case i == 0:
			line += word
		case width(line)+1+width(word) < lineWidth:
			line += " " + word
		default:
			p.line("%s", line)
			line = later + word
		}
	}
	p.line("%s", line)
}

func width(text string) int { return utf8.RuneCountInString(text) }

func (p *page) send(w io.Writer) error {
	_, err := io.WriteString(w, p.String())
	p.Reset()
	return err
}
