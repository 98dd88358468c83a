package gradebook

// This file finds each student's row. It goes by the site's key, and by a name only where there is no key
// and nobody else has that name, on either side.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/grade"
)

// An index has the people, by their places, that each value leads to.
type index map[string][]int

func (b *Book) indexBy(values func(person) []string) index {
	all := index{}
	for i, p := range b.people {
		for _, value := range values(p) {
			if value != "" && !slices.Contains(all[value][max(0, len(all[value])-1):], i) {
				all[value] = append(all[value], i)
			}
		}
	}
	return all
}

// A claim is the rows that a student's work may belong to.
type claim struct {
	rows    []int
	isGroup bool // it belongs to them all
}

// Match gives each student a row, or a group its members' rows, and refuses an export that is not theirs. It
// marks the students whom the export knows to be late.
func (b *Book) Match(students []grade.Student) error {
	site := grade.SiteOf(students)
	if site != b.site && site != "" && site != grade.Gradescope {
		return b.refuse("it is from %s, and the download is from %s", b.site, site)
	}
	if err := b.checkTask(students); err != nil {
		return err
	}
	claims := b.claims(students)
	claimants := map[int][]int{}
	for _, ofGroups := range []bool{false, true} { // a member's own work comes before the group's
		for s, c := range claims {
			for _, row := range c.rows {
				if c.isGroup == ofGroups && (!ofGroups || claimants[row] == nil || claims[claimants[row][0]].isGroup) {
					claimants[row] = append(claimants[row], s)
				}
			}
		}
	}

	b.strays = map[int]string{}
	for s, c := range claims {
		found := 0
		for _, row := range c.rows {
			if slices.Equal(claimants[row], []int{s}) && (c.isGroup || len(c.rows) == 1) {
				b.people[row].student, found = s, found+1
				students[s].IsLate = students[s].IsLate || b.saysLate(b.people[row])
			}
		}
		switch {
		case c.rows == nil:
			b.strays[s] = "no row is theirs"
		case found == 0 && len(c.rows) > 1:
			b.strays[s] = fmt.Sprintf("%d rows could be theirs", len(c.rows))
		case found == 0:
			b.strays[s] = "another submission could belong to the same row"
		}
	}
	if len(b.strays) == len(students) {
		return b.refuse("none of the students can be matched with a row. %s", b.whyNoneMatches(students))
	}
	return nil
}

func (b *Book) claims(students []grade.Student) []claim {
	byKey := b.indexBy(func(p person) []string { return []string{login(p.key)} })
	byName := b.indexBy(func(p person) []string { return []string{anyOrder(p.name)} })
	byLogin := b.indexBy(func(p person) (logins []string) {
		for _, i := range b.logins {
			logins = append(logins, login(p.cells[i].text))
		}
		return logins
	})
	byEither := func(s grade.Student) []int { return union(byLogin[login(s.ID)], byLogin[login(s.Email)]) }
	hasLogins := slices.ContainsFunc(students, func(s grade.Student) bool {
		return s.Site == grade.Gradescope && byEither(s) != nil
	})

	claims := make([]claim, len(students))
	for i, s := range students {
		switch {
		case s.IsAnonymous:
		case s.Site == b.site && b.key >= 0:
			claims[i].rows = byKey[login(s.ID)]
		case s.Site == grade.Gradescope && hasLogins && s.ID+s.Email != "":
			claims[i].rows = byEither(s)
		default: // a folder may be named with a username
			claims[i].rows = union(byName[anyOrder(s.Called)], byLogin[login(s.Called)])
		}
	}
	if b.site == grade.Moodle {
		b.mendMoodles(claims, students)
	}
	return claims
}

// mendMoodles is for what the numbers in Moodle's download do not tell: a group's looks like a participant's.
// So a group is found by its name. A number counts alone only if there are no groups, and some name shows that
// the numbers are this assignment's.
func (b *Book) mendMoodles(claims []claim, students []grade.Student) {
	var doubtful []int
	agreeing := 0
	for i, s := range students {
		if rows := claims[i].rows; s.Site == grade.Moodle && len(rows) > 0 && b.people[rows[0]].mayBe(s.Called) {
			agreeing++
		} else if s.Site == grade.Moodle {
			doubtful = append(doubtful, i)
		}
	}
	// The headers are translated, so the groups' column is the one that has the most of their names.
	var groups index
	most, column := 0, 0
	for c := 2; c < b.index; c++ {
		found, count := b.indexBy(func(p person) []string { return []string{inOrder(p.cells[c].text)} }), 0
		for _, i := range doubtful {
			count += min(1, len(found[inOrder(students[i].Called)]))
		}
		if count > most {
			groups, most, column = found, count, c
		}
	}
	hasGroups := groups != nil || slices.Contains(texts(b.rows[0]), "Group")
	for _, i := range doubtful {
		if rows := groups[inOrder(students[i].Called)]; hasGroups || agreeing == 0 {
			groupOf := func(row int) string { return b.people[row].cells[column].text }
			isOtherGroup := func(row int) bool { return groupOf(row) != groupOf(rows[0]) } // of a like name
			claims[i] = claim{rows, rows != nil && !slices.ContainsFunc(rows, isOtherGroup)}
		}
	}
}

