package trace

import (
	"slices"

	"github.com/winner/winner/internal/check/finding"
)

// work lists a run's calls or cells, beside their right values if those are known.
func (a *Analysis) work(k int, first *node) finding.Finding {
	m, w := a.best, finding.Work{Nums: a.runs[k].Nums, IsTable: a.best.family.isTable}
	for _, n := range m.family.nodes[k] {
		v := m.judged(n, nil)
		if !n.value.isKnown() || n.action == reads && n != first {
			continue
		}
		shown := finding.Shown{Label: n.label(), Got: n.value.text, Line: a.At(n.token).Line, IsFirstWrong: n == first}
		if n.from != nil {
			shown.Line = a.At(n.from.token).Line
		}
		// A cell that nothing reads may hold anything.
		if a.isSure && (v.isRight || v.isWrong && n.isUsed && !a.isOnItsWay(v, k)) && a.allAgree(v) {
			shown.I, shown.J, shown.Want, shown.IsWrong = v.at.i, v.at.j, a.best.stands(v).Want, v.isWrong
		}
		if !slices.Contains(w.Steps, shown) {
			w.Steps = append(w.Steps, shown)
		}
		if len(w.Steps) == 600 {
			break
		}
	}
	if len(w.Steps) == 0 {
		return nil
	}
	w.Inputs = inputsAmong(w.Steps, m.family.nodes[k])
	return w
}

// isOnItsWay reports whether a cell is written again for the same place.
func (a *Analysis) isOnItsWay(v verdict, k int) bool {
	return v.action == writes && slices.ContainsFunc(a.best.family.nodes[k], func(n *node) bool {
		return slices.Contains(n.inputs, v.node) && n.cell() == v.cell() && a.best.judged(n, nil).at == v.at
	})
}
