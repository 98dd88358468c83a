package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/syntax"
)

// This file lists what a step was worked out from.

// listInputs gives a wrong value the inputs that are right, and whatever else it read but the row's own numbers.
// It returns the lines that gave the right ones.
func (a *Analysis) listInputs(found *finding.WrongValue, v verdict, k int) (cleared []int) {
	add := func(list *[]string, text string) {
		if len(*list) < 4 && !slices.Contains(*list, text) {
			*list = append(*list, text)
		}
	}
	lineOf := func(s *step) int { return a.At(cmp.Or(s.from, s.probe).token).Line }
	var told []*step
	for _, input := range a.inputsOf(v, k) {
		text := input.label() + " = " + input.value.text
		findsWrong := func(rival reading) bool { return rival.judged(input.node, v.node).isWrong }
		isUnplaced := !input.isPlaced && input.indexes == 1 && (input.value.looksUnset() || v.at.size() > 2) // as a line's first values
		if (input.isWrong || isUnplaced || slices.ContainsFunc(a.rivals, findsWrong) && !a.allAgree(input)) && found.Unclear == "" {
			found.Unclear, told = text, append(told, input.step)
		}
		if input.action == calls && !input.isPlaced && input.value.isKnown() && a.best.b == "" {
			add(&found.AlsoRead, text+" (which is no part of the row)")
		}
		if !input.isRight || input.at.size() <= 0 && !v.at.isNear(input.at) {
			continue
		}
		if input.at.size() > 0 && !a.allAgree(input) {
			continue
		} else if told = append(told, input.step); input.at.size() <= 0 || a.isReadBelow(v.step, input.step) {
			continue
		}
		if lineOf(input.step) != lineOf(v.step) {
			cleared = append(cleared, lineOf(input.step))
		}
		if input.indexes == 1 && !input.isKeyed && input.notes[0].isNumber { // its label does not tell its sub-row
			text += " for " + finding.Row(v.run.Nums[input.at.i:input.at.j+1])
		}
		add(&found.Inputs, text)
	}
	for _, read := range slices.Concat(v.helpers, v.reads) {
		if v.value.text == "NaN" && read.value.text == "undefined" && read.indexes == 1 && a.holdsTheRow(read.name, k) {
			found.Unclear = cmp.Or(found.Unclear, read.label()+" = undefined") // the index may be at fault, or what led to it
		}
		number, isOfRow := a.numberOfRow(read, v.run)
		isTold := slices.Contains(told, read) || slices.Contains(told, read.source) && !isOfRow
		if isTold || !read.value.isKnown() || !read.hasKnownPlace() || !a.wentInto(v.step, read) || a.holdsTheRow(read.name, k) {
			continue
		}
		text := read.label() + " = " + read.value.text
		if isOfRow && number == read.value.n {
			continue
		} else if isOfRow {
			text += fmt.Sprintf(" (the row had %d there)", number)
		} else if v.action == calls && read.source != nil && read.value.text == v.value.text {
			text += fmt.Sprintf(" (from line %d)", lineOf(read.source))
		}
		add(&found.AlsoRead, text)
	}
	return cleared
}

// holdsTheRow reports whether all that a run's steps read of an array is the row, counted in one way: from 0, from 1,
// or from the start of each call's own part.
func (a *Analysis) holdsTheRow(name string, k int) bool {
	holds := [3]bool{true, true, true}
	for _, n := range a.best.family.nodes[k] {
		at, _ := a.best.of(n)
		for _, read := range n.reads {
			for way, start := range []int{0, -1, at.i} {
				if read.name == name && read.action == reads && read.value.isNumber {
					i := start + int(read.notes[0].n)
					isOutside := i < 0 || i >= len(n.run.Nums)
					holds[way] = holds[way] && read.indexes == 1 && !isOutside && n.run.Nums[i] == read.value.n
				}
			}
		}
	}
	return slices.Contains(holds[:], true) && !slices.Contains(a.best.family.names, name) && !a.HasFunction(name)
}

