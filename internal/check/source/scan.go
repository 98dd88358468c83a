package source

import (
	"slices"
	"strings"
)

// A Syntax says how a language writes comments and literals. That is all that the
// scanner needs to know of it.
type Syntax struct {
	HashComments bool // # to the end of the line, in place of // and /* */
	TripleQuotes bool // """ and '''
	BackQuotes   bool
	Regexes      bool // /a+/
	Lifetimes    bool // 'a, with no closing quote
	Preprocessor bool // #include <a.h>, and 1'000 as a number
}

// A Kind is a sort of token.
type Kind int

// The kinds. Keywords are names.
const (
	Operator Kind = iota // or a bracket, or other punctuation
	Name
	Number
	Literal // a string, a character, a regular expression, or a whole #include line
)

// A Token is a word of a source text.
type Token struct {
	Kind  Kind
	Text  string
	Start int // in bytes
	Line  int // from 1
}

// End returns the offset just past t.
func (t Token) End() int { return t.Start + len(t.Text) }

// Is reports whether t is one of these words.
func (t Token) Is(words ...string) bool { return slices.Contains(words, t.Text) }

// operators are those of more than one byte, longest first.
var operators = strings.Fields(`>>>= === !== <<= >>= >>> **= //= ||= &&= ??= ... ..=
	== != <= >= && || ++ -- += -= *= /= %= &= |= ^= << >> -> => :: := ** // .. ?? ?.`)

// Scan cuts text into tokens, leaving out comments. It accepts any text.
func (s Syntax) Scan(text string) (tokens Tokens) {
	line := 1
	for at := 0; at < len(text); {
		rest := text[at:]
		size := s.gap(rest)
		if size == 0 {
			var kind Kind
			kind, size = s.token(rest, tokens.At(len(tokens)-1))
			tokens = append(tokens, Token{kind, rest[:size], at, line})
		}
		at, line = at+size, line+strings.Count(rest[:size], "\n")
	}
	return tokens
}

// gap returns the length of the blank or the comment that text starts with, or 0.
func (s Syntax) gap(text string) int {
	switch {
	case text[0] <= ' ':
		return 1
	case s.HashComments && text[0] == '#', !s.HashComments && strings.HasPrefix(text, "//"):
		return lineLength(text)
	case !s.HashComments && strings.HasPrefix(text, "/*"):
		if end := strings.Index(text[2:], "*/"); end >= 0 {
			return end + 4
		}
		return len(text)
	}
	return 0
}

// token returns the kind and the length of the token that text starts with.
func (s Syntax) token(text string, previous Token) (Kind, int) {
	switch c := text[0]; {
	case isDigit(c):
		return Number, s.numberLength(text)
	case isLetter(c):
		inName := func(r rune) bool { return r >= 0x80 || isWord(byte(r)) }
		return Name, len(text) - len(strings.TrimLeftFunc(text, inName))
	case s.Preprocessor && c == '#' && strings.HasPrefix(strings.TrimLeft(text[1:], " \t"), "include"):
		return Literal, lineLength(text)
	case s.TripleQuotes && (strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''")):
		return Literal, quotedLength(text, text[:3], true)
	case s.Lifetimes && c == '\'' && len(text) > 2 && isLetter(text[1]) && text[1] < 0x80 && text[2] != '\'':
		return Operator, 1
	case c == '"', c == '\'', c == '/' && s.Regexes && expectsValue(previous):
		return Literal, quotedLength(text, text[:1], false)
	case c == '`' && s.BackQuotes:
		return Literal, quotedLength(text, "`", true)
	}
	for _, operator := range operators {
		if strings.HasPrefix(text, operator) {
			return Operator, len(operator)
		}
	}
	return Operator, 1
}

// expectsValue tells the / that opens a regular expression from a division.
func expectsValue(previous Token) bool {
	return previous.Kind == Operator && !previous.Is(")", "]", "++", "--") || previous.Is("return")
}

func (s Syntax) numberLength(text string) int {
	for i := 1; i < len(text); i++ {
		c, beforeDigit := text[i], i+1 < len(text) && isDigit(text[i+1])
		isExponent := (c == '-' || c == '+') && text[i-1]|' ' == 'e' && !strings.HasPrefix(text, "0x")
		if !isWord(c) && !(beforeDigit && (c == '.' || isExponent || c == '\'' && s.Preprocessor)) {
			return i
		}
	}
	return len(text)
}

// quotedLength returns the length of the literal that text starts with. One that is not
// closed ends with its line or, if it may span lines, with the text.
func quotedLength(text, quote string, spansLines bool) int {
	for i := len(quote); i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case strings.HasPrefix(text[i:], quote):
			return i + len(quote)
		case text[i] == '\n' && !spansLines:
			return i
		}
	}
	return len(text)
}

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|' ' && c|' ' <= 'z' || c == '_' || c == '$' || c >= 0x80 }
func isWord(c byte) bool   { return isLetter(c) || isDigit(c) }
