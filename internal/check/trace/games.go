package trace

import (
	"slices"

	"github.com/winner/winner/internal/problem"
)

// This file finds a simulation's game among more additions than one game has. What it finds counts
// only if it gives the solution's own answer.

// withScoring returns a run whose additions are those that may be scores. It leaves out a loop that first sums
// the row. A recursion that adds nothing may carry its scores: then what each argument grows by counts.
func (r *run) withScoring() *run {
	scoring, n := *r, len(r.Nums)
	isSummed := func(s *step, number int64) bool { return s.probe == r.additions[0].probe && s.value.n == number }
	if len(r.additions) > n && slices.EqualFunc(r.additions[:n], r.Nums, isSummed) && r.additions[n].probe != r.additions[0].probe {
		scoring.additions = r.additions[n:]
	}
	if len(r.additions) > 0 || slices.ContainsFunc(r.calls, func(s *step) bool { return len(s.inputs) > 1 || s.from == nil }) {
		return &scoring
	}
	for _, call := range slices.Backward(r.calls) {
		for k := 0; len(call.inputs) == 1 && call.inputs[0].probe == call.probe && k < len(call.notes); k++ {
			if gain := call.inputs[0].notes[k].n - call.notes[k].n; gain != 0 {
				p := &probe{action: adds, token: call.from.token, name: call.probe.notes[k], isArgument: true}
				scoring.additions = append(scoring.additions, &step{probe: p, value: value{isNumber: true, n: gain}})
			}
		}
	}
	return &scoring
}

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

// ofOpenings returns a game of a solution that plays one for each first move, and keeps the better.
func (r *run) ofOpenings(taken play, p problem.Problem) play {
	n := len(r.Nums)
	size := n - 1                                      // the opening is not added, but is where a score starts
	if len(taken) == n && n > 2 || len(taken) == 2*n { // the first game may settle it
		size = n
	} else if n < 2 || len(taken) != size && len(taken) != 2*size {
		return nil
	}
	var games []play
	var leads []int64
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
		games, leads = append(games, game), append(leads, game.lead())
	}
	return r.oneOf(games, leads, p)
}

// oneOf returns the game to show, of those for each opening. Where the answer is too high, that is the game that the
// solution kept. Else it is the one with the better opening. It is nil if the best of the leads is not the answer.
func (r *run) oneOf(games []play, leads []int64, p problem.Problem) play {
	if !r.isAnsweredBy(p, slices.Max(leads)) || len(games) == 2 && games[0][0].number == games[1][0].number {
		return nil
	} else if r.Answer >= r.Want {
		return games[slices.Index(leads, slices.Max(leads))]
	}
	left, right := r.afterEach(place{0, len(r.Nums) - 1}, r.margin)
	if (games[0][0].number == r.Nums[0]) == (left >= right) {
		return games[0]
	}
	return games[len(games)-1]
}
