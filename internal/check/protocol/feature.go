package protocol

import (
	"strings"

	"github.com/winner/winner/internal/check/finding"
	"github.com/winner/winner/internal/check/source"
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

// Explain returns the findings for an error, which is said of a line and has been shown as a finding.
// The error is set if one of the features is to blame. errorOf runs a probe, and returns its error.
func (r Request) Explain(said string, line int, shown finding.Finding, lacks []Feature, errorOf func(string) string) (
	[]finding.Finding, error,
) {
	for _, f := range lacks {
		sign := f.Sign.Regexp()
		match := sign.FindStringSubmatchIndex(said)
		if match == nil || !f.Tokens.In(r.tokensOn(line)) {
			continue
		}
		expand := func(text string) string { return string(sign.ExpandString(nil, text, said, match)) }
		if f.Sign.In(errorOf(expand(f.Probe))) {
			return nil, finding.Refuse(finding.Unavailable, finding.Lacks{What: expand(f.What), Remedy: f.Remedy}, shown)
		}
	}
	if hint := r.MissingImport(said); hint != nil {
		return []finding.Finding{shown, hint}, nil
	}
	return []finding.Finding{shown}, nil
}

// tokensOn returns a line's tokens with blanks between them, and of a literal only its quotes.
func (r Request) tokensOn(line int) string {
	var words []string
	for _, t := range r.Tokens() {
		if t.Kind == source.Literal {
			t.Text = source.Pattern(`^("""|.)`).Find(t.Text)
		}
		if t.Line == line {
			words = append(words, t.Text)
		}
	}
	return strings.Join(words, " ")
}
