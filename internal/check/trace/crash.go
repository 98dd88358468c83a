package trace

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
)

// tellCrash tells which call or cell a solution was working on, and the read that it died of.
func (a *Analysis) tellCrash(t *Trace, k int) {
	const outside source.Pattern = `(?i)index|bounds|buffer-(over|under)flow|of undefined`
	const endless source.Pattern = `(?i)recursion|stack.?overflow|call stack|overflowed its stack`
	r := a.runs[k]
	crash, _ := finding.First[finding.Crashed](t.Findings)
	var found finding.CrashedIn
	var within *step
	for _, s := range slices.Backward(r.calls) {
		if s.from == nil && s.name != a.Entry && len(found.Calls) < 4 {
			found.Calls = append(found.Calls, s.label())
		}
	}
	if i := slices.IndexFunc(r.calls, func(s *step) bool { return s.from == nil && s.name != a.Entry }); i >= 0 {
		within = r.calls[i]
	}
	if i := lastIndex(r.open, func(s *step) bool { return s.action == writes }); i >= 0 {
		isTable := a.best != nil && a.best.family.isTable
		if within == nil || isTable && r.open[i].token > within.token && len(r.open) > i+1 {
			within, found.IsCell = r.open[i], true
		}
	}
	if endless.In(crash.Cause) && len(found.Calls) < 4 { // the copy has died of something else
		return
	} else if endless.In(crash.Cause) {
		found.Quote = a.quote(a.At(within.token).Line)
		f, _ := a.Innermost(within.token)
		t.Fault, t.Suspects = found, a.lines(f.Start, f.End)
		return
	}
	found.Calls = nil
	events := strings.Count(t.Prints, eventMark)
	if crash.Line == 0 || crash.Line > a.At(len(a.Tokens)-1).Line || events == 0 || events >= mostEvents {
		return
	}
	if len(r.open) > 0 && outside.In(crash.Cause) {
		if last := r.open[len(r.open)-1]; last.action == reads && a.At(last.token).Line == crash.Line {
			found.Read, found.Cell = last.text, last.label()
		}
	}
	if found.Quote = a.quote(crash.Line); within == nil {
		if found.Read != "" {
			t.Fault, t.Suspects = found, a.lines(a.around(r.open[len(r.open)-1].token, false))
		}
		return
	}
	found.Label = within.label()
	t.Suspects = append(a.lines(a.around(within.token+1, false)), crash.Line)
	if first := a.callOf(within.token); within.action == calls && first > 0 { // that may be outside the row already
		found.FirstCall, t.Suspects = a.At(first).Line, append(t.Suspects, a.At(first).Line)
	}
	if m := a.best; m != nil && (a.isSure || m.ends == 1 && m.valid == 1 && m.form == 0 && m.a < m.b && m.flag == "") {
		if i := slices.IndexFunc(m.family.nodes[k], func(n *node) bool { return n.step == within }); i >= 0 {
			if v := m.judged(m.family.nodes[k][i], nil); v.isPlaced && v.at.size() > 0 {
				// On one number a margin and a score are the same.
				if found.Nums = t.Nums[v.at.i : v.at.j+1]; a.isSure || v.at.size() == 1 && within.indexes == 2 && len(t.Nums) == 1 {
					t.Step = a.stepAt(v, crash.Line)
				}
			}
		}
	}
	if t.Fault = found; found.Nums == nil && found.Read != "" { // the call or the cell may be at fault for being there at all
		t.Cleared = []int{crash.Line}
	}
}
