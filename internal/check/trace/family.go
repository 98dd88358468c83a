package trace

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// This file gathers the steps that work out one kind of value.

// A node is a step of a family.
type node struct {
	*step
	run     *run
	vars    map[string]value // "#0" is its first argument or index; counters have their own names
	inputs  []*node
	helpers []*step // of a call: those of other functions with its own arguments, which do a part of its work
	isRoot  bool    // the answer is made from it
	usedAt  int     // of a table's root: the token at which it is read
	isUsed  bool    // a root depends on it
	isBlank bool    // it is a field of a pair that holds two zeros
}

// A family is the calls of a recursion, or the cells of a table, on every row. Functions that call
// each other, or tables that read each other, are one family, and the variable "#name" tells them apart.
type family struct {
	isTable bool
	nodes   [][]*node // for each run, in the order in which they got their values
	vars    []string  // the numbers and lists that differ between the nodes of a run
	names   []string

	hasOneRoot bool // on each row
	isUnread   bool // no answer depends on a cell that was worked out from others
}

// families returns the recursions, and then the tables. A memo is so seen as its recursion.
func (c *Copy) families(runs []*run) (all []*family) {
	callees, sources := map[string][]string{}, map[string][]string{}
	link := func(links map[string][]string, from, to string) {
		if !slices.Contains(links[from], to) {
			links[from] = append(links[from], to)
		}
	}
	for _, r := range runs {
		for _, s := range r.calls {
			if s.name != c.Entry && len(r.calls) == 1+int(oneIf(c.Entry != "")) { // a recursion that has ended at once
				link(callees, s.function(), s.function())
			}
			for _, input := range s.inputs {
				link(callees, s.function(), input.function())
			}
		}
		for _, s := range r.cells() {
			for _, read := range s.reads {
				if link(sources, s.name, read.name); read.source != nil {
					link(sources, s.name, read.source.name)
				}
			}
		}
	}
	for _, names := range circles(callees) {
		all = append(all, newFamily(runs, names, false, (*family).callsOf))
	}
	for _, names := range circles(sources) {
		if f := newFamily(runs, names, true, c.cellsOf); !f.sumsTheRow() {
			all = append(all, f)
		}
	}
	return all
}

// sumsTheRow reports whether a table has only prefix sums, which on short rows pass for scores.
func (f *family) sumsTheRow() bool {
	return !slices.ContainsFunc(slices.Concat(f.nodes...), func(n *node) bool {
		return n.indexes != 1 || len(n.inputs) > 1 || n.action == writes && !slices.Contains(n.run.sums, n.value.n)
	})
}

// function tells a call's function from every other, even one of the same name.
func (s *step) function() string { return fmt.Sprint(s.name, "@", s.token) }

// cells returns a run's writes, and the one that it was working out if it crashed there.
func (r *run) cells() []*step {
	if k := lastIndex(r.open, func(s *step) bool { return s.action == writes }); k >= 0 {
		r.open[k].reads = slices.Concat(r.leftover, r.open[k+1:])
		return append(slices.Clip(r.writes), r.open[k])
	}
	return r.writes
}

// circles returns the sets of names in which each leads to all, itself included.
func circles(links map[string][]string) (sets [][]string) {
	reach := map[string][]string{}
	for name := range links {
		reached := slices.Clone(links[name])
		for k := 0; k < len(reached); k++ {
			for _, next := range links[reached[k]] {
				if !slices.Contains(reached, next) {
					reached = append(reached, next)
				}
			}
		}
		reach[name] = slices.Sorted(slices.Values(reached))
	}
	for _, name := range slices.Sorted(maps.Keys(links)) {
		set := slices.DeleteFunc(slices.Clone(reach[name]), func(other string) bool { return !slices.Contains(reach[other], name) })
		if len(set) > 0 && set[0] == name {
			sets = append(sets, set)
		}
	}
	return sets
}

