package lesson

import (
	"iter"
	"strconv"

	"github.com/winner/winner"
)

// AppendVerdict appends the sentence that says who wins.
func AppendVerdict(text []byte, o winner.Outcome) []byte {
	switch {
	case o.First > o.Second:
		text = append(text, "The first player wins, "...)
	case o.First < o.Second:
		text = append(text, "The first player loses, "...)
	default:
		text = append(text, "It is a tie, "...)
	}
	text = append(strconv.AppendInt(text, o.First, 10), " to "...)
	text = strconv.AppendInt(text, o.Second, 10)
	if o.First == o.Second {
		return append(text, ", which counts as a win for the first player."...)
	}
	text = strconv.AppendInt(append(text, " (margin "...), o.Margin(), 10)
	return append(text, ")."...)
}

// A Move is one turn of a game, with both scores after it.
type Move struct {
	Player string `json:"player"` // "first" or "second"
	End    string `json:"end"`
	Index  int    `json:"index"`
	Takes  int64  `json:"takes,string"`
	First  int64  `json:"first,string"`
	Second int64  `json:"second,string"`
}

// Line yields the moves that take from these ends of nums, with their turns
// counted from 0. There may be fewer ends than numbers.
func Line(nums []int64, ends []winner.End) iter.Seq2[int, Move] {
	return func(yield func(int, Move) bool) {
		var m Move
		i, j := 0, len(nums)-1
		for turn, end := range ends {
			if end == winner.Left {
				m.Index, i = i, i+1
			} else {
				m.Index, j = j, j-1
			}
			m.End, m.Takes = end.String(), nums[m.Index]
			if turn%2 == 0 {
				m.Player, m.First = "first", m.First+m.Takes
			} else {
				m.Player, m.Second = "second", m.Second+m.Takes
			}
			if !yield(turn, m) {
				return
			}
		}
	}
}

// AppendLetters appends an L or an R for each move.
func AppendLetters(text []byte, ends []winner.End) []byte {
	for _, end := range ends {
		text = append(text, "LR"[end])
	}
	return text
}
