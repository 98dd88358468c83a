package cases

import (
	"cmp"
	"slices"
	"sync"

	"github.com/winner/winner/internal/problem"
)

// shortLength is the most numbers at which plain recursion, which doubles its work
// with each number, is still quick.
const shortLength = 15

// AllowsExponential reports whether p's rows are so short that plain recursion passes.
func AllowsExponential(p problem.Problem) bool { return p.MaxLen <= 24 }

// A Case is a row and the kind that it counts as.
type Case struct {
	Nums []int64
	Kind *Kind
}

// A Cost says what it takes to ask a solution about one row.
type Cost int

// The costs.
const (
	Call    Cost = iota // many rows share a process, so there can be thousands
	Process             // each row needs a process of its own
)

// CostFor returns that of a function for p, or of a whole program.
func CostFor(p problem.Problem, isFunction bool) Cost {
	if isFunction || p.MaxGames > 0 {
		return Call
	}
	return Process
}

// A Plan is the rows on which a solution is checked. They are always the same.
type Plan struct {
	// First is run whole, from small to large. Few of its rows are long, so that a slow
	// solution that the judge would accept gets through it.
	First []Case

	// Second is run, in order, for as long as the time allows. It has the many rows
	// that rare faults need. Most solutions never reach it, so it is made when asked for.
	Second func() []Case
}

type planKey struct {
	name   string
	limits problem.Limits
	cost   Cost
}

var plans sync.Map // from planKey to func() Plan

// PlanFor returns the plan for p. The caller must not change it.
func PlanFor(p problem.Problem, cost Cost) Plan {
	plan, _ := plans.LoadOrStore(planKey{p.Name, p.Limits, cost}, sync.OnceValue(func() Plan {
		return Plan{firstStage(p, cost), sync.OnceValue(func() []Case { return secondStage(p, cost) })}
	}))
	return plan.(func() Plan)()
}

// KindsFor returns the kinds that p's plans have rows of, in the order of [Kinds].
func KindsFor(p problem.Problem) []*Kind {
	first := PlanFor(p, Call).First
	return slices.DeleteFunc(slices.Clone(Kinds), func(k *Kind) bool {
		return !slices.ContainsFunc(first, func(c Case) bool { return c.Kind == k })
	})
}

// Rows returns the numbers of each case.
func Rows(cases []Case) [][]int64 {
	rows := make([][]int64, len(cases))
	for i, c := range cases {
		rows[i] = c.Nums
	}
	return rows
}

// A planner collects different rows.
type planner struct {
	*Maker
	kinds []*Kind
	cases []Case
	seen  map[string]bool
	drawn map[*Kind]int
	turn  int // whose it is, among kinds
}

func newPlanner(p problem.Problem, seed uint64) *planner {
	return &planner{Maker: NewMaker(p, seed), kinds: AnyLength(p), seen: map[string]bool{}, drawn: map[*Kind]int{}}
}

func (p *planner) add(row []int64, drawn *Kind) {
	if key := problem.Join(row, " "); !p.seen[key] {
		p.seen[key] = true
		p.cases = append(p.cases, Case{row, Classify(p.Problem, row, drawn)})
	}
}

// draw adds rows of about n numbers, from each kind and each of its variations in turn.
func (p *planner) draw(n, count int) {
	for range count {
		p.drawKind(p.kinds[p.turn%len(p.kinds)], n)
		p.turn++
	}
}

func (p *planner) drawKind(k *Kind, n int) {
	p.add(p.Draw(k, n, p.drawn[k]), k)
	p.drawn[k]++
}

func firstStage(prob problem.Problem, cost Cost) []Case {
	p := newPlanner(prob, 1)
	for _, row := range p.Samples {
		p.add(row, Example)
	}
	tiny, each := tinyRows(prob), 120
	if cost == Process {
		// The first of them count as the shortest, so a few are added that count as tiny.
		own := slices.DeleteFunc(slices.Clone(tiny), func(row []int64) bool {
			return Classify(prob, row, Tiny) != Tiny
		})
		tiny, each = slices.Concat(tiny[:min(len(tiny), 12)], own[:min(len(own), 4)]), 5
	}
	for _, row := range tiny {
		p.add(row, Tiny)
	}
	for _, row := range everyRow(prob, map[Cost]int{Call: 6, Process: 3}[cost], prob.Min, prob.Max) {
		p.add(row, Extremes)
	}
	for i := range Shortest.Variations {
		p.add(p.Draw(Shortest, 0, i), Shortest)
	}
	for n := p.MinLen; n < p.MinLen+shortLength; n++ {
		switch {
		case !p.AllowsLength(n):
		case n > shortLength:
			p.draw(n, 4)
		case !p.CanBeLost():
			p.draw(n, each)
		case n%2 == 1: // a verdict is one bit, so it takes more rows to show a fault
			p.draw(n, 2*each+8)
		default: // always a win, but a wrong solution need not know that
			p.draw(n, each/3)
		}
	}
	p.addLongRows()
	slices.SortStableFunc(p.cases, func(a, b Case) int { return compare(a.Nums, b.Nums) })
	return p.cases
}

