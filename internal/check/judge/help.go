package judge

// This file has the help for tracing a wrong answer by hand.

import (
	"context"
	"fmt"
	"slices"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/problem/mistake"
)

// maxTraced is the longest row whose every line of play is tried.
const maxTraced = 20

// help explains a wrong answer as play, and gives the right table. It does so on a
// row of distinct numbers, if it finds one that fails and shows the mistake.
func (j Judge) help(ctx context.Context, found *Counterexample, shows func([]int64) bool, named *mistake.Mistake) (
	help []finding.Finding,
) {
	if named != nil && named.AfterPlay {
		return nil // its play and its table are right
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(found.Nums))); len(distinct) < len(found.Nums) {
		rows := cases.Distinct(j.Problem, j.Runner.Cost())
		i, reply, _ := j.firstLike(ctx, "looking for a plain row", found.Reply, rows, shows)
		if i >= 0 && j.askOne(ctx, "confirming", rows[i]).same(reply) {
			found = j.counterexample(rows[i], reply)
			want := fmt.Sprint(j.Problem.Value(found.Want))
			help = append(help, finding.EasierRow{Nums: found.Nums, Want: want, Got: found.Said})
		}
	}
	if len(found.Nums) > maxTraced {
		return help
	}
	if moves := gameEndingIn(j.Problem, found.Nums, found.Answer); moves != nil {
		help = append(help, finding.AsPlay{Got: found.Said, Moves: moves})
	} else {
		help = append(help, finding.NoSuchGame{
			Got:   found.Said,
			Tied:  j.Problem.Asks == problem.Wins && hasTrait[finding.Tied](found.Nums),
			Large: hasTrait[finding.HasLarge](found.Nums),
		})
	}
	return append(help, finding.RightTable{Nums: found.Nums, Scores: j.Problem.Asks == problem.First})
}

// gameEndingIn returns a game on nums with this answer and the fewest slips, or nil if
// there is none. A slip is a move that leaves the mover worse off than the other would.
func gameEndingIn(p problem.Problem, nums []int64, answer int64) (best []finding.Move) {
	var margin [maxTraced + 1][maxTraced + 1]int64 // of nums[i:j]
	for i := range nums {
		for j := i + 1; j <= len(nums); j++ {
			margin[i][j] = problem.Solve(nums[i:j]).Margin()
		}
	}
	fewestSlips := len(nums) + 1
	var play func(i, j int, moves []finding.Move, scores [2]int64, slips int)
	play = func(i, j int, moves []finding.Move, scores [2]int64, slips int) {
		if slips >= fewestSlips {
			return
		}
		if i == j {
			if p.Answer(scores[0], scores[0]-scores[1]) == answer {
				best, fewestSlips = slices.Clone(moves), slips
			}
			return
		}
		take := func(move finding.Move, restFrom, restTo int) {
			scores, slips := scores, slips
			scores[len(moves)%2] += move.Takes
			if move.Slip = move.Takes-margin[restFrom][restTo] < margin[i][j]; move.Slip {
				slips++
			}
			play(restFrom, restTo, append(moves, move), scores, slips)
		}
		take(finding.Move{End: winner.Left, Takes: nums[i], Other: nums[j-1]}, i+1, j)
		take(finding.Move{End: winner.Right, Takes: nums[j-1], Other: nums[i]}, i, j-1)
	}
	play(0, len(nums), make([]finding.Move, 0, len(nums)), [2]int64{}, 0)
	return best
}
