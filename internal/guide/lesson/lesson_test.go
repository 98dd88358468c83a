package lesson

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/winner/winner"
	"github.com/winner/winner/internal/testkit"
)

var (
	equation  = regexp.MustCompile(`(-?\d+)((?: [-+] \(?-?\d+\)?)+)(\) / 2)? = (-?\d+)`)
	cellValue = regexp.MustCompile(`dp\[(\d+)\]\[(\d+)\] = (-?\d+)`)
)

// checkSentence does the arithmetic in text again, and returns how much it found.
func checkSentence(t rapid.TB, nums []int64, text string) (found int) {
	for _, m := range equation.FindAllStringSubmatch(text, -1) {
		total, _ := new(big.Int).SetString(m[1], 10)
		for pair := range slices.Chunk(strings.Fields(m[2]), 2) {
			term, _ := new(big.Int).SetString(strings.Trim(pair[1], "()"), 10)
			if pair[0] == "-" {
				term.Neg(term)
			}
			total.Add(total, term)
		}
		if m[3] != "" {
			total.Rsh(total, 1)
		}
		if found++; total.String() != m[4] {
			t.Fatalf("%v: %q is false", nums, m[0])
		}
	}
	for _, m := range cellValue.FindAllStringSubmatch(text, -1) {
		var i, j int
		fmt.Sscan(m[1]+" "+m[2], &i, &j)
		if found++; fmt.Sprint(testkit.Margin(nums[i:j+1])) != m[3] {
			t.Fatalf("%v: %q is false", nums, m[0])
		}
	}
	return found
}

func checkLesson(t rapid.TB, nums []int64) {
	l, err := New(nums)
	if err != nil {
		t.Fatal(err)
	}
	first, second := testkit.Minimax(nums)
	ends, _ := winner.Moves(nums)
	if int64(l.First) != first || int64(l.Second) != second || !slices.Equal(l.Ends, ends) ||
		!strings.Contains(l.Verdict, fmt.Sprintf(" %d to %d", first, second)) {
		t.Fatalf("%v: %s %v", nums, l.Verdict, l.Ends)
	}
	if n := len(nums); n > 0 && (l.Line[n-1].First != first || l.Line[n-1].Second != second ||
		checkSentence(t, nums, l.Reading) != 2) {
		t.Fatalf("%v: %+v, %s", nums, l.Line, l.Reading)
	}

	onPath := 0
	for _, c := range l.Cells {
		i, j := c.I, c.J
		if int64(c.Left) != nums[i]-testkit.Margin(nums[i+1:j+1]) ||
			int64(c.Right) != nums[j]-testkit.Margin(nums[i:j]) ||
			c.Value != max(c.Left, c.Right) || l.Cell(i, j) != c || checkSentence(t, nums, c.Says) != 1+2*min(1, j-i) {
			t.Fatalf("%v: %+v", nums, c)
		}
		if c.OnPath {
			onPath++
		}
	}
	if onPath != len(nums) {
		t.Fatalf("%v: %d cells on the path", nums, onPath)
	}

	for _, s := range l.Fusion {
		var values []int64
		for _, b := range s.Blocks {
			values = append(values, int64(b.Value))
		}
		if s.Kind == "fuse" && testkit.Margin(values) != first-second ||
			s.Kind != "done" && checkSentence(t, nums, s.Says) != 1 ||
			s.Kind == "done" && !strings.Contains(s.Says, fmt.Sprintf("is %d,", first-second)) {
			t.Fatalf("%v: %+v", nums, s)
		}
	}

	spared := int64(len(l.Calls()))
	for _, call := range l.Calls() {
		if call.Saved != nil {
			spared += call.Saved.Int64()
		}
	}
	want := fmt.Sprint(spared, len(l.Calls()), len(l.Cells), len(l.Cells), len(nums)+len(l.Fusion)-1)
	steps := []string{l.Work[0].Steps, l.Work[1].Steps, l.Work[2].Steps, l.Work[3].Steps, l.Work[4].Steps}
	if got := strings.Join(steps, " "); got != want {
		t.Fatalf("%v: work %s, counted %s", nums, got, want)
	}

	var places [2]int64
	for i, v := range nums {
		places[i%2] += v
	}
	notes := fmt.Sprint(l.Notes)
	if strings.Contains(notes, fmt.Sprintf("Both players end on %d.", first)) != (first == second) ||
		strings.Contains(notes, fmt.Sprintf("up to %d, and the 2nd, 4th, ... to %d.", places[0], places[1])) !=
			(len(nums) > 0 && len(nums)%2 == 0) {
		t.Fatalf("%v: %s", nums, notes)
	}
	greedy := regexp.MustCompile(`the (\w+) player always.*ends on (\S+) to (\S+), which is (\d+)`)
	if m := greedy.FindStringSubmatch(notes); m != nil {
		var own, rest, short int64
		fmt.Sscan(strings.Join(m[2:], " "), &own, &rest, &short)
		if own+rest != first+second || short <= 0 ||
			own+short != map[string]int64{"first": first, "second": second}[m[1]] {
			t.Fatalf("%v: %s", nums, notes)
		}
	}
}