func (p *planner) addLongRows() {
	longest := Longest.Variations
	if AllowsExponential(p.Problem) {
		for n := shortLength + 1; n <= p.MaxLen; n++ {
			p.draw(n, 4+7*(n%2))
		}
	} else {
		for _, n := range []int{21, 34, 50, 101, 200} {
			p.draw(n, 3)
			p.add(p.ramp(n), Structured)
		}
		// A memo that takes 0 for "not computed" is exponential on equal numbers.
		p.add(p.Repeat(64, p.Least()), Pattern)
		p.add(p.Uniform(min(999, p.MaxLen/2)), Random)
		// Each of these may take a table in Python seconds.
		p.add(p.ramp(p.MaxLen), Structured)
		if longest = 4; p.Min < 0 {
			longest = 5
		}
	}
	for i := range longest {
		p.add(p.Draw(Longest, 0, i), Longest)
	}
}

func secondStage(prob problem.Problem, cost Cost) []Case {
	p := newPlanner(prob, 2)
	between := func(lo, hi int) int { return int(p.Between(int64(lo), int64(max(lo, hi)))) }
	count := map[Cost]int{Call: 3000, Process: 1000}[cost]
	if cost == Call && AllowsExponential(prob) {
		count = 9000
	}
	// One input in which the games shrink and grow again, so that what one leaves behind can
	// lie untouched for any number of games before it is read.
	for game := range prob.MaxGames {
		p.add(p.Uniform(3+int(abs(int64(2*game-prob.MaxGames)))), Random)
	}
	for i := range count {
		n := between(shortLength+1, 64)
		switch {
		case cost == Process && i%4 != 0:
			n = between(4, shortLength)
		case prob.MaxGames > 0 && i%5 == 1: // a short game after a long one, which the first stage never has
			p.add(p.Uniform(between(1, 3)), Random)
			continue
		case AllowsExponential(prob):
			n = p.MaxLen - int(p.pick(0, 0, 1, 1, 1, 1, 2, 3, 3, 3, 4, 5))
		case i%200 == 100:
			n = between(300, min(p.MaxLen, 1200))
		case i%20 == 0:
			n = between(65, 300)
		}
		if cost == Process && i%3 == 0 { // few rows will be run, and this kind is the most varied
			p.drawKind(Structured, n+4)
		} else {
			p.draw(n, 1)
		}
	}
	return p.cases
}

// tinyRows returns every allowed row of up to 7 numbers among the three values
// nearest the least, smallest first.
func tinyRows(p problem.Problem) [][]int64 {
	lo := p.Clamp(p.Least() - 1)
	return everyRow(p, 7, lo, p.Clamp(lo+1), p.Clamp(lo+2))
}

// everyRow returns the allowed rows of up to so many of these sorted values, smallest first.
func everyRow(p problem.Problem, longest int, values ...int64) [][]int64 {
	rows, values := [][]int64{nil}, slices.Compact(values)
	for i := 0; len(rows[i]) < longest; i++ {
		for _, v := range values {
			rows = append(rows, append(slices.Clone(rows[i]), v))
		}
	}
	rows = slices.DeleteFunc(rows, func(row []int64) bool { return !p.Allows(row) })
	slices.SortFunc(rows, compare)
	return rows
}

// Losable returns short rows of odd length, smallest first, for a problem whose own rows are all
// won. They keep to its other limits, and half are lost. For any other problem it returns none.
func Losable(p problem.Problem, count int) (rows [][]int64) {
	if p.Asks != problem.Wins || p.CanBeLost() {
		return nil
	}
	p.EvenLen = false
	m := NewMaker(p, 1)
	for i := range count {
		rows = append(rows, m.Near(3+i%4*2, 20, int64(i/4%2*2-1)))
	}
	slices.SortFunc(rows, compare)
	return rows
}

// IsPlain reports whether no number of a row is 0, or of the same size as another. Each value that
// is made from such a row shows where it came from.
func IsPlain(row []int64) bool {
	seen := map[int64]bool{0: true}
	for _, v := range row {
		seen[abs(v)] = true
	}
	return len(seen) == len(row)+1
}

// Plain returns short rows of small numbers of which [IsPlain] holds, smallest first.
func Plain(prob problem.Problem, cost Cost) [][]int64 {
	if prob.Max > 1 { // then none need be negative
		prob.Min = max(prob.Min, 1)
	}
	p := newPlanner(prob, 3)
	for n := 1; n <= 7; n++ {
		for i := range map[Cost]int{Call: 60 * n, Process: 5 * n}[cost] {
			row := p.Random(n, 20)
			if i%2 == 1 {
				row = p.Near(n, 20, closeMargins[i/2%len(closeMargins)])
			}
			if IsPlain(row) && len(row) <= 7 {
				p.add(row, Random)
			}
		}
	}
	return slices.SortedFunc(slices.Values(Rows(p.cases)), compare)
}

// compare orders rows by how much there is to read: length, then size.
func compare(a, b []int64) int {
	if len(a) != len(b) {
		return cmp.Compare(len(a), len(b))
	}
	return cmp.Or(cmp.Compare(weight(a), weight(b)), slices.Compare(a, b))
}

func weight(row []int64) (sum int64) {
	for _, v := range row {
		sum += abs(v)
	}
	return sum
}
