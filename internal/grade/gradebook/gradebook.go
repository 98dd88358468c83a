// Package gradebook fills one column of a teacher's own export from a site, and keeps every other byte.
//
// table.go reads the file, formats.go tells which site it is from, and match.go finds each student's row.
// All that can be refused is refused by [Read] and [Book.Match], before any grading.
package gradebook

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/winner/winner/internal/check/source"
	"github.com/winner/winner/internal/grade"
)

const maxSize = 64 << 20

// A Book is an export, and the column that is to be filled.
type Book struct {
	table
	format
	column
	points      float64 // for full marks
	decimalMark string
	people      []person // a row each, in order

	// [Book.Match] sets these.
	strays map[int]string // why each student who has no row has none
	doubts []string
}

// A person is a student's row.
type person struct {
	cells []cell
	name  string
	key   string // that the site's download has, or ""

	student int // whose work it is, from [Book.Match]; or −1
}

// Read reads an export, and finds the column of this name in it.
func Read(file io.Reader, name string) (*Book, error) {
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxSize:
		return nil, fmt.Errorf("it has over %d MiB, which is the limit", maxSize>>20)
	case source.Pattern(`^(PK\x03\x04|.{1,4}\x11)`).In(string(data[:min(len(data), 8)])):
		return nil, errors.New("it is a spreadsheet's own file; export the gradebook as CSV, and name that")
	}
	b := new(Book)
	if b.table, err = decode(data); err == nil {
		b.table, err = b.split()
	}
	if err != nil {
		return nil, fmt.Errorf("it cannot be read as a table: %w", err)
	} else if b.rows == nil {
		return nil, errors.New(`it is empty. If it was also named after ">", the shell has emptied it: export it again`)
	}
	if b.format = formatOf(b.table); b.site == "" {
		return nil, b.refuse("its format is not known. Give the export as the site wrote it, with the header first: " +
			"Canvas's, with the row Points Possible; Blackboard's; Brightspace's; " +
			"or Moodle's worksheet, with its maximum grade")
	}
	if err := b.choose(strings.TrimSpace(name)); err != nil {
		return nil, err
	}
	if err := b.readMaximum(); err != nil {
		return nil, err
	}
	return b, b.readPeople()
}

// refuse returns an error that ends with the columns that were found.
func (b *Book) refuse(format string, args ...any) error {
	var points, others []string
	for i, c := range b.rows[0] {
		if title := fmt.Sprintf("%.120q", c.text); slices.ContainsFunc(b.columns, func(c column) bool { return c.index == i }) {
			points = append(points, title)
		} else {
			others = append(others, title)
		}
	}
	found := "Its columns are " + strings.Join(others, ", ")
	if points != nil {
		found = "These columns take points: " + strings.Join(points, ", ") +
			"\nThe others are " + strings.Join(others, ", ")
	}
	return errors.New(strings.Join(slices.Concat([]string{fmt.Sprintf(format, args...) + ".", found}, b.onEncoding()), "\n"))
}

// onEncoding returns a note if the export's names cannot be trusted to match.
func (b *Book) onEncoding() []string {
	if utf8.ValidString(b.text) {
		return nil
	}
	return []string{"The export is not UTF-8, so a name with an accent matches nothing. Save it as UTF-8."}
}

// named returns the columns with this name, or else with it in another case.
func (b *Book) named(name string) (found []column) {
	for _, isIt := range []func(string) bool{
		func(title string) bool { return title == name },
		func(title string) bool { return strings.EqualFold(title, name) },
	} {
		for _, c := range b.columns {
			if slices.ContainsFunc(c.titles, isIt) {
				found = append(found, c)
			}
		}
		if found != nil {
			break
		}
	}
	return found
}

func (b *Book) choose(name string) error {
	switch found := b.named(name); {
	case name == "":
		return b.refuse("say which column to fill, with --column NAME")
	case found == nil:
		return b.refuse("it has no column %q that takes points", name)
	case len(found) > 1:
		return b.refuse("it has %d columns called %q, so give the whole name", len(found), name)
	default:
		b.column = found[0]
		return nil
	}
}

const (
	number source.Pattern = `^-?\d+([.,]\d+)*$`
	// A number with a decimal mark, which is the group. In 1,000 that could as well stand between thousands.
	fraction source.Pattern = `^-?[\d.,]*([.,])(?:\d{1,2}|\d{4,})$`
)

