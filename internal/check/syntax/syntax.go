// Package syntax has each language as data: how its files are named and cut into tokens, its
// usual slips, and how it reports a crash. Building is the job of package toolchain.
package syntax

import (
	"path"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/solutions"
)

// All are the languages that can be checked.
var All = []*Language{Python, Java, CPP, C, Go, JavaScript, TypeScript, Rust}

// A Language is what can be known of one without its toolchain.
type Language struct {
	Name       string
	Folder     string   // of its sample and its starter, in package solutions
	Extensions []string // the usual one first
	source.Syntax
	SnakeCase bool   // the judges write predict_the_winner
	Bool, Int string // the starter's result, and what takes its place where a number is asked for

	Edits       Edits
	MaxVariants int // how many changed copies can be built and tried in a few seconds

	MissingImport source.Pattern // in an error; the first group that is set is what was not found
	Libraries     string         // that solutions import, standard or the judges', with blanks between

	Crash     source.Pattern // where a runtime's own report starts; the first group that is set is the cause
	InnerLast bool           // that report gives the innermost call last
}

// Edits are the changes, beyond those that suit every language, that may mend a slip.
type Edits struct {
	Words  map[string]string // one word for another, such as "pop" for "shift"
	Wider  map[string]string // a type, or a limit of one, that holds more
	Idioms []Idiom
	Huge   string // a literal near 10¹⁸
}

// An Idiom is a slip of several tokens within a line, and what was meant.
type Idiom struct {
	Slip  source.Pattern
	Meant string // $1 stands for the first group of Slip
}

// Owns reports whether name is named as a file in l.
func (l *Language) Owns(name string) bool {
	return slices.Contains(l.Extensions, strings.ToLower(path.Ext(name)))
}

// Functions returns the names that the problems' functions may have in l, in order.
func (l *Language) Functions(problems ...problem.Problem) (names []string) {
	for _, p := range problems {
		for _, name := range p.Functions {
			if l.SnakeCase {
				snake := source.Pattern(`(\B[A-Z])`).Regexp().ReplaceAllString(name, "_$1")
				names = append(names, strings.ToLower(snake))
			}
			names = append(names, name)
		}
	}
	return names
}

// Starter returns the empty function that a solution to p starts from.
func (l *Language) Starter(p problem.Problem) string {
	usual := problem.LeetCode
	changes := []string{l.Functions(usual)[0], l.Functions(p)[0], usual.Parameter, p.Parameter}
	if p.Asks != problem.Wins {
		changes = append(changes, l.Bool, l.Int)
	}
	return strings.NewReplacer(changes...).Replace(solutions.Starter(l.Folder))
}

// Of returns the language that path is named as a file in, or nil.
func Of(path string) *Language {
	if i := slices.IndexFunc(All, func(l *Language) bool { return l.Owns(path) }); i >= 0 {
		return All[i]
	}
	return nil
}

// Names lists the languages with their usual extensions, for messages.
func Names() (names []string) {
	for _, l := range All {
		names = append(names, l.Name+" ("+l.Extensions[0]+")")
	}
	return names
}
