package protocol

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/judge"
	"github.com/winner/winner/internal/problem"
)

// A host tries many variants of a solution in one process, where a process for each would be
// slow. Its arguments name the variants. WINNER_ROWS names a file with a line for each trial: a
// row as a driver gets it, or a program's whole input with a semicolon for each line end.
//
// After each trial the host says what a driver would, or the words that the program printed. It
// says [NextVariant] once it has started, and after each variant. A trial gets WINNER_PATIENCE
// milliseconds of processor time. A variant that ends the host has failed, and a new host goes on
// from the next.

// NextVariant is what a host says between variants.
const NextVariant = "next variant"

// Trials are rows as a host gets them.
type Trials struct {
	problem    problem.Problem
	asFunction bool
	games      [][][]int64 // for each trial
}

// NewTrials puts a program's games in pairs, which is enough to show what one leaves for the next.
func NewTrials(p problem.Problem, asFunction bool, rows [][]int64) Trials {
	return Trials{p, asFunction, slices.Collect(slices.Chunk(rows, 1+min(1, p.MaxGames)))}
}

// Text returns the file for the host.
func (t Trials) Text() (text string) {
	for _, games := range t.games {
		if t.asFunction {
			text += Rows(games)
		} else {
			text += strings.ReplaceAll(t.problem.Input(games...), "\n", ";") + "\n"
		}
	}
	return text
}

// AreRight reports whether what a host said for one variant is the right answer to every trial.
func (t Trials) AreRight(said []string) bool {
	return slices.EqualFunc(said, t.games, func(said string, games [][]int64) bool {
		replies, _ := ReadOutput(t.problem, said, len(games))
		if t.asFunction {
			replies = []judge.Reply{ReadReply(t.problem, said)}
		}
		return slices.EqualFunc(replies, games, func(r judge.Reply, row []int64) bool {
			return r.Said != "" && r.Answer == t.problem.Want(row)
		})
	})
}