// numberOfRow returns what a read would have found in the row as it was given, if it is of the judge's own argument.
func (a *Analysis) numberOfRow(read *step, r *run) (number int64, ok bool) {
	if len(r.calls) == 0 || read.action != reads || read.indexes != 1 || a.best.b == "" {
		return 0, false
	}
	top, i := r.calls[len(r.calls)-1], int(read.notes[0].n)
	k := slices.Index(top.probe.notes, read.name)
	isGiven := top.name == a.Entry && k >= 0 && len(top.notes[k].items) == len(r.Nums)
	if !isGiven || !read.notes[0].isNumber || i < 0 || i >= len(r.Nums) || a.best.form > 1 ||
		slices.Contains(a.best.family.names, read.name) {
		return 0, false
	}
	return r.Nums[i], true
}

// unwatchedIn returns the variables and helpers from which the statement at a token makes a step's value, and
// whose own values are not judged.
func (a *Analysis) unwatchedIn(v verdict, token int) (names []string) {
	m, last := a.best, a.ExpressionEnd(token+1, true)
	if first, _ := a.LineOf(token); a.runtime.language == syntax.Rust && v.action == calls && token != v.token {
		token, last = first, max(token, last) // a function's last expression is watched at its end
	}
	var known []string
	for k, name := range v.probe.notes {
		own, from := fmt.Sprint("#", k), token
		if slices.Contains(m.family.vars, own) && !m.carries() { // such as a running sum, which may have been passed wrongly
			from = a.Partner(v.token+1) + 1
		}
		if v.action != calls || !v.notes[k].isNumber || slices.Contains([]string{m.a, m.b, m.flag, m.plus, m.minus}, own) {
			known = append(known, name)
		} else if slices.ContainsFunc(a.outsideIndexes(from, last), func(i int) bool { return a.At(i).Text == name }) {
			names, known = append(names, name), append(known, name)
		}
	}
	for i := v.token; i < last && v.action == calls && len(v.inputs) > 0; i++ { // a list may be put back wrongly
		if name := a.At(i).Text; a.isTakenFrom(i) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, read := range v.reads {
		known = append(known, strings.Split(read.name, ".")...)
	}
	return append(names, a.variablesIn(token, last, append(known, v.name, "max", "min"))...)
}

// wentInto reports whether a step's value may be made from what it read: not from the look into its own memo, nor
// from a read before its loop or on a later line.
func (a *Analysis) wentInto(s, read *step) bool {
	if read.value.items != nil && s.value.items == nil || read.value.isTruth || read.action == writes {
		return false
	} else if s.action == calls {
		isStored := func(w *step) bool { return w.action == writes && w.cell() == read.cell() }
		return read.action == calls || !read.value.looksUnset() && !slices.ContainsFunc(s.reads, isStored)
	}
	from, _ := a.around(s.token, true)
	isLater := func(other *step) bool { return other.probe == read.probe && other != read }
	return from <= read.token && read.token <= a.ExpressionEnd(s.token, true) &&
		!slices.ContainsFunc(s.reads[slices.Index(s.reads, read):], isLater)
}

// isReadBelow reports whether a write's input was read only on later lines of its function. That was in
// the loop's turn before, and for another cell.
func (a *Analysis) isReadBelow(write, input *step) (isBelow bool) {
	if write.action != writes {
		return false
	}
	own, _ := a.Innermost(write.token)
	line := a.At(a.ExpressionEnd(write.token, true)).Line
	for _, read := range write.reads {
		if read.source != input && read != input {
			continue
		}
		if isBelow = own.Contains(read.token) && a.At(read.token).Line > line; !isBelow {
			break
		}
	}
	return isBelow
}

// inputsAmong returns, for each of the steps that are shown, the earlier ones that it was worked out from.
// The steps are some of the nodes, in their order. A node that only repeats a step counts as that one.
func inputsAmong(steps []finding.Shown, nodes []*node) [][]int {
	inputs, next := make([][]int, len(steps)), 0
	indexOf, latest := map[*node]int{}, map[[2]string]int{}
	for _, n := range nodes {
		if !n.value.isKnown() {
			continue
		}
		key := [2]string{n.label(), n.value.text}
		if next < len(steps) && key == [2]string{steps[next].Label, steps[next].Got} {
			for _, input := range n.inputs {
				if k, isShown := indexOf[input]; isShown {
					inputs[next] = append(inputs[next], k)
				}
			}
			latest[key], next = next, next+1
		}
		if k, isShown := latest[key]; isShown {
			indexOf[n] = k
		}
	}
	return inputs
}
