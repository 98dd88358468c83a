package mistake

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/internal/problem/cases"
	"github.com/winner/winner/internal/testkit"
)

func answers(form Form, rows [][]int64) []int64 {
	got := make([]int64, len(rows))
	for i, row := range rows {
		got[i] = form(row)
	}
	return got
}

// Rows that tell the names apart without the long ones do so with them.
func shortChecks(p problem.Problem) [][]int64 {
	cost := map[bool]cases.Cost{true: cases.Call, false: cases.Process}[p.IsFunction() || p.MaxGames > 0]
	rows := cases.Rows(cases.PlanFor(p, cost).First)
	return slices.DeleteFunc(rows, func(row []int64) bool { return len(row) > min(200, p.MaxLen-6) })
}

// Every form must also be wrong somewhere, or its mistake is not possible in that problem.
func TestNoTwoNamesBehaveAlike(t *testing.T) {
	for _, p := range problem.All {
		rows := shortChecks(p)
		names := map[string]string{fmt.Sprint(answers(p.Want, rows)): "a right solution"}
		for _, m := range For(p) {
			for i, form := range m.Forms {
				key := fmt.Sprint(answers(form, rows))
				if other, seen := names[key]; seen && other != m.ID {
					t.Errorf("%s: form %d of %s behaves as %s", p.Name, i, m.ID, other)
				}
				names[key] = m.ID
			}
		}
	}
}

func TestDiagnosisNeedsEveryAnswerToMatch(t *testing.T) {
	for _, p := range problem.All {
		rows := shortChecks(p)
		for _, m := range For(p) {
			got := answers(m.Forms[0], rows)
			if found := Diagnose(p, rows, got); found == nil || found.ID != m.ID {
				t.Errorf("%s: %s was diagnosed as %v", p.Name, m.ID, found)
			}
			got[len(got)-1] ^= 1
			if found := Diagnose(p, rows, got); found != nil {
				t.Errorf("%s: %s with one answer changed was diagnosed as %s", p.Name, m.ID, found.ID)
			}
		}
	}
}

func TestARowMustShowTheMistakeAndNotOnlyTheTie(t *testing.T) {
	p := problem.LeetCode
	rows := shortChecks(p)
	found := Diagnose(p, rows, answers(func(nums []int64) int64 { return p.Answer(0, Greedy(nums)-1) }, rows))
	if found == nil || found.ID != "greedy" || !found.LosesTies {
		t.Fatalf("got %+v", found)
	}
	if found.Shows([]int64{0}) || !found.Shows([]int64{1, 1, 3, 2}) {
		t.Error("a tie shows greed, or a greedy loss does not")
	}
}

func TestAMistakeSpeaksOfItsOwnProblem(t *testing.T) {
	for _, p := range problem.All {
		for _, m := range append(For(p), StateLeak(p)) {
			for _, other := range problem.All {
				if m.What == "" || other.Judge != p.Judge && strings.Contains(m.What+m.Fix, other.Judge) {
					t.Errorf("%s, %s: %s %s", p.Name, m.ID, m.What, m.Fix)
				}
			}
		}
	}
}

func TestRowsThatFooledPublicSolutions(t *testing.T) {
	p := problem.LeetCode
	rows := map[string][][]int64{
		"parity":          {{0, 0, 7, 6, 5, 6, 1}, {0, 0, 1, 0, 0, 2, 2}},
		"greedy":          {{3, 6, 4, 0, 2}},
		"settles_for_tie": {{0, 1, 0, 1, 0}},
		"base_case":       {{1, 2, 1}},
		"lookahead":       {{1, 2, 0, 0}},
	}
	for _, m := range For(p) {
		for _, row := range rows[m.ID] {
			if m.Forms[0](row) == p.Want(row) {
				t.Errorf("%s is right on %v", m.ID, row)
			}
		}
		delete(rows, m.ID)
	}
	if len(rows) > 0 {
		t.Errorf("not in the catalogue: %v", rows)
	}
}

func TestTheTablesAreRightWithoutTheirFaults(t *testing.T) {
	for row := range testkit.EveryRow(6, -1, 2) {
		first, second := testkit.Minimax(row)
		if byMargins[int64](row, 0) != first-second || bySum[int64](row, 0) != first || byPairs[int64](row, 0) != first {
			t.Fatalf("%v", row)
		}
	}
}

func TestTheDocsListEveryID(t *testing.T) {
	doc, err := os.ReadFile("../../../docs/check.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range append(slices.Clone(catalogue), entry{Mistake: StateLeak(problem.LeetCode)}) {
		if !strings.Contains(string(doc), "| `"+e.ID+"` |") {
			t.Errorf("docs/check.md lacks %s", e.ID)
		}
	}
}