func newFamily(runs []*run, names []string, isTable bool, nodesOf func(*family, *run) []*node) *family {
	f := &family{isTable: isTable, names: names, hasOneRoot: true, isUnread: isTable}
	varies := map[string]bool{}
	for _, r := range runs {
		f.nodes = append(f.nodes, nodesOf(f, r))
	}
	f.numberPlayers()
	f.joinFields()
	for _, nodes := range f.nodes {
		first, roots := map[string]string{}, 0
		for _, n := range slices.Backward(nodes) {
			for _, input := range n.inputs {
				input.isUsed = input.isUsed || n.isUsed || n.isRoot
			}
			n.isUsed, roots = n.isUsed || n.isRoot, roots+int(oneIf(n.isRoot))
			f.isUnread = f.isUnread && !(n.isUsed && n.action == writes && len(n.inputs) > 0)
			for name, v := range n.vars {
				first[name] = cmp.Or(first[name], v.text)
				varies[name] = varies[name] || first[name] != v.text || len(nodes) == 1
			}
		}
		f.hasOneRoot = f.hasOneRoot && roots <= 1
	}
	all := slices.Sorted(maps.Keys(varies))
	f.vars = slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !varies[name] })
	if !isTable && len(f.vars) == 1 && f.branches() { // a slip may keep one end from moving, so that only the rows differ in it
		f.vars = slices.DeleteFunc(all, func(name string) bool { return !varies[name] && len(f.values(name)) < 2 })
	}
	return f
}

// numberPlayers makes a variable of each argument that is always one of two words or letters, such as "me" and "you".
func (f *family) numberPlayers() {
	words, nodes := map[int][]string{}, slices.Concat(f.nodes...)
	for _, n := range nodes {
		for k, v := range n.notes {
			if !f.isTable && v.items == nil && !slices.Contains(words[k], v.text) && len(words[k]) <= 2 {
				words[k] = append(words[k], v.text)
			}
		}
	}
	for _, n := range nodes {
		for k, v := range n.notes {
			if len(words[k]) == 2 && v.items == nil && (!v.isNumber || 'A' <= v.n && v.n <= 'z') && len(nodes) > 8 {
				n.vars[fmt.Sprint("#", k)] = value{text: v.text, isNumber: true, n: int64(slices.Index(words[k], v.text))}
			}
		}
	}
}

// joinFields takes each field for a part of its pair, in a table that has whole pairs written too. Its name then says
// nothing of the player, and it can be judged only if the other field is found unset as well.
func (f *family) joinFields() {
	nodes := slices.Concat(f.nodes...)
	whole := slices.IndexFunc(nodes, func(n *node) bool { return n.action == writes && len(n.inputs) > 0 && len(n.value.items) == 2 })
	for k := 0; whole >= 0 && k < len(f.nodes); k++ {
		unset := map[string]*node{} // by pair
		for _, n := range f.nodes[k] {
			if n.field == "" {
				continue
			}
			n.vars["#name"] = nodes[whole].vars["#name"]
			if pair := strings.TrimSuffix(n.cell(), n.field); n.action == reads && n.value.text == "0" {
				if other := unset[pair]; other != nil && other.field != n.field {
					n.isBlank, other.isBlank = true, true
				}
				unset[pair] = n
			}
		}
	}
}

// newNode names a step's notes. An index that is a list, as in memo[(i, j)], counts as its items.
func (f *family) newNode(r *run, s *step) *node {
	n := &node{step: s, run: r, vars: map[string]value{}}
	for k, v := range s.notes[:len(s.notes)-s.items] {
		switch {
		case f.isTable && k >= s.indexes:
			n.vars[s.probe.notes[k]] = v
		case f.isTable && v.items != nil:
			for _, item := range v.items {
				n.vars[fmt.Sprint("#", len(n.vars))] = item
			}
		case f.isTable:
			n.vars[fmt.Sprint("#", len(n.vars))] = v
		case v.isNumber || v.items != nil:
			n.vars[fmt.Sprint("#", k)] = v
		}
	}
	name := s.name + s.field
	if !slices.Contains(f.names, name) {
		f.names = append(f.names, name)
	}
	n.vars["#name"] = parseValue(fmt.Sprint(slices.Index(f.names, name)))
	return n
}

