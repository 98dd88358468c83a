package lesson

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/numeral"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/testkit"
)

func TestTheTreeIsThatOfTheRecursion(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		nums := testkit.Rows(9).Draw(t, "nums")
		l, _ := New(nums)
		tree := l.Tree()
		plainCalls, repeats, places := len(tree.Nodes), 0, map[int]int{}
		for k, node := range tree.Nodes {
			var i, j, saves int
			fmt.Sscanf(node.Name, "%d..%d", &i, &j)
			fmt.Sscan(node.Saves, &saves)
			first := slices.IndexFunc(tree.Nodes, func(n Node) bool { return n.Name == node.Name })
			isRepeat, parent := i < j && first < k, tree.Nodes[node.Parent]
			if int64(node.Value) != testkit.Margin(nums[i:j+1]) || isRepeat != (saves > 0) ||
				isRepeat && (node.Original != first || tree.Nodes[first].Returned >= node.Called) ||
				k > 0 && (parent.Called >= node.Called || parent.Returned <= node.Returned || parent.Y >= node.Y) ||
				tree.Steps[node.Called].Node != k || checkSentence(t, nums, tree.Steps[node.Returned].Says) == 0 {
				t.Fatalf("%v: node %d is %+v", nums, k, node)
			}
			if says := tree.Steps[node.Called].Says; strings.Contains(says, "never counts as a repeat") != (i == j) {
				t.Fatalf("%v: of %s it says %q", nums, node.Name, says)
			}
			if node.X-tree.Box/2 < places[node.Y] || node.X+tree.Box/2 > tree.Width {
				t.Fatalf("%v: node %d overlaps its neighbour or the edge", nums, k)
			}
			places[node.Y] = node.X + tree.Box/2
			plainCalls, repeats = plainCalls+saves, repeats+min(saves, 1)
		}
		summary := fmt.Sprintf("makes %d calls. With a memo it makes %d, of which it answers %d ",
			1<<len(nums)-1, len(tree.Nodes), repeats)
		if plainCalls != 1<<len(nums)-1 || strings.Contains(tree.Summary, summary) != (repeats > 0) {
			t.Fatalf("%v: %d calls and %d repeats, but %q", nums, plainCalls, repeats, tree.Summary)
		}
	})
}

func TestTheTreeOfALongRowIsItsFirstFinishedBranch(t *testing.T) {
	l, _ := New(testkit.RandomRow(1, 30))
	tree, calls := l.Tree(), l.Calls()[30-maxTreeLen:]
	if len(tree.Nodes) != 381 || !strings.HasSuffix(tree.Summary, "dp[10][29].") {
		t.Fatalf("%d nodes: %s", len(tree.Nodes), tree.Summary)
	}
	for k, node := range tree.Nodes {
		if c := calls[k]; node.Name != fmt.Sprintf("%d..%d", c.I, c.J) || (node.Saves != "") != (c.Saved != nil) {
			t.Fatalf("node %d is %+v, but the call is %+v", k, node, c)
		}
	}
}

func TestEachDemoGoesWrongOnARowOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, d := range Demos() {
		first, second := testkit.Minimax(d.Row)
		if seen[fmt.Sprint(d.Row)] || d.Wrong.Answer != fmt.Sprint(first < second) || !problem.LeetCode.Allows(d.Row) ||
			d.Right.Answer != fmt.Sprint(first >= second) ||
			!strings.HasSuffix(d.Right.Says, fmt.Sprintf(" %d to %d.", first, second)) {
			t.Errorf("%s on %v: %q against %q", d.ID, d.Row, d.Wrong.Answer, d.Right.Answer)
		}
		seen[fmt.Sprint(d.Row)] = true
		if l, _ := New(d.Row); !strings.Contains(fmt.Sprint(l.Notes), d.Wrong.Says) {
			t.Errorf("%s: the lesson of its row does not show it", d.ID)
		}
	}
}

func TestADemoAnswersAsItsMistakeDoes(t *testing.T) {
	for _, d := range Demos() {
		s := stagings[d.ID]
		for row := range testkit.EveryRow(5, 0, 3) {
			if len(row) > 0 && s.attempt(row).Answer != fmt.Sprint(d.Forms[0](row) == 1) {
				t.Fatalf("%s on %v: %+v", d.ID, row, s.attempt(row))
			}
		}
	}
}

func TestPlayByParityGetsTheBetterSum(t *testing.T) {
	for row := range testkit.EveryRow(6, 0, 2) {
		if len(row)%2 != 0 {
			continue
		}
		var sums [2]int64
		for i, v := range row {
			sums[i%2] += v
		}
		if got, _ := finalScores(moves(row, playedBy(byParity, row))); got != max(sums[0], sums[1]) {
			t.Fatalf("%v: %d", row, got)
		}
	}
}

func TestOnlyAPlayerWithAChoiceIsPraised(t *testing.T) {
	for _, c := range []struct {
		length          int
		second, praised bool
	}{{0, false, false}, {1, false, false}, {1, true, false}, {2, true, false}, {2, false, true}, {3, true, true}} {
		g, _ := NewGame(make([]int64, c.length), c.second)
		g.Take(winner.Left)
		if review := g.Review(); len(review) != 1 || strings.Contains(review[0], "perfectly") != c.praised {
			t.Errorf("%+v: %q", c, review)
		}
	}
}

func TestGuesses(t *testing.T) {
	for row := range testkit.EveryRow(3, 0, 2) {
		l, _ := New(row)
		g, wins := l.Guesses(), testkit.Margin(row) >= 0
		if strings.HasPrefix(g.First, "Right") != wins || strings.HasPrefix(g.Second, "Right") == wins {
			t.Errorf("%v: %+v", row, g)
		}
	}
}

func TestTheExercise(t *testing.T) {
	want := "[{4, 9, 2, 3 6 12 false} {4, 9, 3, 2 7 11 true} {4, 3, 9, 2 13 5 false} {4, 3, 2, 9 6 12 false} " +
		"{3, 4, 9, 2 12 6 true} {3, 4, 2, 9 5 13 false} {3, 2, 4, 9 7 11 false} {3, 2, 9, 4 12 6 true}]"
	if got := fmt.Sprint(OnPaper().Games); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryMethodHasItsWork(t *testing.T) {
	if !slices.EqualFunc(Methods, CountWork([]int64{1}), func(m Method, w Work) bool { return m.ID == w.Method }) {
		t.Error("Methods and CountWork differ")
	}
}

func TestFiguresOfTheLadder(t *testing.T) {
	var got []string
	for _, r := range Ladder() {
		got = append(got, r.Short, r.Long)
	}
	want := "1 1 4 12 20 5,000 86 61,439 400 25,000,000 8,000 125,000,000,000 1,048,576 a number of 1,506 digits"
	if strings.Join(got, " ") != want || numeral.Grouped(big.NewInt(100000)) != "100,000" {
		t.Errorf("got %q", got)
	}
}
