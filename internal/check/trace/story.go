package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
)

// This file finds the first wrong step on one row, and puts it as a finding.

func (a *Analysis) quote(line int) finding.Quote {
	return finding.Quote{Line: line, Text: strings.TrimSpace(strings.Split(a.Outline.Text, "\n")[line-1])}
}

// lines returns the numbers of those from one token to another.
func (a *Analysis) lines(from, to int) (lines []int) {
	for line := a.At(from).Line; line <= a.At(to).Line; line++ {
		lines = append(lines, line)
	}
	return lines
}

// withDeclarations adds to some lines those that first name what they use, such as a table or a macro.
func (a *Analysis) withDeclarations(lines []int) []int {
	all, firstLine := slices.Clone(lines), map[string]int{}
	for i, t := range a.Tokens {
		if !a.IsName(i) {
			continue
		}
		if firstLine[t.Text] = cmp.Or(firstLine[t.Text], t.Line); slices.Contains(lines, t.Line) {
			all = append(all, firstLine[t.Text])
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (a *Analysis) tellGame(t *Trace, k int) bool {
	if a.plays == nil || len(a.plays[k]) == 0 || !a.runs[k].isPlain() || a.runs[k].isCutOff {
		return false
	}
	g, last := a.judgePlay(a.problem, a.runs[k], a.plays[k]), a.plays[k][0].token
	from, to := a.around(last, false)
	t.Work = g
	switch {
	case g.Fault != finding.NoFault:
		move := g.Moves[g.Slip]
		if t.Suspects = a.lines(from, to); g.Fault == finding.Unfinished {
			move.Line = a.At(from).Line
		}
		t.Fault = finding.BadMove{Game: g, Quote: a.quote(move.Line)}
		if g.Fault == finding.Loses {
			ends := map[winner.End]string{winner.Left: "L", winner.Right: "R"}
			t.Step = &finding.Step{Line: move.Line, Nums: t.Nums, I: g.I, J: g.J, Got: ends[move.End], Want: ends[1-move.End]}
		}
	case !g.IsCut && t.Said != "" && t.Fails():
		after := &node{step: &step{probe: &probe{action: adds}}}
		for i := to + 1; i < len(a.Tokens) && after.usedAt == 0; i++ {
			if slices.ContainsFunc(a.plays[k], func(t taking) bool { return a.At(t.token).Text == a.At(i).Text }) && a.IsName(i) {
				after.usedAt = i
			}
		}
		a.tellResult(t, after, finding.WrongResult{IsGame: true})
	}
	return true
}

// tellResult blames the lines between a right result and the answer.
func (a *Analysis) tellResult(t *Trace, root *node, found finding.WrongResult) {
	lines, line := a.resultLines(a.problem, root)
	if line == 0 {
		return
	}
	found.Quote, found.Got, found.Want = a.quote(line), t.Said, fmt.Sprint(a.problem.Value(t.Want))
	t.Fault, t.Suspects = found, lines
	t.Step = a.answerStep(t, line)
}

func (a *Analysis) answerStep(t *Trace, line int) *finding.Step {
	return &finding.Step{Line: line, Nums: t.Nums, J: len(t.Nums) - 1, Got: a.problem.Value(t.Answer), Want: a.problem.Value(t.Want)}
}

// tellShortcut tells of a function that returned a constant, with no step before it.
func (a *Analysis) tellShortcut(t *Trace, k int) {
	r := a.runs[k]
	if len(r.calls) == 1 && len(r.writes)+len(r.additions) == 0 || a.best != nil && len(r.calls) == 1 {
		if from := r.calls[0].from; from != nil && from.isConstant && t.Said != "" && t.Fails() {
			line := a.At(from.token).Line
			t.Fault, t.Step = finding.Shortcut{Quote: a.quote(line), Got: t.Said}, a.answerStep(t, line)
			t.Suspects = []int{line - 1, line}
		}
	}
}

// A verdict is a node with its place, and whether it is right.
type verdict struct {
	*node
	at               place
	isPlaced         bool
	isRight, isWrong bool
}

// judged returns a node's verdict under a meaning. In a rolling table a cell that no loop has written
// has no place of its own; where a place of two numbers reads it, it stands for one of them.
func (m meaning) judged(n, reader *node) verdict {
	v := verdict{node: n}
	if v.at, v.isPlaced = m.of(n); !v.isPlaced && reader != nil && n.indexes == 1 && reader.indexes == 1 && n.name == reader.name {
		at, ok := m.of(reader)
		own := at.i
		if index := int(reader.notes[0].n); index == at.j && n.notes[0].n <= reader.notes[0].n && m.a != "#0" {
			own = at.j
		}
		k := own + int(n.notes[0].n-reader.notes[0].n)
		v.at, v.isPlaced = place{k, k}, ok && at.size() == 2 && at.holds(place{k, k}) && m.flag == ""
	}
	v.isRight, v.isWrong = m.judge(n, v.at, v.isPlaced)
	return v
}

// inputsOf returns the verdicts on what a node was worked out from. That includes the results that a
// cache may have given a call unseen. Of a cell that is written twice, the first value is only on its way.
func (a *Analysis) inputsOf(v verdict, k int) (inputs []verdict) {
	for _, n := range v.inputs {
		input := a.best.judged(n, v.node)
		if a.best.family.isTable && n.cell() == v.cell() && (input.at == v.at || !input.isPlaced && n.indexes > 1) {
			inputs = append(inputs, a.inputsOf(input, k)...)
		} else {
			inputs = append(inputs, input)
		}
	}
	if a.best.family.isTable || a.best.carries() || !a.At(a.cacheOf(v.token)).Is("@") {
		return inputs
	}
	for _, n := range a.best.family.nodes[k] {
		if n == v.node {
			break
		}
		earlier := a.best.judged(n, nil)
		isThere := func(input verdict) bool { return input.at == earlier.at }
		if moves := v.at.size() - earlier.at.size(); earlier.isWrong && v.at.holds(earlier.at) && 0 < moves && moves <= 2 && !slices.ContainsFunc(inputs, isThere) {
			inputs = append(inputs, earlier)
		}
	}
	return inputs
}

// cacheOf returns the first token of the line above a function's name, where a decorator would be.
func (a *Analysis) cacheOf(name int) int {
	first, _ := a.LineOf(max(0, name-2))
	return first
}

// firstWrong goes down from a node through wrong inputs, to a wrong node that has none.
func (a *Analysis) firstWrong(v verdict, k int) (found verdict, ok bool) {
	for _, input := range a.inputsOf(v, k) {
		if input.isWrong || input.value.text == "" { // or it never ended
			if found, ok = a.firstWrong(input, k); ok {
				return found, true
			}
		}
	}
	return v, v.isWrong
}

func (a *Analysis) tellSteps(t *Trace, k int) {
	m, nodes := a.best, a.best.family.nodes[k]
	var roots []verdict
	for _, n := range nodes {
		if n.isRoot {
			roots = append(roots, m.judged(n, nil))
		}
	}
	var first *node
	for _, root := range roots {
		if v, ok := a.firstWrong(root, k); ok && t.Fault == nil && a.isSure && !root.isRight && a.allAgree(v) {
			first = v.node
			a.tellValue(t, v, k)
		}
	}
	t.Work = a.work(k, first)

	isRight := len(roots) > 0 && !slices.ContainsFunc(roots, func(v verdict) bool { return !v.isRight })
	if t.Fault == nil && isRight && (a.isSure || m.hasRightRoots()) && t.Said != "" && t.Fails() {
		root := slices.MaxFunc(roots, func(p, q verdict) int { return p.at.size() - q.at.size() })
		a.tellResult(t, root.node, finding.WrongResult{
			Label: root.label(), Value: root.value.text, Stands: a.stands(root), IsPart: len(roots) == 1 && root.at.size() < len(t.Nums),
			AreAllRight: a.isSure && !slices.ContainsFunc(nodes, func(n *node) bool { return n.isUsed && m.judged(n, nil).isWrong }),
		})
	}
}

// allAgree reports whether every meaning that fits nearly as well finds the same fault in a node.
func (a *Analysis) allAgree(v verdict) bool {
	want := a.best.want(v.node, v.at, v.run.margin(v.at))
	return !slices.ContainsFunc(a.rivals, func(rival reading) bool {
		at, ok := rival.of(v.node)
		return ok && rival.want(v.node, at, v.run.margin(at)) != want
	})
}

// written returns numbers as the node's value is written.
func (m meaning) written(n *node, numbers [2]int64) value {
	number := func(k int) value { return parseValue(fmt.Sprint(numbers[k])) }
	switch {
	case m.isTruth && (n.value.isTruth || !n.value.isNumber):
		truth := fmt.Sprint(numbers[0] == 1)
		if strings.ToLower(n.value.text) != n.value.text {
			truth = strings.ToUpper(truth[:1]) + truth[1:]
		}
		return parseValue(truth)
	case m.part == bothOfPair:
		return listOf([]value{number(0), number(1)})
	}
	return number(0)
}

// stands says what a node stands for, and what that is.
func (a *Analysis) stands(v verdict) finding.Stands {
	m, r := a.best, v.run
	s := finding.Stands{
		IsScore: m.isScore, IsTruth: m.isTruth, IsWaiting: m.turn(v.node, v.at) < 0, IsPair: m.part == bothOfPair,
		Want: m.written(v.node, m.want(v.node, v.at, r.margin(v.at))).text, Lead: m.lead(v.node, v.at),
	}
	if root := slices.IndexFunc(m.family.nodes[slices.Index(a.runs, r)], func(n *node) bool { return n.isRoot }); root >= 0 &&
		(m.byParity && m.flag == "" || m.flag != "" && m.flag != "#name" && !m.family.isTable) {
		top := m.judged(m.family.nodes[slices.Index(a.runs, r)][root], nil)
		s.Player = map[bool]string{true: "first", false: "second"}[m.turn(top.node, top.at) == firstMoves(top.node, top.at)]
	}
	if m.part == firstOfPair || m.part == secondOfPair {
		s.Part = int(m.part)
	}
	for _, name := range []string{m.plus, m.minus} {
		if k, err := strconv.Atoi(strings.TrimPrefix(name, "#")); err == nil {
			s.SoFar = append(s.SoFar, v.probe.notes[k]+" = "+v.vars[name].text)
		}
	}
	if v.at.size() > 0 {
		left, right := r.afterEach(v.at, r.margin)
		s.Nums, s.RightIsBetter = r.Nums[v.at.i:v.at.j+1], right > left
		s.ByLeft, s.ByRight = m.written(v.node, m.want(v.node, v.at, left)).text, m.written(v.node, m.want(v.node, v.at, right)).text
	}
	return s
}

func (a *Analysis) stepAt(v verdict, line int) *finding.Step {
	got := v.value
	if numbers, ok := a.best.got(v.node); ok {
		got = a.best.written(v.node, numbers)
	}
	want := a.best.written(v.node, a.best.want(v.node, v.at, v.run.margin(v.at)))
	return &finding.Step{Line: line, Nums: v.run.Nums, I: v.at.i, J: v.at.j, Got: got.plain(), Want: want.plain()}
}

func (a *Analysis) tellValue(t *Trace, v verdict, k int) {
	found := finding.WrongValue{Label: v.label(), Got: v.value.text, Stands: a.stands(v)}
	token := v.token
	from, to := a.around(token, false)
	for _, input := range a.inputsOf(v, k) {
		if input.isRight && input.at.size() > 0 && len(found.Inputs) < 4 && !slices.Contains(found.Inputs, input.label()+" = "+input.value.text) {
			found.Inputs = append(found.Inputs, input.label()+" = "+input.value.text)
		}
	}
	switch v.action {
	case calls:
		token = v.from.token
		t.Suspects = a.lines(v.token, max(token, a.ExpressionEnd(token+1, true)))
		if f, _ := a.Innermost(v.token); token == f.End && !v.value.isNumber {
			found.How = finding.RanOffItsEnd
		} else if twin := v.twin; twin != nil && twin.label() != v.label() {
			found.How, found.Key, found.Other, found.Inputs = finding.SharesAKey, v.source.label(), twin.label(), nil
			t.Suspects = a.lines(f.Start, f.End)
		}
	case writes:
		found.How, t.Suspects = finding.Stored, a.lines(from, a.ExpressionEnd(token, true))
	default:
		found.How, t.Suspects = a.howItWasFound(v, &found), a.lines(from, to)
		for _, p := range a.probes[1:] {
			if p.action == writes && p.name == v.name {
				t.Suspects = append(t.Suspects, a.lines(a.around(p.token, false))...)
			}
		}
	}
	found.Quote = a.quote(a.At(token).Line)
	t.Fault, t.Step = found, a.stepAt(v, found.Line)
}

// howItWasFound tells why a cell that is read holds what no write was seen to leave there.
func (a *Analysis) howItWasFound(v verdict, found *finding.WrongValue) finding.How {
	isGrown := slices.ContainsFunc(v.run.additions, func(s *step) bool { return s.name == v.name })
	later := slices.IndexFunc(v.run.writes, func(s *step) bool { return s.cell() == v.cell() })
	switch {
	case v.last != nil && !isGrown:
		found.Other, found.OtherLine = v.last.value.text, a.At(v.last.token).Line
		return finding.Overwritten
	case isGrown || !v.value.looksUnset():
		return finding.Found
	case later >= 0 && v.indexes > 1:
		found.OtherLine = a.At(v.run.writes[later].token).Line
		return finding.FilledLater
	}
	return finding.NotFilled
}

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
	if i := lastIndex(r.open, func(s *step) bool { return s.action == writes }); i >= 0 && (within == nil || r.open[i].token > within.token && len(r.open) > i+1 && a.best != nil && a.best.family.isTable) {
		within, found.IsCell = r.open[i], true
	}
	if endless.In(crash.Cause) && len(found.Calls) == 4 {
		found.Quote = a.quote(a.At(within.token).Line)
		f, _ := a.Innermost(within.token)
		t.Fault, t.Suspects = found, a.lines(f.Start, f.End)
		return
	}
	found.Calls = nil
	if crash.Line == 0 || crash.Line > a.At(len(a.Tokens)-1).Line || t.Prints == "" || strings.Count(t.Prints, eventMark) >= mostEvents {
		return
	}
	if last := len(r.open) - 1; last >= 0 && r.open[last].action == reads && a.At(r.open[last].token).Line == crash.Line && outside.In(crash.Cause) {
		found.Read, found.Cell = r.open[last].text, r.open[last].label()
	}
	if found.Quote = a.quote(crash.Line); within == nil {
		if found.Read != "" {
			t.Fault, t.Suspects = found, a.lines(a.around(r.open[len(r.open)-1].token, false))
		}
		return
	}
	found.Label = within.label()
	t.Suspects = append(a.lines(a.around(within.token+1, false)), crash.Line)
	if m := a.best; m != nil && (a.isSure || m.ends == 1 && m.valid == 1) {
		if i := slices.IndexFunc(m.family.nodes[k], func(n *node) bool { return n.step == within }); i >= 0 {
			if v := m.judged(m.family.nodes[k][i], nil); v.isPlaced && v.at.size() > 0 {
				// On one number a margin and a score are the same.
				if found.Nums = t.Nums[v.at.i : v.at.j+1]; a.isSure || v.at.size() == 1 && within.indexes == 2 && len(t.Nums) == 1 {
					t.Step = a.stepAt(v, crash.Line)
				}
			}
		}
	}
	t.Fault = found
}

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
		if a.isSure && (v.isRight || v.isWrong && n.isUsed && !a.isOnItsWay(v, k) && a.allAgree(v)) {
			shown.I, shown.J, shown.Want, shown.IsWrong = v.at.i, v.at.j, a.stands(v).Want, v.isWrong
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
	return w
}

// isOnItsWay reports whether a cell is written again for the same place.
func (a *Analysis) isOnItsWay(v verdict, k int) bool {
	return v.action == writes && slices.ContainsFunc(a.best.family.nodes[k], func(n *node) bool {
		return slices.Contains(n.inputs, v.node) && n.cell() == v.cell() && a.best.judged(n, nil).at == v.at
	})
}
