package solution

import "testing"

func TestTheStatementsExamples(t *testing.T) {
	if predictTheWinner([]int{1, 5, 2}) || !predictTheWinner([]int{1, 5, 233, 7}) {
		t.Error("want false for 1 5 2, and true for 1 5 233 7")
	}
}

func TestTheEmptyRowIsTrue(t *testing.T) {
	if !predictTheWinner(nil) {
		t.Error("want true")
	}
}
