package trace

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/problem"
)

// This file weighs the meanings that a family may have. To mark a right step wrong is worse than to
// mark none, so a meaning is trusted only on evidence that a fault could not fake.

// A reading is a meaning, with what speaks for it. Each share is of the nodes that the answers depend on.
type reading struct {
	meaning
	family *family

	right    share
	small    share // right, of those on one number or none
	follows  share // of the others, those that follow their inputs, or pass their scores on
	large    share // likewise, of those on three numbers or more
	decides  share // of the truths that have inputs, those that a player's choice among them would give
	roots    share // right, of the roots
	isUsed   bool  // the solution makes its answer from a root as from a value with this meaning
	isAnswer bool  // its figure is the one that is asked for, so to use it as such takes no line
	isFirsts bool  // its roots are the first player's
	isWhole  bool  // nothing else that the values may depend on varies, as a pruned search's bounds do
}

// fit is, but for a constant, the logarithm of the odds that the author meant this reading. The weights are those of a
// logistic regression on right solutions that were given random slips, rounded, and a few then adjusted.
func (r reading) fit() float64 {
	when := func(holds bool, weight float64) float64 { return weight * float64(oneIf(holds)) }
	parity := 0.5 // it is tried only where the code tells odd from even
	if r.isPerfect() {
		parity = -0.1 // then the simplest will do
	}
	return r.placing.fit() + 3.5*math.Pow(r.small.likely(), 3) + 2*r.follows.value() + 2*r.large.value() + 2*r.decides.value() +
		when(r.isPerfect(), 10) + when(r.isUsed, 3) + when(r.isWhole, 3) + when(r.isFirsts, 2) +
		when(r.isTruth && r.plus != "" && r.minus != "", 0.1) + // a win is plainer from both scores
		when(r.byParity, parity) - when(r.carries(), 1.5) - when(r.isOutOfShape(), 1.5)
}

// isOutOfShape reports whether the steps look like those for the other figure. A margin is made from an end and one
// move on. The mover's score, where no turn is told, is made from a sum or from two moves on.
func (r reading) isOutOfShape() bool {
	looksLikeAMargin := r.twos < 0.5 && r.ends > 0.5 && r.takes
	if r.isScore {
		return looksLikeAMargin && r.flag == "" && !r.byParity && r.part != bothOfPair
	}
	return (r.twos >= 0.5 || !r.takes) && !r.carries()
}

// outdoes reports whether r is so much likelier than another that it may be believed where the two differ. It is not
// if only the other makes sense of the code's "and" and "or". Nor does the result's use count if only the other is in shape,
// since the slip may be in that use, unless that is as deliberate as comparing a score with the total.
func (r reading) outdoes(other reading) bool {
	isSameGame := r.a == other.a && r.b == other.b && r.form == other.form && r.plus == other.plus && r.minus == other.minus
	isWorseAtLogic := isSameGame && other.decides.value() == 1 && r.decides.value() < 1 && other.isFirsts
	if isOtherFigure := r.isScore != other.isScore && other.isFirsts && r.placing == other.placing; isOtherFigure && r.isUnborne() {
		return false
	} else if (!r.isScore || r.isAnswer) && r.isOutOfShape() && !other.isOutOfShape() && r.ends > 0.5 && r.large.value() < 0.9 {
		r.isUsed = other.isUsed
	}
	return r.fit() > other.fit()+1 && !isWorseAtLogic || r.isPerfect() && !other.isPerfect()
}

// isUnborne reports whether neither the use of the result nor most of the longer steps bear out which figure is meant.
func (r reading) isUnborne() bool { return !r.isUsed && !r.isPerfect() && r.large.value() < 0.6 }

// isPerfect reports whether every step is right, on enough steps that it is no chance. True and false are often right by
// chance, so the scores must also be passed on as they should.
func (r reading) isPerfect() bool {
	return r.right.holds == r.right.of && r.large.of >= 2 && (!r.isTruth || r.right.of >= 20 && r.follows.value() >= 0.9)
}

// hasRightRoots reports whether every result is right, whatever the steps below may mean.
func (r reading) hasRightRoots() bool {
	return !r.isTruth && r.roots.holds == r.roots.of && r.roots.of >= 3 && r.large.of >= 2 && r.edges >= 0.9
}

// isTrusted reports whether steps may be marked.
func (r reading) isTrusted() bool {
	small, follows := r.small.value(), r.follows.value()
	// The use of the result may have a slip of its own. The other figure is then kept as a rival.
	isTheGame := r.whole == 1 && follows >= 0.3 || r.edges >= 0.95 && r.ends >= 0.95
	isUsed := r.isUsed || r.isFirsts && isTheGame && small >= 0.8 && r.family.branches()
	switch {
	case r.isPerfect():
		return true
	case !r.isWhole || r.hasRightRoots() || r.right.of < 4:
		return false
	case r.carries():
		isBorneOut := follows >= 0.7 || follows >= 0.45 && small >= 0.5 || small >= 0.85 && r.small.of >= 12
		return (isUsed || r.isTruth) && r.whole == 1 && isBorneOut
	case r.large.value() >= 0.6 && r.large.of >= 4: // but steps also follow their inputs under a place that is shifted by one
		return r.whole > 0 || r.right.holds > 0 || r.roots.of == 0
	case r.isFlat: // each result was found, and none worked out
		return r.isUsed && r.whole == 1
	default:
		readsItsEnds := r.ends >= 0.95 && (r.edges >= 0.95 || r.valid == 1 && r.takes)
		isPlaced := r.whole >= 0.8 && r.edges >= 0.4 || r.family.hasOneRoot && readsItsEnds
		return isUsed && isPlaced && (small >= 0.5 || follows >= 0.3 || r.ends >= 0.9 || r.small.of == 0 && r.edges >= 0.95)
	}
}

