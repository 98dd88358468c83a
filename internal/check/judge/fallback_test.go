package judge

import (
	"context"
	"fmt"
	"testing"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/problem/cases"
)

// A build answers with its name up to some length, and fails past it. It notes each row.
type build struct {
	name    string
	longest int
	failure finding.Verdict
	asked   *[]string
}

func (build) Cost() cases.Cost { return cases.Process }

func (b build) Run(_ context.Context, rows [][]int64, _ int, each func(Reply) bool) error {
	for _, row := range rows {
		*b.asked = append(*b.asked, fmt.Sprint(b.name, len(row)))
		r := Reply{Said: b.name}
		if len(row) > b.longest {
			if r = (Reply{Verdict: b.failure}); b.failure == finding.Timeout {
				r.Findings = []finding.Finding{finding.TooSlow{}}
			}
		}
		if !each(r) {
			break
		}
	}
	return nil
}

func TestTheFallbackTakesOnlyWhatIsTooMuch(t *testing.T) {
	for name, c := range map[string]struct {
		brief, usual, faster int // the longest row that each manages; no brief one if 0
		fasterFails          finding.Verdict
		asked, replies       string
	}{
		"not needed":         {0, 99, 99, finding.Timeout, "[u5 u50 u60 u6]", "[u u u u]"},
		"needed":             {0, 20, 99, finding.Timeout, "[u5 u50 f50 f60 u6]", "[u f! f! u]"},
		"too slow as well":   {0, 20, 55, finding.Timeout, "[u5 u50 f50 f60 u60 u6]", "[u f! timeout u]"},
		"after a brief try":  {20, 99, 99, finding.Timeout, "[b5 b50 f50 b60 f60 b6]", "[b f! f! b]"},
		"unable to run this": {20, 99, 0, finding.Crash, "[b5 b50 f50 u50 u60 u6]", "[b u u u]"},
	} {
		var asked, replies []string
		w := &WithFallback{
			Usual:    build{"u", c.usual, finding.Timeout, &asked},
			Fallback: func() Runner { return build{"f", c.faster, c.fasterFails, &asked} },
			Warning:  finding.RanByPyPy{},
		}
		if c.brief > 0 {
			w.ShortTry = build{"b", c.brief, finding.Timeout, &asked}
		}
		rows := [][]int64{make([]int64, 5), make([]int64, 50), make([]int64, 60), make([]int64, 6)}
		err := w.Run(t.Context(), rows, 0, func(r Reply) bool {
			replies = append(replies, r.Said+string(r.Verdict)+map[bool]string{true: "!"}[r.Warning != nil])
			return true
		})
		if err != nil || fmt.Sprint(asked) != c.asked || fmt.Sprint(replies) != c.replies {
			t.Errorf("%s: asked %v, and got %v, %v", name, asked, replies, err)
		}
	}
}
