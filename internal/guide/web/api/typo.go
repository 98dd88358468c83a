package api

import (
	"fmt"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A Typo is the stretch of a text that its refusal names, counted as a text field counts: in units of UTF-16.
type Typo struct {
	From int `json:"from"`
	To   int `json:"to"`
}

var (
	piece  = regexp.MustCompile(`[^\s,;:()\[\]{}]+|\S`) // a word, or a mark
	number = regexp.MustCompile(`^[-+−]?\d`)
)

// locate finds the piece of text that a refusal quotes, and says in a sentence where it is. It returns nil if
// the fault lies in no one piece.
//
// The same piece may stand in several places, as a comma does. But reading stops at the first fault, so that
// lies at the end of the shortest start of the text which is refused in the same words.
func locate(text string, fault error) (typo *Typo, where string) {
	pieces := piece.FindAllStringIndex(text, -1)
	end := sort.Search(len(pieces), func(k int) bool {
		_, _, err := parse(text[:pieces[k][1]])
		return err != nil && err.Error() == fault.Error()
	})
	place, last := 1, ""
	for _, span := range pieces[:min(end+1, len(pieces))] {
		word := text[span[0]:span[1]]
		if strings.Contains(fault.Error(), strconv.Quote(word)) {
			typo = &Typo{units(text[:span[0]]), units(text[:span[1]])}
			where = fmt.Sprintf("Look at place %d of the row%s.", place, last)
		}
		if number.MatchString(word) {
			place, last = place+1, ", after "+word
		}
	}
	return typo, where
}

func units(text string) int { return len(utf16.Encode([]rune(text))) }
