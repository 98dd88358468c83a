package protocol

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/problem"
)

// A driver loads a solution and calls its function. WINNER_ROWS names a file with a line
// for each row: its length, and then its numbers. Once the solution is loaded, the driver
// writes one of
//
//	␞winner ready predictTheWinner
//	␞winner ready predictTheWinner AssertionError   (leftover code stopped with this)
//	␞winner uncallable predictTheWinner
//	␞winner missing
//
// and then after each call the nanoseconds taken and the value returned:
//
//	␞winner 1200 true
//
// Standard input is at its end for every call. Where loading a file runs it, there is one empty
// line before that, so that the driver can tell leftover code that reads input.

// Rows writes rows as a driver reads them.
func Rows(rows [][]int64) string {
	var text strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&text, len(row), problem.Join(row, " "))
	}
	return text.String()
}

// Loaded is what a driver says once it has loaded the solution.
type Loaded struct {
	Function string
	Warning  finding.Finding // may be nil
}

// ReadLoaded reads the first thing that a driver says.
func (r Request) ReadLoaded(said string) (loaded Loaded, err error) {
	switch words := append(strings.Fields(said), "", "", ""); {
	case words[0] == "uncallable":
		return loaded, r.Uncallable(words[1])
	case words[0] != "ready" || words[1] == "":
		return loaded, r.NoFunction()
	case words[2] != "":
		return Loaded{words[1], finding.Leftovers{Error: words[2]}}, nil
	default:
		return Loaded{Function: words[1]}, nil
	}
}

// ReadReply reads what a driver says after a call.
func ReadReply(p problem.Problem, said string) (r judge.Reply) {
	took, value, _ := strings.Cut(said, " ")
	nanoseconds, _ := strconv.ParseInt(took, 10, 64)
	r.Took, r.Said = time.Duration(nanoseconds), value

	number, err := strconv.ParseInt(value, 10, 64)
	isNumber, wantsNumber := err == nil && value != "-0", p.Asks != problem.Wins
	switch {
	case wantsNumber && isNumber:
		r.Answer = number
	case !wantsNumber && (value == "true" || value == "True"):
		r.Answer, r.Said = 1, "true"
	case !wantsNumber && (value == "false" || value == "False"):
		r.Said = "false"
	case !wantsNumber && isNumber: // LeetCode takes any number but 0 for true
		r.Answer, r.Findings = min(1, max(number, -number)), []finding.Finding{finding.ReturnedNumber{Value: value}}
		if r.Answer != number {
			r.Warning = finding.NumberForTruth{}
		}
	default:
		r.Verdict, r.Said = finding.Wrong, ""
		r.Findings = []finding.Finding{finding.NotAnAnswer{Value: Excerpt(value, 200), WantsNumber: wantsNumber}}
	}
	return r
}
