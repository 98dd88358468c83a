package winner_test

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/winner/winner"
	"github.com/winner/winner/dp"
	"github.com/winner/winner/internal/testkit"
)

func TestKnownRows(t *testing.T) {
	for _, c := range []struct {
		nums          []int
		first, second int64
		wins          bool
	}{
		{nil, 0, 0, true},
		{[]int{0}, 0, 0, true},
		{[]int{7}, 7, 0, true},
		{[]int{-7}, -7, 0, false},
		{[]int{1, 5, 2}, 3, 5, false},
		{[]int{1, 5, 233, 7}, 234, 12, true},
		// Rows on which public solutions went wrong.
		{[]int{0, 0, 7, 6, 5, 6, 1}, 12, 13, false},
		{[]int{0, 0, 1, 0, 0, 2, 2}, 2, 3, false},
		{[]int{3, 6, 4, 0, 2}, 8, 7, true},
		{[]int{0, 1, 0, 1, 0}, 0, 2, false},
		{[]int{1, 2, 1}, 2, 2, true},
		{[]int{1, 2, 0, 0}, 2, 1, true},
		{[]int{3, 9, 1, 2}, 11, 4, true},
		{make([]int, 5000), 0, 0, true},
	} {
		got, err := winner.Solve(c.nums)
		if err != nil || got.First != c.first || got.Second != c.second || got.FirstWins() != c.wins {
			t.Errorf("Solve(%v) = %v, %v; want %d to %d", c.nums, got, err, c.first, c.second)
		}
		if got := winner.Predict(c.nums); got != c.wins {
			t.Errorf("Predict(%v) = %v", c.nums, got)
		}
	}
}

// agree checks every method against want, and every move against the table.
func agree(t rapid.TB, nums []int64, want winner.Outcome) {
	before := slices.Clone(nums)
	outcome, err1 := winner.Solve(nums)
	table, err2 := dp.NewTable(nums)
	memo, err3 := dp.Memo(nums)
	rolling, err4 := dp.Rolling(nums)
	moves, err5 := winner.Moves(nums)
	var stream winner.Stream
	if err := errors.Join(err1, err2, err3, err4, err5, stream.Add(nums...)); err != nil {
		t.Fatalf("%v: %v", nums, err)
	}
	if outcome != want || stream.Outcome() != want || winner.Predict(nums) != want.FirstWins() {
		t.Fatalf("%v: Solve %v, Stream %v, Predict %v; want %v",
			nums, outcome, stream.Outcome(), winner.Predict(nums), want)
	}
	i, j := 0, len(nums)-1
	if m := want.Margin(); table.Margin(i, j) != m || memo != m || rolling != m {
		t.Fatalf("%v: table %d, memo %d, rolling %d; want %d", nums, table.Margin(i, j), memo, rolling, m)
	}
	if len(moves) != len(nums) {
		t.Fatalf("%v: %d moves", nums, len(moves))
	}
	for k, end := range moves {
		best, taken := table.Margin(i, j), nums[i]
		if end == winner.Left {
			i++
		} else {
			taken = nums[j]
			j--
		}
		if taken-table.Margin(i, j) != best {
			t.Fatalf("%v: move %d of %v is not optimal", nums, k+1, moves)
		}
	}
	indexAgrees(t, nums, table)
	if !slices.Equal(nums, before) {
		t.Fatalf("%v was changed to %v", before, nums)
	}
}

func agreeWithMinimax(t *testing.T, nums []int64) {
	first, second := testkit.Minimax(nums)
	agree(t, nums, winner.Outcome{First: first, Second: second})
}

func TestEveryShortRow(t *testing.T) {
	for nums := range testkit.EveryRow(7, -2, 2) {
		agreeWithMinimax(t, nums)
	}
}

func TestEveryRowOfEight(t *testing.T) {
	testkit.Slow(t)
	for nums := range testkit.EveryRow(8, -2, 2) {
		if len(nums) == 8 {
			agreeWithMinimax(t, nums)
		}
	}
}

func TestRandomRows(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		for range 10 {
			nums := testkit.Rows(300).Draw(t, "nums")
			margin, _ := dp.Rolling(nums)
			var sum int64
			for _, v := range nums {
				sum += v
			}
			agree(t, nums, winner.Outcome{First: (sum + margin) / 2, Second: (sum - margin) / 2})
		}
	})
}

