package input

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxNoted is how many skipped titles are quoted.
const maxNoted = 3

var (
	comment      = regexp.MustCompile(`(^|\s)(#|//)(\s.*)?$`)
	rowName      = regexp.MustCompile(`^([\pL$][^=:]*(:=|=|: |\D:|<-)\s*)+`) // as in "Input: nums = 1 5 2"
	printedR     = regexp.MustCompile(`^\[1\] +-?\d`)
	headerNumber = regexp.MustCompile(`(?i)(column|unnamed:) \d+|[^=\s] +(19|20)\d\d\b`)
	// A title with digits starts with a word, and not one like "l0" that may be a
	// number mistyped. It holds no list, no cell that is a number, and no two in a row.
	startsWithWord = regexp.MustCompile(`^[\s",;]*([OoIl][OoIl\d]*)?[^\PLOoIl]`)
	holdsNumbers   = regexp.MustCompile(`[\[{]\s*-?\d|[,;\t][ "]*-?[\d.]+[ "]*([,;\t]|$)|` +
		`[\s,;"(:=][-+]?\d[\d.]*[\s,;"]+[-+]?\d[\d.]*([\s,;")]|$)`)
)

func uncommented(line string) string {
	if !strings.ContainsAny(line, "#/") {
		return line
	}
	return comment.ReplaceAllString(line, "")
}

// fields returns the words of a line, without their quotes.
func fields(line string) []string {
	return strings.FieldsFunc(uncommented(line), func(c rune) bool {
		return unicode.IsSpace(c) || c == ',' || c == ';' || c == '"'
	})
}

// isTitle reports whether a line before the first number can be passed over: it
// is words, and neither stand-ins for missing values nor a row with a name.
func isTitle(line string) bool {
	if strings.HasSuffix(line, "\x00") { // too long
		return false
	}
	line, words := uncommented(line), fields(line)
	if strings.Contains(line, "\x00") || !slices.ContainsFunc(words, func(w string) bool { return !isMissing(w) }) {
		return false
	}
	return !strings.ContainsFunc(line, unicode.IsDigit) ||
		startsWithWord.MatchString(line) && !isMissing(words[0]) && !holdsNumbers.MatchString(line)
}

// document reads the whole text: any titles, and then the games in whichever form
// the next line has.
func (p *parser) document() {
	var (
		header string // the last title, with its indent
		doubt  error  // why a skipped line may be part of the row, if bare numbers follow
	)
	for p.next(); p.skipEmptyLines(); {
		line, indent := p.restOfLine(), p.indent()
		title := isTitle(line) ||
			strings.Trim(line, `",;`) == "0" && indent+line != "0" && unnamedSeries.MatchString(indent+p.sample())
		// With nothing after it, "nums = 5" is a row, and "nums: [x]" a faulty one.
		title = title && !(strings.ContainsAny(line, "0123456789[{") && p.onLastLine())
		switch _, isList := listHead(line, title); {
		case printedR.MatchString(line):
			p.printedByR()
		case isList:
			p.lists()
		case title:
			header, doubt = indent+line, nil
			// "about 1200" and "n = 4" may be data, where "Sales 2024" and "Column 1" are not.
			if slices.ContainsFunc(fields(headerNumber.ReplaceAllString(line, "")), isNumber) {
				doubt = &Error{p.line, fmt.Errorf(`%s may be a title or part of the row; start a title with "# ", `+
					"or give the number alone", quote(line))}
			}
			p.passTitle(line)
			continue
		case strings.Trim(line, "\",; \t") == "":
			_, missing := parseNumber("", false) // unless a title follows
			doubt = &Error{p.line, missing}
			p.pass(line)
			continue
		case isTitle(rowName.FindString(line)):
			p.pass(rowName.FindString(line))
			p.value() // a name must have a number after it
			p.bare("")
		default:
			p.afterHeader(header, doubt)
		}
		return
	}
	if len(p.skipped) > 0 {
		p.fail("no numbers found after %s; give a row such as 1 5 233 7", strings.Join(p.skipped, ", "))
	}
	p.fail("no numbers found; give a row such as 1 5 233 7, or [] for the empty row")
}

// afterHeader reads what starts with neither a list nor a name.
func (p *parser) afterHeader(header string, doubt error) {
	first := string(p.token())
	if separator := p.indexSeparator(header); separator != "" {
		p.column(separator)
		return
	}
	switch p.table = p.tableAdvice(header); {
	case doubt != nil:
		panic(fault{doubt})
	case p.table == "" && isTitle(first) && startsWithWord.MatchString(first) && utf8.ValidString(first):
		p.fail(`%s is not a number; give just the row, with no other column, and start a title with "# "`, quote(first))
	default:
		p.bare(header)
	}
}

// passTitle passes a line and notes it, unless it names the list on the next.
func (p *parser) passTitle(line string) {
	note := fmt.Sprintf("the title %s on line %d", quote(line), p.line)
	if len(p.skipped) >= maxNoted {
		p.skipped, note = p.skipped[:maxNoted], fmt.Sprintf("and more to line %d", p.line)
	}
	p.pass(line)
	if p.skipNewlines(); !p.atBracket() || anyHead.FindString(line) != line {
		p.skipped = append(p.skipped, note)
	}
}

// onLastLine reports whether nothing but blanks and a fence follow this line.
func (p *parser) onLastLine() bool {
	i := 0
	for !endsLine(p.peek(i)) {
		i++
	}
	for i < 2*maxHeading && strings.ContainsRune(blanks+"\r\n`~", p.peek(i)) {
		i++
	}
	return p.peek(i) < 0
}

// indent returns a tab or a blank if the current line starts with one.
func (p *parser) indent() string {
	if p.gap.tab {
		return "\t"
	}
	return " "[:min(1, p.gap.blanks)]
}
