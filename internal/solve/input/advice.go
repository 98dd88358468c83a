package input

import (
	"slices"
	"strconv"
	"strings"
)

// A layoutError is a doubt about how bare numbers divide into games.
type layoutError struct{ cause, advice string }

func (e *layoutError) Error() string { return e.cause + "; " + e.advice }

// unclear fails with a doubt.
func (p *parser) unclear(line int, d layoutError) {
	if p.TextBox && strings.Contains(d.advice, "--") {
		d.advice = "put just one row's numbers in brackets, as in [1, 5, 2]"
	}
	check(line, &d)
}

// sampleLines returns the fields of each line that has any.
func sampleLines(sample string) (lines [][]string) {
	for line := range strings.FieldsFuncSeq(strings.Map(plain, sample), endsLine) {
		if words := fields(line); len(words) > 0 && !fence.MatchString(line) {
			lines = append(lines, words)
		}
	}
	return lines
}

// advise says how to settle a layout, from its first lines. It names a flag only
// where those lines have no likelier reading than the flag's. d is what to say
// if they show nothing special. after is how many lines follow the first.
func advise(d layoutError, sample, header string, after int) layoutError {
	lines := sampleLines(sample)
	if len(lines) < 2 {
		return d
	}
	every := func(is func(line []string) bool) bool {
		return !slices.ContainsFunc(lines, func(line []string) bool { return len(line) > 1 && !is(line) })
	}
	first, _ := strconv.Atoi(lines[0][0])
	lone := len(lines[0]) == 1
	games, _ := countedGames(lines[1:])
	uncounted, whole := countedGames(lines)
	switch {
	case !(lone && games == first && len(lines[1]) == 1) &&
		every(func(line []string) bool { return grouped.MatchString(strings.Join(line, ",")) }):
		d.advice = "if those are thousands separators, write numbers without them; otherwise put each game in brackets"
	case lone && games == first && games > 0:
		d.cause = strconv.Itoa(first) + " seems to count games, each with a count of its own"
		d.advice = "use --format games"
	case isIndexed(lines) || lone && isIndexed(lines[1:]):
		d.cause, d.advice = "the first column counts the lines, as an index does", "remove it, or put games in brackets"
	case uncounted > 1 && whole:
		d.advice = "if each game starts with its count, put the number of games first and use --format games; " +
			"otherwise put each in brackets"
	case lone && (first == after || first == len(lines)-1):
		d.advice = "if it counts the lines, and each is a game, remove it and use --format lines"
	case lone && games > 0 && (games > 1 || len(lines[1]) == 1):
		d.advice = "if it counts games, each with a count of its own, use --format games"
	case (header != "" || strings.ContainsAny(sample, ",;\t")) &&
		every(func(line []string) bool { return len(line) == 2 }):
		d.advice = "if a line has two columns or a decimal comma, keep one whole number on each; " +
			"otherwise put each game in brackets"
	case len(fields(header)) == len(lines[0]) && !lone:
		d.advice = "keep only the row's column or, if each line is a game, use --format lines"
	}
	return d
}

// isIndexed reports whether the first numbers of the lines count up from 0 or 1.
// Two lines of three or more numbers may do so by chance.
func isIndexed(lines [][]string) bool {
	for i, line := range lines {
		if len(line) < 2 || len(line) != len(lines[0]) || line[0] != strconv.Itoa(i+strings.Count(lines[0][0], "1")) {
			return false
		}
	}
	return len(lines) > 2 || len(lines) == 2 && len(lines[0]) == 2
}

// countedGames returns how many games start the lines, each a count and then that
// many numbers, up to the end of a line; and whether nothing else follows.
func countedGames(lines [][]string) (games int, whole bool) {
	missing := 0
	for _, line := range lines {
		if missing == 0 {
			count, _ := strconv.Atoi(line[0])
			missing = count + 1
		}
		if missing -= len(line); missing < 0 {
			break
		} else if missing == 0 {
			games++
		}
	}
	return games, missing == 0
}
