package repair

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
)

// A search makes a thousand copies of a text, so it works on one without long comments and strings.

// longestKept is the size, in bytes, past which a literal or what lies between two tokens is cut.
const longestKept = 200

// A cut is some bytes of a text that its slim form lacks.
type cut struct {
	at   int // in the slim form
	size int
}

// slim returns text with cuts made, and its tokens. They keep the numbers of their lines in text.
func slim(text string, tokens source.Tokens) (string, source.Tokens, []cut) {
	var kept strings.Builder
	var cuts []cut
	keep := func(whole, part string) {
		if len(whole) <= longestKept {
			part = whole
		} else {
			cuts = append(cuts, cut{kept.Len(), len(whole) - len(part)})
		}
		kept.WriteString(part)
	}
	end, slimmed := 0, slices.Clone(tokens)
	for i, t := range tokens {
		gap, indent := text[end:t.Start], " "
		if last := strings.LastIndexByte(gap, '\n'); last >= 0 {
			indent = gap[last : len(gap)-len(strings.TrimLeft(gap[last+1:], " \t"))]
		}
		keep(gap, indent)
		slimmed[i].Start, end = kept.Len(), t.End()
		if t.Kind == source.Literal && t.Text[0] != '#' {
			keep(t.Text, `""`)
		} else {
			kept.WriteString(t.Text)
		}
		slimmed[i].Text = kept.String()[slimmed[i].Start:]
	}
	keep(text[end:], "\n")
	return kept.String(), slimmed, cuts
}

// inWhole returns edits of the slim text as edits of the whole one. It leaves out any that has a cut
// within it, which would lose what was cut.
func inWhole(edits []edit, cuts []cut) (moved []edit) {
	for _, e := range edits {
		shift, losesText := 0, false
		for _, c := range cuts {
			if c.at < e.start {
				shift += c.size
			}
			losesText = losesText || e.start <= c.at && c.at < e.end
		}
		if e.start, e.end = e.start+shift, e.end+shift; !losesText {
			moved = append(moved, e)
		}
	}
	return moved
}
