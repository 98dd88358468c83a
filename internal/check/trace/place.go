package trace

import (
	"cmp"
	"slices"
)

// This file works out which part of the row a step is about.

// A place is nums[i..j], with both ends included. It is empty if j < i.
type place struct{ i, j int }

func (p place) size() int { return p.j - p.i + 1 }

func (p place) holds(other place) bool { return other.size() <= 0 || p.i <= other.i && other.j <= p.j }

// isNear reports whether an empty place is one that a move or two leads to.
func (p place) isNear(empty place) bool { return p.size() <= 2 && empty.i >= p.i && empty.j <= p.j }

// forms are the ways in which two numbers tell a place in a row of n, the commonest first.
var forms = []func(a, b, n int) place{
	func(a, b, _ int) place { return place{a, b} },
	func(a, b, _ int) place { return place{a, b - 1} },     // an open right end
	func(a, b, _ int) place { return place{a - 1, b - 1} }, // counted from 1
	func(a, b, _ int) place { return place{a, a + b - 1} }, // a start and a length
	func(a, b, _ int) place { return place{a, a + b} },
	func(a, b, _ int) place { return place{a - 1, a + b - 2} },
	func(a, b, _ int) place { return place{a - 1, a + b - 1} },
	func(a, b, n int) place { return place{a, n - 1 - b} },       // the counts taken from each end
	func(a, b, n int) place { return place{a, n - 1 - (b - a)} }, // from the left, and in all
	func(a, b, _ int) place { return place{a - b + 1, a} },       // an end and a length
	func(a, b, _ int) place { return place{a - b, a} },
	func(a, b, _ int) place { return place{a + 1, b - 1} }, // both ends open
	func(a, b, _ int) place { return place{a, b - 2} },     // likewise, and counted from 1
	func(a, b, _ int) place { return place{a - 1, b - 2} },
}

// usualForms is how many of them are often seen.
const usualForms = 7

// A placing reads places from two variables in a form or, if b is "", from a slice of the row in a.
type placing struct {
	a, b string
	form int
	shape
}

// A shape is how well a placing makes a family look like the game. Each part is a share.
type shape struct {
	edges  float64 // of the inputs, those that are one or two moves on
	ends   float64 // of the reads of the row, those at an end of the place
	whole  float64 // of the runs, those that have the whole row as a root
	valid  float64
	twos   float64 // of the inputs, those that are two moves on
	takes  bool    // a step that has inputs often reads an end of its place too
	isFlat bool    // there are no inputs
}

// fit is the placing's part of [reading.fit].
func (p placing) fit() float64 {
	usual := oneIf(p.form == 0 && p.b != "") + oneIf(p.form < usualForms)
	return 2*p.edges*p.edges + 4*p.ends*p.ends + 2.5*p.whole + 4*p.valid + 1.5*float64(usual)
}

// of returns a node's place. It is not ok if the node has none within the row.
func (p placing) of(n *node) (at place, ok bool) {
	nums, a, b := n.run.Nums, n.vars[p.a], n.vars[p.b]
	switch {
	case p.b == "" && a.items != nil:
		for at.i = 0; at.i+len(a.items) <= len(nums); at.i++ {
			if slices.EqualFunc(a.items, nums[at.i:at.i+len(a.items)], func(v value, x int64) bool { return v.n == x }) {
				return place{at.i, at.i + len(a.items) - 1}, true
			}
		}
	case a.isNumber && b.isNumber && !a.isTruth && !b.isTruth:
		at = forms[p.form](int(a.n), int(b.n), len(nums))
		return at, at.size() >= -1 && at.i >= 0 && at.j < len(nums) && at.i <= len(nums)+1
	}
	return at, false
}