// readMaximum reads the points for full marks, and the decimal mark. That is the one that the file's
// numbers have or, if all are whole, the one that goes with its separator.
func (b *Book) readMaximum() error {
	numbers := []string{b.maximum}
	for _, c := range slices.Concat([]column{b.column}, b.columns) {
		numbers = append(numbers, c.maximum)
		for _, row := range b.rows[1:] {
			numbers = append(numbers, textAt(row, c.index))
		}
	}
	if i := slices.IndexFunc(numbers, fraction.In); i >= 0 {
		b.decimalMark = fraction.Find(numbers[i])
	} else if strings.ContainsAny(b.maximum, ".,") {
		return fmt.Errorf("the maximum, %s, can be read in two ways; write it without a mark, or with two decimals", b.maximum)
	} else {
		b.decimalMark = map[bool]string{true: ",", false: "."}[b.separator == ';']
	}
	if b.points = b.value(b.maximum); !(b.points > 0) {
		return b.refuse("the column %q has %q for its maximum, so no score can be scaled to it", b.titles[0], b.maximum)
	}
	return nil
}

func (b *Book) readPeople() error {
	for _, row := range b.rows[1:] {
		p := person{cells: row, key: textAt(row, b.key), student: -1}
		var names []string
		for _, i := range b.names {
			names = append(names, textAt(row, i))
		}
		switch p.name = strings.Join(names, ", "); {
		case b.site == grade.Canvas && p.key == "": // such as Points Possible
			continue
		case len(row) != len(b.rows[0]):
			return fmt.Errorf("line %d has %d cells, and the header %d", row[0].line, len(row), len(b.rows[0]))
		case b.site == grade.Moodle:
			p.key = participant.Regexp().ReplaceAllString(p.key, "$2")
		}
		b.people = append(b.people, p)
	}
	return nil
}

// scaled returns a score as points, to two decimal places but never past the maximum.
func (b *Book) scaled(score int) string {
	points := min(b.points, math.Round(float64(score)*b.points)/100)
	if score == 100 {
		points = b.points
	}
	return strings.Replace(strconv.FormatFloat(points, 'f', -1, 64), ".", b.decimalMark, 1)
}

// Fill returns the export with the grades in it, which are those of the students given to [Book.Match]. The
// notes tell what was filled, and list whoever is left over on either side.
func (b *Book) Fill(grades []grade.Grade) (file []byte, notes []string, err error) {
	var filled []cell
	var replaced, late, groups, unscored, strays, idle []string
	for _, p := range b.people {
		if p.student < 0 {
			idle = append(idle, b.describe(p))
			continue
		}
		g, mark := grades[p.student], p.cells[b.index]
		if g.Student.Site == grade.Canvas && letters(g.Student.Called) != letters(p.name) {
			groups = append(groups, fmt.Sprintf("%s, under %s", g.Student.Name, b.describe(p)))
		}
		if g.Student.IsLate {
			late = append(late, b.describe(p))
		}
		if g.Score == nil {
			unscored = append(unscored, b.describe(p)+": "+g.Note())
			continue
		}
		old := mark.text
		if mark.text = b.scaled(*g.Score); b.isOtherMark(old, mark.text) {
			replaced = append(replaced, fmt.Sprintf("%s: was %s, is %s", b.describe(p), old, mark.text))
		}
		filled = append(filled, mark)
	}
	for i, g := range grades {
		if why, isStray := b.strays[i]; isStray && g.Score != nil {
			strays = append(strays, fmt.Sprintf("%s, with %s: %s", g.Student.Name, b.scaled(*g.Score), why))
		} else if isStray {
			strays = append(strays, fmt.Sprintf("%s, with no score: %s", g.Student.Name, why))
		}
	}
	if strays != nil {
		b.doubts = append(b.doubts, b.onEncoding()...)
	}
	done := fmt.Sprintf("Filled %d of the %d rows of %q, out of %s.",
		len(filled), len(b.people), b.rows[0][b.index].text, b.scaled(100))
	file, err = b.with(filled)
	return file, slices.Concat([]string{done}, b.doubts,
		listing("These had another mark", replaced),
		listing("These are late, and have no penalty", late),
		listing("These may be groups. Canvas names only one member, so copy the mark to the others", groups),
		listing("These submissions are not in the gradebook", strays),
		listing("These rows have no score, and keep their cell", unscored),
		listing("These rows were matched with no submission, and keep their cell", idle)), err
}

// isOtherMark reports whether a cell held a teacher's mark, and not the one that it now gets.
func (b *Book) isOtherMark(old, mark string) bool {
	const none source.Pattern = `^(|-|Needs (Grading|Marking)|In Progress)$`
	return !none.In(old) && b.value(old) != b.value(mark)
}

// value returns a number that is written in the file's way, or else NaN.
func (b *Book) value(text string) float64 {
	thousands := map[string]string{".": ",", ",": "."}[b.decimalMark]
	value, err := strconv.ParseFloat(strings.NewReplacer(thousands, "", ",", ".").Replace(text), 64)
	if err != nil || !number.In(text) {
		return math.NaN()
	}
	return value
}

// listing returns a heading with a line for each item, or nothing if there is none.
func listing(heading string, items []string) []string {
	if items == nil {
		return nil
	}
	lines := []string{heading + ":"}
	for _, item := range items {
		lines = append(lines, "  "+item)
	}
	return lines
}
