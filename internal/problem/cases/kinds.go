package cases

import (
	"slices"

	"github.com/winner/winner/internal/problem"
)

// A Kind is a named sort of row, made to show some sort of fault.
type Kind struct {
	Name  string // in file names and in grades
	About string // what its rows are, as a phrase

	// Variations is how many different things draw can make. It is given one of
	// them by its number, and a length to aim at.
	Variations int
	draw       func(m *Maker, n, variation int) []int64
	applies    func(p problem.Problem) bool // nil if it always does
}

// Draw returns a row of this kind with about n numbers. Counting i up goes through
// the kind's variations in turn.
func (m *Maker) Draw(k *Kind, n, i int) []int64 { return k.draw(m, n, i%k.Variations) }

// small is the size of numbers that can be followed by hand.
const small = 9

// closeMargins are those at which the smallest error changes who wins.
var closeMargins = []int64{-1, 0, -2, 1}

// The kinds whose rows are told by what they are, however they were made; see [Classify].
var (
	Example = &Kind{Name: "example", About: "the statement's own rows"}
	Tiny    = &Kind{Name: "tiny", About: "short rows of the three smallest values"}

	Shortest = &Kind{Name: "shortest", About: "the two shortest lengths", Variations: 3, draw: shortest}
	Long     = &Kind{Name: "long", About: "more than 15 numbers"}
	Longest  = &Kind{Name: "longest", About: "the two longest lengths", Variations: 6, draw: longest}

	Tie = &Kind{
		Name: "tie", About: "equal scores", Variations: 2,
		draw:    func(m *Maker, n, v int) []int64 { return m.Near(n, m.size(v), 0) },
		applies: func(p problem.Problem) bool { return !p.OddSum },
	}
	LossByOne = &Kind{
		Name: "loss-by-one", About: "the first player loses by one", Variations: 2,
		draw:    func(m *Maker, n, v int) []int64 { return m.Near(n|1, m.size(v), -1) },
		applies: func(p problem.Problem) bool { return !p.EvenLen },
	}
)

// The kinds that are told by how their numbers are drawn.
var (
	Close = &Kind{
		Name: "close", About: "won by one, or lost by two", Variations: 4,
		draw: func(m *Maker, n, v int) []int64 { return m.Near(n, m.size(v), []int64{1, -2}[v/2]) },
	}
	OneOpening = &Kind{
		Name: "one-opening", About: "only one end is a good opening", Variations: 6, draw: oneOpening,
	}
	ManyEqual = closeKind("many-equal", "few different values, most of them the least", 2, manyEqual)
	BigLead   = closeKind("big-lead", "a close game in which one player first gets far ahead", 1, bigLead)
	Extremes  = closeKind("extremes", "each number near the smallest or near the largest", 3, extremes)
	HugeSum   = closeKind("huge-sum", "nearly every number near the largest", 3, hugeSum)
	Mixed     = closeKind("mixed-sizes", "numbers of every order of magnitude", 1, mixedSizes)

	Random = &Kind{
		Name: "random", About: "uniform numbers, small or large", Variations: 3,
		draw: func(m *Maker, n, v int) []int64 { return m.Random(n, []int64{small, m.span(), 100}[v]) },
	}
	Pattern = &Kind{
		Name: "pattern", About: "equal, alternating, sorted or mirrored numbers", Variations: 9, draw: pattern,
	}
	Structured = &Kind{
		Name: "structured", About: "runs, repeats and other likely special cases",
		Variations: len(structures), draw: structured,
	}
	Negative = &Kind{
		Name: "negative", About: "only negative numbers", Variations: 3, draw: negative,
		applies: func(p problem.Problem) bool { return p.Min < 0 },
	}
)

// Kinds lists every kind, in the order in which they are reported.
var Kinds = []*Kind{
	Example, Shortest, Tiny, Tie, LossByOne, Close, OneOpening, ManyEqual, BigLead,
	Extremes, HugeSum, Mixed, Random, Pattern, Structured, Negative, Long, Longest,
}

// AnyLength returns the kinds that can be drawn for p at a length of one's choosing.
func AnyLength(p problem.Problem) []*Kind {
	return slices.DeleteFunc(slices.Clone(Kinds), func(k *Kind) bool {
		return k.draw == nil || k == Shortest || k == Longest || k.applies != nil && !k.applies(p)
	})
}

// Classify returns the kind that a row counts as, given the kind that it was drawn
// as. A fault that shows only at a tie, or only at an extreme length, then spoils
// one kind and not all of them.
func Classify(p problem.Problem, row []int64, drawn *Kind) *Kind {
	margin := problem.Solve(row).Margin()
	switch n := len(row); {
	case drawn == Example:
		return Example
	case p.Asks == problem.Wins && margin == 0:
		return Tie
	case p.Asks == problem.Wins && margin == -1:
		return LossByOne
	case n <= p.Length(p.MinLen+1):
		return Shortest
	case n >= p.Length(p.MaxLen-1):
		return Longest
	case n > shortLength:
		return Long
	}
	return drawn
}

// size is small for an even variation, and the whole range for an odd one.
func (m *Maker) size(variation int) int64 { return []int64{small, m.span()}[variation%2] }

// closeKind makes a kind from a way of drawing numbers, which has so many styles.
// Each style comes tuned to each close margin, and also just as it was drawn.
func closeKind(name, about string, styles int, numbers func(m *Maker, n, style int) []int64) *Kind {
	margins := len(closeMargins) + 1
	draw := func(m *Maker, n, v int) []int64 {
		// The two counts share no factor, so style and margin meet in every pair.
		drawn := func() []int64 { return numbers(m, n, v%styles) }
		if v%margins == len(closeMargins) {
			return drawn()
		}
		return m.tuned(m.Limits, closeMargins[v%margins], drawn)
	}
	return &Kind{Name: name, About: about, Variations: styles * margins, draw: draw}
}
