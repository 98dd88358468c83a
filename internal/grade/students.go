package grade

// This file tells from the names in a download whose each file is.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
)

// A Student is one person's part of a download.
type Student struct {
	Name    string // no two are the same
	id      string // from the course's site, or ""
	entries []entry
}

const (
	// Full Name_123_assignsubmission_file[_][the file's own name]
	moodleName source.Pattern = `^(.+?)_(\d+)_assign(?:submission|feedback)_[a-z]+(?:_(.*))?$`
	// name_[LATE_]123_456_the file's own name, or name_123_text.html for a typed answer
	canvasName source.Pattern = `^(.*?)_(?:(?i:late)_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`
	// What is no part of a name. Other endings may be, as in first.last.
	ending source.Pattern = `(?i:\.(c|cc|cpp|cxx|h|hpp|py|java|go|[cm]?js|ts|rs|kt|cs|rb|ipynb|txt|md|pdf|docx?|html|` +
		`zip|rar|7z|tgz|tar(\.\w+)?))$`
)

// AsOneStudent returns the whole download as one submission.
func (d *Download) AsOneStudent() Student { return Student{Name: "submission", entries: d.entries} }

// Students returns everyone who has an entry in the download, in the order of their names.
func (d *Download) Students() ([]Student, error) {
	entries := d.classEntries()
	isCanvas := isFromCanvas(entries)
	var students []Student
	places := map[[2]string]int{}
	for _, e := range entries {
		name, id, own := owner(e, isCanvas)
		key := [2]string{name, id}
		if _, known := places[key]; !known {
			places[key], students = len(students), append(students, Student{Name: name, id: id})
		}
		if e.path = append(own, e.path[1:]...); len(e.path) > 0 {
			students[places[key]].entries = append(students[places[key]].entries, e)
		}
	}
	switch {
	case len(students) == 0:
		return nil, errors.New("there are no submissions in it")
	case len(entries) == 1 && isZip(entries[0].path[0]) && !isFromSite(entries[0].path[0]):
		return nil, fmt.Errorf("it holds only %s; if that is the class's download, name it", entries[0].path[0])
	case len(students) > maxStudents:
		return nil, fmt.Errorf("it has over %d students, which is the limit", maxStudents)
	}

	namesakes := map[string]int{}
	for _, s := range students {
		namesakes[s.Name]++
	}
	for i, s := range students {
		if (namesakes[s.Name] > 1 || s.Name == "") && s.id != "" {
			students[i].Name = strings.TrimSpace(fmt.Sprintf("%s (%s)", s.Name, s.id))
		}
		if isCanvas {
			withoutVersions(s.entries)
		}
	}
	slices.SortFunc(students, func(a, b Student) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	return students, nil
}

// owner returns whose an entry is, and what stands for its first name in their submission:
// nothing, if that is the student's own folder.
func owner(e entry, isCanvas bool) (name, id string, own []string) {
	top, isFolder := e.path[0], len(e.path) > 1 || e.mode.IsDir()
	if match := moodleName.Regexp().FindStringSubmatch(top); match != nil {
		if match[3] != "" {
			own = match[3:]
		}
		return match[1], match[2], own
	}
	if match := canvasName.Regexp().FindStringSubmatch(top); match != nil && isCanvas {
		return match[1], match[2], []string{match[4] + match[5]}
	}
	if isFolder && top != ".." {
		return top, "", nil
	}
	return cmp.Or(ending.Regexp().ReplaceAllString(top, ""), top), "", []string{top}
}

// isFromCanvas tells Canvas's names from the like of hw_1_1001_alice.py. Most files have the
// form, each with a number of its own; an id goes with one name; and most names differ.
func isFromCanvas(entries []entry) bool {
	numbers, names, nameOf, files := map[string]bool{}, map[string]bool{}, map[string]string{}, 0
	for _, e := range entries {
		if len(e.path) > 1 {
			continue
		}
		if match := canvasName.Regexp().FindStringSubmatch(e.path[0]); match != nil {
			name, id := match[1], match[2]
			if cmp.Or(nameOf[id], name) != name {
				return false
			}
			numbers[id+" "+match[3]], names[name], nameOf[id] = true, true, name
		}
		files++
	}
	return 2*len(numbers) > files && (len(numbers) == 1 || len(names) > 1 && 2*len(names) > len(nameOf))
}

// withoutVersions takes off the "-1" that Canvas adds to a file that is handed in again,
// since the other files know it by its first name.
func withoutVersions(entries []entry) {
	for i, e := range entries {
		first := []string{source.Pattern(`-\d{1,2}(\.\w+)$`).Regexp().ReplaceAllString(e.path[0], "$1")}
		hasThatName := func(e entry) bool { return slices.Equal(e.path, first) }
		if len(e.path) == 1 && !slices.ContainsFunc(entries, hasThatName) {
			entries[i].path = first
		}
	}
}
