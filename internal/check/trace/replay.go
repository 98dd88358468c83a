package trace

import (
	"slices"
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/problem"
)

// This file turns what a copy reported on one row into steps.

// A step is a call, or a cell as it was written or read, with the value that it had.
type step struct {
	*probe
	notes []value
	value value
	from  *probe // of a call: the return that it took; nil if it never returned

	inputs []*step // the calls that it made, or the writes of the cells that it read
	reads  []*step
	depth  int // of a call

	// A read's source is the write whose value it found, and else nil. last is the cell's latest write.
	source, last *step
	twin         *step // of a call: an earlier one, whose result it took from a memo
}

// cell tells the cell of a read or a write from every other.
func (s *step) cell() string { return s.name + s.place() }

func (s *step) place() string { return "[" + joined(s.notes[:s.indexes], "][") + "]" + s.field }

// hasKnownPlace reports whether the runtime could show every index. If not, different cells look alike.
func (s *step) hasKnownPlace() bool {
	return !slices.ContainsFunc(s.notes[:s.indexes], func(v value) bool { return !v.isKnown() })
}

// isWrapped reports whether a read has found what the cell's type could hold of the last write.
func (s *step) isWrapped() bool { return s.last != nil && s.value.isWrappedFrom(s.last.value) }

// label writes a step in the solution's own names.
func (s *step) label() string {
	switch {
	case s.action == calls:
		var arguments []string
		for i, v := range s.notes {
			if !v.isNumber && !s.shows(i) {
				v.text = s.probe.notes[i]
			}
			if s.probe.notes[i] == s.shared {
				v.text = s.shared + " = " + s.notes[i].text
			}
			arguments = append(arguments, v.text)
		}
		return s.name + "(" + strings.Join(arguments, ", ") + ")"
	case s.indexes == 1 && s.notes[0].items != nil:
		return s.name + "[(" + joined(s.notes[0].items, ", ") + ")]" + s.field
	case s.indexes > 1 && !strings.Contains(s.text, "]["):
		return s.name + "[" + joined(s.notes[:s.indexes], ", ") + "]" + s.field
	}
	return s.cell()
}

// shows reports whether a call's argument i is a list that says something: a part of the row, where
// no two numbers could be its ends.
func (s *step) shows(i int) bool {
	numbers := slices.DeleteFunc(slices.Clone(s.notes), func(v value) bool { return !v.isNumber })
	return s.notes[i].items != nil && (len(numbers) < 2 || len(s.notes[i].items) <= 2) || strings.HasPrefix(s.notes[i].text, `"`)
}

// A run is what a copy did on one row.
type run struct {
	judge.Counterexample
	margins [][]int64 // of nums[i:j]
	sums    []int64   // of nums[:i]

	calls     []*step // in the order in which they ended; those that never did come last, innermost first
	writes    []*step
	additions []*step
	leftover  []*step // the reads after the last write
	open      []*step // the reads and writes that had begun when it stopped, outermost first
	isCutOff  bool    // it crashed, or reported too much
}

// replay reads the events in a copy's prints.
func (c *Copy) replay(reply judge.Counterexample) *run {
	r := newRun(reply)
	frames := []*step{{}}
	pending := [][]*step{nil} // for each frame, its reads since its last write
	notes := map[*probe][]value{}
	written, pointers := map[string]*step{}, bases{}
	events := strings.Split(reply.Prints, eventMark)[1:]
	for _, event := range events {
		line, _, _ := strings.Cut(event, "\n")
		number, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		id, _ := strconv.Atoi(number)
		if id <= 0 || id >= len(c.probes) {
			continue
		}
		p, v := c.probes[id], parseValue(text)
		if address, isPointer := strings.CutPrefix(text, "@"); isPointer {
			v = pointers.offset(p, len(notes[p])%max(1, len(p.notes)), parseValue(address).n)
		}
		if c.probes[id-1] == p { // a note
			if c.probes[id-2] != p {
				notes[p] = nil
			}
			if notes[p] = append(notes[p], v); len(notes[p]) == len(p.notes) {
				r.open = append(r.open, &step{probe: p, notes: notes[p]})
			}
			continue
		}
		s := &step{probe: p}
		if k := lastIndex(r.open, func(s *step) bool { return s.probe == p }); k >= 0 {
			s = r.open[k]
			r.open = slices.Delete(r.open, k, k+1) // C may work out two operands by turns
		}
		if len(s.notes) != len(p.notes) {
			continue
		}
		if s.value = v; p.items > 0 {
			s.value = listOf(s.notes[len(s.notes)-p.items:])
		}
		top := len(frames) - 1
		switch frame := frames[top]; p.action {
		case calls:
			s.value, s.depth, frame.inputs = value{}, top, append(frame.inputs, s)
			frames, pending = append(frames, s), append(pending, nil)
		case returns:
			if top > 0 {
				frame.value, frame.from = s.value, p
				r.findTwin(frame)
				r.calls, frames = append(r.calls, frame), frames[:top]
				if frame.name == c.Entry && top == 1 {
					pending[0] = pending[1]
				}
				pending = pending[:top]
			}
		case reads:
			c.findSource(r, s, written)
			frame.reads = append(frame.reads, s)
			if k := len(r.writes) - 1; k >= 0 && pending[top] == nil && c.isWithinList(p, r.writes[k].probe) {
				r.writes[k].reads = append(r.writes[k].reads, s)
			} else {
				pending[top] = append(pending[top], s)
			}
		case writes:
			s.reads, pending[top] = pending[top], nil
			frame.reads, r.writes, written[s.cell()] = append(frame.reads, s), append(r.writes, s), s
		case adds:
			r.additions = append(r.additions, s)
		}
	}
	for _, frame := range slices.Backward(frames[1:]) {
		r.calls = append(r.calls, frame)
	}
	r.leftover = pending[len(pending)-1]
	r.isCutOff = reply.Verdict == finding.Crash || len(events) >= mostEvents
	return r
}

