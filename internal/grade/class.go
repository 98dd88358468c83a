package grade

// This file finds the level of a download at which the students are.

import (
	"fmt"
	"slices"

	"github.com/winner/winner/internal/lang"
)

const (
	// What a system leaves at the top of a folder, and is no one's.
	litter lang.Pattern = `^(\.[^.].*|__MACOSX|Thumbs\.db|desktop\.ini|~\$.*)$`
	// What a teacher leaves there.
	paperwork lang.Pattern = `^(?i:(readme|licen[cs]e)(\.\w+)?|[^.~].*\.(csv|xlsx|ods))$`
)

// classEntries returns the entries without what is no one's at the top, and without a folder
// that only holds the whole class, as zipping a folder or cloning from GitHub Classroom makes.
func (d *Download) classEntries() []entry {
	for entries := slices.Clone(d.entries); ; {
		entries = slices.DeleteFunc(entries, func(e entry) bool {
			if len(e.path) == 1 && e.mode.IsRegular() && paperwork.In(e.path[0]) && !isFromSite(e.path[0]) {
				d.Notes = append(d.Notes, fmt.Sprintf("Passed over, as no student's: %s", e.path[0]))
				return true
			}
			return len(e.path) == 0 || litter.In(e.path[0])
		})
		if !isWrapped(entries) {
			return entries
		}
		d.Notes = append(d.Notes, fmt.Sprintf("The students are taken to be what the folder %s holds.", entries[0].path[0]))
		for i := range entries {
			entries[i].path = entries[i].path[1:]
		}
	}
}

func isFromSite(name string) bool { return moodleName.In(name) || canvasName.In(name) }

// isWrapped tells such a folder from that of a class's only student. In doubt it is the class's:
// one student split into several rows is noticed, and several merged into one might not be.
func isWrapped(entries []entry) bool {
	const projectFolder lang.Pattern = `^(src|lib|include|docs?|tests?)$`
	children, isProject, hasOtherFolder, holdsClass := map[string]bool{}, false, false, false
	for _, e := range entries {
		if e.path[0] != entries[0].path[0] || moodleName.In(e.path[0]) {
			return false
		}
		if len(e.path) == 1 || litter.In(e.path[1]) {
			continue
		}
		child, isFolder := e.path[1], len(e.path) > 2 || e.mode.IsDir()
		children[child] = true
		isProject = isProject || isFolder && projectFolder.In(child)
		hasOtherFolder = hasOtherFolder || isFolder && !projectFolder.In(child)
		holdsClass = holdsClass || moodleName.In(child) || isZip(child)
	}
	return holdsClass || hasOtherFolder || len(children) > 1 && !isProject
}
