package trace

// This file has what a family's values may stand for. choose.go picks among those meanings.

// A meaning gives each node the value that it should have.
//
// That is the margin or the score of one player, the subject, on the node's place. The subject is
// the mover, unless something says whose turn it is: a flag, the parity of the moves made, or both.
// To that may be added what has been scored so far, and it may be reduced to whether the subject wins.
type meaning struct {
	placing
	isScore bool
	isTruth bool
	part    part

	flag     string // the variable that says whose turn it is, or ""
	flagIs   int64  // of its two values, the one with which the subject moves; or else its parity does
	isCount  bool   // it has more than two
	byParity bool
	byLength bool // that parity is of the numbers left, which is a slip where the row's length is even
	isOther  bool // the subject is the other player than those make it

	plus, minus string // the variables that hold the scores so far, or ""
	areFirsts   bool   // plus is the first player's, although the subject is the mover
}

// A part is which of a value's numbers is meant.
type part int

const (
	single part = iota
	firstOfPair
	secondOfPair
	bothOfPair // the subject's, and then the other player's
)

func signOf(holds bool) int64 { return 2*oneIf(holds) - 1 }

// firstMoves returns 1 if the first player is to move at a place, and −1 if the second is.
func firstMoves(n *node, at place) int64 { return signOf((len(n.run.Nums)-at.size())%2 == 0) }

// turn returns 1 if the subject is to move, and −1 if not.
func (m meaning) turn(n *node, at place) int64 {
	turn := signOf(!m.isOther)
	if flag := n.vars[m.flag].n; m.isCount {
		turn *= signOf(flag%2 == 0)
	} else if m.flag != "" {
		turn *= signOf(flag == m.flagIs)
	}
	if m.byLength {
		turn *= signOf(at.size()%2 != 0)
	} else if m.byParity {
		turn *= firstMoves(n, at)
	}
	return turn
}

func (m meaning) carries() bool { return m.plus != "" || m.minus != "" }

// soFar returns what the subject has before a node's place is played.
func (m meaning) soFar(n *node, at place) int64 {
	if m.areFirsts {
		return (n.vars[m.plus].n - n.vars[m.minus].n) * firstMoves(n, at)
	}
	return n.vars[m.plus].n - n.vars[m.minus].n
}

func (r *run) sum(at place) int64 {
	if at.size() <= 0 {
		return 0
	}
	return r.sums[at.j+1] - r.sums[at.i]
}

func (r *run) margin(at place) int64 {
	if at.size() <= 0 {
		return 0
	}
	return r.margins[at.i][at.j+1]
}

// afterEach returns the mover's margin at a place after taking from the left, and from the right,
// given the margins of what is then left.
func (r *run) afterEach(at place, margin func(place) int64) (left, right int64) {
	return r.Nums[at.i] - margin(place{at.i + 1, at.j}), r.Nums[at.j] - margin(place{at.i, at.j - 1})
}

// figure returns the subject's margin or score, if the mover's margin at the node's place is as given.
func (m meaning) figure(n *node, at place, margin int64) int64 {
	if margin *= m.turn(n, at); m.isScore {
		return m.soFar(n, at) + (n.run.sum(at)+margin)/2
	}
	return m.soFar(n, at) + margin
}

// lead returns by how much the subject ends ahead.
func (m meaning) lead(n *node, at place) int64 {
	figure := m.figure(n, at, n.run.margin(at))
	if m.isScore {
		return 2*figure - n.run.sums[len(n.run.Nums)]
	}
	return figure
}

// want returns the numbers that a node should have, if the mover's margin at its place is as given.
func (m meaning) want(n *node, at place, margin int64) [2]int64 {
	switch {
	case m.isTruth: // a tie goes to the first player
		return [2]int64{oneIf(m.lead(n, at)+oneIf(m.turn(n, at) == firstMoves(n, at)) > 0)}
	case m.part == bothOfPair:
		return [2]int64{m.figure(n, at, margin), m.figure(n, at, -margin)}
	}
	return [2]int64{m.figure(n, at, margin)}
}

// got returns the numbers that a node has. It is not ok if it has none of that kind.
func (m meaning) got(n *node) (numbers [2]int64, ok bool) {
	switch v := n.value; {
	case m.part == single:
		return [2]int64{v.n}, v.isNumber
	case len(v.items) < 2:
		return numbers, n.isBlank
	case m.part == bothOfPair:
		return [2]int64{v.items[0].n, v.items[1].n}, v.items[0].isNumber && v.items[1].isNumber
	default:
		return [2]int64{v.items[m.part-firstOfPair].n}, v.items[m.part-firstOfPair].isNumber
	}
}

// judge tells whether a node's value is right or wrong. It is neither if its place or value is not known.
func (m meaning) judge(n *node, at place, ok bool) (isRight, isWrong bool) {
	lacks := func(name string) bool { _, has := n.vars[name]; return name != "" && !has }
	if lacks(m.flag) || lacks(m.plus) || lacks(m.minus) {
		return false, false
	}
	if !ok || !n.value.isKnown() || m.part != single && (n.action == reads || n.field != "") && n.value.items == nil && !n.isBlank {
		return false, false
	}
	got, isNumber := m.got(n)
	isRight = isNumber && got == m.want(n, at, n.run.margin(at))
	// What a memo kept for other arguments is right only by chance, or under a meaning that ignores them.
	return isRight && (n.twin == nil || n.twin.label() == n.label()), !isRight
}

// followsInputs reports whether a node of several numbers does what the recurrence does with its own
// inputs, right or wrong as those may be. That speaks for a meaning even where few values are right.
func (m meaning) followsInputs(n *node, at place) bool {
	var margin func(p place) int64
	margin = func(p place) int64 {
		for _, input := range n.inputs {
			got, isNumber := m.got(input)
			if there, ok := m.of(input); ok && isNumber && there == p && p != at {
				if m.isScore {
					got[0] = 2*got[0] - n.run.sum(p)
				}
				return got[0] * m.turn(input, p)
			}
		}
		if p.size() <= 0 || at.size()-p.size() >= 2 {
			return n.run.margin(p)
		}
		left, right := n.run.afterEach(p, margin)
		return max(left, right)
	}
	got, isNumber := m.got(n)
	return isNumber && got[0] == m.want(n, at, margin(at))[0]
}

// passesOn reports whether the scores so far grow from a call to the next as they should.
func (m meaning) passesOn(n, next *node) bool {
	at, _ := m.of(n)
	there, ok := m.of(next)
	if !ok || at.size()-there.size() != 1 || !at.holds(there) {
		return false
	}
	gain := (n.run.sum(at) - n.run.sum(there)) * m.turn(n, at)
	if m.isScore {
		gain = max(0, m.turn(n, at)) * (n.run.sum(at) - n.run.sum(there))
	}
	if m.turn(n, at) == m.turn(next, there) { // the subject is now the other player
		return !m.isScore && m.soFar(next, there) == -(m.soFar(n, at)+gain)
	}
	return m.soFar(next, there) == m.soFar(n, at)+gain
}

// decides reports whether a truth is what the mover would choose among its inputs, right or wrong as those may be.
func (m meaning) decides(n *node, at place) bool {
	moves := m.turn(n, at) > 0
	for _, next := range n.inputs {
		there, _ := m.of(next)
		isSameSubject := (m.turn(next, there) > 0) != moves
		if wins := (next.value.n == 1) == isSameSubject; wins == moves { // the mover has what it wants
			return (n.value.n == 1) == moves
		}
	}
	return (n.value.n == 1) != moves
}
