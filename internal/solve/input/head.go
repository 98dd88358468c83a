package input

import (
	"regexp"
	"strings"
	"unicode"
)

// Code puts a head before a list's bracket: a name, a type, or both.
const (
	// A name ends in a sign, as in "int a[3] =", "nums:" or "x <-". It does not start
	// like a number, and has no brackets but those of a type or a size.
	headName = `(?:(?:[^-+\d\[\]{}=](?:[^\[{}]|\[\d*\]|\[[\pL"'])*?)?(?:=>?|:|<-)|>>>)\s*`

	// Any type may stand before a brace: []int{, new int[] {, vector<int> v{, (int[]){.
	beforeBrace = `&?(?:(?:\[[\d.]*\])*\pL(?:[\w:<>,*& ]|\[\d*\]|\(\))*|\(\w+ ?\[\d*\]\))\s*\{`
	// Rust has vec![ and &[, and a browser's console has (3) [ and Array(3) [.
	beforeSquare = `(?:vec!|&|(?:\w*Array)?\(\d+\)|Array) ?\[`
	// A function must be known to list its arguments, as range and sorted do not.
	beforeRound = `(?:['@]|(?:new )?(?:\w+(?:\.|::))*(?:vector<[\w<>: ]*>|(?:` + listMakers + `)(?:<[\w<>]*>)?))\(`
	listMakers  = `c|qw|of|from|asList|(?:\w+Array|\w+List|array|list)Of|(?:as)?array|list|tuple|deque|tensor|Series|` +
		`(?:\w+\d)?Array|(?:Array|Linked)?List|(?:Array|List)Buffer|(?:Array)?Seq|Vector`

	opening = `(?:` + beforeBrace + `|` + beforeSquare + `|` + beforeRound + `|[\[({])`
	// What follows a bracket if it opens a list, and not a type or a title's aside.
	listStart = `\s*(?:[|"']? *[-+]?\.?\d|[\[\](){}]|(?:#|//) |"?\w+"?\s*:|$)`
)

var (
	sureHead  = regexp.MustCompile(`^((?:\(\d+\) ` + headName + `|(?:` + headName + `)??)` + opening + `)` + listStart)
	anyHead   = regexp.MustCompile(`^(?:(?:` + headName + `)??` + opening + `|` + headName + `$)`)
	innerHead = regexp.MustCompile(`^` + opening)

	argument    = regexp.MustCompile(`^(?:'\pL'|(?:dtype|device|maxlen)=[^,)]*)`) // as in array([1, 5], dtype=int8)
	phpKey      = regexp.MustCompile(`^\[\d+\] => `)                              // as print_r writes them
	numpyScalar = regexp.MustCompile(`^np\.(u?int|float)\d+$`)
	listsOne    = regexp.MustCompile(`(\bc|[oO]f|asList|qw)$`) // where f(5) is surely the list of 5
	rust        = regexp.MustCompile(`vec!|^let |; *\d+\]`)
)

// listHead returns what stands before the bracket, if line starts a list. A name
// alone may have its list on the next line. A line that could be a title starts a
// list only if its brackets look like one, come first or are assigned.
func listHead(line string, couldBeTitle bool) (head string, ok bool) {
	head = anyHead.FindString(line)
	if head == "" {
		return "", false
	}
	// The sure bracket may come later, as in "a: [Int] = [1]", but not within the type.
	if match := sureHead.FindStringSubmatch(line); match != nil && len(match[1]) >= len(head) {
		return match[1][:len(match[1])-1], true
	}
	if last := len(head) - 1; strings.Contains("[({", head[last:]) {
		return head[:last], !couldBeTitle || head[last] != '(' && (last == 0 || strings.Contains(head, "="))
	}
	return head, !couldBeTitle
}

// atPlainList reports whether a list starts here with no head, which saves
// looking for one. The first bracket of []int{1, 5} or (2) [1, 5] is not a list's.
func (p *parser) atPlainList() bool {
	i := 0
	for p.atBracket() && i < 32 && (isDigit(p.peek(i)) || strings.ContainsRune("[.]", p.peek(i))) {
		i++
	}
	if p.kind == '(' {
		return i > 0 && p.peek(i) != ')' || strings.ContainsRune("-()", p.peek(0))
	}
	return p.kind == '{' || p.kind == '[' && (i == 0 || p.peek(i-1) != ']' || !unicode.IsLetter(p.peek(i)))
}

// passHead passes the head of a list, if there is one, and returns it.
func (p *parser) passHead() (head string) {
	if !p.atPlainList() {
		head, _ = listHead(p.restOfLine(), false)
		p.pass(head)
	}
	return head
}

// passInnerHead is passHead within a list, where there are types but no names. It
// also reports whether a list starts here.
func (p *parser) passInnerHead() (head string, ok bool) {
	if _, isPlain := parsePlain(p.token()); !isPlain && (p.kind == word || p.atBracket()) && !p.atPlainList() {
		if head = innerHead.FindString(p.restOfLine()); head != "" {
			head = head[:len(head)-1]
			p.pass(head)
		}
	}
	return head, p.atBracket()
}

// passArgument passes what says only how the list in b is stored.
func (p *parser) passArgument(b bracket) bool {
	if b.opener != '(' || !argument.Match(p.token()) {
		return false
	}
	p.pass(argument.FindString(p.restOfLine()))
	return true
}

// passKey passes PHP's key before a number of b.
func (p *parser) passKey(b bracket) {
	if b.opener == '(' && p.kind == '[' && isDigit(p.peek(0)) {
		gap := p.gap
		p.pass(phpKey.FindString(p.restOfLine()))
		p.gap = gap
	}
}

// misleading says why a list of n numbers may not mean those numbers, if it may not.
func misleading(head string, opener kind, n int64, trailingMark bool, separator kind) string {
	switch {
	case opener == '(' && strings.Contains(head, "<") && strings.HasSuffix(head, ">"):
		return "the numbers in these parentheses may be a length and a value; write the row in [] or {}"
	case opener == '(' && n == 1 && !trailingMark && !listsOne.MatchString(head):
		return "one number in parentheses may be a length, or negative; write a row in [], and a minus as -"
	case opener == '[' && n == 2 && separator == ';' && rust.MatchString(head):
		return "in Rust, [value; length] repeats a value; write every number, with commas"
	}
	return ""
}
