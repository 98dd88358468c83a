package protocol

import (
	"strconv"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/problem"
)

// ReadOutput reads what a program printed for an input of so many games. It returns a reply to
// each or, if they cannot be told apart, one failure.
func ReadOutput(p problem.Problem, printed string, games int) (replies []judge.Reply, failure *judge.Reply) {
	words := strings.Fields(printed)
	if len(words) != games {
		return nil, new(badOutput(p, printed, games))
	}
	for _, word := range words {
		r, ok := readAnswer(p, word)
		if !ok {
			r = badOutput(p, word, 1)
		}
		replies = append(replies, r)
	}
	return replies, nil
}

// readAnswer reads one word of output. A judge compares text, so "-0" and "5.0" are no
// answers. Kattis's default validator ignores case, so "True" is one.
func readAnswer(p problem.Problem, word string) (r judge.Reply, ok bool) {
	if r.Said = word; p.Asks == problem.Wins {
		if strings.EqualFold(word, "true") {
			r.Answer = 1
		}
		return r, r.Answer == 1 || strings.EqualFold(word, "false")
	}
	r.Answer, _ = strconv.ParseInt(word, 10, 64)
	return r, word == strconv.FormatInt(r.Answer, 10)
}

func badOutput(p problem.Problem, printed string, games int) judge.Reply {
	bad := finding.BadOutput{
		Printed: strings.TrimSpace(printed), Games: games, WantsNumber: p.Asks != problem.Wins,
	}
	_, err := strconv.ParseFloat(bad.Printed, 64)
	bad.IsNumber = err == nil && games == 1
	return judge.Reply{Verdict: finding.Wrong, Findings: []finding.Finding{bad}}
}
