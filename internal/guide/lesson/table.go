package lesson

import (
	"fmt"

	"github.com/winner/winner"
)

// A Cell is dp[i][j], with how it is worked out.
type Cell struct {
	I      int    `json:"i"`
	J      int    `json:"j"`
	Value  Number `json:"value"`
	Left   Number `json:"-"` // the margins if the mover takes each end
	Right  Number `json:"-"`
	OnPath bool   `json:"onPath"` // perfect play passes through this sub-row
	Says   string `json:"says"`
}

// Cell returns dp[i][j], for i ≤ j.
func (l *Lesson) Cell(i, j int) Cell {
	below := len(l.row) - 1 - i // lines filled earlier, of 1, 2, ... cells
	return l.Cells[below*(below+1)/2+j-i]
}

// CellWidth returns the length of the table's longest figure, with its sign.
func (l *Lesson) CellWidth() (width int) {
	for _, c := range l.Cells {
		width = max(width, len(fmt.Sprint(c.Value)))
	}
	return width
}

// options returns the mover's margin on a[i..j] after taking each end.
func (l *Lesson) options(i, j int) (left, right Number) {
	return l.Nums[i] - l.Margin(i+1, j), l.Nums[j] - l.Margin(i, j-1)
}

func (l *Lesson) cells() []Cell {
	n := len(l.row)
	onPath := map[[2]int]bool{}
	i, j := 0, n-1
	for _, end := range l.Ends {
		if onPath[[2]int{i, j}] = true; end == winner.Left {
			i++
		} else {
			j--
		}
	}
	cells := make([]Cell, 0, n*(n+1)/2)
	for i := n - 1; i >= 0; i-- {
		for j := i; j < n; j++ {
			c := Cell{I: i, J: j, Value: l.Margin(i, j), OnPath: onPath[[2]int{i, j}]}
			c.Left, c.Right = l.options(i, j)
			c.Says = l.describe(c)
			cells = append(cells, c)
		}
	}
	return cells
}

func (l *Lesson) describe(c Cell) string {
	i, j := c.I, c.J
	if i == j {
		return fmt.Sprintf("One number is left, and the mover takes it.\nSo dp[%d][%d] = %d.", i, j, c.Value)
	}
	choice := "Both are equally good"
	if c.Left != c.Right {
		choice = map[bool]string{true: "Left is better", false: "Right is better"}[c.Left > c.Right]
	}
	return fmt.Sprintf("Take %d from the left, leaving the opponent dp[%d][%d]: %d - %s = %d.\n"+
		"Take %d from the right, leaving the opponent dp[%d][%d]: %d - %s = %d.\n%s, so dp[%d][%d] = %d.",
		l.Nums[i], i+1, j, l.Nums[i], l.Margin(i+1, j).Term(), c.Left,
		l.Nums[j], i, j-1, l.Nums[j], l.Margin(i, j-1).Term(), c.Right, choice, i, j, c.Value)
}

// reading says how the answer is read from the table.
func (l *Lesson) reading() string {
	last := len(l.row) - 1
	if last < 0 {
		return "The empty row has no table. Nobody moves, so the margin is 0 and the first player wins."
	}
	margin, verdict := l.Margin(0, last), "That is below 0, so the first player loses"
	if margin >= 0 {
		verdict = "That is at least 0, so the first player wins"
	}
	sum := l.First + l.Second
	return fmt.Sprintf("The whole row is dp[0][%d] = %d. %s. The numbers add up to %d, "+
		"so the first player's score is (%d + %s) / 2 = %d.", last, margin, verdict, sum, sum, margin.Term(), l.First)
}
