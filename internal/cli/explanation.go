package cli

import (
	"fmt"
	"strings"

	"github.com/winner/winner/internal/guide/lesson"
)

// displayIndent sets formulas, rows and tables in from the prose.
const displayIndent = "    "

// drawExplanation lays out the explanation of nums by one method.
func drawExplanation(p *page, l *lesson.Lesson, nums []int64, method string) {
	for _, part := range l.Explain(method) {
		switch part := part.(type) {
		case lesson.Intro:
			p.paragraph("", string(part))
		case lesson.Heading:
			p.heading("%s", part)
		case lesson.Paragraph:
			p.paragraph("  ", string(part))
		case lesson.Break:
			p.gap()
		case lesson.Formula:
			p.line("%s%s", displayIndent, part)
		case lesson.Row:
			drawRow(p, part)
		case lesson.Derivation:
			drawDerivation(p, part)
		case lesson.Grid:
			drawGrid(p, l, part.AsPasses)
		case lesson.CallLine:
			// Two columns a level, or one on a long row, and never so deep that the text has no room.
			perLevel := min(2, max(1, 20/len(nums)))
			p.hanging(displayIndent+strings.Repeat(" ", min(part.Depth*perLevel, 24)), part.Text)
		case lesson.MoveTable:
			printMoves(p, nums, l.Ends)
		case lesson.WorkTable:
			for _, work := range l.Work {
				p.line("  %-9s  %*s %s", work.Method, max(3, len(l.Work[0].Steps)), work.Steps, work.Of)
			}
		}
	}
}

func drawRow(p *page, row lesson.Row) {
	if row.Label == "" {
		row.Label = displayIndent
	}
	p.wrap(row.Label, strings.Repeat(" ", width(row.Label)), row.Items)
}

// drawDerivation lines up the equals signs that start the lines.
func drawDerivation(p *page, d lesson.Derivation) {
	label := displayIndent + d.Name + " "
	indent := strings.Repeat(" ", width(label))
	p.wrap(label, indent+strings.Repeat(" ", len("= max(")), d.Lines[0])
	for _, line := range d.Lines[1:] {
		p.wrap(indent, indent, line)
	}
}

// drawGrid draws the table in as many panels as the width needs.
func drawGrid(p *page, l *lesson.Lesson, asPasses bool) {
	label := displayIndent + "i="
	if asPasses {
		label = displayIndent + "after i="
	}
	n, digits := len(l.Nums), max(len("j=99"), l.CellWidth())
	labelWidth, cellWidth := len(fmt.Sprint(label, n-1)), digits+len(" []")
	columns := (lineWidth - 1 - labelWidth) / cellWidth
	for from := 0; from < n; from += columns {
		to := min(from+columns, n)
		head := strings.Repeat(" ", labelWidth)
		for j := from; j < to; j++ {
			head += fmt.Sprintf("%*s", cellWidth, fmt.Sprintf("j=%d ", j))
		}
		p.heading("%s", head)
		for i := range to {
			if asPasses {
				i = to - 1 - i
			}
			line := fmt.Sprintf("%-*s", labelWidth, fmt.Sprint(label, i))
			for j := from; j < to; j++ {
				line += fmt.Sprintf("%*s", cellWidth, cellText(l, i, j, !asPasses))
			}
			p.line("%s", line)
		}
	}
}

func cellText(l *lesson.Lesson, i, j int, markPath bool) string {
	switch {
	case j < i:
		return ""
	case markPath && l.Cell(i, j).OnPath:
		return fmt.Sprintf("[%d]", l.Margin(i, j))
	}
	return fmt.Sprintf("%d ", l.Margin(i, j))
}
