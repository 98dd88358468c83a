package trace

import (
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem"
)

// This file tells of a solution that only adds up numbers of the row, in a way that is no game or cannot be shown to be one.

// tellSums shows the sums of the run at an index beside those of perfect play, and reports whether it has any to show.
func (a *Analysis) tellSums(t *Trace, k int) bool {
	r := a.runs[k]
	if a.plays != nil || r.isCutOff || r.Said == "" || a.best != nil && a.best.family.branches() {
		return false
	}
	found := finding.Sums{Own: a.sumsOf(r)}
	if found.Own == nil {
		return false
	}
	for at := (place{0, len(r.Nums) - 1}); at.size() > 0; {
		taken := &found.Perfect[(len(r.Nums)-at.size())%2]
		if left, right := r.afterEach(at, r.margin); left >= right {
			*taken, at.i = append(*taken, r.Nums[at.i]), at.i+1
		} else {
			*taken, at.j = append(*taken, r.Nums[at.j]), at.j-1
		}
	}
	quoted := found.Own[0]
	if a.problem.Asks != problem.Wins { // a figure shows which sum the answer is made from, if any
		i := slices.IndexFunc(found.Own, func(s finding.Sum) bool { return r.isAnsweredWith(a.problem, s.Total()) })
		if i < 0 {
			return false
		}
		found.Firsts, quoted = &found.Own[i], found.Own[i]
	}
	// If one of the sums is the first player's score, the fault on this row lies in what is done with them.
	perfect := finding.Sum{Nums: found.Perfect[0]}.Total()
	if t.Fails() && !slices.ContainsFunc(found.Own, func(s finding.Sum) bool { return s.Total() == perfect }) {
		found.Quote = a.quote(quoted.Line)
		t.Fault = found
	} else {
		t.Work = found
	}
	return true
}

// sumsOf returns the one or two sums into which a run puts numbers of its row, or nil if it does more with them, as when it
// tries out games.
func (a *Analysis) sumsOf(r *run) (sums []finding.Sum) {
	taken := r.additionsTo(scoresOf(a.runs)...)
	for _, t := range taken {
		if !slices.Contains(r.Nums, t.number) {
			return nil
		}
		k := slices.IndexFunc(sums, func(s finding.Sum) bool { return s.Score == t.Score })
		if k < 0 && t.held.n != 0 && (len(sums) == 0 || sums[0].Name != t.Name) { // some of the sum was made unseen
			return nil
		} else if k < 0 {
			k, sums = len(sums), append(sums, finding.Sum{Score: t.Score, Line: a.At(t.token).Line})
		}
		sums[k].Nums = append(sums[k].Nums, t.number)
	}
	if len(sums) > 2 || len(taken) > len(r.Nums)+1 {
		return nil
	}
	return sums
}
