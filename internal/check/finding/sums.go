package finding

import (
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/problem"
)

// A Sum is the numbers of the row that go to one variable.
type Sum struct {
	Score
	Nums []int64
	Line int // of the first
}

// Total returns what they come to.
func (s Sum) Total() (total int64) {
	for _, number := range s.Nums {
		total += number
	}
	return total
}

// written writes "6 + 5 = 11".
func (s Sum) written() string {
	if len(s.Nums) < 2 {
		return fmt.Sprint(s.Total())
	}
	return fmt.Sprintf("%s = %d", problem.Join(s.Nums, " + "), s.Total())
}

// Sums are what a solution makes of a row, where it has no recursion, no table and no game that can be told.
type Sums struct {
	Quote   // set only if they are at fault
	Own     []Sum
	Firsts  *Sum       // the one that, as the first player's score, gives its answer; nil if that is not known
	Perfect [2][]int64 // what the first player takes in a perfect game, and the second
}

// Brief is the finding without its line.
func (f Sums) Brief() string {
	var own []string
	for _, s := range f.Own {
		format := map[bool]string{false: "adds %s to `%s` (line %d)", true: "takes %s from `%s` (line %d)"}[s.IsMinus]
		own = append(own, fmt.Sprintf(format, s.written(), s.Name, s.Line))
	}
	text := fmt.Sprintf("It %s.", strings.Join(own, ", and "))
	rest := slices.DeleteFunc(slices.Concat(f.Perfect[:]...), func(number int64) bool {
		return slices.ContainsFunc(f.Own, func(s Sum) bool { return slices.Contains(s.Nums, number) })
	})
	if len(f.Own) == 2 && len(rest) > 0 {
		text += fmt.Sprintf(" The %d is in neither sum.", rest[0])
	}
	if f.Firsts != nil {
		text += fmt.Sprintf(" Its answer is that of a first player who gets %d.", f.Firsts.Total())
	}
	return fmt.Sprintf("%s With perfect play the first player gets %s, and the second %s.",
		text, Sum{Nums: f.Perfect[0]}.written(), Sum{Nums: f.Perfect[1]}.written())
}

func (f Sums) Words() Words {
	if f.Line == 0 {
		return Words{Prose: f.Brief()}
	}
	return f.under(Words{Prose: f.Brief()})
}