// mayBe reports whether a name in Moodle's download is that of a row. With identities hidden, everyone is
// called Participant.
func (p person) mayBe(called string) bool {
	own, theirs := words(p.name), words(called)
	isWithin := func(part, whole []string) bool {
		return len(part) > 0 && !slices.ContainsFunc(part, func(word string) bool { return !slices.Contains(whole, word) })
	}
	return isWithin(own, theirs) || isWithin(theirs, own) || inOrder(called) == inOrder(participant.Find(p.cells[0].text))
}

// checkTask compares the column with the assignment, which only Blackboard's and Brightspace's downloads name. A column may have
// another title, so that is refused only where the export has one with the assignment's.
func (b *Book) checkTask(students []grade.Student) error {
	i := slices.IndexFunc(students, func(s grade.Student) bool { return s.Task != "" })
	isTask := func(c column) bool { return inOrder(c.titles[0]) == inOrder(students[i].Task) }
	if i < 0 || isTask(b.column) {
		return nil
	}
	text := fmt.Sprintf("the download is of %q, and the column is %q", students[i].Task, b.titles[0])
	if slices.ContainsFunc(b.columns, isTask) {
		return b.refuse("%s", text)
	}
	b.doubts = []string{"Make sure that this is meant: " + text + "."}
	return nil
}

// CheckNames refuses a worksheet from Moodle that is named for another assignment than the download. Moodle
// calls them COURSE-Title-ID.zip and Grades-COURSE-Title-ID.csv; files that have been renamed tell nothing.
func (b *Book) CheckNames(download, export string) error {
	const moodles source.Pattern = `^(.+?-).+-(\d+)(?: ?\(\d+\))?(?:\.zip|\.csv)?$`
	ours, theirs := moodles.Regexp().FindStringSubmatch(download), moodles.Regexp().FindStringSubmatch(export)
	if b.site != grade.Moodle || ours == nil || theirs == nil || ours[2] == theirs[2] || !strings.Contains(export, "-"+ours[1]) {
		return nil
	}
	return b.refuse("by its name it is the worksheet of assignment %s, and the download is of assignment %s", theirs[2], ours[2])
}

func (b *Book) whyNoneMatches(students []grade.Student) string {
	switch s := students[0]; {
	case s.IsAnonymous:
		return "The download is anonymous; download it again once the names are shown"
	case s.Site == grade.Moodle:
		return "Each assignment has its own numbers and groups, so this may be another one's worksheet"
	case b.names == nil:
		return "It has no names; export it with the first and the last"
	case len(b.people) == 0:
		return "It has no student's row"
	default:
		return fmt.Sprintf("It may be another course's: the download starts with %s, and it with %s",
			s.Name, b.describe(b.people[0]))
	}
}

// saysLate reads the status in a worksheet from Moodle, if that is in English.
func (b *Book) saysLate(p person) bool {
	const late source.Pattern = `\d+ (sec|min|hour|day|year)s? late\b`
	return b.site == grade.Moodle && slices.ContainsFunc(texts(p.cells[:b.index]), late.In)
}

// describe names a row for the teacher.
func (b *Book) describe(p person) string {
	key := textAt(p.cells, b.key)
	if key == "" && b.logins != nil {
		key = p.cells[b.logins[0]].text
	}
	return strings.TrimSpace(fmt.Sprintf("%s (%s)", p.name, cmp.Or(key, fmt.Sprint("line ", p.cells[0].line))))
}

// FeedbackStems returns how the name of a student's report must start for Moodle to take it from a ZIP: one
// for each member of a group, and none for another site or without a row. clean makes a name safe.
func (b *Book) FeedbackStems(student int, clean func(string) string) (names []string) {
	for _, p := range b.people {
		if b.site == grade.Moodle && p.student == student {
			name := strings.TrimLeft(strings.ReplaceAll(clean(p.name), "_", " "), " ~")
			names = append(names, fmt.Sprintf("%s_%s_assignsubmission_file_report", cmp.Or(name, "Participant"), p.key))
		}
	}
	return names
}

func union(a, b []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// login returns a key as it is compared. Brightspace puts a # before each.
func login(text string) string { return strings.ToLower(strings.TrimPrefix(text, "#")) }

// words returns those of a name, without its case and without what sites take out of a file's name.
func words(name string) []string {
	name = source.Pattern("['’\"`/\\\\:&<>|]").Regexp().ReplaceAllString(strings.ToLower(norm.NFKC.String(name)), "")
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
}

func inOrder(name string) string { return strings.Join(words(name), " ") }

// anyOrder is the same for "Last, First" as for "First Last".
func anyOrder(name string) string {
	return strings.Join(slices.Sorted(slices.Values(words(name))), " ")
}

// letters is the same for a name as for what Canvas makes of it in a file's, which is one word.
func letters(name string) string {
	plain := source.Pattern(`[^a-z0-9]`).Regexp().ReplaceAllString(norm.NFD.String(strings.ToLower(name)), "")
	return string(slices.Sorted(slices.Values([]byte(plain))))
}
