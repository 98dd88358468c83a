// Package lesson is one model of an explanation and of a game. It does no I/O:
// the terminal and the page draw it, and neither computes a score or a move.
package lesson

import (
	"fmt"
	"strconv"

	"github.com/winner/winner"
	"github.com/winner/winner/dp"
)

// MaxLen is the longest row that is explained or played.
const MaxLen = 100

// A Number is encoded as a JSON string, so that JavaScript cannot round it.
type Number int64

// MarshalText returns the decimal digits.
func (n Number) MarshalText() ([]byte, error) { return strconv.AppendInt(nil, int64(n), 10), nil }

// Term writes n for use after a sign: in brackets if it is negative.
func (n Number) Term() string {
	if n < 0 {
		return fmt.Sprintf("(%d)", n)
	}
	return strconv.FormatInt(int64(n), 10)
}

// Numbers converts a row.
func Numbers(nums []int64) []Number {
	row := make([]Number, len(nums))
	for i, v := range nums {
		row[i] = Number(v)
	}
	return row
}

// A Lesson is everything there is to say about one row.
type Lesson struct {
	Nums    []Number `json:"nums"`
	Verdict string   `json:"verdict"`
	First   Number   `json:"first"`
	Second  Number   `json:"second"`
	Line    []Move   `json:"line"`  // perfect play, as winner.Moves gives it
	Cells   []Cell   `json:"cells"` // in the order of filling
	Reading string   `json:"reading"`
	Fusion  []Step   `json:"fusion"`
	Work    []Work   `json:"work"`
	Notes   []Note   `json:"notes"`

	Outcome winner.Outcome `json:"-"`
	Ends    []winner.End   `json:"-"`
	row     []int64
	table   *dp.Table
}

// New builds the lesson for a row of at most MaxLen numbers.
func New(nums []int64) (*Lesson, error) {
	l, err := solved(nums)
	if err != nil {
		return nil, err
	}
	l.Verdict = string(AppendVerdict(nil, l.Outcome))
	l.Line = moves(nums, l.Ends)
	l.Cells, l.Reading = l.cells(), l.reading()
	l.Fusion = fusionSteps(nums)
	l.Work = CountWork(nums)
	l.Notes = l.notes()
	return l, nil
}

// solved returns as much of a lesson as a game needs.
func solved(nums []int64) (l *Lesson, err error) {
	if len(nums) > MaxLen {
		return nil, fmt.Errorf("the row is too long: a lesson takes at most %d numbers", MaxLen)
	}
	l = &Lesson{row: nums, Nums: Numbers(nums)}
	if l.table, err = dp.NewTable(nums); err != nil {
		return nil, err
	}
	// The table has ruled out overflow, the only error of these.
	l.Outcome, _ = winner.Solve(nums)
	l.Ends, _ = winner.Moves(nums)
	l.First, l.Second = Number(l.Outcome.First), Number(l.Outcome.Second)
	return l, nil
}

// Margin returns dp[i][j].
func (l *Lesson) Margin(i, j int) Number { return Number(l.table.Margin(i, j)) }

func moves(nums []int64, ends []winner.End) []Move {
	line := make([]Move, len(ends))
	for turn, m := range Line(nums, ends) {
		line[turn] = m
	}
	return line
}

// Count writes "1 move" or "2 moves".
func Count[N ~int | ~int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
