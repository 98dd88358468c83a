package trace

import (
	"slices"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
)

// This file tells games from other sums of the row's numbers.

// areGames reports whether the plays share out their rows between two players, on every row of
// distinct numbers. Sums of the odd and the even places do that too, so either both ends must be
// taken from, or the players must take turns from the start and the answers be those of the plays.
func (c *Copy) areGames(p problem.Problem, runs []*run, games [][]play) bool {
	var usesRight, inTurn, givesAnswers, isLong share
	hasSecond, isOutOfTurn := false, false
	for k, r := range runs {
		isEmpty := len(games[k]) == 0 || len(games[k][0]) == 0
		switch {
		case !r.isPlain() || r.isCutOff || isEmpty && len(r.additions) == 0 && len(r.calls) <= 1:
			continue
		case isEmpty && len(r.Nums) > 1, len(games[k]) > 1 && !r.isAnsweredByOneOf(p, games[k]):
			return false
		}
		for _, game := range games[k] {
			left, isLegal := slices.Clone(r.Nums), true
			for turn, t := range game {
				i := slices.Index(left, t.number)
				if t.isUntold {
					left = nil
					break
				} else if i < 0 {
					return false
				}
				isItsTurn := t.isSecond == (turn%2 == 1)
				usesRight.count(i > 0 && !t.isApart && !t.isUnseen)
				inTurn.count(isItsTurn && !t.isApart)
				isLegal, isOutOfTurn = isLegal && isEnd(left, t.number) && isItsTurn, isOutOfTurn || !isItsTurn
				left, hasSecond = slices.Delete(left, i, i+1), hasSecond || t.isSecond
			}
			// A number that no move has may have been taken unseen, which would account for a broken rule.
			isTaken := func(number int64) bool { _, is := game.startedFrom(number); return is }
			if len(left) > 0 && (!isLegal || slices.ContainsFunc(left, isTaken)) || !c.isInOrder(p, r, game) {
				return false
			}
			isLong.count(len(left) <= 1 && len(r.Nums) > 2 || len(game) > 2)
		}
		givesAnswers.count(!isEmpty && r.isAnsweredByOneOf(p, games[k]))
	}
	// Where the players do not take turns, only the answers tell their scores from other sums.
	return givesAnswers.of >= 2 && hasSecond && isLong.holds > 0 && (!isOutOfTurn || givesAnswers.value() == 1) &&
		(usesRight.holds > 0 || givesAnswers.value() == 1 && inTurn.value() == 1)
}

// isInOrder reports whether a game's numbers were added as they were taken. They were not if each score has a loop of
// its own. Nor need they be if one addition directly follows another, and then only the answer can bear the order out.
func (c *Copy) isInOrder(p problem.Problem, r *run, game play) bool {
	for k := 1; k < len(game); k++ {
		a, b := game[k-1], game[k]
		if a.isUnseen || b.isUnseen || b.isUntold || a.isSecond == b.isSecond {
			continue
		}
		loopOfA, _ := c.around(a.token, false)
		loopOfB, _ := c.around(b.token, false)
		if loopOfA != loopOfB && c.loopDepth(a.token) > 0 && c.loopDepth(b.token) > 0 {
			return false
		}
		from := a.token + slices.IndexFunc(c.Tokens[a.token:], func(t source.Token) bool { return t.Is("+=", "-=", "=", "(") }) + 1
		isNext := from < b.token && c.isPure(from, b.token-1) && !c.Tokens[from:b.token].Has("if", "else", "elif", ":", "}", "del")
		if isNext && !r.isAnsweredBy(p, game) {
			return false
		}
	}
	return true
}

// isPlain reports whether each number of the row shows where it came from.
func (r *run) isPlain() bool { return cases.IsPlain(r.Nums) }
