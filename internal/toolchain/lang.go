// Package toolchain builds a solution with its language's own toolchain. Each language is a
// [Language] in a folder of its own, and nothing here knows any of them.
//
// The toolchain decides: a file is compiled before anything is said of it. A pattern
// may add a hint to a real error, or show that the toolchain lacks what the file needs,
// and the error is then still shown.
package toolchain

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/problem"
	"github.com/winner/winner/solutions"
)

// A Language is how to build solutions in it, and how to read their crashes.
type Language struct {
	Name       string
	Folder     string   // of its sample and its starter, in package solutions
	Extensions []string // the usual one first
	Syntax     source.Syntax
	SnakeCase  bool   // the judges write predict_the_winner
	Bool, Int  string // the starter's result, and what takes its place where a number is asked for

	// Build compiles the workspace's text, with the driver if it is to be a function.
	// The driver's protocol is in package runner.
	Build func(w *Workspace) (*Executable, error)

	// BuildVariants builds many changed copies of the text at once, for package repair,
	// which gives it at most MaxVariants.
	BuildVariants func(w *Workspace, texts []string) (*Batch, error)
	MaxVariants   int
	Edits         Edits

	// OtherDialect, if not nil, tells how likely the text is to be in an older dialect,
	// which [Request.OtherDialect] asks for.
	OtherDialect func(source.Tokens) Likelihood

	Crash     Pattern // where a runtime's own report starts; the first group that is set is the cause
	InnerLast bool    // that report gives the innermost call last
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
	Slip  Pattern
	Meant string // $1 stands for the first group of Slip
}

// A Likelihood is how strong the signs of something are.
type Likelihood int

// The likelihoods.
const (
	Unlikely Likelihood = iota
	Possible
	Likely
)

// Owns reports whether path is named as a file in l.
func (l *Language) Owns(path string) bool {
	return slices.Contains(l.Extensions, strings.ToLower(filepath.Ext(path)))
}

// Functions returns the names that the problems' functions may have in l, in order.
func (l *Language) Functions(problems ...problem.Problem) (names []string) {
	for _, p := range problems {
		for _, name := range p.Functions {
			if l.SnakeCase {
				snake := Pattern(`(\B[A-Z])`).Regexp().ReplaceAllString(name, "_$1")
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

// A Feature is something that a file may need and a toolchain may lack.
type Feature struct {
	What   string  // $1 stands for the first group of Sign
	Sign   Pattern // in a real error, when it is lacking
	Remedy string
	Since  int // the first version that has it; see [Newer]

	Present func() bool     // if not nil, tries whether it is there after all
	Instead finding.Finding // if not nil, is said in place of What and Remedy
}

// Newer returns those of the features that came after this version.
func Newer(version int, remedy string, features ...Feature) (newer []Feature) {
	for _, f := range features {
		if f.Remedy = remedy; f.Since > version {
			newer = append(newer, f)
		}
	}
	return newer
}

// lacking returns what an error shows to be missing, or nil.
func lacking(features []Feature, said string) finding.Finding {
	for _, f := range features {
		sign := f.Sign.Regexp()
		if match := sign.FindStringSubmatchIndex(said); match != nil && (f.Present == nil || !f.Present()) {
			what := string(sign.ExpandString(nil, f.What, said, match))
			return cmp.Or[finding.Finding](f.Instead, finding.Lacks{What: what, Remedy: f.Remedy})
		}
	}
	return nil
}

// A Pattern is a regular expression that is compiled when it is first used. Most are
// for errors, and so cost most runs nothing.
type Pattern string

var compiled sync.Map // from Pattern to *regexp.Regexp

// Regexp returns p compiled.
func (p Pattern) Regexp() *regexp.Regexp {
	re, ok := compiled.Load(p)
	if !ok {
		re, _ = compiled.LoadOrStore(p, regexp.MustCompile(string(p)))
	}
	return re.(*regexp.Regexp)
}

// In reports whether text has a match.
func (p Pattern) In(text string) bool { return p.Regexp().MatchString(text) }

// Find returns the first group of the first match, or "".
func (p Pattern) Find(text string) string {
	if match := p.Regexp().FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// FindAll returns the different values that the first group takes, sorted.
func (p Pattern) FindAll(text string) (values []string) {
	for _, match := range p.Regexp().FindAllStringSubmatch(text, -1) {
		values = append(values, match[1])
	}
	slices.Sort(values)
	return slices.Compact(values)
}
