package repair

import (
	"cmp"
	"maps"
	"slices"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/trace"
)

// mostBytes is the size of all the copies together.
const mostBytes = 12 << 20

// A candidate is one edit, or the same edit in several places.
type candidate struct {
	edits []edit // in the order of the text
	cost  cost
}

// candidates returns at most so many changes, the likeliest first. Those on the lines that went
// into a wrong step are likelier.
func (c *code) candidates(f Failure, most int, faults ...trace.Trace) (changes [][]edit) {
	e := &editor{code: c, problem: f.Problem}
	e.propose()
	for i := range e.edits {
		var suspected cost
		for _, fault := range faults {
			suspected = max(suspected, suspicion(fault, e.edits[i]))
		}
		e.edits[i].cost += c.evidence(f, e.edits[i]) - suspected
	}
	all := withTwins(e.edits)
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })

	seen := map[string]bool{c.Text: true}
	for _, candidate := range all {
		if len(changes) >= min(most, mostBytes/len(c.Text)) {
			break
		}
		if text := apply(c.Text, candidate.edits); !seen[text] {
			seen[text], changes = true, append(changes, candidate.edits)
		}
	}
	return changes
}

// copies returns the slim text with each of the changes.
func (c *code) copies(changes [][]edit) (texts []string) {
	for _, edits := range changes {
		texts = append(texts, apply(c.Text, edits))
	}
	return texts
}

func (e *editor) propose() {
	for i, t := range e.Tokens {
		if first, last := e.LineOf(i); i == first {
			e.changeLine(first, last)
		}
		if !e.editable[i] {
			continue
		}
		e.changeWord(i)
		e.addOwner(i)
		if e.startsOperand(i) {
			e.changeOperand(i)
		}
		switch {
		case t.Kind == source.Number:
			e.changeNumber(i)
		case t.Is(e.arrays...) && e.At(i+1).Is("["):
			e.changeArray(i)
		case t.Is("+", "-", "*", "/", "//", "%", "|", "&&", "||", "and", "or") && e.EndsOperand(i-1):
			e.changeOperation(i)
		case t.Is("("):
			e.exchangeArguments(i)
		case t.Is(","):
			e.exchangePair(i)
		case t.Is("return"):
			e.storeResult(i)
		}
	}
}

// suspicion returns what a trace takes from the cost of an edit. A value that was worked out wrongly from
// right ones is most often so on its own line, or just above, and a wrong answer on its own. A wrong base
// case is better given its value than put out of reach, which may pass too. A call that is outside
// the row has most often been so from the first.
func suspicion(fault trace.Trace, e edit) cost {
	line := e.line
	wrong, _ := fault.Fault.(finding.WrongValue)
	result, _ := fault.Fault.(finding.WrongResult)
	crash, _ := fault.Fault.(finding.CrashedIn)
	switch isWorkedOut := wrong.How == finding.Returned || wrong.How == finding.Stored; {
	case !slices.Contains(fault.Suspects, line):
		return 0
	case isWorkedOut && e.isBaseCase && line == wrong.Line && wrong.Inputs == nil && len(wrong.Nums) <= 2:
		return 14
	case isWorkedOut && wrong.Line-3 <= line && line <= wrong.Line, !result.IsPart && slices.Contains(result.Lines, line):
		return 7
	case crash.Read != "" && crash.Nums == nil && line == crash.FirstCall:
		return 9
	}
	return 5
}

// evidence returns what the way of failing adds to the cost of an edit, or takes from it.
func (c *code) evidence(f Failure, e edit) (change cost) {
	nums := f.Counterexample.Nums
	if isLarge := len(nums) > shortRow || max(slices.Max(nums), -slices.Min(nums)) > 100; e.isForScale && isLarge {
		change -= 8
	} else if e.isForScale {
		change += 8
	}
	if crash, _ := finding.First[finding.Crashed](f.Counterexample.Findings); crash.Line == e.line {
		change--
	}
	first := slices.IndexFunc(c.Tokens, func(t source.Token) bool { return t.Line == e.line })
	_, last := c.LineOf(first)
	switch line := c.Tokens[first : last+1]; {
	case f.Verdict == finding.Timeout && line.Has("while", "for", "if", "++", "--", "+=", "-="),
		f.Mistake != nil && f.Mistake.ID == "half_sum" && line.Has("/", "//", ">>"):
		change -= 3
	}
	return change
}

// withTwins returns each edit as a candidate, and then those that are twins together: all of
// them, those of one line, and any two, most readily if they are close.
func withTwins(edits []edit) (all []candidate) {
	mostPartners := min(16, 2+40_000/(1+len(edits))) // or a long file would have millions of pairs
	twins := map[string][]edit{}
	for _, e := range edits {
		if all = append(all, candidate{[]edit{e}, e.cost}); e.twin != "" {
			twins[e.twin] = append(twins[e.twin], e)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(twins)) {
		group := twins[key]
		add := func(edits []edit, extra cost) {
			edits = slices.SortedFunc(slices.Values(edits), func(a, b edit) int { return a.start - b.start })
			dearest := slices.MaxFunc(edits, func(a, b edit) int { return cmp.Compare(a.cost, b.cost) })
			lines := slices.CompactFunc(slices.Clone(edits), func(a, b edit) bool { return a.line == b.line })
			all = append(all, candidate{edits, dearest.cost + extra + cost(min(len(lines), 4))})
		}
		for i, a := range group {
			if i == 0 || group[i-1].line != a.line {
				add(onLines(group, a.line, a.line), 1)
				add(onLines(group, a.line, a.line+1), 2)
			}
			for _, b := range group[i+1 : min(len(group), i+mostPartners)] {
				if b.line-a.line <= 4 || a.isForScale {
					add([]edit{a, b}, 2+cost(len(group)/3))
				} else {
					add([]edit{a, b}, 4+cost(len(group)/2))
				}
			}
		}
		add(group, 2)
	}
	return all
}

func onLines(edits []edit, first, last int) (on []edit) {
	for _, e := range edits {
		if first <= e.line && e.line <= last {
			on = append(on, e)
		}
	}
	return on
}

// apply returns text with the edits made. Of two that overlap, only the later is.
func apply(text string, edits []edit) string {
	limit := len(text)
	for _, e := range slices.Backward(edits) {
		if e.end <= limit {
			text, limit = text[:e.start]+e.text+text[e.end:], e.start
		}
	}
	return text
}
