package trace

import (
	"cmp"
	"slices"

	"github.com/winner/winner/internal/check/finding"
)

// This file judges the steps of one row, and goes down from a wrong result to where it began.

// A verdict is a node with its place, and whether it is right.
type verdict struct {
	*node
	at               place
	isPlaced         bool
	isRight, isWrong bool
}

// judged returns a node's verdict under a meaning. In a rolling table a cell that no loop has written
// has no place of its own; where a place of two numbers reads it, it stands for one of them.
// So it does where it is the result for a row of one.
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
		v.isPlaced = v.isPlaced && int(reader.notes[0].n) <= at.j+2 // a flat table is no rolling one
	}
	if !v.isPlaced && n.isRoot && n.indexes == 1 && len(n.run.Nums) == 1 && m.whole >= 0.8 && m.flag == "" {
		v.at, v.isPlaced = place{0, 0}, true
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
		moves := v.at.size() - earlier.at.size()
		if earlier.isWrong && v.at.holds(earlier.at) && 0 < moves && moves <= 2 && !slices.ContainsFunc(inputs, isThere) {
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

// firstWrong goes down from a node through wrong inputs, to the lowest that all the likely meanings find wrong.
func (a *Analysis) firstWrong(v verdict, k int, seen map[*node]bool) (found verdict, ok bool) {
	for _, input := range a.inputsOf(v, k) {
		if !seen[input.node] && (input.isWrong || input.value.text == "") { // or it never ended
			seen[input.node] = true
			if found, ok = a.firstWrong(input, k, seen); ok {
				return found, true
			}
		}
	}
	if v.isWrong {
		_, ok = a.alsoWrong(v)
	}
	return v, ok
}

// alsoWrong returns what else a wrong node may stand for, or nil if all agree. It is not ok if that leaves its
// place in doubt, or it may be right, or it may stand for a third thing.
func (a *Analysis) alsoWrong(v verdict) (other *finding.Stands, ok bool) {
	for _, rival := range a.dissenters(v) {
		theirs := rival.judged(v.node, nil)
		if !theirs.isWrong || theirs.at != v.at || rival.part != a.best.part {
			return nil, false
		}
		stands := rival.stands(theirs)
		if other = cmp.Or(other, &stands); other.Want != stands.Want || other.IsScore != stands.IsScore {
			return nil, false
		}
	}
	return other, true
}

// allAgree reports whether every meaning that fits nearly as well finds the same in a node.
func (a *Analysis) allAgree(v verdict) bool { return len(a.dissenters(v)) == 0 }

// dissenters returns those that do not.
func (a *Analysis) dissenters(v verdict) []reading {
	want := a.best.want(v.node, v.at, v.run.margin(v.at))
	return slices.DeleteFunc(slices.Clone(a.rivals), func(rival reading) bool {
		at, ok := rival.of(v.node)
		if !ok {
			return true
		}
		theirs := rival.want(v.node, at, v.run.margin(at))
		if _, isWrong := rival.judge(v.node, at, ok); isWrong && v.isWrong && rival.part == firstOfPair && a.best.part == bothOfPair {
			theirs[1] = want[1] // of which it says nothing
		}
		isOtherFigure := rival.isScore != a.best.isScore && !rival.isTruth && at.size() > 1 // and equal by chance
		return theirs == want && !isOtherFigure && (at == v.at || max(at.size(), v.at.size()) <= 0)
	})
}
