package trace

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
)

// This file tells a search which changes bring a solution nearer to being right.

// FirstFaults returns the traces of the rows with a fault that comes before the answer is made, even
// if that is right, or else of those with a fault in making it. Mending one shows as progress. Where none is
// sure, it goes by the likeliest meaning, and the traces have only Suspects: they are good enough to guide a search.
func (a *Analysis) FirstFaults() (faults []Trace) {
	var inAnswers []Trace
	for _, b := range []*Analysis{a, a.guessing()} {
		for k := 0; k < len(b.runs) && a.plays == nil; k++ {
			t := b.On(k)
			switch result, isResult := t.Fault.(finding.WrongResult); {
			case t.Suspects == nil:
			case isResult && !result.IsPart:
				inAnswers = append(inAnswers, t)
			case b != a:
				faults = append(faults, Trace{Suspects: t.Suspects})
			default:
				faults = append(faults, t)
			}
		}
		if faults != nil {
			return faults
		}
	}
	return inAnswers
}

// Recomputes reports whether a recursion works out a sub-row more than once, as one without a memo does.
func (a *Analysis) Recomputes() bool {
	return a.guessing().isSure && !a.best.family.isTable && slices.ContainsFunc(a.best.family.nodes, func(nodes []*node) bool {
		seen := map[place]bool{}
		return slices.ContainsFunc(nodes, func(n *node) bool {
			at, ok := a.best.of(n)
			isAgain := seen[at]
			seen[at] = isAgain || ok && len(n.inputs) > 1
			return isAgain && len(n.inputs) > 1
		})
	})
}

// guessing returns the analysis as it would be if the likeliest meaning were sure.
func (a *Analysis) guessing() *Analysis {
	b := *a
	b.isSure, b.rivals = a.best != nil && a.best.valid > 0, nil
	return &b
}

// Progress is how far a solution gets on the rows that were traced.
type Progress struct {
	right  int // grows with each place that is right, and more with each result and each row that ends
	faults int // the spots in the text that give a wrong value which their inputs do not account for

	answersAll bool // there is no such spot, and every answer is right

	mended map[string]bool // see [Progress.Mends]
}

// Mends reports whether a fault is gone: its step or its answer is right, its result is the whole row's or, if it has none
// of those, its row ends.
func (p Progress) Mends(fault Trace) bool {
	if result, isResult := fault.Fault.(finding.WrongResult); isResult {
		return p.mended[fmt.Sprint(fault.Nums, "result")] && (result.IsPart || p.answersAll)
	} else if fault.Step == nil {
		return p.mended[fmt.Sprint(fault.Nums)]
	}
	return p.mended[fmt.Sprint(fault.Nums, place{fault.Step.I, fault.Step.J})]
}

// Exceeds reports whether p has lost nothing against another, and gained something.
func (p Progress) Exceeds(other Progress) bool {
	isKnown := p.mended != nil
	return isKnown && cmp.Or(p.right-other.right, other.faults-p.faults, int(oneIf(p.answersAll)-oneIf(other.answersAll))) > 0
}

// Compare puts the further last. One fault fewer counts for more than values that are right by chance.
func (p Progress) Compare(other Progress) int {
	return cmp.Or(other.faults-p.faults, p.right-other.right, int(oneIf(p.answersAll)-oneIf(other.answersAll)))
}

// ProgressOf returns that of a changed copy, under the meaning that this one's values have.
func (a *Analysis) ProgressOf(changed *Copy, replies []judge.Counterexample) Progress {
	if !a.guessing().isSure || a.runs[0].isCutOff && !a.isSure { // as after an early crash
		return changed.Analyse(a.problem, replies).Progress()
	}
	b, own := changed.replayAll(a.problem, replies), a.best.family
	for _, f := range changed.families(b.runs) {
		if f.isTable == own.isTable && slices.Contains(f.names, own.names[len(own.names)-1]) {
			b.best = &reading{meaning: a.best.meaning, family: f}
		}
	}
	if a.usesAMemo() && !b.usesAMemo() && b.Recomputes() { // to switch a memo off mends nothing
		return Progress{}
	}
	return b.Progress()
}

func (a *Analysis) usesAMemo() bool {
	return slices.ContainsFunc(a.runs, func(r *run) bool {
		return slices.ContainsFunc(r.calls, func(s *step) bool { return s.twin != nil })
	})
}

// Progress returns the solution's own.
func (a *Analysis) Progress() (p Progress) {
	if !a.guessing().isSure {
		return p
	}
	m, spots, answersAll := a.best, map[*probe]bool{}, true
	p.mended = map[string]bool{}
	for k, nodes := range m.family.nodes {
		wrongAt, row := map[place]bool{}, a.runs[k].Nums
		for _, n := range nodes {
			v := m.judged(n, nil)
			if v.isRight || v.isWrong && n.isUsed {
				wrongAt[v.at] = wrongAt[v.at] || v.isWrong
				if n.isRoot && v.at.size() == len(n.run.Nums) {
					p.right, p.mended[fmt.Sprint(row, "result")] = p.right+2+4*int(oneIf(v.isRight)), true
				}
			}
			isWrong := func(input *node) bool { return m.judged(input, n).isWrong }
			inherits := v.isWrong && slices.ContainsFunc(n.inputs, isWrong) && (m.carries() || n.twin != nil || m.followsInputs(n, v.at))
			if v.isWrong && !inherits && !a.isOnItsWay(v, k) {
				spots[cmp.Or(n.from, n.probe)] = true
			}
		}
		for at, isWrong := range wrongAt {
			p.right, p.mended[fmt.Sprint(row, at)] = p.right+int(oneIf(!isWrong && at.size() > 0)), !isWrong
		}
		if p.mended[fmt.Sprint(row)] = !a.runs[k].isCutOff; a.runs[k].isCutOff {
			spots[nil] = true
		} else {
			p.right += 2
		}
		answersAll = answersAll && a.runs[k].Said != "" && a.runs[k].Answer == a.problem.Want(row)
	}
	p.faults, p.answersAll = len(spots), answersAll && len(spots) == 0
	return p
}