// isWithinList reports whether a read is in a list that is being written. Such a write is reported ahead of its reads.
func (c *Copy) isWithinList(read, write *probe) bool {
	return write.items > 0 && write.token < read.token && read.token <= c.ExpressionEnd(write.token, true)
}

func newRun(reply judge.Counterexample) *run {
	r := &run{Counterexample: reply, sums: []int64{0}}
	for i, v := range reply.Nums {
		r.sums = append(r.sums, r.sums[i]+v)
		r.margins = append(r.margins, make([]int64, len(reply.Nums)+1))
		for j := i + 1; j <= len(reply.Nums); j++ {
			r.margins[i][j] = problem.Solve(reply.Nums[i:j]).Margin()
		}
	}
	return r
}

// findSource finds the write whose value a read has found. Tables may have been exchanged or copied
// since, as the two lines of a rolling one are, and a pair may be written whole and read in parts.
func (c *Copy) findSource(r *run, read *step, written map[string]*step) {
	if read.last = written[read.cell()]; read.last != nil && read.last.value.text == read.value.text {
		read.source = read.last
		return
	}
	const recent = 200
	writes := r.writes[max(0, len(r.writes)-recent):]
	place := read.place()
	// Where the parts of pairs are written, a whole pair may be only the blank that they go into.
	hasParts := slices.ContainsFunc(writes, func(w *step) bool { return w.name == read.name && w.value.items == nil })
	k := lastIndex(writes, func(w *step) bool {
		if w.value.items != nil && read.value.items == nil {
			return !(hasParts && w.value.looksUnset()) && w.name == read.name && strings.HasPrefix(place, w.place())
		}
		if read.indexes != 1 || read.isKeyed || w.value.text != read.value.text || w.place() != place {
			return false
		}
		isCopied := read.last != nil || w.name == read.name || !read.value.looksUnset() || c.areNamedTogether(w.name, read.name)
		isMadeFrom := func(s *step) bool { // as a table is from the row
			return s.source == nil && s.cell() == read.cell() && s.value.text == w.value.text
		}
		return isCopied && !slices.ContainsFunc(w.reads, isMadeFrom)
	})
	// A pair's type may be too narrow for what was put there.
	if k >= 0 && !slices.ContainsFunc(writes[k].value.items, read.value.isWrappedFrom) {
		read.source = writes[k]
	}
}

// areNamedTogether reports whether a line in a loop names two lists whole, as one does that copies or exchanges them.
func (c *Copy) areNamedTogether(a, b string) bool {
	lines := map[int]string{}
	for i, t := range c.Tokens {
		if t.Is(a, b) && (!c.At(i+1).Is("[") || c.At(i+2).Is(":")) && c.loopDepth(i) > 0 {
			if other := lines[t.Line]; other != "" && other != t.Text {
				return true
			}
			lines[t.Line] = t.Text
		}
	}
	return false
}

// findTwin finds the earlier call whose result a call has taken from a memo, if it has.
func (r *run) findTwin(call *step) {
	if len(call.inputs) > 0 {
		return
	}
	for _, read := range call.reads {
		if read.action != reads || read.value.text != call.value.text && (!read.value.isNumber || !call.value.isTruth) {
			continue
		}
		for _, earlier := range r.calls[max(0, len(r.calls)-500):] {
			isKey := func(s *step) bool {
				return s.cell() == read.cell() && (s == read.source || s.value.text != read.value.text)
			}
			if earlier.twin == nil && earlier.value.text == call.value.text &&
				slices.ContainsFunc(earlier.reads, isKey) && (read.hasKnownPlace() || earlier.label() == call.label()) {
				call.twin, call.source = earlier, read
			}
		}
	}
}

func lastIndex[T any](all []T, holds func(T) bool) int {
	for i, item := range slices.Backward(all) {
		if holds(item) {
			return i
		}
	}
	return -1
}
