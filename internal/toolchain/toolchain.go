// Package toolchain builds a solution with its language's own toolchain. Each language is a
// [Language] in a folder of its own, and nothing here knows any of them.
//
// The toolchain decides: a file is compiled before anything is said of it. A pattern
// may add a hint to a real error, or show that the toolchain lacks what the file needs,
// and the error is then still shown.
package toolchain

import (
	"cmp"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
)

// A Builder builds the solutions of one language.
type Builder struct {
	// Build compiles the workspace's text, with the driver if it is to be a function.
	Build func(w *Workspace) (*Executable, error)

	// BuildVariants builds many changed copies of the text at once.
	BuildVariants func(w *Workspace, texts []string) (*Batch, error)
}

// A Feature is something that a file may need and a toolchain may lack.
type Feature struct {
	What   string         // $1 stands for the first group of Sign
	Sign   source.Pattern // in a real error, when it is lacking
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
