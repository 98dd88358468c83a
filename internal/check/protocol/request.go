// Package protocol is what passes between a check and whatever runs its solution: the request
// to build (request.go), and all that comes back, each parsed in one place. That is a driver's
// replies (driver.go), a program's output (program.go), and the reports of compilers and
// runtimes (diagnostic.go).
package protocol

import (
	"slices"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/check/syntax"
	"github.com/winner/winner/internal/problem"
)

// Stem is what a solution is saved as, before its extension. Whatever else is written beside it
// has a name that starts with "winner", and so cannot clash with a helper's.
const Stem = "winner_solution"

// A Request is a solution to build, and how.
type Request struct {
	Language *syntax.Language
	Name     string // what messages call the file
	Text     string

	// Problems are those that a function may be for, the likeliest first, or the one
	// that a program is for.
	Problems   []problem.Problem
	AsFunction bool

	Fallback     bool // build what a [Fallback] promises
	IsCopy       bool // it gets only a few short rows, and no verdict rests on it
	NoSanitizers bool // for copies, which build faster so
	Python2      bool
}

// Functions returns the names that the function may have.
func (r Request) Functions() []string { return r.Language.Functions(r.Problems...) }

// ProblemOf returns the problem that has a function of this name, or else the first.
func (r Request) ProblemOf(function string) problem.Problem {
	return r.Problems[max(0, slices.IndexFunc(r.Problems, func(p problem.Problem) bool {
		return slices.Contains(r.Language.Functions(p), function)
	}))]
}

// Tokens returns the text, scanned.
func (r Request) Tokens() source.Tokens { return r.Language.Scan(r.Text) }

// NoFunction returns the error for a file without the function.
func (r Request) NoFunction() error {
	found := finding.NoFunction{Name: r.Functions()[0], Starter: r.Language.Starter(r.Problems[0])}
	return finding.Refuse(finding.CompileError, found)
}

// Uncallable returns the error for a sound file whose function the driver cannot call.
func (r Request) Uncallable(function string) error {
	tokens := r.Tokens()
	return finding.Refuse(finding.CompileError, finding.Uncallable{
		Name: function, Starter: r.Language.Starter(r.ProblemOf(function)),
		File: r.Name, Line: tokens.At(tokens.Defines(function)).Line,
	})
}

// DefinedFunction returns the first of the function's names that the tokens define, and
// where. It is for languages in which a keyword marks each definition.
func (r Request) DefinedFunction(tokens source.Tokens) (name string, index int) {
	for _, name := range r.Functions() {
		if i := tokens.Defines(name); i >= 0 {
			return name, i
		}
	}
	return "", -1
}

// FunctionsVariable returns the setting that tells a driver which functions to look for.
// A name with a + after it may take the length too, and other kinds of list.
func (r Request) FunctionsVariable() string {
	names := slices.Clone(r.Functions())
	for i, name := range names {
		if r.ProblemOf(name).TakesLength {
			names[i] += "+"
		}
	}
	return "WINNER_FUNCTIONS=" + strings.Join(names, " ")
}

// Fallback describes a second way to build a solution, for rows that are too much for the first.
type Fallback struct {
	Sanitized bool            // the first has sanitizers and the second has none
	After     time.Duration   // how long the first is given; 0 for the whole limit
	Warning   finding.Finding // for when the second was needed
}

// Terms are those on which a built solution is run.
type Terms struct {
	Problem   problem.Problem
	Limits    Limits // for each row
	Quiet     bool   // its usual ways of printing, but for a program's answers, do nothing
	MaxPrints int    // bytes of its prints to keep for each row
}

// Limits bound a solution together with all that it starts.
type Limits struct {
	CPU    time.Duration // processor time, so that a busy machine stops nothing
	Idle   time.Duration // time on the wall during which it hardly runs
	Memory int64         // resident bytes
	Output int           // bytes of a program's standard output
}
