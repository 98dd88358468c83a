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

// NewTrials puts so many games into each input, where a program takes several.
func NewTrials(p problem.Problem, asFunction bool, rows [][]int64, games int) Trials {
	return Trials{p, asFunction, slices.Collect(slices.Chunk(rows, max(1, min(games, p.MaxGames))))}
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

// Read returns the replies in what a host said after the trial at an index.
func (t Trials) Read(trial int, prints, said string) (replies []judge.Reply) {
	if t.asFunction {
		replies = []judge.Reply{ReadReply(t.problem, said)}
	} else if trial < len(t.games) {
		replies, _ = ReadOutput(t.problem, said, len(t.games[trial]))
	}
	for i := range replies {
		replies[i].Prints = prints
	}
	return replies
}
