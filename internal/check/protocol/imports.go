package protocol

import (
	"cmp"
	"strings"

	"github.com/winner/winner/internal/check/finding"
)

// MissingImport returns the hint for an error about an import that was not found, or nil. The
// import is a library's name misspelt, or else perhaps a file of the student's that is not here.
func (r Request) MissingImport(said string) finding.Finding {
	match := r.Language.MissingImport.Regexp().FindStringSubmatch(said)
	if match == nil {
		return nil
	}
	name, isWithinLibrary := cmp.Or(match[1:]...), false
	for library := range strings.FieldsSeq(r.Language.Libraries) {
		_, lastPart, _ := strings.Cut(library, "::")
		if isNear(name, library) || name != "" && name == lastPart {
			return finding.Misspelt{Name: name, Near: library}
		}
		rest, starts := strings.CutPrefix(name, library)
		isWithinLibrary = isWithinLibrary || starts && (rest == "" || strings.ContainsAny(rest[:1], "./:"))
	}
	if isWithinLibrary {
		return nil
	}
	return finding.MissingHelper{Name: name}
}

// isNear reports whether one slip in typing makes b of a: a letter more, fewer or other, or two
// exchanged. Any two very short names are so near, and so do not count.
func isNear(a, b string) bool {
	if a == b || min(len(a), len(b)) < 3 {
		return false
	}
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) == 1 || len(a) == 2 && b == a[1:]+a[:1]
}
