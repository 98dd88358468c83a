package trace

import (
	"cmp"
	"slices"

	"github.com/winner/winner/internal/problem"
)

// This file finds a simulation's game among more additions than one game has. What it finds counts
// only if it gives the solution's own answer.

// lead returns by how much the first player ends ahead.
func (taken play) lead() (lead int64) {
	for _, t := range taken {
		lead -= signOf(t.isSecond) * t.number
	}
	return lead
}

func (r *run) isAnsweredBy(p problem.Problem, lead int64) bool {
	return r.Said != "" && p.Answer((r.sums[len(r.Nums)]+lead)/2, lead) == r.Answer
}

// withoutTrials returns the moves that are made in the function of the last one, where others try out
// games. If all go to one name, which stands for the mover's score, the players are taken to alternate.
func (c *Copy) withoutTrials(r *run, taken play, p problem.Problem) play {
	if len(taken) == 0 {
		return nil
	}
	own, _ := c.Innermost(taken[len(taken)-1].token)
	taken = slices.DeleteFunc(taken, func(t taking) bool {
		f, _ := c.Innermost(t.token)
		return f != own
	})
	for k := range taken {
		taken[k].isSecond = k%2 == 1
	}
	if len(taken) != len(r.Nums) || !r.isAnsweredBy(p, taken.lead()) {
		return nil
	}
	return taken
}

// ofOpenings returns a game of a solution that plays one for each first move, and keeps the better. Where
// its answer is too high, that is the game that it kept. Else it is the one with the better opening.
func (r *run) ofOpenings(taken play, p problem.Problem) play {
	n := len(r.Nums)
	size := n - 1 // the opening is not added, but is where a score starts
	if len(taken) == 2*n {
		size = n
	} else if n < 2 || len(taken) != size && len(taken) != 2*size { // the first game may settle it
		return nil
	}
	var games []play
	for game := range slices.Chunk(taken, size) {
		if size < n {
			opening := r.sums[n]
			for _, t := range game {
				opening -= t.number
			}
			game = append(play{{number: opening, token: game[0].token}}, game...)
			for k := n - 1; k > 0; k-- {
				game[k].isSecond = game[k].isSecond == game[1].isSecond
			}
		}
		if game[0].isOne = true; game[0].number != r.Nums[0] && game[0].number != r.Nums[n-1] {
			return nil
		}
		games = append(games, game)
	}
	kept := slices.MaxFunc(games, func(a, b play) int { return cmp.Compare(a.lead(), b.lead()) })
	if !r.isAnsweredBy(p, kept.lead()) || len(games) == 2 && games[0][0].number == games[1][0].number {
		return nil
	} else if r.Answer >= r.Want {
		return kept
	}
	left, right := r.afterEach(place{0, n - 1}, r.margin)
	if (games[0][0].number == r.Nums[0]) == (left >= right) {
		return games[0]
	}
	return games[len(games)-1]
}
