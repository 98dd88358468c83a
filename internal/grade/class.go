package grade

// This file finds the level of a download at which the students are.

import (
	"fmt"
	"maps"
	"slices"

	"github.com/winner/winner/internal/check/source"
)

const (
	// What a system leaves at the top of a folder, and is no one's.
	litter source.Pattern = `^(\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini|~\$.*)$`
	// What a teacher leaves there.
	paperwork source.Pattern = `^(?i:(readme|licen[cs]e)(\.\w+)?|[^.~].*\.(csv|xlsx?|ods))$`
)

// classEntries returns the entries without what is no one's at the top, and without the folders
// that hold students and are none.
func (d *Download) classEntries() []entry {
	for entries := slices.Clone(d.entries); ; {
		entries = slices.DeleteFunc(entries, func(e entry) bool {
			if len(e.path) == 1 && e.mode.IsRegular() && paperwork.In(e.path[0]) && !isFromSite(e.path[0]) {
				d.Notes = append(d.Notes, fmt.Sprintf("Passed over, as no student's: %s", e.path[0]))
				return true
			}
			return len(e.path) == 0 || litter.In(e.path[0])
		})
		holders, isLone := sectionsIn(entries), isWrapped(entries)
		if isLone {
			holders[entries[0].path[0]] = true
		} else if len(holders) == 0 {
			return entries
		}
		for _, name := range slices.Sorted(maps.Keys(holders)) {
			d.Notes = append(d.Notes, fmt.Sprintf("What the folder %s holds is taken to be students.", name))
		}
		for i, e := range entries {
			if isLone {
				entries[i].path = e.path[1:]
			} else if holders[e.path[0]] {
				entries[i].path = outOfSection(e.path)
			}
		}
	}
}

// outOfSection returns a path without its first folder. A name that no site gave has no id to
// tell it from a namesake's in another section, and so keeps the section's before it.
func outOfSection(path []string) []string {
	if len(path) == 1 || isFromSite(path[1]) || litter.In(path[1]) || paperwork.In(path[1]) || path[1] == "index.html" {
		return path[1:]
	}
	return append([]string{path[0] + "/" + path[1]}, path[2:]...)
}

// sectionsIn returns the folders at the top that have a site's download in them.
func sectionsIn(entries []entry) map[string]bool {
	within := map[string][]entry{}
	for _, e := range entries {
		if top := e.path[0]; len(e.path) > 1 && len(e.path) <= maxDepth {
			e.path = e.path[1:]
			within[top] = append(within[top], e)
		}
	}
	holders := map[string]bool{}
	for top, entries := range within {
		// One name in Canvas's form may be chance, and one in another site's is not.
		if sure, canvas := countSiteIDs(entries); !isSurelyFromSite(top) && (sure > 0 || canvas > 1) {
			holders[top] = true
		}
	}
	return holders
}

// countSiteIDs counts the students whom sites have named among the entries, at any depth: those of
// Canvas, and those of the others.
func countSiteIDs(entries []entry) (sure, canvas int) {
	sureIDs, canvasIDs := map[Identity]bool{}, map[string]bool{}
	var files []string
	for _, e := range entries {
		if i := slices.IndexFunc(e.path, isSurelyFromSite); i >= 0 {
			l, _ := sureLabel(e.path[i])
			sureIDs[l.Identity] = true
		} else if e.mode.IsRegular() && !slices.ContainsFunc(e.path, litter.In) {
			files = append(files, e.path[len(e.path)-1])
		}
	}
	// Photos and test data have names like Canvas's too, as IMG_20261003_120301_1.jpg has.
	const canvasCode source.Pattern = `(?i)(_\d+|anon_\w+)_\d{3,}_.+\.(c|cc|cpp|cxx|py|ipynb|java|go|[cm]?js|ts|rs|zip)$`
	if slices.ContainsFunc(files, canvasCode.In) {
		for _, l := range canvasClass(files) {
			canvasIDs[l.ID] = true
		}
	}
	return len(sureIDs), len(canvasIDs)
}

func isFromSite(name string) bool { return isSurelyFromSite(name) || canvasLabels(name) != nil }

// isWrapped reports whether one folder holds the whole class, as after zipping a folder or cloning
// its repositories. It could also be that of a class's only student. In doubt it is the class's:
// one student split into several rows is noticed, and several merged into one might not be.
func isWrapped(entries []entry) bool {
	const projectFolder source.Pattern = `^(src|lib|include|docs?|tests?)$`
	children, isProject, hasOtherFolder, holdsClass := map[string]bool{}, false, false, false
	for _, e := range entries {
		if e.path[0] != entries[0].path[0] || isSurelyFromSite(e.path[0]) {
			return false
		}
		if len(e.path) == 1 || litter.In(e.path[1]) {
			continue
		}
		child, isFolder := e.path[1], len(e.path) > 2 || e.mode.IsDir()
		children[child] = true
		isProject = isProject || isFolder && projectFolder.In(child)
		hasOtherFolder = hasOtherFolder || isFolder && !projectFolder.In(child)
		holdsClass = holdsClass || isSurelyFromSite(child) || isZip(child)
	}
	return holdsClass || hasOtherFolder || len(children) > 1 && !isProject
}