// arguments returns a call's numbers and lists, as text.
func (n *node) arguments() string {
	return joined(slices.DeleteFunc(slices.Clone(n.notes), func(v value) bool { return !v.isNumber && v.items == nil }), " ")
}

func (f *family) callsOf(r *run) (nodes []*node) {
	of := map[*step]*node{}
	for _, s := range r.calls {
		if !slices.Contains(f.names, s.function()) {
			continue
		}
		n := f.newNode(r, s)
		for _, input := range append(slices.Clip(s.inputs), s.twin) {
			switch next := of[input]; {
			case next == nil:
			case input != s.twin && input.token != s.token && len(n.vars) > 1 && n.arguments() == next.arguments():
				n.inputs, n.helpers = append(n.inputs, next.inputs...), append(n.helpers, input)
				nodes = slices.DeleteFunc(nodes, func(other *node) bool { return other == next })
			default:
				n.inputs, next.isRoot = append(n.inputs, next), false
			}
		}
		n.isRoot, of[s], nodes = true, n, append(nodes, n)
	}
	return nodes
}

func (c *Copy) cellsOf(f *family, r *run) (nodes []*node) {
	of := map[*step]*node{}
	// A read that finds what no write was seen to leave is a node itself.
	nodeFor := func(read *step) *node {
		if of[read.source] == nil && read.value.text != "" && slices.Contains(f.names, read.name) {
			if nodes = append(nodes, f.newNode(r, read)); read.isWrapped() && of[read.last] != nil {
				nodes[len(nodes)-1].vars = of[read.last].vars
			}
			return nodes[len(nodes)-1]
		}
		return of[read.source]
	}
	var later []*step // the reads after the family's last write
	for _, s := range r.cells() {
		if later = append(later, s.reads...); !slices.Contains(f.names, s.name) {
			continue
		}
		n := f.newNode(r, s)
		for _, read := range s.reads {
			if input := nodeFor(read); input != nil && !slices.Contains(n.inputs, input) {
				n.inputs = append(n.inputs, input)
			}
		}
		n.isRoot, of[s], nodes, later = s.value.text == "", n, append(nodes, n), nil
	}
	// Reads in a deeper loop than the rest only print the table.
	later = slices.DeleteFunc(append(later, r.leftover...), func(s *step) bool {
		return r.isCutOff || of[s.source] == nil && !slices.Contains(f.names, s.name)
	})
	for _, read := range later {
		isDeeper := func(other *step) bool { return c.loopDepth(read.token) > c.loopDepth(other.token) }
		if !slices.ContainsFunc(later, isDeeper) {
			root := nodeFor(read)
			root.isRoot, root.usedAt = true, read.token
		}
	}
	return nodes
}

func (c *Copy) loopDepth(i int) (depth int) {
	for _, l := range c.loops {
		if l.Body <= i && i <= l.End {
			depth++
		}
	}
	return depth
}

// branches reports whether any step is worked out from several others, as a choice of moves is.
func (f *family) branches() bool {
	return slices.ContainsFunc(slices.Concat(f.nodes...), func(n *node) bool { return len(n.inputs) > 1 && !n.isConstant })
}

// rootOf returns a run's first root, or nil.
func (f *family) rootOf(r *run) *node {
	for n := range f.all {
		if n.run == r && n.isRoot {
			return n
		}
	}
	return nil
}

// all yields the nodes that the answers depend on, or every cell of a table that they pass over.
func (f *family) all(yield func(*node) bool) {
	for _, nodes := range f.nodes {
		for _, n := range nodes {
			if (n.isUsed || f.isUnread) && !yield(n) {
				return
			}
		}
	}
}
