package toolchain

import (
	"fmt"
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/protocol"
	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/problem"
)

// A Feature is something that the judges have and a toolchain may lack.
//
// It is blamed for an error only if Probe, which is sound, fails here with the same Sign. In What
// and Probe, $1 stands for the first group of Sign. A probe runs unconfined, so that group must be
// a choice among fixed words.
type Feature struct {
	What   string
	Sign   source.Pattern // in the error's own words
	Probe  string         // a whole program that uses it
	Tokens source.Pattern // where any slip could give that Sign: what the cited line's tokens must have too
	Remedy string
}

// Features returns the features, each with this remedy.
func Features(remedy string, features ...Feature) []Feature {
	for i := range features {
		features[i].Remedy = remedy
	}
	return features
}

// explain returns the findings for an error, which is said of a line and has been shown as a
// finding. The error is set if the toolchain is to blame.
func (w *Workspace) explain(said string, line int, shown finding.Finding) ([]finding.Finding, error) {
	for _, f := range w.Lacks {
		sign := f.Sign.Regexp()
		match := sign.FindStringSubmatchIndex(said)
		if match == nil || w.Path == "" || !f.Tokens.In(w.tokensOn(line)) { // a probe has no path
			continue
		}
		expand := func(text string) string { return string(sign.ExpandString(nil, text, said, match)) }
		if f.Sign.In(w.ErrorOf(expand(f.Probe))) {
			return nil, finding.Refuse(finding.Unavailable, finding.Lacks{What: expand(f.What), Remedy: f.Remedy}, shown)
		}
	}
	if hint := w.MissingImport(said); hint != nil {
		return []finding.Finding{shown, hint}, nil
	}
	return []finding.Finding{shown}, nil
}

// tokensOn returns a line's tokens with blanks between them, and of a literal only its quotes.
func (w *Workspace) tokensOn(line int) string {
	var words []string
	for _, t := range w.Tokens() {
		if t.Kind == source.Literal {
			t.Text = source.Pattern(`^("""|.)`).Find(t.Text)
		}
		if t.Line == line {
			words = append(words, t.Text)
		}
	}
	return strings.Join(words, " ")
}

// ErrorOf builds and runs a program of our own, and returns its error, or "".
func (w *Workspace) ErrorOf(program string) string {
	_, err := Probe(w, fmt.Sprint(w.Language.Name, w.Python2, program), func(scratch *Workspace) (string, error) {
		scratch.Text, scratch.Python2, scratch.Problems = program, w.Python2, []problem.Problem{{}}
		scratch.NoSanitizers = true
		exe, err := w.builder.Build(scratch)
		if err != nil {
			return "", err
		}
		return scratch.Compile(exe.Args)
	})
	if err == nil {
		return ""
	}
	return protocol.ReadDiagnostic(err.Error()).All
}
