package lesson

import (
	"github.com/winner/winner"
)

// An Opening is one first move, and the game when perfect play follows it.
type Opening struct {
	End   winner.End
	Moves []Move
	winner.Outcome
}

// Openings returns each first move of a row that is not empty. Together they
// show that the first player can do no better than the row's margin.
func Openings(nums []int64) ([]Opening, error) {
	var openings []Opening
	for i, rest := range [][]int64{nums[1:], nums[:len(nums)-1]}[:min(2, len(nums))] {
		ends, err := winner.Moves(rest)
		if err != nil {
			return nil, err
		}
		o := Opening{End: winner.End(i)}
		for _, m := range Line(nums, append([]winner.End{o.End}, ends...)) {
			o.Moves, o.First, o.Second = append(o.Moves, m), m.First, m.Second
		}
		openings = append(openings, o)
	}
	return openings, nil
}
