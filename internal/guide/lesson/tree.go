package lesson

import (
	"fmt"
	"math/big"

	"github.com/winner/winner/internal/numeral"
)

// A Call is one call of the memoised recursion.
type Call struct {
	I, J, Depth int
	Saved       *big.Int // if the memo had the answer, the further calls that this spared
}

// Calls returns every call that the memoised recursion makes, in order.
func (l *Lesson) Calls() []Call { return callsFrom(0, len(l.row)-1) }

// callsFrom returns the calls that dp[i][j] leads to, starting with an empty memo.
func callsFrom(i, j int) (calls []Call) {
	known := map[[2]int]bool{}
	var visit func(i, j, depth int)
	visit = func(i, j, depth int) {
		call := Call{I: i, J: j, Depth: depth}
		if known[[2]int{i, j}] {
			call.Saved = recursionCalls(j - i + 1)
			call.Saved.Sub(call.Saved, big.NewInt(1))
		}
		calls = append(calls, call)
		if call.Saved == nil && i < j {
			visit(i+1, j, depth+1)
			visit(i, j-1, depth+1)
			known[[2]int{i, j}] = true
		}
	}
	if i <= j {
		visit(i, j, 0)
	}
	return calls
}

// maxTreeLen is the longest row whose whole tree is drawn. That tree has 381 calls.
const maxTreeLen = 20

// A Tree is the calls of the memoised recursion, laid out to be drawn and stepped through.
type Tree struct {
	Nodes   []Node     `json:"nodes"` // in the order of calling, so the root is first
	Steps   []TreeStep `json:"steps"`
	Summary string     `json:"summary"`
	Canvas
}

// A Node is one call in a Tree.
type Node struct {
	Name     string `json:"name"` // such as "1..3"
	Value    Number `json:"value"`
	Parent   int    `json:"parent"`   // an index of Nodes; the root's is its own
	Original int    `json:"original"` // the node that worked out this sub-row: itself, unless it is a repeat
	Saves    string `json:"saves"`    // for a repeat, the calls that the memo spares
	Called   int    `json:"called"`   // the step at which it is called
	Returned int    `json:"returned"` // the step at which its value is known
	Place
}

// A TreeStep is a call, or the return from a call that made two more.
type TreeStep struct {
	Node int    `json:"node"`
	Says string `json:"says"`
}

// Tree returns the tree of calls. Of a row longer than maxTreeLen it returns the
// part that the recursion finishes first, which is that of the row's last numbers.
func (l *Lesson) Tree() Tree {
	n := len(l.row)
	from := max(0, n-maxTreeLen)
	b := treeBuilder{lesson: l, calls: callsFrom(from, n-1), originals: map[[2]int]int{}}
	b.Tree = Tree{Nodes: []Node{}, Steps: []TreeStep{}, Summary: l.treeSummary(from)}
	if n > 0 {
		b.add(0)
		b.layOut()
	}
	return b.Tree
}

func (l *Lesson) treeSummary(from int) string {
	n := len(l.row)
	if n < 4 {
		return "This row is too short for the memo to save anything. Repeats begin at four numbers."
	}
	repeats := (n - 2) * (n - 3) / 2 // the sub-rows of two or more that touch neither end
	text := fmt.Sprintf("On this row plain recursion makes %s calls. With a memo it makes %s, of which it answers "+
		"%s from the memo.", numeral.Grouped(recursionCalls(n)), numeral.Grouped(memoCalls(n)), numeral.Grouped(repeats))
	if from > 0 {
		text += fmt.Sprintf(" That is too many to draw, so here is the branch that is finished first, dp[%d][%d].",
			from, n-1)
	}
	return text
}

// A treeBuilder turns a list of calls into a Tree.
type treeBuilder struct {
	Tree
	lesson    *Lesson
	calls     []Call
	originals map[[2]int]int // from a sub-row to the node that worked it out
}

// add adds the next call and all the calls under it.
func (b *treeBuilder) add(parent int) {
	k, l := len(b.Nodes), b.lesson
	call := b.calls[k]
	i, j, value := call.I, call.J, l.Margin(call.I, call.J)
	node := Node{Name: fmt.Sprintf("%d..%d", i, j), Value: value, Parent: parent, Original: k, Called: len(b.Steps)}
	b.Nodes = append(b.Nodes, node)
	say := func(format string, args ...any) {
		b.Nodes[k].Returned = len(b.Steps) // a node's last step is the one that gives its value
		b.Steps = append(b.Steps, TreeStep{k, fmt.Sprintf(format, args...)})
	}
	switch {
	case call.Saved != nil:
		b.Nodes[k].Original, b.Nodes[k].Saves = b.originals[[2]int{i, j}], numeral.Grouped(call.Saved)
		say("Call %d is a repeat. The memo already has dp[%d][%d] = %d, which saves the %s calls under it.",
			k+1, i, j, value, numeral.Grouped(call.Saved))
	case i == j:
		say("Call %d has one number left, and the mover takes it: dp[%d][%d] = %d. "+
			"It makes no further call, so the memo would save nothing, and it never counts as a repeat.",
			k+1, i, j, value)
	default:
		b.originals[[2]int{i, j}] = k
		say("Call %d asks for dp[%d][%d], which is not in the memo. It needs dp[%d][%d], after taking %d from "+
			"the left, and dp[%d][%d], after taking %d from the right.",
			k+1, i, j, i+1, j, l.Nums[i], i, j-1, l.Nums[j])
		b.add(k)
		b.add(k)
		left, right := l.options(i, j)
		say("Back in call %d: left gives %d - %s = %d, and right gives %d - %s = %d. "+
			"So dp[%d][%d] = %d goes into the memo.", k+1, l.Nums[i], l.Margin(i+1, j).Term(), left,
			l.Nums[j], l.Margin(i, j-1).Term(), right, i, j, value)
	}
}

// layOut gives each node its place.
func (b *treeBuilder) layOut() {
	chars, parents := len("0..00"), make([]int, len(b.Nodes))
	for k, node := range b.Nodes {
		chars = max(chars, len(node.Name), len(fmt.Sprint(node.Value)), len("saves")+len(node.Saves))
		parents[k] = node.Parent
	}
	var places []Place
	b.Canvas, places = LayOut(parents, chars)
	for k, place := range places {
		b.Nodes[k].Place = place
	}
}
