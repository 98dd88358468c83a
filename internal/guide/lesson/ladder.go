package lesson

import (
	"fmt"
	"math"
	"math/big"

	"github.com/winner/winner/internal/numeral"
)

// A Rung is one rate of growth on the ladder from O(1) to O(2ⁿ).
type Rung struct {
	Order, Name string
	Doubling    string // what doubling the length does to the work
	Here        string // the method of this problem that grows so, or "" if there is none
	Elsewhere   string // a familiar example, for a rung with no method here
	Short, Long string // the value of Order at the two lengths below
}

// The lengths at which the ladder is measured: the limits of LeetCode and of CSES.
const (
	ShortLen = 20
	LongLen  = 5000
)

// Ladder returns the rates of growth, slowest first.
func Ladder() []Rung {
	log := func(n int) float64 { return math.Log2(float64(n)) }
	rung := func(r Rung, steps func(n int) float64) Rung {
		at := func(n int) string { return numeral.Grouped(int64(math.Round(steps(n)))) }
		r.Short, r.Long = at(ShortLen), at(LongLen)
		return r
	}
	power := func(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }
	return []Rung{
		rung(Rung{Order: "O(1)", Name: "constant", Doubling: "changes nothing",
			Here: "The winner of a row of even length: always the first player"},
			func(int) float64 { return 1 }),
		rung(Rung{Order: "O(log n)", Name: "logarithmic", Doubling: "adds one step",
			Elsewhere: "Binary search in a sorted list"}, log),
		rung(Rung{Order: "O(n)", Name: "linear", Doubling: "doubles the work",
			Here: "Fusing the peaks"},
			func(n int) float64 { return float64(n) }),
		rung(Rung{Order: "O(n log n)", Name: "linearithmic", Doubling: "just over doubles the work",
			Elsewhere: "Merge sort"},
			func(n int) float64 { return float64(n) * log(n) }),
		rung(Rung{Order: "O(n²)", Name: "quadratic", Doubling: "makes four times the work",
			Here: "The memo, the table and the rolling line"},
			func(n int) float64 { return math.Pow(float64(n), 2) }),
		rung(Rung{Order: "O(n³)", Name: "cubic", Doubling: "makes eight times the work",
			Here: "A table of scores that adds up each cell's sub-row afresh"},
			func(n int) float64 { return math.Pow(float64(n), 3) }),
		{Order: "O(2ⁿ)", Name: "exponential", Doubling: "squares the work",
			Here:  "Plain recursion, which plays out every game",
			Short: numeral.Grouped(power(ShortLen)),
			Long:  fmt.Sprintf("a number of %s digits", numeral.Grouped(len(power(LongLen).String())))},
	}
}
