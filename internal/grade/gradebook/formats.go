package gradebook

// This file tells each site's export by its columns.

import (
	"slices"
	"strings"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/grade"
)

// A format is what the columns of an export hold.
type format struct {
	site    grade.Site
	key     int // the column that the site's download names students by, or −1
	names   []int
	logins  []int    // the other columns that tell a student: numbers, usernames and addresses
	columns []column // that take points
}

// A column is one that takes points.
type column struct {
	index   int
	titles  []string // by which it may be named, the shortest first
	maximum string
}

// formatOf returns a format with no site if the table has none that is known.
func formatOf(t table) (f format) {
	header := texts(t.rows[0])
	find := func(titles ...string) (found []int) {
		for i, title := range header {
			if slices.ContainsFunc(titles, func(want string) bool { return strings.EqualFold(want, title) }) {
				found = append(found, i)
			}
		}
		return found
	}
	// titled returns the columns whose header has the form, with the title and then any maximum as its groups.
	titled := func(form source.Pattern, maximum func(i int, written string) string) (columns []column) {
		for i, title := range header {
			if match := form.Regexp().FindStringSubmatch(title); match != nil {
				titles := []string{match[1], strings.TrimSpace(strings.Split(title, "<")[0]), title}
				columns = append(columns, column{i, titles, maximum(i, match[2])})
			}
		}
		return columns
	}
	asWritten := func(_ int, written string) string { return written }

	f.key = -1
	f.names = find("Student", "LastName", "FirstName", "Last Name", "First Name")
	f.logins = find("SIS User ID", "SIS Login ID", "Username", "Student ID", "OrgDefinedId", "ID number",
		"Email", "Email address")
	id, username := find("ID"), find("Username")
	points := slices.IndexFunc(t.rows, func(row []cell) bool { return slices.Contains(texts(row), "Points Possible") })
	switch {
	case id != nil && points > 0:
		f.site, f.key = grade.Canvas, id[0]
		f.columns = titled(`(?s)^(.*) \(\d+\)()$`, func(i int, _ string) string { return textAt(t.rows[points], i) })
	case username != nil && slices.ContainsFunc(header, source.Pattern(`(?i)\[Total Pts:`).In):
		f.site, f.key = grade.Blackboard, username[0]
		f.columns = titled(`(?i)^(.*) \[Total Pts: ([\d.,]+)(?: Score)?\] ?\|\d+$`, asWritten)
	case find("End-of-Line Indicator") != nil:
		f.site = grade.Brightspace
		f.columns = titled(`(?i)^(.*) Points Grade <Numeric MaxPoints:([\d.,]+).*>$`, asWritten)
	default:
		if c, ok := moodleColumn(t); ok {
			f.site, f.key, f.names, f.columns = grade.Moodle, 0, []int{1}, []column{c}
		}
	}
	return f
}

// participant matches the first cell of a row of Moodle's worksheet, in any language.
const participant source.Pattern = `^(\D+?)(\d+)$`

// moodleColumn finds the grades of a worksheet, whose headers are translated. They come before the
// maximum, which is the last column that has the same number throughout.
func moodleColumn(t table) (c column, ok bool) {
	rows := t.rows[1:]
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row []cell) bool { return !participant.In(row[0].text) }) {
		return c, false
	}
	for i := len(t.rows[0]) - 2; i >= 2; i-- {
		maximum := textAt(rows[0], i+1)
		differs := func(row []cell) bool { return textAt(row, i+1) != maximum }
		if number.In(maximum) && !slices.ContainsFunc(rows, differs) {
			return column{i, []string{t.rows[0][i].text}, maximum}, true
		}
	}
	return c, false
}

func texts(row []cell) (all []string) {
	for _, c := range row {
		all = append(all, c.text)
	}
	return all
}

// textAt returns "" for a cell that a row lacks.
func textAt(row []cell, i int) string {
	if i < 0 || i >= len(row) {
		return ""
	}
	return row[i].text
}
