package web

import (
	"net/url"
	"regexp"
	"strings"
)

// exampleRow is the row of an address that has none. It is of odd length, so the
// winner is in doubt, and the first player wins only by taking the smaller end.
const exampleRow = "6, 2, 4, 12, 7"

// An address is what a page's link asks for. static/address.js reads one in the same way.
type address struct {
	Text   string // the row, as it stands in the field
	Reveal bool   // the answer and the solution are open from the start
}

// writtenLink matches a row as api.Link writes it.
var writtenLink = regexp.MustCompile(`^-?\d+(,-?\d+)+$`)

func parseAddress(query string) address {
	row, hasRow := parameter(query, "row")
	if !hasRow {
		return address{Text: exampleRow}
	}
	// In a link, 100,200 is two numbers. Typed into the form it may be one, which is for the reader to judge.
	if _, typed := parameter(query, "typed"); !typed && writtenLink.MatchString(row) {
		row = strings.ReplaceAll(row, ",", ", ")
	}
	_, hide := parameter(query, "hide")
	return address{Text: row, Reveal: !hide}
}

// parameter returns the first value of a name. [url.ParseQuery] would drop one with
// a semicolon or a stray percent sign, and the page would then show another row.
func parameter(query, name string) (value string, found bool) {
	for pair := range strings.SplitSeq(query, "&") {
		if key, value, _ := strings.Cut(pair, "="); key == name {
			if decoded, err := url.QueryUnescape(value); err == nil {
				value = decoded
			}
			return value, true
		}
	}
	return "", false
}
