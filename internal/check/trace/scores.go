package trace

import (
	"cmp"
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem"
)

// This file turns what a run adds to its scores into moves.

// A play is the numbers that a solution took in one game, in order.
type play []taking

type taking struct {
	number   int64
	isSecond bool // it went to another score than the first did
	token    int

	finding.Score       // to which it went, if that was seen
	held          value // by that score until then

	isUnseen bool // it follows from the moves around it
	isUntold bool // it stands for the rest of its player's moves, which cannot be told

	// Of a first move.
	isApart   bool // it was not added as the others were
	hasOthers bool // the solution plays more games on this row
	isExcused bool // it plays one for each opening and so has chosen none, or no line is known to have chosen this
}

func (taken play) scoreOf(isSecond bool) (sum int64) {
	for _, t := range taken {
		sum += t.number * oneIf(t.isSecond == isSecond)
	}
	return sum
}

// lead returns by how much the first player ends ahead.
func (taken play) lead() int64 { return taken.scoreOf(false) - taken.scoreOf(true) }

// isAnsweredBy reports whether the solution's answer is that of a game.
func (r *run) isAnsweredBy(p problem.Problem, taken play) bool {
	return r.Said != "" && p.Answer(taken.scoreOf(false), taken.lead()) == r.Answer
}

// isAnsweredWith is [run.isAnsweredBy] for a game of which only the first player's score is known.
func (r *run) isAnsweredWith(p problem.Problem, first int64) bool {
	return r.isAnsweredBy(p, play{{number: first}, {number: r.sums[len(r.Nums)] - first, isSecond: true}})
}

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
				added := &step{probe: p, notes: call.notes[k : k+1], value: value{isNumber: true, n: gain}}
				scoring.additions = append(scoring.additions, added)
			}
		}
	}
	return &scoring
}

// scoresOf returns the first few variables that are added to, but for any total of the row.
func scoresOf(runs []*run) (names []string) {
	for _, r := range runs {
		for _, s := range r.additions {
			if !slices.Contains(names, s.name) && len(names) < 8 {
				names = append(names, s.name)
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return isTotal(runs, name) })
}

// isTotal reports whether a variable is only ever given the whole row in its order, as a total or a copy is.
func isTotal(runs []*run, name string) bool {
	return !slices.ContainsFunc(runs, func(r *run) bool {
		taken := r.additionsTo(name)
		isInOrder := func(t taking, number int64) bool { return t.number == number && !t.isSecond }
		return r.isPlain() && len(taken) > 0 && !slices.EqualFunc(taken, r.Nums, isInOrder)
	})
}

// additionsTo returns the numbers that go to these variables.
func (r *run) additionsTo(names ...string) (taken play) {
	for _, s := range r.additions {
		// A 0 that the row lacks stands for no move, as when nothing is left.
		if !slices.Contains(names, s.name) || s.value.isNumber && s.value.n == 0 && !slices.Contains(r.Nums, 0) {
			continue
		}
		t := taking{number: s.value.n, token: s.token, Score: finding.Score{Name: s.name + s.field, IsMinus: s.isMinus}}
		if s.choices != nil {
			t.Name = s.choices[oneIf(s.notes[0].n != 0)]
		} else if s.indexes > 0 {
			t.Name = s.label()
		}
		if len(s.notes) > s.indexes+s.items {
			t.held = s.notes[s.indexes]
		}
		if !slices.Contains(r.Nums, t.number) { // as in lead += sign * x
			t.number, t.IsMinus = -t.number, !t.IsMinus
		}
		taken = append(taken, t)
	}
	return taken.from(nil)
}

// from returns the moves after an opening, or none. Those that go to the first one's score are the first player's.
func (taken play) from(opening play) play {
	all := slices.Concat(opening, taken)
	for k := range all {
		all[k].isSecond = all[k].Score != all[0].Score
	}
	return all
}

// startedFrom returns the first move to a score, if that then held a number which no move has added.
func (taken play) startedFrom(number int64) (first taking, ok bool) {
	for k, t := range taken {
		isFirst := !slices.ContainsFunc(taken[:k], func(earlier taking) bool { return earlier.Name == t.Name })
		if isFirst && t.held.isNumber && t.held.n == number {
			first, ok = t, true
		}
	}
	return first, ok && !slices.ContainsFunc(taken, func(t taking) bool { return t.number == number })
}

// inGames deals moves into games of one size, if they make several.
func (taken play) inGames(size int) (games []play) {
	if size == 0 || len(taken) <= size || len(taken)%size != 0 {
		return []play{taken}
	}
	for game := range slices.Chunk(taken, size) {
		games = append(games, game.from(nil))
	}
	return games
}

// opened returns the games of a solution that does not add its opening. Either a score starts from that, or it is
// kept apart; and then only the answer can show that it counts.
func (c *Copy) opened(p problem.Problem, r *run, taken play) (games []play) {
	n, isShown := len(r.Nums), true
	for _, game := range taken.inGames(n - 1) {
		opening := r.sums[n] - game.scoreOf(false) - game.scoreOf(true)
		if len(game) != n-1 || !isEnd(r.Nums, opening) {
			return nil
		} else if n == 1 {
			return []play{{{isUntold: true}}}
		}
		game, ok := c.withOpening(opening, game, slices.IndexFunc(game, func(t taking) bool { return t.isSecond }))
		games, isShown = append(games, game), isShown && (ok || n == 2)
	}
	if !isShown && !r.isAnsweredByOneOf(p, games) {
		return nil
	}
	return games
}

// withOpening puts a move before a game, and reports whether a score starts from it. If none does, it is taken to go with
// the move at index own, if there is one.
func (c *Copy) withOpening(number int64, game play, own int) (play, bool) {
	opening := taking{number: number, token: game[0].token, isUnseen: true, isApart: true, isExcused: true}
	first, isShown := game.startedFrom(number)
	if opening.Name = first.Name; !isShown && own >= 0 {
		opening.Score = game[own].Score
	}
	f, _ := c.Innermost(first.token)
	for i := first.token - 1; isShown && i > f.Body && opening.isUnseen; i-- {
		if c.At(i).Text == first.Name && c.At(i+1).Is("=", ":=") && c.loopDepth(i) < c.loopDepth(first.token) {
			opening.token, opening.isUnseen, opening.isExcused = i, false, false
		}
	}
	if game = game.from(play{opening}); !isShown { // the scores lack it, and rightly so
		for k := range game {
			game[k].held = value{}
		}
	}
	return game, isShown
}

// isAnsweredByOneOf reports whether the solution's answer is that of the best of its games, or of the worst.
func (r *run) isAnsweredByOneOf(p problem.Problem, games []play) bool {
	return r.isAnsweredBy(p, slices.MaxFunc(games, byLead)) || r.isAnsweredBy(p, slices.MinFunc(games, byLead))
}

func byLead(a, b play) int { return cmp.Compare(a.lead(), b.lead()) }
