package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
)

// A Kind is how a block is set.
type Kind int

// The kinds.
const (
	Heading Kind = iota
	Gap
	Paragraph
	Item     // of a list
	Field    // a value with a label
	Verbatim // lines that keep their shape
	Prints   // lines that the solution printed
)

// A Block is a piece of a report. Its text may hold whatever a solution or its compiler printed.
type Block struct {
	Kind        Kind
	Label, Text string
}

// Blocks are a part of a report, in order.
type Blocks []Block

func (b *Blocks) add(kind Kind, format string, args ...any) {
	*b = append(*b, Block{Kind: kind, Text: fmt.Sprintf(format, args...)})
}

func (b *Blocks) gap() { b.add(Gap, "") }

func (b *Blocks) section(format string, args ...any) {
	b.gap()
	b.add(Heading, format, args...)
}

func (b *Blocks) field(label string, value any) {
	*b = append(*b, Block{Field, label, fmt.Sprint(value)})
}

func (b *Blocks) findings(findings ...finding.Finding) { *b = append(*b, Findings(findings...)...) }

// Findings returns each finding's prose as a paragraph, and then its verbatim lines.
func Findings(findings ...finding.Finding) (b Blocks) {
	for _, f := range findings {
		words := f.Words()
		b = append(b, Block{Kind: Paragraph, Text: words.Prose}, Block{Kind: Verbatim, Text: words.Verbatim})
	}
	return slices.DeleteFunc(b, func(block Block) bool { return block.Text == "" })
}

// String returns the blocks as plain text, with a line for each paragraph.
func (b Blocks) String() string {
	var lines []string
	for _, block := range b {
		lines = append(lines, strings.TrimPrefix(block.Label+" "+block.Text, " "))
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