// readings returns every meaning of a family that is worth weighing, the best first.
func (c *Copy) readings(p problem.Problem, f *family) (all []reading) {
	countsTurns, hasParity := c.countsTurns(f), c.parityLine(f) > 0
	var uses []use // for each part
	for part := range bothOfPair + 1 {
		uses = append(uses, c.useOf(p, f, part))
	}
	for _, placing := range f.placings() {
		for m := range f.meanings(placing) {
			r := f.weigh(m, uses[m.part])
			if r.isAnswer = m.isScore == (p.Asks == problem.First); r.isPerfect() && !m.byLength || r.isPerfect() && hasParity ||
				!m.byParity || countsTurns && !m.byLength {
				all = append(all, r)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b reading) int { return cmp.Compare(b.fit(), a.fit()) })
	return all
}

// countsTurns reports whether the code of a family shows a sign of whose turn it is: it tells odd from
// even, or turns a variable round.
func (c *Copy) countsTurns(f *family) bool {
	const sign source.Pattern = `% 2|& 1|\^=? 1|\*= - 1`
	seen := map[int]bool{}
	for n := range f.all {
		if n.action != reads && !seen[n.token] {
			from, to := c.around(n.token, false)
			var words []string
			for i, t := range c.Tokens[from : to+1] {
				if words = append(words, t.Text); c.isTurnedRound(from + i) {
					return true
				}
			}
			if seen[n.token] = true; sign.In(strings.Join(words, " ")) {
				return true
			}
		}
	}
	return false
}

// isTurnedRound reports whether token i starts a statement such as  sign = -sign.
func (c *Copy) isTurnedRound(i int) bool {
	name := c.At(i).Text
	return c.At(i+2).Is("!", "not", "-") && c.Follow(i+1, "=", c.At(i+2).Text, name) && !c.At(i+4).Is("[", "(", ".") ||
		c.Follow(i+1, "=", "1", "-", name)
}

// parityLine returns the first line of a family's code that tells odd from even, or 0.
func (c *Copy) parityLine(f *family) (line int) {
	for n := range f.all {
		if n.action == reads {
			continue
		}
		from, to := c.around(n.token, false)
		for i := from; i < to; i++ {
			if c.Follow(i, "%", "2") || c.Follow(i, "&", "1") {
				return c.At(i).Line
			}
		}
		if n.isRoot {
			break
		}
	}
	return 0
}

// others returns the numbers that vary and are not part of a placing. A table's counters are no part
// of what its cells mean.
func (f *family) others(p placing) []string {
	return slices.DeleteFunc(slices.Clone(f.vars), func(name string) bool {
		return name == p.a || name == p.b || name[0] != '#' || len(f.values(name)) < 2
	})
}

// meanings yields those that a family's values and variables allow, the simplest first.
func (f *family) meanings(p placing) iter.Seq[meaning] {
	parts, areTruths, areBools, areCodes := []part{single}, true, true, true
	for n := range f.all {
		if len(n.value.items) >= 2 {
			parts = []part{bothOfPair, firstOfPair, secondOfPair}
		}
		areTruths = areTruths && n.value.items == nil && (n.value.n == 0 || n.value.n == 1)
		areBools = areBools && n.value.isTruth
		areCodes = areCodes && n.value.items == nil && -1 <= n.value.n && n.value.n <= 2 // such as the winner's number
	}
	others := f.others(p)
	turns, scores := []meaning{{}, {byParity: true}, {byParity: true, byLength: true}}, []string{""}
	for _, name := range others[:min(len(others), 5)] {
		values := f.values(name)
		flag := meaning{flag: name, flagIs: values[0], isCount: len(values) > 2}
		if values[len(values)-1] <= maxLength+1 && !(flag.isCount && f.isTable) {
			turns = append(turns, flag)
			if flag.byParity = true; f.isTable {
				turns = append(turns, flag)
			}
		}
		if len(values) > 2 && !f.isTable && len(scores) < 4 {
			scores = append(scores, name)
		}
	}
	return func(yield func(meaning) bool) {
		for _, m := range turns {
			m.placing = p
			for choice := range 8 * len(parts) * len(scores) * len(scores) {
				m.isScore, m.isOther, m.areFirsts = choice&1 > 0, choice&2 > 0, choice&4 > 0
				rest := choice / 8
				m.part, rest = parts[rest%len(parts)], rest/len(parts)
				m.plus, m.minus = scores[rest%len(scores)], scores[rest/len(scores)]
				m.isTruth = areTruths && m.carries()
				isAbsurd := m.carries() && (m.plus == m.minus || m.part == bothOfPair) || m.isScore && m.minus != "" ||
					m.flag != "" && (m.flag == m.plus || m.flag == m.minus) || m.part == bothOfPair && !m.isScore ||
					m.areFirsts && (!m.carries() || m.isScore || m.byParity || m.flag != "")
				if !isAbsurd && (m.isTruth || !areBools && !(areCodes && m.carries())) && !yield(m) {
					return
				}
			}
		}
	}
}

func (f *family) weigh(m meaning, use use) reading {
	r := reading{meaning: m, family: f, isWhole: f.dependsOnlyOn(m)}
	var firsts share // of the roots that stand for the whole row, those whose subject is the first player
	for n := range f.all {
		at, ok := m.of(n)
		isRight, isWrong := m.judge(n, at, ok)
		if n.isRoot && !n.run.isCutOff {
			r.roots.count(isRight)
		}
		if n.isRoot && ok && (at.size() == len(n.run.Nums) || f.hasOneRoot) {
			firsts.count(m.turn(n, at) > 0)
		}
		if m.isTruth && n.isRoot && ok && at.size() == len(n.run.Nums) && m.soFar(n, at) != 0 {
			r.isWhole = false // what starts from a number is no score, but something like a target
		}
		if !isRight && !isWrong {
			continue
		}
		r.right.count(isRight)
		switch {
		case at.size() <= 1 && (len(n.inputs) == 0 || !m.carries()):
			r.small.count(isRight)
		case m.carries():
			for _, next := range n.inputs {
				if next.step != n.twin {
					r.follows.count(m.passesOn(n, next))
				}
			}
			if r.large.count(isRight); m.isTruth && n.twin == nil && len(n.inputs) > 0 {
				r.decides.count(m.decides(n, at))
			}
		case n.action != reads && n.twin == nil:
			follows := isRight || m.followsInputs(n, at)
			if r.follows.count(follows); at.size() >= 3 {
				r.large.count(follows)
			}
		}
	}
	r.isFirsts = !m.byLength && (m.flag == "" && !m.isOther || m.flag != "" && firsts.value() >= 0.5)
	isPassed := m.flag != "" && m.flag != "#name" && !m.byParity && !f.isTable // and perhaps wrongly
	r.isUsed = (r.isFirsts || isPassed) && (m.isTruth || m.isScore && use.asScore || !m.isScore && use.asMargin)
	return r
}

// dependsOnlyOn reports whether every variable that a meaning leaves out follows from those that it
// uses: it is fixed by the place, as a running sum is, or it is the other player's score. A slip may spoil either, so
// it is enough that it starts as one of those does.
func (f *family) dependsOnlyOn(m meaning) bool {
	for _, name := range f.vars {
		if slices.Contains([]string{m.a, m.b, m.flag, m.plus, m.minus}, name) || name[0] != '#' {
			continue
		}
		type key struct {
			run *run
			place
		}
		alone, together := map[key]int64{}, map[key]int64{}
		isFixed, isRest, isSum := true, m.isScore && m.plus != "", !f.isTable
		for n := range f.all {
			at, ok := m.of(n)
			if v := n.vars[name]; ok && v.isNumber && at.size() > 0 {
				k, sum := key{n.run, at}, v.n+n.vars[m.plus].n
				if _, seen := alone[k]; seen {
					isFixed, isRest = isFixed && alone[k] == v.n, isRest && together[k] == sum
				}
				alone[k], together[k] = v.n, sum
				isSum = isSum && (!n.isRoot || v.n == n.run.sum(at) || v.n == 0 && m.isScore && m.plus != "")
			}
		}
		// Whose turn it is follows from the place too, but a solution that says so has a reason, as who wins a tie is one.
		// A rolling table's index of two values only says which line is in use.
		usesTurn := m.byParity || m.areFirsts || m.isTruth || m.flag != "" && !f.isTable
		isRolling := f.isTable && m.b != "" && (m.a[0] != '#' || m.b[0] != '#')
		if !isFixed && !isRest && !isSum || len(f.values(name)) == 2 && !usesTurn && !isRolling {
			return false
		}
	}
	for n := range f.all {
		// A flag that is tried both ways at one place is no turn, but a move such as the end to take.
		if len(n.inputs) == 2 && m.flag != "" && n.inputs[0].vars[m.flag].n != n.inputs[1].vars[m.flag].n && !f.isTable {
			first, ok := m.of(n.inputs[0])
			if second, _ := m.of(n.inputs[1]); ok && first == second && first.size() > 0 {
				return false
			}
		}
		// Beside the number that is meant, a pair may have only a move, or the other player's final score.
		if (m.part == firstOfPair || m.part == secondOfPair) && len(n.value.items) >= 2 && !(m.carries() && m.isScore) {
			if rest := n.value.items[secondOfPair-m.part]; rest.isNumber && max(rest.n, -rest.n) > int64(len(n.run.Nums)) {
				return false
			}
		}
	}
	return true
}
