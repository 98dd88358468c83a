package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/finding"
)

// This file puts the first wrong step on one row as a finding, in the solution's own names.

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

// withDeclarations adds to a fault's lines those that first name what they use, such as a table or a macro,
// and the small helpers that they call. What works out values has no part in a cell that was never given one.
func (a *Analysis) withDeclarations(lines []int, fault finding.Finding) []int {
	if _, isShortcut := fault.(finding.Shortcut); isShortcut { // what its test uses is meant for the rest of the code
		return lines
	}
	wrong, _ := fault.(finding.WrongValue)
	isUnfilled := wrong.How == finding.NotFilled || wrong.How == finding.FilledLater
	all, firstLine := slices.Clone(lines), map[string]int{}
	for i, t := range a.Tokens {
		first, _ := a.LineOf(i)
		if !a.IsName(i) || isUnfilled && i > first && a.At(i+1).Is("(") { // a macro that starts a line may be a loop
			continue
		}
		if firstLine[t.Text] = cmp.Or(firstLine[t.Text], t.Line); slices.Contains(lines, t.Line) {
			all = append(all, firstLine[t.Text])
			for _, f := range a.Functions {
				if f.Name == t.Text && f.Start != i && a.At(f.End).Line-a.At(f.Start).Line <= 6 && !a.isWatched(f) {
					all = append(all, a.lines(f.Start, f.End)...)
				}
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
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
	starts := roots
	last := lastIndex(nodes, func(n *node) bool { return n.action == writes })
	if isPlaced := func(v verdict) bool { return v.isPlaced }; m.family.isUnread && last >= 0 && !slices.ContainsFunc(roots, isPlaced) {
		starts = []verdict{m.judged(nodes[last], nil)} // the result is read unseen or in the wrong place, and is likeliest to be this
	}
	for _, root := range starts {
		if t.Fault != nil || !a.isSure || root.isRight {
			continue
		} else if v, ok := a.firstWrong(root, k, map[*node]bool{}); ok {
			first = v.node
			a.tellValue(t, v, k)
		}
	}
	t.Work = a.work(k, first)

	if t.Fault != nil || !t.Fails() || t.Verdict == finding.Crash {
		return
	} else if len(roots) <= 1 && a.tellStopsShort(t, nodes) || len(roots) == 0 { // from two, the last step may be made after the loops
		return
	}
	root := roots[0]
	hasOwnPlace := root.action == calls || root.action == reads && root.indexes > 1 // as a rolling line's cell has not
	if len(roots) == 1 && hasOwnPlace && !root.isPlaced && m.isPerfect() && m.whole == 0 {
		a.tellResult(t, root.node, finding.WrongResult{Label: root.label(), Value: root.value.text, IsPart: true, IsOutside: true})
		return
	}
	// Slips can make a result that is meant for the whole row right for a part of it.
	speaksForItself := m.hasRightRoots() && (m.whole > 0 || m.ends == 1)
	isDoubtful := func(v verdict) bool { return !v.isRight || !speaksForItself && !a.allAgree(v) }
	if !slices.ContainsFunc(roots, isDoubtful) && (a.isSure || m.hasRightRoots()) {
		root = slices.MaxFunc(roots, func(p, q verdict) int { return p.at.size() - q.at.size() })
		if line := a.parityLine(m.family); m.byParity && m.flag == "" && m.whole == 1 && m.turn(root.node, root.at) < 0 && line > 0 {
			lines, _ := a.resultLines(a.problem, root.node)
			t.Fault = finding.WrongStarter{
				Quote: a.quote(line), Label: root.label(), Value: root.value.text, Stands: a.best.stands(root), ByLength: m.byLength,
			}
			t.Step, t.Suspects = a.answerStep(t, line), append(lines, line)
			return
		}
		hasWrong := slices.ContainsFunc(nodes, func(n *node) bool {
			v := m.judged(n, nil)
			return v.isWrong && (n.isUsed || v.at.size() > 0)
		})
		a.tellResult(t, root.node, finding.WrongResult{
			Label: root.label(), Value: root.value.text, Stands: a.best.stands(root),
			IsPart: len(roots) == 1 && m.family.hasOneRoot && root.at.size() < len(t.Nums), AreAllRight: a.isSure && !hasWrong,
			ErrsElsewhere: m.right.holds < m.right.of,
		})
	}
}

// tellStopsShort tells of a rolling line that is right as far as it goes, and reports whether it is one. Unlike a
// square table, it has no cell for the whole row that could be found unfilled.
func (a *Analysis) tellStopsShort(t *Trace, nodes []*node) bool {
	var longest verdict
	for _, n := range nodes {
		if v := a.best.judged(n, nil); n.action == writes && v.isPlaced && (longest.node == nil || v.at.size() >= longest.at.size()) {
			longest = v
		}
	}
	if !a.best.isPerfect() || !longest.isRight || longest.indexes != 1 || longest.isKeyed || longest.at.size() == len(t.Nums) {
		return false
	}
	from, to := a.around(longest.token, false)
	line := a.At(from).Line
	t.Fault = finding.StopsShort{Quote: a.quote(line), Label: longest.label(), Nums: a.best.stands(longest).Nums}
	t.Step, t.Suspects = a.answerStep(t, line), a.lines(from, to)
	return true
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
func (m reading) stands(v verdict) finding.Stands {
	r := v.run
	wanted := func(margin int64) string { return m.written(v.node, m.want(v.node, v.at, margin)).text }
	s := finding.Stands{
		IsScore: m.isScore, IsTruth: m.isTruth, IsWaiting: m.turn(v.node, v.at) < 0, IsPair: m.part == bothOfPair,
		Want: wanted(r.margin(v.at)), Lead: m.lead(v.node, v.at),
	}
	if root := m.family.rootOf(r); root != nil && (m.byParity && m.flag == "" || m.flag != "" && m.flag != "#name" && !m.family.isTable) {
		top := m.judged(root, nil)
		first := firstMoves(top.node, top.at)
		if m.family.hasOneRoot && !m.byParity {
			first = 1 // it is meant for the whole row, whether or not it is
		}
		s.Player = map[bool]string{true: "first", false: "second"}[m.turn(top.node, top.at) == first]
	}
	if m.part == firstOfPair || m.part == secondOfPair {
		s.Part = int(m.part)
	}
	for _, name := range []string{m.plus, m.minus} {
		if k, err := strconv.Atoi(strings.TrimPrefix(name, "#")); err == nil && k < len(v.probe.notes) {
			s.SoFar = append(s.SoFar, v.probe.notes[k]+" = "+v.vars[name].text)
		}
	}
	if v.at.size() > 0 {
		left, right := r.afterEach(v.at, r.margin)
		s.Nums, s.RightIsBetter = r.Nums[v.at.i:v.at.j+1], right > left
		s.ByLeft, s.ByRight = wanted(left), wanted(right)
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
	found := finding.WrongValue{Label: v.label(), Got: v.value.text, Stands: a.best.stands(v)}
	token := v.token
	from, to := a.around(token, false)
	t.Cleared = a.listInputs(&found, v, k)
	switch v.action {
	case calls:
		token = v.from.token
		t.Suspects = a.lines(v.token, max(token, a.ExpressionEnd(token+1, true)))
		if f, _ := a.Innermost(v.token); token == f.End && !v.value.isNumber {
			found.How = finding.RanOffItsEnd
		} else if twin := v.twin; twin != nil && twin.label() != v.label() {
			found.How, found.Key, found.Other, found.AlsoRead = finding.SharesAKey, v.source.label(), twin.label(), nil
			found.Inputs = nil
			t.Suspects = a.lines(f.Start, f.End)
		} else if len(v.inputs) == 0 && v.at.size() > 2 { // a memo has it from a later line
			t.Suspects = a.lines(f.Start, f.End)
			t.Cleared = slices.DeleteFunc(slices.Clone(t.Suspects), func(line int) bool {
				return line == a.At(token).Line || len(v.reads) == 0 || strings.Contains(a.quote(line).Text, v.reads[len(v.reads)-1].name)
			})
		}
		if v.at.size() <= 0 && !a.best.carries() {
			nodes := a.best.family.nodes[k]
			if i := slices.IndexFunc(nodes, func(n *node) bool { return slices.Contains(n.inputs, v.node) }); i >= 0 {
				found.Caller = nodes[i].label()
			}
		}
		for _, helper := range v.helpers {
			f, _ := a.Innermost(helper.token)
			t.Suspects = append(t.Suspects, a.lines(f.Start, f.End)...)
		}
		if stored := a.storeOf(v.step); stored != nil && found.How == finding.Returned {
			token = stored.token
		}
		if a.At(token).Is("}") && found.How != finding.RanOffItsEnd { // Rust's last expression, with several branches
			token = v.token
		}
	case writes:
		last := cmp.Or(a.replacerOf(v.probe), v.probe)
		found.How, found.IsUpdate, t.Suspects = finding.Stored, v.isUpdate, a.lines(from, a.ExpressionEnd(last.token, true))
		if last != v.probe {
			found.OtherLine = a.At(last.token).Line
		}
	default:
		if a.loopDepth(token) == 0 { // no later line has run
			to = token
		}
		found.How, found.Read, t.Suspects = a.howItWasFound(v, &found), v.text, a.lines(from, to)
		for _, p := range a.probes[1:] {
			if p.action == writes && p.name == v.name {
				t.Suspects = append(t.Suspects, a.lines(a.around(p.token, false))...)
			}
		}
	}
	if found.How == finding.Returned || found.How == finding.Stored {
		found.Uses = a.unwatchedIn(v, token)
	}
	if found.Unclear != "" {
		found.Inputs, t.Suspects = nil, append(t.Suspects, a.lines(from, to)...)
	}
	found.Quote = a.quote(a.At(token).Line)
	t.Step = a.stepAt(v, found.Line)
	if found.Or, _ = a.alsoWrong(v); found.Or != nil {
		t.Step.Want = nil
	}
	t.Fault = found
}

// storeOf returns the write by which a call put its value in a memo, if it then only returned that cell; or nil.
func (a *Analysis) storeOf(call *step) *step {
	if len(call.reads) == 0 {
		return nil
	}
	read := call.reads[len(call.reads)-1]
	if read.token != call.from.token+1 || read.value.text != call.value.text || !slices.Contains(call.reads, read.source) {
		return nil
	}
	for _, r := range a.runs {
		for _, other := range r.calls {
			own := slices.DeleteFunc(slices.Clone(other.reads), func(s *step) bool { return s.action != writes || s.name != read.name })
			if len(own) > 1 && slices.ContainsFunc(own, func(s *step) bool { return s.probe == read.source.probe }) {
				return nil // the value is made in stages, and any may be at fault
			}
		}
	}
	return read.source
}

// replacerOf returns a later line's write that has been seen to replace this one's value at once, as the better
// of two moves does; or nil.
func (a *Analysis) replacerOf(write *probe) *probe {
	for _, r := range a.runs {
		for k, next := range r.writes {
			if w := r.writes[max(0, k-1)]; w.probe == write && next.cell() == w.cell() && next.text == w.text &&
				a.At(next.token).Line > a.At(w.token).Line && joined(next.notes, " ") == joined(w.notes, " ") {
				return next.probe
			}
		}
	}
	return nil
}

// howItWasFound tells why a cell that is read holds what no write was seen to leave there.
func (a *Analysis) howItWasFound(v verdict, found *finding.WrongValue) finding.How {
	isGrown := slices.ContainsFunc(v.run.additions, func(s *step) bool { return s.name == v.name })
	later := slices.IndexFunc(v.run.writes, func(s *step) bool { return s.cell() == v.cell() })
	switch {
	case v.last != nil && !isGrown:
		found.Other, found.OtherLine = v.last.value.text, a.At(v.last.token).Line
		if v.isWrapped() {
			return finding.Wrapped
		}
		return finding.Overwritten
	case isGrown || !v.value.looksUnset() || v.indexes == 1 && !v.isKeyed: // a line is often made unseen, from the row
		return finding.Found
	case later >= 0 && v.indexes > 1:
		found.OtherLine = a.At(v.run.writes[later].token).Line
		return finding.FilledLater
	}
	return finding.NotFilled
}
