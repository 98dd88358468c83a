package web

import (
	"fmt"
	"math"
	"strconv"

	"github.com/winner/winner/internal/guide/lesson"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
)

// A plot is counted work against length, in the coordinates of the page's SVG.
type plot struct {
	Curves         []curve
	Lengths, Steps []tick
}

type curve struct {
	Method, Points string
	LabelY         float64
}

type tick struct {
	At    float64
	Label string
}

func newPlot() (p plot) {
	x := func(n int) float64 { return math.Round(50 + 12*float64(n)) }
	y := func(steps float64) float64 { return math.Round(10*(214-33*math.Log10(steps))) / 10 }

	row := cases.NewMaker(problem.LeetCode, 1).Random(20, 100)
	for i, work := range lesson.CountWork(row) {
		if work.Method == "rolling" {
			continue // it is the table's curve
		}
		c := curve{Method: work.Method}
		for n := 1; n <= len(row); n++ {
			steps, _ := strconv.ParseFloat(lesson.CountWork(row[:n])[i].Steps, 64) // always digits
			c.LabelY = y(steps)
			c.Points += fmt.Sprintf("%g,%g ", x(n), c.LabelY)
		}
		p.Curves = append(p.Curves, c)
	}
	for _, n := range []int{1, 5, 10, 15, 20} {
		p.Lengths = append(p.Lengths, tick{x(n), strconv.Itoa(n)})
	}
	for i, label := range []string{"1", "100", "10,000", "1,000,000"} {
		p.Steps = append(p.Steps, tick{y(math.Pow(100, float64(i))), label})
	}
	return p
}
