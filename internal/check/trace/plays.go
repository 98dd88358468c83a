package trace

import (
	"slices"

	"github.com/winner/winner/internal/problem"
)

// This file finds the games that a simulation plays. They are told by what the solution adds to its
// scores, or by a recursion that never branches, and never guessed from the answer.

// A way reads the games of the run at an index, or returns nil if it cannot.
type way func(k int) []play

// playsOf returns a play for each run, or nil if the solution is no simulation.
func (c *Copy) playsOf(p problem.Problem, runs []*run, recursion *reading) []play {
	runs = slices.Clone(runs)
	for k, r := range runs {
		runs[k] = r.withScoring()
	}
	for _, way := range c.ways(p, runs, recursion) {
		games := make([][]play, len(runs))
		for k, r := range runs {
			if r.isPlain() && !r.isCutOff {
				games[k] = way(k)
			}
		}
		if c.areGames(p, runs, games) {
			return toShow(p, runs, games)
		}
	}
	return nil
}

// ways returns those that are worth trying, the plainest first.
func (c *Copy) ways(p problem.Problem, runs []*run, recursion *reading) (ways []way) {
	names := scoresOf(runs)
	var pairs, singles [][]string
	for i, a := range names {
		for _, b := range names[i+1:] {
			pairs = append(pairs, []string{a, b})
		}
		singles = append(singles, []string{a})
	}
	try := func(sets [][]string, read func(r *run, taken play) []play) {
		for _, set := range sets {
			ways = append(ways, func(k int) []play { return read(runs[k], runs[k].additionsTo(set...)) })
		}
	}
	all := slices.Concat(pairs, singles)
	try(all, func(r *run, taken play) []play { return taken.inGames(len(r.Nums)) })
	try(all, func(r *run, taken play) []play { return c.opened(p, r, taken) })
	try(singles, func(r *run, taken play) []play { return c.withUnseenMoves(p, r, taken, false) })
	try(singles, func(r *run, taken play) []play { return c.withUnseenMoves(p, r, taken, true) })
	if recursion != nil && !recursion.family.isTable {
		ways = append(ways, func(k int) []play { return []play{recursion.chain(k)} })
	}
	try(all, func(r *run, taken play) []play { return c.withoutTrials(p, r, taken) })
	try(singles, func(r *run, taken play) []play { return c.openedWithUnseenMoves(p, r, taken) })
	return ways
}

// chain returns the play of a run in which each call makes one more, on a row that is one shorter.
func (r *reading) chain(k int) (taken play) {
	for _, n := range slices.Backward(r.family.nodes[k]) {
		at, ok := r.of(n)
		var rest place
		switch {
		case !ok || len(n.inputs) > 1 || n.isRoot != (at.size() == len(n.run.Nums)):
			return nil
		case len(n.inputs) == 1:
			rest, ok = r.of(n.inputs[0])
		case at.size() == 1:
			rest = place{1, 0}
		default:
			return taken
		}
		if !ok || n.from == nil || at.size() != rest.size()+1 || !at.holds(rest) {
			return nil
		}
		taken = append(taken, taking{number: n.run.sum(at) - n.run.sum(rest), isSecond: len(taken)%2 == 1, token: n.from.token})
	}
	return taken
}

// withoutTrials returns the moves that are made in the function of the last one, where others try out
// games. If all go to one name, which stands for the mover's score, the players are taken to alternate.
func (c *Copy) withoutTrials(p problem.Problem, r *run, taken play) []play {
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
	if len(taken) != len(r.Nums) || !r.isAnsweredBy(p, taken) {
		return nil
	}
	return []play{taken}
}

// toShow returns one game for each run. One that lacks moves is taken to have stopped only if every answer
// bears that out, since the last numbers may be scored unseen.
func toShow(p problem.Problem, runs []*run, games [][]play) []play {
	plays, stops, triesOpenings := make([]play, len(runs)), true, false
	for k, r := range runs {
		for _, game := range games[k] {
			isShort := len(game) > 0 && len(game) < len(r.Nums)
			stops = stops && (!isShort || r.isAnsweredByOneOf(p, games[k]) || r.isAnsweredWith(p, game.scoreOf(false)))
			triesOpenings = triesOpenings || len(game) > 0 && game[0].number != games[k][0][0].number
		}
	}
	for k, r := range runs {
		if len(games[k]) == 0 || len(games[k][0]) == 0 {
			continue
		}
		game := r.mostTelling(games[k])
		hasOwnScores := game[0].isApart && len(r.additions) >= 2*len(r.Nums)-2 // as a second game that is written out has
		game[0].hasOthers, game[0].isExcused = len(games[k]) > 1 || hasOwnScores, game[0].isExcused || triesOpenings || hasOwnScores
		if len(game) < len(r.Nums) && !stops {
			game = append(game, taking{isUntold: true, token: game[len(game)-1].token})
		}
		plays[k] = game
	}
	return plays
}

// mostTelling returns, where the answer is too high, the best of a solution's games, and else the best
// of those with a right opening.
func (r *run) mostTelling(games []play) play {
	left, right := r.afterEach(place{0, len(r.Nums) - 1}, r.margin)
	opensWell := slices.DeleteFunc(slices.Clone(games), func(game play) bool {
		return left != right && (game[0].number == r.Nums[0]) != (left > right)
	})
	if r.Answer < r.Want && len(opensWell) > 0 {
		games = opensWell
	}
	return slices.MaxFunc(games, byLead)
}
