package trace

import (
	"slices"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
)

// This file follows a family's result to the solution's answer.

// A use is how a solution makes its answer from a root.
type use struct {
	asMargin, asScore bool
}

// useOf tells that, for a part of the values, from the answers where they are figures. Where they fit both uses, as
// true and false do, it goes by the lines: a margin is compared with a constant, and a score with the total or the
// other score; and the figure that is asked for needs no arithmetic.
func (c *Copy) useOf(p problem.Problem, f *family, part part) use {
	u := use{true, true}
	var root *node
	for n := range f.all {
		if !n.isRoot || n.run.isCutOff && p.Asks != problem.Wins {
			continue
		}
		if p.Asks == problem.Wins {
			root = n
			break
		} else if part == bothOfPair || n.field != "" { // of a pair the evidence is elsewhere
			return use{asScore: true}
		}
		if got, isNumber := (meaning{part: part}).got(n); isNumber && n.run.Said != "" {
			// A wrong margin may be odd where it should be even, and languages round differently.
			total := n.run.sums[len(n.run.Nums)]
			off := p.Answer((total+got[0])/2, got[0]) - n.run.Answer
			u.asMargin, root = u.asMargin && -1 <= off && off <= 1, n
			u.asScore = u.asScore && p.Answer(got[0], 2*got[0]-total) == n.run.Answer
		}
	}
	if root == nil {
		return use{}
	} else if u.asMargin && u.asScore {
		u.asScore = slices.ContainsFunc(c.resultTokens(root), c.needsMoreThanAMargin) != (p.Asks == problem.First)
		u.asMargin = !u.asScore
	}
	return u
}

func (c *Copy) isComparison(i int) bool {
	isType := c.At(i+1).Is(syntax.Keywords...) && !c.At(i+1).Is("self", "this")
	return c.At(i).Is("<", "<=", ">", ">=") && c.EndsOperand(i-1) && !isType
}

func (c *Copy) isArithmetic(i int) bool {
	return c.At(i).Is("+", "-", "*", "/", "//", ">>", "+=", "-=") && c.EndsOperand(i-1)
}

func (c *Copy) needsMoreThanAMargin(i int) bool {
	isConstant := c.At(i-1).Kind == source.Number || c.At(i+1).Kind == source.Number || c.At(i+1).Is("-")
	return c.isArithmetic(i) || c.isComparison(i) && !isConstant
}

// resultTokens returns those of the lines that a root's value passes through, without indexes and
// without the arguments of the solution's own functions.
func (c *Copy) resultTokens(root *node) (tokens []int) {
	at := root.usedAt
	if root.action == calls {
		at = c.callOf(root.token)
	}
	for level := 0; at > 0 && level < 3; level++ {
		f, inFunction := c.Innermost(at)
		if !inFunction {
			f.End = len(c.Tokens) - 1
		}
		var carriers []string // the variables that hold it
		first, _ := c.LineOf(at)
		for first = max(first, f.Body); first <= f.End; {
			last := min(f.End, c.endOfLine(first))
			line := c.Tokens[first : last+1]
			if inner, _ := c.Innermost(first); first <= at || line.Has(carriers...) && inner.Start == f.Start && c.Used[first] {
				tokens = append(tokens, c.outsideIndexes(first, last)...)
				if k := slices.IndexFunc(line, func(t source.Token) bool { return t.Is("=", ":=") }); k > 0 {
					for i, t := range line[:k] {
						if c.IsName(first + i) {
							carriers = append(carriers, t.Text)
						}
					}
				}
			}
			first = last + 1
		}
		if at = 0; inFunction && f.Name != c.Entry && f.Name != "main" {
			at = c.callOf(f.Start)
		}
	}
	return tokens
}

// endOfLine returns the last token of the line that starts at token first, or of the statement that
// starts there and goes on.
func (c *Copy) endOfLine(first int) int {
	_, last := c.LineOf(first)
	for k := first; k <= last; k++ {
		if c.At(k).Is("(", "[") {
			_, end := c.LineOf(c.Partner(k))
			last = max(last, end)
		}
	}
	return last
}

func (c *Copy) outsideIndexes(first, last int) (tokens []int) {
	for k := first; k <= last; k++ {
		isOwnCall := c.At(k).Is("(") && c.HasFunction(c.At(k-1).Text) && !c.At(k-1).Is("max", "min")
		if tokens = append(tokens, k); isOwnCall || c.At(k).Is("[") {
			k = c.Partner(k)
		}
	}
	return tokens
}

// callOf returns the first token that calls the function whose name is token start from outside any
// recursion, or 0.
func (c *Copy) callOf(start int) int {
	for i, t := range c.Tokens {
		if t.Text != c.At(start).Text || !c.At(i+1).Is("(") || !c.isRun(i) {
			continue
		}
		if f, inFunction := c.Innermost(i); !inFunction || f.Start != start && (f.Name == c.Entry || !c.isWatched(f)) {
			return i
		}
	}
	return 0
}

// resultLines returns the lines that a root's value passes through, and the one among them that
// turns it into the answer.
func (c *Copy) resultLines(p problem.Problem, root *node) (lines []int, line int) {
	tokens := c.resultTokens(root)
	for _, i := range tokens {
		lines = append(lines, c.At(i).Line)
	}
	turns := c.isArithmetic
	if p.Asks == problem.Wins {
		turns = c.isComparison
	}
	if k := lastIndex(tokens, turns); k >= 0 {
		return lines, lines[k]
	} else if len(lines) > 0 {
		line = lines[len(lines)-1]
	}
	return lines, line
}
