package input

import (
	"bufio"
	"bytes"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	bufferSize = 1 << 18
	maxNumber  = 100     // characters
	maxWord    = 4 * 101 // bytes; enough to tell that a word is past maxNumber
	maxHeading = 1 << 12 // bytes of a title, or of what stands before a list
)

// A kind of token is one of these, or else the punctuation mark itself.
type kind byte

const (
	endOfText kind = 0
	newline   kind = '\n'
	word      kind = 'w' // a quoted string, or whatever lies between delimiters: a number, with luck
	unclosed  kind = '"' // a quote that its line does not close
)

const blanks = " \t\f\v"

// kinds gives the kind of token that each ASCII character starts, or ' ' for a blank.
var kinds = func() (kinds [utf8.RuneSelf]kind) {
	for c := range kinds {
		switch kinds[c] = word; {
		case endsLine(rune(c)):
			kinds[c] = newline
		case strings.ContainsRune(blanks, rune(c)):
			kinds[c] = ' '
		case strings.ContainsRune(",;:()[]{}", rune(c)):
			kinds[c] = kind(c)
		}
	}
	return kinds
}()

var (
	fence      = regexp.MustCompile(`^[ ~]+(\pL[\w+#-]*)?\s*$`) // in Markdown, after [plain]
	assignment = regexp.MustCompile(`=\s*(new \w+ ?)?[\[{]`)
)

// A scanner cuts text into tokens, dropping blanks and comments.
type scanner struct {
	raw   *bufio.Reader
	src   io.Reader // raw, as UTF-8
	atEOF bool

	buf    []byte // what has been read and is still needed
	offset int64  // of buf[0] in the text
	start  int    // of the current token in buf
	pos    int    // just past it

	kind kind
	line int
	gap  gap // before the current token
}

func newScanner(src io.Reader) scanner {
	raw := bufio.NewReaderSize(src, bufferSize)
	text := transform.NewReader(raw, unicode.BOMOverride(transform.Nop))
	return scanner{raw: raw, src: text, buf: make([]byte, 0, bufferSize), line: 1}
}

// token returns the current token, which is valid until the scanner looks further.
func (s *scanner) token() []byte { return s.buf[s.start:s.pos] }

// peek returns the byte i places past pos, or −1 at the end of the text. It
// waits for no more than that byte, so typed input is answered line by line.
func (s *scanner) peek(i int) rune {
	if s.pos+i < len(s.buf) || s.fill(i) {
		return rune(s.buf[s.pos+i])
	}
	return -1
}

// fill keeps the current token, and reads until there is a byte i places past pos
// and then whatever else is at hand.
func (s *scanner) fill(i int) bool {
	if s.start > 0 {
		s.buf = s.buf[:copy(s.buf, s.buf[s.start:])]
		s.offset, s.start, s.pos = s.offset+int64(s.start), 0, s.pos-s.start
	}
	for !s.atEOF && (s.pos+i >= len(s.buf) || s.raw.Buffered() > 0 && len(s.buf) < cap(s.buf)) {
		n, err := s.src.Read(s.buf[len(s.buf):cap(s.buf)])
		if s.buf, s.atEOF = s.buf[:len(s.buf)+n], err == io.EOF; err != nil && !s.atEOF {
			panic(fault{err})
		}
	}
	return s.pos+i < len(s.buf)
}

// char returns the character at pos, its size and the kind of token that it starts.
func (s *scanner) char() (c rune, size int, k kind) {
	switch c = s.peek(0); {
	case c < 0:
		return c, 0, endOfText
	case c < utf8.RuneSelf && c != '`':
		return c, 1, kinds[c]
	}
	for i := 1; !utf8.FullRune(s.buf[s.pos:]) && s.peek(i) >= 0; i++ {
	}
	c, size = utf8.DecodeRune(s.buf[s.pos:])
	return c, size, kinds[min(plain(c), '~')]
}

// plain returns the ASCII for what a page, a word processor or a Chinese keyboard
// writes in its place. Markdown's backtick becomes a blank.
func plain(c rune) rune {
	switch c {
	case '`', '\u00a0', '\u202f', '\u2009', '\u3000', '\ufeff', '\u200b':
		return ' '
	case '−', '–':
		return '-'
	case '、':
		return ','
	case '【':
		return '['
	case '】':
		return ']'
	}
	if '！' <= c && c <= '～' { // the full-width forms
		return c - '！' + '!'
	}
	return c
}