func TestEveryFigureAgreesWithMinimax(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) { checkLesson(t, testkit.Rows(10).Draw(t, "nums")) })
	for _, nums := range [][]int64{{}, {math.MaxInt64}, {0, math.MaxInt64, 0, 0}, {1, 1 - math.MaxInt64}} {
		checkLesson(t, nums)
	}
}

func TestWhereGreedyGoesWrong(t *testing.T) {
	l, _ := New([]int64{1, 5, 233, 7})
	for _, want := range []string{
		"move 1 goes wrong: it takes 7 from the right, where 1 from the left",
		"ends on 12 to 234, which is 222 points", "names the wrong winner",
	} {
		if !strings.Contains(l.Notes[0].Text, want) {
			t.Errorf("%q lacks %q", l.Notes[0].Text, want)
		}
	}
}

// Greedy play gives nothing away against the line from Moves here, but does against itself.
func TestGreedyIsNotCalledLuckyWhereItsAnswerIsWrong(t *testing.T) {
	if l, _ := New([]int64{0, 1, 0, 0, 1, 2, 1}); l.Notes[0].Title != "Greedy goes wrong" {
		t.Errorf("got %+v", l.Notes[0])
	}
}

func TestTheOpponentNeverGivesAwayAPoint(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		nums := testkit.Rows(12).Draw(t, "nums")
		g, _ := NewGame(nums, rapid.Bool().Draw(t, "second"))
		for !g.Over() {
			before, end := fmt.Sprint(g.Moves(), g.Slips), winner.End(rapid.IntRange(0, 1).Draw(t, "end"))
			g.Take(end)
			if !g.Undo() || fmt.Sprint(g.Moves(), g.Slips) != before {
				t.Fatalf("%v: undo did not restore %s", nums, before)
			}
			g.Take(end)
		}
		var slips []Slip
		row := nums
		for turn, m := range g.Moves() {
			best, _ := testkit.Minimax(row)
			better := row[0]
			if m.End == "left" {
				better, row = row[len(row)-1], row[1:]
			} else {
				row = row[:len(row)-1]
			}
			if _, later := testkit.Minimax(row); m.Takes+later < best {
				if m.Player != g.You {
					t.Fatalf("%v: the opponent slipped at move %d", nums, turn+1)
				}
				slips = append(slips,
					Slip{turn + 1, g.ends[turn], Number(m.Takes), Number(better), Number(best - m.Takes - later)})
			}
		}
		if !slices.Equal(g.Slips, slips) {
			t.Fatalf("%v: slips %v, want %v", nums, g.Slips, slips)
		}
	})
}

func TestFollowingTheHintsPlaysTheLineOfSolve(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		nums := testkit.Rows(30).Draw(t, "nums")
		g, _ := NewGame(nums, rapid.Bool().Draw(t, "second"))
		for !g.Over() {
			if strings.Contains(g.Hint(), "right") {
				g.Take(winner.Right)
			} else {
				g.Take(winner.Left)
			}
		}
		if want, _ := winner.Moves(nums); !slices.Equal(g.ends, want) || len(g.Slips) > 0 {
			t.Fatalf("%v: played %v, want %v", nums, g.ends, want)
		}
	})
}

func TestADealCanBeWonButNotGreedily(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 100 {
		second := i%2 == 1
		nums := Deal(rng, second)
		g, _ := NewGame(nums, second)
		for !g.Over() {
			g.Take(map[bool]winner.End{true: winner.Right}[nums[g.Hi] > nums[g.Lo]])
		}
		if margin := testkit.Margin(nums); margin == 0 || (margin < 0) != second ||
			!strings.HasPrefix(g.Result(), "You lose") {
			t.Fatalf("%v, second %v: margin %d, and greedily: %s", nums, second, margin, g.Result())
		}
	}
}

func BenchmarkHundredNumbers(b *testing.B) {
	nums := testkit.RandomRow(1, MaxLen)
	for b.Loop() {
		l, err := New(nums)
		if err == nil {
			_, err = json.Marshal(l)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
