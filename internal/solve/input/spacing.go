package input

import (
	"cmp"
	"fmt"
)

// maxGroups is how many thousands separators an int64 can have.
const maxGroups = 6

// A gap is what lies between two numbers.
type gap struct {
	mark    kind // a comma or semicolon, or 0
	newline bool
	blanks  int // since the mark or the line's start
	tab     bool
}

// A spacing watches the gaps of one row for any that may lie within a number.
type spacing struct {
	last     int64 // the number before
	lastEnd  int64 // the offset just past it, or 0 at the row's start
	lastLine int

	separator      kind // ',', ';', ' ', or 0 if there has been none
	commas, spaces grouping
	uneven         bool // some number does not have three digits
	wrapped        bool // some line ends in a comma
}

// A grouping watches one separator, which may group thousands, as in
// "1,500, 2,300". That takes two signs: wherever it stands alone it has three
// digits after it, and other numbers are set further apart.
type grouping struct {
	line    int  // where it first stood alone, or 0
	chain   int  // how often it has since the last other gap
	wider   bool // some gap is wider
	refuted bool // somewhere it cannot be a thousands separator
}

func (g *grouping) note(alone, fits, wider bool, line int) {
	if !alone {
		g.chain, g.wider = 0, g.wider || wider
		return
	}
	g.line, g.chain = cmp.Or(g.line, line), g.chain+1
	g.refuted = g.refuted || !fits || g.chain > maxGroups
}

var separatorNames = map[kind]string{' ': "blanks", ',': "commas", ';': "semicolons"}

// checkGap looks at the gap before the current number, and reports whether a
// repeat of it could tell nothing more.
func (p *parser) checkGap() (repeatable bool) {
	s, g := &p.spacing, p.gap
	text := p.token()
	threeDigits := (len(text) == 3 || len(text) > 3 && text[3] == '.') && allDigits(string(text[:3]))
	if s.uneven = s.uneven || !threeDigits; s.lastEnd == 0 {
		return false
	}
	switch separator := cmp.Or(g.mark, ' '); {
	case g == gap{}:
		p.found("after a number, with nothing between them")
	case g.newline && g.mark == 0:
		s.separator = 0 // a line break alone may stand for any
	case s.separator == 0 || s.separator == separator:
		s.separator = separator
	default:
		p.fail("both %s and %s separate numbers before %s, as in a matrix, or with a thousands separator or a decimal "+
			"comma; use one kind, and whole numbers", separatorNames[s.separator], separatorNames[separator],
			quote(string(p.token())))
	}
	fits, comma, space := threeDigits && abs(s.last) < 1000, g == gap{mark: ','}, g == gap{blanks: 1}
	wraps := g.mark == ',' && g.newline
	s.commas.note(comma, fits, !wraps && (g.mark == ',' || g.newline), p.line)
	s.spaces.note(space, fits, g.tab && !g.newline, p.line)
	s.wrapped = s.wrapped || wraps
	return (!comma || s.commas.refuted) && (!space || s.spaces.refuted) && (!wraps || s.uneven)
}

// endSpacing fails if the row shows both signs of grouping, and starts afresh.
func (p *parser) endSpacing() {
	const doubt = "a %s before three digits may be a thousands separator here; write numbers without one, or put %s"
	s := &p.spacing
	// A line's end stands for a blank, unless it only wraps a list like 100,200,300.
	if g := s.commas; g.line > 0 && !g.refuted && (g.wider || s.wrapped && s.uneven) {
		check(g.line, fmt.Errorf(doubt, "comma", "a blank after every comma"))
	}
	if g := s.spaces; g.line > 0 && !g.refuted && g.wider {
		check(g.line, fmt.Errorf(doubt, "space", "a tab between every two"))
	}
	*s = spacing{}
}
