package source

import (
	"regexp"
	"slices"
	"sync"
)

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
