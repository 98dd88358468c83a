package trace

import (
	"slices"

	"github.com/winner/winner/internal/problem"
)

// withUnseenMoves returns the game of a solution that keeps only one player's score.
func (c *Copy) withUnseenMoves(p problem.Problem, r *run, name string, isSeconds bool) play {
	seen, start := r.additionsTo(name), slices.IndexFunc(r.additions, func(s *step) bool { return s.name == name })
	// Another addition may be the other's move, which might be any, unless a loop of its own makes it.
	isOthers := func(s *step) bool {
		own, _ := c.around(seen[0].token, true)
		loop, _ := c.around(s.token, true)
		return s.name != name && !s.isArgument && (loop == own || c.loopDepth(s.token) == 0)
	}
	if len(seen) == 0 || len(seen) != (len(r.Nums)+int(oneIf(!isSeconds)))/2 || slices.ContainsFunc(r.additions[start:], isOthers) {
		return nil
	}
	// Only the answer shows that a score is the second player's, and not the first's in a game that breaks the rules.
	if isSeconds && !r.isAnsweredBy(p, r.sums[len(r.Nums)]-2*seen.lead()) {
		return nil
	}
	return filledIn(seen, r.Nums, isSeconds)
}

// ofUnseenOpenings is [run.ofOpenings] for a solution that keeps only the first player's score, and starts it from the opening.
func (r *run) ofUnseenOpenings(seen play, p problem.Problem) (game play) {
	n, size := len(r.Nums), (len(r.Nums)-1)/2
	if len(seen) != 2*size {
		return nil
	} else if size == 0 {
		return play{untold}
	}
	for _, ends := range [][2]int64{{r.Nums[0], r.Nums[n-1]}, {r.Nums[n-1], r.Nums[0]}} { // either may be tried first
		var games []play
		var leads []int64
		for k := range 2 {
			own := append(play{{number: ends[k], token: seen[0].token}}, seen[k*size:(k+1)*size]...)
			if filled := filledIn(own, r.Nums, false); filled != nil {
				filled[0].isOne = true
				games, leads = append(games, filled), append(leads, 2*own.lead()-r.sums[n])
			}
		}
		if len(games) < 2 {
			continue
		} else if chosen := r.oneOf(games, leads, p); chosen != nil && game != nil {
			return play{untold} // it cannot be told which game had which opening
		} else if chosen != nil {
			game = chosen
		}
	}
	return game
}

// filledIn returns one player's moves with the other's between them, or nil if no game has them. It stops where
// the next move that is seen would follow either move of the other's.
func filledIn(seen play, nums []int64, isSeconds bool) (all play) {
	for left, token := nums, seen[0].token; len(left) > 0; left = without(left, all[len(all)-1].number) {
		if isSecond := len(all)%2 == 1; isSecond == isSeconds {
			if seen[0].isSecond || !isEnd(left, seen[0].number) {
				return nil
			}
			token = seen[0].token
			all, seen = append(all, taking{number: seen[0].number, isSecond: isSecond, token: token}), seen[1:]
			continue
		}
		ends := slices.DeleteFunc([]int64{left[0], left[len(left)-1]}, func(end int64) bool {
			return len(left) > 1 && !isEnd(without(left, end), seen[0].number)
		})
		if ends = slices.Compact(ends); len(ends) == 0 {
			return nil
		} else if len(ends) == 2 {
			return append(all, untold)
		}
		all = append(all, taking{number: ends[0], isSecond: !isSeconds, token: token, isUnseen: true})
	}
	return all
}

func isEnd(nums []int64, number int64) bool { return nums[0] == number || nums[len(nums)-1] == number }

// without returns a row without the end that has this number.
func without(nums []int64, end int64) []int64 {
	if nums[0] == end {
		return nums[1:]
	}
	return nums[:len(nums)-1]
}