func TestAtTheEdgeOfInt64(t *testing.T) {
	const top = math.MaxInt64
	for _, nums := range [][]int64{
		{top}, {-top}, {top - 1, 1}, {0, top, 0}, {-1, top - 2, -1}, {1 - top, 1}, {top / 2, -(top / 2), 1},
	} {
		agreeWithMinimax(t, nums)
	}
}

func TestOverflow(t *testing.T) {
	const top, bottom = math.MaxInt64, math.MinInt64
	for _, nums := range [][]int64{
		{bottom}, {top, 1}, {top, -1}, {top, top, 2}, {bottom, bottom}, {1, bottom, bottom},
		slices.Repeat([]int64{1 << 57}, 64), slices.Repeat([]int64{1 << 57}, 128),
	} {
		outcome, err1 := winner.Solve(nums)
		moves, err2 := winner.Moves(nums)
		_, err3 := dp.NewTable(nums)
		_, err4 := dp.Memo(nums)
		_, err5 := dp.Rolling(nums)
		index, err6 := winner.NewIndex(nums)
		for i, err := range []error{err1, err2, err3, err4, err5, err6, new(winner.Stream).Add(nums...)} {
			if !errors.Is(err, winner.ErrOverflow) {
				t.Errorf("%v: call %d returned %v", nums, i+1, err)
			}
		}
		if outcome != (winner.Outcome{}) || moves != nil || index != nil {
			t.Errorf("%v: got %v, %v and %v beside the error", nums, outcome, moves, index)
		}
	}
}

func bigMargin(nums []int64) *big.Int {
	if len(nums) == 0 {
		return new(big.Int)
	}
	last := len(nums) - 1
	left := new(big.Int).Sub(big.NewInt(nums[0]), bigMargin(nums[1:]))
	right := new(big.Int).Sub(big.NewInt(nums[last]), bigMargin(nums[:last]))
	if left.Cmp(right) > 0 {
		return left
	}
	return right
}

func TestPredictIsExactPastInt64(t *testing.T) {
	values := []int64{math.MinInt64, -math.MaxInt64, -1, 0, 1, math.MaxInt64 - 1, math.MaxInt64}
	for places := range testkit.EveryRow(5, 0, int64(len(values)-1)) {
		var nums []int64
		for _, p := range places {
			nums = append(nums, values[p])
		}
		if got, want := winner.Predict(nums), bigMargin(nums).Sign() >= 0; got != want {
			t.Fatalf("Predict(%v) = %v", nums, got)
		}
	}
}

func TestNarrowTypesAreSummedInInt64(t *testing.T) {
	type coin int8
	for _, pairs := range []int64{3, 1000} {
		got, err := winner.Solve(slices.Repeat([]coin{127, -128}, int(pairs)))
		if want := (winner.Outcome{First: 127 * pairs, Second: -128 * pairs}); got != want || err != nil {
			t.Errorf("%d pairs: got %v, %v; want %v", pairs, got, err, want)
		}
	}
}

func TestSolveAllocatesNothingUpTo16384Numbers(t *testing.T) {
	random, sorted := testkit.RandomRow(1, 16384), testkit.Sorted.Row(16384)
	for _, n := range []int{0, 1, 6, 7, 20, 63, 64, 5000, 16384} {
		for _, nums := range [][]int64{random[:n], sorted[:n]} {
			if got := testing.AllocsPerRun(5, func() { sink, _ = solve(nums) }); got > 0 {
				t.Errorf("%d numbers: %v allocations", n, got)
			}
		}
	}
}

func TestMovesAllocatesOnlyItsResult(t *testing.T) {
	const n = 100_000
	for _, shape := range testkit.Shapes {
		nums := shape.Row(n)
		if got := allocated(func() { _, _ = winner.Moves(nums) }); got > 2*n {
			t.Errorf("%s: %v bytes for %d numbers", shape.Name, got, n)
		}
	}
}

func TestEndString(t *testing.T) {
	for end, want := range map[winner.End]string{winner.Left: "left", winner.Right: "right", 7: "End(7)"} {
		if got := end.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