func endsLine(c rune) bool { return c < 0 || c == '\n' || c == '\r' }
func isBlank(c rune) bool  { return 0 <= c && c <= ' ' && kinds[c] == ' ' }
func isDigit(c rune) bool  { return '0' <= c && c <= '9' }

// next moves to the next token.
func (s *scanner) next() {
	if s.kind == newline {
		if s.buf[s.pos-1] == '\r' && s.peek(0) == '\n' {
			s.pos++
		}
		if s.peek(0) >= 0 {
			s.line++
		}
		s.gap = gap{mark: s.gap.mark, newline: true}
	}
	for {
		s.start = s.pos
		switch c, size, k := s.char(); {
		case (k == word || c == '`') && !isDigit(c) && s.atComment(c):
			for !endsLine(s.peek(0)) {
				s.start, s.pos = s.pos, s.pos+1
			}
			continue
		case k == ' ':
			s.gap.blanks, s.gap.tab, s.pos = s.gap.blanks+1, s.gap.tab || c == '\t', s.pos+size
			continue
		case c == '"':
			s.scanQuoted()
		case k == word:
			s.scanWord()
		default:
			s.kind, s.pos = k, s.pos+size
		}
		return
	}
}

// atComment reports whether c, at pos, starts "# ", "// " or a Markdown fence. A
// line such as "// nums = [1, 5]" is an example to be read.
func (s *scanner) atComment(c rune) bool {
	endsAt := func(i int) bool { return endsLine(s.peek(i)) || isBlank(s.peek(i)) }
	switch c {
	case '#':
		return endsAt(1)
	case '/':
		startsLine := s.kind == newline || s.kind == endOfText
		return s.peek(1) == c && endsAt(2) && !(startsLine && assignment.MatchString(s.restOfLine()))
	case '`', '~':
		// Looking only near the start of a gap keeps a long one linear.
		return s.gap.blanks < 16 && s.peek(1) == c && s.peek(2) == c && fence.MatchString(s.restOfLine())
	}
	return false
}

func (s *scanner) scanWord() {
	for s.kind = word; ; {
		pos := s.pos
		for end := min(len(s.buf), s.start+maxWord); pos < end && s.buf[pos]-'0' <= 9; {
			pos++
		}
		if s.pos = pos; pos < len(s.buf) && s.buf[pos] < '0' && kinds[s.buf[pos]] != word {
			return // the usual end of a number
		}
		c, size, k := s.char()
		// These blanks may lie within one number. They stay in the word, which is then refused.
		digit := func(i int) bool { return isDigit(s.peek(size + i)) }
		within := k == ' ' && c > ' ' && c != '\u3000' && digit(0) &&
			(c == '\ufeff' || c == '\u200b' || digit(1) && digit(2) && !digit(3))
		if k != word && !within || s.pos-s.start >= maxWord {
			return
		}
		s.pos += size
	}
}

// scanQuoted passes a string of any length. Of a long one it keeps the end.
func (s *scanner) scanQuoted() {
	s.kind, s.pos = unclosed, s.pos+1
	for escaped := false; s.kind == unclosed && !endsLine(s.peek(0)); s.pos++ {
		if s.buf[s.pos] == '"' && !escaped {
			s.kind = word
		}
		escaped, s.start = s.buf[s.pos] == '\\' && !escaped, max(s.start, s.pos-2*maxHeading)
	}
}

// restOfLine returns the line from the current token on, made [plain]. One that
// is longer than maxHeading is cut, and ends in a NUL.
func (s *scanner) restOfLine() string {
	n := 0
	for s.pos+n-s.start <= maxHeading && !endsLine(s.peek(n)) {
		n++
	}
	if s.pos+n-s.start > maxHeading {
		return strings.Map(plain, string(s.buf[s.start:s.start+maxHeading])) + "\x00"
	}
	return strings.Map(plain, string(s.buf[s.start:s.pos+n]))
}

// pass moves to the token after this start of restOfLine.
func (s *scanner) pass(prefix string) {
	s.kind, s.pos, s.gap = word, s.start, gap{}
	for range prefix {
		_, size := utf8.DecodeRune(s.buf[s.pos:])
		s.pos += size
	}
	s.next()
}

// sample returns the lines from the current token on, as far as half a buffer.
func (s *scanner) sample() string {
	cut := s.peek(bufferSize/2) >= 0
	text := s.buf[s.start:min(len(s.buf), s.pos+bufferSize/2)]
	if cut {
		text = text[:bytes.LastIndexAny(text, "\r\n")+1]
	}
	return string(text)
}
