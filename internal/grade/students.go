package grade

// This file gathers the entries of a download by whose they are.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/winner/winner/internal/check/source"
)

// A Student is one person's part of a download, or one group's.
type Student struct {
	Name string // no two are the same
	Identity
	IsLate   bool
	HandedIn time.Time // as the download writes it; zero if it does not
	Notes    []string  // on how the work was read

	entries []entry
}

// A labelled entry is one with what its first name says.
type labelled struct {
	entry
	label
}

// AsOneStudent returns the whole download as one submission.
func (d *Download) AsOneStudent() Student { return Student{Name: "submission", entries: d.entries} }

// Students returns everyone who has an entry in the download, in the order of their names.
func (d *Download) Students() (students []Student, err error) {
	entries := d.classEntries()
	if len(entries) == 1 && isZip(entries[0].path[0]) && !isFromSite(entries[0].path[0]) {
		return nil, fmt.Errorf("it holds only %s; if that is the class's download, name it", entries[0].path[0])
	}
	entries, groups := d.withoutIndexes(entries)
	var order []Identity
	work := map[Identity][]labelled{}
	for _, f := range withLabels(entries) {
		if work[f.Identity] = append(work[f.Identity], f); len(work[f.Identity]) == 1 {
			order = append(order, f.Identity)
		}
	}
	for _, who := range order {
		s, members := studentOf(work[who]), groups[work[who][0].path[0]]
		if len(members) > 1 {
			s.Notes = append(s.Notes, fmt.Sprintf("It is the work of a group of %d.", len(members)))
		} else if members == nil {
			members = []Identity{who}
		}
		for _, s.Identity = range members {
			if s.Site == Brightspace {
				s.Task = source.Pattern(`^(.+) Download \S+ \d`).Find(d.name)
			}
			students = append(students, s)
		}
	}
	switch {
	case len(students) == 0:
		return nil, errors.New("there are no submissions in it")
	case len(students) > maxStudents:
		return nil, fmt.Errorf("it has over %d students, which is the limit", maxStudents)
	}
	name(students)
	slices.SortFunc(students, func(a, b Student) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.Name, b.Name))
	})
	d.Notes = append(d.Notes, howItWasRead(students))
	return students, nil
}

// withoutIndexes takes out the file in which a site lists its download. From Gradescope's, it returns who has
// handed in each folder.
func (d *Download) withoutIndexes(entries []entry) (rest []entry, groups map[string][]Identity) {
	isBrightspace := slices.ContainsFunc(entries, func(e entry) bool { return brightspaceName.In(e.path[0]) })
	rest = slices.DeleteFunc(entries, func(e entry) bool {
		name := strings.Join(e.path, "/")
		if name == gradescopeIndex {
			var err error
			if groups, err = submitters(e); err != nil {
				d.Notes = append(d.Notes, fmt.Sprintf("%s, which has the students' names, cannot be read: %v", name, err))
			}
		}
		return name == gradescopeIndex || name == "index.html" && isBrightspace
	})
	return rest, groups
}

func withLabels(entries []entry) (files []labelled) {
	// What is no part of a name. Other endings may be, as in first.last.
	const ending source.Pattern = `(?i:\.(c|cc|cpp|cxx|h|hpp|py|java|go|[cm]?js|ts|rs|kt|cs|rb|ipynb|txt|md|pdf|docx?|html|` +
		`zip|rar|7z|tgz|tar(\.\w+)?))$`
	var loose []string
	for _, e := range entries {
		if len(e.path) == 1 && !e.mode.IsDir() {
			loose = append(loose, e.path[0])
		}
	}
	canvas := canvasClass(loose)
	for _, e := range entries {
		top, isFolder := e.path[0], len(e.path) > 1 || e.mode.IsDir()
		l, ok := sureLabel(top)
		if !ok && !isFolder {
			l, ok = canvas[top]
		}
		switch {
		case ok:
		case isFolder && top != "..":
			l.Called = top
		default:
			l.Called, l.own = cmp.Or(ending.Regexp().ReplaceAllString(top, ""), top), []string{top}
		}
		files = append(files, labelled{e, l})
	}
	readReceipts(files)
	return files
}

// studentOf returns the student who has these files, with those of them that count.
func studentOf(files []labelled) (s Student) {
	if files[0].Site == Canvas {
		files, s.Notes = lastUploads(files)
	} else {
		files, s.Notes = lastAttempt(files)
	}
	for _, f := range files {
		s.IsLate, s.HandedIn = s.IsLate || f.isLate, f.at
		if f.path = slices.Concat(f.own, f.path[1:]); len(f.path) > 0 {
			f.isPage = f.isTyped && len(f.path) == 1 && strings.HasSuffix(f.path[0], "text.html")
			s.entries = append(s.entries, f.entry)
		}
	}
	// Brightspace does not mark a typed answer, so a page that comes alone is taken for one.
	if files[0].Site == Brightspace && len(s.entries) == 1 && len(s.entries[0].path) == 1 {
		s.entries[0].isPage = strings.HasSuffix(s.entries[0].path[0], ".html")
	}
	return s
}

// lastAttempt keeps the files of a student's last attempt. If a date cannot be read, it keeps each attempt
// in a folder of its own.
func lastAttempt(files []labelled) (kept []labelled, notes []string) {
	attempts, isDated := map[string]bool{}, true
	for _, f := range files {
		attempts[f.attempt], isDated = true, isDated && !f.at.IsZero()
	}
	switch {
	case len(attempts) == 1:
		return files, nil
	case !isDated:
		for i, f := range files {
			files[i].own = append([]string{f.attempt}, f.own...)
		}
		return files, []string{fmt.Sprintf("The dates of its %d attempts cannot be read, so all were tried.", len(attempts))}
	}
	last := slices.MaxFunc(files, func(a, b labelled) int { return a.at.Compare(b.at) }).at
	return slices.DeleteFunc(files, func(f labelled) bool { return f.at.Before(last) }),
		[]string{fmt.Sprintf("The last of %d attempts counts, that of %s.", len(attempts), last.Format(TimeLayout))}
}

// TimeLayout is how the time of an attempt is written.
const TimeLayout = "2 Jan 2006, 15:04"

// name gives each student a name that no other has. Namesakes get their ids after theirs.
func name(students []Student) {
	namesakes, taken := map[string]int{}, map[string]bool{}
	for _, s := range students {
		namesakes[s.Called]++
	}
	for i, s := range students {
		stem := s.Called
		if (namesakes[stem] > 1 || stem == "") && s.ID != "" {
			stem = strings.TrimPrefix(fmt.Sprintf("%s (%s)", stem, s.ID), " ")
		}
		name := stem
		for n := 2; taken[name]; n++ {
			name = fmt.Sprintf("%s (%d)", stem, n)
		}
		students[i].Name, taken[name] = name, true
	}
}

// SiteOf returns the site that has named most of the students, if any has.
func SiteOf(students []Student) (site Site) {
	counts := map[Site]int{}
	for _, s := range students {
		if counts[s.Site]++; s.Site != "" && (site == "" || counts[s.Site] > counts[site]) {
			site = s.Site
		}
	}
	return site
}

func howItWasRead(students []Student) string {
	site := SiteOf(students)
	if site == "" {
		return "No site's layout was recognised, so each file or folder at the top is taken to be one student's."
	}
	text := fmt.Sprintf("Read as a download from %s.", site)
	var others []string
	for _, s := range students {
		if s.Site == "" {
			others = append(others, s.Name)
		}
	}
	if others != nil {
		text += " These are not named in its way, and each is taken to be one student's: " + strings.Join(others, ", ")
	}
	return text
}