// placings returns the few that suit a family best, and the commonest, whose shape one slip can spoil.
func (f *family) placings() (all []placing) {
	vars := f.vars
	if f.isTable && len(f.values("#0")) > 2 && len(f.values("#1")) > 2 { // it is no rolling table
		vars = slices.DeleteFunc(slices.Clone(vars), func(name string) bool { return name[0] != '#' })
	}
	for _, a := range vars {
		all = append(all, placing{a: a})
		for _, b := range vars {
			for form := range forms {
				if a != "#name" && b != "#name" && (f.differ(a, b) || a != b && a[0] == '#' && b[0] == '#') {
					all = append(all, placing{a: a, b: b, form: form})
				}
			}
		}
	}
	for k := range all {
		all[k].shape = f.shapeUnder(all[k])
	}
	all = slices.DeleteFunc(all, func(p placing) bool { return p.valid < 0.5 })
	slices.SortStableFunc(all, func(p, q placing) int { return cmp.Or(cmp.Compare(q.fit(), p.fit()), p.form-q.form) })
	most := 4
	if f.isTable { // an index and its loop's counter each give the same places
		most = 12
	}
	rest := slices.DeleteFunc(slices.Clone(all[min(len(all), most):]), func(p placing) bool { return p.form > 0 || p.a > p.b })
	return append(all[:min(len(all), most)], rest[:min(len(rest), 2)]...)
}

// differ reports whether two variables are ever different numbers, as an index and its loop's counter are not.
func (f *family) differ(a, b string) bool {
	for n := range f.all {
		if n.vars[a].isNumber && n.vars[b].isNumber && n.vars[a].n != n.vars[b].n {
			return true
		}
	}
	return false
}

// A share counts how often something holds.
type share struct{ holds, of int }

func (s *share) count(holds bool) { s.holds, s.of = s.holds+int(oneIf(holds)), s.of+1 }

func (s share) value() float64 { return float64(s.holds) / float64(max(1, s.of)) }

// likely is value, drawn towards a half where there is little to count.
func (s share) likely() float64 { return (float64(s.holds) + 0.5) / float64(s.of+1) }

func (f *family) shapeUnder(p placing) shape {
	var edges, ends, whole, valid, twos, takes share
	for _, nodes := range f.nodes {
		hasWhole := false
		for _, n := range nodes {
			at, ok := p.of(n)
			if _, has := n.vars[p.a]; !has || p.b != "" && !n.vars[p.b].isKnown() && f.isTable {
				continue // as a rolling table's first values
			}
			if valid.count(ok); valid.of == 20 && valid.holds < 5 {
				return shape{}
			}
			hasWhole = hasWhole || ok && n.isRoot && at.size() == len(n.run.Nums)
			for _, input := range n.inputs {
				if next, placed := p.of(input); ok && input.step != n.twin && (placed || input.action != reads) && next != at {
					moves := at.size() - next.size()
					twos.count(moves == 2)
					edges.count(placed && at.holds(next) && (moves == 1 || moves == 2))
				}
			}
			before := ends.holds
			for _, read := range n.reads {
				if k, isRow := f.inRow(n.run, read); isRow && ok {
					ends.count(at.size() > 0 && (k == at.i || k == at.j))
				}
			}
			if ok && at.size() > 1 && len(n.inputs) > 0 && n.twin == nil {
				takes.count(ends.holds > before)
			}
		}
		if len(nodes) > 0 {
			whole.count(hasWhole)
		}
	}
	return shape{edges.value(), ends.value(), whole.value(), valid.value(), twos.value(), takes.value() > 0.4, edges.of == 0}
}

// inRow returns which number of the row a read has found, if it is of an array that holds the row.
func (f *family) inRow(r *run, read *step) (k int, ok bool) {
	if read.action != reads || read.indexes != 1 || !read.value.isNumber || slices.Contains(f.names, read.name) {
		return 0, false
	}
	for _, k := range []int{int(read.notes[0].n), int(read.notes[0].n) - 1} {
		if 0 <= k && k < len(r.Nums) && r.Nums[k] == read.value.n {
			return k, true
		}
	}
	return 0, false
}

// values returns the different numbers that a variable holds, in order. A name counts only if it is used.
func (f *family) values(name string) (all []int64) {
	for _, nodes := range f.nodes {
		for _, n := range nodes {
			if v := n.vars[name]; v.isNumber && (n.isUsed || name != "#name") {
				all = append(all, v.n)
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}
