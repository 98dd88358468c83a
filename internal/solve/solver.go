package solve

import (
	"fmt"
	"runtime"
	"slices"

	"github.com/winner/winner"
	"github.com/winner/winner/dp"
	"github.com/winner/winner/internal/fusion"
)

func tableMargin(nums []int64) (int64, error) {
	table, err := dp.NewTable(nums)
	if err != nil {
		return 0, err
	}
	return table.Margin(0, len(nums)-1), nil
}

// longRow is the length from which a row's memory is worth reclaiming at once.
const longRow = 1 << 20

// A wholeRowSolver keeps each row whole, for a method or for moves that need it.
type wholeRowSolver struct {
	rowBuffer
	margin func([]int64) (int64, error) // or nil, to take it from the moves
	emit   func(Result) error
}

func (s *wholeRowSolver) Finish(front []int64) error {
	nums := s.take(front)
	if len(nums) >= longRow {
		// Left to itself, the collector would let the next row pile up on this one.
		defer runtime.GC()
	}
	moves, err := winner.Moves(nums)
	if err != nil {
		return err
	}
	sum, margin := playOut(nums, moves)
	if s.margin != nil {
		if margin, err = s.margin(nums); err != nil {
			return err
		}
	}
	r := Result{Length: int64(len(nums)), Nums: nums, Moves: moves}
	r.First, r.Second = fusion.Scores(sum, margin)
	if len(nums) > 0 {
		r.setOpening(moves[0] == winner.Left, nums[0], nums[len(nums)-1])
	}
	return s.emit(r)
}

// playOut returns the sum of nums, and the first player's lead after these moves.
func playOut(nums []int64, moves []winner.End) (sum, margin int64) {
	sign := int64(1)
	for _, end := range moves {
		var taken int64
		if end == winner.Left {
			taken, nums = nums[0], nums[1:]
		} else {
			taken, nums = nums[len(nums)-1], nums[:len(nums)-1]
		}
		sum, margin, sign = sum+taken, margin+sign*taken, -sign
	}
	return sum, margin
}

// pieceSize is how many numbers are fused at a time. A game takes a longer piece
// through a copy, so as to be unchanged if it overflows, which is not needed here.
const pieceSize = 1 << 14

// A streamSolver fuses each row as it arrives, and keeps only what does not fuse.
type streamSolver struct {
	game        fusion.Game
	length      int64
	left, right int64 // the numbers at the ends
	emit        func(Result) error
}

func (s *streamSolver) Append(nums []int64) error {
	if len(nums) == 0 {
		return nil
	}
	if s.length == 0 {
		s.left = nums[0]
	}
	s.length += int64(len(nums))
	s.right = nums[len(nums)-1]
	for piece := range slices.Chunk(nums, pieceSize) {
		if !s.game.Add(piece) {
			return winner.ErrOverflow
		}
	}
	if s.game.Held() > maxHeld {
		return fmt.Errorf("too much of the row does not fuse, as when it is sorted; "+
			"at most %d numbers are held in memory", maxHeld)
	}
	return nil
}

func (s *streamSolver) Finish(front []int64) error {
	if len(front) > 0 {
		if s.length == 0 {
			s.right = front[0]
		}
		rest := s.game
		s.game, s.left = fusion.Game{}, front[0]
		s.length++
		if !s.game.Add(front) || !s.game.Join(&rest) {
			return winner.ErrOverflow
		}
	}
	r := Result{Length: s.length}
	r.First, r.Second = s.game.Scores()
	if s.length > 0 {
		r.setOpening(s.game.OpensLeft(), s.left, s.right)
	}
	s.game.Reset()
	s.length = 0
	return s.emit(r)
}
