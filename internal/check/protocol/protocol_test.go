package protocol

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/check/syntax"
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

// recorded holds what read makes of each output in an archive to its heading.
func recorded(t *testing.T, name string, read func(r Request, out string) (line int, said string)) {
	archive, err := txtar.ParseFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		heading := strings.Split(file.Name, " | ")
		r := Request{Language: syntax.Of(heading[0])}
		line, said := read(r, string(file.Data))
		if hint := r.MissingImport(said); hint != nil {
			said += finding.Text(hint)
		}
		for _, want := range heading[2:] {
			if want, absent := strings.CutPrefix(want, "!"); strings.Contains(said, want) == absent || fmt.Sprint(line) != heading[1] {
				t.Errorf("%s, about %q: got line %d and\n%s", file.Name, want, line, said)
			}
		}
	}
}

func TestRecordedCompilers(t *testing.T) {
	recorded(t, "compilers.txtar", func(_ Request, out string) (int, string) {
		d := ReadDiagnostic(out)
		if !d.BlamesSolution || strings.Contains(d.All, CallFile) {
			t.Errorf("the wrong party is blamed for\n%s", out)
		}
		return d.Line, d.First
	})
}

func TestRecordedCrashes(t *testing.T) {
	recorded(t, "crashes.txtar", func(r Request, out string) (int, string) {
		_, crash := r.ReadCrash(out)
		if crash == nil {
			t.Fatal("no crash in\n", out)
		}
		return crash.Line, crash.Cause
	})
}

func TestOnlyASlipInALibrarysNameIsCalledOne(t *testing.T) {
	for name, want := range map[string]string{
		"functool": "mean functools", "colections": "mean collections", "mtah": "mean math", "Math": "mean math",
		"table": "It needs table", "ops": "It needs ops", "collections.abcd": "",
	} {
		got := Request{Language: syntax.Python}.MissingImport("ModuleNotFoundError: No module named '" + name + "'")
		if got == nil != (want == "") || got != nil && !strings.Contains(finding.Text(got), want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestTheSearchReadsAReplyAsTheCheckDoes(t *testing.T) {
	trials := NewTrials(problem.LeetCode, true, [][]int64{{1, 5, 233, 7}, {1, 5, 2}}, 1)
	for said, want := range map[string]bool{
		"9 true,9 false": true, "9 222,9 0": true, "9 -3,9 False": true,
		"9 true,9 -2": false, "9 true": false, "9 1.0,9 0": false, "9 true,9 None": false,
	} {
		var replies []judge.Reply
		for i, text := range strings.Split(said, ",") {
			replies = append(replies, trials.Read(i, "", text)...)
		}
		if got := judge.AreRight(problem.LeetCode, replies, [][]int64{{1, 5, 233, 7}, {1, 5, 2}}); got != want {
			t.Errorf("%s: got %v", said, got)
		}
	}
}

func TestOfAFloodOnlyTheStartAndTheEndAreKept(t *testing.T) {
	var got string
	out := Transcript{Keep: 5, OnMark: func(prints, said string) error { got = prints + said; return nil }}
	out.Write([]byte("first"))
	for range 5000 {
		out.Write(make([]byte, 1000))
	}
	out.Write([]byte("last" + mark + "said\n"))
	if !strings.HasPrefix(got, "first") || !strings.HasSuffix(got, "lastsaid") || len(got) > 1<<20 || out.Printed() != 5_000_009 {
		t.Errorf("%d bytes are kept, of %d", len(got), out.Printed())
	}
}
