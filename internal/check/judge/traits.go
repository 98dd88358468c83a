package judge

import (
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem"
)

// hasTrait tells, for each trait, whether a row has it.
var hasTrait = [...]func(row []int64) bool{
	finding.Tied:          func(row []int64) bool { return problem.Solve(row).Margin() == 0 },
	finding.LostByOne:     func(row []int64) bool { return problem.Solve(row).Margin() == -1 },
	finding.Won:           func(row []int64) bool { return problem.Solve(row).FirstWins() },
	finding.Lost:          func(row []int64) bool { return !problem.Solve(row).FirstWins() },
	finding.OneNumber:     func(row []int64) bool { return len(row) == 1 },
	finding.OddLength:     func(row []int64) bool { return len(row)%2 == 1 },
	finding.EvenLength:    func(row []int64) bool { return len(row)%2 == 0 },
	finding.HasNegative:   func(row []int64) bool { return slices.Min(row) < 0 },
	finding.HasZero:       func(row []int64) bool { return slices.Contains(row, 0) },
	finding.HasLarge:      func(row []int64) bool { return max(slices.Max(row), -slices.Min(row)) > 1e5 },
	finding.Over15Numbers: func(row []int64) bool { return len(row) > 15 },
}

// wrongOn says how often a solution was wrong and, if no mistake was named, where.
func wrongOn(trials []trial, shown *Counterexample, unnamed bool) finding.WrongOn {
	var wrong, all [][]int64
	constant := true
	for _, t := range trials {
		if all = append(all, t.Nums); t.Verdict == finding.Wrong {
			wrong = append(wrong, t.Nums)
		}
		constant = constant && t.Said == shown.Said
	}
	found := finding.WrongOn{Wrong: len(wrong), Of: len(trials)}
	switch {
	case !unnamed:
	case constant:
		found.Always = shown.Said
	case len(wrong) >= 3: // one or two rows have much in common by chance
		for i, has := range hasTrait {
			trait, lacks := finding.Trait(i), func(row []int64) bool { return !has(row) }
			// A tie is also a win, and a loss by one a loss: the first of them says the most.
			isImplied := trait <= finding.Lost && len(found.Only) > 0
			// What the limits make true of every row tells nothing.
			if !isImplied && has(shown.Nums) && !slices.ContainsFunc(wrong, lacks) && slices.ContainsFunc(all, lacks) {
				found.Only = append(found.Only, trait)
			}
		}
	}
	return found
}
