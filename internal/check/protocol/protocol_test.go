package protocol

import (
	"slices"
	"strings"
	"testing"

	"github.com/winner/winner/internal/problem"
)

func TestMarksSplitAcrossWrites(t *testing.T) {
	text := "loading" + mark + "ready\n\x1eab\n" + mark + "5 true\r\nrest"
	for size := 1; size <= len(text); size++ {
		var got []string
		out := Transcript{OnMark: func(prints, said string) error { got = append(got, prints, said); return nil }}
		for piece := range slices.Chunk([]byte(text), size) {
			out.Write(piece)
		}
		if want := []string{"loading", "ready", "\x1eab\n", "5 true"}; !slices.Equal(got, want) || string(out.pending) != "rest" {
			t.Fatalf("in pieces of %d: got %q, with %q pending", size, got, out.pending)
		}
	}
}

func TestAProgramsAnswerIsReadAsAJudgeReadsIt(t *testing.T) {
	for _, c := range []struct {
		problem  problem.Problem
		good, no string
	}{
		{problem.CSES, "0 -5 9000000000", "-0 +5 05 5.0 5n 1e3 true 99999999999999999999"},
		{problem.LeetCode, "true False TRUE", "1 0 yes"},
	} {
		for _, word := range strings.Fields(c.good + " " + c.no) {
			_, ok := readAnswer(c.problem, word)
			if ok != slices.Contains(strings.Fields(c.good), word) {
				t.Errorf("%s: about %q, got %v", c.problem.Name, word, ok)
			}
		}
	}
}
